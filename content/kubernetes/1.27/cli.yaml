format: 1
origin: model
changes:
  - pr: 116598
    symptoms:
      - '''patchesStrategicMerge'' is deprecated'
    notes:
      - date: 2026-12-31
        ja: |
          `kustomize edit fix`を実行します。
        en: |
          Run `kustomize edit fix`.
