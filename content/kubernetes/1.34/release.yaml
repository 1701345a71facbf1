format: 1
origin: model
changes:
  - pr: 133516
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.24.6でビルド
      en: Built with Go 1.24.6
    text:
      ja: |
        ビルドに使うGoが、1.24.6になりました。
      en: |
        The Go toolchain moves to 1.24.6.
    based_on: "63c75d00"
