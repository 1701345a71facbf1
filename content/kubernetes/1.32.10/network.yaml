format: 1
origin: model
changes:
  - pr: 134033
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
