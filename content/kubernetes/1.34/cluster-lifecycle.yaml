format: 1
origin: model
intro:
  ja: |
    kubeadmは、ノードごとの設定をNodeのアノテーションからノード上のファイルへ移しています。1.34ではCRIソケットの場所が移り、標準のetcdが3.6になったことに合わせて引数も変わりました。

    コントロールプレーンのプローブにパッチを当てている場合と、etcdの`--experimental-*`フラグを上書きしている場合は、アップグレードの前に見直してください。
  en: |
    kubeadm is moving each node's settings from Node annotations to files on the node. In 1.34 the CRI socket setting moves, and etcd's arguments change as the default becomes etcd 3.6.

    Before you upgrade, review any patch to the control plane's probes, and any override of etcd's `--experimental-*` flags.
highlights:
  - pr: 132776
    why:
      ja: |
        プローブのポートを変えるパッチは、ports側の変更も必要になります。
      en: |
        A patch that changes a probe's port must change `ports` too.
  - pr: 131981
    why:
      ja: |
        cri-socketアノテーションを読むツールは、値を得られなくなります。
      en: |
        Tools that read the cri-socket annotation no longer find it.
  - pr: 132838
    why:
      ja: |
        古い名前で上書きした値は、見直しが必要です。
      en: |
        Overrides that use the old names need to be reviewed.
changes:
  - pr: 131647
    kinds: [deprecation]
    author: carsontham
    component: kubeadm
    urgent: false
    audience: [operator]
    title:
      ja: kubeadmから非推奨のklogのフラグを削除
      en: Deprecated klog flags are removed from kubeadm
    text:
      ja: |
        kubeadmで使えるklogのフラグは、`-v`と`--vmodule`だけになりました。
      en: |
        The only klog flags that kubeadm accepts are now `-v` and `--vmodule`.
    based_on: "072b9fe7"
    notes:
      - date: 2026-12-25
        ja: |
          `--log-file`などは、1.31の時点ですでに使えません(#125179)。今回は、残っていた`--skip-headers`なども不明なフラグとしてエラーになります。これらをkubeadmに渡している構築用のスクリプトは、そこで失敗します。
        en: |
          `--log-file` and several other flags were removed in 1.31 (#125179). Now the remaining flags, such as `--skip-headers`, fail as unknown flags too, which breaks provisioning scripts that still pass them to kubeadm.
        paired: {ja: "fb14ae53", en: "09df271c"}

  - pr: 132080
    kinds: [deprecation, cleanup]
    author: neolit123
    component: kubeadm
    urgent: false
    audience: [operator]
    title:
      ja: "kubeadmのエラーの先頭にerror:"
      en: kubeadm's errors start with "error:"
    text:
      ja: |
        kubeadmのエラー出力は、常に`error:`で始まるようになりました。行頭の文言で判定しているスクリプトは影響を受けます。
      en: |
        Every error from kubeadm now begins with `error:`, which matters to scripts that match the start of the line.
    based_on: "59930578"

  - pr: 132776
    kinds: [feature]
    author: neolit123
    component: kubeadm
    urgent: true
    audience: [operator]
    title:
      ja: kubeadmのプローブが名前付きポートを使用
      en: kubeadm's probes use a named port
    text:
      ja: |
        kubeadmが生成するStatic Podのプローブは、ポートを番号ではなく`probe-port`という名前で参照します。パッチでプローブのポートを変えている場合は、コンテナの`ports`にある同名のポートにもパッチが必要です。
      en: |
        Probes in kubeadm's static Pods refer to their port by the name `probe-port`. If your patches change a probe's port, they must now change that entry in the container's `ports` too.
    based_on: "26627f5d"
    notes:
      - date: 2026-12-25
        ja: |
          影響しうるパッチは、`--patches`や`patches.directory`で指定したディレクトリを`grep -rniE 'probe|port'`で検索すると見つかります。修正後は、`kubeadm upgrade apply`に`--dry-run`を付けて実行し、生成されるマニフェストのポートを確認できます。
        en: |
          `grep -rniE 'probe|port'` over the directory given as `--patches` or `patches.directory` finds the patches that may be affected. Once you have fixed them, `kubeadm upgrade apply` with `--dry-run` lets you check the ports in the resulting manifests.
        paired: {ja: "6a306622", en: "51d88b61"}

  - pr: 131981
    kinds: [feature]
    author: HirazawaUi
    component: kubeadm
    urgent: false
    audience: [operator, developer]
    title:
      ja: CRIソケットの場所をノード上のファイルに保存
      en: The CRI socket's path moves to a file on the node
    text:
      ja: |
        kubeadmは、CRIソケットの場所を各ノードの`/var/lib/kubelet/instance-config.yaml`に保存します(`NodeLocalCRISocket`がベータ)。アップグレードすると、Nodeのアノテーション`kubeadm.alpha.kubernetes.io/cri-socket`と、`kubeadm-flags.env`の`--container-runtime-endpoint`は取り除かれます。
      en: |
        With `NodeLocalCRISocket` in beta, kubeadm keeps a node's CRI socket in `/var/lib/kubelet/instance-config.yaml`. Upgrading removes the Node annotation `kubeadm.alpha.kubernetes.io/cri-socket`, and `--container-runtime-endpoint` from `kubeadm-flags.env`.
    based_on: "8ba7cceb"
    gates:
      - {name: NodeLocalCRISocket, stage: beta, default: true}
    notes:
      - date: 2026-12-25
        ja: |
          移行はkubeadmが行うので、対応が必要なのは、このアノテーションやフラグからソケットの場所を調べているツールだけです。そうしたツールは`cri-socket`で検索すると見つかります。同じ値は、新しいファイルの`containerRuntimeEndpoint`にあります。フィーチャーゲートは1.36で有効に固定されます(#135742)。
        en: |
          kubeadm does the migration; only tools that read the socket path from the annotation or the flag need to change. A search for `cri-socket` finds such tools, and the same value is now in `containerRuntimeEndpoint` in the new file. 1.36 locks the gate to enabled (#135742).
        paired: {ja: "208403a8", en: "8587c692"}

  - pr: 132594
    kinds: [feature]
    author: neolit123
    component: kubeadm
    urgent: false
    audience: [operator]
    title:
      ja: コントロールプレーン全体の起動待ちがGAに
      en: Waiting for the whole control plane is GA
    text:
      ja: |
        kubeadmはノードの初期化時に、kube-apiserverだけでなくコントロールプレーン全体が正常になるまで必ず待ちます。`WaitForAllControlPlaneComponents`はGAになり、無効にできません。
      en: |
        When it initializes a node, kubeadm always waits for every control plane component to be healthy, not only kube-apiserver. `WaitForAllControlPlaneComponents` is GA and can no longer be disabled.
    based_on: "dc784b7b"
    gates:
      - {name: WaitForAllControlPlaneComponents, stage: ga, default: true}

  - pr: 132838
    kinds: [cleanup]
    author: AwesomePatrol
    component: kubeadm
    urgent: false
    audience: [operator]
    title:
      ja: kubeadmがetcdのexperimentalフラグから移行
      en: kubeadm no longer uses etcd's experimental flags
    text:
      ja: |
        kubeadmが生成するetcdのマニフェストから、`--experimental-initial-corrupt-check`と`--experimental-watch-progress-notify-interval`がなくなりました。代わりは、etcdのフィーチャーゲート`InitialCorruptCheck`と`--watch-progress-notify-interval`です。古い名前を`extraArgs`やパッチで上書きしている場合は、見直しが必要です。
      en: |
        kubeadm's etcd manifest now uses etcd's `InitialCorruptCheck` feature gate and `--watch-progress-notify-interval`, in place of `--experimental-initial-corrupt-check` and `--experimental-watch-progress-notify-interval`. If your `extraArgs` or patches override the old flags, review them.
    based_on: "92446505"

  - pr: 130713
    kinds: [feature]
    author: ArkaSaha30
    audience: [operator]
    title:
      ja: pause 3.10.1
      en: pause 3.10.1
    text:
      ja: |
        pauseイメージのタグが、`3.10.1`になりました。
      en: |
        The pause image's tag is now `3.10.1`.
    based_on: "f634ad5f"

  - pr: 130782
    kinds: [feature]
    author: BernardMC
    component: kubeadm
    audience: [operator]
    title:
      ja: 昇格済みのetcdメンバーでのエラーを修正
      en: An error on an already promoted etcd member is fixed
    text:
      ja: |
        etcdのメンバーがすでに昇格済みだと、kubeadmの昇格処理がエラーになる問題を修正しました。
      en: |
        kubeadm no longer fails when the etcd member that it tries to promote is already promoted.
    based_on: "6f8b2e4b"

  - pr: 131677
    kinds: [feature]
    author: lalitc375
    component: kubeadm
    audience: [operator]
    title:
      ja: kubeadmがECDSA-P384に対応
      en: kubeadm supports ECDSA-P384
    text:
      ja: |
        kubeadmの`v1beta4`の設定で、鍵のアルゴリズムに`ECDSA-P384`を選べるようになりました。
      en: |
        A `v1beta4` kubeadm configuration can now choose `ECDSA-P384` for its keys.
    based_on: "35d2a572"

  - pr: 131919
    kinds: [feature]
    author: neolit123
    component: kubeadm
    audience: [operator]
    title:
      ja: カーネルのバージョンのチェックが警告に
      en: The kernel version check only warns
    text:
      ja: |
        Linuxカーネルのバージョンがチェックに通らなくても、kubeadmは警告だけで処理を続けるようになりました。
      en: |
        A Linux kernel version that fails kubeadm's check now causes a warning, not an error.
    based_on: "1a362f4e"

  - pr: 132258
    kinds: [bug]
    author: J3m3
    component: kubeadm
    audience: [operator]
    title:
      ja: kubeadm resetのエラーの種類名を修正
      en: kubeadm reset's error names the right kind
    text:
      ja: |
        `kubeadm reset --config`のファイルにResetConfigurationがないとき、エラーがJoinConfigurationの名前を挙げていた誤りを修正しました。
      en: |
        When the file for `kubeadm reset --config` lacks a ResetConfiguration, the error no longer mentions JoinConfiguration by mistake.
    based_on: "7798e12c"

  - pr: 133023
    kinds: [bug]
    author: carlory
    component: kubeadm
    audience: [operator]
    title:
      ja: 3.6より前のetcdの引数を修正
      en: Arguments for etcd before 3.6 are fixed
    text:
      ja: |
        3.6.0より古いetcdのイメージを指定したときに、kubeadmがそのバージョンに合わない引数を生成する問題を修正しました。
      en: |
        kubeadm now generates the correct default arguments when its local etcd uses an image older than 3.6.0.
    based_on: "30a0d205"

  - pr: 131151
    kinds: [cleanup]
    author: yashsingh74
    audience: [operator]
    title:
      ja: CoreDNS v1.12.1
      en: CoreDNS v1.12.1
    text:
      ja: |
        標準のCoreDNSが、v1.12.1になりました。
      en: |
        The default CoreDNS is now v1.12.1.
    based_on: "8f27923f"

  - pr: 131563
    kinds: [cleanup]
    author: logica0419
    component: kubeadm
    audience: [operator]
    title:
      ja: pauseイメージの警告の誤字を修正
      en: A typo in the pause image warning is fixed
    text:
      ja: |
        pauseイメージの不一致を知らせるkubeadmの警告で、抜けていた空白を補いました。
      en: |
        A missing space is added to kubeadm's warning that pause images differ.
    based_on: "9288abd4"

  - pr: 131587
    kinds: [cleanup]
    author: neolit123
    component: kubeadm
    audience: [operator]
    title:
      ja: CoreDNSのプローブが名前付きポートを使用
      en: CoreDNS probes use named ports
    text:
      ja: |
        kubeadmが配置するCoreDNSで、livenessとreadinessのプローブがどちらもポートを名前で参照するようになりました。
      en: |
        Both probes of the CoreDNS that kubeadm deploys now refer to their ports by name.
    based_on: "98b4ce30"
