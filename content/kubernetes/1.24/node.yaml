format: 1
origin: model
changes:
  - pr: 97252
    detect:
      - kinds: [Node]
        path: |
          $.status[?search(@.containerRuntimeVersion, '^docker:')].containerRuntimeVersion
        severity: warning
        reason:
          ja: |
            このノードはDockerを使っています。cri-dockerd経由でなければ、kubeletは起動しません。
          en: |
            This node runs Docker. Unless it goes through cri-dockerd, the kubelet will not start.
        finds: |
          apiVersion: v1
          kind: Node
          metadata: {name: a}
          status: {nodeInfo: {containerRuntimeVersion: "docker://20.10.7"}}
        passes: |
          apiVersion: v1
          kind: Node
          metadata: {name: a}
          status: {nodeInfo: {containerRuntimeVersion: "containerd://1.7.2"}}
