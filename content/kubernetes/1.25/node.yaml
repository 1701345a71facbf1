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
    symptoms:
      - 'use the "seccompProfile" field instead'
    notes:
      - date: 2026-12-31
        ja: |
          アノテーションを`securityContext.seccompProfile`に置き換えます。
        en: |
          Replace the annotation with `securityContext.seccompProfile`.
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

  - pr: 109388
    symptoms:
      - 'unknown flag: --experimental-kernel-memcg-notification'
    notes:
      - date: 2026-12-31
        ja: |
          kubeletの引数からこのフラグを削除し、`--kernel-memcg-notification`を使います。
        en: |
          Remove the flag from the arguments of kubelet, and use `--kernel-memcg-notification`.
