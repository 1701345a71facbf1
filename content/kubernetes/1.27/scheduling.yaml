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
