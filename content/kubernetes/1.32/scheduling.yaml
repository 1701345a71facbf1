format: 1
origin: model
changes:
  - pr: 124003
    kinds: [api-change, feature, cleanup]
    author: carlory
    component: kube-scheduler
    urgent: true
    audience: [operator]
    text:
      ja: |
        1.31で非推奨になったプラグイン`EBSLimits`、`GCEPDLimits`、`AzureDiskLimits`、`CinderLimits`が削除されました。ノードにアタッチできるボリューム数の上限は、CSIドライバーの報告をもとにしたCSINodeの値で決まります。
      en: |
        The plugins `EBSLimits`, `GCEPDLimits`, `AzureDiskLimits` and `CinderLimits`, deprecated in 1.31, are removed. A node's volume limit comes from its CSINode, as reported by the CSI driver.
    based_on: "fcbdbfa2"
    notes:
      - date: 2026-12-25
        ja: |
          KubeSchedulerConfigurationでこれらを有効にしたままだと、kube-schedulerが起動しません。2つ目のスケジューラーとして動かしているものも同様です。後継の`NodeVolumeLimits`はデフォルトで有効です(#124500)。上限値は、`kubectl get csinode NODE -o yaml`の`allocatable.count`で確認できます。
        en: |
          kube-scheduler will not start if a KubeSchedulerConfiguration still enables one, and that goes for secondary schedulers too. Their successor, `NodeVolumeLimits` (#124500), is on by default. The limit that it applies is `allocatable.count` in `kubectl get csinode NODE -o yaml`.
        paired: {ja: "3cf1d80a", en: "dbbd847d"}

  - pr: 126022
    kinds: [feature]
    author: macsko
    component: kube-scheduler
    urgent: true
    audience: [developer]
    text:
      ja: |
        PostFilterプラグインが受け取る`NodeToStatusMap`がGoのマップではなくなり、メソッドで参照する型になりました。個別の記録がないノードの状態も取得できます。独自のプラグインは修正が必要です。
      en: |
        `NodeToStatusMap`, which PostFilter plugins receive, is no longer a Go map. Custom plugins must go through its methods, which also answer for nodes that have no entry of their own.
    based_on: "2385c276"
    notes:
      - date: 2026-12-25
        ja: |
          添字でのアクセスと`range`がコンパイルエラーになります。1台の状態は`Get(nodeName)`、特定の状態のノードの一覧は`NodesForStatusCode`で取得できます。引数の型には、新しい名前の`NodeToStatusReader`を使います。1.31で必要になった、記録のないノードの特別扱い(#125197)は不要になります。
        en: |
          Indexing and `range` no longer compile. `Get(nodeName)` gives one node and `NodesForStatusCode` all those in a given state, and the parameter's type goes by the newer name `NodeToStatusReader`. The special handling of missing nodes that 1.31 called for (#125197) can go.
        paired: {ja: "825f8310", en: "01ec4868"}

  - pr: 126465
    kinds: [feature]
    author: googs1025
    component: kube-scheduler
    urgent: true
    audience: [developer]
    text:
      ja: |
        独自のプリエンプションを実装するプラグインでは、`PodEligibleToPreemptOthers`の引数にコンテキストを追加する必要があります。
      en: |
        Plugins with their own preemption logic must add a context parameter to `PodEligibleToPreemptOthers`.
    based_on: "ce614ad5"
    notes:
      - date: 2026-12-25
        ja: |
          `preemption`パッケージのインターフェースを実装していないプラグインは対象外です。同じプラグインのPostFilterには`NodeToStatusMap`の変更(#126022)も及ぶため、両方の修正が必要です。
        en: |
          Plugins that do not implement the `preemption` package's interface are unaffected. Those that do will meet the `NodeToStatusMap` change (#126022) in their PostFilter as well, so they need both edits.
        paired: {ja: "6fc7e2fc", en: "e4012586"}

  - pr: 128472
    kinds: [feature]
    author: sanposhiho
    component: kube-scheduler
    urgent: false
    audience: [operator, developer]
    text:
      ja: |
        `SchedulerQueueingHints`がデフォルトで有効になりました。配置できなかったPodは、状況を変えうるイベントが起きたときに絞って再試行されます。
      en: |
        `SchedulerQueueingHints` is on by default, so an unschedulable Pod is retried on just those events that might help it.
    based_on: "f8cd003b"
    gates:
      - {name: SchedulerQueueingHints, stage: beta, default: true}
    notes:
      - date: 2026-12-26
        ja: |
          スケジューラーはPodを1つずつ処理するため、成功する見込みのない再試行は、ほかのPodを待たせます。これまで再試行のきっかけは「Nodeが更新された」といったイベントの種類で決まり、そのPodに関係のない更新でもキューに戻されていました。QueueingHint(KEP-4247)では、Podを拒否したプラグインがイベントの中身を見て、再試行する価値があるかを答えます。1.28で入りましたが(#118551)、メモリの使用量が増える問題のため、パッチリリースでデフォルトが無効に変わっていました(#122291)。各プラグインの対応とメモリの問題の修正(#120586、#126962)を経て、改めて有効になりました。
        en: |
          The scheduler takes Pods one at a time, so a retry that cannot succeed keeps others waiting. Retries used to be triggered by the kind of event, such as a Node being updated, even when the update had nothing to do with the Pod. With QueueingHints (KEP-4247), the plugin that rejected the Pod looks at what changed and says whether another try is worthwhile. They came in 1.28 (#118551), but a patch release switched them off over memory use (#122291). They return now that the plugins have hints and the memory problems are fixed (#120586, #126962).
        paired: {ja: "6bb4f53b", en: "c08185df"}
      - date: 2026-12-25
        ja: |
          独自のプラグインがある場合は、1.31で求められたPodの更新への対応(#122234)がここで効いてきます。条件を満たしたPodがPendingのままになるときは、フィーチャーゲートを無効にして切り分けられます。無効にできるのは1.33までです。
        en: |
          For custom plugins, this is where the handling of Pod updates asked for in 1.31 (#122234) starts to count. If Pods that ought to fit stay Pending, turning the gate off helps isolate the cause; that is possible through 1.33.
        paired: {ja: "31758a7a", en: "033d58a5"}

  - pr: 126863
    kinds: [cleanup]
    author: carlory
    urgent: false
    audience: [operator]
    text:
      ja: |
        フィーチャーゲート`MinDomainsInPodTopologySpread`が削除されました。トポロジー分散制約の`minDomains`は常に使えます。
      en: |
        The `MinDomainsInPodTopologySpread` gate is removed. Spread constraints can always use `minDomains`.
    based_on: "56a28a7b"
    gates:
      - {name: MinDomainsInPodTopologySpread, stage: removed}
