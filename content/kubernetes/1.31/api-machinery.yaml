format: 1
origin: model
changes:
  - pr: 125787
    kinds: [cleanup]
    author: dims
    component: kube-apiserver
    urgent: false
    audience: [operator]
    text:
      ja: |
        kube-apiserverが自分のホストのログを`/logs`で配信する機能が、デフォルトで無効になりました。使い続けるには`--enable-logs-handler`を明示します。
      en: |
        kube-apiserver no longer serves its host's log files at `/logs` unless you ask for that with `--enable-logs-handler`.
    based_on: "fb9e1591"
    notes:
      - date: 2026-12-25
        ja: |
          影響するのは、`kubectl get --raw /logs/`のような方法でコントロールプレーンのログを集めている場合だけで、`kubectl logs`とは無関係です。この時点では1.33での削除が予告されていましたが、フラグは残り、1.37のリリースノート(ドラフト)では非推奨も取り消されています(#138915)。
        en: |
          This affects only those who collect control plane logs with the likes of `kubectl get --raw /logs/`; `kubectl logs` is unrelated. Removal was announced for 1.33, but the flag survived, and the draft notes of 1.37 even withdraw its deprecation (#138915).
        paired: {ja: "0a01fcf9", en: "ef070a0a"}

  - pr: 124061
    kinds: [api-change, bug]
    author: Jefftree
    component: kube-apiserver
    urgent: true
    audience: [operator, developer]
    text:
      ja: |
        不正な`caBundle`を付けて作成したCustomResourceDefinitionは、値を直すまでAPIとして提供されず、ディスカバリーにも出ません。正しい値を不正な値に書き換える更新も拒否されます。
      en: |
        A CustomResourceDefinition created with a bad `caBundle` is neither served nor discoverable until the value is put right. Overwriting a good bundle with a bad one is refused.
    based_on: "31a5916f"
    symptoms:
      - 'caBundle: Invalid value … unable to load root certificates'
    notes:
      - date: 2026-12-25
        ja: |
          変換Webhookの`caBundle`にダミーの値を書いておき、あとから証明書を注入するマニフェストが該当します。注入後に同じマニフェストを適用し直すと、更新が拒否されます。`spec.conversion.webhook.clientConfig.caBundle`がダミーの場合は、フィールドごと省けば避けられます。
        en: |
          This catches manifests that ship a dummy `caBundle` for a conversion webhook and have the real one injected later: applying them again after the injection now fails. Where `spec.conversion.webhook.clientConfig.caBundle` is a placeholder, leaving the field out avoids that.
        paired: {ja: "a46e1c74", en: "bf6f2cbd"}
    detect:
      - kinds: [CustomResourceDefinition]
        path: |
          $.spec.conversion.webhook[?match(@.caBundle, '[A-Za-z0-9+/=]{1,99}')].caBundle
        severity: blocker
        reason:
          ja: |
            証明書ではない`caBundle`があるとCRDは提供されず、注入された証明書をこの値に戻す更新は拒否されます。このキーを外してください。
          en: |
            A CRD whose `caBundle` is no certificate is not served, and an update that puts it back over an injected one is refused. Take the key out.
        finds: |
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: {name: cogs.example.com}
          spec:
            group: example.com
            scope: Cluster
            names: {plural: cogs, kind: Cog}
            versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
            conversion:
              strategy: Webhook
              webhook: {conversionReviewVersions: [v1], clientConfig: {url: "https://example.com", caBundle: Cg==}}
        passes: |
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: {name: cogs.example.com}
          spec:
            group: example.com
            scope: Cluster
            names: {plural: cogs, kind: Cog}
            versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
            conversion:
              strategy: Webhook
              webhook: {conversionReviewVersions: [v1], clientConfig: {url: "https://example.com"}}

  - pr: 125846
    kinds: [cleanup]
    author: tkashem
    component: kube-apiserver
    urgent: false
    audience: [operator]
    text:
      ja: |
        フィーチャーゲート`APIPriorityAndFairness`が削除されました。APIリクエストの優先度と公平性の制御は、1.29からGAです。
      en: |
        The `APIPriorityAndFairness` gate is removed, two releases after flow control reached GA.
    based_on: "07bb50c6"
    gates:
      - {name: APIPriorityAndFairness, stage: removed}

  - pr: 126136
    kinds: [api-change, cleanup]
    author: cici37
    component: kube-apiserver
    urgent: false
    audience: [operator]
    text:
      ja: |
        フィーチャーゲート`CustomResourceValidationExpressions`が削除されました。CRDのCELによるバリデーションは常に有効です。
      en: |
        The `CustomResourceValidationExpressions` gate is removed. CEL rules in CRDs are always available.
    based_on: "c5802381"
    gates:
      - {name: CustomResourceValidationExpressions, stage: removed}

  - pr: 122892
    kinds: [bug]
    author: danwinship
    component: client-gen
    urgent: false
    audience: [developer]
    text:
      ja: |
        `client-gen`が生成するfakeクライアントは、失敗時に`nil`ではなく空のオブジェクトを返すようになりました。本物のクライアントと同じ挙動です。
      en: |
        On failure, fake clients from `client-gen` hand back an empty object where they used to give `nil`, just as real clients do.
    based_on: "eb1c9814"
    notes:
      - date: 2026-12-25
        ja: |
          `result == nil`で失敗を判定しているテストやコードは、依存関係を更新すると結果が変わります。`err`で判定していれば影響はありません。テスト対象のコードが`nil`で判定していた場合は、本物のクライアントでは以前から失敗を見逃していたことになります。
        en: |
          Anything that detects failure with `result == nil` behaves differently once you update the dependency; a test of `err` is unaffected. If the code under test checks for `nil` too, it has been missing failures against a real client all along.
        paired: {ja: "a4011c51", en: "a4d175f7"}

  - pr: 121970
    kinds: [api-change, cleanup]
    author: pohly
    component: apimachinery
    urgent: false
    audience: [developer]
    text:
      ja: |
        `k8s.io/apimachinery/pkg/util/runtime`で、エラーやパニックをコンテキスト付きで処理できるようになり、ログも構造化されました。`ErrorHandlers`と`PanicHandlers`に登録する関数は、コンテキストを受け取る必要があります。
      en: |
        Error and panic handling in `k8s.io/apimachinery/pkg/util/runtime` becomes context-aware, with structured logs. Functions that you register in `ErrorHandlers` or `PanicHandlers` have to take a context.
    based_on: "fc49b1e6"
    notes:
      - date: 2026-12-25
        ja: |
          独自のハンドラーを登録しているコードは、v0.31に更新するとコンパイルできなくなります。シグネチャの修正が必要な箇所は、この2つの変数名で検索すると見つかります。`HandleError`や`HandleCrash`を呼ぶだけなら変更は不要です。
        en: |
          Code that registers a handler of its own stops compiling at v0.31; a search for the two variables finds the signatures to adjust. Code that only calls `HandleError` or `HandleCrash` needs no change.
        paired: {ja: "1167c66a", en: "43561b35"}

  - pr: 126139
    kinds: [api-change, bug, regression]
    author: enj
    component: kube-apiserver
    urgent: false
    audience: [operator]
    text:
      ja: |
        `ConsistentListFromCache`をベータにする変更(#123513)が、1.31の開発中にいったん取り消されました。
      en: |
        The promotion of `ConsistentListFromCache` (#123513) was undone at one point in the 1.31 cycle.
    based_on: "56343af6"
    reverts: 123513
    notes:
      - date: 2026-12-25
        ja: |
          リリースノートだけを読むと無効のままに見えますが、Kubernetes本体のフィーチャーゲート一覧では、1.31からベータでデフォルトで有効です。1.33の修正(#130113)も、1.31以降のデフォルトの構成で起きる性能の問題を対象にしています。
        en: |
          From the release notes alone you would think that it stayed off, but Kubernetes' list of gates has it beta and on from 1.31. A fix in 1.33 (#130113) confirms this: it addresses a slowdown under the defaults of 1.31 and later.
        paired: {ja: "e42e5d0d", en: "ee1c1007"}

  - pr: 123513
    also: [126469]
    kinds: [feature]
    author: serathius
    component: kube-apiserver
    audience: [operator]
    text:
      ja: |
        最新の状態を求める一覧の取得にも、kube-apiserverがwatchキャッシュから応答できるようになりました。`ConsistentListFromCache`がベータになり、デフォルトで有効になったためです。
      en: |
        kube-apiserver can answer even lists that must be up to date from its watch cache, as `ConsistentListFromCache` is beta and on by default.
    based_on: "8548198c"
    notes:
      - date: 2026-12-26
        ja: |
          `resourceVersion`を指定しない一覧の取得は、最新の状態を返すことが保証されているため、これまではetcdから読んでいました。同じデータがwatchキャッシュにあっても、それが最新かどうかを確かめられなかったからです。KEP-2340では、etcdには現在のリビジョンだけを問い合わせ、キャッシュがそこまで追いついたことを進捗通知で確認してから応答します。この通知の修正を含むetcd(3.4系では3.4.31以降、3.5系では3.5.13以降)が必要で、古い場合は自動的に従来の方法になります。開発中に一度取り消されていますが(#126139)、1.31のリリースでは有効です。
        en: |
          A list without a `resourceVersion` is promised the latest state, so it used to be read from etcd. The watch cache often held the same data, but could not prove that it was current. Under KEP-2340, the server asks etcd only for its latest revision, and answers once progress notifications show that the cache has caught up. That takes an etcd with fixes to those notifications (3.4.31 or later in 3.4, 3.5.13 or later in 3.5); with an older one the server falls back to the old way by itself. The promotion was undone for a time (#126139), but 1.31 shipped with it on.
        paired: {ja: "f8a5519f", en: "30911b34"}
