format: 1
origin: model
changes:
  - pr: 140333
    kinds: [other]
    author: Jefftree
    component: etcd
    urgent: false
    audience: [operator]
    title:
      ja: 標準のetcdが3.7に
      en: The default etcd is 3.7
    text:
      ja: |
        標準のetcdが3.7.0になります。
      en: |
        The default etcd becomes 3.7.0.
    based_on: "ec208014"

  - pr: 138393
    kinds: [other]
    author: humblec
    component: etcd
    audience: [developer]
    title:
      ja: etcdクライアント v3.6.10
      en: etcd client v3.6.10
    text:
      ja: |
        Kubernetesが使うetcdのクライアントライブラリが、3.6.10になりました。
      en: |
        Kubernetes moves to version 3.6.10 of etcd's client library.
    based_on: "3eee5d07"

  - pr: 138747
    kinds: [cleanup]
    author: humblec
    component: etcd
    audience: [developer]
    title:
      ja: etcdクライアント v3.6.11
      en: etcd client v3.6.11
    text:
      ja: |
        Kubernetesが使うetcdのクライアントライブラリが、3.6.11になりました。
      en: |
        Kubernetes moves to version 3.6.11 of etcd's client library.
    based_on: "31fbebb1"

  - pr: 139427
    kinds: [other]
    author: Jefftree
    component: etcd
    audience: [operator]
    title:
      ja: etcd v3.7.0-rc.0
      en: etcd v3.7.0-rc.0
    text:
      ja: |
        デフォルトのetcdが、いったん3.7.0-rc.0になりました。その後、#140333で3.7.0になっています。
      en: |
        The default etcd was updated to 3.7.0-rc.0, and later to 3.7.0 (#140333).
    based_on: "7a0346c0"
