format: 1
origin: model
changes:
  - pr: 129966
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.23.5でビルド
      en: Built with Go 1.23.5
    text:
      ja: |
        ビルドに使うGoが1.23.5になりました。
      en: |
        Kubernetes is now built with Go 1.23.5.
    based_on: "db11ed38"

  - pr: 130078
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.23.6でビルド
      en: Built with Go 1.23.6
    text:
      ja: |
        ビルドに使うGoが1.23.6になりました。
      en: |
        Kubernetes is now built with Go 1.23.6.
    based_on: "78eeaf36"
