format: 1
origin: model
changes:
  - pr: 126841
    kinds: [cleanup]
    author: carlory
    urgent: false
    audience: [operator]
    text:
      ja: |
        1.30でGAになったフィーチャーゲート`StableLoadBalancerNodeSet`が削除されました。ロードバランサーの挙動は変わりません。
      en: |
        The `StableLoadBalancerNodeSet` gate, GA since 1.30, is removed. Load balancers behave as before.
    based_on: "f05f2e5d"
    gates:
      - {name: StableLoadBalancerNodeSet, stage: removed}
