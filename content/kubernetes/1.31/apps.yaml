format: 1
origin: model
changes:
  - pr: 124210
    kinds: [cleanup]
    author: thockin
    component: kube-apiserver
    urgent: false
    audience: [operator]
    text:
      ja: |
        フィーチャーゲート`SkipReadOnlyValidationGCE`が削除されました。GCEの永続ディスクを使うワークロードに読み取り専用を求める検査は、もう復活させられません。
      en: |
        The `SkipReadOnlyValidationGCE` gate is removed, and with it the way back to demanding that workloads mount GCE persistent disks read-only.
    based_on: "eb375e4a"
    gates:
      - {name: SkipReadOnlyValidationGCE, stage: removed}

  - pr: 124417
    kinds: [cleanup]
    author: thockin
    component: kube-apiserver
    urgent: false
    audience: [operator]
    text:
      ja: |
        フィーチャーゲート`DefaultHostNetworkHostPortsInPodTemplates`が削除されました。Podテンプレートに`hostPort`を補う、1.27までの挙動には戻せません。
      en: |
        The `DefaultHostNetworkHostPortsInPodTemplates` gate is removed. There is no returning to 1.27's habit of filling in `hostPort` in Pod templates.
    based_on: "903ce801"
    ignore: [contradicts-official 1.27] # the last release before the one that upstream names
    gates:
      - {name: DefaultHostNetworkHostPortsInPodTemplates, stage: removed}

  - pr: 125168
    kinds: [cleanup]
    author: kaisoz
    urgent: false
    audience: [operator]
    text:
      ja: |
        フィーチャーゲート`JobReadyPods`が削除されました。Jobの`status.ready`は常に更新されます。
      en: |
        The `JobReadyPods` gate is removed. Jobs always report `status.ready`.
    based_on: "dad574ff"
    gates:
      - {name: JobReadyPods, stage: removed}

  - pr: 125510
    kinds: [feature]
    author: mimowo
    component: kube-controller-manager
    urgent: false
    audience: [user, developer]
    text:
      ja: |
        Jobに`Complete`や`Failed`のConditionが付くのは、すべてのPodが終了したあとになりました。成否が決まった時点では、先に`SuccessCriteriaMet`や`FailureTarget`が付きます。
      en: |
        A Job gets its `Complete` or `Failed` condition only once all of its Pods have ended. `SuccessCriteriaMet` or `FailureTarget` comes first, as soon as the outcome is known.
    based_on: "f103503f"
    notes:
      - date: 2026-12-25
        ja: |
          `kubectl wait --for=condition=Failed`などは、Podの終了にかかる時間だけ遅く返ります。`FailureTarget`を待てば、失敗をすぐに検知できます。`status.conditions`の先頭の要素だけを見るスクリプトは、`type`で選ばないと別のConditionを読むことになります。
        en: |
          `kubectl wait --for=condition=Failed` and the like return later, by however long the Pods take to stop. Waiting for `FailureTarget` reports a failure at once. Scripts that read only the first item of `status.conditions` get a different condition unless they select by `type`.
        paired: {ja: "22e53461", en: "2c5ac1a7"}

  - pr: 123809
    kinds: [bug]
    author: atiratree
    component: kube-controller-manager
    urgent: false
    audience: [user]
    text:
      ja: |
        StatefulSetが、`RecreatingFailedPod`と`RecreatingTerminatedPod`のイベントを記録しなくなりました。これらを条件にしたアラートは発火しなくなります。
      en: |
        StatefulSets stop recording `RecreatingFailedPod` and `RecreatingTerminatedPod` events, so alerts built on them go quiet.
    based_on: "4e77841f"

  - pr: 125442
    kinds: [api-change, feature]
    author: mimowo
    component: kube-controller-manager
    audience: [user]
    text:
      ja: |
        Podの失敗を再試行するかどうかを、終了コードやConditionで決めるJobの`spec.podFailurePolicy`がGAになりました。`JobPodFailurePolicy`は無効にできなくなります。
      en: |
        A Job's `spec.podFailurePolicy`, which goes by exit codes and conditions to decide whether a failed Pod is retried, is GA. `JobPodFailurePolicy` can no longer be turned off.
    based_on: "b53467be"
    notes:
      - date: 2026-12-26
        ja: |
          `backoffLimit`は、失敗の理由を区別せずに回数だけを数えます。小さくすると、ノードのドレインやプリエンプションが重なっただけでJobが失敗し、大きくすると、バグのあるプログラムを何度も実行することになります。`podFailurePolicy`では、特定の終了コードなら`FailJob`で打ち切り、Podに`DisruptionTarget`のConditionがあれば`Ignore`で数えない、といった規則を書けます。1.25のアルファ、1.26のベータを経て、中断をConditionで示す機能(#125461)と同時にGAになりました。
        en: |
          `backoffLimit` counts failures without asking why they happened. Set it low, and a few drains or preemptions fail the Job; set it high, and a buggy program runs over and over. Rules in `podFailurePolicy` can say that a certain exit code means `FailJob`, while a Pod with the `DisruptionTarget` condition gets `Ignore` and is not counted. Alpha in 1.25 and beta from 1.26, it reaches GA together with the condition that marks disruptions (#125461).
        paired: {ja: "93d0dbfc", en: "e14fb3f8"}

  - pr: 123428
    kinds: [feature]
    author: atiratree
    component: kube-apiserver
    audience: [user, operator]
    text:
      ja: |
        ReadyでないPodの退避を認めるかどうかを選ぶ、PodDisruptionBudgetの`spec.unhealthyPodEvictionPolicy`がGAになりました。
      en: |
        Letting Pods that are not ready be evicted regardless of their PodDisruptionBudget, through `spec.unhealthyPodEvictionPolicy`, is now a stable feature.
    based_on: "9279aaf5"
    notes:
      - date: 2026-12-26
        ja: |
          デフォルトの`IfHealthyBudget`では、実行中でもReadyでないPodを退避できるのは、正常なPodの数が足りている間だけです。回復しかけているPodを守るための挙動ですが、設定の誤りで全Podが`CrashLoopBackOff`になっていると、何も提供していないPodがドレインを止め続けます。`AlwaysAllow`は、そうしたPodを数にかかわらず退避できるようにします。1.26のアルファ、1.27のベータを経てのGAで、デフォルトは変わらないため、効果があるのは指定したPodDisruptionBudgetだけです。
        en: |
          Under the default, `IfHealthyBudget`, a Pod that is running but not ready can be evicted only while enough others are healthy. That protects Pods that may be about to recover, but when a bad setting puts them all in `CrashLoopBackOff`, Pods that serve nothing block a drain indefinitely. `AlwaysAllow` lets them go whatever the count. It was alpha in 1.26 and beta from 1.27. The default is unchanged, so only budgets that ask for it benefit.
        paired: {ja: "6c21b5c8", en: "6020ea16"}
      - date: 2026-12-26
        ja: |
          kube-apiserver v1.31.4とetcd 3.4.16で試しました。ReadyでないPodを、ポリシーの指定の前後で退避します。kubeletとコントローラーのない環境のため、PodとPodDisruptionBudgetのステータスは手で書き込んでいます。

          ```console
          $ kubectl run web --image=nginx --labels=app=web
          pod/web created
          $ kubectl patch pod web --subresource=status -p '{"status":{"phase":"Running","conditions":[{"type":"Ready","status":"False"}]}}'
          pod/web patched
          $ kubectl create pdb web --selector=app=web --min-available=1
          poddisruptionbudget.policy/web created
          $ kubectl patch pdb web --subresource=status -p '{"status":{"observedGeneration":1,"expectedPods":1,"desiredHealthy":1,"currentHealthy":0}}'
          poddisruptionbudget.policy/web patched
          $ echo '{"apiVersion":"policy/v1","kind":"Eviction","metadata":{"name":"web"}}' > eviction.json
          $ kubectl create --raw /api/v1/namespaces/default/pods/web/eviction -f eviction.json
          Error from server (TooManyRequests): Cannot evict pod as it would violate the pod's disruption budget.
          $ kubectl patch pdb web -p '{"spec":{"unhealthyPodEvictionPolicy":"AlwaysAllow"}}'
          poddisruptionbudget.policy/web patched
          $ kubectl create --raw /api/v1/namespaces/default/pods/web/eviction -f eviction.json
          {"kind":"Status","apiVersion":"v1","metadata":{},"status":"Success","code":201}
          $ kubectl get pod web
          Error from server (NotFound): pods "web" not found
          ```

          デフォルトでは退避が拒否されました。`AlwaysAllow`にすると、正常なPodが0個のままでも同じリクエストが通り、Podが削除されました。
        en: |
          Tried on kube-apiserver v1.31.4 with etcd 3.4.16. An unready Pod is evicted before and after the policy is set. With no kubelet or controllers, the statuses of the Pod and the PodDisruptionBudget are written by hand.

          ```console
          $ kubectl run web --image=nginx --labels=app=web
          pod/web created
          $ kubectl patch pod web --subresource=status -p '{"status":{"phase":"Running","conditions":[{"type":"Ready","status":"False"}]}}'
          pod/web patched
          $ kubectl create pdb web --selector=app=web --min-available=1
          poddisruptionbudget.policy/web created
          $ kubectl patch pdb web --subresource=status -p '{"status":{"observedGeneration":1,"expectedPods":1,"desiredHealthy":1,"currentHealthy":0}}'
          poddisruptionbudget.policy/web patched
          $ echo '{"apiVersion":"policy/v1","kind":"Eviction","metadata":{"name":"web"}}' > eviction.json
          $ kubectl create --raw /api/v1/namespaces/default/pods/web/eviction -f eviction.json
          Error from server (TooManyRequests): Cannot evict pod as it would violate the pod's disruption budget.
          $ kubectl patch pdb web -p '{"spec":{"unhealthyPodEvictionPolicy":"AlwaysAllow"}}'
          poddisruptionbudget.policy/web patched
          $ kubectl create --raw /api/v1/namespaces/default/pods/web/eviction -f eviction.json
          {"kind":"Status","apiVersion":"v1","metadata":{},"status":"Success","code":201}
          $ kubectl get pod web
          Error from server (NotFound): pods "web" not found
          ```

          By default the eviction is refused. With `AlwaysAllow` the same request succeeds and the Pod is gone, though there are still no healthy Pods.
        paired: {ja: "5867abdd", en: "24c72d0b"}
