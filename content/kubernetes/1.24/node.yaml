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
    symptoms:
      - 'dockershim.sock: connect: no such file'
      - 'unknown service runtime.v1alpha2.RuntimeService'
      - 'unsupported CRI runtime'
    notes:
      - date: 2026-12-31
        ja: |
          containerd、CRI-O、cri-dockerdのいずれかを動かし、kubeletとcrictlにそのソケットを指定します。containerdでは、`config.toml`の`disabled_plugins`から`cri`を外します。
        en: |
          Run containerd, CRI-O or cri-dockerd, and point the kubelet and crictl at its socket. In containerd's `config.toml`, take `cri` out of `disabled_plugins`.

  - pr: 106907
    symptoms:
      - 'unknown flag: --network-plugin'
      - 'unknown flag: --cni-conf-dir'
      - 'unknown flag: --cni-bin-dir'
      - 'unknown flag: --image-pull-progress-deadline'
      - 'unknown flag: --docker-endpoint'
    notes:
      - date: 2026-12-31
        ja: |
          kubeletの引数(kubeadmでは`/var/lib/kubelet/kubeadm-flags.env`)からフラグを削除します。CNIはコンテナランタイム側で設定します。
        en: |
          Remove the flag from the kubelet's arguments, which kubeadm keeps in `/var/lib/kubelet/kubeadm-flags.env`. The container runtime now sets up CNI.

  - pr: 106932
    symptoms:
      - 'unknown flag: --dynamic-config-dir'
    notes:
      - date: 2026-12-31
        ja: |
          kubeletの引数からこのフラグを削除し、`--config`を使います。
        en: |
          Remove the flag from the arguments of kubelet, and use `--config`.
