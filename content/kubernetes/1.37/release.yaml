format: 1
origin: model
changes:
  - pr: 138613
    kinds: [feature]
    author: saschagrunert
    component: cri-tools
    audience: [operator]
    title:
      ja: cri-tools v1.36.0
      en: cri-tools v1.36.0
    text:
      ja: |
        `crictl`を含むcri-toolsが、1.36.0になりました。
      en: |
        cri-tools, which provides `crictl`, is now at 1.36.0.
    based_on: "6803c541"

  - pr: 138864
    kinds: [feature]
    author: BenTheElder
    audience: [developer]
    title:
      ja: Go 1.26.3でビルド
      en: Built with Go 1.26.3
    text:
      ja: |
        ビルドに使うGoが1.26.3になりました。
      en: |
        The build moves to Go 1.26.3.
    based_on: "52d2d62b"

  - pr: 139479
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
    based_on: "a743fe81"

  - pr: 139584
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
    based_on: "a743fe81"

  - pr: 140576
    kinds: [feature]
    author: palnabarun
    audience: [developer]
    title:
      ja: Go 1.26.5でビルド
      en: Built with Go 1.26.5
    text:
      ja: |
        ビルドに使うGoが1.26.5になりました。
      en: |
        The build moves to Go 1.26.5.
    based_on: "6016e957"
