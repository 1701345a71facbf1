format: 1
origin: model
changes:
  - pr: 137883
    kinds: [feature]
    author: lalitc375
    audience: [developer]
    title:
      ja: 統合テストで不変条件のメトリクスを確認
      en: Integration tests check invariant metrics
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
    title:
      ja: DNSのテスト用イメージのビルドを修正
      en: The DNS test image builds again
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
    title:
      ja: Windowsのテスト用イメージのcurlの取得元を変更
      en: A stable curl for the Windows test image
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
    title:
      ja: DRAのテストからバージョンのラベルを削除
      en: A DRA test's version label is removed
    text:
      ja: |
        複数のResourceClaimを扱うDRAのe2eテストに、ラベル`KubeletMinVersion`が付かなくなりました。
      en: |
        The DRA e2e test for multiple ResourceClaims is no longer labelled `KubeletMinVersion`.
    based_on: "193487ab"
