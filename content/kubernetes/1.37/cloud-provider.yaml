format: 1
origin: model
changes:
  - pr: 137964
    kinds: [api-change, feature]
    author: niewysoki
    component: cloud-controller-manager
    urgent: false
    audience: [developer]
    title:
      ja: ノードの監視間隔の設定を移動
      en: The node monitor period moves
    text:
      ja: |
        ノードを監視する間隔の設定が、`KubeCloudSharedConfiguration`から`NodeLifecycleController`の`NodeMonitorPeriod`に移ります。Goからこの設定を参照しているクラウドプロバイダーは修正が必要です。
      en: |
        The node monitoring interval moves from `KubeCloudSharedConfiguration` to `NodeMonitorPeriod` under `NodeLifecycleController`. Cloud providers whose Go code reads this setting must be updated.
    based_on: "8450beca"
    notes:
      - date: 2026-12-25
        ja: |
          公式の文面は移動元を`NodeSyncPeriod`としていますが、[プルリクエスト](https://github.com/kubernetes/kubernetes/pull/137964)のレビュー中の差分で新しい設定に置き換えられているのは、`KubeCloudSharedConfiguration`の`NodeMonitorPeriod`です。そのため、公式の文面の名前で検索するだけでは、該当するコードを見落とすことがあります。
        en: |
          The official text calls the old field `NodeSyncPeriod`, but in the diff reviewed on [the pull request](https://github.com/kubernetes/kubernetes/pull/137964) the field that is replaced is `NodeMonitorPeriod` of `KubeCloudSharedConfiguration`. A search for the official name alone may therefore miss the code affected.
        paired: {ja: "2e23fc82", en: "791b11dc"}

  - pr: 140147
    kinds: [feature]
    author: lukasmetzner
    component: cloud-controller-manager
    audience: [operator]
    title:
      ja: ルートの同期のメトリクスにラベルを追加
      en: The route sync metric gains labels
    text:
      ja: |
        ルートの定期的な同期が実際にずれを直しているのかを、`route_controller_route_sync_total`(アルファ)で調べられるようになりました。ラベル`trigger`(`periodic`、`node_change`)と`outcome`(`changed`、`noop`)が加わっています。
      en: |
        You can now see whether periodic route syncs actually correct any drift: the alpha `route_controller_route_sync_total` is split by `trigger` (`periodic`, `node_change`) and `outcome` (`changed`, `noop`).
    based_on: "1881cf32"

  - pr: 140824
    kinds: [feature]
    author: lukasmetzner
    component: cloud-controller-manager
    audience: [operator]
    title:
      ja: ルートの同期の失敗を計上
      en: Failed route syncs are counted
    text:
      ja: |
        ルートの同期の失敗が、`route_controller_route_sync_total`に`outcome="error"`として数えられるようになりました。
      en: |
        Failed route syncs are now counted in `route_controller_route_sync_total`, as `outcome="error"`.
    based_on: "932cee36"
