format: 1
date: 2026-08-11
origin: model
intro:
  ja: |
    アップグレードの計画とマシンのバージョンがステータスに表示され、進み具合を追いやすくなりました。APIの型は専用のGoモジュールに分かれ、依存が減ります。Kubernetesのバージョンは、厳密なsemverで書く必要があります。

    `v1beta1`のAPIと規約は1.16で終わる予定のため、マニフェストとプロバイダーを`v1beta2`に移してください。CAPDのDocker用のリソースは1.15で削除されます。管理クラスターはKubernetes 1.33〜1.36、ワークロードクラスターは1.31〜1.36に対応します。
  en: |
    Status now shows the upgrade plan and the versions of machines, so an upgrade is easier to follow. The API types have a Go module of their own, with fewer dependencies. Kubernetes versions must be strict semver.

    The `v1beta1` API and contract are scheduled for removal in 1.16, so move manifests and providers to `v1beta2`. CAPD's Docker resources will be removed in 1.15. This release supports management clusters of Kubernetes 1.33 to 1.36, and workload clusters of 1.31 to 1.36.
