format: 1
origin: model
changes:
  - pr: 124948
    kinds: [api-change, cleanup]
    author: SataQiu
    component: kube-controller-manager
    urgent: true
    audience: [operator]
    title:
      ja: HPAの遅延のフラグを削除
      en: Two HPA delay flags are removed
    text:
      ja: |
        1.12から効果のなかった`--horizontal-pod-autoscaler-upscale-delay`と`--horizontal-pod-autoscaler-downscale-delay`が、kube-controller-managerから削除されました。
      en: |
        `--horizontal-pod-autoscaler-upscale-delay` and `--horizontal-pod-autoscaler-downscale-delay` are removed from kube-controller-manager, which had ignored them since 1.12.
    based_on: "5489b083"
    symptoms:
      - 'unknown flag: --horizontal-pod-autoscaler-downscale-delay'
      - 'unknown flag: --horizontal-pod-autoscaler-upscale-delay'
    notes:
      - date: 2026-12-25
        ja: |
          古い設定を引き継いでいると、kube-controller-managerが起動しません。引数から外しても、スケールの挙動は変わりません。増減の速さを調整したい場合は、HorizontalPodAutoscalerごとに`spec.behavior`で指定します。
        en: |
          An inherited configuration that still has them keeps kube-controller-manager from starting. Deleting them does not alter scaling. To tune the scaling speed, use `spec.behavior` on each HorizontalPodAutoscaler.
        paired: {ja: "9173721f", en: "b0610609"}
