format: 1
origin: model
changes:
  - pr: 135508
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.24.10でビルド
      en: Built with Go 1.24.10
    text:
      ja: |
        ビルドに使うGoが1.24.10になりました。
      en: |
        Kubernetes is now built with Go 1.24.10.
    based_on: "c3068776"

  - pr: 135614
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.24.11でビルド
      en: Built with Go 1.24.11
    text:
      ja: |
        ビルドに使うGoが1.24.11になりました。
      en: |
        Kubernetes is now built with Go 1.24.11.
    based_on: "e6535ed9"

  - pr: 135578
    kinds: [bug]
    author: BenTheElder
    audience: [developer]
    title:
      ja: ビルドでのIPアドレスの検出を修正
      en: Docker IP detection in the build is fixed
    text:
      ja: |
        ビルド時の、DockerのIPアドレスの検出を修正しました。
      en: |
        The build's detection of Docker's IP address is fixed.
    based_on: "d9034db1"
