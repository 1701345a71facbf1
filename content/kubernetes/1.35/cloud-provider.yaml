format: 1
origin: model
changes:
  - pr: 131220
    kinds: [feature]
    author: lukasmetzner
    component: cloud-controller-manager
    audience: [operator]
    title:
      ja: Nodeの変化に応じてルートを同期
      en: Cloud routes can sync on Node changes
    text:
      ja: |
        ルートの同期を、一定間隔ではなくNodeの変化に応じて行えるようになりました(アルファの`CloudControllerManagerWatchBasedRoutesReconciliation`)。
      en: |
        Cloud routes can now be synced when Nodes change rather than on a timer, under the alpha `CloudControllerManagerWatchBasedRoutesReconciliation`.
    based_on: "ddef2f05"

  - pr: 133636
    kinds: [cleanup]
    author: saschagrunert
    title:
      ja: cri-tools v1.34.0
      en: cri-tools v1.34.0
    text:
      ja: |
        cri-toolsがv1.34.0になりました。
      en: |
        cri-tools is updated to v1.34.0.
    based_on: "3c531a98"
