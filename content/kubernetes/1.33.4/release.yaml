format: 1
origin: model
changes:
  - pr: 132897
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.24.5でビルド
      en: Built with Go 1.24.5
    text:
      ja: |
        ビルドに使うGoが1.24.5になりました。
      en: |
        The build moves to Go 1.24.5.
    based_on: "68c205e0"
