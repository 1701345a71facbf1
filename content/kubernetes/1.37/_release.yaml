format: 1
date: 2026-08-26
draft: true
origin: model
intro:
  ja: |
    HPAでPodを0個まで減らす機能がデフォルトで使えるようになり([#139648](#pr-139648))、Podへの証明書の発行([#139579](#pr-139579))、StorageVersionMigration([#138560](#pr-138560))、DRAによる拡張リソースの提供([#138488](#pr-138488))がGAになります。Podをグループで配置するWorkloadとPodGroup([#140184](#pr-140184))、ファイルから読み込むアドミッションの設定([#140559](#pr-140559))はベータに進みます。このページはリリース前のドラフトに基づいており、正式版とは異なる場合があります。

    影響が大きいのはノードです。SELinuxが有効なクラスターでは、ボリュームを共有するPodが起動しなくなることがあり([#139956](#pr-139956))、cAdvisorの古いフラグが残っているkubeletは起動しません([#139870](#pr-139870))。Static PodからAPIオブジェクトを参照するための回避策もなくなります([#140226](#pr-140226))。kubeadmは`v1beta3`の設定を読めなくなり([#136016](#pr-136016))、`scheduling.k8s.io/v1alpha2`のオブジェクトは、アップグレードの前に削除が必要です([#138572](#pr-138572))。
  en: |
    An HPA can scale to zero by default ([#139648](#pr-139648)), and Pod certificates ([#139579](#pr-139579)), StorageVersionMigration ([#138560](#pr-138560)) and extended resources served by DRA ([#138488](#pr-138488)) are GA. Workload and PodGroup, which place Pods as a group ([#140184](#pr-140184)), reach beta, as does admission configuration read from files ([#140559](#pr-140559)). This page follows a draft written before the release, and the final notes may differ.

    Nodes are affected most. Under SELinux, Pods that share a volume may fail to start ([#139956](#pr-139956)), and a kubelet with an old cAdvisor flag will not start at all ([#139870](#pr-139870)). The workaround that let static Pods reference API objects is removed ([#140226](#pr-140226)). kubeadm no longer reads `v1beta3` files ([#136016](#pr-136016)), and any `scheduling.k8s.io/v1alpha2` objects have to be deleted before the upgrade ([#138572](#pr-138572)).
highlights:
  - pr: 139956
    title:
      ja: SELinuxのラベル付けがマウント単位に
      en: SELinux labels are applied per mount
    why:
      ja: |
        ファイルの多いボリュームでも、ラベルの付け直しを待たずにPodが起動します。代わりに、ラベルの異なるPodは、同じノードでボリュームを共有できなくなることがあります。
      en: |
        Pods no longer wait for every file on a large volume to be relabelled. In exchange, Pods with different labels may be unable to share a volume on one node.
    paired: {ja: "ddd72d86", en: "6891265a"}
  - pr: 139648
    title:
      ja: HPAがPodを0個まで減らせるように
      en: The HPA can scale to zero
    why:
      ja: |
        キューが空の間は、GPUなどを確保したワーカーをすべて止められます。ObjectかExternalのメトリクスが必要で、CPUやメモリの使用率だけでは使えません。
      en: |
        Workers that hold GPUs or other costly resources can all stop while their queue is empty. This requires an object or external metric; CPU or memory alone is not enough.
    paired: {ja: "9301fecb", en: "c7d075d7"}
  - pr: 139579
    title:
      ja: Podへの証明書の発行がGAに
      en: Pod certificates are GA
    why:
      ja: |
        秘密鍵の生成から証明書の更新までを、kubeletに任せられます。証明書に署名するコントローラーは、別に必要です。
      en: |
        The kubelet generates the private key, fetches the certificate and renews it. You still need a controller to do the signing.
    paired: {ja: "c7594706", en: "afe9caea"}
  - pr: 139870
    title:
      ja: kubeletからcAdvisorの古いフラグが削除
      en: The kubelet drops cAdvisor's old flags
    why:
      ja: |
        `--containerd`など18個のフラグは、1つでも残っているとkubeletが起動しません。一部のメトリクスもなくなります。
      en: |
        Any one of 18 flags, `--containerd` among them, keeps the kubelet from starting. A few metrics are also removed.
    paired: {ja: "3e30ea83", en: "53858a6c"}
  - pr: 140184
    title:
      ja: WorkloadとPodGroupがベータに
      en: Workload and PodGroup reach beta
    why:
      ja: |
        必要な数のPodをまとめて配置するギャングスケジューリングのAPIです。デフォルトでは無効のままで、1.36のアルファのオブジェクトは引き継げません。
      en: |
        These are the APIs of gang scheduling, which places Pods only when enough of them fit together. They remain disabled by default, and objects from 1.36's alpha do not carry over.
    paired: {ja: "468662b6", en: "c6246c60"}
  - pr: 138488
    title:
      ja: DRAによる拡張リソースの提供がGAに
      en: Extended resources served by DRA are GA
    why:
      ja: |
        `nvidia.com/gpu`などを要求するマニフェストを書き換えずに、デバイスプラグインからDRAドライバーへ、ノードごとに移行できます。
      en: |
        Nodes can move from a device plugin to a DRA driver one at a time, with no change to manifests that ask for something like `nvidia.com/gpu`.
    paired: {ja: "5dc83911", en: "dead62f3"}
  - pr: 136016
    title:
      ja: kubeadmの設定のv1beta3が削除
      en: kubeadm's v1beta3 configuration is removed
    why:
      ja: |
        古い形式のファイルでは、クラスターの作成もノードの追加もできなくなります。変換には、1.37より前のkubeadmが必要です。
      en: |
        Files in the old format can neither create a cluster nor join a node, and converting them requires a kubeadm older than 1.37.
    paired: {ja: "9e7dfdf3", en: "5da57944"}
  - pr: 139957
    title:
      ja: kube-proxyがnftablesへの切り替えを予告
      en: kube-proxy gives notice of the move to nftables
    why:
      ja: |
        モードを指定していないと、警告が出るようになります。デフォルトはまだ`iptables`で、1.40で`nftables`に変わる予定です。
      en: |
        kube-proxy logs a warning if no mode is set. The default is still `iptables`, and is planned to become `nftables` in 1.40.
    paired: {ja: "0a735056", en: "8627d6b4"}
  - pr: 139223
    why:
      ja: |
        `kubectl top`とHPAを支えるAPIが、長いベータを終えました。
      en: |
        The API behind `kubectl top` and the HPA ends its long beta.
  - pr: 134639
    why:
      ja: |
        ノードのコンポーネントを、ホストのroot権限なしで動かせます。
      en: |
        A node's components can run without root on the host.
paired: {ja: "0d36168b", en: "f4b5f9ca"}
