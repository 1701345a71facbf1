format: 1
origin: model
changes:
  - pr: 131085
    kinds: [deprecation, documentation, failing-test, bug, regression, flake]
    author: kayrus
    component: cloud-controller-manager
    urgent: false
    audience: [operator]
    title:
      ja: ロードバランサーの除外ラベルの値を判定
      en: The load balancer exclusion label's value is checked
    text:
      ja: |
        Nodeのラベル`node.kubernetes.io/exclude-from-external-load-balancers`は、値まで見て判定されるようになりました。`false`のノードは、外部ロードバランサーの転送先から除外されません。
      en: |
        The value of the Node label `node.kubernetes.io/exclude-from-external-load-balancers` is now checked. A node with the value `false` is not excluded from external load balancers.
    based_on: "d80a9eb1"
    notes:
      - date: 2026-12-25
        ja: |
          値が`false`のまま除外されていたノードには、cloud-controller-managerがこの変更を取り込むとトラフィックが流れ始めます。`kubectl get nodes -l node.kubernetes.io/exclude-from-external-load-balancers=false`で該当するノードがわかります。値を`true`にすれば、除外が続きます。
        en: |
          A node that was excluded even though its label was `false` starts to get traffic once your cloud-controller-manager picks up this change. `kubectl get nodes -l node.kubernetes.io/exclude-from-external-load-balancers=false` lists such nodes; change the value to `true` to keep them excluded.
        paired: {ja: "a725bb3f", en: "7db1e818"}

  - pr: 132720
    kinds: [cleanup]
    author: PatrickLaabs
    audience: [developer]
    title:
      ja: cloud-providerにk8s.io/utils/ptrを使用
      en: k8s.io/utils/ptr in cloud-provider
    text:
      ja: |
        cloud-providerのライブラリで使うポインターのヘルパーが、`k8s.io/utils/ptr`に切り替わりました。内部の整理です。
      en: |
        An internal cleanup: the cloud-provider library now uses the pointer helpers in `k8s.io/utils/ptr`.
    based_on: "52e2498e"

  - pr: 131406
    kinds: [cleanup]
    author: saschagrunert
    audience: [operator]
    title:
      ja: cri-tools v1.33.0
      en: cri-tools v1.33.0
    text:
      ja: |
        `crictl`を含むcri-toolsが、v1.33.0になりました。
      en: |
        cri-tools, which provides `crictl`, is now v1.33.0.
    based_on: "cd2b2ed8"

  - pr: 132012
    kinds: [cleanup]
    author: pacoxu
    audience: [operator]
    title:
      ja: kube-dns v1.26.4
      en: kube-dns v1.26.4
    text:
      ja: |
        アドオンのkube-dnsが、v1.26.4になりました。
      en: |
        The kube-dns add-on is now v1.26.4.
    based_on: "db25e013"
