format: 1
origin: model
changes:
  - pr: 107096
    symptoms:
      - 'unknown flag: --non-masquerade-cidr'
    notes:
      - date: 2026-12-31
        ja: |
          kubeletの引数から、このフラグを削除します。
        en: |
          Remove the flag from the arguments of kubelet.
