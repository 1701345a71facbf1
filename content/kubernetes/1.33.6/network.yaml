format: 1
origin: model
changes:
  - pr: 133527
    kinds: [bug]
    author: danwinship
    audience: [operator]
    title:
      ja: トポロジーのヒントの誤ったログを修正
      en: False topology hint logs are fixed
    text:
      ja: |
        kube-proxyが、誤ったログ`Ignoring same-zone topology hints for service since no hints were provided for zone`を大量に出さなくなりました。
      en: |
        kube-proxy no longer floods its log with the false `Ignoring same-zone topology hints for service since no hints were provided for zone`.
    based_on: "3ae95992"

  - pr: 133954
    kinds: [bug]
    author: aroradaman
    audience: [operator]
    title:
      ja: 誤ったIPAddressWrongReferenceを修正
      en: False IPAddressWrongReference warnings are fixed
    text:
      ja: |
        ServiceのIPアドレスの割り当ての競合で、誤った警告`IPAddressWrongReference`が出て性能が落ちる問題を修正しました。
      en: |
        A race in allocating Service addresses no longer causes false `IPAddressWrongReference` warnings and slowness.
    based_on: "0a20331d"

  - pr: 133969
    kinds: [bug]
    author: aroradaman
    audience: [operator]
    title:
      ja: nftablesで外部IPに接続できない問題を修正
      en: Access to external IPs in nftables mode is fixed
    text:
      ja: |
        kube-proxyのnftablesモードでも、`externalTrafficPolicy: Local`のLoadBalancer Serviceの外部IPに、エンドポイントのないノードのPodから接続できます。これまでは、通信が破棄されていました。
      en: |
        In kube-proxy's nftables mode too, a Pod on a node with no local endpoint can reach the external IP of a LoadBalancer Service with `externalTrafficPolicy: Local`. That traffic used to be dropped.
    based_on: "d8890685"

  - pr: 134032
    kinds: [bug]
    author: princepereira
    audience: [operator]
    title:
      ja: Windowsでロードバランサーが消える問題を修正
      en: Load balancer deletion on Windows is fixed
    text:
      ja: |
        Windowsのkube-proxyが、`internalTrafficPolicy: Local`のServiceのClusterIPのロードバランサーを断続的に削除し、通信が途切れる問題を修正しました。
      en: |
        Fixed kube-proxy on Windows intermittently deleting the ClusterIP load balancer of a Service with `internalTrafficPolicy: Local`, which interrupted its traffic.
    based_on: "a9484140"
