format: 1
origin: model
changes:
  - pr: 67782
    detect:
      - kinds: [Pod, PodTemplate, Deployment, ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job, CronJob, PersistentVolume]
        path: |
          $..cinder
        severity: warning
        reason:
          ja: |
            このボリュームにはCinderのCSIドライバーが必要です。先にインストールしてください。
          en: |
            This volume needs the CSI driver for Cinder. Install it first.
        finds: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a}]
            volumes: [{name: a, cinder: {volumeID: a}}]
        passes: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a}]
            volumes: [{name: a, emptyDir: {}}]

  - pr: 112015
    symptoms:
      - 'glusterfs: deprecated in v1.25'
    notes:
      - date: 2026-12-31
        ja: |
          アップグレードの前に、CSIドライバーのあるボリュームにデータを移します。
        en: |
          Move the data to a volume that has a CSI driver before upgrading.
