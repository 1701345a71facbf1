format: 1
origin: model
changes:
  - pr: 96987
    symptoms:
      - 'no matches for kind "CronJob" in version "batch/v2alpha1"'
    notes:
      - date: 2026-12-31
        ja: |
          `batch/v1`に移行します。
        en: |
          Move to `batch/v1`.

  - pr: 99290
    symptoms:
      - 'v1beta1 PodDisruptionBudget is deprecated'
    notes:
      - date: 2026-12-31
        ja: |
          1.25より前に`apiVersion`を`policy/v1`に変更します。`policy/v1`では、空のセレクターがNamespaceの全Podを選択します。
        en: |
          Change `apiVersion` to `policy/v1` before 1.25. In `policy/v1`, an empty selector selects every Pod of the namespace.

  - pr: 99423
    symptoms:
      - 'batch/v1beta1 CronJob is deprecated'
    notes:
      - date: 2026-12-31
        ja: |
          `batch/v1`に移行します。
        en: |
          Move to `batch/v1`.
