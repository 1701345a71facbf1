format: 1
origin: model
changes:
  - pr: 131537
    kinds: [feature]
    author: ameukam
    audience: [developer]
    title:
      ja: Go 1.23.8でビルド
      en: Built with Go 1.23.8
    text:
      ja: |
        ビルドに使うGoが1.23.8になりました。
      en: |
        Kubernetes is now built with Go 1.23.8.
    based_on: "0639cb31"
