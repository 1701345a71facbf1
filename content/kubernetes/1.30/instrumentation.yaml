format: 1
origin: model
changes:
  - pr: 124283
    kinds: [cleanup]
    author: dims
    component: kube-apiserver
    urgent: false
    audience: [operator]
    text:
      ja: |
        `apiserver_storage_size_bytes`の`cluster`ラベルが、`storage_cluster_id`という名前に変わりました。
      en: |
        The `cluster` label of `apiserver_storage_size_bytes` is renamed `storage_cluster_id`.
    based_on: "1770e291"
    metrics:
      - {name: apiserver_storage_size_bytes, change: changed}
    notes:
      - date: 2026-12-25
        ja: |
          etcdの容量のアラートを古いラベルで絞り込んでいると、エラーにならないまま発火しなくなります。新旧のAPIサーバーが混在する間は、`max(apiserver_storage_size_bytes)`のようにラベルに依存しない式が安全です。このメトリクスは1.30で安定版になりました(#123342)。
        en: |
          An alert on etcd's size that selects on the old label stops firing without any error. While old and new servers run side by side, an expression that does not use that label, such as `max(apiserver_storage_size_bytes)`, is safest. The metric is stable as of 1.30 (#123342).
        paired: {ja: "d897fd7e", en: "782948ec"}
