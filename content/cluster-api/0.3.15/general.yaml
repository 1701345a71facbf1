format: 1
origin: model
intro:
  ja: |
    Cluster APIは、クラスターとそのマシンをKubernetesのオブジェクトとして管理します。v0.3.15はパッチリリースですが、v0.4に向けて開発中の機能をバックポートしており、互換性に関わる変更も含みます。直後のv0.3.16に入った修正1件も、あわせて紹介します。
  en: |
    Cluster API manages clusters and their machines as Kubernetes objects. Although v0.3.15 is a patch release, it backports features under development for v0.4, and some of its changes affect compatibility. This guide also covers one fix from v0.3.16, which followed it.
notes:
  - date: 2026-12-25
    ja: |
      これから適用するなら、v0.3.15ではなくv0.3.16以降を選んでください。v0.3.15のプロバイダーは、古いclusterctlからインストールできません([詳細](/cluster-api/0.3.15/general/#pr-4411))。
    en: |
      If you have not upgraded yet, use v0.3.16 or later instead of v0.3.15. An older clusterctl cannot install the providers of v0.3.15 ([details](/cluster-api/0.3.15/general/#pr-4411)).
    paired: {ja: "855d69ef", en: "4740ae29"}
section_notes:
  breaking:
    - date: 2026-12-25
      ja: |
        [clusterctlのバージョン確認](/cluster-api/0.3.15/general/#pr-4268)は「その他」にありますが、3件のPRのうち2件は、タイトルに破壊的変更の印(⚠️)が付いています。
      en: |
        [The version checks in clusterctl](/cluster-api/0.3.15/general/#pr-4268) are filed under other changes, but two of their three PRs carry the breaking-change mark (⚠️) in their titles.
      paired: {ja: "e0fcded5", en: "228a05cd"}
changes:
  - pr: 4294
    kinds: [breaking]
    author: fabriziopandini
    component: KubeadmControlPlane
    audience: [operator]
    text:
      ja: |
        クラスターをKubernetes 1.21以降に上げるとき、kubeletの`cgroupDriver`が未指定なら`systemd`に設定されます。
      en: |
        When a cluster is upgraded to Kubernetes 1.21 or later, the kubelet's `cgroupDriver` defaults to `systemd` if it is unset.
    notes:
      - date: 2026-12-25
        ja: |
          image-builderが作る1.21以降のイメージで、containerdが`systemd`ドライバーを使うことに合わせた変更です([経緯](https://github.com/kubernetes-sigs/cluster-api/issues/4099))。kubeletとコンテナランタイムは同じドライバーを使う必要があるため、マシンイメージを自作している場合は、ランタイム側の設定も合わせる必要があります。
        en: |
          This follows image-builder, whose images for 1.21 and later run containerd with the `systemd` driver ([background](https://github.com/kubernetes-sigs/cluster-api/issues/4099)). The kubelet and the runtime must use the same driver, so custom machine images need the same setting in their runtime.
        paired: {ja: "9e54e447", en: "437b356a"}
    paired: {ja: "ce2760b2", en: "d06cdd33"}

  - pr: 4225
    kinds: [breaking]
    component: clusterctl
    audience: [operator]
    text:
      ja: |
        clusterctlが管理クラスターに入れるcert-managerは、v0.16.1からv1.1.0に上がります。
      en: |
        The cert-manager that clusterctl installs in a management cluster is updated from v0.16.1 to v1.1.0.
    paired: {ja: "93242968", en: "a71f08da"}

  - pr: 4293
    kinds: [feature]
    author: jan-est
    component: KubeadmControlPlane
    audience: [operator]
    text:
      ja: |
        予備のマシンがなくても、コントロールプレーンを更新できます。新しい`spec.rolloutStrategy`で`maxSurge`を0にすると、古いマシンを1台減らしてから代わりを作ります。この設定には3台以上のレプリカが必要です。デフォルトの1では、従来どおり先に1台増やします。
      en: |
        A control plane can be updated without a spare machine. With `maxSurge` set to 0 in the new `spec.rolloutStrategy`, an old machine is removed before its replacement is created. This requires three or more replicas. The default, 1, adds a machine first, as before.
    notes:
      - date: 2026-12-25
        ja: |
          3台構成で`maxSurge`を0にすると、入れ替えの間はetcdのメンバーが2つになり、もう1台が止まるとクォーラムを失います。更新中の耐障害性と引き換えの設定です。

          ```yaml
          spec:
            replicas: 3
            rolloutStrategy:
              type: RollingUpdate
              rollingUpdate:
                maxSurge: 0
          ```
        en: |
          With `maxSurge` at 0 and three replicas, etcd has only two members during each replacement, and loses quorum if one more fails. The trade-off is lower fault tolerance during the update.

          ```yaml
          spec:
            replicas: 3
            rolloutStrategy:
              type: RollingUpdate
              rollingUpdate:
                maxSurge: 0
          ```
        paired: {ja: "a4d5e872", en: "beac1a47"}
    paired: {ja: "476c4f8e", en: "ec98a548"}

  - pr: 4292
    kinds: [feature]
    author: fabriziopandini
    component: CABPK
    audience: [operator, developer]
    text:
      ja: |
        kubeadm用のブートストラッププロバイダー(CABPK)が、Kubernetesのバージョンに応じて、kubeadmの設定を`v1beta2`形式で出力できるようになりました。
      en: |
        The kubeadm bootstrap provider (CABPK) can write kubeadm's configuration as `v1beta2`, depending on the Kubernetes version.
    notes:
      - date: 2026-12-25
        ja: |
          kubeadmが`v1beta1`形式の受け付けをやめることに備えた、v0.3系向けの暫定策です。利用者をkubeadmのAPIの変更から切り離す本格的な仕組みは、`v1alpha4`向けに提案されています(#4170)。
        en: |
          This is an interim measure for v0.3, before kubeadm stops accepting `v1beta1`. The full solution, which isolates users from changes to kubeadm's API, was proposed for `v1alpha4` (#4170).
        paired: {ja: "e35d2ef0", en: "d3acf0b3"}
    paired: {ja: "ee249e57", en: "da66a1b4"}

  - pr: 4206
    kinds: [feature]
    author: shysank
    component: MachineHealthCheck
    audience: [operator]
    text:
      ja: |
        特定のMachineを、MachineHealthCheckによる自動修復の対象から外せます。次のどちらかのアノテーションがあれば、異常と判定されても作り直されません。

        - `cluster.x-k8s.io/skip-remediation`
        - `cluster.x-k8s.io/paused`
      en: |
        You can exempt a Machine from automatic repair by MachineHealthCheck. With either of these annotations it is not replaced, even if it is unhealthy:

        - `cluster.x-k8s.io/skip-remediation`
        - `cluster.x-k8s.io/paused`
    notes:
      - date: 2026-12-25
        ja: |
          故障したマシンを調査のために残すなら、`skip-remediation`が向いています。`paused`はMachineのリコンサイル全体を止めますが、こちらが止めるのは修復だけです([経緯](https://github.com/kubernetes-sigs/cluster-api/issues/4032))。

          ```shell
          kubectl annotate machine worker-7 cluster.x-k8s.io/skip-remediation=""
          ```
        en: |
          To keep a broken machine for investigation, `skip-remediation` is the better fit. `paused` stops all reconciliation of the Machine, whereas this stops only remediation ([background](https://github.com/kubernetes-sigs/cluster-api/issues/4032)).

          ```shell
          kubectl annotate machine worker-7 cluster.x-k8s.io/skip-remediation=""
          ```
        paired: {ja: "4a4ddff1", en: "bba842e9"}
    paired: {ja: "f97ed7a7", en: "bb1bf29b"}

  - pr: 4388
    kinds: [feature]
    author: CecileRobertMichon
    audience: [operator, user]
    text:
      ja: |
        ワークロードクラスターのNodeを見るだけで、管理クラスター側のどのオブジェクトに対応するかがわかります。`cluster.x-k8s.io/`で始まる次のアノテーションが付きます。

        - どのClusterか
          - `cluster-name`、`cluster-namespace`
        - どのMachineか
          - `machine`
        - そのMachineを何が管理しているか
          - `owner-kind`、`owner-name`
      en: |
        A Node in a workload cluster now identifies its corresponding objects in the management cluster. Its annotations, all prefixed with `cluster.x-k8s.io/`, are:

        - The Cluster
          - `cluster-name`, `cluster-namespace`
        - The Machine
          - `machine`
        - The owner of the Machine
          - `owner-kind`, `owner-name`
    paired: {ja: "3537ec41", en: "7414e682"}

  - pr: 4299
    kinds: [bug]
    author: jimmidyson
    component: MachinePool
    audience: [operator]
    text:
      ja: |
        Clusterの削除は、配下のMachinePoolが消えるのを待つようになりました。これまではMachinePoolだけが取り残され、ファイナライザーを手で外さないと消せないことがありました。
      en: |
        Deleting a Cluster now waits for its MachinePools to be deleted. Previously they could remain until their finalizer was removed manually.
    paired: {ja: "a79245b3", en: "f9663640"}

  - pr: 4251
    kinds: [bug]
    author: sedefsavas
    audience: [developer]
    text:
      ja: |
        KubernetesのCIビルドに対する適合性テストが、再び動くようになりました。Kubernetes本体がBazelでのビルドをやめたため、成果物の取得先を切り替えています。
      en: |
        Conformance tests against CI builds of Kubernetes run again. Kubernetes had stopped building with Bazel, so they fetch its artifacts from another bucket.
    paired: {ja: "47f850a4", en: "46ed0dd9"}

  - pr: 4242
    kinds: [bug]
    author: fabriziopandini
    component: KubeadmControlPlane
    audience: [operator]
    text:
      ja: |
        AWSのようにノード名がMachineの名前と一致しない環境でも、異常のあるコントロールプレーンのマシンが修復されます。
      en: |
        Unhealthy control plane machines are now remediated on infrastructure, such as AWS, where a node's name differs from its Machine's name.
    paired: {ja: "db98d916", en: "3af20874"}

  - pr: 4411
    kinds: [bug]
    author: fabriziopandini
    component: clusterctl
    audience: [operator]
    text:
      ja: |
        v0.3.16での修正です。プロバイダーのマニフェストが`cert-manager.io/v1alpha2`に戻り、古いclusterctlでも`clusterctl init`が通るようになりました。
      en: |
        Fixed in v0.3.16: provider manifests are reverted to `cert-manager.io/v1alpha2`, so `clusterctl init` works with an older clusterctl again.
    notes:
      - date: 2026-12-25
        ja: |
          原因は、v0.3.15での[cert-managerの更新](/cluster-api/0.3.15/general/#pr-4225)です。clusterctl v0.3.14は、cert-managerには古いv0.16.1を入れる一方で、プロバイダーには最新版を選びます。そのため、`cert-manager.io/v1`を使うv0.3.15のマニフェストを適用できませんでした。`v1alpha2`なら、新旧どちらのcert-managerでも扱えます。
        en: |
          The cause was [the cert-manager update](/cluster-api/0.3.15/general/#pr-4225) in v0.3.15. clusterctl v0.3.14 installs the old cert-manager v0.16.1 but the newest providers, whose manifests had moved to `cert-manager.io/v1`. Both cert-manager versions understand `v1alpha2`.
        paired: {ja: "e0ad4659", en: "0e10b480"}
    paired: {ja: "98ed38e5", en: "136222ca"}

  - pr: 4387
    kinds: [documentation]
    author: MaxRink
    component: MachineHealthCheck
    audience: [operator]
    text:
      ja: |
        MachineHealthCheckの説明から、対象をMachineDeploymentに限るという古い記述がなくなりました。コントロールプレーンのマシンにも使えます。
      en: |
        The MachineHealthCheck documentation no longer says that it supports only MachineDeployments. It also supports control plane machines.
    paired: {ja: "35d0f25f", en: "71aff40c"}

  - pr: 4280
    kinds: [documentation]
    component: KubeadmControlPlane
    audience: [operator]
    text:
      ja: |
        コントロールプレーンのマシンに一般のワークロードを同居させる場合の方針が、文書になりました。KubeadmControlPlaneはそれらの要件を考慮しないため、動作の保証は利用者の責任です。
      en: |
        The documentation now describes running ordinary workloads on control plane machines. KubeadmControlPlane does not consider their requirements, so you are responsible for keeping them working.
    paired: {ja: "2e38404b", en: "58ad3b5a"}

  - pr: 4268
    also: [4265, 4252]
    kinds: [other]
    author: fabriziopandini
    component: clusterctl
    audience: [operator]
    text:
      ja: |
        v0.3系のclusterctlに、次の世代(`v1alpha4`)を誤って扱わないための確認が入りました。次の操作はエラーで止まります。

        - `v1alpha4`のプロバイダーのインストール(#4252)
        - `v1alpha4`の管理クラスターに対する操作(#4265)
        - `v1alpha4`へのアップグレード(#4268)
      en: |
        clusterctl v0.3 now prevents accidental operations on the next API version, `v1alpha4`. It refuses to:

        - install a `v1alpha4` provider (#4252)
        - work on a `v1alpha4` management cluster (#4265)
        - upgrade anything to `v1alpha4` (#4268)
    notes:
      - date: 2026-12-25
        ja: |
          次の世代へ上げるときは、先にclusterctl自体を新しくします。v0.4のclusterctlは、`v1alpha3`の管理クラスターからのアップグレードに対応します([設計の議論](https://github.com/kubernetes-sigs/cluster-api/issues/4191))。
        en: |
          To move to the next generation, update clusterctl itself first. The v0.4 clusterctl is the one that upgrades a `v1alpha3` management cluster ([design discussion](https://github.com/kubernetes-sigs/cluster-api/issues/4191)).
        paired: {ja: "f71bba0f", en: "6ccc3c46"}
      - date: 2026-12-25
        ja: |
          この確認には副作用がありました。v0.4.0が公開されると、バージョンを指定しない`clusterctl init`が最新のv0.4.0を選び、自身のバージョン確認で失敗しました([報告](https://github.com/kubernetes-sigs/cluster-api/issues/4856))。v0.3.15のclusterctlでは、`--core cluster-api:v0.3.16`のように各プロバイダーのバージョンを明示すると、この失敗を避けられます。
        en: |
          The checks had a side effect. Once v0.4.0 was out, a `clusterctl init` with no versions picked it as the latest and then failed its own check ([report](https://github.com/kubernetes-sigs/cluster-api/issues/4856)). With clusterctl v0.3.15, pinning each provider, as in `--core cluster-api:v0.3.16`, avoids that.
        paired: {ja: "1825332b", en: "ef4e2f69"}
    paired: {ja: "4569bbe6", en: "568feb54"}

  - pr: 4158
    kinds: [other]
    author: vincepri
    audience: [developer]
    text:
      ja: |
        ドキュメント(The Cluster API Book)のビルドで、必要なツールを絶対パスで参照するようになりました。相対パスのせいでツールが正しくビルドされないことがありました。
      en: |
        The build of the Cluster API Book refers to its tools by absolute path. Relative paths had kept them from being built properly.
    paired: {ja: "0fc74bfb", en: "6b1d0ced"}

  - pr: 4324
    kinds: [other]
    component: CAPD
    audience: [developer]
    text:
      ja: |
        テスト用のDockerプロバイダー(CAPD)のイメージが、distrolessベースの小さなものになりました。
      en: |
        The Docker provider used for testing (CAPD) has a smaller image, based on distroless.
    paired: {ja: "edfe0ace", en: "4c581b0b"}

  - pr: 4150
    kinds: [other]
    author: vincepri
    component: ClusterResourceSet
    audience: [operator]
    text:
      ja: |
        ClusterResourceSetのコントローラーは、処理のないリコンサイルで毎回同じログを出力しなくなりました。
      en: |
        The ClusterResourceSet controller no longer logs the same line on every reconciliation that has nothing to do.
    paired: {ja: "c4d39eba", en: "8b30fa86"}
references:
  - title: Cluster API v0.3.15とv0.3.16の変更を紹介したQiitaの記事
  - title: Cluster API v0.3.15
    url: https://github.com/kubernetes-sigs/cluster-api/releases/tag/v0.3.15
  - title: Cluster API v0.3.16
    url: https://github.com/kubernetes-sigs/cluster-api/releases/tag/v0.3.16
paired: {ja: "a328fac3", en: "e9147060"}
