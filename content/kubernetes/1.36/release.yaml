format: 1
origin: model
intro:
  ja: |
    1.36.0はGo 1.26.2でビルドされています。ここにある変更の多くは、そこに至るまでのGoの更新です。
  en: |
    1.36.0 is built with Go 1.26.2. Most of these changes are the Go updates leading up to that version.
highlights:
  - pr: 138299
    why:
      ja: |
        同じGoでビルドすると、公式のバイナリと条件がそろいます。
      en: |
        Build with this Go version to match the official binaries.
  - pr: 136954
    why:
      ja: |
        イメージを自分でビルドしている場合に関係します。パスは変わりません。
      en: |
        This affects those who build their own images. The path stays the same.
  - pr: 136633
    why:
      ja: |
        シェルのない最小のイメージでもビルドできます。
      en: |
        A minimal image with no shell is enough for the build.
changes:
  - pr: 136954
    kinds: [feature]
    author: BenTheElder
    audience: [operator]
    title:
      ja: go-runnerをkube-log-runnerに置き換え
      en: kube-log-runner replaces go-runner
    text:
      ja: |
        サーバー用のイメージに入る`go-runner`の実体が、`kube-log-runner`に替わりました。パスは`/go-runner`のままで互換性があり、将来`go-runner`を含まないベースイメージへ移るための準備です。
      en: |
        In server images, `/go-runner` is now `kube-log-runner`, at the same path and fully compatible. This prepares for base images that do not include `go-runner`.
    based_on: "4c5fe0a5"

  - pr: 136257
    kinds: [feature]
    author: BenTheElder
    audience: [developer]
    title:
      ja: Go 1.25.6でビルド
      en: Built with Go 1.25.6
    text:
      ja: |
        ビルドに使うGoが1.25.6になりました。
      en: |
        The build moves to Go 1.25.6.
    based_on: "44ab4fd4"

  - pr: 136465
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.25.6でビルド
      en: Built with Go 1.25.6
    text:
      ja: |
        ビルドに使うGoが1.25.6になりました。
      en: |
        The build moves to Go 1.25.6.
    based_on: "44ab4fd4"

  - pr: 136750
    kinds: [feature]
    author: BenTheElder
    audience: [developer]
    title:
      ja: Go 1.25.7でビルド
      en: Built with Go 1.25.7
    text:
      ja: |
        ビルドに使うGoが1.25.7になりました。
      en: |
        The build moves to Go 1.25.7.
    based_on: "da1e26bc"

  - pr: 136982
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.25.7でビルド
      en: Built with Go 1.25.7
    text:
      ja: |
        ビルドに使うGoが1.25.7になりました。
      en: |
        The build moves to Go 1.25.7.
    based_on: "da1e26bc"

  - pr: 137080
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.26.0でビルド
      en: Built with Go 1.26.0
    text:
      ja: |
        ビルドに使うGoが1.26.0になりました。
      en: |
        The build moves to Go 1.26.0.
    based_on: "96eece98"

  - pr: 137474
    kinds: [bug]
    author: BenTheElder
    audience: [developer]
    title:
      ja: Go 1.26.1でビルド
      en: Built with Go 1.26.1
    text:
      ja: |
        ビルドに使うGoが1.26.1になりました。
      en: |
        The build moves to Go 1.26.1.
    based_on: "a215c6ed"

  - pr: 138299
    kinds: [feature]
    author: xmudrii
    audience: [operator, developer]
    title:
      ja: Go 1.26.2でビルド
      en: Built with Go 1.26.2
    text:
      ja: |
        ビルドに使うGoが1.26.2になりました。
      en: |
        The build moves to Go 1.26.2.
    based_on: "25835c0c"

  - pr: 138261
    kinds: [cleanup]
    author: dims
    audience: [developer]
    title:
      ja: Go 1.26.2でビルド
      en: Built with Go 1.26.2
    text:
      ja: |
        ビルドに使うGoが1.26.2になりました。
      en: |
        The build moves to Go 1.26.2.
    based_on: "25835c0c"

  - pr: 136633
    kinds: [feature]
    author: addyess
    audience: [developer]
    title:
      ja: setcapのイメージにシェルが不要に
      en: The setcap image needs no shell
    text:
      ja: |
        kube-apiserverのイメージをビルドする際、setcap用のイメージにシェルがなくてもよくなりました。
      en: |
        Building the kube-apiserver image no longer requires a shell in the image used for the setcap step.
    based_on: "27bb1800"
paired: {ja: "dc8cabbd", en: "110ff463"}
