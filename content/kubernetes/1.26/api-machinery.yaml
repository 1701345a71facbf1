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
