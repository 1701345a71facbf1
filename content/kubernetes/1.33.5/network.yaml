format: 1
origin: model
changes:
  - pr: 133642
    kinds: [bug]
    author: danwinship
    audience: [developer]
    title:
      ja: ServiceCIDRの適合性テストを調整
      en: The ServiceCIDR conformance test is narrowed
    text:
      ja: |
        ServiceCIDRの適合性テストから、対象外であるパッチと更新の確認を外しました。
      en: |
        The conformance test for ServiceCIDR no longer covers patch and update, which conformance excludes.
    based_on: "536f767c"
