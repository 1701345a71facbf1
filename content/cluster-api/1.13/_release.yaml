format: 1
date: 2026-04-21
origin: model
intro:
  ja: |
    安定性と性能に絞ったリリースです。KCPは、ノードやetcdのメンバーの誤った削除など、複数の障害が重なった状態からも回復できるようになりました。`PriorityQueue`と`ReconcilerRateLimiting`はデフォルトで有効になり、後者には前者が必要です。

    `v1alpha3`と`v1alpha4`は削除され、ランタイム拡張のフックには`v1beta2`の型が渡ります。`v1beta1`の提供は1.16で終わる予定です。管理クラスターはKubernetes 1.32〜1.35、ワークロードクラスターは1.30〜1.35に対応します。
  en: |
    This release focuses on stability and performance. KCP can recover from several failures at once, such as a node or an etcd member deleted by mistake. `PriorityQueue` and `ReconcilerRateLimiting` are on by default, and the latter requires the former.

    `v1alpha3` and `v1alpha4` are removed, and runtime hooks receive `v1beta2` types. `v1beta1` is due to stop being served in 1.16. This release supports management clusters of Kubernetes 1.32 to 1.35, and workload clusters of 1.30 to 1.35.
