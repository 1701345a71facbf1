format: 1
date: 2025-12-17
origin: model
intro:
  ja: |
    Podを作り直さずにCPUとメモリを変更する、インプレースのリサイズがGAになりました([#134949](#pr-134949))。イメージのボリューム([#135195](#pr-135195))、コンテナごとの再起動のルール([#134631](#pr-134631))、HPAごとの許容幅([#133128](#pr-133128))はデフォルトで使えるようになり、Podの証明書はベータに進みました([#134624](#pr-134624))。スケジューラーには、アルファのギャングスケジューリングが加わっています([#134722](#pr-134722))。

    アップグレードでつまずきやすいのはノードです。cgroup v1のホスト([#134298](#pr-134298))や、`--pod-infra-container-image`が残った設定([#133779](#pr-133779))では、そのままではkubeletが起動しません。権限の確認も厳しくなり、取得済みの非公開イメージにも認証情報が([#135228](#pr-135228))、WebSocketでの`exec`にも`create`権限が必要です([#134577](#pr-134577))。kube-proxyの`ipvs`モードは非推奨になりました([#134539](#pr-134539))。1.35.0でデフォルトで有効だった`SchedulerAsyncAPICalls`([#135059](#pr-135059))と`MaxUnavailableStatefulSet`([#133153](#pr-133153))は、リグレッションのため、それぞれ1.35.1と1.35.4で無効に戻っています。
  en: |
    In-place resize, which changes a Pod's CPU and memory without replacing it, is GA ([#134949](#pr-134949)). Image volumes ([#135195](#pr-135195)), per-container restart rules ([#134631](#pr-134631)) and per-HPA tolerance ([#133128](#pr-133128)) are enabled by default, and Pod certificates reach beta ([#134624](#pr-134624)). Gang scheduling is added to the scheduler in alpha ([#134722](#pr-134722)).

    Upgrade problems are most likely on nodes: without changes, the kubelet will not start on cgroup v1 ([#134298](#pr-134298)) or with `--pod-infra-container-image` ([#133779](#pr-133779)). Access checks are also stricter: a cached private image needs credentials ([#135228](#pr-135228)) and `exec` over WebSocket needs `create` ([#134577](#pr-134577)). kube-proxy's `ipvs` mode is deprecated ([#134539](#pr-134539)). Two feature gates that were enabled by default in 1.35.0 were disabled again because of regressions: `SchedulerAsyncAPICalls` ([#135059](#pr-135059)) in 1.35.1, and `MaxUnavailableStatefulSet` ([#133153](#pr-133153)) in 1.35.4.
highlights:
  - pr: 134949
    title:
      ja: PodのインプレースのリサイズがGAに
      en: In-place Pod resize is GA
    why:
      ja: |
        動作中のPodのCPUとメモリを、多くの場合はコンテナの再起動もなしに変更できます。接続やキャッシュを失いたくないワークロードでも、割り当てをあとから調整できます。
      en: |
        A running Pod's CPU and memory can change, often with no container restart, so a workload can be resized and keep its connections and caches.
    paired: {ja: "e11f214f", en: "34956651"}
  - pr: 134298
    title:
      ja: cgroup v1のノードでは、デフォルトでkubeletが起動しない
      en: By default, the kubelet refuses cgroup v1
    why:
      ja: |
        古いOSのノードは、kubeletを更新した時点で使えなくなります。cgroup v2に移るか、`failCgroupV1: false`を明示する必要があります。
      en: |
        A node on an old OS becomes unavailable as soon as its kubelet is updated, unless it moves to cgroup v2 or sets `failCgroupV1: false`.
    paired: {ja: "c5805b4b", en: "73c7cf02"}
  - pr: 135228
    title:
      ja: 取得済みの非公開イメージにも認証情報が必要に
      en: Cached private images need credentials too
    why:
      ja: |
        ほかのPodが取得したイメージを、権限なしに使える抜け道がふさがれます。それに頼っていたPodは、起動できなくなることがあります。アップグレードの前からノードにあるイメージは、デフォルトでは対象外です。
      en: |
        A Pod can no longer use an image just because another Pod pulled it. Pods that relied on that may fail to start, though images on the node from before the upgrade are exempt by default.
    paired: {ja: "5de7f9f9", en: "8f690af5"}
  - pr: 134577
    title:
      ja: WebSocketでのexecにもcreate権限が必要に
      en: exec over WebSocket needs the create verb
    why:
      ja: |
        読み取り専用のつもりの`get`権限で、コンテナのコマンドを実行できる状態がなくなります。`get`だけで接続していたWebターミナルやCIは拒否されます。
      en: |
        A `get` permission that was meant as read-only no longer lets anyone run commands in a container. Web terminals and CI jobs that had only `get` are refused.
    paired: {ja: "0f85210d", en: "1a512b31"}
  - pr: 133779
    title:
      ja: kubeletのpauseイメージのフラグを削除
      en: The kubelet's pause image flag is removed
    why:
      ja: |
        `--pod-infra-container-image`が残っているだけで、kubeletは起動に失敗します。構築ツールが自動で付けていることもあるフラグです。
      en: |
        A leftover `--pod-infra-container-image` is enough to stop the kubelet from starting, and an installer may have added it for you.
    paired: {ja: "e3d8a2a4", en: "3d235664"}
  - pr: 134539
    title:
      ja: kube-proxyのipvsモードが非推奨に
      en: kube-proxy's ipvs mode is deprecated
    why:
      ja: |
        大規模なクラスター向けに選ばれてきたモードが、削除に向かいます。1.35では警告が出るだけで、後継は`nftables`モードです。
      en: |
        The mode long chosen for large clusters will be removed, and `nftables` mode is its successor. 1.35 only logs a warning.
    paired: {ja: "5fd97fdb", en: "85267b02"}
  - pr: 135195
    title:
      ja: イメージのボリュームがデフォルトで有効に
      en: Image volumes are on by default
    why:
      ja: |
        機械学習のモデルや設定をOCIイメージとして配り、アプリケーションのイメージとは別に更新できます。コンテナランタイムの対応が必要です。
      en: |
        Models and configuration can ship as OCI images, and be updated separately from the application's image. The container runtime must support image volumes.
    paired: {ja: "2ba400da", en: "9344f088"}
  - pr: 134624
    title:
      ja: Podの証明書がベータに
      en: Certificates for Pods reach beta
    why:
      ja: |
        mTLSに使う鍵の生成と証明書の更新を、kubeletに任せられます。デフォルトでは無効で、証明書を発行する署名者も必要です。
      en: |
        The kubelet can generate a Pod's key for mTLS and renew its certificate. The feature is disabled by default, and needs a signer to issue the certificates.
    paired: {ja: "a6a9c078", en: "b6bf90ab"}
  - pr: 134722
    title:
      ja: kube-schedulerにギャングスケジューリングが登場
      en: kube-scheduler gains gang scheduling
    why:
      ja: |
        分散学習のようにすべてそろわないと処理が進まないPodを、標準のスケジューラーでまとめて配置できます。最初のアルファで、APIは1.36で作り直されます。
      en: |
        Pods that make progress only when all of them run, as in distributed training, can be placed together by the default scheduler. This first alpha's API is replaced in 1.36.
    paired: {ja: "d3a31573", en: "6fc823d5"}
  - pr: 133389
    why:
      ja: |
        新しい機能を使うPodが、未対応の古いノードに配置されるのを防ぐ仕組みです。
      en: |
        A Pod that needs a new feature is not scheduled to older nodes that do not support it.
paired: {ja: "76b8de4e", en: "9f537a18"}
