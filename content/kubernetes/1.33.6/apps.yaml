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
        Fixed a 1.33 regression in how the DaemonSet controller handles orphaned Pods.
    based_on: "077df287"
