format: 1
origin: model
changes:
  - pr: 126913
    kinds: [cleanup]
    author: pacoxu
    component: kubeadm
    urgent: false
    audience: [operator]
    text:
      ja: |
        `kubeadm init phase kubelet-finalize`から`experimental-cert-rotation`が削除されました。同じ処理は`enable-client-cert-rotation`で実行します。
      en: |
        `experimental-cert-rotation` is removed from `kubeadm init phase kubelet-finalize`. Use `enable-client-cert-rotation` instead.
    based_on: "8e16cea7"
    notes:
      - date: 2026-12-25
        ja: |
          フェーズを名前で指定しているスクリプトだけが対象です。新しい名前は1.31から使えるため(#124419)、アップグレードの前に書き換えられます。1.32からは、存在しないフェーズ名がエラーになります(#127096)。
        en: |
          Only scripts that name the phase are affected. The new name works from 1.31 (#124419), so you can switch ahead of time. As of 1.32 an unknown phase is an error (#127096).
        paired: {ja: "a032f11a", en: "51dad202"}

  - pr: 126914
    kinds: [cleanup]
    author: carlory
    component: kubeadm
    urgent: false
    audience: [operator]
    text:
      ja: |
        kubeadmの`--experimental-output`が削除されました。証明書の有効期限、トークン、イメージの一覧やアップグレードの計画をJSONなどで得るには、`--output`を使います。
      en: |
        kubeadm's `--experimental-output` is removed. To get certificate expiry, tokens, images or the upgrade plan as JSON or YAML, use `--output`.
    based_on: "e19884d7"
    notes:
      - date: 2026-12-25
        ja: |
          `kubeadm certs check-expiration`を定期実行して期限を監視している場合は、古いフラグのままだと監視が止まります。`--output`は1.31から使えます(#124393)。
        en: |
          If you run `kubeadm certs check-expiration` on a schedule to monitor expiry, that monitoring stops working with the old flag. `--output` works from 1.31 (#124393).
        paired: {ja: "7bba3ef6", en: "0f2b5e0c"}

  - pr: 127123
    kinds: [cleanup]
    author: neolit123
    component: kubeadm
    urgent: false
    audience: [operator]
    text:
      ja: |
        `kubeadm upgrade diff`の`--api-server-manifest`、`--controller-manager-manifest`、`--scheduler-manifest`と、`kubeadm upgrade apply`の`--feature-gates`が削除されました。いずれも1.31で非推奨になったフラグです(#125779、#125797)。
      en: |
        `--api-server-manifest`, `--controller-manager-manifest` and `--scheduler-manifest` are removed from `kubeadm upgrade diff`, and `--feature-gates` from `kubeadm upgrade apply`. All four were deprecated in 1.31 (#125779, #125797).
    based_on: "72e7b2d7"
    notes:
      - date: 2026-12-25
        ja: |
          `kubeadm upgrade apply`に`--feature-gates`を渡しているスクリプトは、エラーで止まります。kubeadmのフィーチャーゲートは、ConfigMap `kubeadm-config`の`featureGates`で設定します(#125797)。kubeletなど、ほかのコンポーネントの同名のフラグは変わりません。
        en: |
          A script that passes `--feature-gates` to `kubeadm upgrade apply` now stops with an error. kubeadm's gates are set under `featureGates` in the `kubeadm-config` ConfigMap (#125797). The flag of the same name on the kubelet and other components is unchanged.
        paired: {ja: "72f382af", en: "99707adf"}

  - pr: 127096
    kinds: [feature]
    author: neolit123
    component: kubeadm
    urgent: false
    audience: [operator]
    text:
      ja: |
        `kubeadm init phase`のようにサブコマンドを取るコマンドは、名前を省いたり間違えたりするとエラーで終了するようになりました。スクリプトの中で見過ごされていた誤りが表面化します。
      en: |
        Commands such as `kubeadm init phase` now exit with an error when their subcommand is missing or misspelt, so a script with such a mistake fails.
    based_on: "5c83413d"

  - pr: 126032
    kinds: [feature]
    author: SataQiu
    audience: [operator]
    text:
      ja: |
        `kubeadm upgrade apply`がフェーズに分かれました。`phase`サブコマンドで1つずつ実行したり、`--skip-phases`で省いたりできます。
      en: |
        `kubeadm upgrade apply` now has phases. Run one with its `phase` subcommand, or leave some out with `--skip-phases`.
    based_on: "87d7d8e8"

  - pr: 126374
    kinds: [feature, cleanup]
    author: pacoxu
    audience: [operator]
    text:
      ja: |
        新しいetcdのメンバーをlearnerとして参加させる、kubeadmの`EtcdLearnerMode`がGAになり、無効にできなくなりました。
      en: |
        kubeadm's `EtcdLearnerMode`, by which a new etcd member joins as a learner, is GA and can no longer be disabled.
    based_on: "a8221524"

  - pr: 126538
    kinds: [feature]
    author: SataQiu
    audience: [operator]
    text:
      ja: |
        kubeadmの`certificateValidityPeriod`が`caCertificateValidityPeriod`より長いと、警告が出ます。
      en: |
        kubeadm warns if `certificateValidityPeriod` is longer than `caCertificateValidityPeriod`.
    based_on: "940fae5a"

  - pr: 126740
    kinds: [feature]
    author: neolit123
    audience: [operator]
    text:
      ja: |
        `kubeadm init phase addon`の各フェーズで、`--config`と`--print-manifest`を併用できます。
      en: |
        The subphases of `kubeadm init phase addon` accept `--print-manifest` together with `--config`.
    based_on: "b00bbecd"

  - pr: 127242
    kinds: [feature]
    author: SataQiu
    audience: [operator]
    text:
      ja: |
        `kubeadm upgrade node`に、フェーズ`addon`と`post-upgrade`が加わりました。アドオンの更新だけを実行したり、`--skip-phases addon`で省いたりできます。
      en: |
        `kubeadm upgrade node` gains the phases `addon` and `post-upgrade`. You can upgrade addons alone, or leave them out with `--skip-phases addon`.
    based_on: "20704c1f"

  - pr: 128031
    kinds: [feature]
    author: HirazawaUi
    audience: [operator]
    text:
      ja: |
        kubeadmのフィーチャーゲート`NodeLocalCRISocket`(アルファ)を有効にすると、CRIソケットの場所がNodeのアノテーションではなく、各ノードの`/var/lib/kubelet/instance-config.yaml`に保存されます。
      en: |
        With kubeadm's alpha gate `NodeLocalCRISocket`, a node keeps its CRI socket in `/var/lib/kubelet/instance-config.yaml`, not in an annotation on the Node.
    based_on: "d71a5b77"

  - pr: 128474
    kinds: [feature, cleanup]
    author: neolit123
    audience: [operator]
    text:
      ja: |
        kubeadmの`WaitForAllControlPlaneComponents`が、各コンポーネントに設定されたアドレスとポートを確認先に使います。kube-apiserverとkube-schedulerには`/livez`で問い合わせます。
      en: |
        kubeadm's `WaitForAllControlPlaneComponents` now probes the address and port that each component is given, and uses `/livez` for kube-apiserver and kube-scheduler.
    based_on: "48b8ea7b"

  - pr: 128118
    kinds: [documentation]
    author: amaddio
    audience: [operator]
    text:
      ja: |
        `kubeadm init`が表示する、コントロールプレーンの参加手順の誤字を修正しました。
      en: |
        A typo is fixed in the instructions for joining the control plane that `kubeadm init` prints.
    based_on: "f260e48b"

  - pr: 126449
    kinds: [bug]
    author: BenTheElder
    audience: [operator]
    text:
      ja: |
        CoreDNSがv1.11.3になりました。
      en: |
        CoreDNS is updated to v1.11.3.
    based_on: "85a39aa5"

  - pr: 127333
    kinds: [bug]
    author: yuyabee
    audience: [operator]
    text:
      ja: |
        `kubeadm upgrade`の`CreateJob`のチェックがタイムアウトしたとき、そのPodが確実に終了されます。
      en: |
        The Pods of the `CreateJob` check in `kubeadm upgrade` are now stopped after a timeout.
    based_on: "44f313a8"

  - pr: 127491
    kinds: [bug]
    author: SataQiu
    audience: [operator]
    text:
      ja: |
        `kubeadm join`は参加済みのetcdのメンバーを重ねて追加せず、`kubeadm reset`は存在しないメンバーを削除しようとしなくなりました。
      en: |
        `kubeadm join` adds an etcd member only if it does not already exist, and `kubeadm reset` removes a member only if it exists.
    based_on: "a4e8e3d3"

  - pr: 127650
    kinds: [bug]
    author: SataQiu
    audience: [operator]
    text:
      ja: |
        etcdのメンバーを削除したとき、kubeadmが誤ったメンバーの一覧を報告する問題を修正しました。
      en: |
        kubeadm reports the right member list after it removes an etcd member.
    based_on: "c345eb32"

  - pr: 128359
    kinds: [bug]
    author: matteriben
    audience: [operator]
    text:
      ja: |
        kubeadmのCorefileのcacheプラグインに、`disable success`と`disable denial`が加わりました。キャッシュの更新中に、CoreDNSが食い違う応答を返すのを防ぎます。
      en: |
        kubeadm's Corefile adds `disable success` and `disable denial` to the cache plugin, so that CoreDNS does not give conflicting answers while its cache updates.
    based_on: "7720a522"

  - pr: 126596
    kinds: [cleanup]
    author: saschagrunert
    audience: [operator]
    text:
      ja: |
        `crictl`がなくても、kubeadmは警告しなくなりました。1.31から使っていないためです。
      en: |
        kubeadm no longer warns when `crictl` is missing, as it has not used it since 1.31.
    based_on: "1dc35139"

  - pr: 126743
    kinds: [cleanup]
    author: neolit123
    audience: [operator]
    text:
      ja: |
        kubeadmが書き出す追加の環境変数が、名前の順に並びます。
      en: |
        kubeadm writes extra environment variables in order of name.
    based_on: "5b5ff9f8"

  - pr: 126776
    kinds: [cleanup]
    author: neolit123
    audience: [operator]
    text:
      ja: |
        kubeadmのドライランで、APIへの操作がより詳しく表示されます。`kubeadm join`は、クラスターがなくてもドライランできます。
      en: |
        kubeadm's dry runs show their API calls in more detail, and `kubeadm join` can dry-run with no cluster.
    based_on: "8927c2a2"

  - pr: 126851
    kinds: [cleanup]
    author: BenTheElder
    audience: [developer]
    text:
      ja: |
        CoreDNSの設定を移行するライブラリcorefile-migrationが、v1.0.24になりました。
      en: |
        corefile-migration, the library that migrates CoreDNS's configuration, is updated to v1.0.24.
    based_on: "6676bded"

  - pr: 126945
    kinds: [cleanup]
    author: liangyuanpeng
    audience: [operator]
    text:
      ja: |
        kubeadmが作るkube-schedulerのプローブが、`/healthz`ではなく`/livez`と`/readyz`を使います。
      en: |
        kubeadm's probes for kube-scheduler use `/livez` and `/readyz` in place of `/healthz`.
    based_on: "27a8fe62"

  - pr: 126953
    kinds: [cleanup]
    author: aroradaman
    audience: [operator]
    text:
      ja: |
        kubeadmのプリフライトチェックが、`conntrack`コマンドを求めなくなりました。
      en: |
        kubeadm's preflight no longer checks for the `conntrack` program.
    based_on: "c4ad44b1"

  - pr: 127151
    kinds: [cleanup]
    author: saschagrunert
    audience: [operator]
    text:
      ja: |
        kubeadmのプリフライトチェックが、`socat`と`ebtables`を求めなくなりました。
      en: |
        kubeadm's preflight no longer checks for `socat` or `ebtables`.
    based_on: "b67ac047"
