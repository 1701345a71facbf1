format: 1
origin: model
changes:
  - pr: 84758
    symptoms:
      - 'rbac.authorization.k8s.io/v1beta1 … is deprecated'
    notes:
      - date: 2026-12-31
        ja: |
          `rbac.authorization.k8s.io/v1`に移行します。
        en: |
          Move to `rbac.authorization.k8s.io/v1`.
