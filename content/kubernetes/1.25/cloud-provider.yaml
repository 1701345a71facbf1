format: 1
origin: model
changes:
  - pr: 111255
    author: divyenpatel
    urgent: true
    audience: [operator]
    title:
      ja: vSphere 7.0u2以降が必要に
      en: vSphere 7.0u2 or later is required
    text:
      ja: |
        in-treeのvSphereボリュームは、7.0u2より古いvSphereをサポートしなくなりました。ESXiとvCenterの両方を更新します。
      en: |
        In-tree vSphere volumes no longer support vSphere before 7.0u2. Upgrade both ESXi and vCenter.
    based_on: "a99e9be2"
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

  - pr: 110333
    kinds: [feature]
    author: liurupeng
    urgent: true
    audience: [developer]
    title:
      ja: 新しいWindowsのイメージに対応
      en: A new Windows image is supported
    text:
      ja: |
        新しいWindowsのイメージに対応しました。対応は不要です。
      en: |
        A new Windows image is supported. No action is needed.
    based_on: "56327c2e"
