format: 1
origin: model
changes:
  - pr: 114523
    symptoms:
      - 'instead of auto-generated secret-based tokens'
    notes:
      - date: 2026-12-31
        ja: |
          `kubectl create token`、projectedボリュームのトークン、自分で作ったSecretのいずれかを使います。
        en: |
          Use `kubectl create token`, a projected token, or a Secret that you make yourself.
