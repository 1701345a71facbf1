format: 1
origin: model
changes:
  - pr: 126974
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.22.6でビルド
      en: Built with Go 1.22.6
    text:
      ja: |
        ビルドに使うGoが1.22.6になりました。
      en: |
        Kubernetes is now built with Go 1.22.6.
    based_on: "ffe4ff98"
