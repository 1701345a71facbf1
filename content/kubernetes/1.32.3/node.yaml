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
        A regression in 1.32 in starting Pods with a `postStart` hook is fixed.
    based_on: "9ea1c22d"
