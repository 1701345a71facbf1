#!/usr/bin/env bash
# Usage: get-enpitsu.sh REPOSITORY REF
# Fetches enpitsu's source, unless this checkout is that source, and outputs its folder as `dir`.
set -euo pipefail

dir=$PWD
if [ ! -d generator/cmd/enpitsu ]; then
  dir=$PWD/.cache/enpitsu-source # setup-go caches only by files inside the workspace
  rm -rf "$dir"
  git init --quiet --object-format=sha1 "$dir" # as on GitHub, whatever this git would choose
  git -C "$dir" fetch --quiet --depth=1 -- "$1" "$2"
  git -C "$dir" checkout --quiet --detach FETCH_HEAD
fi
echo "dir=$dir" >> "$GITHUB_OUTPUT"
