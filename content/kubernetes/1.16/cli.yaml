format: 1
origin: model
changes:
  - pr: 81795
    kinds: [api-change, feature]
    author: robscott
    component: kubectl
    urgent: false
    audience: [user]
    text:
      ja: |
        kubectlでEndpointSliceを扱えるようになりました。クラスター側でAPIグループ`discovery.k8s.io`を有効にしておく必要があります。
      en: |
        kubectl knows about EndpointSlices, provided that the cluster serves the `discovery.k8s.io` group.
    based_on: "137dd441"
