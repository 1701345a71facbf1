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
        kubectl supports EndpointSlices when the `discovery.k8s.io` API group is enabled in the cluster.
    based_on: "137dd441"

  - pr: 80337
    symptoms:
      - 'unknown flag: --include-uninitialized'
    notes:
      - date: 2026-12-31
        ja: |
          kubectlの引数から、このフラグを削除します。
        en: |
          Remove the flag from the arguments of kubectl.

  - pr: 78098
    symptoms:
      - 'unknown command "log" for "kubectl"'
    notes:
      - date: 2026-12-31
        ja: |
          `kubectl logs`を使います。
        en: |
          Use `kubectl logs`.

  - pr: 82143
    symptoms:
      - 'warning: skipping symlink'
    notes:
      - date: 2026-12-31
        ja: |
          リンクを残すには、`kubectl exec`で`tar`を実行してパイプでつなぎます。
        en: |
          To keep links, pipe `tar` through `kubectl exec`.
