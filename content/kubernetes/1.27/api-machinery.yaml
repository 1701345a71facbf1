format: 1
origin: model
changes:
  - pr: 115840
    symptoms:
      - 'unknown flag: --pod-eviction-timeout'
      - 'unknown flag: --enable-taint-manager'
    notes:
      - date: 2026-12-31
        ja: |
          フラグを削除します。到達できないノードにPodが残る時間は、Podの`tolerationSeconds`で決まります。
        en: |
          Remove the flag. `tolerationSeconds` on a Pod decides how long it stays on an unreachable node.

  - pr: 116108
    symptoms:
      - 'stale GroupVersion discovery'
    notes:
      - date: 2026-12-31
        ja: |
          応答していない集約APIがあります。`kubectl get apiservices`で探し、修復するか削除します。
        en: |
          An aggregated API is not answering. Find it with `kubectl get apiservices`, and repair or delete it.
