format: 1
origin: model
changes:
  - pr: 113699
    detect:
      - kinds: [NetworkPolicy, PodDisruptionBudget]
        path: |
          $..matchExpressions[*].values[?search(@, '[^A-Za-z0-9._-]')]
        severity: blocker
        reason:
          ja: |
            セレクターの値は、ラベルの値として正しくなければなりません。使える文字は英数字と`-`、`_`、`.`です。
          en: |
            A selector's value must be a valid label value: letters, digits, `-`, `_` and `.`.
        finds: |
          apiVersion: networking.k8s.io/v1
          kind: NetworkPolicy
          metadata: {name: a}
          spec:
            podSelector: {matchExpressions: [{key: a, operator: In, values: ["a/b"]}]}
            ingress: [{from: [{ipBlock: {cidr: 10.1.2.0/24}}]}]
        passes: |
          apiVersion: networking.k8s.io/v1
          kind: NetworkPolicy
          metadata: {name: a}
          spec:
            podSelector: {matchExpressions: [{key: a, operator: In, values: [b]}]}
            ingress: [{from: [{ipBlock: {cidr: 10.1.2.0/24}}]}]

  - pr: 111973
    symptoms:
      - 'no matches for kind … "autoscaling/v2beta2"'
      - 'no matches for kind … "flowcontrol.apiserver.k8s.io/v1beta1"'
      - 'v2beta2.HorizontalPodAutoscaler: the server could not find'
      - 'v1beta1.PriorityLevelConfiguration: the server could not find'
    notes:
      - date: 2026-12-31
        ja: |
          `autoscaling/v2`と`flowcontrol.apiserver.k8s.io/v1beta3`以降を使い、対応していないコントローラーやチャートは更新します。
        en: |
          Use `autoscaling/v2` and `flowcontrol.apiserver.k8s.io/v1beta3` or later, and upgrade the controllers and charts that do not.

  - pr: 112193
    symptoms:
      - 'the backend attempted to redirect this request'
    notes:
      - date: 2026-12-31
        ja: |
          集約APIがリダイレクトを返さないようにするか、`--aggregator-reject-forwarding-redirect=false`を指定します。
        en: |
          Have the aggregated API answer without a redirect, or set `--aggregator-reject-forwarding-redirect=false`.
