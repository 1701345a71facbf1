format: 1
origin: model
changes:
  - pr: 92720
    symptoms:
      - '10251: connect: connection refused'
    notes:
      - date: 2026-12-31
        ja: |
          `kubectl get componentstatuses`が閉じたポートに問い合わせているだけで、異常とは限りません。kube-schedulerは10259番、kube-controller-managerは10257番の`/healthz`をHTTPSで確認します。
        en: |
          The components may well be healthy: `kubectl get componentstatuses` queries ports that are now closed. Check `/healthz` over HTTPS, on 10259 for kube-scheduler and 10257 for kube-controller-manager.
