format: 1
origin: model
intro:
  ja: |
    Kubernetes 1.36のボリュームとCSIの変更から、運用者とCSIドライバーの開発者に関わるものを選びました。影響が大きいのは、`gitRepo`ボリュームを使っているクラスターと、SELinuxを有効にしているクラスターです。[ボリューム操作のメトリクスの名前変更](/kubernetes/1.36/instrumentation/#pr-136399)と[kubeadmのFlexVolume対応の終了](/kubernetes/1.36/cluster-lifecycle/#pr-136423)は、別のガイドで扱います。
  en: |
    The volume and CSI changes of Kubernetes 1.36 that matter to operators and CSI driver authors. Clusters that use `gitRepo` volumes or run SELinux are affected most. Other guides cover [the renamed metric for volume errors](/kubernetes/1.36/instrumentation/#pr-136399) and [the end of kubeadm's FlexVolume support](/kubernetes/1.36/cluster-lifecycle/#pr-136423).
highlights:
  - pr: 136400
    why:
      ja: |
        有効に戻す手段がなくなり、該当するPodは1.36のノードで起動しません。
      en: |
        These volumes can no longer be re-enabled, and a Pod that uses one will not start on a 1.36 node.
    paired: {ja: "f08d4af2", en: "b3b7874d"}
  - pr: 136912
    why:
      ja: |
        ファイルの多いReadWriteOncePodのボリュームでも、ラベルの付け直しを待たずに起動できます。
      en: |
        A Pod need not wait for every file of a ReadWriteOncePod volume to be relabelled.
    paired: {ja: "86c3a70c", en: "144e5d55"}
  - pr: 136230
    why:
      ja: |
        古い上限をもとに配置されて、Podが起動できなくなる事態を減らせます。
      en: |
        Fewer Pods get stuck on a node that was chosen based on an outdated limit.
    paired: {ja: "8c1c1a43", en: "48b7f1ec"}
  - pr: 137862
    why:
      ja: |
        放置されたボリュームを探す手がかりになります。アルファです。
      en: |
        This helps you find forgotten volumes. The feature is alpha.
    paired: {ja: "84fc8bd5", en: "bb5133c5"}
notes:
  - date: 2026-12-25
    ja: |
      [1.33](/kubernetes/1.33/storage/)で始まった整理が完了するリリースです。`gitRepo`は有効に戻せなくなり、Portworxのin-treeプラグインは削除されました。CSIドライバーだけを使っているクラスターなら、作業は古いフィーチャーゲートの指定とメトリクス名の見直しが中心です。

      影響が大きいのは、むしろ次のリリースへの備えです。1.37(ドラフト)では`SELinuxMount`がデフォルトで有効になり(#139956)、ボリュームを共有するPodの一部が起動できなくなります。該当するPodを見つけるコントローラーと、Podごとに従来の方式を選ぶフィールドは1.36で使えるため、ここで調べておくのが安全です。

      新機能では、PersistentVolumeClaimの`Unused`が実用的です。使われないまま残っているボリュームを、Podの一覧と突き合わせずに探せます。
    en: |
      This release finishes the cleanup that [1.33](/kubernetes/1.33/storage/) began: `gitRepo` cannot be re-enabled, and the in-tree Portworx plugin is removed. For a cluster that uses only CSI drivers, the work is mostly a review of old feature gate settings and one metric name.

      The larger job is getting ready for the next release. The draft of 1.37 enables `SELinuxMount` by default (#139956), which stops some Pods that share a volume from starting. 1.36 has both the controller that finds those Pods and the field that keeps them on the old method, so it is safest to check while on 1.36.

      Of the new features, the `Unused` condition on claims is the most practical: it finds forgotten volumes without a cross-check against every Pod.
    paired: {ja: "9309dc6b", en: "50a8518c"}
changes:
  - pr: 136400
    kinds: [deprecation]
    author: vinayakankugoyal
    component: kubelet
    urgent: true
    audience: [operator, user]
    title:
      ja: gitRepoボリュームが完全に無効に
      en: gitRepo volumes are permanently disabled
    text:
      ja: |
        `gitRepo`ボリュームを使うPodは、もう起動できません。1.33以降も`GitRepoVolumeDriver`を`true`にすれば使い続けられましたが、この値が`false`に固定されました。
      en: |
        Pods with a `gitRepo` volume can no longer run. Since 1.33, setting `GitRepoVolumeDriver` to `true` had kept them working; the gate is now locked to `false`.
    based_on: "c5b53b11"
    gates:
      - {name: GitRepoVolumeDriver, stage: deprecated, default: false}
    notes:
      - date: 2026-12-26
        ja: |
          `gitRepo`では、Podが指定したリポジトリを、kubeletがコンテナの外でクローンします。細工したリポジトリを使えばノードのroot権限を得られたのは、この構造のためです。長く非推奨のままで保守もされておらず、Initコンテナで同じことができるため、APIのフィールドを残して実装だけをなくすことになりました。1.33でデフォルトで無効になり(#129923)、移行のための3リリースの猶予が、ここで終わりました。コードとフィーチャーゲートの削除は、1.39の予定です(KEP-5040)。
        en: |
          With `gitRepo`, the kubelet clones a repository that the Pod specifies outside any container, which is how a crafted repository could gain root on the node. The plugin was long deprecated and unmaintained, and an init container does the same job, so the implementation is removed while the API field remains. The plugin was disabled by default in 1.33 (#129923), and the three releases allowed for migration end with this release. The code and the feature gate are due for removal in 1.39 (KEP-5040).
        paired: {ja: "695ed707", en: "dfb04d78"}
      - date: 2026-12-25
        ja: |
          APIのフィールドは残るため、Podの作成は成功し、kubeletが起動する段階で失敗します。ノードを上げると動かなくなるPodは、次のコマンドで分かります。

          ```sh
          kubectl get pods -A -o json | jq -r '.items[]
            | select(any(.spec.volumes[]?; .gitRepo))
            | "\(.metadata.namespace)/\(.metadata.name)"'
          ```

          見つかったPodは、Initコンテナで`emptyDir`にクローンする形か、git-syncに置き換えます。kubeletの設定からは`GitRepoVolumeDriver`を外します。廃止の理由は、ノード上でrootとしてコードを実行できる脆弱性(CVE-2024-10220)です([KEP-5040](https://github.com/kubernetes/enhancements/issues/5040))。
        en: |
          The API field remains, so such a Pod is accepted and then fails on the kubelet. This lists the Pods that upgrading the nodes would break:

          ```sh
          kubectl get pods -A -o json | jq -r '.items[]
            | select(any(.spec.volumes[]?; .gitRepo))
            | "\(.metadata.namespace)/\(.metadata.name)"'
          ```

          Have an init container clone into an `emptyDir` instead, or use git-sync, and remove `GitRepoVolumeDriver` from the kubelet's configuration. The plugin is retired because it let a Pod run code as root on its node (CVE-2024-10220; [KEP-5040](https://github.com/kubernetes/enhancements/issues/5040)).
        paired: {ja: "e93f88d7", en: "5a73df62"}
    detect:
      - kinds: [Pod, PodTemplate, Deployment, ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job, CronJob]
        path: |
          $..volumes[*].gitRepo
        severity: blocker
        reason:
          ja: |
            `gitRepo`ボリュームを有効に戻す方法がなくなります。initコンテナでクローンしてください。
          en: |
            The `gitRepo` volume can no longer be switched back on. Clone in an init container.
        finds: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a}]
            volumes: [{name: a, gitRepo: {repository: "https://example.com/a.git"}}]
        passes: |
          apiVersion: v1
          kind: Pod
          metadata: {name: a}
          spec:
            containers: [{name: a, image: a}]
            volumes: [{name: a, emptyDir: {}}]

  - pr: 135322
    kinds: [api-change, cleanup]
    author: carlory
    urgent: false
    audience: [operator]
    title:
      ja: Portworxの組み込みプラグインを削除
      en: The in-tree Portworx plugin is removed
    text:
      ja: |
        Portworxのボリュームを扱うコードがKubernetes本体からなくなり、CSIドライバーだけが処理を担います。移行用のフィーチャーゲート`CSIMigrationPortworx`と`InTreePluginPortworxUnregister`も削除されました。
      en: |
        Portworx volumes are now handled only by the CSI driver, as the in-tree code is removed. The migration's feature gates, `CSIMigrationPortworx` and `InTreePluginPortworxUnregister`, are also removed.
    based_on: "1b6e0175"
    gates:
      - {name: CSIMigrationPortworx, stage: removed}
      - {name: InTreePluginPortworxUnregister, stage: removed}
    notes:
      - date: 2026-12-25
        ja: |
          CSIへの転送は1.33から無効にできないため(#129297)、1.35で動いているボリュームはすでにCSIドライバーを使っています。残る作業は、2つの名前を各コンポーネントの`--feature-gates`とkubeletの`featureGates`から外すことです。
        en: |
          Redirection to CSI has been compulsory since 1.33 (#129297), so a volume that works on 1.35 already uses the driver. The remaining step is to remove both names from each component's `--feature-gates` and the kubelet's `featureGates`.
        paired: {ja: "cef2bd7e", en: "a7fce054"}

  - pr: 137564
    kinds: [api-change, cleanup]
    author: iPraveenParihar
    urgent: false
    audience: [operator, developer]
    title:
      ja: SnapshotMetadataServiceがv1beta1に移行
      en: SnapshotMetadataService moves to v1beta1
    text:
      ja: |
        スナップショット間の差分ブロックをバックアップツールに提供するためのSnapshotMetadataServiceが、`cbt.storage.k8s.io/v1beta1`になりました。`v1alpha1`は併存せず、使えなくなります。
      en: |
        SnapshotMetadataService, through which backup tools learn which blocks changed between snapshots, moves to `cbt.storage.k8s.io/v1beta1`. `v1alpha1` is removed at the same time.
    based_on: "22e40666"
    notes:
      - date: 2026-12-25
        ja: |
          これはKubernetes本体とは別にインストールするCRDで、切り替わるのはexternal-snapshot-metadataをv1.0.0に上げるときです。`kubectl api-resources --api-group=cbt.storage.k8s.io`で、導入の有無とバージョンが分かります。スキーマは同じですが自動では変換されないため、CRDを適用し直し、マニフェストの`apiVersion`とクライアントを合わせて更新します([解説](https://github.com/kubernetes/website/blob/251e5297d4805015c64368aac9603d4ec299b0f1/content/en/blog/_posts/2026/csi-changed-block-tracking-beta.md))。
        en: |
          This CRD is installed separately from Kubernetes, so the change takes effect when you upgrade to external-snapshot-metadata v1.0.0. `kubectl api-resources --api-group=cbt.storage.k8s.io` shows whether you have it, and at which version. The schema is the same but there is no automatic conversion: apply the new CRD, and update manifests and clients with it ([details](https://github.com/kubernetes/website/blob/251e5297d4805015c64368aac9603d4ec299b0f1/content/en/blog/_posts/2026/csi-changed-block-tracking-beta.md)).
        paired: {ja: "d2b7c64c", en: "ea002f84"}

  - pr: 137862
    kinds: [api-change, feature]
    author: gnufied
    component: kube-controller-manager
    urgent: false
    audience: [operator, user]
    title:
      ja: 使われていないPVCが分かる
      en: A PVC reports how long it has been unused
    text:
      ja: |
        PersistentVolumeClaimがいつから使われていないかを、ステータスで確認できます。参照するPodがなくなるか、すべて終了すると、`Unused`条件が`True`になり、その時刻が`lastTransitionTime`に残ります。アルファのため、`PersistentVolumeClaimUnusedSinceTime`を有効にして使います。
      en: |
        A PersistentVolumeClaim's status can report how long it has been unused. Once every Pod that references it has finished or been deleted, its `Unused` condition becomes `True`, with the time in `lastTransitionTime`. This is alpha and requires `PersistentVolumeClaimUnusedSinceTime`.
    based_on: "04dd141b"
    gates:
      - {name: PersistentVolumeClaimUnusedSinceTime, stage: alpha, default: false}
    notes:
      - date: 2026-12-25
        ja: |
          フィーチャーゲートはkube-apiserverとkube-controller-managerで有効にします(KEP-5541)。1.37(ドラフト)ではベータになり、デフォルトで有効です(#139620)。未使用のものを古い順に並べるには、次のようにします。

          ```sh
          kubectl get pvc -A -o json | jq -r '.items[] | .metadata as $m
            | .status.conditions[]? | select(.type == "Unused" and .status == "True")
            | "\(.lastTransitionTime) \($m.namespace)/\($m.name)"' | sort
          ```
        en: |
          Enable the gate on kube-apiserver and kube-controller-manager (KEP-5541); the draft of 1.37 makes it beta and enabled by default (#139620). To list unused claims, oldest first:

          ```sh
          kubectl get pvc -A -o json | jq -r '.items[] | .metadata as $m
            | .status.conditions[]? | select(.type == "Unused" and .status == "True")
            | "\(.lastTransitionTime) \($m.namespace)/\($m.name)"' | sort
          ```
        paired: {ja: "172cf40e", en: "144f7948"}

  - pr: 137343
    kinds: [api-change]
    author: gnufied
    component: kube-scheduler
    urgent: false
    audience: [operator, developer]
    title:
      ja: CSIドライバーのないノードを避ける設定
      en: Pods can avoid nodes that lack their CSI driver
    text:
      ja: |
        CSIドライバーがまだ入っていないノードにPodを置かないよう、ドライバーごとに指定できます。CSIDriverの`preventPodSchedulingIfMissing`で選ぶ方式で、フィーチャーゲート`VolumeLimitScaling`が必要です。
      en: |
        Pods that use a CSI driver's volumes can be kept off nodes where the driver is not installed yet. Opt in per driver with `preventPodSchedulingIfMissing` on the CSIDriver, which requires the `VolumeLimitScaling` gate.
    based_on: "59e8c276"
    notes:
      - date: 2026-12-25
        ja: |
          Cluster Autoscalerとアタッチ数の上限を連携させるKEP-5030の一部です。フィーチャーゲートは1.35からアルファで、1.37(ドラフト)でベータになります(#140612)。
        en: |
          This is part of KEP-5030, which brings attach limits into Cluster Autoscaler's decisions. The gate has been alpha since 1.35 and is beta in the draft of 1.37 (#140612).
        paired: {ja: "80372219", en: "c168c035"}

  - pr: 136230
    kinds: [api-change, feature]
    author: torredil
    urgent: false
    audience: [operator, developer]
    title:
      ja: ノードのアタッチ上限の更新がGAに
      en: Updating a node's attach limit is GA
    text:
      ja: |
        ノードにアタッチできるボリューム数の上限をCSINode上で更新し続ける機能がGAになり、`MutableCSINodeAllocatableCount`は無効にできなくなりました。
      en: |
        Updating a node's volume attach limit in its CSINode is GA, and `MutableCSINodeAllocatableCount` can no longer be disabled.
    based_on: "bb7c0c96"
    gates:
      - {name: MutableCSINodeAllocatableCount, stage: ga, default: true}
    notes:
      - date: 2026-12-25
        ja: |
          定期的な更新は、CSIDriverに`nodeAllocatableUpdatePeriodSeconds`を指定したドライバーで働きます。設定例は[1.33のガイド](/kubernetes/1.33/storage/#pr-130007)にあります。
        en: |
          Periodic refresh applies to drivers whose CSIDriver sets `nodeAllocatableUpdatePeriodSeconds`. [The 1.33 guide](/kubernetes/1.33/storage/#pr-130007) has an example.
        paired: {ja: "7f2a0f4c", en: "8bee1738"}

  - pr: 134556
    kinds: [api-change, feature]
    author: carlory
    component: kube-apiserver
    urgent: false
    audience: [operator]
    title:
      ja: VolumeAttributesClassが有効に固定
      en: VolumeAttributesClass is locked on
    text:
      ja: |
        1.34でGAになった後も無効にできたフィーチャーゲート`VolumeAttributesClass`が、有効に固定されました。オブジェクトをetcdに保存するときのバージョンも`storage.k8s.io/v1`になります。
      en: |
        The `VolumeAttributesClass` gate, which could still be disabled after it became GA in 1.34, is now always enabled. VolumeAttributesClass objects are now stored in etcd as `storage.k8s.io/v1`.
    based_on: "0df02a65"
    gates:
      - {name: VolumeAttributesClass, stage: ga, default: true}

  - pr: 136596
    kinds: [feature]
    author: aramase
    urgent: false
    audience: [developer]
    title:
      ja: CSIへのトークンのシークレット渡しがGAに
      en: CSI tokens as secrets are GA
    text:
      ja: |
        CSIドライバーがServiceAccountのトークンを、ログに出やすいボリュームコンテキストではなく`secrets`フィールドで受け取る機能(`CSIServiceAccountTokenSecrets`)がGAになりました。
      en: |
        `CSIServiceAccountTokenSecrets` is GA. It lets a CSI driver receive ServiceAccount tokens in the `secrets` field, instead of the volume context, which is often logged.
    based_on: "2e0cb9a9"
    gates:
      - {name: CSIServiceAccountTokenSecrets, stage: ga, default: true}
    notes:
      - date: 2026-12-25
        ja: |
          GAになっても、CSIDriverに`serviceAccountTokenInSecrets: true`を指定しないかぎり渡し方は変わりません。指定すると従来の場所には入らなくなるため、両方を読めるドライバーを全ノードに配り終えてから切り替えます。順序が逆だと、古いドライバーのノードでマウントに失敗します([解説](https://github.com/kubernetes/website/blob/28f14a96030417723d88351f71b6221615716aea/content/en/blog/_posts/2026/csi-sa-tokens-secrets-field-beta.md))。
        en: |
          Tokens are passed as before until the CSIDriver sets `serviceAccountTokenInSecrets: true`, and then the old location is left empty. So first roll out a driver that reads both locations to every node; in the other order, mounts fail wherever the old driver still runs ([details](https://github.com/kubernetes/website/blob/28f14a96030417723d88351f71b6221615716aea/content/en/blog/_posts/2026/csi-sa-tokens-secrets-field-beta.md)).
        paired: {ja: "0698828f", en: "157b573f"}

  - pr: 136912
    kinds: [cleanup]
    author: dfajmon
    component: kubelet
    urgent: false
    audience: [operator, user]
    title:
      ja: SELinuxのラベル付けの2つの機能がGAに
      en: Two SELinux labelling features are GA
    text:
      ja: |
        SELinux関連の2つの機能がGAになり、常に有効になりました。`SELinuxMountReadWriteOncePod`は、ReadWriteOncePodのボリュームにマウントオプションでラベルを付け、ファイルごとの付け直しを省きます。`SELinuxChangePolicy`は、ラベルの付け方をPodの`seLinuxChangePolicy`で選べるようにします。
      en: |
        Two SELinux features are GA and always enabled. `SELinuxMountReadWriteOncePod` labels a ReadWriteOncePod volume with a mount option instead of file by file, and `SELinuxChangePolicy` lets a Pod pick the method in `seLinuxChangePolicy`.
    based_on: "1f3980dd"
    gates:
      - {name: SELinuxChangePolicy, stage: ga, default: true}
      - {name: SELinuxMountReadWriteOncePod, stage: ga, default: true}
    notes:
      - date: 2026-12-25
        ja: |
          ほかのアクセスモードにもマウントオプションを使う`SELinuxMount`は、1.36ではまだ無効で、1.37(ドラフト)で有効になります(#139956)。すると、ラベルの違うPod同士や、特権Podと非特権Podは、同じノードでボリュームを共有できなくなります。SELinuxが有効なクラスターでは、1.36のうちに次の手順で備えられます([解説](https://kubernetes.io/blog/2026/04/22/breaking-changes-in-selinux-volume-labeling/))。

          1. kube-controller-managerに`--controllers=*,selinux-warning-controller`を指定します。すでに`--controllers`がある場合は、その末尾に足します。
          2. `selinux_warning_controller_selinux_volume_conflict`に現れるPodを調べます。
          3. 共有をやめられないPodには、`spec.securityContext.seLinuxChangePolicy: Recursive`を指定します。
        en: |
          `SELinuxMount`, which extends the mount option to the other access modes, is still disabled in 1.36 and is enabled in the draft of 1.37 (#139956). Pods with different labels, or a privileged and an unprivileged Pod, then cannot share a volume on one node. If your nodes run SELinux, these steps prepare for it while still on 1.36 ([background](https://kubernetes.io/blog/2026/04/22/breaking-changes-in-selinux-volume-labeling/)):

          1. Start kube-controller-manager with `--controllers=*,selinux-warning-controller`, or add that controller to the list you have.
          2. See which Pods show up in `selinux_warning_controller_selinux_volume_conflict`.
          3. On Pods that must keep sharing a volume, set `spec.securityContext.seLinuxChangePolicy: Recursive`.
        paired: {ja: "f585aef0", en: "f3b3f146"}
      - date: 2026-12-31
        ja: |
          ラベルの違うPodとボリュームを共有するPodは、ファイルごとに付け直す方式を選びます。1.36のAPIの定義と照合しましたが、実行はしていません。

          ```yaml
          apiVersion: v1
          kind: Pod
          metadata: {name: shared}
          spec:
            securityContext: {seLinuxChangePolicy: Recursive}
            containers:
              - {name: app, image: example/app:1}
          ```
        en: |
          A Pod that shares a volume with differently labelled Pods chooses file-by-file relabelling. It was checked against 1.36's API definitions, and not run.

          ```yaml
          apiVersion: v1
          kind: Pod
          metadata: {name: shared}
          spec:
            securityContext: {seLinuxChangePolicy: Recursive}
            containers:
              - {name: app, image: example/app:1}
          ```

  - pr: 135629
    kinds: [bug]
    author: jsafrane
    component: kube-controller-manager
    urgent: false
    audience: [operator]
    title:
      ja: 終了したPodにSELinuxの警告を出さない
      en: No SELinux warnings for finished Pods
    text:
      ja: |
        すでに終了したPod(`Succeeded`と`Failed`)について、SELinuxラベルの衝突を警告するイベントが出なくなりました。
      en: |
        Events about conflicting SELinux labels are no longer emitted for finished Pods (`Succeeded` or `Failed`).
    based_on: "8f4c91b7"

  - pr: 129664
    kinds: [bug]
    author: hkttty2009
    component: kube-controller-manager
    urgent: false
    audience: [operator, developer]
    title:
      ja: アタッチ不要に変えたときの後片付けを修正
      en: Attachments are cleaned up when no longer required
    text:
      ja: |
        CSIDriverの`attachRequired`を`true`から`false`に変えると、それまでのVolumeAttachmentが正しく片付けられない不具合が修正されました。
      en: |
        After a CSIDriver's `attachRequired` changes from `true` to `false`, the VolumeAttachments made earlier are now cleaned up properly.
    based_on: "ac531ac3"

  - pr: 135930
    kinds: [bug]
    author: "249043822"
    component: kubelet
    urgent: false
    audience: [operator]
    title:
      ja: CSIのグローバルマウントが残る問題を修正
      en: CSI global mounts are no longer left behind
    text:
      ja: |
        Podの作成と削除を短い間隔で繰り返すと、CSIボリュームのグローバルマウントのパスがノードに残ることがありました。`NodeGetCapabilities`の呼び出しが一時的なエラーで終わった場合を「結果が不明」として扱うことで、解消しています。
      en: |
        Creating and deleting Pods in quick succession could leave a CSI volume's global mount path behind on the node. The kubelet now treats a transient error from `NodeGetCapabilities` as an unknown outcome, which fixes the problem.
    based_on: "0ee5bd11"

  - pr: 133335
    kinds: [bug]
    author: bart0sh
    component: kubelet
    urgent: false
    audience: [operator, developer]
    title:
      ja: プラグインの登録をバックオフ付きでリトライ
      en: Plugin registration retries with backoff
    text:
      ja: |
        CSIドライバーなどのプラグインの登録に失敗したとき、kubeletが間隔を空けて登録をやり直します。間隔は500ミリ秒から約2分まで延びるため、一時的な失敗からは回復でき、不具合のあるプラグインがkubeletに過大な負荷をかけることもありません。
      en: |
        When a plugin such as a CSI driver fails to register, the kubelet retries at growing intervals, from half a second to about two minutes. It recovers from a brief failure, and a broken plugin cannot overload it.
    based_on: "c899b5a2"

  - pr: 137332
    kinds: [bug]
    author: gavinkflam
    component: kubelet
    urgent: false
    audience: [user]
    title:
      ja: トークンのリンクの所有者を修正
      en: Projected token links get the right owner
    text:
      ja: |
        projectedボリュームの`serviceAccountToken`で、リンクファイルの所有者が正しく設定されるようになりました。
      en: |
        In a projected volume, the link to a `serviceAccountToken` now has the right owner.
    based_on: "faeb67e2"

  - pr: 134290
    kinds: [cleanup]
    author: huww98
    component: kube-controller-manager
    urgent: false
    audience: [operator]
    title:
      ja: PersistentVolumeの取得リクエストを削減
      en: Fewer reads of PersistentVolumes
    text:
      ja: |
        CSIのボリュームについて、PersistentVolumeのコントローラーがAPIサーバーに送る取得リクエストが減りました。
      en: |
        The PersistentVolume controller reads CSI volumes from the API server less often.
    based_on: "6d920673"

  - pr: 135335
    kinds: [cleanup]
    author: carlory
    urgent: false
    audience: [operator]
    title:
      ja: HonorPVReclaimPolicyゲートを削除
      en: The HonorPVReclaimPolicy gate is removed
    text:
      ja: |
        フィーチャーゲート`HonorPVReclaimPolicy`がなくなりました。1.33から常に有効なので挙動は変わりませんが、`--feature-gates`に残っていると、起動時にエラーになります。
      en: |
        The `HonorPVReclaimPolicy` gate is removed. The feature has been always enabled since 1.33, so behaviour is unchanged, but leaving the name in `--feature-gates` is an error at startup.
    based_on: "3cac0ae4"
    gates:
      - {name: HonorPVReclaimPolicy, stage: removed}

  - pr: 134675
    skip: true
  - pr: 135391
    skip: true
  - pr: 135393
    skip: true
  - pr: 135623
    skip: true
  - pr: 136042
    skip: true
  - pr: 136043
    skip: true
  - pr: 136154
    skip: true
  - pr: 136399
    skip: true
  - pr: 136582
    skip: true
  - pr: 136640
    skip: true
  - pr: 136792
    skip: true
  - pr: 136924
    skip: true
  - pr: 136976
    skip: true
  - pr: 137028
    skip: true
  - pr: 137084
    skip: true
  - pr: 137298
    skip: true
  - pr: 137346
    skip: true
  - pr: 137352
    skip: true
  - pr: 137454
    skip: true
  - pr: 137584
    skip: true
  - pr: 137606
    skip: true
  - pr: 137641
    skip: true
  - pr: 137719
    skip: true

  - pr: 135794
    kinds: [bug]
    author: AutuSnow
    component: kubelet
    audience: [operator]
    title:
      ja: アンマウントのエラーが失われる問題を修正
      en: Unmount errors are no longer lost
    text:
      ja: |
        複数のPodのボリュームを並行してアンマウントする際に、エラーが失われることがある問題を修正しました。原因は`WaitForAllPodsUnmount`のデータ競合です。
      en: |
        Errors are no longer lost when the kubelet unmounts the volumes of several Pods at once. The cause was a data race in `WaitForAllPodsUnmount`.
    based_on: "02336e40"

  - pr: 136050
    kinds: [bug]
    author: ShaanveerS
    component: kube-controller-manager
    audience: [operator]
    title:
      ja: SELinuxの警告コントローラーのログレベルを修正
      en: The SELinux controller logs at the right level
    text:
      ja: |
        SELinuxの警告コントローラーが、異常ではないメッセージをエラーとしてログに出さなくなりました。
      en: |
        The SELinux warning controller has stopped logging routine messages as errors.
    based_on: "bc759fe3"
paired: {ja: "ddf99f59", en: "b1c1bae8"}
