format: 1
origin: model
changes:
  - pr: 134222
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.24.7でビルド
      en: Built with Go 1.24.7
    text:
      ja: |
        ビルドに使うGoが1.24.7になりました。
      en: |
        The build moves to Go 1.24.7.
    based_on: "e1136644"

  - pr: 134612
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.24.9でビルド
      en: Built with Go 1.24.9
    text:
      ja: |
        ビルドに使うGoが1.24.9になり、ベースイメージも更新されました。
      en: |
        The build moves to Go 1.24.9, with newer base images.
    based_on: "d9faac6f"
