format: 1
origin: model
changes:
  - pr: 107178
    kinds: [api-change, cleanup]
    author: SataQiu
    audience: [operator]
    text:
      ja: |
        kube-controller-managerから、使われていなかった`--deployment-controller-sync-period`が削除されました。
      en: |
        kube-controller-manager's unused `--deployment-controller-sync-period` is removed.
    based_on: "626ac4fb"

  - pr: 108129
    kinds: [api-change, feature]
    author: ahg-g
    audience: [user]
    text:
      ja: |
        Jobの一時停止がGAになりました。`SuspendJob`は固定され、1.26で削除されます。
      en: |
        Suspending a Job is GA. `SuspendJob` is locked and will be removed in 1.26.
    based_on: "86e49701"
