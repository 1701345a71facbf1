format: 1
origin: model
changes:
  - pr: 137883
    kinds: [feature]
    author: lalitc375
    audience: [developer]
    text:
      ja: |
        メトリクスの不変条件を、統合テストでも検査できるようになりました。
      en: |
        Integration tests can now check invariants on metrics.
    based_on: "58c9e9e9"

  - pr: 138877
    kinds: [bug]
    author: BenTheElder
    audience: [developer]
    text:
      ja: |
        テスト用のイメージ`test/images/glibc-dns-testing`が、再びビルドできるようになりました。
      en: |
        The test image `test/images/glibc-dns-testing` builds again.
    based_on: "db971317"

  - pr: 138879
    kinds: [bug]
    author: BenTheElder
    audience: [developer]
    text:
      ja: |
        Windows用のbusyboxのテストイメージで、`curl`のダウンロード元が安定したものになりました。
      en: |
        The busybox test image for Windows now gets its `curl` from a stable download.
    based_on: "91dcf70f"

  - pr: 138001
    kinds: [cleanup]
    author: rogowski-piotr
    audience: [developer]
    text:
      ja: |
        複数のResourceClaimを扱うDRAのe2eテストに、ラベル`KubeletMinVersion`が付かなくなりました。
      en: |
        The DRA e2e test for multiple ResourceClaims is no longer labelled `KubeletMinVersion`.
    based_on: "193487ab"
