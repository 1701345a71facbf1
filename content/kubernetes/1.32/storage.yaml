format: 1
origin: model
changes:
  - pr: 126775
    kinds: [cleanup]
    author: carlory
    component: kubelet
    urgent: false
    audience: [operator]
    text:
      ja: |
        フィーチャーゲート`NewVolumeManagerReconstruction`が削除されました。kubeletは再起動後、常に新しい方式でボリュームの状態を復元します。
      en: |
        The `NewVolumeManagerReconstruction` gate is removed. After a restart, the kubelet always uses the new method to reconstruct volume state.
    based_on: "b3c2e1a9"
    gates:
      - {name: NewVolumeManagerReconstruction, stage: removed}

  - pr: 127019
    kinds: [cleanup]
    author: carlory
    component: kube-controller-manager
    urgent: false
    audience: [operator]
    text:
      ja: |
        フィーチャーゲート`NodeOutOfServiceVolumeDetach`が削除されました。突然停止したノードからボリュームを切り離す機能は、1.28からGAです。
      en: |
        The `NodeOutOfServiceVolumeDetach` gate is removed. Detaching volumes from a node that shut down unexpectedly has been GA since 1.28.
    based_on: "16c0f21c"
    gates:
      - {name: NodeOutOfServiceVolumeDetach, stage: removed}

  - pr: 126924
    kinds: [feature]
    author: carlory
    component: kubelet
    urgent: false
    audience: [operator]
    text:
      ja: |
        AWS EBS、Azure Disk、GCE PD、Cinder、CSIのボリュームについて、対応するCSIドライバーがあるノードでは、アタッチできる数の上限がNodeの`status.capacity`に載らなくなりました。上限はCSINodeの値で引き続き守られるため、監視などで参照する場合はそちらを見ます。
      en: |
        If the matching CSI driver is installed, a Node's `status.capacity` no longer lists attach limits for AWS EBS, Azure Disk, GCE PD, Cinder and CSI volumes. The limits are still enforced; tools that report them should read the CSINode.
    based_on: "0cc9d033"

  - pr: 128244
    kinds: [api-change]
    author: gnufied
    component: kubelet
    urgent: false
    audience: [operator, user]
    text:
      ja: |
        アクセスモードが`ReadWriteOncePod`のボリュームにも、Podの`fsGroup`が適用されるようになりました。マウント時に、既存のファイルのグループと権限が変わることがあります。
      en: |
        A Pod's `fsGroup` now takes effect on volumes with the `ReadWriteOncePod` access mode too, so mounting one may change the group and permissions of its files.
    based_on: "0da3e12a"

  - pr: 128342
    kinds: [feature]
    author: gnufied
    audience: [user, operator]
    text:
      ja: |
        ボリュームの拡張に失敗したとき、PersistentVolumeClaimの要求サイズを下げてやり直せるようになりました。`RecoverVolumeExpansionFailure`がベータになり、デフォルトで有効になったためです。
      en: |
        A failed volume expansion can be retried with a smaller request on the PersistentVolumeClaim, as `RecoverVolumeExpansionFailure` is beta and enabled by default.
    based_on: "3169c842"
    notes:
      - date: 2026-12-26
        ja: |
          PersistentVolumeClaimの要求サイズは、増やすことしかできませんでした。単位の打ち間違いなどでストレージが対応できない値にすると、取り消せないまま拡張の失敗が繰り返されます。単純に減らせるようにしなかったのは、拡張した直後に値を戻すと、実際より少ない量でクォータが計算されてしまうためです。KEP-1790は、拡張を試みたサイズを`status.allocatedResources`に記録し、要求と比べて大きいほうをクォータに数えることで、これを解決しました。1.23からアルファだった機能で、GAは1.34です。
        en: |
          A PersistentVolumeClaim's request could only be increased. If a mistyped unit requested a size that the storage could not provide, the expansion failed repeatedly and could not be cancelled. Simply allowing a decrease would have let someone expand, lower the number and be charged less quota than they use. KEP-1790 records the size attempted in `status.allocatedResources` and counts that size or the request, whichever is larger, against the quota. The feature had been alpha since 1.23, and is GA in 1.34.
        paired: {ja: "27760655", en: "113fb268"}
      - date: 2026-12-26
        ja: |
          kube-apiserver v1.32.3とetcd 3.4.16で試しました。10Giのボリュームに誤って20Tiを要求し、20Giに直します。CSIドライバーのない環境のため、バインド済みのステータスは手で書き込んでおり、実際の拡張は行われません。

          ```console
          $ kubectl create -f - <<'EOF'
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata: {name: fast}
          provisioner: csi.example.com
          allowVolumeExpansion: true
          ---
          apiVersion: v1
          kind: PersistentVolumeClaim
          metadata: {name: data}
          spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
          EOF
          storageclass.storage.k8s.io/fast created
          persistentvolumeclaim/data created
          $ kubectl patch pvc data --subresource=status -p '{"status":{"phase":"Bound","capacity":{"storage":"10Gi"}}}'
          persistentvolumeclaim/data patched
          $ kubectl patch pvc data -p '{"spec":{"resources":{"requests":{"storage":"20Ti"}}}}'
          persistentvolumeclaim/data patched
          $ kubectl patch pvc data -p '{"spec":{"resources":{"requests":{"storage":"20Gi"}}}}'
          persistentvolumeclaim/data patched
          $ kubectl patch pvc data -p '{"spec":{"resources":{"requests":{"storage":"10Gi"}}}}'
          The PersistentVolumeClaim "data" is invalid: spec.resources.requests.storage: Forbidden: field can not be less than status.capacity
          ```

          20Giには下げられましたが、現在の容量と同じ10Giには戻せません。できるのは小さいサイズでのやり直しで、拡張の取り消しではありません。v1.31.4では、20Giへの変更も`field can not be less than previous value`で拒否されました。
        en: |
          Tried on kube-apiserver v1.32.3 with etcd 3.4.16. A 10Gi claim is raised to 20Ti by mistake, then corrected to 20Gi. With no CSI driver, the bound status is written by hand and nothing is really expanded.

          ```console
          $ kubectl create -f - <<'EOF'
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata: {name: fast}
          provisioner: csi.example.com
          allowVolumeExpansion: true
          ---
          apiVersion: v1
          kind: PersistentVolumeClaim
          metadata: {name: data}
          spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
          EOF
          storageclass.storage.k8s.io/fast created
          persistentvolumeclaim/data created
          $ kubectl patch pvc data --subresource=status -p '{"status":{"phase":"Bound","capacity":{"storage":"10Gi"}}}'
          persistentvolumeclaim/data patched
          $ kubectl patch pvc data -p '{"spec":{"resources":{"requests":{"storage":"20Ti"}}}}'
          persistentvolumeclaim/data patched
          $ kubectl patch pvc data -p '{"spec":{"resources":{"requests":{"storage":"20Gi"}}}}'
          persistentvolumeclaim/data patched
          $ kubectl patch pvc data -p '{"spec":{"resources":{"requests":{"storage":"10Gi"}}}}'
          The PersistentVolumeClaim "data" is invalid: spec.resources.requests.storage: Forbidden: field can not be less than status.capacity
          ```

          The request can be lowered to 20Gi, but not back to the current capacity of 10Gi: this is a retry at a smaller size, not a cancellation. On v1.31.4 the change to 20Gi was refused too, with `field can not be less than previous value`.
        paired: {ja: "49ea5286", en: "e5e50463"}

  - pr: 127981
    kinds: [api-change, feature]
    author: jsafrane
    audience: [user]
    text:
      ja: |
        SELinuxのラベルをマウント時に付ける方式(`SELinuxMount`)を使わないよう、Podの`securityContext`の`seLinuxChangePolicy`で指定できます(アルファの`SELinuxChangePolicy`)。SELinuxを使わないクラスターには関係ありません。
      en: |
        With `seLinuxChangePolicy` in its `securityContext`, a Pod can opt out of having volumes mounted with an SELinux label by `SELinuxMount` (alpha, `SELinuxChangePolicy`). Clusters without SELinux are not affected.
    based_on: "aada7654"

  - pr: 123549
    kinds: [feature]
    author: carlory
    audience: [operator]
    text:
      ja: |
        使用中のVolumeAttributesClassをファイナライザーで削除から保護する`volumeattributesclass-protection-controller`が、kube-controller-managerに加わりました。
      en: |
        kube-controller-manager's new `volumeattributesclass-protection-controller` uses a finalizer to protect a VolumeAttributesClass that is in use from deletion.
    based_on: "3d8a906e"

  - pr: 125070
    kinds: [bug]
    author: torredil
    audience: [operator]
    text:
      ja: |
        ノードのシャットダウン時に、CSIボリュームの切り離しが終わるのを、Podの優先度ごとの時間内で待つようになりました。
      en: |
        During node shutdown, the kubelet now waits for CSI volumes to be torn down, within the time allowed for each Pod priority group.
    based_on: "3bd07837"

  - pr: 125995
    kinds: [bug]
    author: carlory
    audience: [operator]
    text:
      ja: |
        ClusterRoleの`system:controller:persistent-volume-binder`と`system:controller:expand-controller`から、不要な権限を削除しました。
      en: |
        Unneeded permissions are removed from the ClusterRoles `system:controller:persistent-volume-binder` and `system:controller:expand-controller`.
    based_on: "44d6deea"

  - pr: 126600
    kinds: [bug]
    author: gnufied
    audience: [operator]
    text:
      ja: |
        ノードでのボリュームの拡張に、PersistentVolumeClaimの`allocatedResources`を使うようになりました。
      en: |
        The kubelet now uses a PersistentVolumeClaim's `allocatedResources` when it expands the volume on the node.
    based_on: "99297d75"

  - pr: 126961
    kinds: [bug]
    author: carlory
    audience: [operator]
    text:
      ja: |
        CSIボリュームのアタッチを待つkubeletが、権限のないVolumeAttachmentのwatchで失敗しなくなりました。
      en: |
        While waiting for a CSI volume to attach, the kubelet no longer fails because it lacks permission to watch the VolumeAttachment.
    based_on: "ac54c828"

  - pr: 127021
    kinds: [bug]
    author: Madhu-1
    audience: [operator]
    text:
      ja: |
        `CSIVolumeHealth`が有効なとき、CSIドライバーが使用量と状態の片方しか返さなくても、メトリクスが出力されます。
      en: |
        With `CSIVolumeHealth` enabled, the kubelet reports metrics even if a CSI driver returns only one of volume usage and volume condition.
    based_on: "0ec2af76"

  - pr: 127669
    kinds: [bug]
    author: olyazavr
    audience: [operator]
    text:
      ja: |
        kubeletの再起動時に、FlexVolumeが誤ってアンマウントされることがある競合を修正しました。
      en: |
        A race that could unmount FlexVolumes when the kubelet restarts is fixed.
    based_on: "63b6eee2"

  - pr: 128495
    kinds: [bug]
    author: olyazavr
    audience: [operator]
    text:
      ja: |
        kubeletの再起動時に、FlexVolumeが誤ってアンマウントされることがある競合を修正しました。
      en: |
        A race that could unmount FlexVolumes when the kubelet restarts is fixed.
    based_on: "8909b37c"

  - pr: 129083
    kinds: [bug]
    author: liggitt
    audience: [operator]
    text:
      ja: |
        1.32.0のリリース候補で、WindowsノードにCSIボリュームをマウントできない問題を修正しました。
      en: |
        Fixed CSI volumes failing to mount on Windows nodes in the 1.32.0 release candidates.
    based_on: "b4417e86"

  - pr: 129103
    kinds: [bug, cleanup]
    author: liggitt
    audience: [operator]
    text:
      ja: |
        Windowsのkubeletは、ファイルシステムのリンクを、ドライブ文字ではなく常にボリュームの識別子に解決します。
      en: |
        On Windows, the kubelet always resolves filesystem links to volume identifiers, not to drive letters.
    based_on: "00900ea4"
