format: 1
origin: model
changes:
  - pr: 136282
    kinds: [bug]
    author: chaochn47
    audience: [operator]
    title:
      ja: 監査ログの所要時間を修正
      en: Latency in audit logs is fixed
    text:
      ja: |
        500ミリ秒を超えたリクエストの所要時間が監査ログに正しく記録されない、1.34からのリグレッションを修正しました。
      en: |
        The audit log again records the latency of requests slower than 500 ms. It had been wrong since 1.34.
    based_on: "a79b4b7c"
