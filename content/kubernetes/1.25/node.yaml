format: 1
origin: model
changes:
  - pr: 109819
    detect:
      - kinds: [Pod, PodTemplate, Deployment, ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job, CronJob]
        path: |
          $..annotations['seccomp.security.alpha.kubernetes.io/pod']
        severity: warning
        reason:
          ja: |
            seccompのアノテーションは効かなくなります。`securityContext.seccompProfile`を使ってください。
          en: |
            The seccomp annotation stops working. Use `securityContext.seccompProfile`.
        finds: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a, annotations: {seccomp.security.alpha.kubernetes.io/pod: runtime/default}}
          spec:
            containers: [{name: a, image: a}]
        passes: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a}]
            securityContext: {seccompProfile: {type: RuntimeDefault}}
  - pr: 109938
    detect:
      - kinds: [Pod, PodTemplate, Deployment, ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job, CronJob]
        path: |
          $..['containers', 'initContainers'][?search(@.image, '^k8s[.]gcr[.]io/')].image
        severity: warning
        reason:
          ja: |
            新しいイメージは`registry.k8s.io`で公開されます。レジストリの名前を変えてください。
          en: |
            New images are published on `registry.k8s.io`. Change the registry.
        finds: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: "k8s.gcr.io/pause:3.6"}]
        passes: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: "registry.k8s.io/pause:3.6"}]
