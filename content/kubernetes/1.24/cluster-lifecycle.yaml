format: 1
origin: model
changes:
  - pr: 107317
    detect:
      - kinds: [InitConfiguration, JoinConfiguration]
        path: |
          $[?search(@.criSocket, 'dockershim')].criSocket
        severity: blocker
        reason:
          ja: |
            dockershimのソケットはなくなります。containerd、CRI-O、またはcri-dockerdのソケットを指定してください。
          en: |
            The dockershim socket is gone. Give the socket of containerd, CRI-O or cri-dockerd.
        finds: |
          apiVersion: kubeadm.k8s.io/v1beta3
          kind: InitConfiguration
          nodeRegistration: {criSocket: "/var/run/dockershim.sock"}
        passes: |
          apiVersion: kubeadm.k8s.io/v1beta3
          kind: InitConfiguration
          nodeRegistration: {criSocket: "unix:///var/run/containerd/containerd.sock"}
    symptoms:
      - 'Found multiple CRI endpoints'
    notes:
      - date: 2026-12-31
        ja: |
          `--cri-socket`か`nodeRegistration.criSocket`で、使うものを指定します。
        en: |
          Choose one, with `--cri-socket` or `nodeRegistration.criSocket`.

  - pr: 106859
    symptoms:
      - 'unknown flag: --insecure-port'
      - 'unknown flag: --insecure-bind-address'
    notes:
      - date: 2026-12-31
        ja: |
          kube-apiserverの引数から、このフラグを削除します。
        en: |
          Remove the flag from the arguments of kube-apiserver.

  - pr: 107295
    symptoms:
      - 'CRI endpoints without URL scheme'
    notes:
      - date: 2026-12-31
        ja: |
          ソケットのパスの前に`unix://`を付けます。各Nodeの`kubeadm.alpha.kubernetes.io/cri-socket`アノテーションも同様です。
        en: |
          Put `unix://` before the socket's path, also in each Node's `kubeadm.alpha.kubernetes.io/cri-socket` annotation.

  - pr: 107533
    symptoms:
      - 'available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }. preemption'
      - 'node-role.kubernetes.io/master]: use "node-role.kubernetes.io/control-plane"'
    notes:
      - date: 2026-12-31
        ja: |
          `node-role.kubernetes.io/control-plane`のtaintを許容し、同じ名前のラベルで選択します。
        en: |
          Tolerate the taint `node-role.kubernetes.io/control-plane`, and select by the label of that name.
