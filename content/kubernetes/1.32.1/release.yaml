format: 1
origin: model
changes:
  - pr: 129423
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.23.4でビルド
      en: Built with Go 1.23.4
    text:
      ja: |
        ビルドに使うGoが1.23.4になりました。
      en: |
        Kubernetes is now built with Go 1.23.4.
    based_on: "fb203188"
