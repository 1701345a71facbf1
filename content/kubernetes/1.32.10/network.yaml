format: 1
origin: model
changes:
  - pr: 134033
    kinds: [bug]
    author: princepereira
    audience: [operator]
    title:
      ja: Windowsでロードバランサーが消える問題を修正
      en: Load balancer deletion on Windows is fixed
    text:
      ja: |
        Windowsのkube-proxyが、`internalTrafficPolicy: Local`のServiceのClusterIPのロードバランサーをときどき削除し、通信が途切れる問題を修正しました。
      en: |
        Fixed kube-proxy on Windows intermittently deleting the ClusterIP load balancer of a Service with `internalTrafficPolicy: Local`, which interrupted its traffic.
    based_on: "a9484140"
