format: 1
origin: model
changes:
  - pr: 121391
    kinds: [cleanup]
    author: pohly
    audience: [developer]
    text:
      ja: |
        ストレージのe2eテストで、`DriverInfo.FeatureTag`によるタグの指定ができなくなりました。
      en: |
        Storage e2e tests can no longer set tags through `DriverInfo.FeatureTag`.
    based_on: "ce38bea5"
