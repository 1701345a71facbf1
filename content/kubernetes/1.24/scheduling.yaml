format: 1
origin: model
changes:
  - pr: 107009
    author: kerthcet
    urgent: true
    audience: [user]
    title:
      ja: トポロジー分散が対象外のノードを数えない
      en: Topology spread ignores non-matching nodes
    text:
      ja: |
        トポロジー分散の偏りの計算で、ノードアフィニティやセレクターに合わないノードが除外されます。そのようなノードにも対象のPodがある場合は、新しいPodを配置できなくなることがあります。ノードアフィニティと、分散の制約のPodセレクターを見直します。
      en: |
        The calculation of topology spread skew now excludes nodes that do not match the Pod's node affinity or selector. If matching Pods run on those nodes, new Pods may become unschedulable. Review the node affinity and the Pod selector of the spread constraints.
    based_on: "5cf89de3"
    detect:
      - kinds: [Pod, PodTemplate, Deployment, ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job, CronJob]
        path: |
          $..[?@.nodeSelector || @.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution].topologySpreadConstraints[?@.whenUnsatisfiable == 'DoNotSchedule']
        severity: warning
        reason:
          ja: |
            偏りの計算から、セレクターに合わないノードが除かれます。Podがスケジュールできなくならないか確認してください。
          en: |
            The skew no longer counts nodes that the selector leaves out. Check that these Pods can still be scheduled.
        finds: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a}]
            topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]
            nodeSelector: {pool: a}
        passes: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a}]
            topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]

  - pr: 106865
    kinds: [feature]
    author: jonyhy96
    audience: [operator]
    text:
      ja: |
        kube-schedulerから、暗号化しない待ち受けのフラグが削除されました。`--bind-address`と`--secure-port`を使います。
      en: |
        kube-scheduler's flags for insecure serving are removed. Use `--bind-address` and `--secure-port`.
    based_on: "624d8826"
    symptoms:
      - 'unknown flag: --port'
    notes:
      - date: 2026-12-31
        ja: |
          kube-schedulerから`--port`と`--address`を削除し、`--secure-port`と`--bind-address`を使います。
        en: |
          Remove `--port` and `--address` from kube-scheduler. Use `--secure-port` and `--bind-address`.

  - pr: 108136
    kinds: [api-change, feature]
    author: ahg-g
    audience: [user]
    text:
      ja: |
        PodのアフィニティのNamespaceセレクターがGAになりました。`PodAffinityNamespaceSelector`は固定され、1.26で削除されます。
      en: |
        Namespace selectors in Pod affinity are GA. `PodAffinityNamespaceSelector` is locked and will be removed in 1.26.
    based_on: "237284dc"

  - pr: 108017
    kinds: [feature]
    author: denkensk
    audience: [operator]
    text:
      ja: |
        配置できないPodを再試行するまでの間隔を指定するkube-schedulerのフラグ`--pod-max-in-unschedulable-pods-duration`が、最初から非推奨として加わりました。
      en: |
        A new kube-scheduler flag, `--pod-max-in-unschedulable-pods-duration`, sets how long unschedulable Pods wait before they are retried. It is deprecated from the start.
    based_on: "a818717f"

  - pr: 108829
    kinds: [cleanup]
    author: kerthcet
    audience: [developer]
    text:
      ja: |
        スケジューラーのフレームワークのオプション`runAllFilters`が削除されました。
      en: |
        The scheduler framework's option `runAllFilters` is removed.
    based_on: "2bacfbcc"
