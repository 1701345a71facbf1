# Checks and builds each pull request. It needs no secret and writes nothing, so forks can run it.
name: Pull request

on: pull_request

permissions:
  contents: read

concurrency:
  group: pull-request-${{ github.ref }}
  cancel-in-progress: true

jobs:
  preview:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2 # the trial merge, whose first parent is the base branch
          persist-credentials: false
      - uses: ./.github/actions/setup-enpitsu
      - run: enpitsu sync
      - run: enpitsu check --github --base HEAD^1
      - run: enpitsu summary --base HEAD^1 >> "$GITHUB_STEP_SUMMARY"
      - run: enpitsu tidy --check
      - run: enpitsu build --base-url http://localhost:8000/
      - id: preview
        uses: actions/upload-artifact@v7
        with:
          name: preview
          path: public
          retention-days: 7
      - name: Link the preview
        run: |
          printf '\n## Preview\n\n[Download the site](%s), unzip it, run %s in that folder and open <http://localhost:8000/>.\n' \
            "$PREVIEW" '<code>python3 -m http.server</code>' >> "$GITHUB_STEP_SUMMARY"
        env:
          PREVIEW: ${{ steps.preview.outputs.artifact-url }}
