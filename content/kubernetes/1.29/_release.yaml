format: 1
date: 2023-12-13
origin: model
intro:
  ja: |
    サイドカーコンテナがベータになり、デフォルトで使えるようになりました([#121579](#pr-121579))。CRDのCELによる検証([#121373](#pr-121373))、KMS v2([#121485](#pr-121485))、`ReadWriteOncePod`([#121077](#pr-121077))、API Priority and Fairness([#121089](#pr-121089))がGAになり、kube-proxyにはアルファのnftablesモードが加わりました([#121046](#pr-121046))。

    古い仕組みがデフォルトで無効になるリリースでもあります。in-treeのクラウドプロバイダー([#117503](#pr-117503))やKMS v1を使っていると、そのままではコンポーネントが起動しません。`flowcontrol.apiserver.k8s.io/v1beta2`([#119495](#pr-119495))とスケジューラーの設定の`v1beta3`([#119994](#pr-119994))は削除され、`CRON_TZ`を含むCronJobは新しく作れなくなりました([#116252](#pr-116252))。kubeadmのクラスターでは、`admin.conf`の権限の持ち方も変わります([#121305](#pr-121305))。
  en: |
    Sidecar containers reach beta and work by default ([#121579](#pr-121579)). CEL validation for CRDs ([#121373](#pr-121373)), KMS v2 ([#121485](#pr-121485)), `ReadWriteOncePod` ([#121077](#pr-121077)) and API Priority and Fairness ([#121089](#pr-121089)) are GA, and kube-proxy gains an alpha nftables mode ([#121046](#pr-121046)).

    This release also disables old mechanisms by default: components that still use an in-tree cloud provider ([#117503](#pr-117503)) or KMS v1 will not start as they are. `flowcontrol.apiserver.k8s.io/v1beta2` ([#119495](#pr-119495)) and `v1beta3` of the scheduler's configuration ([#119994](#pr-119994)) are removed, and new CronJobs may not use `CRON_TZ` ([#116252](#pr-116252)). On kubeadm clusters, `admin.conf` gets its permissions in a different way ([#121305](#pr-121305)).
highlights:
  - pr: 121579
    title:
      ja: サイドカーコンテナがデフォルトで有効に
      en: Sidecar containers are on by default
    why:
      ja: |
        フィーチャーゲートを設定しなくても使えます。終了の順序も決まり、サイドカーはアプリケーションのあとに停止します。
      en: |
        Sidecars no longer need a feature gate to be set, and the shutdown order is defined: sidecars stop after the application.
    paired: {ja: "90509b47", en: "0a26e255"}
  - pr: 117503
    title:
      ja: in-treeのクラウドプロバイダーがデフォルトで無効に
      en: In-tree cloud providers are off by default
    why:
      ja: |
        Azure、Google Cloud、vSphereの組み込みの連携を使っているクラスターは、cloud-controller-managerに移るか、フィーチャーゲートで戻さないと起動しません。
      en: |
        Clusters on the built-in Azure, Google Cloud or vSphere integration must move to a cloud-controller-manager, or revert two feature gates, in order to start.
    paired: {ja: "68fb1e70", en: "46e11df1"}
  - pr: 121373
    title:
      ja: CRDのCELによる検証ルールがGAに
      en: CEL validation rules for CRDs are GA
    why:
      ja: |
        フィールドどうしの関係や変更の禁止を、Webhookなしで、CRDのスキーマに書けます。
      en: |
        Relations between fields, and immutability, can be written in the CRD's schema with no webhook.
    paired: {ja: "d59c8867", en: "6441d43d"}
  - pr: 121485
    title:
      ja: KMS v2がGAになり、v1はデフォルトで無効に
      en: KMS v2 is GA, and v1 is off by default
    why:
      ja: |
        保存データの暗号化で、外部のKMSの呼び出しが大きく減ります。v1の設定が残っていると、そのままではkube-apiserverが起動しません。
      en: |
        Encryption at rest makes far fewer calls to the external KMS. A leftover v1 provider stops kube-apiserver from starting unless v1 is re-enabled.
    paired: {ja: "2a909900", en: "9fd61487"}
  - pr: 121077
    title:
      ja: アクセスモードReadWriteOncePodがGAに
      en: The ReadWriteOncePod access mode is GA
    why:
      ja: |
        ボリュームを使えるPodを、クラスター全体で1つに限定できます。`ReadWriteOnce`が制限するのは、Podではなくノードの数です。
      en: |
        A volume can be confined to one Pod in the whole cluster. `ReadWriteOnce` limits it only to one node.
    paired: {ja: "9f6945cc", en: "3d7a0af2"}
  - pr: 121305
    title:
      ja: kubeadmのadmin.confがRBACの管理下に
      en: kubeadm's admin.conf comes under RBAC
    why:
      ja: |
        普段使う管理者の認証情報から、あとで権限を取り上げられるようになります。RBACを迂回する権限は、`super-admin.conf`に分かれます。
      en: |
        The everyday administrator credential can now have its permissions revoked. The ability to bypass RBAC moves to `super-admin.conf`.
    paired: {ja: "f9ad30da", en: "aa2c8b12"}
  - pr: 120682
    title:
      ja: 使われていない古いトークンを自動で無効化
      en: Unused legacy ServiceAccount tokens are invalidated
    why:
      ja: |
        自動生成された無期限のトークンは、1年間使われないと拒否されるようになります。緊急用に保管しているものも対象になりえます。
      en: |
        Auto-generated tokens that never expire are rejected after a year without use, which can affect tokens kept for emergencies.
    paired: {ja: "f7aa1ab7", en: "529a7b49"}
  - pr: 121046
    title:
      ja: kube-proxyにnftablesモードが登場
      en: kube-proxy gains an nftables mode
    why:
      ja: |
        iptablesモードの後継となる実装の、最初のアルファです。この時点では、性能の検証はほとんど行われていません。
      en: |
        It is the first alpha of the successor to iptables mode. Its performance had barely been tested at this point.
    paired: {ja: "185f4c29", en: "d6405093"}
  - pr: 121089
    title:
      ja: API Priority and FairnessのAPIがv1に
      en: API Priority and Fairness gets its v1 API
    why:
      ja: |
        APIサーバーを過負荷から守る仕組みがGAになりました。独自のFlowSchemaなどは、1.32に上げる前に`v1`へ移す必要があります。
      en: |
        The API server's protection against overload is GA. Your own FlowSchemas and priority levels must be written as `v1` before 1.32.
    paired: {ja: "961cc94b", en: "22a9adc4"}
paired: {ja: "ef0cbf7e", en: "1e918327"}
