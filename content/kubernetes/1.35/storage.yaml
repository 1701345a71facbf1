format: 1
origin: model
intro:
  ja: |
    ボリュームの制約をスケジューラーに正しく伝え、配置後に起動できないPodを減らすことに取り組んでいます。アタッチ数の上限の更新がデフォルトで有効になり、CSIドライバーのないノードを避ける機能がアルファで入りました。

    CSIドライバーの開発者は、トークンをシークレットとして受け取る設定への対応を始めてください。
  en: |
    The SIG is working to give the scheduler accurate information about volumes, so that fewer Pods are placed and then cannot start. Updating attach limits is enabled by default, and in alpha the scheduler avoids nodes without the CSI driver.

    CSI driver authors should start to accept tokens as secrets.
highlights:
  - pr: 134826
    why:
      ja: |
        ServiceAccountのトークンが、ドライバーのログに残るのを防げます。
      en: |
        You can keep ServiceAccount tokens out of a driver's logs.
  - pr: 134647
    why:
      ja: |
        ドライバーが対応していれば、ContainerCreatingのまま止まるPodが減ります。
      en: |
        With a driver that supports the feature, fewer Pods get stuck in ContainerCreating.
  - pr: 134625
    why:
      ja: |
        アルファのバージョンで書いたマニフェストは適用できません。
      en: |
        Manifests in the alpha version can no longer be applied.
changes:
  - pr: 134625
    kinds: [cleanup]
    author: liggitt
    component: kube-apiserver
    urgent: false
    audience: [operator]
    title:
      ja: VolumeAttributesClassのv1alpha1を削除
      en: VolumeAttributesClass v1alpha1 is removed
    text:
      ja: |
        VolumeAttributesClassは、`storage.k8s.io/v1alpha1`では提供されなくなりました。
      en: |
        VolumeAttributesClass is no longer served as `storage.k8s.io/v1alpha1`.
    based_on: "0c8b9dea"
    notes:
      - date: 2026-12-25
        ja: |
          1.34から`storage.k8s.io/v1`が使えます(#131549)。書き換えが必要なマニフェストは、`grep -rl storage.k8s.io/v1alpha1 manifests/`で見つかります。アルファのAPIを呼ぶ古いCSIサイドカーや、`--runtime-config`の指定も影響を受けます。
        en: |
          `storage.k8s.io/v1` has been available since 1.34 (#131549). `grep -rl storage.k8s.io/v1alpha1 manifests/` finds the manifests to convert. `--runtime-config` settings and old CSI sidecars that still use the alpha API are affected too.
        paired: {ja: "f5d959dc", en: "c2371529"}

  - pr: 134647
    kinds: [feature]
    author: torredil
    urgent: false
    audience: [operator]
    title:
      ja: アタッチ数の上限の更新がデフォルトで有効に
      en: Attach limits can be refreshed by default
    text:
      ja: |
        ノードにアタッチできるボリューム数の上限をあとから更新する`MutableCSINodeAllocatableCount`が、デフォルトで有効になりました。
      en: |
        `MutableCSINodeAllocatableCount`, which lets a node's limit on attached volumes be refreshed, is now enabled by default.
    based_on: "b8036baa"
    gates:
      - {name: MutableCSINodeAllocatableCount, stage: beta, default: true}

  - pr: 133425
    kinds: [bug]
    author: jsafrane
    component: kube-controller-manager
    title:
      ja: SELinuxのラベルの衝突の見落としを修正
      en: More SELinux label conflicts are reported
    text:
      ja: |
        SELinuxのラベルの衝突の一部で、警告のイベントが作られない問題を修正しました。
      en: |
        Fixed warning events not being emitted for some SELinux label conflicts.
    based_on: "6f31663f"

  - pr: 134826
    kinds: [api-change, feature]
    author: aramase
    audience: [developer, operator]
    title:
      ja: CSIへのトークンをシークレットとして渡す
      en: CSI drivers can get tokens as secrets
    text:
      ja: |
        CSIDriverに`spec.serviceAccountTokenInSecrets: true`を指定すると、ServiceAccountのトークンが、ログに出やすいボリュームコンテキストではなく、シークレット用のフィールドで渡されるようになりました。`CSIServiceAccountTokenSecrets`はベータで、デフォルトで有効です。
      en: |
        With `spec.serviceAccountTokenInSecrets: true` on a CSIDriver, ServiceAccount tokens are passed in the secrets field instead of the volume context, which can be exposed in logs. `CSIServiceAccountTokenSecrets` is beta and enabled by default.
    based_on: "fd9475d8"
    notes:
      - date: 2026-12-31
        ja: |
          ドライバーがシークレットからトークンを読めるようになってから、指定します。1.35のAPIの定義と照合しましたが、実行はしていません。

          ```yaml
          apiVersion: storage.k8s.io/v1
          kind: CSIDriver
          metadata: {name: vault.csi.example.com}
          spec:
            tokenRequests: [{audience: vault}]
            serviceAccountTokenInSecrets: true
          ```
        en: |
          Set this only after the driver can read tokens from the secrets. It was checked against 1.35's API definitions, and not run.

          ```yaml
          apiVersion: storage.k8s.io/v1
          kind: CSIDriver
          metadata: {name: vault.csi.example.com}
          spec:
            tokenRequests: [{audience: vault}]
            serviceAccountTokenInSecrets: true
          ```

  - pr: 135012
    kinds: [api-change, feature]
    author: gnufied
    component: kube-scheduler
    audience: [operator]
    title:
      ja: CSIドライバーのないノードを除外可能に
      en: Nodes without the CSI driver can be skipped
    text:
      ja: |
        必要なCSIドライバーが入っていないノードを、Podの配置先から外せるようになりました。アルファの`VolumeLimitScaling`の一部で、デフォルトの動作は変わりません。
      en: |
        The scheduler can now exclude nodes that lack a CSI driver that the Pod requires. This is part of the alpha `VolumeLimitScaling`, so the default behaviour is unchanged.
    based_on: "cd0bc4e0"

  - pr: 122140
    kinds: [bug]
    author: huww98
    component: kubelet
    audience: [user]
    title:
      ja: 同じPersistentVolumeClaimを複数回参照可能に
      en: A Pod can use one claim in several volumes
    text:
      ja: |
        1つのPodの複数のボリュームから、同じPersistentVolumeClaimを参照できるようになりました。
      en: |
        Several volumes of one Pod can now reference the same PersistentVolumeClaim.
    based_on: "c45d9895"

  - pr: 132549
    kinds: [bug]
    author: gavinkflam
    component: kube-apiserver
    title:
      ja: ストレージのオブジェクトの重複した検証を解消
      en: Storage updates are validated once
    text:
      ja: |
        PersistentVolumeClaim、VolumeAttachment、VolumeAttributesClassの更新で、同じ検証が重複して実行されなくなりました。
      en: |
        An update to a PersistentVolumeClaim, VolumeAttachment or VolumeAttributesClass is no longer validated twice.
    based_on: "0aa74eb1"

  - pr: 133615
    kinds: [bug]
    author: carlory
    title:
      ja: VolumeAttributesClassが適合性テストの対象に
      en: Conformance tests cover VolumeAttributesClass
    text:
      ja: |
        VolumeAttributesClassのAPIが、適合性テストの対象になりました。
      en: |
        Conformance tests now cover the VolumeAttributesClass API.
    based_on: "5e32c529"

  - pr: 133929
    kinds: [bug, flake]
    author: huww98
    component: kube-scheduler
    title:
      ja: 静的なボリュームでの配置の遅れを修正
      en: Static volumes no longer delay scheduling
    text:
      ja: |
        PersistentVolumeを静的に作成したとき、Podの配置がときどき遅れる問題を修正しました。
      en: |
        Fixed occasional Pod scheduling delays when a PersistentVolume is created statically.
    based_on: "56d01e3a"

  - pr: 135174
    kinds: [bug]
    author: carlory
    component: kubelet
    audience: [operator]
    title:
      ja: emptyDirのクォータ監視での同時書き込みを修正
      en: A concurrent write in quota monitoring is fixed
    text:
      ja: |
        `LocalStorageCapacityIsolationFSQuotaMonitoring`が有効な場合に、`emptyDir`ボリュームを持つPodの作成で、マップへの同時書き込みのエラーが起きる問題を修正しました。
      en: |
        Fixed a concurrent map write error in the kubelet when creating a Pod with an `emptyDir` volume while `LocalStorageCapacityIsolationFSQuotaMonitoring` is enabled.
    based_on: "2e58bc45"

  - pr: 135081
    kinds: [cleanup]
    author: gohilankit
    audience: [operator]
    title:
      ja: Portworxのエラーのイベントを削減
      en: Fewer error events from Portworx
    text:
      ja: |
        in-treeのPortworxドライバーが、ボリュームの操作に失敗したときに出すイベントが減りました。
      en: |
        The in-tree Portworx driver emits fewer events when a volume operation fails.
    based_on: "fa10066e"
