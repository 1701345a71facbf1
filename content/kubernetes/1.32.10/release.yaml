format: 1
origin: model
changes:
  - pr: 134617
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
        Kubernetes is now built with Go 1.24.9, with newer base images.
    based_on: "d9faac6f"
