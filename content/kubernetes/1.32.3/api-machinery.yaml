format: 1
origin: model
changes:
  - pr: 130253
    kinds: [bug]
    author: fuweid
    audience: [user]
    text:
      ja: |
        WebSocketを使う`exec`、`attach`、`portforward`の接続が不安定になる、1.30からのリグレッションを修正しました。
      en: |
        `exec`, `attach` and `portforward` over WebSocket are stable again, after a regression in 1.30.
    based_on: "08558c17"

  - pr: 130332
    kinds: [bug]
    author: richabanker
    audience: [operator]
    text:
      ja: |
        OIDCや匿名認証のフラグと認証の設定ファイルとの併用を検出する検証の、1.32のリグレッションを修正しました。kube-apiserverの`/flagz`も、解析後の値を返します。
      en: |
        Fixed a 1.32 regression in the validation that OIDC and anonymous authentication flags are not combined with an authentication configuration file. kube-apiserver's `/flagz` also now returns parsed flag values.
    based_on: "51bca4b6"
