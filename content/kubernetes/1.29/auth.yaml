format: 1
origin: model
changes:
  - pr: 121485
    kinds: [feature]
    author: ritazh
    component: kube-apiserver
    urgent: true
    audience: [operator]
    title:
      ja: KMS v2がGAに、v1はデフォルトで無効に
      en: KMS v2 is GA, and v1 is disabled by default
    text:
      ja: |
        保存データの暗号化で、KMS v2(`KMSv2`と`KMSv2KDF`)がGAになりました。KMS v1は、`KMSv1`を明示的に有効にしないと使えません。
      en: |
        For encryption at rest, KMS v2 (`KMSv2` and `KMSv2KDF`) is GA. KMS v1 is disabled by default, and works only if you enable `KMSv1`.
    based_on: "bb8f632f"
    gates:
      - {name: KMSv2, stage: ga, default: true}
      - {name: KMSv2KDF, stage: ga, default: true}
      - {name: KMSv1, stage: deprecated, default: false}
    symptoms:
      - 'KMSv1 is deprecated and will only receive'
    notes:
      - date: 2026-12-26
        ja: |
          KMS v1は、書き込みのたびにデータ暗号化鍵を作り、それを外部のKMSで暗号化していました。Secretの多いクラスターでは、kube-apiserverの再起動後に鍵の復号が大量に発生し、起動の遅れやKMSのレート制限を招きます。鍵のローテーションにも、設定の変更と再起動を伴う手作業が必要でした(KEP-3299)。v2は、KMSで保護した1つのシードから使い捨ての鍵をkube-apiserverの中で導出するため(#118828)、書き込みごとの呼び出しがありません。プラグインが現在の鍵のIDを報告するので、鍵の切り替えも再起動なしで検知できます。
        en: |
          KMS v1 made a data encryption key for every write and had the external KMS encrypt it. In a cluster with many Secrets, restarting kube-apiserver triggered a large number of decryptions, slowing start-up and reaching the KMS's rate limits. Rotating a key was manual work, with configuration changes and restarts (KEP-3299). v2 derives single-use keys inside kube-apiserver from one seed that the KMS protects (#118828), so there is no call per write. The plugin reports its current key ID, so a new key is detected without a restart.
        paired: {ja: "7df9cca6", en: "35359022"}
      - date: 2026-12-25
        ja: |
          EncryptionConfigurationに`apiVersion: v2`のない`kms`プロバイダーが1つでもあると、kube-apiserverが起動しません。復号用に残しているものも対象です。まず`KMSv1=true`を指定してアップグレードします。v2のプロバイダーは、v1の後ろに加えてすべてのkube-apiserverに読み込ませてから、先頭に移してください。いきなり先頭に置くと、まだ設定が古いサーバーは、新しく書かれたデータを復号できません。暗号化対象のリソースをすべて書き直すまでは、v1の設定を消さないでください。Secretは次のコマンドで書き直せます。

          ```sh
          kubectl get secrets -A -o json | kubectl replace -f -
          ```
        en: |
          kube-apiserver will not start if the EncryptionConfiguration has any `kms` provider without `apiVersion: v2`, even one kept only for decrypting. Upgrade with `KMSv1=true`. Add a v2 provider after the v1 one, and move it to the top only when every kube-apiserver has loaded it; otherwise a server still on the old file cannot decrypt what the others write. Keep the v1 entry until every encrypted resource has been rewritten, as this does for Secrets:

          ```sh
          kubectl get secrets -A -o json | kubectl replace -f -
          ```
        paired: {ja: "2800d42b", en: "2c22f452"}
      - date: 2026-12-31
        ja: |
          KMS v2に移行します。それまでは`--feature-gates=KMSv1=true`を指定します。
        en: |
          Move to KMS v2. Until then, set `--feature-gates=KMSv1=true`.
    detect:
      - kinds: [EncryptionConfiguration]
        path: |
          $.resources[*].providers[?@.kms && !(@.kms.apiVersion == 'v2')].kms
        severity: blocker
        unless: [KMSv1=true]
        reason:
          ja: |
            KMS v1はデフォルトで無効になり、kube-apiserverは起動しません。KMS v2に移行するか、フィーチャーゲート`KMSv1`を有効にしてください。
          en: |
            KMS v1 is off by default, so kube-apiserver will not start. Move to KMS v2, or switch the gate `KMSv1` on.
        finds: |
          apiVersion: apiserver.config.k8s.io/v1
          kind: EncryptionConfiguration
          resources:
          - resources: [secrets]
            providers: [{kms: {name: a, endpoint: "unix:///run/kms.sock"}}]
        passes: |
          apiVersion: apiserver.config.k8s.io/v1
          kind: EncryptionConfiguration
          resources:
          - resources: [secrets]
            providers: [{kms: {apiVersion: v2, name: a, endpoint: "unix:///run/kms.sock"}}]

  - pr: 120682
    kinds: [feature]
    author: yt2985
    component: kube-controller-manager
    urgent: true
    audience: [operator, user]
    title:
      ja: 使われていない古いトークンを無効化
      en: Unused legacy tokens are invalidated
    text:
      ja: |
        自動生成された古い形式のServiceAccountトークンは、1年間使われないと無効になり、さらに1年後に削除されます。`LegacyServiceAccountTokenCleanUp`がデフォルトで有効になったためです。Podがマウントしているものは対象外で、期間は`--legacy-service-account-token-clean-up-period`で変えられます。
      en: |
        `LegacyServiceAccountTokenCleanUp` is enabled by default. An auto-generated legacy ServiceAccount token is invalidated if it is not used for a year, and deleted after another year. Tokens mounted by a Pod are excluded, and `--legacy-service-account-token-clean-up-period` changes the period.
    based_on: "78916f7d"
    gates:
      - {name: LegacyServiceAccountTokenCleanUp, stage: beta, default: true}
    symptoms:
      - 'has been marked invalid. Use tokens from'
    notes:
      - date: 2026-12-26
        ja: |
          1.23までは、ServiceAccountを作るたびに、有効期限のないトークンがSecretとして自動生成されていました。Podが期限付きのトークンを使うようになり、自動生成が止まったあとも、作成済みのSecretは有効なまま残っています。漏れれば悪用できる一方で、どれがまだ使われているかがわからず、消しにくいものでした。そこで、まず1.27からデフォルトで最終使用日を記録し(#114523)、長く使われていないものだけを片付けることになりました。削除の前に無効化の期間があるのは、必要だったとわかったときに戻せるようにするためです。
        en: |
          Up to 1.23, every ServiceAccount got a Secret with a token that never expires. Pods moved to short-lived tokens and the generation stopped, but the Secrets already made stayed valid. They are a risk if leaked, yet were hard to delete without knowing which were still in use. So Kubernetes first began recording the date of last use, by default from 1.27 (#114523), and now cleans up only tokens that have long been unused. Tokens are invalidated for a period before deletion, so that they can be restored if they are still needed.
        paired: {ja: "47aa917f", en: "9dedbb48"}
      - date: 2026-12-25
        ja: |
          注意が必要なのは、災害復旧用のkubeconfigのように、クラスターの外に保管してめったに使わないトークンです。次のコマンドで、最終使用日と無効になった日を確認できます。無効になったものは、削除される前なら2つ目のラベルを外すと再び使えます。手動で作成したSecretのトークンは対象外なので、長く保管する用途にはそちらが向いています。

          ```sh
          kubectl get secrets -A --field-selector type=kubernetes.io/service-account-token \
            -L kubernetes.io/legacy-token-last-used,kubernetes.io/legacy-token-invalid-since
          ```
        en: |
          The tokens at risk are stored outside the cluster and are rarely used, like a kubeconfig kept for disaster recovery. This command shows when each was last used and when it was invalidated. Until an invalidated token is deleted, removing the second label makes it usable again. A Secret created by hand is exempt, which suits a token that has to last.

          ```sh
          kubectl get secrets -A --field-selector type=kubernetes.io/service-account-token \
            -L kubernetes.io/legacy-token-last-used,kubernetes.io/legacy-token-invalid-since
          ```
        paired: {ja: "1f3d5ac0", en: "883e69e1"}
      - date: 2026-12-31
        ja: |
          1年間使われなかったトークンです。置き換えるか、一時的にSecretの`kubernetes.io/legacy-token-invalid-since`ラベルを削除します。
        en: |
          The token was unused for a year. Replace it, or, as a temporary measure, remove the Secret's `kubernetes.io/legacy-token-invalid-since` label.
    detect:
      - kinds: [ServiceAccount]
        path: |
          $.secrets[?match(@.name, '.+-token-[a-z0-9]{5}')].name
        severity: warning
        reason:
          ja: |
            自動生成されたトークンは、1年間使われないと無効になり、その後削除されます。
          en: |
            A token that was generated automatically is invalidated after a year without use, and later deleted.
        finds: |
          apiVersion: v1
          kind: ServiceAccount
          metadata: {name: a}
          secrets: [{name: a-token-x7k2p}]
        passes: |
          apiVersion: v1
          kind: ServiceAccount
          metadata: {name: a}
          automountServiceAccountToken: false
