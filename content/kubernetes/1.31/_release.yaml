format: 1
date: 2024-08-13
origin: model
intro:
  ja: |
    AppArmor([#125257](#pr-125257))、JobのPodの失敗ポリシー([#125442](#pr-125442))、ReadyでないPodの退避ポリシー([#123428](#pr-123428))がGAになりました。kube-proxyのnftablesモードはベータになり([#124383](#pr-124383))、kube-apiserverは最新の一覧もキャッシュから返せるようになります([#123513](#pr-123513))。アルファでは、イメージをボリュームとしてマウントする機能が加わりました([#125660](#pr-125660))。

    本体に組み込まれていたベンダー固有のコードが、大きく減るリリースでもあります。最後のin-treeのクラウドプロバイダー([#124519](#pr-124519))と、Ceph RBD([#124546](#pr-124546))、CephFS([#124544](#pr-124544))のプラグインが削除され、Portworxの利用にはCSIドライバーが必要になります([#125016](#pr-125016))。cgroup v1はメンテナンスモードに入りました([#125328](#pr-125328))。ドレインせずにkubeletを更新するとコンテナが再起動する点([#124220](#pr-124220))と、`kubectl exec`で`--`が必須になる点([#125437](#pr-125437))も、見落としやすい変更です。
  en: |
    AppArmor ([#125257](#pr-125257)), Pod failure policies for Jobs ([#125442](#pr-125442)) and the eviction policy for unready Pods ([#123428](#pr-123428)) are GA. kube-proxy's nftables mode is beta ([#124383](#pr-124383)), and kube-apiserver can serve up-to-date lists from its cache ([#123513](#pr-123513)). Mounting an image as a volume is added as alpha ([#125660](#pr-125660)).

    This release also removes much of the built-in vendor code. The last in-tree cloud provider ([#124519](#pr-124519)) and the Ceph RBD ([#124546](#pr-124546)) and CephFS ([#124544](#pr-124544)) plugins are removed, and Portworx needs its CSI driver ([#125016](#pr-125016)). cgroup v1 enters maintenance mode ([#125328](#pr-125328)). Two changes are easy to miss: upgrading a kubelet without draining restarts its containers ([#124220](#pr-124220)), and `kubectl exec` requires `--` ([#125437](#pr-125437)).
highlights:
  - pr: 124519
    title:
      ja: in-treeのクラウドプロバイダーがすべてなくなる
      en: The last in-tree cloud provider is removed
    why:
      ja: |
        最後に残っていたGoogle Cloud向けが削除され、クラウドとの連携は、どのクラウドでも外部のコンポーネントが担当します。
      en: |
        The last one, Google Cloud's, is removed, so every cloud is integrated through components outside Kubernetes itself.
    paired: {ja: "fbe2f40a", en: "6aabd99e"}
  - pr: 125257
    title:
      ja: AppArmorのサポートがGAに
      en: AppArmor support is GA
    why:
      ja: |
        1.4からベータだった機能が安定版になりました。プロファイルは、アノテーションではなく`securityContext`で指定します。
      en: |
        A feature that had been beta since 1.4 is stable, with profiles chosen in `securityContext` instead of annotations.
    paired: {ja: "6f710c0c", en: "97c16ea5"}
  - pr: 124383
    title:
      ja: kube-proxyのnftablesモードがベータに
      en: kube-proxy's nftables mode is beta
    why:
      ja: |
        Serviceの多いクラスターに向けた、iptablesモードの後継です。カーネル5.13以降が必要で、NodePortの挙動が一部異なります。
      en: |
        It is the successor to iptables mode for clusters with many Services. It needs Linux 5.13 or later, and NodePorts behave a little differently.
    paired: {ja: "322dd79a", en: "b272daba"}
  - pr: 125328
    title:
      ja: cgroup v1がメンテナンスモードに
      en: cgroup v1 enters maintenance mode
    why:
      ja: |
        1.31ではこれまでどおり動きますが、新機能は入りません。1.35からは、kubeletがデフォルトで起動を拒否します。
      en: |
        It still works in 1.31 but gets no new features, and from 1.35 the kubelet by default refuses to start on it.
    paired: {ja: "9def816c", en: "025a6c81"}
  - pr: 124546
    title:
      ja: in-treeのCeph RBDとCephFSのプラグインを削除
      en: The in-tree Ceph RBD and CephFS plugins are removed
    why:
      ja: |
        `rbd`と`cephfs`のボリュームはマウントできなくなります。自動では移行されないため、アップグレードの前にCeph CSIへの切り替えが必要です。
      en: |
        `rbd` and `cephfs` volumes no longer mount. Nothing migrates them, so switch to Ceph CSI before the upgrade.
    paired: {ja: "560f6a0d", en: "d39a320c"}
  - pr: 125442
    title:
      ja: JobのPodの失敗ポリシーがGAに
      en: Pod failure policies for Jobs are GA
    why:
      ja: |
        再試行しても直らないエラーではJobをすぐに打ち切り、退避などによる中断は失敗の回数から除けます。
      en: |
        A Job can fail immediately on an error that retrying cannot fix, and not count disruptions such as evictions against its limit.
    paired: {ja: "6c82b426", en: "1d2e8c93"}
  - pr: 123513
    title:
      ja: 最新の一覧もキャッシュから返せるように
      en: Consistent lists are served from the cache
    why:
      ja: |
        クライアントを変えなくても、一覧の取得によるetcdの負荷が減ります。etcdは3.4.31以降か3.5.13以降が必要です。
      en: |
        Listing puts less load on etcd with no change to clients. This requires etcd 3.4.31 or 3.5.13 or a later patch.
    paired: {ja: "9ee0a773", en: "eeb7d5a9"}
  - pr: 123428
    title:
      ja: ReadyでないPodの退避ポリシーがGAに
      en: The eviction policy for unready Pods is GA
    why:
      ja: |
        PodDisruptionBudgetに`AlwaysAllow`を指定すると、異常なPodのせいでノードのドレインが止まるのを防げます。
      en: |
        With `AlwaysAllow` on a PodDisruptionBudget, a broken Pod no longer blocks a node's drain.
    paired: {ja: "40c911b4", en: "56c6e548"}
  - pr: 125021
    title:
      ja: Serviceのアドレス範囲の追加がベータに
      en: Adding Service address ranges is beta
    why:
      ja: |
        ClusterIPが足りなくなっても、ServiceCIDRを作れば再起動なしで範囲を増やせます。1.31では、まだデフォルトで無効です。
      en: |
        When ClusterIPs run short, a ServiceCIDR adds more with no restart. It is still off by default in 1.31.
    paired: {ja: "05fe9fee", en: "3040293e"}
  - pr: 125660
    title:
      ja: イメージをボリュームとしてマウント可能に
      en: Images can be mounted as volumes
    why:
      ja: |
        機械学習のモデルなどのデータを、アプリケーションとは別のイメージで配布できます。1.31ではアルファです。
      en: |
        Data such as a model's weights can ship in an image separate from the application's. It is alpha in 1.31.
    paired: {ja: "d7fcc77c", en: "21c7dc99"}
paired: {ja: "cef748f5", en: "d7c7b614"}
