format: 1
origin: model
changes:
  - pr: 87580
    symptoms:
      - '--dry-run is deprecated and can be replaced'
    notes:
      - date: 2026-12-31
        ja: |
          `--dry-run=client`か`--dry-run=server`と書きます。
        en: |
          Write `--dry-run=client` or `--dry-run=server`.

  - pr: 88057
    symptoms:
      - 'unknown command "rolling-update"'
    notes:
      - date: 2026-12-31
        ja: |
          ワークロードをDeploymentにして、`kubectl rollout`を使います。
        en: |
          Run the workload as a Deployment, and use `kubectl rollout`.
