format: 1
origin: model
changes:
  - pr: 110095
    kinds: [deprecation, cleanup]
    author: neolit123
    audience: [operator]
    text:
      ja: |
        kubeadmは、Taint `node-role.kubernetes.io/master:NoSchedule`を付けなくなり、アップグレード時には既存のノードからも外します。
      en: |
        kubeadm no longer sets the taint `node-role.kubernetes.io/master:NoSchedule`, and removes it from existing nodes during an upgrade.
    based_on: "e028d7ff"
    symptoms:
      - 'taint "node-role.kubernetes.io/master" not found'
    notes:
      - date: 2026-12-31
        ja: |
          taintは`node-role.kubernetes.io/control-plane`になりました。こちらを削除するか許容します。
        en: |
          The taint is now `node-role.kubernetes.io/control-plane`. Remove or tolerate that one.

  - pr: 110327
    kinds: [deprecation, feature, cleanup]
    author: neolit123
    audience: [operator]
    text:
      ja: |
        kubeadmの`UnversionedKubeletConfigMap`がGAになり、無効にできなくなりました。無効にしていた場合は、アップグレードの前に、ConfigMap `kube-system/kubelet-config-x.yy`を`kube-system/kubelet-config`へコピーします。
      en: |
        kubeadm's `UnversionedKubeletConfigMap` is GA and cannot be disabled. If you had disabled it, copy the ConfigMap `kube-system/kubelet-config-x.yy` to `kube-system/kubelet-config` before you upgrade.
    based_on: "492fb737"

  - pr: 110343
    kinds: [deprecation, feature]
    author: neolit123
    audience: [operator]
    text:
      ja: |
        kubeadmのアップグレードで、`imageRepository`が`k8s.gcr.io`なら`registry.k8s.io`に書き換えられます。
      en: |
        A kubeadm upgrade changes an `imageRepository` of `k8s.gcr.io` to `registry.k8s.io`.
    based_on: "79ec6f0a"

  - pr: 110022
    kinds: [cleanup]
    author: neolit123
    audience: [operator]
    text:
      ja: |
        kubeadmから、dockershimへの対応がなくなりました。`--network-plugin`は渡さず、`kubeadm reset`は`/var/lib/cni`などを消しません。
      en: |
        kubeadm's remaining support for dockershim is removed. It no longer passes `--network-plugin`, and `kubeadm reset` no longer cleans up directories such as `/var/lib/cni`.
    based_on: "6ae9cd5a"
