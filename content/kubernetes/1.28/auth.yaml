format: 1
origin: model
changes:
  - pr: 119007
    kinds: [deprecation, api-change, cleanup]
    author: aramase
    component: kube-apiserver
    urgent: false
    audience: [operator]
    text:
      ja: |
        `KMSv1`が非推奨になり、今後はセキュリティ修正だけが入ります。1.28ではデフォルトで有効のままですが、保存データをKMS v1で暗号化しているクラスターは、KMS v2への移行が必要になります。
      en: |
        `KMSv1` is deprecated and receives only security fixes. It is still enabled by default in 1.28, but clusters that encrypt data at rest with KMS v1 will need to migrate to KMS v2.
    based_on: "62224d1f"
    gates:
      - {name: KMSv1, stage: deprecated, default: true}
    notes:
      - date: 2026-12-25
        ja: |
          次の1.29でデフォルトが無効になり(#121485)、v1の設定が残ったkube-apiserverは起動しなくなります。EncryptionConfigurationの`kms`に`apiVersion: v2`がなければv1です。移行にはプラグインのv2対応が必要で、間に合わない場合も、いまのうちに`KMSv1=true`を明示しておけば起動できます。
        en: |
          KMS v1 is disabled by default in 1.29 (#121485), and a kube-apiserver still configured for v1 then fails to start. A `kms` entry in the EncryptionConfiguration is v1 unless it says `apiVersion: v2`. Migration requires a plugin that supports v2; if you cannot migrate in time, set `KMSv1=true` explicitly now so that the server still starts.
        paired: {ja: "920b0067", en: "f67e4118"}

  - pr: 118763
    kinds: [feature, cleanup]
    author: Shubham82
    component: kube-apiserver
    urgent: false
    audience: [operator]
    text:
      ja: |
        1.12からGAだったフィーチャーゲート`AdvancedAuditing`が削除されました。監査ログの動作は変わりません。
      en: |
        The `AdvancedAuditing` gate, GA since 1.12, is removed. Audit logging is unchanged.
    based_on: "f716870d"
    gates:
      - {name: AdvancedAuditing, stage: removed}

  - pr: 117713
    kinds: [api-change, feature]
    author: nabokihms
    component: kubectl
    audience: [operator, user]
    text:
      ja: |
        自分の認証結果を表示する`kubectl auth whoami`がGAになり、このコマンドが使うSelfSubjectReviewが`authentication.k8s.io/v1`で提供されるようになりました。
      en: |
        `kubectl auth whoami`, which shows the identity that you are authenticated as, is GA. The SelfSubjectReview API that it uses is served as `authentication.k8s.io/v1`.
    based_on: "b20122a6"
    notes:
      - date: 2026-12-26
        ja: |
          Kubernetesにはユーザーを表すリソースがなく、ユーザー名やグループは、証明書やトークンをもとにリクエストのたびに決まります。OIDCやWebhook、認証プロキシを通すと、その結果はkubeconfigを見てもわかりません。RBACが思いどおりに働かないときは、エラーメッセージや監査ログから調べていました。SelfSubjectReviewは認証を終えたあとのユーザー情報をそのまま返すため、問題が認証と認可のどちらにあるかを切り分けられます。
        en: |
          Kubernetes has no resource for a user: the name and groups are determined from a certificate or token on each request. With OIDC, a webhook or an authenticating proxy in between, the kubeconfig does not tell you the result. When RBAC did not work as expected, users had to find the identity in error messages and audit logs. SelfSubjectReview returns the identity after authentication, which helps distinguish authentication problems from authorization problems.
        paired: {ja: "010b09e3", en: "1b280b20"}

  - pr: 115554
    kinds: [api-change, feature]
    author: yt2985
    audience: [operator]
    text:
      ja: |
        自動で作られ、1年間使われていないServiceAccountのトークンのSecretを削除する`LegacyServiceAccountTokenCleanUp`が、アルファで入りました。期間は`--legacy-service-account-token-clean-up-period`で変えられ、Podが参照しているものは残ります。
      en: |
        The alpha `LegacyServiceAccountTokenCleanUp` deletes auto-generated ServiceAccount token Secrets that have not been used for a year, unless a Pod references them. `--legacy-service-account-token-clean-up-period` changes the period.
    based_on: "bb7a55cb"
