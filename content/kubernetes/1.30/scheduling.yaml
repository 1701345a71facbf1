format: 1
origin: model
changes:
  - pr: 121954
    kinds: [feature, cleanup]
    author: AxeZhan
    component: kube-scheduler
    urgent: false
    audience: [developer]
    text:
      ja: |
        スケジューラーのインターフェースで、ノードの受け渡しに使う型がNodeから`NodeInfo`に変わりました。プラグインの`PreScore`、`PluginsRunner`、Goの`Extender`インターフェースが対象です。
      en: |
        Several scheduler interfaces now use `NodeInfo` instead of Node: a plugin's `PreScore`, `PluginsRunner`, and the Go `Extender` interface.
    based_on: "33a26595"
    notes:
      - date: 2026-12-25
        ja: |
          `PreScore`を実装する独自のプラグインは、引数の型を直し、元のNodeは各要素の`Node()`で取り出します。`var _ framework.PreScorePlugin = &MyPlugin{}`と書いておくと、直し忘れをコンパイル時に検出できます。
        en: |
          In a custom `PreScore`, change the parameter's type and call `Node()` on each item for the Node itself. `var _ framework.PreScorePlugin = &MyPlugin{}` catches an oversight at compile time.
        paired: {ja: "e8a6bea2", en: "880d23ab"}

  - pr: 123575
    kinds: [api-change, feature]
    author: Huang-Wei
    component: kube-scheduler
    audience: [user, developer]
    text:
      ja: |
        `spec.schedulingGates`が空になるまでPodをスケジューリングの対象から外す機能がGAになりました。`PodSchedulingReadiness`は無効にできなくなります。
      en: |
        Pod scheduling gates, which keep a Pod from being scheduled until its `spec.schedulingGates` is empty, are GA. `PodSchedulingReadiness` can no longer be disabled.
    based_on: "1016b494"
    notes:
      - date: 2026-12-26
        ja: |
          これまでPodは、作成された時点でスケジューリングの対象になっていました。必要なものがそろわず当分は動かせないPodでも、スケジューラーは配置を繰り返し試み、Cluster Autoscalerもノードが足りないと判断しかねません。独自の条件で待たせるには、Podの作成そのものを遅らせるか、スケジューラーを拡張する必要がありました。`schedulingGates`を使うと、外部のコントローラーが項目をすべて取り除くまで配置は試みられないため、ジョブのキューやクォータの管理をスケジューラーの外に作れます。
        en: |
          A Pod used to be eligible for scheduling as soon as it was created. Even if it could not run for a long while, the scheduler kept trying it, and Cluster Autoscaler could conclude that more nodes were needed. Waiting on a condition of your own meant delaying the Pod's creation or extending the scheduler. With `schedulingGates`, no attempt is made until external controllers have removed every entry, so job queues and quota managers can be implemented outside the scheduler.
        paired: {ja: "a3df61d8", en: "6739f2f1"}
      - date: 2026-12-26
        ja: |
          kube-apiserver v1.30.3とetcd 3.4.16で試しました。保留したPodを作り、配置の条件を足してから保留を解きます。

          ```console
          $ kubectl run gated --image=nginx --overrides='{"spec":{"schedulingGates":[{"name":"example.com/quota"}]}}'
          pod/gated created
          $ kubectl get pod gated
          NAME    READY   STATUS            RESTARTS   AGE
          gated   0/1     SchedulingGated   0          0s
          $ kubectl patch pod gated -p '{"spec":{"nodeSelector":{"pool":"gpu"}}}'
          pod/gated patched
          $ kubectl patch pod gated -p '{"spec":{"schedulingGates":null}}'
          pod/gated patched
          $ kubectl patch pod gated -p '{"spec":{"schedulingGates":[{"name":"example.com/quota"}]}}' 2>&1 | grep -o 'spec.schedulingGates\[0\].*'
          spec.schedulingGates[0].name: Forbidden: only deletion is allowed, but found new scheduling gate 'example.com/quota'
          ```

          保留中は`SchedulingGated`と表示され、通常は変更できない`nodeSelector`を追加できました。一度解いた保留は、付け直せません。スケジューラーのない環境のため、確認したのはAPIの挙動だけです。
        en: |
          Tried on kube-apiserver v1.30.3 with etcd 3.4.16. A gated Pod is created, given a placement constraint, and released.

          ```console
          $ kubectl run gated --image=nginx --overrides='{"spec":{"schedulingGates":[{"name":"example.com/quota"}]}}'
          pod/gated created
          $ kubectl get pod gated
          NAME    READY   STATUS            RESTARTS   AGE
          gated   0/1     SchedulingGated   0          0s
          $ kubectl patch pod gated -p '{"spec":{"nodeSelector":{"pool":"gpu"}}}'
          pod/gated patched
          $ kubectl patch pod gated -p '{"spec":{"schedulingGates":null}}'
          pod/gated patched
          $ kubectl patch pod gated -p '{"spec":{"schedulingGates":[{"name":"example.com/quota"}]}}' 2>&1 | grep -o 'spec.schedulingGates\[0\].*'
          spec.schedulingGates[0].name: Forbidden: only deletion is allowed, but found new scheduling gate 'example.com/quota'
          ```

          While held, it shows as `SchedulingGated` and accepts an addition to `nodeSelector`, which is normally immutable. Once released, it cannot be gated again. There was no scheduler, so this shows only the API's behaviour.
        paired: {ja: "307f5a08", en: "69b3615d"}

  - pr: 122013
    kinds: [documentation]
    author: sanposhiho
    audience: [operator]
    text:
      ja: |
        kube-schedulerの非推奨の`--pod-max-in-unschedulable-pods-duration`は、当面削除されません。独自のプラグインを使う場合やプラグインの構成を変えた場合に、Podが5分間待たされることがある問題の、唯一の回避策であるためです。
      en: |
        The removal of kube-scheduler's deprecated `--pod-max-in-unschedulable-pods-duration` is postponed. The flag is the only workaround for an issue in which custom plugins or a changed set of plugins can leave Pods waiting for five minutes.
    based_on: "aacfd7e0"

  - pr: 123038
    kinds: [bug, regression]
    author: alculquicondor
    audience: [operator]
    text:
      ja: |
        `pod_scheduling_duration_seconds`が1.29で非表示になっていた原因の、非推奨のバージョンの誤りを修正しました。
      en: |
        Fixed the wrong deprecation version of `pod_scheduling_duration_seconds`, which hid the metric by default in 1.29.
    based_on: "4a3afdd6"
