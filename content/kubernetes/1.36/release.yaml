format: 1
origin: model
intro:
  ja: |
    1.36.0はGo 1.26.2でビルドされています。ここにある変更の多くは、そこに至るまでのGoの更新です。
  en: |
    1.36.0 is built with Go 1.26.2. Most of these changes are the updates of Go that led there.
changes:
  - pr: 136954
    kinds: [feature]
    author: BenTheElder
    audience: [operator]
    text:
      ja: |
        サーバー用のイメージに入る`go-runner`の実体が、`kube-log-runner`に替わりました。パスは`/go-runner`のままで互換性があり、将来`go-runner`を含まないベースイメージへ移るための準備です。
      en: |
        What server images run as `/go-runner` is now `kube-log-runner`, at the same path and fully compatible. It clears the way for base images that lack `go-runner`.
    based_on: "4c5fe0a5"

  - pr: 136257
    kinds: [feature]
    author: BenTheElder
    audience: [developer]
    text:
      ja: |
        ビルドに使うGoをv1.25.6に上げました。1.36の最終的なバージョンはv1.26.2です(#138299)。
      en: |
        The build moved to Go v1.25.6; 1.36 ended up on v1.26.2 (#138299).
    based_on: "44ab4fd4"

  - pr: 136465
    kinds: [feature]
    author: cpanato
    audience: [developer]
    text:
      ja: |
        #136257と同じく、ビルドに使うGoをv1.25.6にする変更です。
      en: |
        Like #136257, this moved the build to Go v1.25.6.
    based_on: "44ab4fd4"

  - pr: 136750
    kinds: [feature]
    author: BenTheElder
    audience: [developer]
    text:
      ja: |
        ビルドに使うGoをv1.25.7に上げました。1.36の最終的なバージョンはv1.26.2です(#138299)。
      en: |
        The build moved to Go v1.25.7; 1.36 ended up on v1.26.2 (#138299).
    based_on: "da1e26bc"

  - pr: 136982
    kinds: [feature]
    author: cpanato
    audience: [developer]
    text:
      ja: |
        #136750と同じく、ビルドに使うGoをv1.25.7にする変更です。
      en: |
        Like #136750, this moved the build to Go v1.25.7.
    based_on: "da1e26bc"

  - pr: 137080
    kinds: [feature]
    author: cpanato
    audience: [developer]
    text:
      ja: |
        ビルドに使うGoが、1.25系からv1.26.0に上がりました。
      en: |
        The build left Go 1.25 for v1.26.0.
    based_on: "96eece98"

  - pr: 137474
    kinds: [bug]
    author: BenTheElder
    audience: [developer]
    text:
      ja: |
        ビルドに使うGoをv1.26.1に上げました。1.36の最終的なバージョンはv1.26.2です(#138299)。
      en: |
        The build moved to Go v1.26.1; 1.36 ended up on v1.26.2 (#138299).
    based_on: "a215c6ed"

  - pr: 138299
    kinds: [feature]
    author: xmudrii
    audience: [operator, developer]
    text:
      ja: |
        1.36.0のビルドに使うGoは、v1.26.2になりました。
      en: |
        Go v1.26.2 is the version that 1.36.0 was built with.
    based_on: "25835c0c"

  - pr: 138261
    kinds: [cleanup]
    author: dims
    audience: [developer]
    text:
      ja: |
        #138299と同じく、ビルドに使うGoをv1.26.2にする変更です。
      en: |
        Like #138299, this moved the build to Go v1.26.2.
    based_on: "25835c0c"

  - pr: 136633
    kinds: [feature]
    author: addyess
    audience: [developer]
    text:
      ja: |
        kube-apiserverのイメージをビルドする際、setcap用のイメージにシェルがなくてもよくなりました。
      en: |
        An image without a shell will now do for the setcap step of building kube-apiserver's image.
    based_on: "27bb1800"
paired: {ja: "dc8cabbd", en: "2e8f5d5b"}
