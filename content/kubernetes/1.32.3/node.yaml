format: 1
origin: model
changes:
  - pr: 130496
    kinds: [bug]
    author: sreeram-venkitesh
    audience: [user]
    text:
      ja: |
        `postStart`フックのあるPodの起動についての、1.32のリグレッションを修正しました。
      en: |
        Fixed a 1.32 regression in starting Pods that have a `postStart` hook.
    based_on: "9ea1c22d"
