format: 1
origin: model
changes:
  - pr: 134401
    kinds: [bug]
    author: macsko
    audience: [operator]
    title:
      ja: 非同期のAPI呼び出しがデフォルトで無効に
      en: Asynchronous API calls are disabled by default
    text:
      ja: |
        `SchedulerAsyncAPICalls`がデフォルトで無効になりました。非同期のプリエンプションと組み合わさると、特にkube-apiserverの負荷が高いときに、スケジューラーが遅くなっていました。
      en: |
        `SchedulerAsyncAPICalls` is disabled by default. Combined with asynchronous preemption, it could slow the scheduler, especially when kube-apiserver is under high load.
    based_on: "43fc9893"
