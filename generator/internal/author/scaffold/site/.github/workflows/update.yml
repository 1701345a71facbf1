# Opens a pull request when upstream has moved. Under Settings > Actions > General,
# turn on "Allow GitHub Actions to create and approve pull requests".
name: Update upstream

on:
  schedule:
    - cron: "17 0 * * 4" # Thursdays, 00:17 UTC
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write

concurrency:
  group: update

jobs:
  propose:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup-enpitsu
      - run: enpitsu sync --update > "$RUNNER_TEMP/report"
      - run: bash .github/scripts/propose-update.sh "$RUNNER_TEMP/report"
        env:
          GH_TOKEN: ${{ github.token }}
