format: 1
origin: model
changes:
  - pr: 102534
    symptoms:
      - 'v2beta2 HorizontalPodAutoscaler is deprecated'
    notes:
      - date: 2026-12-31
        ja: |
          `autoscaling/v2`に移行します。
        en: |
          Move to `autoscaling/v2`.
