format: 1
origin: model
changes:
  - pr: 134120
    kinds: [feature]
    author: BenTheElder
    audience: [operator]
    title:
      ja: Go 1.25でビルド
      en: Built with Go 1.25
    text:
      ja: |
        ビルドに使うGoが1.25になりました。このバージョンのGoは、`GOMAXPROCS`を決める際にコンテナのCPUの制限を考慮します。
      en: |
        Kubernetes is now built with Go 1.25, which takes a container's CPU limit into account when setting `GOMAXPROCS`.
    based_on: "56e4086f"

  - pr: 135187
    kinds: [feature]
    author: BenTheElder
    title:
      ja: Go 1.25.4でビルド
      en: Built with Go 1.25.4
    text:
      ja: |
        ビルドに使うGoが1.25.4になりました。
      en: |
        Kubernetes is now built with Go 1.25.4.
    based_on: "efc55185"

  - pr: 134510
    kinds: [cleanup]
    author: BenTheElder
    audience: [developer]
    title:
      ja: ビルドでrsyncdを使わない
      en: The build no longer runs rsyncd
    text:
      ja: |
        Kubernetesのビルドが、ビルド済みのコンテナイメージをそのまま実行する方式になり、`rsyncd`を起動しなくなりました。
      en: |
        The Kubernetes build now runs a prebuilt container image directly, without `rsyncd`.
    based_on: "add21b16"

  - pr: 134598
    kinds: [cleanup]
    author: BenTheElder
    title:
      ja: Go 1.25.3でビルド
      en: Built with Go 1.25.3
    text:
      ja: |
        ビルドに使うGoが1.25.3になりました。
      en: |
        Kubernetes is now built with Go 1.25.3.
    based_on: "593b55ed"

  - pr: 134656
    kinds: [cleanup]
    author: BenTheElder
    audience: [developer]
    title:
      ja: ビルドにrsyncが不要に
      en: The build no longer needs rsync
    text:
      ja: |
        `rsync`がなくても、Kubernetesをビルドできるようになりました。
      en: |
        You can now build Kubernetes without `rsync` installed.
    based_on: "45b4133d"

  - pr: 134095
    kinds: [feature]
    author: dims
    title:
      ja: Go 1.25.1でビルド
      en: Built with Go 1.25.1
    text:
      ja: |
        ビルドに使うGoが1.25.1になりました。
      en: |
        Kubernetes is now built with Go 1.25.1.
    based_on: "736dfba4"

  - pr: 134611
    kinds: [feature]
    author: cpanato
    title:
      ja: イメージと依存関係をGo 1.25.3に対応
      en: Images and dependencies for Go 1.25.3
    text:
      ja: |
        ベースのイメージと依存関係を、Go 1.25.3に合わせて更新しました。
      en: |
        Base images and dependencies are updated for Go 1.25.3.
    based_on: "6b32f6e4"

  - pr: 135492
    kinds: [feature]
    author: cpanato
    title:
      ja: Go 1.25.4でビルド
      en: Built with Go 1.25.4
    text:
      ja: |
        ビルドに使うGoが1.25.4になりました。
      en: |
        Kubernetes is now built with Go 1.25.4.
    based_on: "c6f672cd"

  - pr: 135609
    kinds: [feature]
    author: cpanato
    title:
      ja: Go 1.25.5でビルド
      en: Built with Go 1.25.5
    text:
      ja: |
        ビルドに使うGoが1.25.5になりました。
      en: |
        Kubernetes is now built with Go 1.25.5.
    based_on: "a75a4382"
