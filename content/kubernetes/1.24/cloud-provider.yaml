format: 1
origin: model
changes:
  - pr: 107096
    kinds: [cleanup]
    author: hakman
    audience: [operator]
    text:
      ja: |
        kubeletの`--non-masquerade-cidr`が削除されました。
      en: |
        The kubelet's `--non-masquerade-cidr` is removed.
    based_on: "fa93523b"
    symptoms:
      - 'unknown flag: --non-masquerade-cidr'
    notes:
      - date: 2026-12-31
        ja: |
          kubeletの引数から、このフラグを削除します。
        en: |
          Remove the flag from the arguments of kubelet.

  - pr: 101028
    kinds: [bug]
    author: lobziik
    urgent: true
    audience: [operator]
    title:
      ja: vSphereのゾーンにNodeの更新権限が必要に
      en: vSphere zones require permission to update Nodes
    text:
      ja: |
        vSphereのゾーンのラベルを、kubeletではなくkube-controller-managerが付けるようになりました。vCenterの認証情報をSecretに置いてゾーンを使う場合は、`kube-system:vsphere-legacy-cloud-provider`にNodeの更新権限が必要です。設定ファイルに書いている場合は変わりません。
      en: |
        On vSphere, kube-controller-manager now sets zone labels instead of the kubelet. If you use zones and keep the vCenter credentials in a Secret, allow `kube-system:vsphere-legacy-cloud-provider` to update Nodes. No action is needed if the credentials are in the configuration file.
    based_on: "16134e97"

  - pr: 109089
    kinds: [deprecation, feature]
    author: deepakkinni
    urgent: true
    audience: [operator]
    title:
      ja: 古いvSphereが非推奨に
      en: Old vSphere releases are deprecated
    text:
      ja: |
        7.0u2より古いvSphereのサポートが非推奨になり、2022年10月15日に終了します。ESXiとvCenterの両方を、7.0u2以降に更新します。
      en: |
        Support for vSphere before 7.0u2 is deprecated and ends on 15 October 2022. Upgrade both ESXi and vCenter to 7.0u2 or later.
    based_on: "53b85f05"

  - pr: 107481
    kinds: [deprecation, documentation]
    author: shu-mutou
    audience: [operator]
    text:
      ja: |
        クラスターのアドオンからDashboardが削除されました。必要なら別にインストールします。
      en: |
        The Dashboard cluster addon is removed. Install it separately if you need it.
    based_on: "1979a066"

  - pr: 108953
    kinds: [deprecation, cleanup]
    author: nckturner
    audience: [developer]
    text:
      ja: |
        cloud-controller-managerが使うcloud-providerパッケージから、暗号化しない待ち受けの設定が削除されました。
      en: |
        The options for insecure serving are removed from the cloud-provider package that cloud controller managers use.
    based_on: "67f5cf48"
