format: 1
origin: model
changes:
  - pr: 122234
    kinds: [feature]
    author: AxeZhan
    component: kube-scheduler
    urgent: true
    audience: [developer]
    text:
      ja: |
        `SchedulerQueueingHints`が有効な場合、配置できなかったPodを更新しても、QueueingHintが`Queue`を返さない限り再試行されなくなりました。Pod自身の変更で判定が変わる独自のプラグインには、Podの更新イベントに対するQueueingHintが必要です。
      en: |
        With `SchedulerQueueingHints` on, editing an unschedulable Pod earns it a retry only if some QueueingHint answers `Queue`. A custom plugin whose verdict can change with the Pod itself has to supply a hint for Pod updates.
    based_on: "9a70dbdd"
    notes:
      - date: 2026-12-25
        ja: |
          1.31ではこのフィーチャーゲートはデフォルトで無効のため、実装が漏れていても、デフォルトで有効になる1.32(#128472)まで気づきにくい変更です。PodのラベルやTolerationを見て拒否するプラグインは、`EventsToRegister`にPodの更新が含まれていないと、再試行が遅れます。フィーチャーゲートを有効にしたうえで、拒否されたPodを直すとすぐ配置されるかを試すと、漏れがわかります。
        en: |
          The gate is off by default in 1.31, so an omission may stay hidden until 1.32 turns it on (#128472). A plugin that rejects on a Pod's labels or tolerations delays the retry unless its `EventsToRegister` covers Pod updates. The test, with the gate on, is whether a rejected Pod is placed promptly once corrected.
        paired: {ja: "56930a75", en: "da4a52df"}

  - pr: 126113
    kinds: [feature, cleanup]
    author: googs1025
    component: kube-scheduler
    urgent: true
    audience: [developer]
    text:
      ja: |
        スケジューラーのプラグインが実装する`EnqueueExtensions`で、`EventsToRegister`のシグネチャが変わりました。コンテキストを受け取り、エラーも返します。
      en: |
        Scheduler plugins that implement `EnqueueExtensions` need a new signature for `EventsToRegister`: it takes a context and can fail.
    based_on: "533124dc"
    notes:
      - date: 2026-12-25
        ja: |
          Goでは、シグネチャが古いままでも、任意のインターフェースを満たさなくなるだけでビルドが通ることがあります。`var _ framework.EnqueueExtensions = &MyPlugin{}`と書いておけば、直し忘れがコンパイルエラーになります。失敗する処理がなければ、これまでの戻り値に`nil`を添えるだけです。
        en: |
          In Go, a plugin with the old signature may still build and merely stop satisfying this optional interface. Add `var _ framework.EnqueueExtensions = &MyPlugin{}` to make that a compile error. If nothing in the method can fail, return what you did before along with `nil`.
        paired: {ja: "3eb3dda3", en: "b97cce03"}

  - pr: 125197
    kinds: [api-change, bug, regression]
    author: gabesaba
    component: kube-scheduler
    urgent: true
    audience: [developer]
    text:
      ja: |
        大きなクラスターで、DaemonSetのように候補のノードが1、2台に絞られるPodの配置が速くなりました。代わりに`NodeToStatusMap`には全ノードが載らなくなり、独自のPostFilterプラグインは、載っていないノードを`UnschedulableAndUnresolvable`として扱う必要があります。
      en: |
        Large clusters place Pods with only a candidate or two, such as a DaemonSet's, faster. In exchange `NodeToStatusMap` may omit nodes, and a custom PostFilter plugin must treat each missing one as `UnschedulableAndUnresolvable`.
    based_on: "ea9036b4"
    notes:
      - date: 2026-12-25
        ja: |
          型は同じなので、コンパイルでは検出できません。マップを走査して全ノードを得ている箇所と、キーがないことを「配置できる」とみなしている箇所は、気づかないまま結果が変わります。1.32では型も変わり、載っていないノードの状態をメソッドで取得できます(#126022)。
        en: |
          The type is unchanged, so the compiler will not help. Code that ranges over the map to get all nodes, or takes a missing key to mean that the node fits, silently gives different results. In 1.32 the type does change, and a method gives you the status of omitted nodes (#126022).
        paired: {ja: "36845ac2", en: "cc8ce66f"}

  - pr: 124500
    kinds: [deprecation, api-change]
    author: carlory
    component: kube-scheduler
    urgent: false
    audience: [operator]
    text:
      ja: |
        ボリューム数の上限を調べる`EBSLimits`、`GCEPDLimits`、`AzureDiskLimits`、`CinderLimits`が非推奨になり、デフォルトのプラグインから外れました。CSIに対応した`NodeVolumeLimits`が役割を引き継ぎます。
      en: |
        `EBSLimits`, `GCEPDLimits`, `AzureDiskLimits` and `CinderLimits` are deprecated and leave the scheduler's default set. The CSI-aware `NodeVolumeLimits` enforces those volume counts instead.
    based_on: "4856e915"
    notes:
      - date: 2026-12-25
        ja: |
          猶予は1リリースだけで、1.32で削除されます(#124003)。kube-schedulerの`--config`に渡すファイルにこれらの名前があれば、1.31のうちに置き換える必要があります。
        en: |
          The grace period is a single release: they are removed in 1.32 (#124003). If the file that you pass to kube-scheduler's `--config` names any of them, they have to be replaced while on 1.31.
        paired: {ja: "3971b659", en: "80f99f81"}
