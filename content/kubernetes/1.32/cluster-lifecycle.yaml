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
        `experimental-cert-rotation` is removed from `kubeadm init phase kubelet-finalize`. The same step is called `enable-client-cert-rotation`.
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
          If a scheduled `kubeadm certs check-expiration` is how you watch for expiry, the old flag makes that watch lapse. `--output` works from 1.31 (#124393).
        paired: {ja: "7bba3ef6", en: "7ea4427a"}

  - pr: 127123
    kinds: [cleanup]
    author: neolit123
    component: kubeadm
    urgent: false
    audience: [operator]
    text:
      ja: |
        `kubeadm upgrade diff`の`--api-server-manifest`、`--controller-manager-manifest`、`--scheduler-manifest`が削除されました。`kubeadm upgrade apply`にフィーチャーゲートを渡すフラグもなくなります。いずれも1.31で非推奨になったフラグです(#125779、#125797)。
      en: |
        `--api-server-manifest`, `--controller-manager-manifest` and `--scheduler-manifest` are removed from `kubeadm upgrade diff`, and `kubeadm upgrade apply` loses its flag for gates. All four were deprecated in 1.31 (#125779, #125797).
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
        Commands such as `kubeadm init phase` exit with an error when their subcommand is missing or misspelt, which exposes slips that scripts used to get away with.
    based_on: "5c83413d"
