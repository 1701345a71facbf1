format: 1
origin: model
changes:
  - pr: 130252
    kinds: [bug]
    author: fuweid
    audience: [user]
    text:
      ja: |
        WebSocketを使う`exec`、`attach`、`portforward`の接続が不安定になる、1.30からのリグレッションを修正しました。
      en: |
        `exec`, `attach` and `portforward` over WebSocket are stable again, after a regression in 1.30.
    based_on: "08558c17"
