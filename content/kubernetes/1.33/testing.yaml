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
        An e2e test that needs a gate which is normally off now has `[Feature:OffByDefault]` in its name.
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
        Ginkgo filters on `Feature:Alpha` or `Feature:Beta` stop matching. `framework.WithFeatureGate` labels tests as their names are tagged (`Alpha`, `Beta`, `Feature:OffByDefault`), plus `BetaOffByDefault` where that applies.
    based_on: "668fba3f"
