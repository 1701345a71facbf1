format: 1
origin: model
intro:
  ja: |
    kubectlの安全性を高め、古いAPIへの対応を整理するリリースです。kubeconfigが実行できるプラグインを`kuberc`で制限でき、`-o kyaml`は設定なしで使えます。

    他人から受け取ったkubeconfigを使うことがあるなら、プラグインの許可リストを試してください。`kubectl exec`で`--`を省いているスクリプトは動きません。
  en: |
    This release makes kubectl safer and removes its support for old APIs. `kuberc` can restrict which plugins a kubeconfig may run, and `-o kyaml` needs no opt-in.

    If you ever use a kubeconfig from someone else, try the plugin allowlist. Scripts that leave `--` out of `kubectl exec` do not work.
highlights:
  - pr: 134870
    why:
      ja: |
        kubeconfigに仕込まれた任意のコマンドが、手元で実行されるのを防げます。
      en: |
        You can prevent a kubeconfig from running arbitrary commands on your machine.
  - pr: 133841
    why:
      ja: |
        古い書き方のスクリプトはエラーになります。
      en: |
        Scripts that use the old syntax fail.
  - pr: 133327
    why:
      ja: |
        インデントの誤りや型の取り違えが起きにくい形式で出力できます。
      en: |
        The output format is less prone to indentation errors and mistaken types.
changes:
  - pr: 134913
    kinds: [cleanup]
    author: scaliby
    component: kubectl
    urgent: false
    audience: [user]
    title:
      ja: kubectlがEndpointSliceのv1beta1に非対応に
      en: kubectl drops EndpointSlice v1beta1
    text:
      ja: |
        kubectlから、`discovery.k8s.io/v1beta1`のEndpointSliceを扱うコードがなくなりました。
      en: |
        kubectl no longer supports EndpointSlice in `discovery.k8s.io/v1beta1`.
    based_on: "b0033f43"
    notes:
      - date: 2026-12-25
        ja: |
          このバージョンは1.25からサーバーが提供していないため、サポート中のクラスターでの操作は変わりません。サーバーでの提供終了から10リリースを経て、クライアント側のコードの整理が完了したことになります。
        en: |
          Servers stopped serving that version in 1.25, so nothing changes on a supported cluster. This completes the cleanup on the client side, ten releases later.
        paired: {ja: "7be737a5", en: "b3229b20"}

  - pr: 134685
    kinds: [cleanup]
    author: scaliby
    component: kubectl
    urgent: false
    audience: [user]
    title:
      ja: kubectlがPodDisruptionBudgetのv1beta1に非対応に
      en: kubectl drops PodDisruptionBudget v1beta1
    text:
      ja: |
        kubectlは`policy/v1beta1`のPodDisruptionBudgetに対応しなくなりました。`policy/v1`は今までどおりです。
      en: |
        kubectl no longer supports PodDisruptionBudget in `policy/v1beta1`. `policy/v1` is unaffected.
    based_on: "827c8809"

  - pr: 134782
    kinds: [cleanup]
    author: scaliby
    component: kubectl
    urgent: false
    audience: [user]
    title:
      ja: kubectlが証明書署名要求のv1beta1に非対応に
      en: kubectl drops CertificateSigningRequest v1beta1
    text:
      ja: |
        CertificateSigningRequestの古いバージョン`certificates.k8s.io/v1beta1`への対応が、kubectlから外れました。
      en: |
        kubectl no longer supports CertificateSigningRequest in `certificates.k8s.io/v1beta1`.
    based_on: "f1237938"

  - pr: 135176
    kinds: [cleanup]
    author: scaliby
    component: kubectl
    urgent: false
    audience: [user]
    title:
      ja: kubectlがIngressのv1beta1に非対応に
      en: kubectl drops Ingress v1beta1
    text:
      ja: |
        `networking.k8s.io/v1beta1`のIngressは、kubectlでも扱えなくなりました。
      en: |
        kubectl no longer supports Ingress in `networking.k8s.io/v1beta1`.
    based_on: "79ceadf0"

  - pr: 135108
    kinds: [cleanup]
    author: scaliby
    component: kubectl
    urgent: false
    audience: [user]
    title:
      ja: kubectlがIngressClassのv1beta1に非対応に
      en: kubectl drops IngressClass v1beta1
    text:
      ja: |
        kubectlが対応するIngressClassは`networking.k8s.io/v1`だけになり、`networking.k8s.io/v1beta1`は外れました。
      en: |
        kubectl no longer supports IngressClass in `networking.k8s.io/v1beta1`. Use `networking.k8s.io/v1`.
    based_on: "acc5caad"

  - pr: 133841
    kinds: [bug]
    author: yangjunmyfm192085
    component: kubectl
    urgent: false
    audience: [user]
    title:
      ja: kubectl execで--が必須に
      en: kubectl exec requires --
    text:
      ja: |
        `kubectl exec`では、実行するコマンドの前に`--`が必須です。`kubectl exec web date`ではなく、`kubectl exec web -- date`と書きます。
      en: |
        `kubectl exec` needs `--` ahead of the command: `kubectl exec web -- date`, not `kubectl exec web date`.
    based_on: "4f8d9252"
    notes:
      - date: 2026-12-25
        ja: |
          1.35のリリースノートに載っていますが、`--`のない書き方は1.31のkubectlですでに廃止されています(#125437)。1.31以降のkubectlで動いているスクリプトに、修正は要りません。
        en: |
          Although 1.35's notes list this, kubectl has refused the form without `--` since 1.31 (#125437). A script that works with 1.31 or later needs no change.
        paired: {ja: "738f9dfd", en: "0a5095a3"}

  - pr: 134130
    kinds: [cleanup]
    author: ardaguclu
    component: kubectl
    urgent: false
    audience: [user]
    title:
      ja: KUBECTL_OPENAPIV3_PATCHを削除
      en: KUBECTL_OPENAPIV3_PATCH is removed
    text:
      ja: |
        kubectlの環境変数`KUBECTL_OPENAPIV3_PATCH`が削除され、設定しても無視されます。
      en: |
        kubectl's `KUBECTL_OPENAPIV3_PATCH` environment variable is removed and has no effect.
    based_on: "3da8270c"

  - pr: 117160
    kinds: [cleanup]
    author: liggitt
    component: kubectl
    urgent: false
    audience: [user]
    title:
      ja: ServiceAccountのSecretの数を表示しない
      en: ServiceAccount listings drop the Secret count
    text:
      ja: |
        `kubectl get`は、ServiceAccountが参照するSecretの数を表示しなくなりました。`kubectl describe`でも、Secretとトークンの表示が減ります。出力を列の位置で読んでいるスクリプトは、影響を受けます。
      en: |
        `kubectl get` no longer shows the number of Secrets that a ServiceAccount references, and `kubectl describe` shows less about Secrets and tokens. This affects scripts that read the output by column position.
    based_on: "d6ab0b13"

  - pr: 133327
    kinds: [api-change, feature]
    author: thockin
    component: kubectl
    audience: [user]
    title:
      ja: "-o kyamlがデフォルトで利用可能に"
      en: "-o kyaml is available by default"
    text:
      ja: |
        YAMLの曖昧さを減らした出力形式`kubectl get -o kyaml`が、設定なしで使えるようになりました。`KUBECTL_KYAML=false`で無効にできます。
      en: |
        `kubectl get -o kyaml`, which prints a less ambiguous subset of YAML, is enabled by default. Set `KUBECTL_KYAML=false` to disable it.
    based_on: "ba4bc9f1"

  - pr: 134870
    kinds: [api-change]
    author: pmengelbert
    component: kubectl
    audience: [user]
    title:
      ja: kubercで認証情報のプラグインを制限
      en: kuberc can restrict credential plugins
    text:
      ja: |
        kubeconfigが実行できる認証情報のプラグインを、kubercの`credentialPluginPolicy`と`credentialPluginAllowlist`で制限できるようになりました。
      en: |
        kuberc can now restrict which credential plugins a kubeconfig can run, with `credentialPluginPolicy` and `credentialPluginAllowlist`.
    based_on: "129ac9b4"
    notes:
      - date: 2026-12-26
        ja: |
          公式のリリースノートにある`credPluginPolicy`と`credPluginAllowlist`は、実際のフィールド名とは異なります。kubercに書く名前は、`credential`で始まります。
        en: |
          The official note spells the fields `credPluginPolicy` and `credPluginAllowlist`. In a kuberc file, both begin with `credential`.
        paired: {ja: "8970f70f", en: "94f3994c"}

  - pr: 133627
    kinds: [feature]
    author: itzPranshul
    component: kubectl
    audience: [user]
    title:
      ja: describe podsのイベントにコンテナ名
      en: describe pods names an event's container
    text:
      ja: |
        `kubectl describe pods`のイベントに`fieldPath`が付き、どのコンテナのものかがわかるようになりました。該当するメッセージの書式は変わります。
      en: |
        Events in `kubectl describe pods` now include the `fieldPath`, which shows the container that each event refers to. This changes the format of those messages.
    based_on: "ebb12014"

  - pr: 134378
    kinds: [feature]
    author: ardaguclu
    component: kubectl
    audience: [user]
    title:
      ja: kubectlに--as-user-extra
      en: kubectl gains --as-user-extra
    text:
      ja: |
        なりすますユーザーの追加の属性(extra)を、kubectlの`--as-user-extra`で渡せるようになりました。
      en: |
        kubectl's new `--as-user-extra` flag sets extra attributes for an impersonated user.
    based_on: "7ac6222c"

  - pr: 134384
    kinds: [feature]
    author: tchap
    component: kubectl
    audience: [user]
    title:
      ja: set-contextで-nを利用可能に
      en: set-context accepts -n
    text:
      ja: |
        `kubectl config set-context`でも、`--namespace`を`-n`と略せるようになりました。
      en: |
        `kubectl config set-context` now accepts `-n` for `--namespace`.
    based_on: "a536439f"

  - pr: 134709
    kinds: [feature]
    author: tchap
    component: kubectl
    audience: [developer]
    title:
      ja: kubectl自身のトレースを取得可能に
      en: kubectl supports --profile=trace
    text:
      ja: |
        `--profile=trace`で、kubectl自身のトレースを取れるようになりました。
      en: |
        `--profile=trace` now records a trace of kubectl itself.
    based_on: "4238d672"

  - pr: 134777
    kinds: [feature, cleanup]
    author: soltysh
    component: kubectl
    title:
      ja: kubectlのコマンドヘッダーがGAに
      en: kubectl's command headers are GA
    text:
      ja: |
        実行中のコマンドの情報をkubectlがHTTPヘッダーでAPIサーバーに伝える機能が、GAになりました。
      en: |
        kubectl's command headers, the HTTP headers that tell the API server which command is running, are GA.
    based_on: "36cfb5d1"

  - pr: 135003
    kinds: [feature]
    author: ardaguclu
    component: kubectl
    audience: [user]
    title:
      ja: kubercを表示・変更するコマンド
      en: Commands to view and set kuberc
    text:
      ja: |
        kubercの内容を、`kubectl alpha kuberc view`で表示し、`kubectl alpha kuberc set`で変更できるようになりました。1.35では`alpha`が必要です。
      en: |
        The kuberc file can now be read with `kubectl alpha kuberc view` and edited with `kubectl alpha kuberc set`. In 1.35 the `alpha` is required.
    based_on: "bf718242"

  - pr: 134481
    kinds: [documentation, cleanup]
    author: soltysh
    component: kubectl
    audience: [user]
    title:
      ja: "--chunk-sizeが安定版に"
      en: "--chunk-size is stable"
    text:
      ja: |
        一覧を何件ずつ取得するかを決めるkubectlの`--chunk-size`が、安定版になりました。`get`、`describe`、`events`、`drain`で使えます。
      en: |
        kubectl's `--chunk-size`, which sets the page size of lists in `get`, `describe`, `events` and `drain`, is now stable.
    based_on: "ed1d93d9"

  - pr: 133771
    kinds: [bug, regression]
    author: marckhouzam
    component: kubectl
    audience: [user]
    title:
      ja: リソースの種類の補完を修正
      en: Resource type completion is fixed
    text:
      ja: |
        シェルでリソースの種類を補完できなくなっていた問題を修正しました。
      en: |
        Fixed shell completion of resource types.
    based_on: "07194f42"

  - pr: 134017
    kinds: [bug]
    author: mochizuki875
    component: kubectl
    audience: [user]
    title:
      ja: kubectl scaleのNotFoundのエラーを統一
      en: kubectl scale uses the standard NotFound error
    text:
      ja: |
        `kubectl scale`の対象がないときのエラーが、`no objects passed to scale`から、`kubectl get`などと同じ`Error from server (NotFound)`に変わりました。
      en: |
        When the resource does not exist, `kubectl scale` now reports `Error from server (NotFound)`, like `kubectl get`, instead of `no objects passed to scale`.
    based_on: "add69d2f"

  - pr: 134263
    kinds: [bug]
    author: ardaguclu
    component: kubectl
    audience: [user]
    title:
      ja: HPAのドライランの出力にNamespace
      en: An HPA dry run prints its namespace
    text:
      ja: |
        `--dry-run=client`で出力したHPAから、Namespaceが抜け落ちなくなりました。
      en: |
        An HPA printed with `--dry-run=client` now keeps its namespace.
    based_on: "0392b9d3"

  - pr: 134833
    kinds: [bug]
    author: rikatz
    component: kubectl
    audience: [user]
    title:
      ja: api-resourcesのパニックを修正
      en: A panic in api-resources is fixed
    text:
      ja: |
        ディスカバリーのクライアントが失敗すると、`kubectl api-resources`がパニックを起こす問題を修正しました。
      en: |
        A failure of the discovery client no longer makes `kubectl api-resources` panic.
    based_on: "5a124f22"

  - pr: 133323
    kinds: [cleanup]
    author: liggitt
    component: kubectl
    audience: [user]
    title:
      ja: auth reconcileがコンフリクトでリトライ
      en: auth reconcile retries on conflict
    text:
      ja: |
        `kubectl auth reconcile`が、更新のコンフリクト時にリトライするようになりました。
      en: |
        `kubectl auth reconcile` now retries when a write conflicts.
    based_on: "5cbf6704"

  - pr: 133731
    kinds: [cleanup]
    author: ardaguclu
    component: kubectl
    title:
      ja: kubectl waitの説明からExperimentalを削除
      en: kubectl wait's help drops "Experimental"
    text:
      ja: |
        `kubectl wait`の説明から、実態に合わなくなっていた`Experimental`の表記がなくなりました。
      en: |
        The help for `kubectl wait` no longer describes the command as `Experimental`, as it has long been stable.
    based_on: "50128531"

  - pr: 133907
    kinds: [cleanup]
    author: ardaguclu
    component: kubectl
    title:
      ja: kubectl waitの概要からExperimentalを削除
      en: kubectl wait's summary drops "Experimental"
    text:
      ja: |
        `kubectl wait`の1行の説明からも、`Experimental`の表記がなくなりました(#133731の続き)。
      en: |
        `Experimental` is also removed from the one-line description of `kubectl wait`, following #133731.
    based_on: "4790ca1e"
