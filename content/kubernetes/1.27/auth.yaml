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
          Use `kubectl create token`, a projected token, or a Secret that you create yourself.

  - pr: 115879
    kinds: [deprecation]
    author: mtardy
    audience: [operator]
    text:
      ja: |
        アドミッションプラグイン`SecurityContextDeny`が非推奨になり、今後削除されます。
      en: |
        The `SecurityContextDeny` admission plugin is deprecated and will be removed in a future release.
    based_on: "7f928505"
