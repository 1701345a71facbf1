format: 1
date: 2025-08-27
origin: model
intro:
  ja: |
    GPUなどのデバイスを扱う動的リソース割り当て(DRA)がGAになり、初めてデフォルトで有効になりました([#132706](#pr-132706))。認証の設定ファイル([#131916](#pr-131916))とVolumeAttributesClass([#131549](#pr-131549))もGAです。Podレベルのリソース指定([#132999](#pr-132999))と、キャッシュのスナップショットからのLISTの応答([#132901](#pr-132901))は、ベータになってデフォルトで有効です。

    アップグレードでは、これまで動いていたものが止まる変更があります。kubeletは`--cloud-config`([#130161](#pr-130161))や`--register-schedulable`([#122384](#pr-122384))が残っていると起動せず、APIオブジェクトを参照するStatic Podも拒否します([#131837](#pr-131837))。Pod Securityはプローブの`host`を禁止し([#125271](#pr-125271))、kube-apiserverの多くのメトリクスでラベルが変わります([#131845](#pr-131845))。標準のetcdは3.6になり、その前に3.5系のパッチの適用が必要です([#131501](#pr-131501))。1.34.0と1.34.1には、StatefulSetのPodが作り直されるリグレッションがあります([#130989](#pr-130989))。
  en: |
    Dynamic resource allocation (DRA), for devices such as GPUs, is GA and on by default for the first time ([#132706](#pr-132706)). The authentication configuration file ([#131916](#pr-131916)) and VolumeAttributesClass ([#131549](#pr-131549)) are GA too. Pod-level resources ([#132999](#pr-132999)) and lists served from cache snapshots ([#132901](#pr-132901)) reach beta and are enabled by default.

    The upgrade includes breaking changes. The kubelet will not start with `--cloud-config` ([#130161](#pr-130161)) or `--register-schedulable` ([#122384](#pr-122384)), and refuses static Pods that refer to API objects ([#131837](#pr-131837)). Pod Security forbids `host` in probes ([#125271](#pr-125271)), and many kube-apiserver metrics change their labels ([#131845](#pr-131845)). The default etcd becomes 3.6, which requires a recent 3.5 patch first ([#131501](#pr-131501)). In 1.34.0 and 1.34.1, a regression recreates the Pods of StatefulSets ([#130989](#pr-130989)).
highlights:
  - pr: 132706
    title:
      ja: 動的リソース割り当て(DRA)がGAに
      en: Dynamic resource allocation is GA
    why:
      ja: |
        GPUなどのデバイスを、個数だけでなく属性で選べます。`resource.k8s.io/v1`が、デフォルトで有効です。
      en: |
        Devices such as GPUs can be chosen by their attributes, not just by number. `resource.k8s.io/v1` is on by default.
    paired: {ja: "337eca0f", en: "052c2957"}
  - pr: 132999
    title:
      ja: Podレベルのリソース指定がデフォルトで有効に
      en: Pod-level resources are on by default
    why:
      ja: |
        CPUとメモリの枠をPod全体で決め、コンテナどうしで融通できます。コンテナごとにピークを見積もる必要がなくなります。
      en: |
        Containers can share one CPU and memory budget, so you do not need to size each container for its own peak.
    paired: {ja: "99a497f5", en: "92d21d2d"}
  - pr: 125271
    title:
      ja: Pod Securityがプローブのhostを禁止
      en: Pod Security forbids a host in probes
    why:
      ja: |
        `baseline`と`restricted`のNamespaceでは、これまで通っていたPodが、作り直しのときに拒否されることがあります。
      en: |
        In `baseline` and `restricted` namespaces, a Pod that used to pass may be refused when it is next replaced.
    paired: {ja: "8283cf99", en: "c6bf1d0a"}
  - pr: 131916
    title:
      ja: 認証の設定ファイルがGAに
      en: The authentication configuration file is GA
    why:
      ja: |
        複数のJWTの発行者を信頼でき、設定の変更にkube-apiserverの再起動も要りません。
      en: |
        A cluster can trust several JWT issuers, and change them without restarting kube-apiserver.
    paired: {ja: "85a882fe", en: "090641a8"}
  - pr: 131549
    title:
      ja: VolumeAttributesClassがGAに
      en: VolumeAttributesClass is GA
    why:
      ja: |
        CSIドライバーが対応していれば、IOPSなどをPersistentVolumeClaimの編集だけで変えられます。
      en: |
        Where the CSI driver supports it, editing a claim is enough to change attributes such as IOPS.
    paired: {ja: "252bc510", en: "fb42dd7f"}
  - pr: 132901
    title:
      ja: 過去の時点のLISTもキャッシュから応答
      en: Lists of past states come from the cache
    why:
      ja: |
        ページネーションの続きもetcdを読まずに返せるため、大きな一覧によるkube-apiserverのメモリの急増を抑えられます。
      en: |
        Later pages of a list can be served without reading etcd, which reduces kube-apiserver's memory spikes from large lists.
    paired: {ja: "401927b9", en: "25993f4a"}
  - pr: 133017
    title:
      ja: ServiceAccountのトークンによるイメージの取得がベータに
      en: Image pulls by ServiceAccount token are beta
    why:
      ja: |
        対応する認証情報プロバイダーがあれば、長期間有効なSecretを置かずに、ワークロードごとの権限でイメージを取得できます。
      en: |
        With a credential provider that supports it, each workload pulls images with its own identity and no long-lived Secret.
    paired: {ja: "e63ae369", en: "eafff18e"}
  - pr: 132821
    title:
      ja: MutatingAdmissionPolicyがベータに
      en: MutatingAdmissionPolicy is beta
    why:
      ja: |
        オブジェクトの書き換えを、WebhookなしでCELで書けます。デフォルトでは、まだ無効です。
      en: |
        Objects can be modified at admission with CEL and no webhook. It is still off by default.
    paired: {ja: "6691f7e7", en: "92b73f6c"}
  - pr: 132173
    title:
      ja: JobのPodを置き換えるタイミングの指定がGAに
      en: A Job's Pod replacement policy is GA
    why:
      ja: |
        前のPodが完全に終了するまで待てるため、同じワーカーが一時的に2つ動くことを避けられます。
      en: |
        A Job can wait until the old Pod has fully terminated, so two copies of one worker do not overlap.
    paired: {ja: "63161e50", en: "32946373"}
  - pr: 132942
    title:
      ja: kubectlにKYAMLの出力が登場
      en: kubectl can print KYAML
    why:
      ja: |
        インデントや暗黙の型変換による間違いを避けられる、YAMLの書き方です。1.34では、環境変数で有効にします。
      en: |
        KYAML is a style of YAML that avoids errors caused by indentation and implicit type conversion. In 1.34 an environment variable enables it.
    paired: {ja: "566bd5ea", en: "cbc107c3"}
paired: {ja: "46ddcd38", en: "910b68cc"}
