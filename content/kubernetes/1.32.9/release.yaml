format: 1
origin: model
changes:
  - pr: 133521
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.23.12でビルド
      en: Built with Go 1.23.12
    text:
      ja: |
        ビルドに使うGoが1.23.12になりました。
      en: |
        Kubernetes is now built with Go 1.23.12.
    based_on: "17602660"
