format: 1
origin: model
changes:
  - pr: 13156
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        ClusterCacheの非推奨の`GetClientCertificatePrivateKey`が、削除されました。
      en: |
        ClusterCache's deprecated `GetClientCertificatePrivateKey` is removed.
    based_on: "c555e1ba"

  - pr: 13159
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        依存するcontroller-runtimeが更新され、controller-toolsはv0.20になりました。
      en: |
        The controller-runtime dependency is updated, and controller-tools is updated to v0.20.
    based_on: "93a00893"

  - pr: 13199
    kinds: [breaking]
    audience: [operator, user]
    text:
      ja: |
        APIのバージョン`v1alpha3`と`v1alpha4`が、削除されました。
      en: |
        The API versions `v1alpha3` and `v1alpha4` are removed.
    based_on: "0ee84df8"

  - pr: 13200
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        ランタイム拡張のフックに渡るClusterなどの型が、`v1beta2`になりました。拡張の更新が必要です。
      en: |
        Runtime hooks now receive `v1beta2` types for objects such as the Cluster. Extensions must be updated.
    based_on: "ff3e5017"

  - pr: 13288
    kinds: [breaking]
    audience: [operator]
    text:
      ja: |
        CABPKの`--cluster-concurrency`が削除されました。
      en: |
        CABPK's `--cluster-concurrency` is removed.
    based_on: "c1325328"

  - pr: 13289
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        `clusterctl describe cluster`の`--disable-grouping`が削除されました。
      en: |
        `--disable-grouping` is removed from `clusterctl describe cluster`.
    based_on: "b419bd36"

  - pr: 13290
    kinds: [breaking]
    audience: [operator, developer]
    text:
      ja: |
        `clusterctl upgrade`は、プロバイダーのCRDの移行を行わなくなりました。
      en: |
        `clusterctl upgrade` no longer migrates providers' CRDs.
    based_on: "4486cc46"

  - pr: 13291
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        非推奨の`ShouldSkipImmutabilityChecks`が、削除されました。
      en: |
        The deprecated `ShouldSkipImmutabilityChecks` is removed.
    based_on: "61be2c0a"

  - pr: 13292
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        非推奨の`ParseMajorMinorPatch`と`ParseMajorMinorPatchTolerant`が、削除されました。
      en: |
        The deprecated `ParseMajorMinorPatch` and `ParseMajorMinorPatchTolerant` are removed.
    based_on: "af32eeaa"

  - pr: 13565
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        テスト用のプロバイダーCAPDの、Docker用のリソースが非推奨になりました。
      en: |
        The Docker resources of CAPD, the test provider, are deprecated.
    based_on: "8b425955"
