format: 1
origin: model
changes:
  - pr: 134090
    kinds: [bug]
    author: pacoxu
    audience: [operator]
    title:
      ja: cgroup v2での検証の誤判定を修正
      en: False failures on cgroup v2 are fixed
    text:
      ja: |
        cgroup v1用のカーネル設定がないcgroup v2のホストで、システムの検証が誤って失敗しなくなりました(system-validators v1.9.2)。
      en: |
        System validation no longer fails on a cgroup v2 host whose kernel lacks cgroup v1 options (system-validators v1.9.2).
    based_on: "aa9ab568"

  - pr: 134725
    kinds: [bug]
    author: neolit123
    audience: [operator]
    title:
      ja: 不正なcluster-infoでのkubeadmのパニックを修正
      en: kubeadm no longer panics on a malformed cluster-info
    text:
      ja: |
        ConfigMap `cluster-info`のkubeconfigに有効な現在のコンテキストがないとき、kubeadmはパニックせずにエラーを返します。
      en: |
        When the kubeconfig in `cluster-info` has no valid current context, kubeadm returns an error and does not panic.
    based_on: "77b18ddc"

  - pr: 135019
    kinds: [other]
    author: hakman
    audience: [operator]
    title:
      ja: 1.33用のetcdがv3.5.24に
      en: etcd v3.5.24 for 1.33
    text:
      ja: |
        kubeadmが1.33のコントロールプレーンに使うetcdが、v3.5.24になりました。
      en: |
        kubeadm now uses etcd v3.5.24 for a 1.33 control plane.
    based_on: "1e73ff3f"
