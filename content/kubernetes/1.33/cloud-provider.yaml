format: 1
origin: model
changes:
  - pr: 130162
    kinds: [cleanup]
    author: carlory
    component: kube-apiserver
    urgent: true
    audience: [operator]
    title:
      ja: kube-apiserverの--cloud-providerを削除
      en: kube-apiserver's --cloud-provider is removed
    text:
      ja: |
        kube-apiserverは`--cloud-provider`と`--cloud-config`を受け付けなくなりました。GA済みのフィーチャーゲート`DisableCloudProviders`と`DisableKubeletCloudCredentialProviders`も指定できません。
      en: |
        kube-apiserver no longer accepts `--cloud-provider` or `--cloud-config`. Two GA feature gates are also removed: `DisableCloudProviders` and `DisableKubeletCloudCredentialProviders`.
    based_on: "03ef9d71"
    gates:
      - {name: DisableCloudProviders, stage: removed}
      - {name: DisableKubeletCloudCredentialProviders, stage: removed}
    symptoms:
      - 'unknown flag: --cloud-provider'
      - 'unknown flag: --cloud-config'
    notes:
      - date: 2026-12-25
        ja: |
          `--cloud-provider=external`も対象で、残っているとkube-apiserverが起動しません。kubeadmでは、マニフェスト(下のコマンドで確認できます)と、ConfigMap `kubeadm-config`の`apiServer.extraArgs`の両方から外す必要があります。このフラグがなくなるのはkube-apiserverだけで、kubeletやkube-controller-managerでは引き続き使います。非推奨になったのは1.29です(#120903)。

          ```sh
          sudo grep -E -- '--cloud-(provider|config)' /etc/kubernetes/manifests/kube-apiserver.yaml
          ```
        en: |
          Even `--cloud-provider=external` now keeps kube-apiserver from starting. With kubeadm, remove both flags from the manifest (check it as below) and from `apiServer.extraArgs` in the `kubeadm-config` ConfigMap. The flag is removed only from kube-apiserver; the kubelet and kube-controller-manager still use it. The deprecation dates from 1.29 (#120903).

          ```sh
          sudo grep -E -- '--cloud-(provider|config)' /etc/kubernetes/manifests/kube-apiserver.yaml
          ```
        paired: {ja: "ccae1a8b", en: "7bc3953e"}

  - pr: 129175
    kinds: [cleanup]
    author: DamianSawicki
    component: CoreDNS
    urgent: false
    audience: [operator]
    title:
      ja: CoreDNSのメトリクス名の変更に追従
      en: CoreDNS metric names are updated
    text:
      ja: |
        CoreDNS 1.11.0でforwardプラグインのメトリクス名が変わったことに追従しました。
      en: |
        Kubernetes now uses the metric names that CoreDNS 1.11.0 introduced in its forward plugin.
    based_on: "d0d2ff8c"
    notes:
      - date: 2026-12-25
        ja: |
          古い名前を使っているDNSのダッシュボードは、空になります。たとえば`coredns_forward_request_duration_seconds`の後継は、`coredns_proxy_request_duration_seconds{proxy_name="forward"}`です。対応表は[プラグインのREADME](https://github.com/coredns/coredns/blob/v1.11.0/plugin/forward/README.md#metrics)にあります。同じ内容の#129232も、このリリースに入っています。
        en: |
          A DNS dashboard that uses the old names shows no data. For example, `coredns_forward_request_duration_seconds` is replaced by `coredns_proxy_request_duration_seconds{proxy_name="forward"}`. [The plugin's README](https://github.com/coredns/coredns/blob/v1.11.0/plugin/forward/README.md#metrics) lists the other replacements. #129232, also in this release, announces the same renaming.
        paired: {ja: "f7f51403", en: "250379a3"}

  - pr: 128926
    kinds: [cleanup]
    author: bzsuni
    component: CoreDNS
    audience: [operator]
    title:
      ja: CoreDNS v1.12.0
      en: CoreDNS v1.12.0
    text:
      ja: |
        KubernetesのツールがインストールするCoreDNSが、v1.12.0になりました。
      en: |
        Clusters set up with Kubernetes' own tools now get CoreDNS v1.12.0.
    based_on: "ac2f9761"

  - pr: 129116
    kinds: [cleanup]
    author: saschagrunert
    audience: [operator]
    title:
      ja: cri-tools v1.32.0
      en: cri-tools v1.32.0
    text:
      ja: |
        `crictl`を含むcri-toolsが、v1.32.0になりました。
      en: |
        cri-tools, which provides `crictl`, moves to v1.32.0.
    based_on: "883a484a"

  - pr: 129232
    kinds: [cleanup]
    author: DamianSawicki
    component: CoreDNS
    audience: [operator]
    title:
      ja: CoreDNSのforwardのメトリクス名を更新
      en: CoreDNS forward metrics are renamed
    text:
      ja: |
        CoreDNSに関するメトリクスの一部が、CoreDNS 1.11.0のforwardプラグインに合わせた名前になりました。#129175と同じ内容です。
      en: |
        Some CoreDNS metrics are renamed to match the forward plugin of CoreDNS 1.11.0, as #129175 also announces.
    based_on: "9ba7f35e"
