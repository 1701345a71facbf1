format: 1
origin: model
changes:
  - pr: 135482
    kinds: [bug]
    author: borovetsav
    audience: [operator]
    title:
      ja: etcd-joinフェーズを表示
      en: The etcd-join phase is visible
    text:
      ja: |
        `kubeadm join`の`etcd-join`フェーズが非表示ではなくなりました。`ControlPlaneKubeletLocalMode`が無効な場合に、単独で実行できます。
      en: |
        The `etcd-join` phase of `kubeadm join` is no longer hidden, so it can be run alone when `ControlPlaneKubeletLocalMode` is disabled.
    based_on: "256b915c"
