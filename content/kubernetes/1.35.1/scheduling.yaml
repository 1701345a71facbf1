format: 1
origin: model
changes:
  - pr: 135904
    kinds: [bug]
    author: macsko
    audience: [operator]
    title:
      ja: 非同期のAPI呼び出しがデフォルトで無効に
      en: Asynchronous API calls are off by default
    text:
      ja: |
        `SchedulerAsyncAPICalls`がデフォルトで無効になりました。1.35.0では、APIクライアントの流量制限にかかり、スケジューラーが遅くなっていました。
      en: |
        `SchedulerAsyncAPICalls` is off by default. In 1.35.0 it ran into the API client's rate limit and slowed the scheduler.
    based_on: "8ca0a549"
