format: 1
origin: model
changes:
  - pr: 130194
    kinds: [other]
    author: liggitt
    audience: [developer]
    title:
      ja: Go 1.23でビルド
      en: Built with Go 1.23
    text:
      ja: |
        ビルドに使うGoが1.23になりました。
      en: |
        Kubernetes is now built with Go 1.23.
    based_on: "fb38d30e"
