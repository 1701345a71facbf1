format: 1
origin: model
changes:
  - pr: 135904
    kinds: [bug]
    author: macsko
    audience: [operator]
    title:
      ja: 非同期のAPI呼び出しがデフォルトで無効に
      en: Asynchronous API calls are disabled by default
    text:
      ja: |
        `SchedulerAsyncAPICalls`がデフォルトで無効になりました。1.35.0では、APIクライアントの流量制限にかかり、スケジューラーが遅くなっていました。
      en: |
        `SchedulerAsyncAPICalls` is disabled by default. In 1.35.0, it slowed the scheduler when the API client was throttled.
    based_on: "8ca0a549"
