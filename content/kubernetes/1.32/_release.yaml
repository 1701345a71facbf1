format: 1
date: 2024-12-11
origin: model
intro:
  ja: |
    GPUなどのデバイスを割り当てるDRAがベータになりました([#127511](#pr-127511))。デフォルトでは無効のままです。すぐに使えるものでは、StatefulSetのPersistentVolumeClaimの自動削除([#128247](#pr-128247))とカスタムリソースのフィールドセレクター([#127673](#pr-127673))がGAになり、失敗したボリュームの拡張をやり直せるようになりました([#128342](#pr-128342))。アルファでは、MutatingAdmissionPolicy([#127134](#pr-127134))とPod単位のリソース指定([#128407](#pr-128407))が加わります。

    アップグレードで影響が出やすいのは、`flowcontrol.apiserver.k8s.io/v1beta3`の削除([#127017](#pr-127017))と、kubeletの認証情報で読める範囲の縮小([#128168](#pr-128168))です。アドミッション([#128013](#pr-128013))や認証情報プロバイダー([#128062](#pr-128062))などの設定ファイルは検査が厳密になり、これまで無視されていた誤字でコンポーネントが起動しなくなります。アルファだった従来型のDRAは削除されました([#128003](#pr-128003))。
  en: |
    DRA, which allocates devices such as GPUs, reaches beta ([#127511](#pr-127511)), though it is still disabled by default. Features that are ready to use include automatic deletion of a StatefulSet's PersistentVolumeClaims ([#128247](#pr-128247)) and field selectors for custom resources ([#127673](#pr-127673)), both GA, and retrying a failed volume expansion ([#128342](#pr-128342)). MutatingAdmissionPolicy ([#127134](#pr-127134)) and Pod-level resources ([#128407](#pr-128407)) are added as alpha.

    The changes most likely to affect an upgrade are the removal of `flowcontrol.apiserver.k8s.io/v1beta3` ([#127017](#pr-127017)) and new limits on what a kubelet's credentials can read ([#128168](#pr-128168)). Configuration files for admission ([#128013](#pr-128013)), credential providers ([#128062](#pr-128062)) and other features are parsed strictly, so a typo that used to be ignored keeps the component from starting. Classic DRA, an alpha, is removed ([#128003](#pr-128003)).
highlights:
  - pr: 127511
    title:
      ja: DRAがベータに
      en: Dynamic Resource Allocation is beta
    why:
      ja: |
        GPUなどのデバイスを、個数だけでなく属性で選んで要求できます。1.32では、まだデフォルトで無効です。
      en: |
        Devices such as GPUs can be requested by their attributes, not just by number. It is still off by default in 1.32.
    paired: {ja: "01b40bb4", en: "6405a4cf"}
  - pr: 128168
    title:
      ja: kubeletが読めるNodeとPodを自分のものに限定
      en: A kubelet can read only its own Node and Pods
    why:
      ja: |
        1台のノードが侵害されたときに漏れる情報が減ります。kubeletの認証情報を借りて全体を一覧するツールは、動かなくなります。
      en: |
        A compromised node exposes less information. Tools that use the kubelet's credentials to list the whole cluster stop working.
    paired: {ja: "4a46b0ee", en: "f826f0bc"}
  - pr: 127017
    title:
      ja: API Priority and Fairnessのv1beta3を削除
      en: The last beta API of API Priority and Fairness is removed
    why:
      ja: |
        独自のFlowSchemaやPriorityLevelConfigurationのマニフェストは、`v1`でないと適用できなくなります。
      en: |
        Manifests for your own FlowSchemas and PriorityLevelConfigurations can be applied only as `v1`.
    paired: {ja: "07f7a77b", en: "3684875e"}
  - pr: 128247
    title:
      ja: StatefulSetのPersistentVolumeClaimの自動削除がGAに
      en: Automatic deletion of a StatefulSet's claims is GA
    why:
      ja: |
        削除やスケールダウンのあとに、使われないボリュームが残るのを防げます。デフォルトは、これまでどおり保持です。
      en: |
        Unused volumes can be deleted automatically after a deletion or scale-down. The default is still to keep them.
    paired: {ja: "60813b49", en: "5200e011"}
  - pr: 128342
    title:
      ja: 失敗したボリュームの拡張をやり直せるように
      en: A failed volume expansion can be retried smaller
    why:
      ja: |
        大きすぎるサイズを指定してしまっても、PersistentVolumeClaimの値を下げて再試行できます。ボリュームの縮小はできません。
      en: |
        If you request too large a size, you can lower the PersistentVolumeClaim's request and try again. Volumes still cannot shrink.
    paired: {ja: "93ee9334", en: "f25b8860"}
  - pr: 127673
    title:
      ja: カスタムリソースのフィールドセレクターがGAに
      en: Field selectors for custom resources are GA
    why:
      ja: |
        値をラベルに複製しなくても、`spec`などのフィールドで、サーバー側での絞り込みができます。
      en: |
        The server can filter on fields such as those in `spec`, so you do not need to copy the value into a label.
    paired: {ja: "0ecf565c", en: "26efcf70"}
  - pr: 128472
    title:
      ja: スケジューラーのQueueingHintがデフォルトで有効に
      en: The scheduler's QueueingHints are on by default
    why:
      ja: |
        配置できないPodの無駄な再試行が減ります。独自のプラグインがある場合は、再試行の条件に漏れがないかが問題になります。
      en: |
        Unschedulable Pods have fewer unnecessary retries. Custom plugins must declare every event that should trigger a retry.
    paired: {ja: "f955e1a1", en: "df7b5102"}
  - pr: 126096
    title:
      ja: メモリ不足の際にプロセス単位で終了させる設定を追加
      en: OOM kills can be limited to one process again
    why:
      ja: |
        1.28で変わったcgroup v2での挙動を、kubeletの設定でノードごとに元に戻せます。
      en: |
        A kubelet setting reverts, per node, the cgroup v2 behaviour that changed in 1.28.
    paired: {ja: "16c1b275", en: "2b61e6c9"}
  - pr: 127134
    title:
      ja: MutatingAdmissionPolicyがアルファで登場
      en: MutatingAdmissionPolicy arrives as alpha
    why:
      ja: |
        ラベルの付与やデフォルト値の設定を、Webhookのサーバーなしで、CELの式として書けます。
      en: |
        You can add a label or set a default with a CEL expression, without running a webhook server.
    paired: {ja: "15a5438e", en: "73aef208"}
  - pr: 128407
    title:
      ja: CPUとメモリをPod単位で指定可能に
      en: CPU and memory can be set for a whole Pod
    why:
      ja: |
        コンテナごとに見積もらなくても、Pod全体の枠をコンテナどうしで分け合えます。1.32ではアルファです。
      en: |
        Containers can share one budget instead of each needing its own estimate. It is alpha in 1.32.
    paired: {ja: "b1bcc412", en: "7bd93ca3"}
paired: {ja: "ffab6193", en: "13070edf"}
