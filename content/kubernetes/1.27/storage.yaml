format: 1
origin: model
changes:
  - pr: 115838
    detect:
      - kinds: [Pod, PodTemplate, Deployment, ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job, CronJob, PersistentVolume]
        path: |
          $..awsElasticBlockStore
        severity: warning
        reason:
          ja: |
            このボリュームにはAmazon EBSのCSIドライバーが必要です。先にインストールしてください。
          en: |
            This volume needs the CSI driver for Amazon EBS. Install it first.
        finds: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a}]
            volumes: [{name: a, awsElasticBlockStore: {volumeID: a}}]
        passes: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a}]
            volumes: [{name: a, emptyDir: {}}]
  - pr: 116301
    detect:
      - kinds: [Pod, PodTemplate, Deployment, ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job, CronJob, PersistentVolume]
        path: |
          $..azureDisk
        severity: warning
        reason:
          ja: |
            このボリュームにはAzure DiskのCSIドライバーが必要です。先にインストールしてください。
          en: |
            This volume needs the CSI driver for Azure Disk. Install it first.
        finds: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a}]
            volumes: [{name: a, azureDisk: {diskName: a, diskURI: "https://example.com/a"}}]
        passes: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a}]
            volumes: [{name: a, emptyDir: {}}]
