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
        kube-apiserver no longer panics while building OpenAPI when a CRD lacks the requested version.
    based_on: "d93bafff"
