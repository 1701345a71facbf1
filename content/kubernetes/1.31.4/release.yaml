format: 1
origin: model
changes:
  - pr: 128912
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.22.9でビルド
      en: Built with Go 1.22.9
    text:
      ja: |
        ビルドに使うGoが1.22.9になりました。
      en: |
        Kubernetes is now built with Go 1.22.9.
    based_on: "466a6914"
