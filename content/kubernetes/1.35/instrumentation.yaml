format: 1
origin: model
changes:
  - pr: 133742
    kinds: [cleanup]
    author: carlory
    urgent: false
    audience: [operator]
    title:
      ja: ComponentSLIsゲートを削除
      en: The ComponentSLIs gate is removed
    text:
      ja: |
        1.32でGAになった`ComponentSLIs`のフィーチャーゲートがなくなりました。SLIのメトリクスは引き続き出力されます。
      en: |
        The `ComponentSLIs` gate, GA since 1.32, is removed. The SLI metrics remain.
    based_on: "ca0972d5"
    gates:
      - {name: ComponentSLIs, stage: removed}

  - pr: 133436
    kinds: [bug]
    author: richabanker
    urgent: false
    audience: [operator]
    title:
      ja: 非推奨のメトリクスを期限後に非表示に
      en: Deprecated metrics are hidden on schedule
    text:
      ja: |
        非推奨のメトリクスは、非推奨ポリシーが定める期間を過ぎると出力されなくなりました。後継に移っていないダッシュボードでは、その時点で値が途切れます。
      en: |
        Deprecated metrics are now hidden after the period set by the deprecation policy. Dashboards that have not migrated to the replacement metrics stop receiving data at that point.
    based_on: "c65a7d86"
    notes:
      - date: 2026-12-25
        ja: |
          各コンポーネントの`/metrics`では、説明文に非推奨の印が付きます。kube-apiserverなら、`kubectl get --raw /metrics | grep '^# HELP.*Deprecated'`で一覧できます。
        en: |
          Each component marks deprecated metrics in the help text at `/metrics`. For kube-apiserver, `kubectl get --raw /metrics | grep '^# HELP.*Deprecated'` lists them.
        paired: {ja: "83d92b48", en: "9d93caa1"}

  - pr: 134313
    kinds: [api-change, feature]
    author: richabanker
    audience: [operator]
    title:
      ja: /statuszに構造化された形式
      en: /statusz gains a structured format
    text:
      ja: |
        `/statusz`の内容を、プログラムで扱いやすい構造化された形式(`v1alpha1`)でも取得できるようになりました。
      en: |
        `/statusz` can now return a structured response, versioned as `v1alpha1`.
    based_on: "054b5a25"

  - pr: 134995
    kinds: [api-change, feature]
    author: yongruilin
    audience: [operator]
    title:
      ja: /flagzに構造化された形式
      en: /flagz gains a structured format
    text:
      ja: |
        コンポーネントのフラグを返す`/flagz`に、構造化された形式(`v1alpha1`)が加わりました。
      en: |
        `/flagz` can now return a component's flags as structured data, versioned as `v1alpha1`.
    based_on: "71beac2e"

  - pr: 132606
    kinds: [feature]
    author: Peac36
    component: kube-scheduler
    audience: [operator]
    title:
      ja: kube-schedulerの/statuszにパスの一覧
      en: kube-scheduler's /statusz lists its paths
    text:
      ja: |
        kube-schedulerの`/statusz`に、提供しているパスの一覧が載るようになりました。
      en: |
        kube-scheduler's `/statusz` now lists the paths that it serves.
    based_on: "786c1d4d"

  - pr: 134390
    kinds: [bug]
    author: liggitt
    audience: [developer]
    title:
      ja: メトリクスの登録のデータ競合を修正
      en: A data race in metric registration is fixed
    text:
      ja: |
        メトリクスの登録時に起こりうるデータ競合を修正しました。
      en: |
        A possible data race in the registration of metrics is fixed.
    based_on: "69b0cc29"

  - pr: 134028
    kinds: [cleanup]
    author: richabanker
    title:
      ja: apiserver_storage_objectsの非推奨の時期を明記
      en: The deprecation version of apiserver_storage_objects is documented
    text:
      ja: |
        メトリクスのドキュメントに、`apiserver_storage_objects`が非推奨になったバージョンが載りました。非推奨になったのは1.34です。
      en: |
        The metrics reference now gives the version in which `apiserver_storage_objects` was deprecated, 1.34.
    based_on: "0da1fe3d"

  - pr: 133540
    kinds: [api-change, bug]
    author: BenTheElder
    audience: [operator]
    title:
      ja: "--log-flush-frequencyの値を検証"
      en: "--log-flush-frequency is validated"
    text:
      ja: |
        `--log-flush-frequency`に0以下を指定したとき、パニックではなくエラーを返すようになりました。
      en: |
        A `--log-flush-frequency` of zero or less now gives an error, not a panic.
    based_on: "d3ff5a11"
