format: 1
origin: model
changes:
  - pr: 127600
    kinds: [feature]
    author: haitch
    audience: [developer]
    title:
      ja: Go 1.22.7でビルド
      en: Built with Go 1.22.7
    text:
      ja: |
        ビルドに使うGoが1.22.7になりました。
      en: |
        Kubernetes is now built with Go 1.22.7.
    based_on: "d82adcb9"

  - pr: 128132
    kinds: [feature]
    author: haitch
    audience: [developer]
    title:
      ja: Go 1.22.8でビルド
      en: Built with Go 1.22.8
    text:
      ja: |
        ビルドに使うGoが1.22.8になりました。
      en: |
        Kubernetes is now built with Go 1.22.8.
    based_on: "ba302fda"
