format: 1
origin: model
changes:
  - pr: 138304
    kinds: [feature]
    author: xmudrii
    audience: [developer]
    title:
      ja: Go 1.25.9でビルド
      en: Built with Go 1.25.9
    text:
      ja: |
        ビルドに使うGoが1.25.9になりました。
      en: |
        Kubernetes is now built with Go 1.25.9.
    based_on: "fc7f6a50"
