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
        The `NewVolumeManagerReconstruction` gate is removed. A restarted kubelet always rebuilds its view of volumes the new way.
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
        The `NodeOutOfServiceVolumeDetach` gate is removed. Freeing volumes from a node that died abruptly has been GA since 1.28.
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
        Where the matching CSI driver is installed, a Node's `status.capacity` stops listing attach limits for AWS EBS, Azure Disk, GCE PD, Cinder and CSI volumes. The limits still hold, and anything that reports on them should read the CSINode.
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
        A failed volume expansion can be retried with a smaller request on the PersistentVolumeClaim, as `RecoverVolumeExpansionFailure` is beta and on by default.
    based_on: "3169c842"
    notes:
      - date: 2026-12-26
        ja: |
          PersistentVolumeClaimの要求サイズは、増やすことしかできませんでした。単位の打ち間違いなどでストレージが対応できない値にすると、取り消せないまま拡張の失敗が繰り返されます。単純に減らせるようにしなかったのは、拡張した直後に値を戻すと、実際より少ない量でクォータが計算されてしまうためです。KEP-1790は、拡張を試みたサイズを`status.allocatedResources`に記録し、要求と比べて大きいほうをクォータに数えることで、これを解決しました。1.23からアルファだった機能で、GAは1.34です。
        en: |
          A PersistentVolumeClaim's request could only go up. One slip of the unit, to a size that the storage cannot provide, left the expansion failing again and again with no way to take it back. Simply allowing a decrease would have let someone expand, lower the number and be charged less quota than they use. KEP-1790 records the size attempted in `status.allocatedResources` and charges for that or the request, whichever is larger. The feature had been alpha since 1.23, and is GA in 1.34.
        paired: {ja: "27760655", en: "842773ad"}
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

          The request can come down to 20Gi, but not back to the current capacity of 10Gi: this is a smaller retry, not a cancellation. On v1.31.4 the change to 20Gi was refused too, with `field can not be less than previous value`.
        paired: {ja: "49ea5286", en: "53db9bf0"}
