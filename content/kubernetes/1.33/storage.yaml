format: 1
origin: model
intro:
  ja: |
    Kubernetes 1.33のうち、ボリュームとCSIに関わる変更を取り上げます。影響が大きいのは、クラスターの運用者には`gitRepo`、Portworx、SELinuxの項目、CSIドライバーの開発者には`IsLikelyNotMountPoint`の項目です。
  en: |
    This guide covers the changes to volumes and CSI in Kubernetes 1.33. The `gitRepo`, Portworx and SELinux entries matter most to cluster operators, and the one on `IsLikelyNotMountPoint` to CSI driver authors.
notes:
  - date: 2026-12-25
    ja: |
      1.33より先へのアップグレードまで見通すと、このリリースのうちに済ませておきたい準備が3つあります。

      - SELinuxを使っている場合
        - 異なるラベルで同じボリュームを共有しているPodを洗い出します。1.37のリリースノート(ドラフト)では、`SELinuxMount`がデフォルトで有効です(#139956)。
      - Portworxを使っている場合
        - CSIドライバーへの移行を終えます。in-treeのプラグインは1.36で削除されます(#135322)。
      - `--feature-gates`を明示している場合
        - `VolumeCapacityPriority`と`PersistentVolumeLastPhaseTransitionTime`は、1.33に上げる前に外します。
        - `HonorPVReclaimPolicy`と`CSIMigrationPortworx`は1.36で、`AnyVolumeDataSource`は1.37(ドラフト)でなくなるため、あわせて外しておけます。
    en: |
      To prepare for upgrades beyond 1.33, do these three things in this release.

      - If you run SELinux
        - Find the Pods that share a volume under different labels. According to the draft notes of 1.37, `SELinuxMount` is enabled by default (#139956).
      - If you use Portworx
        - Finish moving to its CSI driver. The in-tree plugin will be removed in 1.36 (#135322).
      - If you set `--feature-gates` explicitly
        - Remove `VolumeCapacityPriority` and `PersistentVolumeLastPhaseTransitionTime` before upgrading to 1.33.
        - At the same time, you can remove `HonorPVReclaimPolicy` and `CSIMigrationPortworx`, which will be removed in 1.36, and `AnyVolumeDataSource`, which will be removed in 1.37 (draft).
    paired: {ja: "68e42093", en: "4a66663d"}
section_notes:
  feature:
    - date: 2026-12-25
      ja: |
        ここでGAになる`CSIMigrationPortworx`と`HonorPVReclaimPolicy`は、値が有効に固定されます。どちらも1.31からデフォルトで有効なため、GA化で挙動が変わるのは、明示的に`false`を指定していたクラスターです。
      en: |
        `CSIMigrationPortworx` and `HonorPVReclaimPolicy` are locked to enabled as they reach GA in this release. Both have been enabled by default since 1.31, so behaviour changes only in clusters that set them to `false`.
      paired: {ja: "bbc01879", en: "e58d3f89"}
highlights:
  - pr: 129923
    why:
      ja: |
        このボリュームを使うPodは起動しなくなります。initコンテナでのcloneに置き換えます。
      en: |
        Pods with this volume no longer start. Clone the repository in an init container instead.
  - pr: 129770
    why:
      ja: |
        バックアップなど任意のデータから、中身の入ったボリュームを作れます。
      en: |
        A new volume can be filled from any source, such as a backup.
  - pr: 129583
    why:
      ja: |
        削除の順序を間違えても、実際のディスクが残りません。
      en: |
        Deleting in the wrong order no longer leaves the disk behind.
changes:
  - pr: 129370
    kinds: [bug]
    author: andyzhangx
    urgent: true
    audience: [developer]
    title:
      ja: IsLikelyNotMountPointの戻り値の扱いに注意
      en: IsLikelyNotMountPoint does not prove a mount
    text:
      ja: |
        CSIドライバーの開発者は、`IsLikelyNotMountPoint`の呼び出し箇所を見直す必要があります。マウントされていない特殊なファイル(irregular file)でも`false`が返ることがあるため、この戻り値だけではマウント済みと判断できません。
      en: |
        CSI driver authors need to review their calls to `IsLikelyNotMountPoint`. An irregular file with nothing mounted on it can also yield `false`, so that result alone does not prove a mount.
    based_on: "cc1ec61b"
    notes:
      - date: 2026-12-25
        ja: |
          Windowsに対応するCSIドライバーには、Go 1.23でのマウントポイントの扱いの変更(#129368)も関係します。`false`を理由にマウントを省いているコードは、別の方法でも確かめない限り、マウントしないまま先へ進むおそれがあります。呼び出しは`grep -rn IsLikelyNotMountPoint --include='*.go' .`で見つかります。
        en: |
          Drivers that support Windows are also affected by Go 1.23's new treatment of mount points (#129368). Code that skips a mount on `false` may continue with nothing mounted, unless it also checks in another way. `grep -rn IsLikelyNotMountPoint --include='*.go' .` finds the calls.
        paired: {ja: "bf9315b5", en: "528d1071"}

  - pr: 128184
    kinds: [api-change, feature, deprecation]
    author: cupnes
    component: kube-scheduler
    urgent: false
    audience: [operator]
    title:
      ja: ストレージの空き容量でノードをスコアリング
      en: Nodes are scored by free storage
    text:
      ja: |
        ストレージの空きが多いノードをスケジューラーに優先させる`StorageCapacityScoring`が、アルファ(デフォルトで無効)として入りました。前身の`VolumeCapacityPriority`はなくなります。前身は空きの少ないノードから埋めていたため、乗り換えるとPodの配置の傾向が逆になります。
      en: |
        With `StorageCapacityScoring` (alpha, disabled by default), the scheduler prefers nodes with more free storage. It replaces `VolumeCapacityPriority`, which preferred nodes with the least, so switching gates reverses the preference.
    based_on: "cd621f6a"
    gates:
      - {name: StorageCapacityScoring, stage: alpha, default: false}
      - {name: VolumeCapacityPriority, stage: removed}
    notes:
      - date: 2026-12-25
        ja: |
          容量を考慮するスケジューリングは、段階的に拡張されてきました。[1.19のストレージ容量の追跡](/kubernetes/1.19/api-machinery/#pr-92387)は、容量が足りるかどうかで候補のノードを絞る機能です。1.21の`VolumeCapacityPriority`(#96347)は、作成済みのPersistentVolumeとのサイズの近さで候補に順位を付けました。今回の変更は、その順位付けを動的プロビジョニングに広げるものです(KEP-4049)。
        en: |
          Capacity-aware scheduling was developed in stages. [Capacity tracking in 1.19](/kubernetes/1.19/api-machinery/#pr-92387) filters out nodes without enough capacity. `VolumeCapacityPriority` in 1.21 (#96347) ranked the rest by how closely an existing PersistentVolume fitted. This change extends ranking to dynamic provisioning (KEP-4049).
        paired: {ja: "b0e52e1b", en: "f34ac332"}

  - pr: 130007
    kinds: [api-change, feature]
    author: torredil
    urgent: false
    audience: [operator, developer]
    title:
      ja: ノードのアタッチ上限を更新可能に
      en: A node's attach limit can be updated
    text:
      ja: |
        ノードにアタッチできるボリューム数の上限を、CSIドライバーの登録後も更新できるようになりました。スケジューラーが古い上限に基づいて、空きのないノードにPodを配置することを減らせます。アルファの`MutableCSINodeAllocatableCount`を有効にし、CSIDriverの`nodeAllocatableUpdatePeriodSeconds`で更新間隔を指定します。
      en: |
        A node's limit on attached volumes, recorded in its CSINode, can now be refreshed after the driver has registered. That makes the scheduler less likely to send a Pod to a node with no slot left. Enable the alpha gate `MutableCSINodeAllocatableCount` and set the interval in the CSIDriver's `nodeAllocatableUpdatePeriodSeconds`.
    based_on: "09b0f8b1"
    gates:
      - {name: MutableCSINodeAllocatableCount, stage: alpha, default: false}
    notes:
      - date: 2026-12-25
        ja: |
          フィーチャーゲートはkube-apiserverとkubeletの両方に必要です。間隔は10秒以上で指定します。次の設定では、kubeletが5分ごとにドライバーへ上限を問い合わせます([ドキュメント](https://kubernetes.io/docs/concepts/storage/storage-limits/))。

          ```yaml
          apiVersion: storage.k8s.io/v1
          kind: CSIDriver
          metadata:
            name: block.csi.example.com
          spec:
            nodeAllocatableUpdatePeriodSeconds: 300
          ```

          この機能は1.34でベータになり(#132429)、1.35でデフォルトで有効になり(#134647)、1.36でGAになりました(#136230)。
        en: |
          Both kube-apiserver and the kubelet need the gate, and the interval must be 10 seconds or more. With this setting the kubelet asks the driver for its limit every five minutes ([documentation](https://kubernetes.io/docs/concepts/storage/storage-limits/)):

          ```yaml
          apiVersion: storage.k8s.io/v1
          kind: CSIDriver
          metadata:
            name: block.csi.example.com
          spec:
            nodeAllocatableUpdatePeriodSeconds: 300
          ```

          The feature became beta in 1.34 (#132429), was enabled by default in 1.35 (#134647) and became GA in 1.36 (#136230).
        paired: {ja: "3e9c632e", en: "0e87df61"}

  - pr: 129770
    kinds: [api-change, feature]
    author: sunnylovestiramisu
    urgent: false
    audience: [operator, user]
    title:
      ja: ボリュームポピュレーターがGAに
      en: Volume populators are GA
    text:
      ja: |
        任意のカスタムリソースをデータソースにしてPersistentVolumeClaimの中身を用意する仕組み(ボリュームポピュレーター)がGAになり、`AnyVolumeDataSource`は常に有効になりました。
      en: |
        Volume populators, which fill a new PersistentVolumeClaim from any custom resource, are GA, and `AnyVolumeDataSource` is always enabled.
    based_on: "f7b5b1d4"
    gates:
      - {name: AnyVolumeDataSource, stage: ga, default: true}
    notes:
      - date: 2026-12-25
        ja: |
          データソースの指定ミスを利用者に知らせるには、VolumePopulatorのCRDとdata-source-validatorコントローラーを別途インストールします。この点は、ベータになった1.24のリリースノート(#108736)に書かれています。
        en: |
          To notify users of an invalid data source, the cluster also needs the VolumePopulator CRD and the data-source-validator controller, which are installed separately. That was announced with the beta, in 1.24 (#108736).
        paired: {ja: "8a8484f9", en: "6be19d13"}
      - date: 2026-12-31
        ja: |
          データソースにカスタムリソースを指定します。中身を用意するポピュレーターは、別に導入します。ノードのないkube-apiserver v1.33.4で実行しました。

          ```yaml
          apiVersion: v1
          kind: PersistentVolumeClaim
          metadata: {name: restored}
          spec:
            accessModes: [ReadWriteOnce]
            resources: {requests: {storage: 1Gi}}
            dataSourceRef: {apiGroup: backup.example.com, kind: Backup, name: nightly}
          ```

          ```console
          $ kubectl apply -f example.yaml
          persistentvolumeclaim/restored created
          ```
        en: |
          The claim names a custom resource as its source. The populator that fills it is installed separately. It was run on kube-apiserver v1.33.4, with no nodes.

          ```yaml
          apiVersion: v1
          kind: PersistentVolumeClaim
          metadata: {name: restored}
          spec:
            accessModes: [ReadWriteOnce]
            resources: {requests: {storage: 1Gi}}
            dataSourceRef: {apiGroup: backup.example.com, kind: Backup, name: nightly}
          ```

          ```console
          $ kubectl apply -f example.yaml
          persistentvolumeclaim/restored created
          ```

  - pr: 128499
    kinds: [api-change, feature]
    author: stlaz
    urgent: false
    audience: [operator]
    title:
      ja: CA証明書を配るClusterTrustBundleがベータに
      en: ClusterTrustBundle is beta
    text:
      ja: |
        信頼するCA証明書をワークロードに配るClusterTrustBundleが`v1beta1`になりました。Podのボリュームとして使うには、このバージョンのAPIと`ClusterTrustBundleProjection`の両方を有効にします。APIをあとから有効にした場合は、動作中のkubeletの再起動も必要です。
      en: |
        ClusterTrustBundle, which distributes trusted CA certificates to workloads, is now `v1beta1`. To mount one in a Pod, enable both that API version and `ClusterTrustBundleProjection`. Kubelets that were already running when you enabled the API need a restart.
    based_on: "a75dd7c1"
    gates:
      - {name: ClusterTrustBundle, stage: beta, default: false}
      - {name: ClusterTrustBundleProjection, stage: beta, default: false}
    notes:
      - date: 2026-12-25
        ja: |
          ベータですが、1.33では2つのフィーチャーゲートともデフォルトで無効です。1.37のリリースノート(ドラフト)で、どちらもGAになりデフォルトで有効になっています(#139437)。
        en: |
          Although beta, both gates are off by default in 1.33. According to the draft notes of 1.37, both are GA and enabled by default (#139437).
        paired: {ja: "931239a7", en: "1cc16cb8"}

  - pr: 128972
    kinds: [feature]
    author: manishym
    urgent: false
    audience: [developer]
    title:
      ja: グループスナップショットのe2eテスト
      en: e2e tests for volume group snapshots
    text:
      ja: |
        複数のボリュームのスナップショットをまとめて取る機能(VolumeGroupSnapshot)が、e2eテストの対象になりました。
      en: |
        The e2e suite now exercises snapshots taken of several volumes as a group.
    based_on: "d0265d68"

  - pr: 130037
    kinds: [feature]
    author: jsafrane
    component: kube-controller-manager
    urgent: false
    audience: [operator]
    title:
      ja: SELinuxの警告コントローラーのデフォルト値を修正
      en: The SELinux warning controller's defaults are fixed
    text:
      ja: |
        コンテナで動くkube-controller-managerでも、SELinuxラベルの衝突を知らせる`SELinuxWarningController`がデフォルト値を正しく扱うようになりました。
      en: |
        `SELinuxWarningController`, which reports conflicting SELinux labels, now handles defaults correctly when kube-controller-manager runs in a container.
    based_on: "9b048e94"
    notes:
      - date: 2026-12-25
        ja: |
          コンテナの中からはホストの`/etc/selinux`を読めず、ワーカーノードとOSが同じとも限りません。そのため、このコントローラーはラベルの省略された部分をOSのデフォルト値で補わず、Podに書かれた部分だけを比べます([パッケージのドキュメント](https://godocs.io/k8s.io/kubernetes/pkg/controller/volume/selinuxwarning/translator))。
        en: |
          A container cannot see the host's `/etc/selinux`, and the workers may run a different distribution. So the controller does not complete a partial label with the operating system's defaults; it compares only the parts that the Pods specify ([package documentation](https://godocs.io/k8s.io/kubernetes/pkg/controller/volume/selinuxwarning/translator)).
        paired: {ja: "9915164b", en: "2374e307"}

  - pr: 130553
    kinds: [feature]
    author: Phaow
    component: kube-apiserver
    urgent: false
    audience: [operator]
    title:
      ja: VolumeAttributesClassに作成時からファイナライザー
      en: New VolumeAttributesClasses get a finalizer
    text:
      ja: |
        使用中のVolumeAttributesClassが消されないよう、新しく作ったものには最初から`kubernetes.io/vac-protection`ファイナライザーが付きます。付けるのは`StorageObjectInUseProtection`アドミッションプラグインで、フィーチャーゲート`VolumeAttributesClass`と`storage.k8s.io/v1beta1`を有効にしたクラスターが対象です。
      en: |
        A new VolumeAttributesClass carries the finalizer `kubernetes.io/vac-protection` from the start, which guards it against deletion while in use. `StorageObjectInUseProtection` adds it at admission, in clusters that enable both the `VolumeAttributesClass` gate and `storage.k8s.io/v1beta1`.
    based_on: "d23bd249"
    notes:
      - date: 2026-12-25
        ja: |
          VolumeAttributesClassは1.34でGAになり、`storage.k8s.io/v1`で使えます(#131549)。クラスごとのPersistentVolumeClaimの数は、[1.31で増えたメトリクスのラベル](/kubernetes/1.31/instrumentation/#pr-126166)で調べられます。
        en: |
          VolumeAttributesClass is GA in 1.34, under `storage.k8s.io/v1` (#131549). To count the claims in each class, use [the metric labels added in 1.31](/kubernetes/1.31/instrumentation/#pr-126166).
        paired: {ja: "6de6e2f4", en: "4eabea12"}

  - pr: 129297
    kinds: [feature]
    author: gohilankit
    urgent: true
    audience: [operator]
    title:
      ja: PortworxのCSI移行がGAに
      en: Portworx CSI migration is GA
    text:
      ja: |
        PortworxのCSI移行がGAになり、無効にできなくなりました。`portworxVolume`の操作はすべてCSIドライバー`pxd.portworx.com`が受け持つため、ドライバーのないクラスターではボリュームを使えません。移行は1.31からデフォルトで有効なため、ドライバーは1.31に上げる前に導入しておく必要があります。
      en: |
        CSI migration for Portworx is GA and can no longer be disabled. The CSI driver `pxd.portworx.com` handles every `portworxVolume` operation, so those volumes are unusable without it. Migration has been enabled by default since 1.31, so install the driver before upgrading to 1.31 or later.
    based_on: "a0478851"
    gates:
      - {name: CSIMigrationPortworx, stage: ga, default: true}
    notes:
      - date: 2026-12-25
        ja: |
          対応が必要なのは、`CSIMigrationPortworx=false`で移行を止めていたクラスターです。この指定は外す必要があり、その時点でドライバーがないとボリュームを使えなくなります。ドライバーの有無は`kubectl get csidriver pxd.portworx.com`でわかります。in-treeのプラグイン自体も1.36でなくなります(#135322)。
        en: |
          Action is required in clusters that disabled migration with `CSIMigrationPortworx=false`. That setting must be removed, and from then on the volumes depend on the driver. `kubectl get csidriver pxd.portworx.com` shows whether the driver is installed. The in-tree plugin itself will be removed in 1.36 (#135322).
        paired: {ja: "5deea6f6", en: "196e5c11"}
    detect:
      - kinds: [Pod, PodTemplate, Deployment, ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job, CronJob, PersistentVolume]
        path: |
          $..portworxVolume
        severity: warning
        reason:
          ja: |
            このボリュームにはPortworxのCSIドライバーが必要です。先にインストールしてください。
          en: |
            This volume needs the CSI driver for Portworx. Install it first.
        finds: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a}]
            volumes: [{name: a, portworxVolume: {volumeID: a}}]
        passes: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a}]
            volumes: [{name: a, emptyDir: {}}]

  - pr: 129583
    kinds: [feature]
    author: carlory
    urgent: false
    audience: [operator]
    title:
      ja: 削除順によらない回収ポリシーの適用がGAに
      en: Honouring the reclaim policy is GA
    text:
      ja: |
        PersistentVolumeをPersistentVolumeClaimより先に削除しても回収ポリシーが守られるようにする`HonorPVReclaimPolicy`が、GAになりました。
      en: |
        `HonorPVReclaimPolicy` is GA. It makes sure that the reclaim policy applies even when a PersistentVolume is deleted ahead of its claim.
    based_on: "842a0247"
    gates:
      - {name: HonorPVReclaimPolicy, stage: ga, default: true}
    notes:
      - date: 2026-12-25
        ja: |
          以前は、PersistentVolumeを先に消すと、ポリシーが`Delete`でもストレージ側のディスクが残りました([KEP-2644](https://github.com/kubernetes/enhancements/issues/2644))。フィーチャーゲートがデフォルトで有効になった1.31からは(#124842)、この順序でもディスクごと削除されます。データが残るのは、削除の前に回収ポリシーを`Retain`にした場合です。
        en: |
          Deleting the PersistentVolume first used to leave the disk behind even under the policy `Delete` ([KEP-2644](https://github.com/kubernetes/enhancements/issues/2644)). Since 1.31, which enabled the gate by default (#124842), the disk is deleted in either order, so the data is kept only if the policy is `Retain` beforehand.
        paired: {ja: "49ad60f6", en: "08ca013b"}

  - pr: 130544
    kinds: [feature]
    author: jsafrane
    urgent: false
    audience: [operator, user]
    title:
      ja: マウントオプションによるSELinuxのラベル付けがベータに
      en: SELinux labelling by mount option is beta
    text:
      ja: |
        SELinuxのラベルをファイルごとに付け直さず、マウントオプションで一度に適用する`SELinuxMount`がベータになりました。デフォルトは無効のままです。Podごとに従来の方式を選べる`SELinuxChangePolicy`もベータになり、こちらはデフォルトで有効です。
      en: |
        `SELinuxMount`, which labels a whole volume with a mount option instead of relabelling each file, is beta but still disabled by default. `SELinuxChangePolicy`, which lets a Pod keep the old method, is also beta and is enabled by default.
    based_on: "112adc5a"
    gates:
      - {name: SELinuxChangePolicy, stage: beta, default: true}
      - {name: SELinuxMount, stage: beta, default: false}
    notes:
      - date: 2026-12-25
        ja: |
          マウントオプションで付けられるラベルは1つだけです。そのため`SELinuxMount`を有効にすると、同じノードで1つのボリュームを異なるラベルで共有するPodは、片方が起動できません。該当するPodは、有効にする前に次の手順で見つけられます([ドキュメント](https://kubernetes.io/docs/tasks/configure-pod-container/security-context/))。

          1. kube-controller-managerを`--controllers=*,selinux-warning-controller`付きで起動します。
          2. メトリクス`selinux_warning_controller_selinux_volume_conflict`に現れるPodを調べます。
          3. ラベルをそろえられないPodには、従来の方式を指定します。

          ```yaml
          spec:
            securityContext:
              seLinuxChangePolicy: Recursive
          ```
        en: |
          A mount carries a single label. With `SELinuxMount` enabled, when two Pods on a node share a volume under different labels, one of them cannot start. You can find such Pods beforehand ([documentation](https://kubernetes.io/docs/tasks/configure-pod-container/security-context/)):

          1. Start kube-controller-manager with `--controllers=*,selinux-warning-controller`.
          2. See which Pods appear in `selinux_warning_controller_selinux_volume_conflict`.
          3. Where you cannot align the labels, specify the old method:

          ```yaml
          spec:
            securityContext:
              seLinuxChangePolicy: Recursive
          ```
        paired: {ja: "e4b658b4", en: "3d92165c"}

  - pr: 130398
    kinds: [bug]
    author: gnufied
    component: kubelet
    urgent: false
    audience: [operator, user]
    title:
      ja: ボリュームの権限変更の進み具合を報告
      en: Volume ownership changes report progress
    text:
      ja: |
        マウント時に行うファイルの所有権と権限の書き換えについて、どこまで進んだかが報告されるようになりました。ファイル数の多いボリュームでPodの起動が遅いとき、原因を見分けやすくなります。
      en: |
        The kubelet now reports its progress in changing the ownership and permissions of a volume's files. This helps diagnose a slow Pod start on a volume with many files.
    based_on: "8eae6aa6"
    notes:
      - date: 2026-12-25
        ja: |
          この書き換えを行うかどうかは、CSIドライバーの側でも[1.19で入った`fsGroupPolicy`](/kubernetes/1.19/api-machinery/#pr-92001)で宣言できます。`None`を宣言したドライバーのボリュームは、kubeletが書き換えません。
        en: |
          A CSI driver can also control this behaviour, through [`fsGroupPolicy`, added in 1.19](/kubernetes/1.19/api-machinery/#pr-92001). The kubelet does not modify the volumes of a driver that declares `None`.
        paired: {ja: "3cfe2456", en: "b535ef37"}

  - pr: 129368
    kinds: [bug]
    author: andyzhangx
    urgent: false
    audience: [operator, developer]
    title:
      ja: WindowsのマウントポイントをGo 1.23に対応
      en: Windows mount points follow Go 1.23
    text:
      ja: |
        Go 1.23はWindowsのマウントポイントを以前と違う形で扱います。Kubernetes側の判定を、これに合わせました。
      en: |
        Mount points on Windows are now detected in the way that Go 1.23 requires.
    based_on: "a01feb8f"

  - pr: 128086
    kinds: [bug]
    author: RomanBednar
    urgent: false
    audience: [operator]
    title:
      ja: パーティションのあるマルチパスデバイスの検出を修正
      en: Partitioned multipath disks resolve correctly
    text:
      ja: |
        パーティションのあるiSCSIやFibre Channelのディスクをマルチパスで接続すると、デバイスを正しく特定できない問題を修正しました。
      en: |
        Multipath disks over iSCSI or Fibre Channel are now identified correctly even if they have partitions.
    based_on: "5fb1f543"

  - pr: 130616
    kinds: [bug]
    author: gnufied
    urgent: false
    audience: [developer]
    title:
      ja: ボリュームの所有権の単体テストを修正
      en: A volume ownership test is fixed
    text:
      ja: |
        単体テスト`TestSetVolumeOwnershipOwner`が、rootで実行しても通るようになりました。`fsGroup`とシンボリックリンクのケースで、所有権の確認が誤っていました。
      en: |
        The unit test `TestSetVolumeOwnershipOwner` passes under root again. Its `fsGroup` and symlink cases had checked ownership wrongly.
    based_on: "a6e63229"

  - pr: 130335
    kinds: [bug]
    author: carlory
    component: kubelet
    urgent: false
    audience: [operator, user]
    title:
      ja: kubeletの再起動で使用中のボリュームが外れる問題を修正
      en: A kubelet restart keeps volumes in use mounted
    text:
      ja: |
        削除待ちのPersistentVolumeClaimを使っているPodが、kubeletの再起動でボリュームを失わなくなりました。これまでは、Podが動いていてもアンマウントされていました。
      en: |
        A Pod whose PersistentVolumeClaim is waiting to be deleted now keeps its volume across a kubelet restart. Previously, the volume was unmounted while the Pod was still running.
    based_on: "682a926e"

  - pr: 129630
    kinds: [bug]
    author: gohilankit
    urgent: false
    audience: [operator]
    title:
      ja: Portworxのセキュリティ機能でのCSI移行を修正
      en: CSI migration works with Portworx security
    text:
      ja: |
        Portworx自身のセキュリティ機能を使う環境でも、CSI移行が動くようになりました。StorageClassで指定したSecretの内容がCSIドライバーに届いていなかったことが原因です。
      en: |
        CSI migration now works for Portworx installations that use the product's own security feature. The Secret named by the StorageClass had not been reaching the driver.
    based_on: "280a90f8"

  - pr: 129058
    kinds: [bug]
    author: dom4ha
    component: kube-scheduler
    urgent: false
    audience: [operator]
    title:
      ja: 配置の見込みが変わったときに再スケジュール
      en: A changed nomination triggers rescheduling
    text:
      ja: |
        あるノードへの配置を見込んでいたPod(`nominatedNodeName`を持つPod)が削除されたり、見込み先が変わったりしたとき、その場所を待っていたほかのPodのスケジューリングを必要に応じてやり直すようになりました。
      en: |
        When a Pod with a `nominatedNodeName` is deleted or is nominated to another node, the scheduler retries the waiting Pods that may now fit.
    based_on: "b8ad7075"

  - pr: 129887
    kinds: [cleanup]
    author: rhrmo
    component: kube-scheduler
    urgent: false
    audience: [operator, user]
    title:
      ja: ボリュームのノードアフィニティのメッセージを変更
      en: The volume node affinity message changes
    text:
      ja: |
        PersistentVolumeのノードアフィニティが合わずにPodを配置できないときのメッセージが変わりました。以前の文言に頼るアラートやスクリプトは、一致しなくなります。

        - 変更前: `had volume node affinity conflict`
        - 変更後: `didn't match PersistentVolume's node affinity`
      en: |
        The scheduler has new wording for a node ruled out by a PersistentVolume's affinity. Alerts and scripts that look for the old text stop matching.

        - Before: `had volume node affinity conflict`
        - After: `didn't match PersistentVolume's node affinity`
    based_on: "076fdd5d"

  - pr: 129295
    kinds: [cleanup]
    author: carlory
    urgent: false
    audience: [operator]
    title:
      ja: PersistentVolumeLastPhaseTransitionTimeゲートを削除
      en: The PersistentVolumeLastPhaseTransitionTime gate is removed
    text:
      ja: |
        フィーチャーゲート`PersistentVolumeLastPhaseTransitionTime`は指定できなくなりました。機能は1.31でGAになっており、PersistentVolumeのフェーズが最後に変わった時刻は引き続き記録されます。
      en: |
        The `PersistentVolumeLastPhaseTransitionTime` gate is removed. The feature has been GA since 1.31, and PersistentVolumes still record when their phase last changed.
    based_on: "b594d65b"
    gates:
      - {name: PersistentVolumeLastPhaseTransitionTime, stage: removed}

  - pr: 129923
    origin: model
    kinds: [feature]
    author: vinayakankugoyal
    component: kubelet
    urgent: true
    audience: [user, operator]
    title:
      ja: gitRepoボリュームがデフォルトで無効に
      en: gitRepo volumes are disabled by default
    text:
      ja: |
        `gitRepo`ボリュームを使うPodは、デフォルトでは起動できなくなります。kubeletで`GitRepoVolumeDriver`を有効にすれば、当面は使い続けられます。
      en: |
        A Pod with a `gitRepo` volume no longer runs by default. For now, you can keep using these volumes by enabling `GitRepoVolumeDriver` on the kubelet.
    based_on: "11b67c68"
    gates:
      - {name: GitRepoVolumeDriver, stage: deprecated, default: false}
    symptoms:
      - 'git-repo volume plugin has been disabled'
    notes:
      - date: 2026-12-26
        ja: |
          `gitRepo`ボリュームでは、Podの作成者が指定したリポジトリに対して、kubeletがホスト上で`git`を実行します。この構造は脆弱性の原因になり続け、任意のコマンドを実行されるCVE-2024-10220や、同じノードのほかのPodのリポジトリを読まれる[CVE-2025-1767](https://github.com/kubernetes/kubernetes/issues/130786)が報告されました。[1.11で非推奨になって](https://github.com/kubernetes/kubernetes/pull/63445)からも動き続けていましたが、Initコンテナで代替できるため、プラグインごと止めることになりました(KEP-5040)。
        en: |
          For a `gitRepo` volume, the kubelet runs `git` on the host against a repository that the Pod's author specifies. That design kept producing vulnerabilities: CVE-2024-10220 allowed arbitrary command execution, and [CVE-2025-1767](https://github.com/kubernetes/kubernetes/issues/130786) exposes the repositories of other Pods on the node. The type was [deprecated in 1.11](https://github.com/kubernetes/kubernetes/pull/63445) but continued to work. Since an init container can replace it, the plugin is now disabled (KEP-5040).
        paired: {ja: "92680e8d", en: "6fba9bde"}
      - date: 2026-12-25
        ja: |
          フィーチャーゲートで戻せるのは1.35までです(#136400)。その先も動かすには、Initコンテナで`emptyDir`へ`git clone`する形への書き換えが必要です。該当するPodは次のコマンドで見つかります。いまPodがないCronJobなどは、マニフェストを`gitRepo`で検索しないと出てきません。

          ```sh
          kubectl get pods -A -o json | jq -r '.items[] | select(any(.spec.volumes[]?; .gitRepo)) | "\(.metadata.namespace)/\(.metadata.name)"'
          ```
        en: |
          The gate works only through 1.35 (#136400). Beyond that, an init container has to `git clone` into an `emptyDir` instead. The command below finds the Pods, but a CronJob has no Pods between runs, so you can find it only by searching your manifests for `gitRepo`.

          ```sh
          kubectl get pods -A -o json | jq -r '.items[] | select(any(.spec.volumes[]?; .gitRepo)) | "\(.metadata.namespace)/\(.metadata.name)"'
          ```
        paired: {ja: "5208b0b9", en: "3219e9a5"}
      - date: 2026-12-26
        ja: |
          kube-apiserver v1.33.4とetcd 3.4.16で試しました。`gitRepo`ボリュームを持つPodを作成します。

          ```console
          $ kubectl run repo --image=busybox --overrides='{"spec":{"volumes":[{"name":"src","gitRepo":{"repository":"https://example.com/app.git"}}]}}'
          Warning: spec.volumes[0].gitRepo: deprecated in v1.11, and disabled by default in v1.33+
          pod/repo created
          ```

          APIサーバーは警告を返すだけで、Podを受け付けました。無効になるのはkubeletのプラグインなので、適用が成功しても、Podが動くとは限りません。kubeletのない環境のため、起動時のエラーは確認していません。
        en: |
          Tried on kube-apiserver v1.33.4 with etcd 3.4.16. The Pod has a `gitRepo` volume.

          ```console
          $ kubectl run repo --image=busybox --overrides='{"spec":{"volumes":[{"name":"src","gitRepo":{"repository":"https://example.com/app.git"}}]}}'
          Warning: spec.volumes[0].gitRepo: deprecated in v1.11, and disabled by default in v1.33+
          pod/repo created
          ```

          The API server returns a warning and accepts the Pod. Only the kubelet's plugin is disabled, so a successful apply does not mean that the Pod will run. There was no kubelet, so the failure at start-up was not observed.
        paired: {ja: "111a4219", en: "37d7dc53"}
      - date: 2026-12-31
        ja: |
          initコンテナで、リポジトリを`emptyDir`にクローンします。
        en: |
          Clone the repository in an init container, into an `emptyDir`.

  - pr: 124360
    kinds: [api-change, feature]
    author: carlory
    audience: [operator]
    title:
      ja: VolumeAttributesClassごとのクォータ
      en: Quotas by VolumeAttributesClass
    text:
      ja: |
        ResourceQuotaのスコープに`VolumeAttributesClass`が加わり、特定のクラスを使うPersistentVolumeClaimの数を制限できるようになりました。クラスは`matchExpressions`で選びます。
      en: |
        A ResourceQuota can cap the PersistentVolumeClaims of a given class, with the new scope `VolumeAttributesClass` and `matchExpressions` to pick the class.
    based_on: "9aeaa398"
references:
  - title: "Kubernetes 1.33: SIG Storageの変更内容 (@everpeace, Qiita)"
  - title: Node-specific Volume Limits
    url: https://kubernetes.io/docs/concepts/storage/storage-limits/
  - title: Configure a Security Context for a Pod or Container
    url: https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
paired: {ja: "b22a2066", en: "e412d96b"}
