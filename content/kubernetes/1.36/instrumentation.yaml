format: 1
origin: model
group_by: component
intro:
  ja: |
    ダッシュボードやアラートを管理する人に向けて、Kubernetes 1.36のメトリクスと診断用エンドポイントの変更をコンポーネントごとに整理します。複数のコンポーネントに共通する変更は、component-baseにまとめました。ほかのSIGが追加したメトリクスも含みます。
  en: |
    For those who maintain dashboards and alerts: the metrics and diagnostic endpoints that change in Kubernetes 1.36, by component, with the shared ones under component-base. Metrics that other SIGs added are included.
highlights:
  - pr: 136399
    why:
      ja: |
        `volume_operation_total_errors`を使うアラートは、`volume_operation_errors_total`に書き換えます。
      en: |
        Alerts on `volume_operation_total_errors` must be changed to use `volume_operation_errors_total`.
    paired: {ja: "2e9a9a1f", en: "4b055fee"}
  - pr: 136483
    why:
      ja: |
        `etcd_bookmark_counts`は`etcd_bookmark_total`になります。
      en: |
        `etcd_bookmark_counts` becomes `etcd_bookmark_total`.
    paired: {ja: "27248e97", en: "6b6325e4"}
  - pr: 136763
    why:
      ja: |
        固定のバケットより細かく、レイテンシーの分布が分かります。アルファです。
      en: |
        Native histograms show latency distributions in more detail than fixed buckets do. This is alpha.
    paired: {ja: "7229f89e", en: "0bc01baa"}
  - pr: 137386
    why:
      ja: |
        動いているコンポーネントのフラグを、HTTPで確認できます。`/statusz`もベータになりました。
      en: |
        You can ask a running component for its flags over HTTP. `/statusz` is beta too.
    paired: {ja: "1e1f7e7d", en: "51826cd6"}
notes:
  - date: 2026-12-25
    ja: |
      クエリの書き換えが必要なのは、名前が変わる`volume_operation_total_errors`と`etcd_bookmark_counts`の2つです。

      見落としやすいのは、名前が同じまま値が変わるメトリクスです。ほぼ0だった4つのヒストグラム(#135749)と`container_swap_usage_bytes`(#137098)は実際の値を示すようになり、`dra_operations_duration_seconds`は成功と失敗が入れ替わります(#135227)。アップグレードの前後でグラフに段差ができても、クラスターの状態が変わったとは限りません。しきい値によっては、これまで鳴らなかったアラートが鳴り始めます。

      一方、ワークキューやスケジューラーなど、よく使われてきたメトリクスがまとめてベータになり、監視の土台として頼りやすくなりました。ネイティブヒストグラムはまだアルファですが、1.37(ドラフト)でベータになるため(#140124)、Prometheus側の設定は先に確認しておく価値があります。
    en: |
      Queries must be rewritten for two renamed metrics: `volume_operation_total_errors` and `etcd_bookmark_counts`.

      Metrics that keep their names but change their values are easier to miss. Four histograms that were always near zero (#135749) and `container_swap_usage_bytes` (#137098) now report actual values, and `dra_operations_duration_seconds` swaps success with failure (#135227). A step in a graph at the upgrade does not necessarily mean that the cluster changed, and an alert that has never fired may start firing, depending on its threshold.

      Meanwhile, many commonly used metrics, including those of the work queues and the scheduler, reach beta and are safer to rely on. Native histograms are only alpha, but they are beta in the draft of 1.37 (#140124), so it is worth checking your Prometheus settings now.
    paired: {ja: "0b170ac2", en: "a9b521fb"}
changes:
  - pr: 136483
    kinds: [api-change, bug]
    author: petern48
    component: kube-apiserver
    urgent: true
    audience: [operator]
    title:
      ja: etcdのブックマークのメトリクスが名前変更
      en: The etcd bookmark metric is renamed
    text:
      ja: |
        etcdから届いたブックマークの数は、`etcd_bookmark_counts`ではなく`etcd_bookmark_total`で参照します。旧名を使っているダッシュボードとアラートは書き換えが必要です。
      en: |
        `etcd_bookmark_counts` is renamed `etcd_bookmark_total`. Update dashboards and alerts that use the old name.
    based_on: "4e9543f7"
    metrics:
      - {name: etcd_bookmark_total, type: counter, labels: [group, resource], change: added}
      - {name: etcd_bookmark_counts, type: gauge, labels: [group, resource], change: deprecated, replacement: etcd_bookmark_total}
    notes:
      - date: 2026-12-25
        ja: |
          名前だけでなく、型もゲージからカウンターに変わります。旧名は非推奨になります([プルリクエスト](https://github.com/kubernetes/kubernetes/pull/136483))。影響を受けるルールとダッシュボードの定義は、`grep -r etcd_bookmark_counts`で見つかります。増え方を見るクエリは、`rate(etcd_bookmark_total[5m])`の形になります。
        en: |
          The type changes with the name, from gauge to counter, and the old metric is marked deprecated ([pull request](https://github.com/kubernetes/kubernetes/pull/136483)). `grep -r etcd_bookmark_counts` finds the affected rules and dashboards, and a query for its growth becomes `rate(etcd_bookmark_total[5m])`.
        paired: {ja: "802f94f7", en: "ca575a20"}

  - pr: 136314
    kinds: [api-change]
    author: petern48
    component: kube-apiserver
    urgent: false
    audience: [operator]
    title:
      ja: etcdからのイベント数のメトリクスがベータに
      en: The storage event counter is beta
    text:
      ja: |
        etcdから受け取ったイベントをリソースごとに数える`apiserver_storage_events_received_total`が、ベータになりました。
      en: |
        `apiserver_storage_events_received_total`, which counts the events from etcd for each resource, is beta.
    based_on: "001ccf31"
    metrics:
      - {name: apiserver_storage_events_received_total, type: counter, labels: [group, resource], change: promoted}

  - pr: 136086
    kinds: [api-change]
    author: richabanker
    component: kube-apiserver
    urgent: false
    audience: [operator]
    title:
      ja: WatchListの応答時間のメトリクスがベータに
      en: The WatchList latency metric is beta
    text:
      ja: |
        一覧をwatchのストリームで返すリクエスト(WatchList)の応答時間、`apiserver_watch_list_duration_seconds`がベータになりました。
      en: |
        `apiserver_watch_list_duration_seconds`, the latency of lists that are streamed over a watch, is beta.
    based_on: "4a040b2c"
    metrics:
      - {name: apiserver_watch_list_duration_seconds, type: histogram, labels: [group, version, resource, scope], change: promoted}

  - pr: 135367
    kinds: [bug, regression]
    author: mborsz
    component: kube-apiserver
    urgent: false
    audience: [operator]
    title:
      ja: watchの送信量のメトリクスを修正
      en: The watch traffic metric is fixed
    text:
      ja: |
        `apiserver_watch_events_sizes`から、watchで送信したデータの総量を再び読み取れます。1.29以降は正しく集計されていませんでした。
      en: |
        `apiserver_watch_events_sizes` again covers all the data sent to watchers. It had been incorrect since 1.29.
    based_on: "35b0f1f0"
    metrics:
      - {name: apiserver_watch_events_sizes, type: histogram, change: changed}

  - pr: 137615
    kinds: [cleanup]
    author: michaelasp
    component: kube-apiserver
    urgent: false
    audience: [operator]
    title:
      ja: watchキャッシュのバージョンの値を15桁に
      en: The watch cache version metric keeps 15 digits
    text:
      ja: |
        watchキャッシュの`resourceVersion`を示す`apiserver_watch_cache_resource_version`は、値が丸められないよう15桁までに切り詰められます。
      en: |
        `apiserver_watch_cache_resource_version` keeps only 15 digits of the `resourceVersion`, so that the value is never rounded.
    based_on: "082c0cc8"
    metrics:
      - {name: apiserver_watch_cache_resource_version, type: gauge, change: changed}

  - pr: 137065
    kinds: [feature]
    author: richabanker
    component: kube-apiserver
    urgent: false
    audience: [operator]
    title:
      ja: APIサーバー間の転送エラーのメトリクス
      en: Metrics for peer proxy errors
    text:
      ja: |
        [APIサーバー間のリクエスト転送](/kubernetes/1.36/api-machinery/#pr-137172)の失敗を`apiserver_peer_proxy_errors_total`で、ほかのAPIサーバーからのディスカバリー情報の取得の失敗を`apiserver_peer_discovery_sync_errors_total`で数えられます。どちらもアルファです。
      en: |
        Two alpha counters track errors in [forwarding between API servers](/kubernetes/1.36/api-machinery/#pr-137172): `apiserver_peer_proxy_errors_total` for requests that could not be forwarded, and `apiserver_peer_discovery_sync_errors_total` for failures to fetch a peer's discovery information.
    based_on: "e0d55f5b"
    metrics:
      - {name: apiserver_peer_proxy_errors_total, type: counter, change: added}
      - {name: apiserver_peer_discovery_sync_errors_total, type: counter, change: added}

  - pr: 137063
    kinds: [cleanup]
    author: richabanker
    component: kube-apiserver
    urgent: false
    audience: [operator]
    title:
      ja: 転送したリクエストのメトリクスにAPIのラベル
      en: Rerouted requests are labelled by API
    text:
      ja: |
        どのAPIへのリクエストがほかのAPIサーバーに転送されたかを、`apiserver_rerouted_request_total`の新しいラベル`group`、`version`、`resource`で見分けられます。
      en: |
        With its new labels `group`, `version` and `resource`, `apiserver_rerouted_request_total` shows which APIs are being forwarded to a peer.
    based_on: "65d35c74"
    metrics:
      - {name: apiserver_rerouted_request_total, type: counter, change: changed}

  - pr: 137374
    kinds: [feature]
    author: enj
    component: kube-apiserver
    urgent: false
    audience: [operator]
    title:
      ja: 制限付きのなりすましのメトリクス
      en: Metrics for constrained impersonation
    text:
      ja: |
        制限付きのなりすまし(`ConstrainedImpersonation`)について、試行とその認可チェックの回数と所要時間を、方式と判定結果ごとに測れます。メトリクスは`apiserver_impersonation_*`の4つです。
      en: |
        For `ConstrainedImpersonation`, four new `apiserver_impersonation_*` metrics report the number and duration of impersonation attempts and their authorization checks, by mode and decision.
    based_on: "8ac9549a"
    metrics:
      - {name: apiserver_impersonation_attempts_total, type: counter, labels: [mode, decision], change: added}
      - {name: apiserver_impersonation_attempts_duration_seconds, type: histogram, labels: [mode, decision], change: added}
      - {name: apiserver_impersonation_authorization_attempts_total, type: counter, labels: [mode, decision], change: added}
      - {name: apiserver_impersonation_authorization_attempts_duration_seconds, type: histogram, labels: [mode, decision], change: added}

  - pr: 137021
    kinds: [feature]
    author: yongruilin
    component: kube-apiserver
    urgent: false
    audience: [operator]
    title:
      ja: /flagzと/statuszもリクエスト数に計上
      en: /flagz and /statusz count as requests
    text:
      ja: |
        `/flagz`と`/statusz`へのアクセスも、`apiserver_request_total`と`apiserver_request_duration_seconds`に計上されます。`group`と`version`のラベルには、応答に使われたAPIのものが入ります。
      en: |
        Calls to `/flagz` and `/statusz` now count towards `apiserver_request_total` and `apiserver_request_duration_seconds`, under the `group` and `version` of the API that the response used.
    based_on: "0a518664"
    metrics:
      - {name: apiserver_request_total, type: counter, change: changed}
      - {name: apiserver_request_duration_seconds, type: histogram, change: changed}

  - pr: 135685
    kinds: [bug, regression]
    author: chaochn47
    component: kube-apiserver
    urgent: false
    audience: [operator]
    title:
      ja: 監査ログの全体の所要時間を修正
      en: Total latency in audit logs is fixed
    text:
      ja: |
        500ミリ秒を超えたリクエストの監査ログで、全体の所要時間を示すアノテーション`apiserver.latency.k8s.io/total`が正しく記録されるようになりました。
      en: |
        For a request slower than 500 ms, the audit log now records the total latency correctly in `apiserver.latency.k8s.io/total`.
    based_on: "43d2276c"

  - pr: 136399
    kinds: [feature]
    author: tico88612
    component: kube-controller-manager
    urgent: true
    audience: [operator]
    title:
      ja: ボリューム操作のエラーのメトリクスが名前変更
      en: The volume operation error metric is renamed
    text:
      ja: |
        kube-controller-managerのメトリクス`volume_operation_total_errors`の名前が、`volume_operation_errors_total`に変わりました。旧名を使っているダッシュボードとアラートは書き換えが必要です。
      en: |
        kube-controller-manager's `volume_operation_total_errors` is renamed to `volume_operation_errors_total`. Update dashboards and alerts that use the old name.
    based_on: "0f0a9676"
    metrics:
      - {name: volume_operation_errors_total, type: counter, labels: [plugin_name, operation_name], change: added}
      - {name: volume_operation_total_errors, type: counter, labels: [plugin_name, operation_name], change: deprecated, replacement: volume_operation_errors_total}
    notes:
      - date: 2026-12-25
        ja: |
          旧名は非推奨になります([プルリクエスト](https://github.com/kubernetes/kubernetes/pull/136399))。存在しないメトリクスへのクエリはエラーにならず、アラートが鳴らなくなるだけです。該当する定義は、`grep -r volume_operation_total_errors`で見つかります。1.35以前のクラスターと同じルールを使う間は、次のように両方に対応できます。

          ```promql
          rate(volume_operation_errors_total[5m]) or rate(volume_operation_total_errors[5m])
          ```
        en: |
          The old metric is marked deprecated ([pull request](https://github.com/kubernetes/kubernetes/pull/136399)). A query for a missing metric returns no error, and the alert simply never fires; `grep -r volume_operation_total_errors` finds the affected definitions. While one rule has to serve clusters on 1.35 as well, this query covers both names:

          ```promql
          rate(volume_operation_errors_total[5m]) or rate(volume_operation_total_errors[5m])
          ```
        paired: {ja: "56c340b5", en: "93d1aa38"}

  - pr: 136368
    kinds: [api-change, feature]
    author: bhope
    component: kube-controller-manager
    urgent: false
    audience: [operator]
    title:
      ja: EndpointSliceのメトリクスがベータに
      en: EndpointSlice metrics are beta
    text:
      ja: |
        EndpointSliceコントローラーの6つのメトリクスがベータになりました。同期ごとのエンドポイントの増減や、EndpointSliceの数を表すもので、名前とラベルは変わりません。
      en: |
        Six metrics of the EndpointSlice controller are beta, with the same names and labels. They cover, among other things, how many endpoints are added and removed in each sync and how many EndpointSlices exist.
    based_on: "5952678b"
    metrics:
      - {name: endpoint_slice_controller_endpoints_added_per_sync, type: histogram, change: promoted}
      - {name: endpoint_slice_controller_endpoints_removed_per_sync, type: histogram, change: promoted}
      - {name: endpoint_slice_controller_endpoints_desired, type: gauge, change: promoted}
      - {name: endpoint_slice_controller_num_endpoint_slices, type: gauge, change: promoted}
      - {name: endpoint_slice_controller_desired_endpoint_slices, type: gauge, change: promoted}
      - {name: endpoint_slice_controller_services_count_by_traffic_distribution, type: gauge, labels: [traffic_distribution], change: promoted}
    notes:
      - date: 2026-12-25
        ja: |
          `endpoint_slice_controller_changes`は、名前がカウンターの命名規則に合わないため、アルファのままです([プルリクエスト](https://github.com/kubernetes/kubernetes/pull/136368))。

          次の比は、EndpointSliceの実際の数を、無駄なく詰めた場合の数で割ったものです。1より大きいほど、エンドポイントが多くのEndpointSliceに散らばっています。

          ```promql
          endpoint_slice_controller_num_endpoint_slices / endpoint_slice_controller_desired_endpoint_slices
          ```
        en: |
          `endpoint_slice_controller_changes` stays alpha, because its name does not follow the naming convention for counters ([pull request](https://github.com/kubernetes/kubernetes/pull/136368)).

          This ratio compares the slices that exist with the number that perfect packing would need. The further above 1, the more slices the endpoints are spread across.

          ```promql
          endpoint_slice_controller_num_endpoint_slices / endpoint_slice_controller_desired_endpoint_slices
          ```
        paired: {ja: "7a610d2d", en: "687b589b"}

  - pr: 136367
    kinds: [api-change, feature]
    author: bhope
    component: kube-controller-manager
    urgent: false
    audience: [operator]
    title:
      ja: Jobの2つのメトリクスがベータに
      en: Two Job metrics are beta
    text:
      ja: |
        Jobコントローラーの2つのカウンターがベータになりました。失敗ポリシーで処理したPodと、追跡用のファイナライザーが付いたまま終了したPodを数えるものです。
      en: |
        Two counters of the Job controller are beta: one for failed Pods handled by a failure policy, and one for finished Pods that carry the tracking finalizer.
    based_on: "9c97ce47"
    metrics:
      - {name: job_controller_pod_failures_handled_by_failure_policy_total, type: counter, labels: [action], change: promoted}
      - {name: job_controller_terminated_pods_tracking_finalizer_total, type: counter, labels: [event], change: promoted}

  - pr: 136178
    kinds: [cleanup]
    author: omerap12
    component: kube-controller-manager
    urgent: false
    audience: [operator]
    title:
      ja: HPAの4つのメトリクスがベータに
      en: Four HPA metrics are beta
    text:
      ja: |
        HorizontalPodAutoscalerの調整処理とメトリクスの計算について、回数(`reconciliations_total`、`metric_computation_total`)と所要時間(`reconciliation_duration_seconds`、`metric_computation_duration_seconds`)のメトリクスがベータになりました。
      en: |
        The metrics for a HorizontalPodAutoscaler's reconciliations and metric calculations are beta: the counts (`reconciliations_total`, `metric_computation_total`) and the durations (`reconciliation_duration_seconds`, `metric_computation_duration_seconds`).
    based_on: "1c7f5f83"
    metrics:
      - {name: horizontal_pod_autoscaler_controller_reconciliations_total, type: counter, labels: [action, error], change: promoted}
      - {name: horizontal_pod_autoscaler_controller_reconciliation_duration_seconds, type: histogram, labels: [action, error], change: promoted}
      - {name: horizontal_pod_autoscaler_controller_metric_computation_total, type: counter, labels: [action, error, metric_type], change: promoted}
      - {name: horizontal_pod_autoscaler_controller_metric_computation_duration_seconds, type: histogram, labels: [action, error, metric_type], change: promoted}

  - pr: 135782
    kinds: [api-change, feature]
    author: richabanker
    component: kube-controller-manager
    urgent: false
    audience: [operator, developer]
    title:
      ja: Informerのキューの長さのメトリクス
      en: A metric for informer queue length
    text:
      ja: |
        kube-controller-managerのInformerのキューで処理を待っている項目の数を、リソースごとに`informer_queued_items`(アルファ)で確認できます。
      en: |
        kube-controller-manager's alpha gauge `informer_queued_items` shows, for each resource, how many items are waiting in an informer's queue.
    based_on: "ee8deb62"
    metrics:
      - {name: informer_queued_items, type: gauge, labels: [name, group, version, resource], change: added}
    notes:
      - date: 2026-12-25
        ja: |
          同時に加わった2つのメトリクスと組み合わせると、コントローラーの遅れを切り分けられます。キューが伸びているときは、`informer_processing_latency_seconds`(#137101)で処理が遅いのかを、`informer_store_resource_version`(#137419)でキャッシュが進んでいるかを確認します。1.37(ドラフト)では、kube-schedulerもこの3つを公開します(#140511)。
        en: |
          Two more new metrics help explain a lagging controller. When the queue grows, `informer_processing_latency_seconds` (#137101) tells you whether processing is slow, and `informer_store_resource_version` (#137419) whether the cache is advancing. In the draft of 1.37, kube-scheduler exposes all three too (#140511).
        paired: {ja: "246f5f92", en: "d0f883eb"}

  - pr: 137101
    kinds: [feature]
    author: richabanker
    component: kube-controller-manager
    urgent: false
    audience: [operator, developer]
    title:
      ja: Informerの処理時間のメトリクス
      en: A metric for informer processing time
    text:
      ja: |
        Informerがキュー(`RealFIFO`)から取り出したイベントの処理にかかる時間を、`informer_processing_latency_seconds`(アルファ)で測れます。
      en: |
        `informer_processing_latency_seconds` (alpha) measures how long an informer spends processing events from its `RealFIFO` queue.
    based_on: "15953690"
    metrics:
      - {name: informer_processing_latency_seconds, type: histogram, labels: [name, group, version, resource], change: added}

  - pr: 137419
    kinds: [feature]
    author: michaelasp
    component: kube-controller-manager
    urgent: false
    audience: [operator, developer]
    title:
      ja: Informerの到達バージョンのメトリクス
      en: A metric for an informer's resource version
    text:
      ja: |
        Informerのキャッシュがどの`resourceVersion`まで追いついているかを、`informer_store_resource_version`(アルファ)で確認できます。
      en: |
        `informer_store_resource_version` (alpha) shows which `resourceVersion` an informer's cache has caught up to.
    based_on: "c17f47c9"
    metrics:
      - {name: informer_store_resource_version, type: gauge, labels: [name, group, version, resource], change: added}

  - pr: 135749
    kinds: [bug]
    author: novahe
    component: kube-scheduler
    urgent: false
    audience: [operator]
    title:
      ja: ほぼ0だった4つのヒストグラムを修正
      en: Four histograms record real durations
    text:
      ja: |
        kube-schedulerの3つのヒストグラム(`event_handling_duration_seconds`、`preemption_goroutines_duration_seconds`、`store_schedule_results_duration_seconds`)とkubeletの`run_podsandbox_duration_seconds`が、実際の所要時間を記録するようになりました。これまでは、ほぼ0を記録していました。
      en: |
        Three histograms of kube-scheduler (`event_handling_duration_seconds`, `preemption_goroutines_duration_seconds`, `store_schedule_results_duration_seconds`) and the kubelet's `run_podsandbox_duration_seconds` now record real durations. They used to record values near zero.
    based_on: "b6fad4c5"
    metrics:
      - {name: scheduler_event_handling_duration_seconds, type: histogram, change: changed}
      - {name: scheduler_preemption_goroutines_duration_seconds, type: histogram, change: changed}
      - {name: scheduler_store_schedule_results_duration_seconds, type: histogram, change: changed}
      - {name: kubelet_run_podsandbox_duration_seconds, type: histogram, change: changed}
    notes:
      - date: 2026-12-25
        ja: |
          アップグレード後に値が跳ね上がっても、遅くなったとは限りません。特に`kubelet_run_podsandbox_duration_seconds`でPodの起動の遅れを監視している場合、これまでのしきい値は当てにならず、1.36での値が新しい基準になります。
        en: |
          A jump at the upgrade therefore does not necessarily mean a slowdown. If you alert on slow Pod starts with `kubelet_run_podsandbox_duration_seconds`, the old threshold is no longer reliable, and what 1.36 reports is the new baseline.
        paired: {ja: "616ff5b9", en: "f86ab996"}

  - pr: 136155
    kinds: [api-change, feature]
    author: bhope
    component: kube-scheduler
    urgent: false
    audience: [operator]
    title:
      ja: スケジューラーの6つのメトリクスがベータに
      en: Six scheduler metrics are beta
    text:
      ja: |
        どのプラグインがPodの配置を妨げているかを示す`scheduler_unschedulable_pods`など、スケジューラーの6つのメトリクスがベータになりました。
      en: |
        Six scheduler metrics are beta, among them `scheduler_unschedulable_pods`, which shows the plugins that prevent Pods from being scheduled.
    based_on: "f17cb834"
    metrics:
      - {name: scheduler_goroutines, type: gauge, labels: [operation], change: promoted}
      - {name: scheduler_permit_wait_duration_seconds, type: histogram, labels: [result], change: promoted}
      - {name: scheduler_plugin_evaluation_total, type: counter, labels: [plugin, extension_point, profile], change: promoted}
      - {name: scheduler_unschedulable_pods, type: gauge, labels: [plugin, profile], change: promoted}
    notes:
      - date: 2026-12-25
        ja: |
          `scheduler_plugin_execution_duration_seconds`と`scheduler_scheduling_algorithm_duration_seconds`は、1.37のドラフトにもベータへの昇格として載っています(#138176)。この2つが実際にベータかどうかは、`/metrics`の`# HELP`行に`[BETA]`があるかで分かります。
        en: |
          The draft of 1.37 announces `scheduler_plugin_execution_duration_seconds` and `scheduler_scheduling_algorithm_duration_seconds` as newly beta again (#138176). Those two are really beta only if their `# HELP` lines at `/metrics` say `[BETA]`.
        paired: {ja: "b4a98c63", en: "b35df5be"}

  - pr: 135981
    kinds: [bug]
    author: vshkrabkov
    component: kube-scheduler
    urgent: false
    audience: [operator]
    title:
      ja: 配置できないPodの数が減らない問題を修正
      en: The unschedulable Pod count no longer leaks
    text:
      ja: |
        `scheduler_unschedulable_pods`が実際より大きい値のまま戻らない不具合が修正されました。配置できなかったPodが、続いて`PreEnqueue`でも止められた場合に起きていました。
      en: |
        `scheduler_unschedulable_pods` no longer stays above the real number. That happened when a Pod that could not be placed was later held at `PreEnqueue` too.
    based_on: "6d4e266c"
    metrics:
      - {name: scheduler_unschedulable_pods, type: gauge, change: changed}

  - pr: 135955
    kinds: [feature]
    author: utam0k
    component: kube-scheduler
    urgent: false
    audience: [operator]
    title:
      ja: プリエンプションの対象数の数え方を統一
      en: Preemption victims are counted consistently
    text:
      ja: |
        `scheduler_preemption_victims`の意味が「プリエンプションの対象に選ばれたPodの数」に統一され、処理が同期か非同期かで数え方が変わらなくなりました。
      en: |
        `scheduler_preemption_victims` now has the same meaning for synchronous and asynchronous preemption: the number of Pods selected for preemption.
    based_on: "5b63780e"
    metrics:
      - {name: scheduler_preemption_victims, type: histogram, change: changed}

  - pr: 135126
    kinds: [feature]
    author: mrvarmazyar
    component: kube-scheduler
    urgent: false
    audience: [operator]
    title:
      ja: 時間切れのあとで配置されたPodのメトリクス
      en: A metric for Pods scheduled after a flush
    text:
      ja: |
        配置できずに待っていたPodが、時間切れによる再試行でようやく配置された回数を、`scheduler_pod_scheduled_after_flush_total`(アルファ)で数えられます。
      en: |
        `scheduler_pod_scheduled_after_flush_total` (alpha) counts unschedulable Pods that were scheduled only after a timeout caused them to be retried.
    based_on: "7215c8a8"
    metrics:
      - {name: scheduler_pod_scheduled_after_flush_total, type: counter, change: added}

  - pr: 134981
    kinds: [bug]
    author: haircommander
    component: kubelet
    urgent: false
    audience: [operator]
    title:
      ja: 常に0だったcAdvisorのメトリクスを削除
      en: Three always-zero cAdvisor metrics are removed
    text:
      ja: |
        cAdvisor由来のメトリクスのうち、kubeletでは常に0だったCPUの負荷平均(`container_cpu_load_average_10s`、`container_cpu_load_d_average_10s`)とタスクの状態が削除されました。
      en: |
        The kubelet no longer reports cAdvisor's CPU load averages (`container_cpu_load_average_10s`, `container_cpu_load_d_average_10s`) or task states. Their values were always zero.
    based_on: "282ed32a"
    metrics:
      - {name: container_cpu_load_average_10s, type: gauge, change: removed}
      - {name: container_cpu_load_d_average_10s, type: gauge, change: removed}
      - {name: container_tasks_state, type: gauge, change: removed}
    notes:
      - date: 2026-12-25
        ja: |
          公式の文面は3つ目を`cpu_tasks_state`としていますが、1.37のドラフトは`container_tasks_state`という名前で、同じ3つの削除を改めて挙げています(#139870)。1.36でまだ出力されていても意味のある値ではなく、クエリに残しても役に立ちません。CPUの競合を見るには、1.36でGAになったPSI(#136548)の`container_pressure_cpu_waiting_seconds_total`が使えます(KEP-4205)。
        en: |
          The official text calls the third `cpu_tasks_state`. The draft of 1.37 has it as `container_tasks_state`, and announces the removal of all three again (#139870). Even if 1.36 still exposes them, their values are meaningless, so queries on them are of no use. For CPU contention there is `container_pressure_cpu_waiting_seconds_total` (KEP-4205), from the PSI feature that is GA in this release (#136548).
        paired: {ja: "fec8f088", en: "a72eea87"}

  - pr: 137453
    kinds: [feature]
    author: rawsocket
    component: kubelet
    urgent: false
    audience: [operator, user]
    title:
      ja: 終了コードごとのコンテナ数のメトリクス
      en: A metric counts containers by exit code
    text:
      ja: |
        終了したコンテナの数を、`kubelet_terminated_containers_total`で終了コードごとに数えられます。正常終了も含みます。
      en: |
        `kubelet_terminated_containers_total` counts containers that succeeded or failed, by exit code.
    based_on: "b2772421"
    metrics:
      - {name: kubelet_terminated_containers_total, type: counter, labels: [container_type, exit_code, reason], change: added}

  - pr: 136952
    kinds: [feature]
    author: dgrisonnet
    component: kubelet
    urgent: false
    audience: [operator]
    title:
      ja: コンテナの統計の取得元のメトリクス
      en: A metric names the source of container statistics
    text:
      ja: |
        コンテナの統計情報をcAdvisorとCRIのどちらから得ているかを、`kubelet_metrics_provider`で確認できます。
      en: |
        `kubelet_metrics_provider` shows whether a node's container statistics come from cAdvisor or from the CRI.
    based_on: "9cec1700"
    metrics:
      - {name: kubelet_metrics_provider, type: gauge, labels: [provider], change: added}

  - pr: 135227
    kinds: [bug]
    author: hime
    component: kubelet
    urgent: false
    audience: [operator]
    title:
      ja: DRAのis_errorラベルの逆転を修正
      en: DRA's inverted is_error label is fixed
    text:
      ja: |
        `dra_operations_duration_seconds`の`is_error`ラベルで、成功と失敗が逆になっていた問題を修正しました。失敗した操作が`true`です。
      en: |
        The `is_error` label of `dra_operations_duration_seconds` had success and failure inverted. `true` now means a failure.
    based_on: "321a7e27"
    metrics:
      - {name: dra_operations_duration_seconds, type: histogram, change: changed}
    notes:
      - date: 2026-12-25
        ja: |
          ノードを順に上げている間は、意味が逆の時系列が混在します。クラスター全体のエラー率は、すべてのkubeletに修正が入るまで当てになりません。逆であることを前提に書いたクエリは、修正後には結果が反対になります。
        en: |
          During a rolling upgrade, series with opposite meanings are mixed, so a cluster-wide error rate is unreliable until every kubelet has the fix. A query written to compensate for the bug now gives the opposite answer.
        paired: {ja: "298afa9c", en: "ba57090d"}

  - pr: 137098
    kinds: [bug]
    author: yuanwang04
    component: kubelet
    urgent: false
    audience: [operator]
    title:
      ja: コンテナのスワップ使用量が0になる問題を修正
      en: Container swap usage is no longer zero
    text:
      ja: |
        `/metrics/resource`の`container_swap_usage_bytes`が、0ではなく、コンテナの実際のスワップ使用量を返すようになりました。
      en: |
        At `/metrics/resource`, `container_swap_usage_bytes` now reports each container's actual swap usage. It used to be always zero.
    based_on: "b19c9d51"
    metrics:
      - {name: container_swap_usage_bytes, type: gauge, change: changed}

  - pr: 137326
    kinds: [bug]
    author: amritansh1502
    component: kubelet
    urgent: false
    audience: [operator]
    title:
      ja: PSIのないOSではPSIのメトリクスを出さない
      en: No PSI metrics where the OS lacks PSI
    text:
      ja: |
        OSがPSI(リソース不足による待ち時間の統計)に対応していないノードでは、`KubeletPSI`が有効でも、値が0のPSIメトリクスを出力しなくなりました。
      en: |
        On a node whose operating system does not support Pressure Stall Information (PSI), the kubelet omits the PSI metrics instead of reporting zeros, even when `KubeletPSI` is enabled.
    based_on: "c40e2b5c"

  - pr: 136539
    kinds: [feature]
    author: lukasmetzner
    component: cloud-controller-manager
    urgent: false
    audience: [operator]
    title:
      ja: ルートの同期回数のメトリクス
      en: A metric for route syncs
    text:
      ja: |
        cloud-controller-managerがクラウド側のルートを同期した回数を、`route_controller_route_sync_total`(アルファ)で数えられます。
      en: |
        `route_controller_route_sync_total` (alpha) counts how often cloud-controller-manager synchronises the cloud's routes.
    based_on: "63b415ab"
    metrics:
      - {name: route_controller_route_sync_total, type: counter, change: added}
    notes:
      - date: 2026-12-25
        ja: |
          定期的な同期をwatchによる同期に切り替える`CloudControllerManagerWatchBasedRoutesReconciliation`(KEP-5237)の効果を、有効にする前後で比べるのに使えます。1.37(ドラフト)では、`trigger`と`outcome`のラベルが加わります(#140147)。
        en: |
          Use this metric to compare before and after enabling `CloudControllerManagerWatchBasedRoutesReconciliation` (KEP-5237), which syncs on changes instead of on a timer. The draft of 1.37 adds the labels `trigger` and `outcome` (#140147).
        paired: {ja: "b0c5ba9f", en: "e924ecb5"}

  - pr: 136763
    kinds: [feature]
    author: richabanker
    component: component-base
    urgent: false
    audience: [operator]
    title:
      ja: ネイティブヒストグラムに対応
      en: Native histograms are supported
    text:
      ja: |
        アルファの`NativeHistograms`を有効にすると、ヒストグラムをPrometheusのネイティブヒストグラムとしても公開します。バケットは1.1倍刻みで最大160個になり、従来の形式も引き続き出力されます。この変更でkube-apiserverが対応し、ほかの4つのコンポーネントも同じリリースで続きます。
      en: |
        With the alpha gate `NativeHistograms`, each histogram is also exposed in Prometheus's native format, with up to 160 buckets that grow by a factor of 1.1. The classic format is still exposed. This change covers kube-apiserver; four more components gain support in the same release.
    based_on: "24418331"
    gates:
      - {name: NativeHistograms, stage: alpha, default: false}
    notes:
      - date: 2026-12-25
        ja: |
          Prometheusがネイティブヒストグラムを取り込む設定になっていると、デフォルトでは従来の`_bucket`、`_count`、`_sum`を保存しなくなり、既存のクエリが空になります。スクレイプの設定で次の両方を指定しておけば、移行し終えるまで既存のクエリも使えます([KEP-5808](https://github.com/kubernetes/enhancements/blob/21ec35712b5e0aba594bcdf20e82f90f79c1c9f9/keps/sig-instrumentation/5808-native-histogram-support/README.md))。

          ```yaml
          scrape_native_histograms: true
          always_scrape_classic_histograms: true
          ```
        en: |
          A Prometheus server configured to ingest native histograms stops storing the classic `_bucket`, `_count` and `_sum` series by default, and your existing queries return no results. With both of these settings on the scrape job, the queries keep working until they are migrated ([KEP-5808](https://github.com/kubernetes/enhancements/blob/21ec35712b5e0aba594bcdf20e82f90f79c1c9f9/keps/sig-instrumentation/5808-native-histogram-support/README.md)):

          ```yaml
          scrape_native_histograms: true
          always_scrape_classic_histograms: true
          ```
        paired: {ja: "2c8874ca", en: "2d18a345"}

  - pr: 137779
    kinds: [feature]
    author: richabanker
    component: component-base
    urgent: false
    audience: [operator]
    title:
      ja: kube-controller-managerのネイティブヒストグラム
      en: Native histograms in kube-controller-manager
    text:
      ja: |
        kube-controller-managerも、`NativeHistograms`を有効にすると[ネイティブヒストグラム](/kubernetes/1.36/instrumentation/#pr-136763)を公開します。
      en: |
        kube-controller-manager also offers [native histograms](/kubernetes/1.36/instrumentation/#pr-136763) once `NativeHistograms` is enabled.
    based_on: "50986ab6"

  - pr: 137466
    kinds: [feature]
    author: richabanker
    component: component-base
    urgent: false
    audience: [operator]
    title:
      ja: kube-schedulerのネイティブヒストグラム
      en: Native histograms in kube-scheduler
    text:
      ja: |
        kube-schedulerのヒストグラムも、`NativeHistograms`で[ネイティブ形式](/kubernetes/1.36/instrumentation/#pr-136763)を併せて取得できます。
      en: |
        With `NativeHistograms`, kube-scheduler's histograms are exposed in [the native form](/kubernetes/1.36/instrumentation/#pr-136763) as well.
    based_on: "058e17b5"

  - pr: 137780
    kinds: [feature]
    author: richabanker
    component: component-base
    urgent: false
    audience: [operator]
    title:
      ja: kubeletのネイティブヒストグラム
      en: Native histograms in the kubelet
    text:
      ja: |
        kubeletで[ネイティブヒストグラム](/kubernetes/1.36/instrumentation/#pr-136763)を使うには、各ノードで`NativeHistograms`を有効にします。
      en: |
        For [native histograms](/kubernetes/1.36/instrumentation/#pr-136763) from the kubelet, turn on `NativeHistograms` on each node.
    based_on: "a3279a1c"

  - pr: 137781
    kinds: [feature]
    author: richabanker
    component: component-base
    urgent: false
    audience: [operator]
    title:
      ja: kube-proxyのネイティブヒストグラム
      en: Native histograms in kube-proxy
    text:
      ja: |
        kube-proxyも`NativeHistograms`に対応しました。バケットの設定は[ほかのコンポーネント](/kubernetes/1.36/instrumentation/#pr-136763)と同じです。
      en: |
        kube-proxy supports `NativeHistograms` too, with the same buckets as [the other components](/kubernetes/1.36/instrumentation/#pr-136763).
    based_on: "224f0413"

  - pr: 137384
    kinds: [feature]
    author: richabanker
    component: component-base
    urgent: false
    audience: [operator]
    title:
      ja: /statuszがデフォルトで有効に
      en: /statusz is enabled by default
    text:
      ja: |
        コンポーネントのバージョンや起動時刻を返す`/statusz`がベータになり、デフォルトで有効になりました(`ComponentStatusz`)。
      en: |
        `/statusz`, where a component reports such things as its version and start time, is beta and enabled by default (`ComponentStatusz`).
    based_on: "5ee83aaf"
    gates:
      - {name: ComponentStatusz, stage: beta, default: true}

  - pr: 137173
    kinds: [api-change, feature]
    author: richabanker
    component: component-base
    urgent: false
    audience: [developer]
    title:
      ja: /statuszの形式がv1beta1に
      en: The /statusz format reaches v1beta1
    text:
      ja: |
        `/statusz`の構造化された応答は、`config.k8s.io/v1beta1`で受け取れます。
      en: |
        The structured response of `/statusz` is available as `config.k8s.io/v1beta1`.
    based_on: "ff976fe7"

  - pr: 137386
    kinds: [feature]
    author: richabanker
    component: component-base
    urgent: false
    audience: [operator]
    title:
      ja: /flagzがベータに
      en: /flagz is beta
    text:
      ja: |
        動作中のコンポーネントのフラグを返す`/flagz`がベータになり、デフォルトで有効になりました(`ComponentFlagz`)。
      en: |
        `/flagz`, which lists the flags of a running component, is beta and enabled by default (`ComponentFlagz`).
    based_on: "03a8c55a"
    gates:
      - {name: ComponentFlagz, stage: beta, default: true}
    notes:
      - date: 2026-12-25
        ja: |
          ノードにログインしなくても設定を確認できます。たとえば`kubectl get --raw /flagz | grep audit-log`で、kube-apiserverの[監査ログの保持設定](/kubernetes/1.36/api-machinery/#pr-136478)が分かります。実行には、このパスを読む権限が必要です。
        en: |
          You can check a setting without logging in to the node. Given permission to read the path, `kubectl get --raw /flagz | grep audit-log` shows kube-apiserver's [audit log retention](/kubernetes/1.36/api-machinery/#pr-136478), for example.
        paired: {ja: "0d56c002", en: "13188bab"}

  - pr: 137174
    kinds: [api-change, feature]
    author: richabanker
    component: component-base
    urgent: false
    audience: [developer]
    title:
      ja: /flagzの形式がv1beta1に
      en: The /flagz format reaches v1beta1
    text:
      ja: |
        `/flagz`の構造化された応答が、`config.k8s.io/v1beta1`になりました。
      en: |
        The structured response of `/flagz` is now `config.k8s.io/v1beta1`.
    based_on: "58e3a3bd"

  - pr: 135309
    kinds: [cleanup]
    author: richabanker
    component: component-base
    urgent: false
    audience: [operator]
    title:
      ja: /statuszと/flagzがYAMLに対応
      en: /statusz and /flagz support YAML
    text:
      ja: |
        `/statusz`と`/flagz`の応答を、YAMLでも受け取れます。
      en: |
        `/statusz` and `/flagz` can return YAML.
    based_on: "a935cd7c"

  - pr: 136044
    kinds: [api-change, bug]
    author: SergeyKanzhelev
    component: component-base
    urgent: false
    audience: [operator, developer]
    title:
      ja: /configzが公開APIの形式に
      en: /configz uses the public API types
    text:
      ja: |
        `/configz`が返す設定は、内部の型ではなく公開されている設定APIの形になり、`apiVersion`と`kind`が付きます。対象はkubelet、kube-scheduler、kube-proxy、cloud-controller-managerで、この出力を解析しているツールは確認が必要です。
      en: |
        `/configz` now returns the public configuration API types, including `apiVersion` and `kind`, instead of internal types. Check any tool that parses this output from the kubelet, kube-scheduler, kube-proxy or cloud-controller-manager.
    based_on: "f6a2a988"

  - pr: 135522
    kinds: [api-change]
    author: petern48
    component: component-base
    urgent: false
    audience: [operator, developer]
    title:
      ja: ワークキューのメトリクスがベータに
      en: Work queue metrics are beta
    text:
      ja: |
        コントローラーの詰まりを見るのに使われてきた、`workqueue_depth`をはじめとするワークキューのメトリクスがベータになりました。
      en: |
        `workqueue_depth` and the other work queue metrics, which show whether a controller is falling behind, are beta.
    based_on: "c610fb31"
    metrics:
      - {name: workqueue_adds_total, type: counter, labels: [name], change: promoted}
      - {name: workqueue_depth, type: gauge, labels: [name], change: promoted}
      - {name: workqueue_queue_duration_seconds, type: histogram, labels: [name], change: promoted}
      - {name: workqueue_work_duration_seconds, type: histogram, labels: [name], change: promoted}
      - {name: workqueue_retries_total, type: counter, labels: [name], change: promoted}
      - {name: workqueue_unfinished_work_seconds, type: gauge, labels: [name], change: promoted}
      - {name: workqueue_longest_running_processor_seconds, type: gauge, labels: [name], change: promoted}

  - pr: 136154
    kinds: [api-change, feature]
    author: bhope
    component: component-base
    urgent: false
    audience: [operator]
    title:
      ja: ビルド情報などのメトリクスがベータに
      en: Build and controller metrics are beta
    text:
      ja: |
        コンポーネントのバージョンを表す`kubernetes_build_info`と、動作中のコントローラーを表す`running_managed_controllers`が、ベータになりました。
      en: |
        Two shared metrics are beta: `kubernetes_build_info`, which gives a component's version, and `running_managed_controllers`, which shows the controllers that it runs.
    based_on: "636192f7"
    metrics:
      - {name: kubernetes_build_info, type: gauge, change: promoted}
      - {name: running_managed_controllers, type: gauge, labels: [name, manager], change: promoted}
    notes:
      - date: 2026-12-25
        ja: |
          公式の文面は`rest_client_requests_total`と`rest_client_request_duration_seconds`も挙げていますが、この2つは[昇格を管理するissue](https://github.com/kubernetes/kubernetes/issues/136312)では未完了で、[ベータと安定版のメトリクスの一覧](https://github.com/kubernetes/kubernetes/blob/0111bd814bb10acca9a50285217495552ac5b2a7/hack/tools/instrumentation/testdata/stable-metrics-list.yaml)(1.36より後の版)にも載っていません。実際の安定性レベルは、`/metrics`の`# HELP`行で分かります。
        en: |
          The official text also lists `rest_client_requests_total` and `rest_client_request_duration_seconds`, but [the tracking issue](https://github.com/kubernetes/kubernetes/issues/136312) lists both as not done, and neither is in [a later copy of upstream's list](https://github.com/kubernetes/kubernetes/blob/0111bd814bb10acca9a50285217495552ac5b2a7/hack/tools/instrumentation/testdata/stable-metrics-list.yaml). Their `# HELP` lines at `/metrics` give the level that your build really has.
        paired: {ja: "81a69f47", en: "47c34244"}

  - pr: 136360
    kinds: [documentation]
    author: skl
    component: component-base
    urgent: false
    audience: [operator]
    title:
      ja: メトリクスのリファレンスに取得先を掲載
      en: The metrics reference names each endpoint
    text:
      ja: |
        メトリクスのリファレンスで、各メトリクスをどのコンポーネントがどのパスで公開しているかを調べられるようになりました。
      en: |
        The metrics reference now says which component serves each metric, and at which path.
    based_on: "f75e9239"

  - pr: 132922
    skip: true
  - pr: 134947
    skip: true
  - pr: 136042
    skip: true
  - pr: 136355
    skip: true
  - pr: 136582
    skip: true
  - pr: 136954
    skip: true
  - pr: 137028
    skip: true
  - pr: 137032
    skip: true
  - pr: 137298
    skip: true
  - pr: 137346
    skip: true

  - pr: 136052
    kinds: [cleanup]
    author: sreeram-venkitesh
    component: client-go
    audience: [developer]
    title:
      ja: client-goのメトリクスのテストを追加
      en: More tests for client-go's metrics
    text:
      ja: |
        client-goのメトリクスに、不足していたテストを加えました。
      en: |
        Gaps in the tests of client-go's metrics were filled.
    based_on: "8f735e8d"

  - pr: 131950
    kinds: [bug]
    author: alimaazamat
    component: kubelet
    audience: [operator]
    title:
      ja: Podの起動時間の測り方をSLIに合わせる
      en: Pod start-up time follows its SLI
    text:
      ja: |
        `kubelet_pod_start_sli_duration_seconds`の測り方が、Podの起動時間のSLIの定義に揃いました。イメージの取得とInitコンテナの実行の時間を含まず、ステートフルなPodは数えないため、アップグレードの前後で値が変わることがあります。
      en: |
        `kubelet_pod_start_sli_duration_seconds` now measures what the Pod startup latency SLI defines: no time for image pulls or init containers, and no stateful Pods. Its values may shift on upgrade.
    based_on: "7fe46e33"

  - pr: 137284
    kinds: [feature]
    author: ttsuuubasa
    component: kube-scheduler
    audience: [operator]
    title:
      ja: DRAのバインディング条件のメトリクス
      en: Metrics for DRA binding conditions
    text:
      ja: |
        DRAのバインディング条件を使う割り当ての回数と、PreBindでの待ち時間を、ドライバーと結果ごとに確認できるようになりました。メトリクスは`scheduler_dra_bindingconditions_allocations_total`と`scheduler_dra_bindingconditions_wait_duration_seconds`(ともにアルファ)です。
      en: |
        For DRA devices with binding conditions, `scheduler_dra_bindingconditions_allocations_total` counts allocations and `scheduler_dra_bindingconditions_wait_duration_seconds` measures the wait in PreBind, by driver and status. Both are new and alpha.
    based_on: "169e82ac"
paired: {ja: "2d47c548", en: "f48ec88b"}
