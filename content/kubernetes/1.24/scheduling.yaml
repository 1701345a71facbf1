format: 1
origin: model
changes:
  - pr: 107009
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
    symptoms:
      - 'unknown flag: --port'
    notes:
      - date: 2026-12-31
        ja: |
          kube-schedulerから`--port`と`--address`を削除し、`--secure-port`と`--bind-address`を使います。
        en: |
          Remove `--port` and `--address` from kube-scheduler. Use `--secure-port` and `--bind-address`.
