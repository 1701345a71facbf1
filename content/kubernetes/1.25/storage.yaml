format: 1
origin: model
changes:
  - pr: 111618
    kinds: [cleanup]
    author: Jiawei0227
    urgent: true
    audience: [operator, user]
    title:
      ja: Flockerボリュームを削除
      en: Flocker volumes are removed
    text:
      ja: |
        in-treeのFlockerのボリュームプラグインが削除されました。
      en: |
        The in-tree Flocker volume plugin is removed.
    based_on: "47bce688"

  - pr: 111619
    kinds: [cleanup]
    author: Jiawei0227
    urgent: true
    audience: [operator, user]
    title:
      ja: Quobyteボリュームを削除
      en: Quobyte volumes are removed
    text:
      ja: |
        in-treeのQuobyteのボリュームプラグインが削除されました。
      en: |
        The in-tree Quobyte volume plugin is removed.
    based_on: "5d408931"

  - pr: 111620
    kinds: [cleanup]
    author: Jiawei0227
    urgent: true
    audience: [operator, user]
    title:
      ja: StorageOSボリュームを削除
      en: StorageOS volumes are removed
    text:
      ja: |
        in-treeのStorageOSのボリュームプラグインが削除されました。
      en: |
        The in-tree StorageOS volume plugin is removed.
    based_on: "fbcbf54d"

  - pr: 108554
    kinds: [api-change, cleanup]
    author: pacoxu
    audience: [user]
    text:
      ja: |
        PersistentVolumeやStorageClassなどで、ノードのベータのラベルを使うと、非推奨の警告が返ります。
      en: |
        Using beta node labels in objects such as PersistentVolumes and StorageClasses returns a deprecation warning.
    based_on: "9d3bd918"

  - pr: 110410
    kinds: [feature]
    author: Jiawei0227
    audience: [operator]
    text:
      ja: |
        `CSIMigration`がGAになり、無効にできなくなりました。フィーチャーゲートは1.27で削除されます。
      en: |
        `CSIMigration` is GA and cannot be disabled. The gate will be removed in 1.27.
    based_on: "b9440314"

  - pr: 111481
    kinds: [cleanup]
    author: mattcary
    audience: [developer]
    text:
      ja: |
        e2eテストで使うボリュームのドライバーをフラグで指定するようになり、`ENABLE_STORAGE_GCE_PD_DRIVER`は非推奨になりました。
      en: |
        An e2e flag now chooses the volume drivers to install, and `ENABLE_STORAGE_GCE_PD_DRIVER` is deprecated.
    based_on: "a9d3d279"

  - pr: 111485
    kinds: [cleanup]
    author: humblec
    audience: [operator, user]
    text:
      ja: |
        GlusterFSのプロビジョナー(`kubernetes.io/glusterfs`)が非推奨になりました。
      en: |
        The GlusterFS provisioner (`kubernetes.io/glusterfs`) is deprecated.
    based_on: "df0ed96c"
