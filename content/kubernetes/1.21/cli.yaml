format: 1
origin: model
changes:
  - pr: 99732
    symptoms:
      - 'unknown flag: --generator'
      - 'unknown flag: --replicas'
    notes:
      - date: 2026-12-31
        ja: |
          `kubectl run`が作るのはPodだけです。レプリカが必要なら`kubectl create deployment`を使います。
        en: |
          `kubectl run` creates only a Pod. For replicas, use `kubectl create deployment`.
