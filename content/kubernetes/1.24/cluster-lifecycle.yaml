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
