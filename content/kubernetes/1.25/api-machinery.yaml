format: 1
origin: model
changes:
  - pr: 108797
    kinds: [cleanup]
    author: deads2k
    component: kube-apiserver
    urgent: true
    audience: [operator, user, developer]
    text:
      ja: |
        予告されていたベータAPIの提供が終わりました。EndpointSliceの`discovery.k8s.io/v1beta1`のほか、CronJobの`batch/v1beta1`、Eventの`events.k8s.io/v1beta1`、HorizontalPodAutoscalerの`autoscaling/v2beta1`、PodDisruptionBudgetとPodSecurityPolicyの`policy/v1beta1`、RuntimeClassの`node.k8s.io/v1beta1`が1.25から使えません。
      en: |
        Time is up for several beta APIs. 1.25 drops `discovery.k8s.io/v1beta1` for EndpointSlice, along with `batch/v1beta1` (CronJob), `events.k8s.io/v1beta1` (Event), `autoscaling/v2beta1` (HorizontalPodAutoscaler), `policy/v1beta1` (PodDisruptionBudget, PodSecurityPolicy) and `node.k8s.io/v1beta1` (RuntimeClass).
    based_on: "5e4be3ea"
    symptoms:
      - 'no matches for kind "CronJob" in version "batch/v1beta1"'
      - 'no matches for kind "PodDisruptionBudget" in version "policy/v1beta1"'
      - 'no matches for kind … "autoscaling/v2beta1"'
      - 'Failed to watch *v1beta1.CronJob'
    notes:
      - date: 2026-12-25
        ja: |
          1.21での予告(#100472)どおり、EndpointSliceはv1だけになりました。保存済みのオブジェクトはv1で読めるので、対応が必要なのは古いAPIを呼ぶ側です。マニフェストのほか、DNS、Ingressコントローラー、サービスメッシュなどのアドオンも該当することがあります。1.24のうちに次のコマンドを実行すると、そのAPIサーバーの起動後に呼ばれた対象のAPIがわかります。

          ```sh
          kubectl get --raw /metrics | grep apiserver_requested_deprecated_apis | grep 'removed_release="1.25"'
          ```

          EndpointSliceの書き換え方は#99662に、ほかの種類は[移行ガイド](https://kubernetes.io/docs/reference/using-api/deprecation-guide/)にあります。PodSecurityPolicyには後継のバージョンがなく、Pod Security Admissionなどへの移行が必要です。
        en: |
          As announced in 1.21 (#100472), EndpointSlice is left with v1 alone. Stored objects can be read through v1, so what needs work is whatever calls the old API: manifests, and add-ons such as DNS, Ingress controllers and service meshes. While still on 1.24, this shows which of the doomed APIs one API server has been asked for since it started:

          ```sh
          kubectl get --raw /metrics | grep apiserver_requested_deprecated_apis | grep 'removed_release="1.25"'
          ```

          See #99662 for rewriting EndpointSlices, and the [migration guide](https://kubernetes.io/docs/reference/using-api/deprecation-guide/) for the other kinds. PodSecurityPolicy has no later version; move to Pod Security Admission or the like.
        paired: {ja: "1ff473c4", en: "a8f22f5d"}
      - date: 2026-12-31
        ja: |
          `batch/v1`、`policy/v1`、`autoscaling/v2`、`discovery.k8s.io/v1`を使い、対応していないコントローラーやチャートは更新します。
        en: |
          Use `batch/v1`, `policy/v1`, `autoscaling/v2` and `discovery.k8s.io/v1`, and upgrade the controllers and charts that do not.
