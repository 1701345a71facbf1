format: 1
origin: model
changes:
  - pr: 110095
    symptoms:
      - 'taint "node-role.kubernetes.io/master" not found'
    notes:
      - date: 2026-12-31
        ja: |
          taintは`node-role.kubernetes.io/control-plane`になりました。こちらを削除するか許容します。
        en: |
          The taint is now `node-role.kubernetes.io/control-plane`. Remove or tolerate that one.
