format: 1
origin: model
changes:
  - pr: 110534
    detect:
      - kinds: [KubeSchedulerConfiguration]
        path: |
          $..enabled[?$.apiVersion == 'kubescheduler.config.k8s.io/v1' && @.name == 'SelectorSpread'].name
        severity: blocker
        reason:
          ja: |
            v1の設定に`SelectorSpread`はありません。`PodTopologySpread`を使ってください。
          en: |
            The v1 configuration has no `SelectorSpread`. Use `PodTopologySpread`.
        finds: |
          apiVersion: kubescheduler.config.k8s.io/v1
          kind: KubeSchedulerConfiguration
          profiles: [{plugins: {score: {enabled: [{name: SelectorSpread}]}}}]
        passes: |
          apiVersion: kubescheduler.config.k8s.io/v1
          kind: KubeSchedulerConfiguration
          profiles: [{plugins: {score: {enabled: [{name: PodTopologySpread}]}}}]
