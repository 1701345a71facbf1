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
        On Windows, an HNS endpoint can be created even if a remote one has the same IP address. That had failed since 1.31.
    based_on: "0ff7d1db"
