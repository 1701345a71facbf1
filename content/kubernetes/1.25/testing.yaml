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
        e2eテストがGinkgo v2に移りました。v2のCLIを使い、デフォルトが1時間に縮んだタイムアウトを`-timeout=24h`などで延ばします。並列実行は、`ginkgo -p`で指定します。
      en: |
        The e2e tests move to Ginkgo v2. Use its CLI, raise the timeout, now an hour by default, with `-timeout=24h`, and run in parallel with `ginkgo -p`.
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
