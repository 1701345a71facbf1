format: 1
origin: model
changes:
  - pr: 125272
    kinds: [bug]
    author: mauri870
    audience: [developer]
    ignore: [pr-mismatch]
    text:
      ja: |
        公式のリリースノートにはプルリクエストのテンプレートの断片だけが載っており、変更の内容は書かれていません。
      en: |
        The official note holds only a fragment of the pull request template, and does not say what changed.
    based_on: "47e07e28"
