format: 1
origin: model
changes:
  - pr: 134652
    kinds: [bug]
    author: liggitt
    audience: [operator]
    title:
      ja: DaemonSetの孤立したPodの扱いを修正
      en: DaemonSets handle orphaned Pods again
    text:
      ja: |
        オーナーを失ったPodのDaemonSetでの扱いについて、1.33のリグレッションを修正しました。
      en: |
        A regression in 1.33 is fixed in how DaemonSets handle orphaned Pods.
    based_on: "077df287"
