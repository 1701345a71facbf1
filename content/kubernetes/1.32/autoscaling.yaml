format: 1
origin: model
changes:
  - pr: 126862
    kinds: [api-change, cleanup]
    author: carlory
    urgent: false
    audience: [operator]
    text:
      ja: |
        フィーチャーゲート`HPAContainerMetrics`が削除されました。コンテナ単位の使用量によるオートスケーリングは1.30からGAです。
      en: |
        The `HPAContainerMetrics` gate is removed. Autoscaling on a single container's usage has been GA since 1.30.
    based_on: "727d353c"
    gates:
      - {name: HPAContainerMetrics, stage: removed}
