format: 1
origin: model
changes:
  - pr: 128940
    kinds: [bug]
    author: jpbetz
    audience: [operator]
    text:
      ja: |
        CRDに要求されたバージョンがないとき、OpenAPIの生成でkube-apiserverがパニックする問題を修正しました。
      en: |
        kube-apiserver no longer panics in building OpenAPI when a CRD lacks the version asked for.
    based_on: "d93bafff"
