format: 1
origin: model
changes:
  - pr: 121229
    kinds: [deprecation, api-change, feature, cleanup]
    author: aojea
    urgent: false
    audience: [operator]
    text:
      ja: |
        ノードに割り当てるPodのアドレス範囲を複数定義できた、アルファのClusterCIDR(`networking.k8s.io/v1alpha1`)が削除されました。
      en: |
        The alpha ClusterCIDR API (`networking.k8s.io/v1alpha1`), which defined multiple Pod address ranges to allocate to nodes, is removed.
    based_on: "0d6a54fd"
    notes:
      - origin: model
        date: 2026-12-25
        ja: |
          ベータに進まず、[本体での開発が中止されました](https://github.com/kubernetes/kubernetes/pull/121229)。kube-controller-managerで`MultiCIDRRangeAllocator`(#109090)を使っている場合は、ネットワークプラグインのIPAMなどに移ってから、フィーチャーゲートと`--cidr-allocator-type`の指定を外す必要があります。同じ1.29で入るServiceCIDR(#116516)はService用で、代わりにはなりません。
        en: |
          The feature was [withdrawn from Kubernetes itself](https://github.com/kubernetes/kubernetes/pull/121229) rather than promoted. A cluster whose kube-controller-manager uses `MultiCIDRRangeAllocator` (#109090) has to move to something like its network plugin's IPAM, and then remove the allocator from the feature gates and from `--cidr-allocator-type`. ServiceCIDR, new in 1.29 (#116516), is for Services and is not a replacement.
        paired: {ja: "9bf5e449", en: "3de99cf4"}

  - pr: 120448
    kinds: [cleanup]
    author: aroradaman
    component: kube-proxy
    urgent: true
    audience: [operator]
    title:
      ja: kube-proxyがsysctlの値を下げる場合がある
      en: kube-proxy may lower sysctl values
    text:
      ja: |
        kube-proxyが、ノードの現在値より小さい値でもsysctlを書き換えるようになりました。
      en: |
        kube-proxy now sets its sysctl values even if they are lower than the node's current values.
    based_on: "aaf78e59"
    reverts: 103174
    notes:
      - origin: model
        date: 2026-12-25
        ja: |
          OS側で`nf_conntrack_max`を大きくしているノードでは、kube-proxyの起動時に小さくなることがあります。LXCの中など、sysctlを書き換えられないノードでは、[起動に失敗する問題](https://github.com/kubernetes/kubernetes/pull/103174)が再発します。影響の有無は、アップグレードの前後で`sysctl net.netfilter.nf_conntrack_max`を比べるとわかります。OSの値を保つには、kube-proxyの`conntrack.maxPerCore`を0にします。
        en: |
          If you raised `nf_conntrack_max` in the operating system, kube-proxy may lower it at startup. Where it cannot write sysctls, as inside LXC, [an old startup failure](https://github.com/kubernetes/kubernetes/pull/103174) returns. Comparing `sysctl net.netfilter.nf_conntrack_max` before and after the upgrade shows the effect. Setting kube-proxy's `conntrack.maxPerCore` to 0 keeps your value.
        paired: {ja: "d9bb409c", en: "121c8eaf"}

  - pr: 121046
    kinds: [api-change, feature]
    author: danwinship
    component: kube-proxy
    audience: [operator]
    text:
      ja: |
        kube-proxyが、Serviceの転送をnftablesで行えるようになりました。アルファで、フィーチャーゲート`NFTablesProxyMode`と`--proxy-mode nftables`で有効にします。iptablesモードと違い、`127.0.0.1`ではNodePortに接続できません。
      en: |
        kube-proxy has a new nftables mode. It is alpha; enable it with the `NFTablesProxyMode` feature gate and `--proxy-mode nftables`. Unlike in iptables mode, NodePorts are not reachable on `127.0.0.1`.
    based_on: "57bcb62f"
    notes:
      - date: 2026-12-26
        ja: |
          iptablesモードでは、Serviceが増えるほどルールが長くなり、新しい接続の照合にもルールの更新にも時間がかかります。大規模なクラスターは、IPVSモードや、kube-proxyを置き換えるネットワークプラグインでこれを避けてきました。また、Linuxでの開発の中心は、iptablesから後継のnftablesに移っています。nftablesはマップによる検索と部分的な更新ができるため、新しいモードの土台に選ばれました(KEP-3866)。1.29の実装は最適化の前の段階で、ベータは1.31、GAは1.33です。
        en: |
          In iptables mode the rules grow with the number of Services, and both matching a new connection and updating the rules slow down. Large clusters avoided that with IPVS mode or a network plugin that replaces kube-proxy. Meanwhile, Linux development has moved on from iptables to its successor, nftables. Its map lookups and incremental updates made it the basis for a new mode (KEP-3866). The 1.29 code is not yet optimised; the mode is beta in 1.31 and GA in 1.33.
        paired: {ja: "dec5374e", en: "96256032"}
