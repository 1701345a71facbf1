format: 1
origin: model
changes:
  - pr: 132108
    kinds: [feature]
    author: rzlink
    component: kube-proxy
    audience: [operator]
    title:
      ja: WindowsのDirect Server ReturnがGAに
      en: Direct Server Return on Windows is GA
    text:
      ja: |
        Windowsのkube-proxyのDirect Server Return対応(`WinDSR`)がGAになり、無効にできなくなりました。
      en: |
        Direct server return in kube-proxy on Windows (`WinDSR`) is GA and can no longer be disabled.
    based_on: "cb67287a"

  - pr: 133042
    kinds: [feature]
    author: rzlink
    component: kube-proxy
    audience: [operator]
    title:
      ja: WindowsのオーバーレイネットワークがGAに
      en: Overlay networking on Windows is GA
    text:
      ja: |
        Windowsのkube-proxyのオーバーレイネットワーク対応(`WinOverlay`)がGAになり、無効にできなくなりました。
      en: |
        Overlay networking in kube-proxy on Windows (`WinOverlay`) is GA and can no longer be disabled.
    based_on: "4f35adca"

  - pr: 133062
    kinds: [feature]
    author: zylxjtu
    component: kubelet
    audience: [operator]
    title:
      ja: Windowsノードの正常なシャットダウンがベータに
      en: Graceful shutdown on Windows is beta
    text:
      ja: |
        Windowsノードのシャットダウン時にPodを正常に終了させる`WindowsGracefulNodeShutdown`が、ベータになり、デフォルトで有効になりました。
      en: |
        `WindowsGracefulNodeShutdown`, which stops Pods cleanly when a Windows node shuts down, is beta and enabled by default.
    based_on: "836fad47"

  - pr: 131506
    kinds: [bug]
    author: princepereira
    component: kube-proxy
    audience: [operator]
    title:
      ja: Windowsでロードバランサーが更新されない問題を修正
      en: Load balancer updates on Windows are fixed
    text:
      ja: |
        HNS 15.4のWindowsノードで、Serviceのエンドポイントの変更がロードバランサーに反映されない問題を修正しました。`ModifyLoadBalancer`を使う1.31以降が対象です。
      en: |
        On Windows nodes with HNS 15.4, a Service's load balancer no longer keeps its old endpoints. The bug affected 1.31 and later, which use `ModifyLoadBalancer`.
    based_on: "5b54cd98"
