format: 1
origin: model
changes:
  - pr: 90368
    symptoms:
      - 'unknown flag: --horizontal-pod-autoscaler-use-rest-clients'
    notes:
      - date: 2026-12-31
        ja: |
          kube-controller-managerの引数から、このフラグを削除します。
        en: |
          Remove the flag from the arguments of kube-controller-manager.
