format: 1
origin: model
changes:
  - pr: 131936
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.23.9でビルド
      en: Built with Go 1.23.9
    text:
      ja: |
        ビルドに使うGoが1.23.9になりました。
      en: |
        Kubernetes is now built with Go 1.23.9.
    based_on: "9dccc2f8"

  - pr: 132225
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.23.10でビルド
      en: Built with Go 1.23.10
    text:
      ja: |
        ビルドに使うGoが1.23.10になりました。
      en: |
        Kubernetes is now built with Go 1.23.10.
    based_on: "38d65d37"
