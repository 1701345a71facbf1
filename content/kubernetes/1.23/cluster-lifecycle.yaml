format: 1
origin: model
intro:
  ja: |
    Kubernetes 1.23でのkubeadmとetcdの変更を、kubeadmでクラスターを構築、アップグレードする人に向けて紹介します。
  en: |
    What Kubernetes 1.23 changes in kubeadm and etcd, for those who build and upgrade clusters with kubeadm.
notes:
  - date: 2026-12-25
    ja: |
      手作業よりも、kubeadmを呼び出す自動化に影響する変更が多いリリースです。スクリプトやPlaybookを、次の文字列で検索しておくと見落としを防げます。

      - 1.23で動かなくなるもの
        - `--experimental-patches`
        - `update-cluster-status`
      - 1.24で影響が出るもの
        - `kubelet-config-1.`で始まるConfigMap名
        - `output.kubeadm.k8s.io/v1alpha1`
    en: |
      This release affects automation that calls kubeadm more than manual use. Search your scripts and playbooks for these strings to find what needs updating.

      - Stops working in 1.23
        - `--experimental-patches`
        - `update-cluster-status`
      - Affected in 1.24
        - ConfigMap names that begin with `kubelet-config-1.`
        - `output.kubeadm.k8s.io/v1alpha1`
    paired: {ja: "c316bfce", en: "163f4a1c"}
section_notes:
  deprecation:
    - date: 2026-12-25
      ja: |
        ここで非推奨になるものの猶予は長くありません。`output/v1alpha1`は次の1.24で削除され(#107468)、バージョン付きのConfigMap名は1.25で選べなくなります(#110327)。
      en: |
        These deprecations leave little time. `output/v1alpha1` is removed in the very next release (#107468), and the versioned ConfigMap name stops being an option in 1.25 (#110327).
      paired: {ja: "857868b4", en: "43685b02"}
changes:
  - pr: 104065
    kinds: [feature]
    author: pacoxu
    component: kubeadm
    urgent: true
    audience: [operator]
    title:
      ja: kubeadmの--experimental-patchesを削除
      en: kubeadm's --experimental-patches is removed
    text:
      ja: |
        kubeadmの`--experimental-patches`が削除されました。後継の`--patches`も、`--config`と一緒には指定できません。設定ファイルを使う場合は、InitConfigurationやJoinConfigurationの`patches`に書きます。
      en: |
        kubeadm's `--experimental-patches` is removed, and its replacement `--patches` cannot be combined with `--config`. If you use a configuration file, set `patches` in InitConfiguration or JoinConfiguration.
    based_on: "af761641"
    symptoms:
      - 'unknown flag: --experimental-patches'
    notes:
      - date: 2026-12-25
        ja: |
          設定ファイルには、パッチを置いたディレクトリを書きます。このフィールドは1.22からあるため(#103063)、アップグレードの前に移行を済ませられます。

          ```yaml
          apiVersion: kubeadm.k8s.io/v1beta3
          kind: JoinConfiguration
          patches:
            directory: /srv/kubeadm/patches
          ```

          `kubeadm upgrade`には、引き続き`--patches`フラグで渡します。
        en: |
          The configuration file specifies the directory that holds the patches. The field has existed since 1.22 (#103063), so you can switch before you upgrade.

          ```yaml
          apiVersion: kubeadm.k8s.io/v1beta3
          kind: JoinConfiguration
          patches:
            directory: /srv/kubeadm/patches
          ```

          `kubeadm upgrade` still accepts patches through the `--patches` flag.
        paired: {ja: "372fa077", en: "b57dea13"}
      - date: 2026-12-31
        ja: |
          kubeadmの引数からこのフラグを削除し、`--patches`を使います。
        en: |
          Remove the flag from the arguments of kubeadm, and use `--patches`.
    paired: {ja: "6b24dffe", en: "5dcd7890"}

  - pr: 105295
    kinds: [cleanup, feature, deprecation]
    author: neolit123
    component: kubeadm
    audience: [operator, developer]
    text:
      ja: |
        kubeadmが機械向けの出力に使うAPIが`output/v1alpha2`に変わりました。`output/v1alpha1`は非推奨で、今後削除されます。内部の依存関係を整理するための更新で、フィールドは同じです。
      en: |
        kubeadm's machine-readable output now uses `output/v1alpha2`. `output/v1alpha1` is deprecated and will be removed in a future release. The fields are the same; the new version only resolves internal dependencies.
    based_on: "a78ae4e1"
    notes:
      - date: 2026-12-25
        ja: |
          `v1alpha2`も1.30で非推奨になり(#123372)、1.31で削除されて`v1alpha3`に置き換わりました(#124496)。出力の`apiVersion`を固定しているツールは、そのたびに修正が必要です。
        en: |
          `v1alpha2` was itself deprecated in 1.30 (#123372) and replaced by `v1alpha3` in 1.31 (#124496). A tool that hard-codes the output's `apiVersion` must be updated each time.
        paired: {ja: "af926ea6", en: "8c70fdd0"}
    paired: {ja: "0b5e2a84", en: "6482455a"}

  - pr: 105741
    kinds: [feature, deprecation]
    author: neolit123
    component: kubeadm
    audience: [operator]
    text:
      ja: |
        kubeletの設定を置くConfigMapとそのRBACルールの名前から、バージョン番号を外せるようになりました。kubeadm独自のフィーチャーゲート`UnversionedKubeletConfigMap`(アルファ、デフォルトで無効)を有効にすると、`kube-system`の`kubelet-config-1.23`が`kubelet-config`に変わります。バージョン付きの名前は非推奨です。kubeadm自身は、どちらの名前でも読み込めます。
      en: |
        The names of the kubelet's ConfigMap and its RBAC rules can omit the version. With kubeadm's feature gate `UnversionedKubeletConfigMap` (alpha, disabled by default), `kubelet-config-1.23` in `kube-system` becomes `kubelet-config`. The versioned name is deprecated. kubeadm can read either name.
    based_on: "54b4118b"
    gates:
      - {name: UnversionedKubeletConfigMap, stage: alpha, default: false}
    notes:
      - date: 2026-12-25
        ja: |
          このフィーチャーゲートは1.24でデフォルトで有効になり(#108027)、1.25で固定され(#110327)、1.26で削除されました(#113448)。試すためにClusterConfigurationへ書いた場合は、1.26に上げる前に消す必要があります。
        en: |
          The gate is on by default in 1.24 (#108027), locked in 1.25 (#110327) and removed in 1.26 (#113448). If you put it in your ClusterConfiguration to try it, remove it before upgrading to 1.26.
        paired: {ja: "312a044b", en: "b912aab6"}
    paired: {ja: "c52538a5", en: "ba6d2ae5"}

  - pr: 105888
    kinds: [cleanup, deprecation]
    author: neolit123
    component: kubeadm
    audience: [operator]
    text:
      ja: |
        `kubeadm reset`に`update-cluster-status`フェーズを指定できなくなりました。1.22の時点で何もしないフェーズだったため、名前を直接書いているスクリプトだけが影響を受けます。
      en: |
        The `update-cluster-status` phase is removed from `kubeadm reset`. It already had no effect in 1.22, so only scripts that specify it are affected.
    based_on: "c3254344"

  - pr: 103027
    kinds: [feature]
    author: Haleygo
    component: kubeadm
    audience: [operator]
    text:
      ja: |
        ノードをクラスターに参加させる前に、`kubeadm join --dry-run`で何が行われるかを確かめられます。
      en: |
        `kubeadm join --dry-run` previews what joining would do to a node, without doing it.
    based_on: "2f9a2916"
    notes:
      - date: 2026-12-25
        ja: |
          1.24では`kubeadm reset`もドライランに対応します(#107512)。1.32からは、参加先のクラスターがなくても`join`のドライランを実行できます(#126776)。
        en: |
          `kubeadm reset` supports dry runs from 1.24 (#107512). From 1.32 a dry run of `join` works even with no cluster to join (#126776).
        paired: {ja: "866b921b", en: "82b2e4aa"}
    paired: {ja: "91b20db1", en: "cbbc2a2f"}

  - pr: 104942
    kinds: [bug, feature]
    author: SataQiu
    component: kubeadm
    audience: [operator]
    text:
      ja: |
        `/etc/kubernetes/manifests`にファイルがあるワーカーノードも、プリフライトチェックで止められずに参加できます。
      en: |
        A worker node that already has files in `/etc/kubernetes/manifests` now passes the preflight checks when it joins.
    based_on: "5910eb35"

  - pr: 105706
    kinds: [feature]
    author: uthark
    component: etcd
    audience: [operator]
    text:
      ja: |
        Kubernetesが使うetcdのバージョンは3.5.1になりました。
      en: |
        The etcd version that comes with Kubernetes is now 3.5.1.
    based_on: "578fae3e"
    notes:
      - date: 2026-12-25
        ja: |
          3.5.1にはデータの不整合のおそれがあり、修正されたのは3.5.3です。3.5.0から3.5.2には、高負荷の最中にプロセスが異常終了するとメンバー間でデータが食い違うことのある不具合が、1.23のリリース後に確認されました([etcdのポストモーテム](https://github.com/etcd-io/etcd/blob/300a3b51164d339f1f3d51e389c6567a67b3d0a8/Documentation/postmortems/v3.5-data-inconsistency.md))。Kubernetes 1.24は、修正済みの3.5.3を採用しています(#109471)。
        en: |
          3.5.1 puts data at risk, and the fix came only in 3.5.3. After 1.23 came out, it was confirmed that in 3.5.0 to 3.5.2 a crash under heavy load can leave members with different data ([etcd's postmortem](https://github.com/etcd-io/etcd/blob/300a3b51164d339f1f3d51e389c6567a67b3d0a8/Documentation/postmortems/v3.5-data-inconsistency.md)). Kubernetes 1.24 comes with the fixed 3.5.3 (#109471).
        paired: {ja: "bf0fde74", en: "e113b318"}
    paired: {ja: "deb807ce", en: "9cd1428c"}

  - pr: 104134
    kinds: [bug]
    author: ihgann
    component: kubeadm
    audience: [operator]
    text:
      ja: |
        etcdへのメンバー追加が、タイムアウトしたものの実際には成功していた場合に、kubeadmが長いリトライを続けなくなりました。「追加済み」という応答を成功とみなして先へ進みます。
      en: |
        If a request to add an etcd member times out but has succeeded, kubeadm now treats the "already added" response as success instead of continuing to retry.
    based_on: "39be25b3"

  - pr: 105649
    kinds: [bug]
    author: navist2020
    component: kubeadm
    audience: [operator]
    text:
      ja: |
        `kubeadm kubeconfig user`は、`--config`の値が空文字列だとエラーを返します。
      en: |
        `kubeadm kubeconfig user` reports an error if the value of `--config` is an empty string.
    based_on: "b418413e"

  - pr: 105992
    kinds: [bug]
    author: hwdef
    component: kubeadm
    audience: [operator]
    text:
      ja: |
        クラスター共通のKubeletConfigurationに書かれたLinux形式のパスが原因で、Windowsノードのkubeletが正しく動かないことがある問題が直りました。
      en: |
        Linux-style paths in the cluster's shared KubeletConfiguration no longer break the kubelet on a Windows worker.
    based_on: "9765b2aa"

  - pr: 104854
    kinds: [bug]
    author: pacoxu
    component: kubeadm
    audience: [operator]
    text:
      ja: |
        スワップが有効なLinuxホストでも、プリフライトチェック`Swap`は警告を出すだけになりました。`--ignore-preflight-errors`などでこのチェックを無視する設定は不要です。
      en: |
        On a Linux host with swap enabled, the `Swap` preflight check now reports a warning instead of an error. You no longer need to skip it, for example with `--ignore-preflight-errors`.
    based_on: "7a3d1996"
    notes:
      - date: 2026-12-25
        ja: |
          チェックを通っても、スワップが有効なホストでは、デフォルトの設定のkubeletは起動しません。起動するのは、スワップを無効にするか、KubeletConfigurationに`failSwapOn: false`を書いた場合です([kubeadmでの議論](https://github.com/kubernetes/kubeadm/issues/2580))。

          また、公式の文面にある2つの見通しは、そのとおりには進みませんでした。

          - `NodeSwap`は1.23ではアルファのままです。Kubernetes本体のフィーチャーゲート一覧によると、ベータは1.28から、デフォルトで有効になるのは1.30からです。
          - 1.24で削除するとされたスワップのチェックは、その後も残りました。1.29(#120198)と1.31(#125157)で警告の内容が更新されています。
        en: |
          Passing the check is not enough: by default the kubelet still refuses to start with swap on. It starts once swap is off, or the KubeletConfiguration has `failSwapOn: false` ([discussion](https://github.com/kubernetes/kubeadm/issues/2580)).

          Also, two things that the official text expects did not happen.

          - `NodeSwap` is still alpha in 1.23. Kubernetes' own list of feature gates shows it as beta from 1.28 and on by default from 1.30.
          - The swap check, due for removal in 1.24, was not removed. Its warning was revised in 1.29 (#120198) and again in 1.31 (#125157).
        paired: {ja: "746f1542", en: "a0f7cebc"}
    paired: {ja: "bd67bf8a", en: "6928c0ff"}

  - pr: 103801
    kinds: [cleanup]
    author: gkarthiks
    component: kubeadm
    audience: [operator]
    text:
      ja: |
        外部etcdのエンドポイントに国際化ドメイン名を使っている場合、kubeadmはそれをPunycodeに変換しなくなりました。ClusterConfigurationに変換済みの名前を書けば、`--etcd-servers`に確実な値を渡せます。ASCIIだけの名前には関係ありません。
      en: |
        kubeadm no longer converts internationalised host names of external etcd endpoints to Punycode. To control the value passed to `--etcd-servers`, write the converted name in ClusterConfiguration. ASCII names are not affected.
    based_on: "c306918c"

  - pr: 104157
    kinds: [cleanup]
    author: knight42
    component: kubeadm
    audience: [operator]
    text:
      ja: |
        kubeadmが生成するkube-controller-managerのStatic Podに、`--port`が付かなくなりました。認証なしのポートはすでに廃止されており、このフラグは1.22から効果がありません。
      en: |
        kubeadm no longer sets `--port` in the static Pod of kube-controller-manager. The insecure port is removed, and the flag has had no effect since 1.22.
    based_on: "08992be5"

  - pr: 105034
    kinds: [cleanup]
    author: pacoxu
    component: kubeadm
    audience: [operator]
    text:
      ja: |
        kubeadmが生成するkube-schedulerのStatic Podに、`--port`が付かなくなりました。このフラグは1.23から効果がありません。
      en: |
        kubeadm no longer sets `--port` in the static Pod of kube-scheduler. The flag has had no effect since 1.23.
    based_on: "06e262c3"

  - pr: 103813
    kinds: [cleanup]
    author: SataQiu
    component: kubeadm
    audience: [developer]
    text:
      ja: |
        CIビルドの取得先が`gs://k8s-release-dev`に変わりました。新しい取得先には`ci-cross`がないため、このプレフィックスでのバージョン指定はできません。
      en: |
        kubeadm fetches CI builds from `gs://k8s-release-dev`. That bucket has no `ci-cross`, so the prefix is no longer accepted in a version.
    based_on: "be914a2b"
  - pr: 106146
    detect:
      - kinds: [KubeletConfiguration]
        path: |
          $[?@.format == 'json'].format
        severity: warning
        reason:
          ja: |
            JSON形式のログの出力先が標準エラー出力に変わります。収集の設定を確認してください。
          en: |
            Logs in JSON move to standard error. Check what collects them.
        finds: |
          apiVersion: kubelet.config.k8s.io/v1beta1
          kind: KubeletConfiguration
          logging: {format: json}
        passes: |
          apiVersion: kubelet.config.k8s.io/v1beta1
          kind: KubeletConfiguration
          logging: {format: text}
references:
  - title: Kubernetes 1.23のSIG Cluster Lifecycleの変更を紹介したQiitaの記事
  - title: v3.5 data inconsistency postmortem (etcd)
    url: https://github.com/etcd-io/etcd/blob/300a3b51164d339f1f3d51e389c6567a67b3d0a8/Documentation/postmortems/v3.5-data-inconsistency.md
paired: {ja: "e83e5669", en: "5d90d878"}
