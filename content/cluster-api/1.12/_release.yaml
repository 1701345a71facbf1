format: 1
date: 2025-12-09
origin: model
intro:
  ja: |
    マシンを作り直さずに更新するインプレースアップデート(`InPlaceUpdates`)と、Kubernetesの複数のマイナーバージョンを一度の指定で順に上げる、連続アップグレードが加わりました。

    フィーチャーゲート`ClusterResourceSet`は削除されたため、指定から外します。一時停止中のClusterは、`clusterctl move`で移せなくなります。管理クラスターはKubernetes 1.31〜1.34、ワークロードクラスターは1.29〜1.34に対応します。
  en: |
    Machines can be updated without being replaced (`InPlaceUpdates`), and one request can upgrade a cluster through several minor Kubernetes releases in turn.

    The `ClusterResourceSet` gate is removed, so stop setting it. `clusterctl move` now refuses a paused Cluster. This release supports management clusters of Kubernetes 1.31 to 1.34, and workload clusters of 1.29 to 1.34.
