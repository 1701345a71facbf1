format: 1
origin: model
changes:
  - pr: 136364
    kinds: [bug]
    author: dlipovetsky
    audience: [operator]
    title:
      ja: etcdのlearnerの起動を待って昇格
      en: An etcd learner starts before it is promoted
    text:
      ja: |
        `kubeadm join`は、etcdのlearnerが起動したことを確認してから、投票メンバーに昇格させます。
      en: |
        `kubeadm join` waits for the etcd learner to start before promoting it.
    based_on: "ac1f6464"
