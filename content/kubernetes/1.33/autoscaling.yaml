format: 1
origin: model
changes:
  - pr: 127193
    kinds: [bug]
    author: DP19
    component: kube-controller-manager
    audience: [user]
    title:
      ja: コンテナのメトリクス欠落時のHPAのエラーを修正
      en: HPA handles missing container metrics
    text:
      ja: |
        `ContainerResource`を使うHorizontalPodAutoscalerが、コンテナのメトリクスが欠けていてもエラーにならず、`Resource`と同じ方法で計算を続けるようになりました。
      en: |
        A HorizontalPodAutoscaler that uses `ContainerResource` no longer fails when container metrics are missing. It continues the calculation in the same way as for `Resource`.
    based_on: "f222a043"

  - pr: 130797
    kinds: [api-change, feature]
    author: jm-franc
    audience: [user]
    title:
      ja: HPAごとに許容誤差を設定可能に
      en: Each HPA can set its own tolerance
    text:
      ja: |
        メトリクスのどの程度の変動までスケールせずに見送るかを、HorizontalPodAutoscalerごとに`tolerance`で決められるようになりました。アルファの`HPAConfigurableTolerance`が必要です。
      en: |
        Each HorizontalPodAutoscaler can now set its own `tolerance`, the amount of metric variation that does not trigger scaling, in place of the cluster-wide value. This requires the alpha gate `HPAConfigurableTolerance`.
    based_on: "df6f2541"
