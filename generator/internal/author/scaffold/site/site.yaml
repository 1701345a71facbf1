# `enpitsu schema site` describes every key.
format: 1
title: {ja: リリースノートの余白, en: Release notes in the margin}
base_url: https://example.org/
languages: [ja, en] # the first is the default; after a change, run `enpitsu schema --write`
# repository: https://github.com/OWNER/REPO # turns on the "add a note" links
notes: files # `enpitsu note` writes each note as a Markdown file

# To read a project's official changelog, add it with its sources and run `enpitsu sync`:
#
#   - id: external-provisioner
#     repo: https://github.com/kubernetes-csi/external-provisioner
#     sources:
#       - format: krel-markdown
#         git: https://github.com/kubernetes-csi/external-provisioner
#         ref: 0688604faa43ae14273cf71fbfde4f3534ec6b8c
#         paths: ["CHANGELOG/CHANGELOG-*.md"]
#         exclude: ["CHANGELOG/CHANGELOG-1.*.md"]
projects:
  - id: example
    name: Example
