format: 1
origin: model
changes:
  - pr: 127787
    kinds: [cleanup]
    author: Jefftree
    urgent: false
    audience: [operator]
    text:
      ja: |
        フィーチャーゲート`ComponentSLIs`をなくす変更ですが、1.32のリリースにはGAのフィーチャーゲートとして残っています(#128317)。`/metrics/slis`は常に使えます。
      en: |
        This change removed the `ComponentSLIs` gate, but the 1.32 release still has it as a GA gate (#128317). `/metrics/slis` is always available.
    based_on: "b0eb7ccd"
    notes:
      - date: 2026-12-25
        ja: |
          実際に指定できなくなるのは1.35です(#133742)。値は有効に固定されているため、1.32の時点で設定から外してかまいません。
        en: |
          The gate is actually removed in 1.35 (#133742). As it is locked to enabled, you can stop setting it now.
        paired: {ja: "8fa55f92", en: "4ddaf00b"}

  - pr: 127581
    kinds: [api-change]
    author: richabanker
    audience: [operator]
    text:
      ja: |
        kube-apiserverのフラグの値を、`/flagz`で確認できます(アルファ)。
      en: |
        kube-apiserver can show its flags at `/flagz` (alpha).
    based_on: "c366cf37"

  - pr: 125577
    kinds: [feature]
    author: richabanker
    audience: [operator]
    text:
      ja: |
        kube-apiserverの稼働状況を、`/statusz`で確認できます(アルファ)。
      en: |
        kube-apiserver now reports its status at `/statusz` (alpha).
    based_on: "f258b4d2"

  - pr: 126999
    kinds: [feature]
    author: pohly
    audience: [developer]
    text:
      ja: |
        client-goのリクエストと応答のログがコンテキストロギングに対応し、呼び出し元の位置を正しく示します。
      en: |
        client-go logs requests and responses contextually, with the caller's real source location.
    based_on: "a6698ecb"

  - pr: 127551
    kinds: [bug]
    author: carlory
    audience: [operator]
    text:
      ja: |
        kube-apiserverのトレースで、子のスパンが親と並んで表示される問題を修正しました。
      en: |
        In kube-apiserver's traces, child spans no longer appear at the same level as their parents.
    based_on: "cec8773d"

  - pr: 128100
    kinds: [bug]
    author: yongruilin
    audience: [operator]
    text:
      ja: |
        どのコンポーネントのメトリクスでも、許可されていないラベルの値は`unexpected`と記録されます。
      en: |
        In every component's metrics, a label value that is not allowed shows as `unexpected`.
    based_on: "78b58326"

  - pr: 128430
    kinds: [bug]
    author: richabanker
    audience: [operator]
    text:
      ja: |
        kubeletの`/metrics/slis`が、常に使えるようになりました。
      en: |
        The kubelet's `/metrics/slis` is always available.
    based_on: "e1768c5a"

  - pr: 128317
    kinds: [cleanup]
    author: Jefftree
    audience: [operator]
    text:
      ja: |
        ヘルスチェックの結果をメトリクスとして公開する`ComponentSLIs`がGAになり、無効にできなくなりました。
      en: |
        `ComponentSLIs`, which exposes health checks as metrics, is GA and can no longer be disabled.
    based_on: "c037559e"
