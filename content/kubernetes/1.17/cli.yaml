format: 1
origin: model
changes:
  - pr: 82603
    kinds: [bug]
    author: robscott
    component: kubectl
    urgent: false
    audience: [user]
    text:
      ja: |
        `kubectl get`でEndpointSliceを表示したときの出力が直りました。
      en: |
        `kubectl get` now prints EndpointSlices correctly.
    based_on: "91a30b01"
