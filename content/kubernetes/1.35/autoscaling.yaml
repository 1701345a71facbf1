format: 1
origin: model
changes:
  - pr: 126979
    kinds: [bug]
    author: omerap12
    component: kube-controller-manager
    title:
      ja: レプリカ数の計算の桁あふれを修正
      en: A replica count overflow is fixed
    text:
      ja: |
        レプリカ数の計算結果が、`int32`の上限を超えてしまう問題を修正しました。
      en: |
        A computed replica count no longer overflows `int32`.
    based_on: "bf417096"

  - pr: 133415
    kinds: [cleanup]
    author: AadiDev005
    component: kube-controller-manager
    title:
      ja: コンテナ単位のHPAの計算を高速化
      en: HPA finds a container faster
    text:
      ja: |
        コンテナ単位のリソースメトリクスを使うHPAが、対象のコンテナを見つけた時点で検索を打ち切るようになりました。
      en: |
        An HPA that uses container resource metrics now stops searching a Pod's containers as soon as it finds the target container.
    based_on: "9cff1e55"

  - pr: 133128
    kinds: [api-change, feature]
    author: jm-franc
    audience: [user]
    title:
      ja: HPAごとの許容誤差がベータに
      en: Per-HPA tolerance is beta
    text:
      ja: |
        メトリクスのずれをどこまで許容するかを、HPAごとに`behavior`で指定する機能が、デフォルトで使えるようになりました(`HPAConfigurableTolerance`がベータ)。
      en: |
        Each HPA can set its own tolerance for metric changes in `behavior`, as `HPAConfigurableTolerance` is beta and enabled by default.
    based_on: "59d68468"
