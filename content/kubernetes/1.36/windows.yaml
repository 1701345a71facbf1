format: 1
origin: model
changes:
  - pr: 137544
    kinds: [api-change, feature]
    author: jrvaldes
    component: kubelet
    audience: [operator]
    title:
      ja: ノードのログの取得がGAに
      en: Node log queries are GA
    text:
      ja: |
        ノード上のサービスのログをkubeletの`/logs`から取得する`NodeLogQuery`がGAになりました。使うには、引き続きkubeletの設定で`enableSystemLogQuery`と`enableSystemLogHandler`を有効にする必要があります。
      en: |
        Reading the logs of a node's services through the kubelet's `/logs` is GA (`NodeLogQuery`). It still requires enabling `enableSystemLogQuery` and `enableSystemLogHandler` in the kubelet's configuration.
    based_on: "e173143c"
