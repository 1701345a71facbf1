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
      en: Pods reach local-policy external IPs under nftables
    text:
      ja: |
        nftablesモードでも、`externalTrafficPolicy: Local`のLoadBalancer Serviceの外部IPに、エンドポイントのないノードのPodから接続できます。これまでは、通信が破棄されていました。
      en: |
        In nftables mode too, a Pod on a node with no local endpoint can reach the external IP of a LoadBalancer Service with `externalTrafficPolicy: Local`. That traffic used to be dropped.
    based_on: "d8890685"

  - pr: 134032
    kinds: [bug]
    author: princepereira
    audience: [operator]
    title:
      ja: Windowsでロードバランサーが消える問題を修正
      en: Windows keeps its local load balancers
    text:
      ja: |
        Windowsのkube-proxyが、`internalTrafficPolicy: Local`のServiceのロードバランサーをときどき削除し、通信が途切れる問題を修正しました。
      en: |
        kube-proxy on Windows no longer sometimes deletes the load balancer of a Service with `internalTrafficPolicy: Local`, which cut its traffic.
    based_on: "a9484140"
