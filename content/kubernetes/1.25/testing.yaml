format: 1
origin: model
changes:
  - pr: 109111
    kinds: [feature]
    author: chendave
    urgent: true
    audience: [developer]
    title:
      ja: e2eテストがGinkgo v2に移行
      en: e2e tests move to Ginkgo v2
    text:
      ja: |
        e2eテストがGinkgo v2に移りました。v2のCLIを使い、デフォルトが1時間に縮んだタイムアウトを`-timeout=24h`(`go test`では`-ginkgo.timeout=24h`)などで延ばします。並列実行は、`-parallel`ではなく`ginkgo -p`で指定します。
      en: |
        The e2e tests now use Ginkgo v2 and require its CLI. The default timeout is reduced to one hour, so raise it, for example with `-timeout=24h` (`-ginkgo.timeout=24h` with `go test`). To run tests in parallel, use `ginkgo -p` instead of `-parallel`.
    based_on: "eafc8f82"

  - pr: 111065
    kinds: [deprecation, cleanup]
    author: chendave
    audience: [developer]
    text:
      ja: |
        Ginkgo v2で非推奨の`ginkgo.Measure`が、gomegaの`gmeasure`に置き換わりました。
      en: |
        `ginkgo.Measure`, deprecated in Ginkgo v2, is replaced by gomega's `gmeasure`.
    based_on: "836d3e64"
