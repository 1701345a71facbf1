format: 1
origin: model
changes:
  - pr: 138871
    kinds: [feature]
    author: BenTheElder
    audience: [developer]
    title:
      ja: Go 1.26.4でビルド
      en: Built with Go 1.26.4
    text:
      ja: |
        ビルドに使うGoが1.26.4になりました。
      en: |
        The build moves to Go 1.26.4.
    based_on: "21ce0cab"

  - pr: 139585
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.26.4でビルド
      en: Built with Go 1.26.4
    text:
      ja: |
        ビルドに使うGoが1.26.4になりました。
      en: |
        The build moves to Go 1.26.4.
    based_on: "f7864a6b"
