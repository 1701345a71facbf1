format: 1
origin: model
changes:
  - pr: 136983
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.24.13でビルド
      en: Built with Go 1.24.13
    text:
      ja: |
        ビルドに使うGoが1.24.13になりました。
      en: |
        The build moves to Go 1.24.13.
    based_on: "14d0a8a9"
