format: 1
origin: model
changes:
  - pr: 114155
    kinds: [bug]
    author: aojea
    component: kube-controller-manager
    urgent: false
    audience: [operator, user]
    text:
      ja: |
        自分で作ったEndpointsで、同じアドレスを複数の`subsets`に分けて書いた場合などに、ミラーリングで余分なEndpointSliceが作られる不具合が直りました。
      en: |
        Hand-written Endpoints that are not in canonical form, say with one address repeated across `subsets`, no longer get mirrored into surplus EndpointSlices.
    based_on: "60035267"

  - pr: 115907
    kinds: [bug]
    author: qinqon
    component: kube-controller-manager
    urgent: false
    audience: [operator, user]
    text:
      ja: |
        同じIPアドレスを持つ2つのPodを、EndpointSliceコントローラーが取り違えることがある不具合が直りました。完了したPodのアドレスを新しいPodが再利用したときなどに起きていました。
      en: |
        The EndpointSlice controller can now tell apart two Pods with the same IP address, as when a finished Pod's address is handed to a new one.
    based_on: "9c6f4f17"

  - pr: 116612
    symptoms:
      - 'topology-aware-hints is deprecated'
    notes:
      - date: 2026-12-31
        ja: |
          アノテーションの名前を`service.kubernetes.io/topology-mode`に変更します。
        en: |
          Rename the annotation to `service.kubernetes.io/topology-mode`.
