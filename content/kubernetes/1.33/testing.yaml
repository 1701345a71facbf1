format: 1
origin: model
changes:
  - pr: 130655
    kinds: [cleanup]
    author: BenTheElder
    audience: [developer]
    title:
      ja: e2eテストに[Feature:OffByDefault]タグ
      en: e2e tests gain the [Feature:OffByDefault] tag
    text:
      ja: |
        デフォルトで無効なフィーチャーゲートを使うe2eテストの名前に、`[Feature:OffByDefault]`が付くようになりました。
      en: |
        An e2e test that needs a gate that is disabled by default now has `[Feature:OffByDefault]` in its name.
    based_on: "14696176"

  - pr: 130908
    kinds: [cleanup]
    author: BenTheElder
    audience: [developer]
    title:
      ja: e2eのGinkgoのラベルを変更
      en: Ginkgo labels of e2e tests change
    text:
      ja: |
        `framework.WithFeatureGate`が付けるGinkgoのラベルが、テスト名のタグと同じ`Alpha`、`Beta`、`Feature:OffByDefault`になり、`Feature:Alpha`と`Feature:Beta`はなくなりました。デフォルトで無効なベータ機能には、`BetaOffByDefault`も付きます。
      en: |
        `framework.WithFeatureGate` now sets the Ginkgo labels `Alpha`, `Beta` and `Feature:OffByDefault`, matching the tags in test names. The labels `Feature:Alpha` and `Feature:Beta` are removed. Beta features that are disabled by default also get `BetaOffByDefault`.
    based_on: "668fba3f"
