format: 1
origin: model
changes:
  - pr: 114017
    symptoms:
      - 'unknown flag: --container-runtime'
    notes:
      - date: 2026-12-31
        ja: |
          kubeletの引数から`--container-runtime=remote`を削除します。`--container-runtime-endpoint`は残します。
        en: |
          Remove `--container-runtime=remote` from the kubelet's arguments. Keep `--container-runtime-endpoint`.
