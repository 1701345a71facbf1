format: 1
origin: model
changes:
  - pr: 137259
    kinds: [bug]
    author: ahrtr
    audience: [operator]
    title:
      ja: etcdのlearnerを接続先から除外
      en: etcd learners are left out of the endpoints
    text:
      ja: |
        kubeadmがetcdに接続するとき、learnerを接続先に含めなくなりました。
      en: |
        kubeadm leaves learners out of its etcd client's endpoints.
    based_on: "ba185a41"
