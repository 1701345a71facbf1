format: 1
origin: model
changes:
  - pr: 132898
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.23.11でビルド
      en: Built with Go 1.23.11
    text:
      ja: |
        ビルドに使うGoが1.23.11になりました。
      en: |
        Kubernetes is now built with Go 1.23.11.
    based_on: "8ac06ba0"
