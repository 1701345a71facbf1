format: 1
date: 2025-08-19
origin: model
intro:
  ja: |
    APIとプロバイダーの規約が`v1beta2`になる、大きなリリースです。ConditionはKubernetes標準の形式になり、参照、期間、省略可能なフィールドの書き方が全体で見直されました。`v1beta1`は非推奨ですが、引き続き使えます。

    マニフェストを`v1beta2`に移すときは、フィールドの移動と名前の変更を下の一覧で確認してください。管理クラスターはKubernetes 1.30〜1.33、ワークロードクラスターは1.28〜1.33に対応します。ワークロードクラスターを1.34に上げる場合は、先にetcdを3.5.20以降にし、1.34とetcd 3.6へ同時に上げます。
  en: |
    This large release moves the API and the provider contract to `v1beta2`. Conditions use the standard Kubernetes format, and references, durations and optional fields are reworked throughout. `v1beta1` is deprecated but still served.

    When you move manifests to `v1beta2`, check the moved and renamed fields below. This release supports management clusters of Kubernetes 1.30 to 1.33, and workload clusters of 1.28 to 1.33. To upgrade a workload cluster to 1.34, first run etcd 3.5.20 or later, then move to 1.34 and etcd 3.6 together.
