format: 1
origin: model
changes:
  - pr: 112000
    kinds: [cleanup]
    author: pacoxu
    audience: [operator]
    text:
      ja: |
        kubeadmは、kubeletに`--container-runtime=remote`を渡さなくなりました。
      en: |
        kubeadm no longer passes `--container-runtime=remote` to the kubelet.
    based_on: "8cdaa828"

  - pr: 112008
    kinds: [cleanup]
    author: pacoxu
    audience: [operator]
    text:
      ja: |
        kubeadmのCoreDNSから、`node-role.kubernetes.io/master`のTolerationがなくなりました。このTaintはもう付かないため、自分のマニフェストからも外せます。
      en: |
        kubeadm's CoreDNS no longer tolerates `node-role.kubernetes.io/master`. The taint is no longer set, so you can also remove the toleration from your own manifests.
    based_on: "3d3402ec"

  - pr: 113448
    kinds: [cleanup]
    author: pacoxu
    audience: [operator]
    text:
      ja: |
        kubeadmのフィーチャーゲート`UnversionedKubeletConfigMap`が削除されました。
      en: |
        kubeadm's `UnversionedKubeletConfigMap` gate is removed.
    based_on: "03156f68"
