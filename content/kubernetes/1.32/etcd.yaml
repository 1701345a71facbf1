format: 1
origin: model
changes:
  - pr: 126627
    kinds: [cleanup]
    author: fusida
    audience: [operator]
    text:
      ja: |
        etcdのコンパクションを無効にしたkube-apiserverは、その処理自体を省きます。
      en: |
        kube-apiserver skips its compaction work when etcd compaction is disabled.
    based_on: "b0e7a148"
