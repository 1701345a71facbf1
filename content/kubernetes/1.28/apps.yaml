format: 1
origin: model
changes:
  - pr: 117633
    kinds: [deprecation, cleanup]
    author: kannon92
    component: kube-apiserver
    urgent: false
    audience: [developer]
    text:
      ja: |
        APIサーバーが、Jobのアノテーション`batch.kubernetes.io/job-tracking`を自動で付けたり検査したりしなくなりました。Podに付く同名のファイナライザーは、引き続き使われます。
      en: |
        The API server neither adds nor checks the Job annotation `batch.kubernetes.io/job-tracking` any more. The Pod finalizer of the same name is still in use.
    based_on: "b0eea280"
    notes:
      - date: 2026-12-25
        ja: |
          Jobのコントローラーは、[1.27からこのアノテーションを見ていません](https://github.com/kubernetes/kubernetes/pull/117633)。アノテーションの有無で処理を分けているツールは、すべてのJobがファイナライザーで追跡される前提に直せます。
        en: |
          The Job controller has [ignored the annotation since 1.27](https://github.com/kubernetes/kubernetes/pull/117633). A tool that branches on it can assume that every Job is tracked with finalizers.
        paired: {ja: "6cbe9781", en: "8b70a40d"}

  - pr: 118420
    kinds: [api-change, bug]
    author: alculquicondor
    component: kube-apiserver
    urgent: true
    audience: [user]
    title:
      ja: 巨大なIndexed Jobに警告
      en: Very large Indexed Jobs return a warning
    text:
      ja: |
        `completions`が10万を超え、かつ`parallelism`が1万を超えるIndexed Jobを作ると、警告が返るようになりました。この規模で多数のインデックスが失敗すると、Jobの終了を追跡できないおそれがあります。
      en: |
        Creating an Indexed Job with `completions` above 100,000 and `parallelism` above 10,000 returns a warning. At that size, Kubernetes may be unable to track the Job's termination if many indexes fail.
    based_on: "edfebf99"
    notes:
      - date: 2026-12-25
        ja: |
          両方を超えた場合だけが対象で、作成が拒否されるわけではありません。該当するJobは、`parallelism`を1万以下にするか、複数のJobに分けると対象から外れます。`kubectl create --dry-run=server -f FILE`で、実行せずに警告の有無を確かめられます。
        en: |
          The warning is returned only when both limits are exceeded, and the Job is still accepted. A `parallelism` of 10,000 or less, or splitting the work over several Jobs, avoids it. `kubectl create --dry-run=server -f FILE` shows the warning without running anything.
        paired: {ja: "db43c600", en: "4608a824"}
    detect:
      - kinds: [Job]
        path: |
          $[?@.completionMode == 'Indexed' && @.completions > 100000 && @.parallelism > 10000].parallelism
        severity: warning
        reason:
          ja: |
            この規模のIndexed Jobは、失敗が多いと終了を追跡できないことがあります。分割してください。
          en: |
            If many indexes of a Job this large fail, its end may not be tracked. Split it.
        finds: |
          apiVersion: batch/v1
          kind: Job
          metadata: {name: a}
          spec:
            completionMode: Indexed
            completions: 200000
            parallelism: 20000
            template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}
        passes: |
          apiVersion: batch/v1
          kind: Job
          metadata: {name: a}
          spec:
            completionMode: Indexed
            completions: 200000
            parallelism: 100
            template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}

  - pr: 117696
    kinds: [api-change, bug, cleanup]
    author: thockin
    component: kube-apiserver
    urgent: false
    audience: [user, developer]
    text:
      ja: |
        `hostNetwork: true`のワークロードで、`hostPort`が補われるのはPodの作成時だけになり、DeploymentなどのPodテンプレートには入らなくなりました。フィーチャーゲート`DefaultHostNetworkHostPortsInPodTemplates`を有効にすると、以前の挙動に戻せます。
      en: |
        With `hostNetwork: true`, `hostPort` is defaulted only when a Pod is created, and no longer in the Pod templates of workloads such as Deployments. Enable the `DefaultHostNetworkHostPortsInPodTemplates` feature gate to restore the old behaviour.
    based_on: "4b101c0a"
    gates:
      - {name: DefaultHostNetworkHostPortsInPodTemplates, stage: deprecated, default: false}
    notes:
      - date: 2026-12-25
        ja: |
          作られるPodは同じです。テンプレートの`hostPort`を見て判定するポリシーは、`hostNetwork`も見ないと、これらのワークロードを見落とします。このフィーチャーゲートは1.31で削除されます(#124417)。
        en: |
          The resulting Pods are the same. A policy that checks templates by `hostPort` misses these workloads unless it looks at `hostNetwork` too. The gate is removed in 1.31 (#124417).
        paired: {ja: "94a89134", en: "b7a66597"}

  - pr: 119301
    kinds: [api-change, feature]
    author: kannon92
    component: kube-controller-manager
    audience: [user]
    text:
      ja: |
        Jobに、代わりのPodを作る時点を選ぶ`spec.podReplacementPolicy`と、終了中のPodの数を示す`status.terminating`が加わりました。アルファで、フィーチャーゲート`JobPodReplacementPolicy`が必要です。
      en: |
        A Job has two new fields: `spec.podReplacementPolicy` controls when replacement Pods are created, and `status.terminating` counts terminating Pods. Both are alpha and require the `JobPodReplacementPolicy` feature gate.
    based_on: "bd10b0e2"
    notes:
      - date: 2026-12-26
        ja: |
          Jobのコントローラーは通常、Podの削除が始まった時点で代わりを作るため、しばらくは新旧のPodが同時に動きます。TensorFlowやJAXのように、1つのインデックスに1つのPodしか認めないフレームワークでは、[これがエラーの原因になっていました](https://kubernetes.io/blog/2023/08/21/kubernetes-1-28-jobapi-update)。古いPodがリソースを手放していないために、不要なノードの追加を招くこともあります。`podReplacementPolicy: Failed`を指定すると、古いPodが完全に終了するまで、代わりのPodは作られません。
        en: |
          The Job controller normally creates a replacement as soon as a Pod starts terminating, so for a while both run. That [causes errors](https://kubernetes.io/blog/2023/08/21/kubernetes-1-28-jobapi-update) in frameworks such as TensorFlow and JAX, which allow one Pod per index. It can also trigger a needless scale-up, because the old Pod still holds its resources. With `podReplacementPolicy: Failed`, the replacement waits until the old Pod has fully stopped.
        paired: {ja: "ba54d10f", en: "163da5b8"}

  - pr: 118009
    kinds: [api-change, feature]
    author: mimowo
    component: kube-controller-manager
    audience: [user]
    text:
      ja: |
        Indexed Jobの再試行の上限を、`spec.backoffLimitPerIndex`でインデックスごとに数えられるようになりました。アルファで、フィーチャーゲート`JobBackoffLimitPerIndex`が必要です。
      en: |
        `spec.backoffLimitPerIndex` limits retries separately for each index of an Indexed Job. It is alpha and requires the `JobBackoffLimitPerIndex` feature gate.
    based_on: "291e8e77"
    notes:
      - date: 2026-12-26
        ja: |
          `backoffLimit`は、Job全体の失敗を合計して数えます。テストスイートをインデックスごとに分けて実行するような場合、すぐに失敗する1つのインデックスが上限を使い切ると、無関係なインデックスまで止められていました。かといって上限を大きくすれば、成功する見込みのない処理を何度も繰り返すことになります。インデックスごとに数えれば、上限に達したものだけを失敗とし、残りは最後まで実行できます。
        en: |
          `backoffLimit` counts failures across the whole Job. Where each index is independent, such as one test suite apiece, a single fast-failing index could use up the whole limit and stop all the others. Raising the limit only meant more retries of work that could not succeed. Counting per index marks only the indexes that reach the limit as failed and lets the rest run to the end.
        paired: {ja: "9cf194a9", en: "bf0836e9"}
