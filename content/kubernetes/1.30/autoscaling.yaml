format: 1
origin: model
changes:
  - pr: 123482
    kinds: [feature]
    author: sanposhiho
    component: kube-controller-manager
    audience: [user]
    text:
      ja: |
        HorizontalPodAutoscalerで、Pod全体ではなく特定のコンテナのCPUやメモリを指標にする`ContainerResource`がGAになりました。
      en: |
        The `ContainerResource` metric type is GA. It lets a HorizontalPodAutoscaler scale on the CPU or memory of one container instead of the whole Pod.
    based_on: "433ecad6"
    notes:
      - date: 2026-12-26
        ja: |
          HorizontalPodAutoscalerの`Resource`メトリクスは、Pod内の全コンテナの合計から使用率を求めます。余裕のあるサイドカーがいると値が薄まり、アプリケーションのコンテナが限界でも、スケールアウトしないことがありました。避けるには、サイドカーの分を見込んで目標値を調整するか、カスタムメトリクスを用意する必要がありました。`ContainerResource`ではコンテナを名前で指定するため、実際に負荷を受けるコンテナに合わせて目標を決められます。1.20のアルファ、1.27のベータを経てのGAです。
        en: |
          A HorizontalPodAutoscaler's `Resource` metric calculates utilisation from the sum over all of a Pod's containers. An idle sidecar dilutes the figure, so the application could be at its limit without any scale-out. The workarounds were to adjust the target to allow for the sidecar, or to set up custom metrics. `ContainerResource` names a container, so the target can be set for the container that handles the load. It was alpha in 1.20 and beta from 1.27.
        paired: {ja: "c4d9e681", en: "86236a3c"}
