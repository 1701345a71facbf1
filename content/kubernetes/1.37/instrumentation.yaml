format: 1
origin: model
changes:
  - pr: 139223
    kinds: [api-change, feature]
    author: tico88612
    audience: [user, developer]
    title:
      ja: メトリクスAPIがv1に
      en: The metrics API reaches v1
    text:
      ja: |
        `kubectl top`やHPAが使う`metrics.k8s.io`が、`v1`になりました。内容は`v1beta1`と同じです。
      en: |
        `metrics.k8s.io`, the API behind `kubectl top` and the HPA, now has a `v1`, identical to `v1beta1`.
    based_on: "7a9a692b"

  - pr: 140124
    kinds: [feature]
    author: richabanker
    audience: [operator]
    title:
      ja: ネイティブヒストグラムがベータに
      en: Native histograms are beta
    text:
      ja: |
        メトリクスを、より細かい分布がわかるPrometheusのネイティブヒストグラムで公開する`NativeHistograms`が、ベータになりました。
      en: |
        `NativeHistograms`, by which components expose Prometheus's finer-grained native histograms, is beta.
    based_on: "9e3bd4a3"
