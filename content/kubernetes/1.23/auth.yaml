format: 1
origin: model
changes:
  - pr: 104248
    symptoms:
      - 'no matches for kind … "rbac.authorization.k8s.io/v1alpha1"'
    notes:
      - date: 2026-12-31
        ja: |
          `rbac.authorization.k8s.io/v1`に移行します。
        en: |
          Move to `rbac.authorization.k8s.io/v1`.
