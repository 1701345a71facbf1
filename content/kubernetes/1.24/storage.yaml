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
