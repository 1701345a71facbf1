format: 1
origin: model
changes:
  - pr: 112257
    kinds: [cleanup]
    author: kerthcet
    audience: [operator]
    text:
      ja: |
        kube-schedulerの設定の`v1beta3`が非推奨になり、1.29で削除されます。`v1beta2`の削除は1.28です。
      en: |
        `v1beta3` of kube-scheduler's configuration is deprecated and will be removed in 1.29. `v1beta2` will be removed in 1.28.
    based_on: "bc1ab1ce"

  - pr: 112567
    kinds: [cleanup]
    author: SataQiu
    audience: [operator]
    text:
      ja: |
        GA済みのフィーチャーゲート`DefaultPodTopologySpread`、`NonPreemptingPriority`、`PodAffinityNamespaceSelector`、`PreferNominatedNode`が削除されました。
      en: |
        The GA gates `DefaultPodTopologySpread`, `NonPreemptingPriority`, `PodAffinityNamespaceSelector` and `PreferNominatedNode` are removed.
    based_on: "d40da2c4"
