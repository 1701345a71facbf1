format: 1
origin: model
changes:
  - pr: 139466
    kinds: [feature]
    author: soltysh
    urgent: false
    audience: [user, operator]
    text:
      ja: |
        いったん無効に戻されていた`MaxUnavailableStatefulSet`が、再びデフォルトで有効になります。StatefulSetの`maxUnavailable`が、ローリングアップデートに反映されます。
      en: |
        `MaxUnavailableStatefulSet` is back on by default, so rolling updates follow a StatefulSet's `maxUnavailable`.
    based_on: "965b2cb8"
    gates:
      - {name: MaxUnavailableStatefulSet, stage: beta, default: true}

  - pr: 133313
    kinds: [bug]
    author: kei01234kei
    component: kube-controller-manager
    audience: [user]
    text:
      ja: |
        CronJobのコントローラーがJobのオーナーリファレンスを正しく調べるようになり、`UnexpectedJob`の警告が誤った理由で出なくなりました。
      en: |
        A CronJob's `UnexpectedJob` warning is no longer raised for the wrong reason; the controller had misjudged who owns a Job.
    based_on: "f7b25865"

  - pr: 136833
    kinds: [bug]
    author: zhijun42
    component: kube-controller-manager
    audience: [user]
    text:
      ja: |
        更新戦略が`OnDelete`のStatefulSetで、すべてのPodを作り直しても`status.currentRevision`が古いままになる問題を修正しました。
      en: |
        Once every Pod of an `OnDelete` StatefulSet has been replaced, `status.currentRevision` catches up with `status.updateRevision`. It used to stay behind for good.
    based_on: "2584f9de"

  - pr: 136920
    kinds: [bug]
    author: ysam12345
    component: kube-controller-manager
    audience: [user]
    text:
      ja: |
        CronJobが、すでに存在するJobを引き継げない問題を修正しました。`jobTemplate`の空のNamespaceを使っていたことが原因です。
      en: |
        A CronJob can adopt a Job that already exists. The controller had been using the `jobTemplate`'s namespace, which is empty.
    based_on: "ae0b3e10"

  - pr: 137050
    kinds: [api-change, feature]
    author: atiratree
    component: kube-apiserver
    audience: [operator, developer]
    text:
      ja: |
        Podの退避を求める側と、それに応じる側が連携して、Podを安全に止めるためのAPIが加わりました。リソースのEvictionRequestとEviction、Podの`.spec.evictionResponders`からなります。
      en: |
        Those who want a Pod evicted and those who look after it get an API for arranging a graceful exit: the resources EvictionRequest and Eviction, and `.spec.evictionResponders` on the Pod.
    based_on: "5c0d1e5a"

  - pr: 137187
    kinds: [api-change, feature]
    author: galal-hussein
    component: kube-controller-manager
    audience: [user]
    text:
      ja: |
        StatefulSetでも、新旧のPodを同時に動かさない更新戦略`Recreate`を選べるようになりました(アルファ)。古いPodがすべて終了してから、`podManagementPolicy`に従って新しいPodが作られます。
      en: |
        A StatefulSet can update without old and new Pods overlapping, as a Deployment can. With the alpha `Recreate` strategy, new Pods start, by `podManagementPolicy`, only after the last old one has gone.
    based_on: "551e0318"

  - pr: 137666
    kinds: [bug]
    author: soltysh
    component: kube-controller-manager
    audience: [user]
    text:
      ja: |
        Podの管理ポリシーが`Parallel`のStatefulSetで、古いリビジョンの利用できないPodが`maxUnavailable`の枠を使ってしまう、1.35のリグレッションを修正しました。
      en: |
        In a `Parallel` StatefulSet, old-revision Pods that are already unavailable stop using up `maxUnavailable`, as they had since 1.35.
    based_on: "117b7a1e"

  - pr: 138003
    kinds: [feature]
    author: shady0503
    component: kube-apiserver
    audience: [developer]
    text:
      ja: |
        退避が`Forbidden`で拒否されたとき、PodDisruptionBudgetの不正な状態が原因かどうかを、メッセージの文字列ではなく`CauseType`で判別できるようになりました。
      en: |
        Clients need not parse the message of a `Forbidden` eviction to learn that a PodDisruptionBudget in an invalid state is to blame: the error has a `CauseType`.
    based_on: "fbd3dbb8"

  - pr: 138451
    kinds: [bug]
    author: michaelasp
    component: kube-controller-manager
    audience: [operator]
    text:
      ja: |
        StatefulSetのコントローラーが処理をスキップしたことを示すメトリクスが、正しく登録されるようになりました。
      en: |
        The metrics that count the StatefulSet controller's skips are now registered as they should have been.
    based_on: "6b902146"

  - pr: 139287
    kinds: [bug, regression]
    author: kannon92
    component: kube-apiserver
    audience: [user, developer]
    text:
      ja: |
        一時停止中のJobの`nodeSelector`、`tolerations`、`nodeAffinity`を、`JobSuspended`のConditionが付く前でも変更できるようになりました。1.36のリグレッションの修正です。
      en: |
        You need not wait for the `JobSuspended` condition before editing a suspended Job's `nodeSelector`, `tolerations` or `nodeAffinity`. That wait was a regression in 1.36.
    based_on: "ca4c2b9b"

  - pr: 139457
    kinds: [bug, regression]
    author: akhilsingh-git
    component: kube-controller-manager
    audience: [user, operator]
    text:
      ja: |
        Podの失敗後のバックオフが明けるまで、Jobのステータスが更新されず、Podも`Terminating`のまま残ることがあるリグレッションを修正しました。コントローラーが`status.active`を0と報告し、更新を拒否されていました。
      en: |
        A Job backing off after Pod failures no longer sits with stale status and Pods stuck in `Terminating`. Through a regression, its controller could report `status.active` as 0 and have the update refused.
    based_on: "6ca70ae3"

  - pr: 140014
    kinds: [api-change, feature]
    author: xigang
    component: kube-controller-manager
    audience: [operator]
    text:
      ja: |
        PodDisruptionBudgetを処理するdisruptionコントローラーの並列数を、`--concurrent-disruption-syncs`で調整できるようになりました。
      en: |
        The new `--concurrent-disruption-syncs` sets how many workers the disruption controller has for PodDisruptionBudgets.
    based_on: "9365bf79"

  - pr: 140188
    kinds: [api-change, feature]
    author: helayoty
    component: kube-controller-manager
    audience: [user]
    text:
      ja: |
        Jobのコントローラーが、ワークロード単位のスケジューリング(WAS)に、共通部品のAPIと`workloadbuilder`ライブラリを通して対応しました。
      en: |
        Jobs now take part in workload-aware scheduling (WAS) by way of the shared Workload building blocks and the `workloadbuilder` library.
    based_on: "73762c80"
