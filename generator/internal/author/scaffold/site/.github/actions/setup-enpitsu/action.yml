name: Set up enpitsu
description: Build enpitsu and its Hugo from source, and put both on PATH.

# enpitsu's own repository builds the checkout and ignores these.
inputs:
  repository:
    description: Where to clone enpitsu from.
    default: https://github.com/enpitsu-kb/enpitsu
  ref:
    description: The branch, tag or full commit to build. A commit keeps builds reproducible.
    default: HEAD

runs:
  using: composite
  steps:
    - id: source
      shell: bash
      run: bash .github/scripts/get-enpitsu.sh "$REPOSITORY" "$REF"
      env:
        REPOSITORY: ${{ inputs.repository }}
        REF: ${{ inputs.ref }}
    # Go's cache spares later runs the minutes that Hugo takes to compile.
    - uses: actions/setup-go@v6
      with:
        go-version-file: ${{ steps.source.outputs.dir }}/go.mod
        cache-dependency-path: |
          ${{ steps.source.outputs.dir }}/go.sum
          ${{ steps.source.outputs.dir }}/tools/**/*.sum
    - shell: bash
      run: |
        make -C "$SOURCE" install PREFIX="$RUNNER_TEMP/enpitsu"
        echo "$RUNNER_TEMP/enpitsu/bin" >> "$GITHUB_PATH"
      env:
        SOURCE: ${{ steps.source.outputs.dir }}
