format: 1
origin: model
changes:
  - pr: 136469
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.24.12でビルド
      en: Built with Go 1.24.12
    text:
      ja: |
        ビルドに使うGoが1.24.12になりました。
      en: |
        Kubernetes is now built with Go 1.24.12.
    based_on: "9c14a65c"
