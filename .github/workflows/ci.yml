# Lints and tests enpitsu itself. A change to content alone needs only the pull request workflow.
name: CI

on:
  push:
    branches: [main]
    paths-ignore: ["content/**"]
  pull_request:
    paths-ignore: ["content/**"]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # a test builds the last release
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache-dependency-path: |
            go.sum
            tools/**/*.sum
      - uses: actions/setup-node@v5
        with:
          node-version: lts/*
      - uses: mamba-org/setup-micromamba@v3 # .ci/run gets actionlint with it
      - run: .ci/run
        env:
          ENPITSU_SHARED: none # a runner has no copy of the real data, so the tests of it skip
