format: 1
origin: model
intro:
  ja: |
    Podに証明書を発行する機能と、信頼するCAを配る機能がそろってGAになり、ワークロード間のmTLSを組む部品がKubernetesに入りました。証明書に署名するコントローラーは、別に用意します。

    ベータのAPIで署名者を作った場合は、`stubPKCS10Request`を読むように更新してください。次の目標は、リクエストの内容で判断する条件付き認可です。
  en: |
    Pod certificates and cluster trust bundles are both GA, so Kubernetes now has the parts for mTLS between workloads. You still supply the controller that signs certificates.

    If you wrote a signer against the beta API, update it to read `stubPKCS10Request`. The next aim is conditional authorization, which decides based on the content of a request.
highlights:
  - pr: 139579
    why:
      ja: |
        秘密鍵をSecretに置かずに、Podごとの証明書を自動で更新できます。
      en: |
        Each Pod gets an automatically renewed certificate, with no private key in a Secret.
  - pr: 139437
    why:
      ja: |
        CA証明書を、NamespaceごとのConfigMapに複製せずに配れます。
      en: |
        CA certificates reach Pods without a ConfigMap in every namespace.
  - pr: 140113
    why:
      ja: |
        Webhookが、呼び出し元が本物のAPIサーバーかを確かめられるようになります。
      en: |
        A webhook can check that its caller really is the API server.
changes:
  - pr: 139579
    kinds: [api-change, feature]
    author: yt2985
    component: kube-apiserver
    urgent: false
    audience: [developer, operator]
    title:
      ja: Podの証明書がGAに
      en: Pod certificates are GA
    text:
      ja: |
        Podに証明書を発行する`PodCertificateRequest`がGAになり、デフォルトで有効です。`v1`には、ベータで非推奨だった`pkixPublicKey`と`proofOfPossession`がありません。これらを使うクライアントは、先に更新が必要です。
      en: |
        `PodCertificateRequest`, which issues certificates to Pods, is GA and enabled by default. Its `v1` lacks `pkixPublicKey` and `proofOfPossession`, both deprecated in the beta, so update clients that use them first.
    based_on: "31f76fb8"
    gates:
      - {name: PodCertificateRequest, stage: ga, default: true}
    notes:
      - date: 2026-12-26
        ja: |
          ServiceAccountのトークンは、接続先にそのまま渡すため、受け取った相手に使い回されるおそれがあります。mTLSなら秘密鍵を渡さずに済みますが、CertificateSigningRequestが扱うのは発行までで、鍵と証明書をPodに届ける仕組みは各自で作る必要がありました。`podCertificate`のProjectedボリュームでは、その部分をkubeletが受け持ちます。要求元のノードにそのPodが本当にあるかはkube-apiserverが確かめるため、署名するコントローラーごとに実装する必要もありません(KEP-4317)。1.34でアルファ(#128010)、1.35でベータ(#134624)になりましたが、どちらもデフォルトでは無効でした。
        en: |
          A ServiceAccount token is sent to the peer as it is, so whoever receives it could replay it. With mTLS the private key is never sent, but CertificateSigningRequest covers only issuance, and everyone had to build their own way of getting keys and certificates into Pods. With a `podCertificate` projected volume the kubelet does that part, and kube-apiserver checks that the Pod really is on the requesting node, so signers do not have to implement that check (KEP-4317). It was alpha in 1.34 (#128010) and beta in 1.35 (#134624), disabled by default in both.
        paired: {ja: "f82163d3", en: "2c1e4c7d"}
      - date: 2026-12-25
        ja: |
          影響を受けるのは、ベータのときに作られ、この2つのフィールドを参照している署名コントローラーです。代わりの`spec.stubPKCS10Request`は1.36からあるため(#136729)、1.37(ドラフト)を待たずに移行できます。
        en: |
          This affects a signer that was written against the beta and reads those two fields. Their replacement, `spec.stubPKCS10Request`, was added in 1.36 (#136729), so you can move without waiting for 1.37, which is still a draft.
        paired: {ja: "b196b11b", en: "8a25f238"}

  - pr: 139437
    kinds: [api-change, feature]
    author: stlaz
    urgent: false
    audience: [operator, user]
    title:
      ja: CA証明書を配るClusterTrustBundleがGAに
      en: ClusterTrustBundle is GA
    text:
      ja: |
        信頼するCA証明書をPodに配る`ClusterTrustBundle`と`ClusterTrustBundleProjection`がGAになり、初めてデフォルトで有効になります。
      en: |
        `ClusterTrustBundle` and `ClusterTrustBundleProjection`, which distribute trusted CA certificates to Pods, are GA and for the first time enabled by default.
    based_on: "09ce15a8"
    gates:
      - {name: ClusterTrustBundle, stage: ga, default: true}
      - {name: ClusterTrustBundleProjection, stage: ga, default: true}

  - pr: 138999
    kinds: [feature]
    author: neolit123
    component: client-go
    audience: [developer]
    title:
      ja: 証明書マネージャーの鍵の生成を差し替え可能に
      en: The certificate manager accepts GenerateKey
    text:
      ja: |
        client-goの証明書マネージャーで、鍵の作り方を`Config`の`GenerateKey`で差し替えられるようになりました。
      en: |
        You can now decide how client-go's certificate manager makes its keys, by setting `GenerateKey` in its `Config`.
    based_on: "2ca36f79"

  - pr: 139419
    kinds: [bug, regression]
    author: hoskeri
    component: kube-apiserver
    audience: [operator]
    title:
      ja: 不正なパッチの監査ログを修正
      en: Malformed patches are audited
    text:
      ja: |
        本文の形式が不正なパッチのリクエストが、監査ログに正しく記録されるようになりました。
      en: |
        A patch request with a malformed body is now recorded properly in the audit log.
    based_on: "e3617991"

  - pr: 137072
    kinds: [feature]
    author: tico88612
    component: kube-apiserver
    audience: [operator]
    title:
      ja: トークンの利用のメトリクスがベータに
      en: ServiceAccount token metrics are beta
    text:
      ja: |
        ServiceAccountトークンの利用を種類別に数えるメトリクス、`serviceaccount_legacy_tokens_total`、`serviceaccount_stale_tokens_total`、`serviceaccount_valid_tokens_total`がベータになりました。
      en: |
        The counters of ServiceAccount token use are beta: `serviceaccount_legacy_tokens_total`, `serviceaccount_stale_tokens_total` and `serviceaccount_valid_tokens_total`.
    based_on: "861174f0"

  - pr: 137513
    kinds: [api-change, feature]
    author: luxas
    component: kube-apiserver
    audience: [operator, developer]
    title:
      ja: 条件付き認可の土台を追加
      en: Groundwork for conditional authorization
    text:
      ja: |
        リクエストの内容しだいで許可する、条件付き認可(Conditional Authorization)の土台が入りました。
      en: |
        The groundwork is added for Conditional Authorization, in which permission can depend on what a request contains.
    based_on: "dcd3cf5a"

  - pr: 137204
    kinds: [feature]
    author: luxas
    component: kube-apiserver
    audience: [developer]
    title:
      ja: Authorizerが条件付きの判定を返せる
      en: Authorizers can return conditions
    text:
      ja: |
        Authorizerが、Allow、Deny、NoOpinionのほかに、条件付きの判定を返せるようになりました。
      en: |
        An authorizer can now return a conditional decision, besides Allow, Deny and NoOpinion.
    based_on: "7abffba1"

  - pr: 138801
    kinds: [feature]
    author: luxas
    audience: [developer]
    title:
      ja: UnconditionalAuthorizerを追加
      en: UnconditionalAuthorizer is added
    text:
      ja: |
        条件付きの判定を必要としないコードのために、小さなインターフェース`authorizer.UnconditionalAuthorizer`が加わりました。Authorizerを実装する側には、引き続き`authorizer.Authorizer`の全体が必要です。
      en: |
        Code that does not need conditional decisions can now accept the narrower `authorizer.UnconditionalAuthorizer`. An authorizer must still implement all of `authorizer.Authorizer`.
    based_on: "5b870967"

  - pr: 140006
    kinds: [api-change, bug]
    author: ahmedtd
    component: kube-apiserver
    audience: [operator, developer]
    title:
      ja: ノードが要求できる署名者を制限
      en: Nodes may request only a Pod's signers
    text:
      ja: |
        ノードがPodCertificateRequestで指定できる署名者が、そのPodの`podCertificate`ボリュームにあるものに限られるようになりました(`NodeRestriction`)。それ以外には、その署名者に対する`request-podcertificate-signer`の権限が必要です。
      en: |
        `NodeRestriction` now limits a node's PodCertificateRequests to the signers in the Pod's mounted `podCertificate` volumes. Any other signer requires the `request-podcertificate-signer` verb on that signer.
    based_on: "676355df"

  - pr: 140113
    kinds: [api-change]
    author: pmengelbert
    component: kube-apiserver
    audience: [operator, developer]
    title:
      ja: Webhookに対するAPIサーバーの認証がアルファに
      en: API servers can authenticate to webhooks
    text:
      ja: |
        APIサーバーが、アドミッションWebhookの設定にひも付いたServiceAccountトークンで、Webhookに身元を示せるようになりました。アルファで、フィーチャーゲートは`APIServerWebhookAuthenticationToken`です。
      en: |
        An API server can now authenticate to an admission webhook, with a ServiceAccount token bound to that webhook's configuration. This is alpha, under `APIServerWebhookAuthenticationToken`.
    based_on: "76fcb4f9"
