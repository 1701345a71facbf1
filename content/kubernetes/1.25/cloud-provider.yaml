format: 1
origin: model
changes:
  - pr: 111255
    detect:
      - kinds: [Pod, PodTemplate, Deployment, ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job, CronJob, PersistentVolume]
        path: |
          $..vsphereVolume
        severity: warning
        reason:
          ja: |
            このボリュームには、vSphere 7.0u2以降が必要です。
          en: |
            This volume needs vSphere 7.0u2 or later.
        finds: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a}]
            volumes: [{name: a, vsphereVolume: {volumePath: a}}]
        passes: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a}]
            volumes: [{name: a, emptyDir: {}}]
