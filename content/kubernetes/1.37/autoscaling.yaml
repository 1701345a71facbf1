format: 1
origin: model
changes:
  - pr: 139648
    kinds: [feature]
    author: johanneswuerbach
    component: kube-controller-manager
    audience: [user, operator]
    title:
      ja: HPAのゼロへのスケールがデフォルトで有効に
      en: HPA can scale to zero by default
    text:
      ja: |
        HorizontalPodAutoscaler(HPA)でPodを0個まで減らし、必要になったら戻す機能が、デフォルトで使えるようになりました。ObjectまたはExternalのメトリクスを使うHPAが対象です。
      en: |
        A HorizontalPodAutoscaler (HPA) that uses object or external metrics can now scale a workload to and from zero Pods. The feature is enabled by default.
    based_on: "209a1355"
    notes:
      - date: 2026-12-26
        ja: |
          HPAの`minReplicas`は1以上に限られていたため、たまにしか仕事のないワーカーも、Podを1つ動かしてリソースを確保し続けていました。0個から戻すには、キューの長さのように、Podがなくても測れる値が必要です。CPUやメモリの使用率だけでは使えないのはこのためです。`HPAScaleToZero`は1.16からアルファのままでしたが(#74526)、1.36での改良(#135118)を経て、1.37(ドラフト)でデフォルトで有効になります。Podがない間のリクエストをServiceが預かる仕組みは含まれないため、向いているのは、起動を待てる非同期の処理です(KEP-2021)。
        en: |
          With `minReplicas` at 1 or more, even a worker that was rarely needed kept one Pod and its resources. Scaling up from zero requires a metric that can be measured without Pods, such as a queue's length, which is why CPU and memory are not enough. `HPAScaleToZero` had been alpha since 1.16 (#74526); 1.36 improved it (#135118), and the draft of 1.37 enables it by default. A Service does not hold requests while there are no Pods, so the feature suits asynchronous work that can wait for a Pod to start (KEP-2021).
        paired: {ja: "0fc49602", en: "120c4907"}

  - pr: 140107
    kinds: [api-change, feature]
    author: jm-franc
    component: kube-controller-manager
    audience: [user]
    title:
      ja: HPAごとの許容誤差がGAに
      en: Per-HPA tolerance is GA
    text:
      ja: |
        メトリクスのどの程度のずれまでスケールせずに見過ごすかを、HPAごとに決められる`HPAConfigurableTolerance`がGAになりました。
      en: |
        `HPAConfigurableTolerance` is GA. Each HPA can set how far a metric may deviate from its target before scaling starts.
    based_on: "8c3d9ff7"

  - pr: 138228
    kinds: [bug]
    author: adrianmoisey
    audience: [user, developer]
    title:
      ja: HPAに世代の情報を設定
      en: HPAs get a generation
    text:
      ja: |
        HorizontalPodAutoscalerに`metadata.generation`と`status.observedGeneration`が設定され、specの変更がコントローラーに届いたかを判別できるようになりました。
      en: |
        You can tell whether the controller has seen a HorizontalPodAutoscaler's latest spec, now that `metadata.generation` and `status.observedGeneration` are filled in.
    based_on: "8e0e7be6"

  - pr: 138653
    kinds: [api-change, cleanup]
    author: adrianmoisey
    audience: [developer]
    title:
      ja: HPAのConditionにobservedGeneration
      en: HPA conditions gain observedGeneration
    text:
      ja: |
        HorizontalPodAutoscalerの各Conditionが、どの世代のspecについてのものかを`observedGeneration`で示せるようになりました。
      en: |
        Each condition of a HorizontalPodAutoscaler can now report, in `observedGeneration`, which generation of the spec it describes.
    based_on: "17c3f589"

  - pr: 139025
    kinds: [feature]
    author: omerap12
    component: kube-controller-manager
    audience: [operator]
    title:
      ja: HPAが古いステータスで動作しない
      en: HPA waits for its own writes
    text:
      ja: |
        HPAのコントローラーが、古いステータスをもとに動かないようになりました。自分が前回書いた内容が見えるまで、そのHPAの処理を見送ります。
      en: |
        The HPA controller no longer acts on stale status. It defers syncing an HPA until it sees its own last write.
    based_on: "152f2ab8"

  - pr: 138294
    kinds: [bug]
    author: Fedosin
    component: kube-controller-manager
    audience: [user]
    title:
      ja: HPAの作成と変更をすぐに反映
      en: New and edited HPAs are reconciled immediately
    text:
      ja: |
        HPAの作成やspecの変更が、すぐに処理されるようになりました。これまでは、同期の間隔(デフォルトで15秒)だけ待たされていました。
      en: |
        A new HPA, or one whose spec changed, is now reconciled immediately. It used to wait for the resync period (15 seconds by default).
    based_on: "1b3c1276"

  - pr: 139029
    kinds: [bug]
    author: Fedosin
    component: kube-controller-manager
    audience: [user]
    title:
      ja: HPAのエラーメッセージの崩れを修正
      en: A garbled HPA error is fixed
    text:
      ja: |
        HPAがObjectのメトリクスを取得できないときのエラーメッセージの崩れを修正しました。どのオブジェクトのどのメトリクスが、なぜ失敗したかを読み取れます。
      en: |
        When an HPA cannot fetch an object metric, the error is no longer garbled: it says which metric, of which object, and why.
    based_on: "4d745ed4"

  - pr: 139142
    kinds: [bug]
    author: hakuna-matatah
    component: kube-controller-manager
    audience: [operator]
    title:
      ja: HPAの多いクラスターの処理を高速化
      en: Many HPAs are processed faster
    text:
      ja: |
        HPAが多いクラスターで、コントローラーのスループットが上がりました。セレクターの重複を調べる際のロックの競合を、`HPAOptimizedSelectorStore`(ベータ、デフォルトで有効)が減らします。
      en: |
        The HPA controller has higher throughput in clusters with many HPAs. `HPAOptimizedSelectorStore` (beta, enabled by default) reduces lock contention in the check for overlapping selectors.
    based_on: "d2e4116f"
