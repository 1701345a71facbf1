format: 1
origin: model
changes:
  - pr: 136281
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
        Fixed a 1.34 regression in how the audit log records the latency of requests that take more than 500 ms.
    based_on: "a79b4b7c"
