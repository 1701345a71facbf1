format: 1
date: 2023-08-15
origin: model
intro:
  ja: |
    サイドカーコンテナが、アルファとして初めてPodのAPIに入ったリリースです([#116429](#pr-116429))。Jobの失敗の扱いを細かく決める2つのアルファの機能が加わり、ValidatingAdmissionPolicyとスワップはベータになりました。いずれもデフォルトでは無効です。すぐに使えるものでは、突然停止したノードからの復旧([#118228](#pr-118228))や`kubectl auth whoami`([#117713](#pr-117713))がGAになりました。

    アップグレードで気づきにくいのは、cgroup v2のノードで、メモリ不足の際にコンテナの全プロセスが終了するようになる点です([#117793](#pr-117793))。`kubectl version --short`([#116720](#pr-116720))と、スケジューラーの設定の`v1beta2`([#117649](#pr-117649))は削除されました。in-treeのCeph RBD([#118552](#pr-118552))とCephFS([#118143](#pr-118143))、KMS v1([#119007](#pr-119007))は非推奨になり、移行の計画が必要です。
  en: |
    This is the release in which sidecar containers enter the Pod API, as alpha ([#116429](#pr-116429)). Jobs gain two alpha controls over failure, and ValidatingAdmissionPolicy and swap reach beta; all of these are off by default. Two features are GA and ready to use: recovery from a node that stopped without warning ([#118228](#pr-118228)) and `kubectl auth whoami` ([#117713](#pr-117713)).

    The change easiest to miss in an upgrade is that, on cgroup v2, an out-of-memory kill now ends every process in the container ([#117793](#pr-117793)). `kubectl version --short` ([#116720](#pr-116720)) and `v1beta2` of the scheduler's configuration ([#117649](#pr-117649)) are removed. In-tree Ceph RBD ([#118552](#pr-118552)) and CephFS ([#118143](#pr-118143)) are deprecated, as is KMS v1 ([#119007](#pr-119007)), so their users need a migration plan.
highlights:
  - pr: 116429
    title:
      ja: サイドカーコンテナがアルファで登場
      en: Sidecar containers arrive as alpha
    why:
      ja: |
        プロキシやログ収集のコンテナを、アプリケーションより先に起動し、Jobの完了を妨げない形で動かせます。
      en: |
        A proxy or log shipper can start ahead of the application without keeping a Job from finishing.
    paired: {ja: "d7129e4a", en: "27acdd8b"}
  - pr: 117793
    title:
      ja: メモリ不足でコンテナの全プロセスが終了するように
      en: An OOM kill now ends the whole container on cgroup v2
    why:
      ja: |
        cgroup v2のノードでは、設定を変えなくても挙動が変わります。子プロセスだけが終了していたワークロードも、コンテナごと停止します。
      en: |
        It takes effect on cgroup v2 nodes with no change of settings. Where only a child process used to be killed, the whole container is now killed.
    paired: {ja: "383f29b2", en: "c0ac2239"}
  - pr: 118228
    title:
      ja: 突然停止したノードからの復旧がGAに
      en: Recovery from non-graceful node shutdown is GA
    why:
      ja: |
        電源断などで止まったノードにTaintを付けると、StatefulSetのPodとボリュームを別のノードへ移せます。
      en: |
        After a power loss or similar failure, tainting the stopped node lets its StatefulSet Pods and volumes move to another node.
    paired: {ja: "fbddd1b5", en: "374353f9"}
  - pr: 118644
    title:
      ja: ValidatingAdmissionPolicyがベータに
      en: ValidatingAdmissionPolicy reaches beta
    why:
      ja: |
        Webhookのサーバーを運用せずに、CELの式でリクエストを検証できます。1.28では、まだデフォルトで無効です。
      en: |
        Requests can be checked with CEL expressions and no webhook server to run. It is still off by default in 1.28.
    paired: {ja: "47590bc2", en: "b9495383"}
  - pr: 119301
    title:
      ja: JobのPodを完全に終了してから作り直せるように
      en: Jobs can wait for a Pod to stop before replacing it
    why:
      ja: |
        新旧のPodが同時に動くと困る分散学習や、リソースに余裕のないクラスターに向けた、アルファの機能です。
      en: |
        An alpha option for distributed training that cannot have old and new Pods overlap, and for clusters short of resources.
    paired: {ja: "0507c7db", en: "b198c663"}
  - pr: 118009
    title:
      ja: Indexed Jobの再試行をインデックスごとに制限
      en: Indexed Jobs can limit retries per index
    why:
      ja: |
        失敗し続ける1つのインデックスのために、Job全体が打ち切られるのを防げます。1.28ではアルファです。
      en: |
        One index that keeps failing no longer has to terminate the whole Job. It is alpha in 1.28.
    paired: {ja: "ff94c4cd", en: "621322ed"}
  - pr: 118764
    title:
      ja: スワップがベータになり、cgroup v2専用に
      en: Swap support reaches beta, for cgroup v2 only
    why:
      ja: |
        `LimitedSwap`で、BurstableのPodにメモリのリクエストに応じたスワップを割り当てられます。デフォルトでは無効のままです。
      en: |
        `LimitedSwap` gives Burstable Pods a share of swap in line with their memory requests. It stays off by default.
    paired: {ja: "347a9f26", en: "d23a921e"}
  - pr: 118102
    title:
      ja: デフォルトのStorageClassの後付けがGAに
      en: Retroactive default StorageClass is GA
    why:
      ja: |
        デフォルトのStorageClassより先に作ったPersistentVolumeClaimを、作り直す必要がなくなります。
      en: |
        A PersistentVolumeClaim created before there was a default StorageClass no longer has to be recreated.
    paired: {ja: "abf22688", en: "6336874f"}
  - pr: 117713
    title:
      ja: kubectl auth whoamiがGAに
      en: kubectl auth whoami is GA
    why:
      ja: |
        APIサーバーが自分をどのユーザー、どのグループと見ているかを、コマンド1つで確認できます。
      en: |
        One command shows which user and groups the API server identifies you as.
    paired: {ja: "c925ec74", en: "fe313a8d"}
  - pr: 118552
    title:
      ja: in-treeのCeph RBDプラグインが非推奨に
      en: The in-tree Ceph RBD plugin is deprecated
    why:
      ja: |
        CephFSのプラグインも同時に非推奨になりました。どちらも1.31で削除されるため、Ceph CSIへの移行が必要です。
      en: |
        The CephFS plugin is deprecated with it. Both will be removed in 1.31, so their volumes have to move to Ceph CSI.
    paired: {ja: "f8f9cbab", en: "2a31f46b"}
paired: {ja: "d03e0481", en: "b08f0cbe"}
