format: 1
origin: model
changes:
  - pr: 129424
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.22.10でビルド
      en: Built with Go 1.22.10
    text:
      ja: |
        ビルドに使うGoが1.22.10になりました。
      en: |
        Kubernetes is now built with Go 1.22.10.
    based_on: "faf6bf63"
