format: 1
origin: model
changes:
  - pr: 131429
    kinds: [bug]
    author: princepereira
    audience: [operator]
    title:
      ja: Windowsのエンドポイントの作成の失敗を修正
      en: HNS endpoint creation on Windows is fixed
    text:
      ja: |
        Windowsで、同じIPアドレスのリモートエンドポイントが残っているとHNSのエンドポイントを作れない、1.31からのリグレッションを修正しました。
      en: |
        Fixed a 1.31 regression on Windows in which creating an HNS endpoint failed if a remote endpoint with the same IP address existed.
    based_on: "0ff7d1db"
