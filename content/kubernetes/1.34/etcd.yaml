format: 1
origin: model
changes:
  - pr: 131501
    kinds: [api-change, cleanup]
    author: joshjms
    component: etcd
    urgent: true
    audience: [operator]
    title:
      ja: 標準のetcdが3.6に
      en: The default etcd is 3.6
    text:
      ja: |
        Kubernetesが標準で使うetcdが、3.5系から3.6系に上がりました。
      en: |
        The etcd that Kubernetes uses by default moves from the 3.5 series to 3.6.
    based_on: "562f4950"
    notes:
      - date: 2026-12-25
        ja: |
          3.6に上げる前に、すべてのメンバーを3.5.26以降にして、正常に動いていることを確かめてください。それより古い3.5から直接上げると、削除済みのメンバーが復活してetcdが動かなくなることがあります([etcdのブログ](https://etcd.io/blog/2025/zombie_members_upgrade/))。kubeadmが管理するetcdは`kubeadm upgrade`で一緒に更新されます。1.33のkubeadmが入れるetcdは3.5.26より古いことがあるため(#134779)、注意が必要です。現在のバージョンは、次のコマンドでわかります。

          ```sh
          kubectl -n kube-system get pods -l component=etcd -o 'custom-columns=NAME:.metadata.name,IMAGE:.spec.containers[0].image'
          ```
        en: |
          Before upgrading to 3.6, upgrade every member to 3.5.26 or later and confirm that it is healthy. If you upgrade directly from an older 3.5, removed members can reappear and stop the cluster from working ([etcd blog](https://etcd.io/blog/2025/zombie_members_upgrade/)). `kubeadm upgrade` also upgrades the etcd that it manages, and the one that 1.33's kubeadm installed may be too old (#134779). This command shows the running version:

          ```sh
          kubectl -n kube-system get pods -l component=etcd -o 'custom-columns=NAME:.metadata.name,IMAGE:.spec.containers[0].image'
          ```
        paired: {ja: "aca7289f", en: "5ad1428a"}

  - pr: 132284
    kinds: [cleanup]
    author: ArkaSaha30
    component: etcd
    audience: [operator]
    title:
      ja: etcd v3.6.1
      en: etcd v3.6.1
    text:
      ja: |
        標準のetcdが、1.34の開発中にv3.6.1へ更新されました。
      en: |
        The default etcd moved to v3.6.1 during the 1.34 cycle.
    based_on: "4502f75c"
