format: 1
origin: model
changes:
  - pr: 108820
    symptoms:
      - 'unknown flag: --serviceaccount'
      - 'unknown flag: --requests'
      - 'unknown flag: --limits'
    notes:
      - date: 2026-12-31
        ja: |
          `--overrides`で指定するか、マニフェストを適用します。
        en: |
          Set these through `--overrides`, or apply a manifest.
