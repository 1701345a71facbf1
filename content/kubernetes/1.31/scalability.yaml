format: 1
origin: model
changes:
  - pr: 124147
    kinds: [feature]
    author: devincd
    audience: [developer]
    text:
      ja: |
        KubemarkからAPIへのリクエストの頻度を、`--kube-api-qps`と`--kube-api-burst`で制限できます。
      en: |
        Kubemark gains `--kube-api-qps` and `--kube-api-burst`, to limit its API requests.
    based_on: "f2c7087b"
