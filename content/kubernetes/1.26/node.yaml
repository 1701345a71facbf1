format: 1
origin: model
changes:
  - pr: 86139
    detect:
      - kinds: [Pod, PodTemplate, Deployment, ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job, CronJob]
        path: |
          $..lifecycle[?@.httpGet.scheme == 'HTTPS' || @.httpGet.httpHeaders].httpGet
        severity: warning
        reason:
          ja: |
            これまで無視されていた`scheme`とヘッダーが使われるようになります。接続先が対応しているか確認してください。
          en: |
            The `scheme` and headers, which were ignored, are now sent. Check that the endpoint takes them.
        finds: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a, lifecycle: {preStop: {httpGet: {port: 80, scheme: HTTPS}}}}]
        passes: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a, lifecycle: {preStop: {httpGet: {port: 80}}}}]
    symptoms:
      - 'LifecycleHTTPFallback'
    notes:
      - date: 2026-12-31
        ja: |
          フックは`scheme: HTTPS`ですが、接続先はHTTPです。`scheme`を直します。
        en: |
          The hook says `scheme: HTTPS`, but its endpoint speaks HTTP. Correct the scheme.
  - pr: 110618
    detect:
      - kinds: [Node]
        path: |
          $.status[?search(@.containerRuntimeVersion, '^containerd://1[.][0-5][.]')].containerRuntimeVersion
        severity: blocker
        reason:
          ja: |
            containerd 1.5以前にはCRI v1がなく、kubeletは起動しません。1.6以降に上げてください。
          en: |
            containerd 1.5 and earlier lack CRI v1, so the kubelet will not start. Move to 1.6 or later.
        finds: |
          apiVersion: v1
          kind: Node
          metadata: {name: a}
          status: {nodeInfo: {containerRuntimeVersion: "containerd://1.5.13"}}
        passes: |
          apiVersion: v1
          kind: Node
          metadata: {name: a}
          status: {nodeInfo: {containerRuntimeVersion: "containerd://1.6.20"}}
    symptoms:
      - 'CRI v1 runtime API is not implemented'
      - 'unknown service runtime.v1.RuntimeService'
    notes:
      - date: 2026-12-31
        ja: |
          先にランタイムを更新します(containerdは1.6以降、cri-dockerdは0.3以降)。containerdが十分に新しい場合は、`config.toml`の`disabled_plugins`から`cri`を外します。
        en: |
          Upgrade the runtime first: containerd to 1.6 or later, cri-dockerd to 0.3. If containerd is new enough, take `cri` out of `disabled_plugins` in its `config.toml`.
