format: 1
date: 2024-04-17
origin: model
intro:
  ja: |
    kube-apiserverの入口の制御が充実したリリースです。ValidatingAdmissionPolicyがGAになり([#123405](#pr-123405))、認証([#123719](#pr-123719))と認可([#123641](#pr-123641))を設定ファイルで記述する機能がベータになりました。ワークロードの側では、Podのスケジューリングの保留([#123575](#pr-123575))と、コンテナ単位のメトリクスによるオートスケール([#123482](#pr-123482))がGAになり、AppArmorをフィールドで指定できるようになりました([#123435](#pr-123435))。

    アップグレードの前に確認が必要なのは、削除されたものです。Azure([#122857](#pr-122857))とvSphere([#122937](#pr-122937))のin-treeのクラウドプロバイダー、`SecurityContextDeny`([#122612](#pr-122612))、スワップの`UnlimitedSwap`([#122745](#pr-122745))は、指定が残っているとコンポーネントが起動しません。kubectlでは`--prune-whitelist`がなくなり([#120246](#pr-120246))、`kubectl exec`などの通信がWebSocketに変わります([#123281](#pr-123281))。
  en: |
    This release improves how kube-apiserver controls incoming requests. ValidatingAdmissionPolicy is GA ([#123405](#pr-123405)), and configuration files for authentication ([#123719](#pr-123719)) and authorization ([#123641](#pr-123641)) are beta. For workloads, Pod scheduling gates ([#123575](#pr-123575)) and autoscaling on one container's metrics ([#123482](#pr-123482)) are GA, and AppArmor can be configured with fields ([#123435](#pr-123435)).

    Before upgrading, look at the removals. A component will not start if its configuration still specifies the in-tree Azure ([#122857](#pr-122857)) or vSphere ([#122937](#pr-122937)) cloud provider, `SecurityContextDeny` ([#122612](#pr-122612)) or `UnlimitedSwap` ([#122745](#pr-122745)). `--prune-whitelist` is removed from kubectl ([#120246](#pr-120246)), and `kubectl exec` and similar commands switch to WebSockets ([#123281](#pr-123281)).
highlights:
  - pr: 123405
    title:
      ja: ValidatingAdmissionPolicyがGAに
      en: ValidatingAdmissionPolicy is GA
    why:
      ja: |
        初めてデフォルトで有効になり、Webhookを用意しなくても、クラスター独自のルールをCELで強制できます。
      en: |
        On by default for the first time, it enforces a cluster's own rules in CEL with no webhook.
    paired: {ja: "bca1bb46", en: "6a3bca76"}
  - pr: 123719
    title:
      ja: 認証の設定ファイルがベータに
      en: Structured authentication configuration is beta
    why:
      ja: |
        複数のOIDCプロバイダーを併用でき、その設定をkube-apiserverの再起動なしで変更できます。
      en: |
        Several OIDC providers can be trusted at once, and their settings changed without restarting kube-apiserver.
    paired: {ja: "3cf03b59", en: "1f830883"}
  - pr: 123641
    title:
      ja: 認可の設定ファイルがベータに
      en: Structured authorization configuration is beta
    why:
      ja: |
        複数の認可Webhookを順に並べ、問い合わせる条件と、障害時の扱いをそれぞれに決められます。
      en: |
        Several authorization webhooks can be chained, each with its own conditions and its own behaviour on failure.
    paired: {ja: "c981d7df", en: "3510e985"}
  - pr: 123575
    title:
      ja: Podのスケジューリングの保留がGAに
      en: Pod scheduling gates are GA
    why:
      ja: |
        クォータの空きなど外部の条件が整うまで、スケジューラーに手を加えずにPodを待たせられます。
      en: |
        A Pod can be held until some outside condition, such as free quota, is met, with no change to the scheduler.
    paired: {ja: "bdabe740", en: "903989b8"}
  - pr: 123482
    title:
      ja: コンテナ単位のメトリクスによるオートスケールがGAに
      en: Autoscaling on one container's metrics is GA
    why:
      ja: |
        サイドカーの使用量に左右されず、アプリケーションのコンテナの負荷だけでレプリカ数を決められます。
      en: |
        Replicas can follow the load on the application's container, unaffected by sidecars.
    paired: {ja: "b28908b7", en: "146a36c7"}
  - pr: 123435
    title:
      ja: AppArmorをsecurityContextで指定可能に
      en: AppArmor moves from annotations to securityContext
    why:
      ja: |
        seccompと同じようにフィールドで書け、Pod全体にもまとめて指定できます。従来のアノテーションは非推奨です。
      en: |
        A profile is now a field, as for seccomp, and can be set for a whole Pod. The annotations are deprecated.
    paired: {ja: "26e00722", en: "682ab654"}
  - pr: 121461
    title:
      ja: CRDの検証を厳しくしても既存のリソースを更新可能に
      en: Tightening a CRD no longer blocks unrelated updates
    why:
      ja: |
        新しいスキーマに合わない値が残っていても、その部分を変えない更新は、デフォルトで通るようになります。
      en: |
        By default, an update now succeeds despite a value that breaks the new schema, as long as it does not change that value.
    paired: {ja: "3e16f889", en: "b9189d9c"}
  - pr: 122745
    title:
      ja: スワップのデフォルトがNoSwapに
      en: Swap defaults to NoSwap, and UnlimitedSwap is removed
    why:
      ja: |
        `NodeSwap`はデフォルトで有効になりますが、Podがスワップを使うのは`LimitedSwap`を明示したノードだけです。`UnlimitedSwap`は削除されました。
      en: |
        `NodeSwap` is now on by default, but Pods swap only on nodes that explicitly set `LimitedSwap`. `UnlimitedSwap` is removed.
    paired: {ja: "7c0b5c8b", en: "da6bb470"}
  - pr: 122857
    title:
      ja: Azureのin-treeのクラウドプロバイダーを削除
      en: The in-tree Azure cloud provider is removed
    why:
      ja: |
        vSphere向けも同時に削除されました。フィーチャーゲートでは戻せないため、アップグレードの前に外部のプロバイダーへの移行が必要です。
      en: |
        The vSphere provider is also removed. No feature gate restores them, so migrate to an external provider before the upgrade.
    paired: {ja: "9815f738", en: "e8bf10d7"}
  - pr: 123516
    title:
      ja: DRAに構造化パラメーターを導入
      en: DRA gains structured parameters
    why:
      ja: |
        GPUなどのデバイスの割り当てを、スケジューラーが自分で判断できます。まだアルファですが、のちにGAになるDRAの土台です。
      en: |
        The scheduler can allocate devices such as GPUs by itself. Still alpha, this is the design with which DRA later reaches GA.
    paired: {ja: "0791fab0", en: "fc73a4fe"}
paired: {ja: "5e176db2", en: "c3d27c87"}
