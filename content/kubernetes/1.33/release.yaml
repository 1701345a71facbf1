format: 1
origin: model
changes:
  - pr: 129688
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.24.0でビルド
      en: Built with Go 1.24.0
    text:
      ja: |
        ビルドに使うGoが1.24.0になりました。
      en: |
        The Go toolchain moves to 1.24.0.
    based_on: "35e0d0f1"

  - pr: 131369
    kinds: [feature]
    author: ameukam
    audience: [developer]
    title:
      ja: Go 1.24.2でビルド
      en: Built with Go 1.24.2
    text:
      ja: |
        ビルドに使うGoが1.24.2になりました。
      en: |
        The Go toolchain moves to 1.24.2.
    based_on: "e8ba962e"
