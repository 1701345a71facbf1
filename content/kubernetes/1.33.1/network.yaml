format: 1
origin: model
changes:
  - pr: 131427
    kinds: [bug]
    author: princepereira
    audience: [operator]
    title:
      ja: Windowsのエンドポイントの作成の失敗を修正
      en: HNS endpoint creation on Windows is fixed
    text:
      ja: |
        Windowsのkube-proxyで、同じIPアドレスのリモートエンドポイントが残っているとHNSのエンドポイントを作れない、1.31からのリグレッションを修正しました。
      en: |
        Fixed a 1.31 regression in which kube-proxy on Windows could not create an HNS endpoint if a remote endpoint had the same IP address.
    based_on: "0ff7d1db"
