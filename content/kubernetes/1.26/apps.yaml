format: 1
origin: model
changes:
  - pr: 112577
    kinds: [api-change, cleanup]
    author: andrewsykim
    audience: [operator]
    text:
      ja: |
        GA済みのフィーチャーゲート`ServiceLoadBalancerClass`と`ServiceLBNodePortControl`が削除されました。
      en: |
        The GA gates `ServiceLoadBalancerClass` and `ServiceLBNodePortControl` are removed.
    based_on: "1e51ebba"

  - pr: 113510
    kinds: [api-change, feature]
    author: alculquicondor
    audience: [user]
    text:
      ja: |
        JobのPodをファイナライザーで追跡する`JobTrackingWithFinalizers`が、GAになりました。機能が有効になる前に作られたJobは、引き続きファイナライザーなしで追跡されます。アノテーション`batch.kubernetes.io/job-tracking`は非推奨で、1.27からは付きません。
      en: |
        `JobTrackingWithFinalizers`, which tracks a Job's Pods with finalizers, is GA. Jobs that predate the feature being enabled continue to be tracked without them. The annotation `batch.kubernetes.io/job-tracking` is deprecated, and is no longer added from 1.27.
    based_on: "a0fad7fe"

  - pr: 112589
    kinds: [cleanup]
    author: SataQiu
    audience: [operator]
    text:
      ja: |
        GA済みのフィーチャーゲート`IndexedJob`と`SuspendJob`が削除されました。
      en: |
        The GA gates `IndexedJob` and `SuspendJob` are removed.
    based_on: "c18536de"
