format: 1
origin: model
changes:
  - pr: 110668
    kinds: [bug, cleanup]
    author: brianpursley
    audience: [user]
    text:
      ja: |
        `kubectl run`から、効果のなかったフラグが削除されました。
      en: |
        Flags that did nothing are removed from `kubectl run`.
    based_on: "f24a4fb6"

  - pr: 109254
    kinds: [cleanup]
    author: pacoxu
    audience: [user]
    text:
      ja: |
        kubectlは、非推奨のアノテーション`kubectl.kubernetes.io/default-logs-container`を読まなくなりました。`kubectl.kubernetes.io/default-container`を使います。
      en: |
        kubectl no longer reads the deprecated annotation `kubectl.kubernetes.io/default-logs-container`. Use `kubectl.kubernetes.io/default-container`.
    based_on: "6726255f"
