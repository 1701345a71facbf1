format: 1
origin: model
changes:
  - pr: 134262
    kinds: [other]
    author: sats-23
    audience: [developer]
    title:
      ja: アンチアフィニティのテストを修正
      en: An anti-affinity test is fixed
    text:
      ja: |
        アンチアフィニティのテストが、誤ったPodのテンプレートを使っていたのを修正しました。
      en: |
        A test of anti-affinity now uses the right Pod template.
    based_on: "9c4f3033"
