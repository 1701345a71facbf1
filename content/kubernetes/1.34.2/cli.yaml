format: 1
origin: model
changes:
  - pr: 134912
    kinds: [bug]
    author: rikatz
    audience: [user]
    title:
      ja: api-resourcesのパニックを修正
      en: A panic in api-resources is fixed
    text:
      ja: |
        `kubectl api-resources`がパニックする問題を修正しました。
      en: |
        A panic in `kubectl api-resources` is fixed.
    based_on: "2010a9ca"
