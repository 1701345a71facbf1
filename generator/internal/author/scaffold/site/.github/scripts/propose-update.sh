#!/usr/bin/env bash
# Usage: propose-update.sh REPORT, where REPORT holds what `enpitsu sync --update` printed.
# If that moved a pin, opens a pull request or refreshes the open one.
set -euo pipefail

branch=enpitsu/update-pins
title='Update the upstream pins'
base=$(git branch --show-current)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cat "$1"
if git diff --quiet -- site.yaml; then
  exit 0
fi

# On a pull request that a workflow opened, other workflows wait for approval, so the checks run here.
verdict='The site checks and builds with the new pins.'
if ! enpitsu check > "$work/check" 2>&1 || ! enpitsu build >> "$work/check" 2>&1; then
  verdict='**The site fails with the new pins.** Mend it on this branch before merging.'
fi

# Indented, upstream's words stay text. The cuts keep the body within GitHub's 65,536 characters.
quote() { awk 'NR <= 100 { print "    " substr($0, 1, 300) } END { if (NR > 100) print "    ..." }' "$1" | { iconv -c -f UTF-8 -t UTF-8 || true; }; }
{
  printf 'Upstream has moved.\n\n'
  quote "$1"
  printf '\n%s\n\n' "$verdict"
  quote "$work/check"
} > "$work/body"

bot='41898282+github-actions[bot]@users.noreply.github.com'
open=$(gh pr list --head "$branch" --state open --json number,isCrossRepository --jq 'map(select(.isCrossRepository | not))[0].number // empty')
if [ -n "$open" ]; then
  git fetch --quiet origin "$branch"
  if [ "$(git log -1 --format=%ae FETCH_HEAD)" != "$bot" ]; then
    echo "Pull request $open holds somebody's work, so it is left as it is."
    exit 0
  fi
fi

GIT_AUTHOR_NAME='github-actions[bot]' GIT_AUTHOR_EMAIL=$bot GIT_COMMITTER_NAME='github-actions[bot]' GIT_COMMITTER_EMAIL=$bot \
  git commit --quiet --message "$title" -- site.yaml
git push --quiet --force origin "HEAD:refs/heads/$branch"
if [ -n "$open" ]; then
  gh pr edit "$open" --body-file "$work/body"
else
  gh pr create --base "$base" --head "$branch" --title "$title" --body-file "$work/body"
fi
