format: 1
origin: model
changes:
  - pr: 138150
    author: liggitt
    audience: [developer]
    title:
      ja: Go 1.25でビルド
      en: Built with Go 1.25
    text:
      ja: |
        ビルドに使うGoが1.25になりました。
      en: |
        The build moves to Go 1.25.
    based_on: "53ebc9da"
