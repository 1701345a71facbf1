format: 1
origin: model
changes:
  - pr: 107554
    detect:
      - kinds: [KubeletConfiguration]
        path: |
          $.featureGates.csiMigrationRBD
        severity: blocker
        reason:
          ja: |
            このゲートの名前は`CSIMigrationRBD`に変わりました。
          en: |
            This gate is now spelt `CSIMigrationRBD`.
        finds: |
          apiVersion: kubelet.config.k8s.io/v1beta1
          kind: KubeletConfiguration
          featureGates: {csiMigrationRBD: true}
        passes: |
          apiVersion: kubelet.config.k8s.io/v1beta1
          kind: KubeletConfiguration
          featureGates: {CSIMigrationRBD: true}

  - pr: 104732
    symptoms:
      - 'unknown flag: --experimental-check-node-capabilities-before-mount'
    notes:
      - date: 2026-12-31
        ja: |
          kubeletの引数から、このフラグを削除します。
        en: |
          Remove the flag from the arguments of kubelet.
