format: 1
origin: model
changes:
  - pr: 127212
    kinds: [bug]
    author: SergeyKanzhelev
    audience: [user]
    text:
      ja: |
        コンテナランタイムの一時的な障害で、Initコンテナが起動しなくなる問題を修正しました。
      en: |
        Fixed init containers failing to start after a temporary container runtime failure.
    based_on: "7f1adb26"
