format: 1
origin: model
changes:
  - pr: 115821
    detect:
      - kinds: [Pod, PodTemplate, Deployment, ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job, CronJob]
        path: |
          $..schedulingGates[?search(@.name, '[^A-Za-z0-9._/-]')].name
        severity: blocker
        reason:
          ja: |
            ゲートの名前は、`example.com/gate`のような修飾名でなければなりません。
          en: |
            A gate's name must be a qualified name, such as `example.com/gate`.
        finds: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a}]
            schedulingGates: [{name: "my gate"}]
        passes: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a}]
            schedulingGates: [{name: example.com/gate}]

  - pr: 115209
    kinds: [cleanup]
    author: dgrisonnet
    audience: [operator]
    text:
      ja: |
        2つのメトリクスが削除されました。`node_collector_evictions_number`の代わりは`node_collector_evictions_total`、`scheduler_e2e_scheduling_duration_seconds`の代わりは`scheduler_scheduling_attempt_duration_seconds`です。
      en: |
        Two metrics are removed. Replace `node_collector_evictions_number` with `node_collector_evictions_total`, and `scheduler_e2e_scheduling_duration_seconds` with `scheduler_scheduling_attempt_duration_seconds`.
    based_on: "31ab9f4d"
