format: 1
origin: model
intro:
  ja: |
    Podを1つずつではなく、ワークロードのまとまりとして配置する取り組みが始まりました。Workload APIとギャングスケジューリングがアルファで入り、同じ要件のPodの配置も速くなっています。

    分散学習を動かしているなら、検証用のクラスターで試せます。ただし、APIは次のリリースで変わります。Taintで配置できないPodのメッセージには、Taintの内容が出なくなります。
  en: |
    The SIG begins to schedule a workload as a whole, not Pod by Pod. The Workload API and gang scheduling are added in alpha, and identical Pods are placed faster.

    If you run distributed training, you can try these features on a test cluster, but the API changes in the next release. The message for a Pod that is unschedulable because of a taint no longer names the taint.
highlights:
  - pr: 134722
    why:
      ja: |
        一部のPodだけが起動してGPUを占有し続ける事態を防げます。
      en: |
        Gang scheduling prevents only some of a job's Pods from starting and holding GPUs that they cannot use.
  - pr: 134740
    why:
      ja: |
        配置できない原因を調べる手順が変わります。
      en: |
        The steps for finding out why a Pod is pending change.
  - pr: 135231
    why:
      ja: |
        設定なしで、大量の同じPodの配置が速くなることがあります。
      en: |
        Many identical Pods may be placed faster, with no configuration needed.
changes:
  - pr: 134740
    kinds: [bug]
    author: hoskeri
    component: kube-scheduler
    urgent: false
    audience: [user]
    title:
      ja: 配置の失敗理由にTaintの内容を出さない
      en: Scheduling failures no longer name the taint
    text:
      ja: |
        Taintが原因で配置できないPodのステータスに、Taintのキーと値が表示されなくなりました。原因を調べるには、Nodeの`spec.taints`を確認します。
      en: |
        When an untolerated taint prevents a Pod from being scheduled, the Pod's status no longer includes the taint's key or value. Check the Nodes' `spec.taints` to find the cause.
    based_on: "d5abcaa9"

  - pr: 133172
    kinds: [cleanup]
    author: ania-borowiec
    component: kube-scheduler
    urgent: false
    audience: [developer]
    title:
      ja: プラグインのインターフェースのパッケージを移動
      en: Scheduler plugin interfaces move to a new package
    text:
      ja: |
        独自のスケジューラープラグインは、`Plugin`、`Handle`、`FilterPlugin`、`ScorePlugin`などのインポート元を`k8s.io/kube-scheduler/framework`に変える必要があります。メソッドの定義は同じです。`Parallelizer`も、このパッケージのインターフェースとして参照します。
      en: |
        Custom scheduler plugins must update their imports: `Plugin`, `Handle`, `FilterPlugin`, `ScorePlugin` and related types move to `k8s.io/kube-scheduler/framework`, with the same methods. Import `Parallelizer` from that package too, where it is an interface.
    based_on: "fe1ddd23"

  - pr: 134058
    kinds: [feature]
    author: bart0sh
    component: kube-scheduler
    title:
      ja: DRAの拡張リソースをスコアに反映
      en: DRA-backed extended resources are scored
    text:
      ja: |
        DRAで提供される拡張リソースも、ノードのスコアリングに反映されるようになりました。
      en: |
        Extended resources provided by DRA are now included in node scoring.
    based_on: "f2fa5dcb"

  - pr: 134210
    kinds: [api-change, feature]
    author: yliaog
    audience: [operator]
    title:
      ja: DRAのデバイスを拡張リソースのクォータにも計上
      en: DRA devices count against extended resource quotas
    text:
      ja: |
        `DRAExtendedResource`が有効な場合、ResourceClaimで要求したデバイスが、クォータ`requests.deviceclass.resource.k8s.io/<deviceclass>`にも、取りうる最大の数で計上されるようになりました。DeviceClassが拡張リソースに対応していれば、その拡張リソースのクォータも消費します。
      en: |
        With `DRAExtendedResource` enabled, a ResourceClaim also counts against the quota `requests.deviceclass.resource.k8s.io/<deviceclass>`, by the maximum number of devices that it could be allocated. If the DeviceClass maps to an extended resource, the claim counts against that resource's quota too.
    based_on: "fe3315fc"

  - pr: 134564
    kinds: [api-change, feature]
    author: macsko
    audience: [user, developer]
    title:
      ja: Workload APIがアルファに
      en: The Workload API is alpha
    text:
      ja: |
        複数のPodをひとまとまりとして配置の要件を書くWorkloadが、`scheduling.k8s.io/v1alpha1`に加わりました(アルファの`GenericWorkload`)。
      en: |
        Workload, a new kind in `scheduling.k8s.io/v1alpha1`, describes the scheduling requirements of a group of Pods. It is alpha and requires `GenericWorkload`.
    based_on: "015d544f"

  - pr: 134665
    kinds: [api-change, feature]
    author: helayoty
    audience: [user]
    title:
      ja: Tolerationで数値を比較可能に
      en: Tolerations can compare numbers
    text:
      ja: |
        Tolerationの演算子に`Gt`と`Lt`が加わり、Taintの値を数値として比較できるようになりました(アルファの`TaintTolerationComparisonOperators`)。
      en: |
        A toleration can now compare a taint's value as a number, with `Gt` or `Lt`, under the alpha `TaintTolerationComparisonOperators`.
    based_on: "22f0e9e5"

  - pr: 134711
    kinds: [api-change, feature]
    author: mortent
    component: kube-scheduler
    audience: [user]
    title:
      ja: 上位の候補を満たすノードを優先
      en: Nodes with preferred devices score higher
    text:
      ja: |
        DRAでデバイスの候補を優先順に並べた場合、上位の候補を満たせるノードほど高いスコアが付くようになりました。
      en: |
        When a DRA request lists alternative devices in order of priority, nodes that can satisfy the higher-ranked alternatives now score higher.
    based_on: "45704f56"

  - pr: 134722
    kinds: [api-change, feature]
    author: macsko
    component: kube-scheduler
    audience: [user, operator]
    title:
      ja: ギャングスケジューリングがアルファに
      en: Gang scheduling is alpha
    text:
      ja: |
        Workloadで定義したPodのグループを、必要な数がそろって配置できるときにだけ配置する、ギャングスケジューリングが加わりました(アルファの`GangScheduling`)。
      en: |
        Gang scheduling places a Workload's group of Pods only when the required number of them can be scheduled together. It is alpha and requires `GangScheduling`.
    based_on: "c7de90ff"
    notes:
      - date: 2026-12-26
        ja: |
          kube-schedulerはPodを1つずつ配置するため、分散学習のジョブの一部だけが起動し、残りを待ちながらGPUを占有することがあります。2つのジョブがリソースを分け合うと、どちらも進みません。これまでは独自のスケジューラーなどで補われてきました。1.35では、PodからWorkload(#134564)を`workloadRef`で参照すると、`minCount`個の配置先が決まるまでバインドが保留され、5分でそろわなければ、確保した分も手放します。

          APIはまだ流動的です。`v1alpha1`は1.36で`v1alpha2`に置き換わり(#136976)、1.37のドラフトでは、フィーチャーゲートも`GenericWorkload`に統合されています(#139520)。
        en: |
          Placing Pods one at a time can start only part of a training job, which then holds its GPUs while waiting for the rest; two such jobs can block each other indefinitely. Custom schedulers have filled the gap. In 1.35, Pods that reference a Workload (#134564) in `workloadRef` are not bound until `minCount` of them have a node, and release what they reserved if that takes over five minutes.

          The API is still changing: 1.36 replaces `v1alpha1` with `v1alpha2` (#136976), and the 1.37 draft merges the gate into `GenericWorkload` (#139520).
        paired: {ja: "d18b7d3d", en: "3f3c8398"}
      - date: 2026-12-31
        ja: |
          4つのPodがそろって置けるまで、どれも配置しません。各Podは、`workloadRef`でグループを指します。1.35のAPIの定義と照合しましたが、実行はしていません。

          ```yaml
          apiVersion: scheduling.k8s.io/v1alpha1
          kind: Workload
          metadata: {name: training}
          spec:
            podGroups:
              - name: workers
                policy: {gang: {minCount: 4}}
          ---
          apiVersion: v1
          kind: Pod
          metadata: {name: worker-0}
          spec:
            workloadRef: {name: training, podGroup: workers}
            containers:
              - {name: app, image: example/app:1}
          ```
        en: |
          No Pod is placed until all four fit. Each Pod references its group in `workloadRef`. It was checked against 1.35's API definitions, and not run.

          ```yaml
          apiVersion: scheduling.k8s.io/v1alpha1
          kind: Workload
          metadata: {name: training}
          spec:
            podGroups:
              - name: workers
                policy: {gang: {minCount: 4}}
          ---
          apiVersion: v1
          kind: Pod
          metadata: {name: worker-0}
          spec:
            workloadRef: {name: training, podGroup: workers}
            containers:
              - {name: app, image: example/app:1}
          ```

  - pr: 134905
    kinds: [api-change, feature]
    author: fj-naji
    component: kube-scheduler
    audience: [operator]
    title:
      ja: デバイスの準備を待つ時間を設定可能に
      en: The device binding timeout is configurable
    text:
      ja: |
        デバイスのバインディング条件が満たされるのをスケジューラーが待つ時間を、`DynamicResources`プラグインの`bindingTimeout`で変更できるようになりました。`DRADeviceBindingConditions`と`DRAResourceClaimDeviceStatus`が有効な場合のデフォルトは10分です。
      en: |
        The `DynamicResources` plugin's new `bindingTimeout` argument sets how long the scheduler waits for a device's binding conditions. It defaults to 10 minutes when `DRADeviceBindingConditions` and `DRAResourceClaimDeviceStatus` are both enabled.
    based_on: "c87ab213"

  - pr: 135103
    kinds: [api-change]
    author: ania-borowiec
    audience: [operator, developer]
    title:
      ja: nominatedNodeNameで配置の予定を通知
      en: nominatedNodeName announces a planned placement
    text:
      ja: |
        Podの`status.nominatedNodeName`が、プリエンプションのときだけでなく、バインドに時間がかかりそうなときにも配置の予定を示し、バインド後には消去されるようになりました。`NominatedNodeNameForExpectation`と`ClearingNominatedNodeNameAfterBinding`が、デフォルトで有効になったためです。
      en: |
        `status.nominatedNodeName` now shows a Pod's expected node when binding may be slow, as well as during preemption, and is cleared after the Pod is bound. `NominatedNodeNameForExpectation` and `ClearingNominatedNodeNameAfterBinding` are both enabled by default.
    based_on: "de303a4b"

  - pr: 134523
    kinds: [feature]
    author: bitoku
    audience: [operator]
    title:
      ja: 拡張リソース用のResourceClaimのメトリクス
      en: Metrics for extended resource claims
    text:
      ja: |
        `DRAExtendedResource`のためにスケジューラーが作るResourceClaimを、`scheduler_resourceclaim_creates_total`で数えるようになりました。`resourceclaim_controller_resource_claims`には、ラベル`source`が加わりました。
      en: |
        `scheduler_resourceclaim_creates_total` counts the ResourceClaims that the scheduler creates for `DRAExtendedResource`. `resourceclaim_controller_resource_claims` has a new `source` label.
    based_on: "257a26fe"

  - pr: 135007
    kinds: [feature]
    author: ania-borowiec
    component: kube-scheduler
    audience: [developer]
    title:
      ja: 失敗時にnominatedNodeNameを消去
      en: nominatedNodeName is cleared on failure
    text:
      ja: |
        配置やバインドに失敗したPodの`nominatedNodeName`を、スケジューラーが消去するようになりました。Cluster AutoscalerやKarpenterなど、外部から書き込むフィールドではないとされています。
      en: |
        The scheduler clears a Pod's `nominatedNodeName` when scheduling or binding it fails. Other components, such as Cluster Autoscaler and Karpenter, should not write the field.
    based_on: "aeb270a1"

  - pr: 135037
    kinds: [feature]
    author: yliaog
    component: kube-scheduler
    title:
      ja: 拡張リソースのDeviceClassの選択を一定に
      en: DeviceClass selection for extended resources is deterministic
    text:
      ja: |
        同じ拡張リソースに対応するDeviceClassが複数あっても、常に同じ1つが選ばれるようになりました。
      en: |
        If several DeviceClasses provide the same extended resource, the same class is now always selected.
    based_on: "6586f77b"

  - pr: 135059
    kinds: [feature]
    author: macsko
    component: kube-scheduler
    audience: [operator]
    title:
      ja: 非同期のAPI呼び出しが1.35.0で再び有効に
      en: Asynchronous API calls are re-enabled in 1.35.0
    text:
      ja: |
        1.34で見つかったリグレッションが直り、1.35.0では`SchedulerAsyncAPICalls`がデフォルトで有効に戻りました。ただし、別の性能の問題により、1.35.1で再び無効になっています(#135904)。
      en: |
        `SchedulerAsyncAPICalls` is enabled by default again in 1.35.0, as the regressions found in 1.34 are fixed. It is disabled again in 1.35.1 because of another performance problem (#135904).
    based_on: "2ace5019"

  - pr: 135231
    kinds: [feature]
    author: bwsalmon
    component: kube-scheduler
    audience: [operator]
    title:
      ja: 同じ要件のPodの配置を高速化
      en: Identical Pods are scheduled faster
    text:
      ja: |
        配置の要件が同じPodが続くとき、直前の計算結果を再利用して配置を速めるようになりました。ベータの`OpportunisticBatching`で、デフォルトで有効です。
      en: |
        Consecutive Pods with identical scheduling requirements are scheduled faster by reusing the previous result. The `OpportunisticBatching` gate is beta and enabled by default.
    based_on: "0d9b663e"

  - pr: 133363
    kinds: [bug]
    author: yliaog
    audience: [user]
    title:
      ja: DeviceClassの名前で拡張リソースを要求可能に
      en: Every DeviceClass has an extended resource name
    text:
      ja: |
        DeviceClassに拡張リソースの名前を定義しなくても、`deviceclass.resource.kubernetes.io/<device-class-name>`という名前でそのデバイスを要求できるようになりました。
      en: |
        Devices of a DeviceClass can now be requested as the extended resource `deviceclass.resource.kubernetes.io/<device-class-name>`, even if the class defines no extended resource name.
    based_on: "d6135f11"

  - pr: 133706
    kinds: [bug]
    author: sunya-ch
    component: kube-scheduler
    title:
      ja: 容量の共有で後続のPodが止まる問題を修正
      en: Shared capacity no longer blocks the next Pod
    text:
      ja: |
        `DRAConsumableCapacity`を使うと、後続のPodを配置できなくなる問題を修正しました。
      en: |
        Fixed a bug in `DRAConsumableCapacity` that prevented the next Pod from being scheduled.
    based_on: "c1428214"

  - pr: 134154
    kinds: [bug, regression]
    author: macsko
    component: kube-scheduler
    audience: [operator]
    title:
      ja: APIの遅延によるスループットの低下を修正
      en: API latency no longer slows scheduling
    text:
      ja: |
        kube-apiserverの応答が遅いと、スケジューリングのスループットが落ちる問題を修正しました。非同期のAPI呼び出しに設けていた、同時実行数の制限をなくしています。
      en: |
        Slow replies from kube-apiserver no longer reduce scheduling throughput, as the limit on concurrent asynchronous calls is removed.
    based_on: "7d7d0b6b"

  - pr: 134157
    kinds: [bug]
    author: macsko
    component: kube-scheduler
    title:
      ja: 削除されたPodが容量を使い続ける問題を修正
      en: Pods deleted during binding release node capacity
    text:
      ja: |
        バインド中に削除されたPodが、スケジューラーの計算上はノードの容量を使い続ける問題を修正しました。
      en: |
        The scheduler no longer counts a Pod that was deleted during binding against its node's capacity.
    based_on: "de83044f"

  - pr: 134245
    kinds: [bug]
    author: macsko
    component: kube-scheduler
    title:
      ja: プリエンプション中の過剰なリトライを修正
      en: Preempting Pods are not retried too often
    text:
      ja: |
        プリエンプションの完了を待っているPodが、必要以上にリトライされる問題を修正しました。
      en: |
        A Pod that is waiting on a preemption is no longer retried more often than it should be.
    based_on: "3b121c60"

  - pr: 134294
    kinds: [bug]
    author: ania-borowiec
    component: kube-scheduler
    title:
      ja: 削除の遅いプリエンプションでの不要な再試行を修正
      en: Preempting Pods wait for slow victims
    text:
      ja: |
        プリエンプションされるPodの削除に時間がかかっても、空きを待つ側のPodがスケジューリングを繰り返さなくなりました。
      en: |
        A preempting Pod no longer repeats scheduling cycles while its victims are slow to terminate.
    based_on: "bce9b028"

  - pr: 134400
    kinds: [bug, regression]
    author: macsko
    component: kube-scheduler
    audience: [operator]
    title:
      ja: 非同期のAPI呼び出しを一時的に無効化
      en: Asynchronous API calls were temporarily disabled
    text:
      ja: |
        非同期のプリエンプションと組み合わさると性能が落ちるため、`SchedulerAsyncAPICalls`がいったん無効になりました。kube-apiserverの負荷が高いときに目立つ問題で、1.35.0の公開前に有効に戻されています(#135059)。
      en: |
        `SchedulerAsyncAPICalls` was temporarily disabled because, combined with asynchronous preemption, it could slow the scheduler, especially when kube-apiserver was under high load. It was re-enabled before the 1.35.0 release (#135059).
    based_on: "ce3b0442"

  - pr: 134479
    kinds: [bug]
    author: pohly
    audience: [user]
    title:
      ja: デバイスのNoExecuteのTolerationを修正
      en: Tolerating a device's NoExecute works
    text:
      ja: |
        デバイスの`NoExecute`のTaintを許容しているPodが、配置の直後に退避される問題を修正しました。Tolerationが、退避を行うコントローラーに伝わっていませんでした。
      en: |
        Fixed Pods that tolerate a device's `NoExecute` taint being evicted right after scheduling. The toleration was not passed to the eviction controller.
    based_on: "64ef08b2"

  - pr: 134730
    kinds: [bug]
    author: ania-borowiec
    component: kube-scheduler
    title:
      ja: プリエンプションの重複を防止
      en: Preemption is not started twice
    text:
      ja: |
        非同期のプリエンプションが進行中のPodについて、重ねてプリエンプションを始めなくなりました。
      en: |
        The scheduler no longer starts a second asynchronous preemption for a Pod whose first is still under way.
    based_on: "62dd852a"

  - pr: 134956
    kinds: [bug]
    author: yliaog
    title:
      ja: 自動作成のResourceClaimからblockOwnerDeletionを削除
      en: Generated claims drop blockOwnerDeletion
    text:
      ja: |
        テンプレートから、または拡張リソースのために自動で作られるResourceClaimのオーナーリファレンスに、`blockOwnerDeletion`が付かなくなりました。
      en: |
        ResourceClaims that are generated, whether from a template or for extended resources, no longer set `blockOwnerDeletion` on their owner reference.
    based_on: "217ef8ff"
