format: 1
origin: model
changes:
  - pr: 133516
    kinds: [feature]
    author: cpanato
    audience: [developer]
    text:
      ja: |
        ビルドに使うGoが、1.24.6になりました。
      en: |
        The Go toolchain moves to 1.24.6.
    based_on: "63c75d00"
