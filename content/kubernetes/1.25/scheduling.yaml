format: 1
origin: model
changes:
  - pr: 110534
    author: kerthcet
    audience: [operator]
    text:
      ja: |
        kube-schedulerの設定APIがGAになり、`kubescheduler.config.k8s.io/v1`を使えます。`v1`では、`SelectorSpread`プラグインが削除されています。
      en: |
        kube-scheduler's configuration is GA as `kubescheduler.config.k8s.io/v1`. The `SelectorSpread` plugin is removed in that version.
    based_on: "7905d162"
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

  - pr: 111547
    kinds: [cleanup]
    author: kerthcet
    audience: [operator]
    text:
      ja: |
        kube-schedulerの設定の`v1beta2`が非推奨になりました。
      en: |
        `v1beta2` of kube-scheduler's configuration is deprecated.
    based_on: "553d5d4d"
