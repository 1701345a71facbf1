format: 1
origin: model
changes:
  - pr: 129965
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.22.11でビルド
      en: Built with Go 1.22.11
    text:
      ja: |
        ビルドに使うGoが1.22.11になりました。
      en: |
        Kubernetes is now built with Go 1.22.11.
    based_on: "a0c03b3d"

  - pr: 130077
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.22.12でビルド
      en: Built with Go 1.22.12
    text:
      ja: |
        ビルドに使うGoが1.22.12になりました。
      en: |
        Kubernetes is now built with Go 1.22.12.
    based_on: "5e6f6a9a"
