format: 1
origin: model
changes:
  - pr: 133394
    kinds: [feature]
    author: BenTheElder
    audience: [developer]
    title:
      ja: e2eテストで不変条件のメトリクスを確認
      en: e2e runs check invariant metrics
    text:
      ja: |
        e2eテストの実行全体を通じて、コンポーネントの不変条件が破られていないかを、メトリクスで確かめるようになりました。
      en: |
        e2e tests now use metrics to verify that component invariants hold throughout the test run.
    based_on: "8ce46f6f"

  - pr: 135580
    kinds: [bug, regression]
    author: serathius
    component: client-go
    audience: [developer]
    title:
      ja: Informerの変換関数が使われない問題を修正
      en: Informer transforms apply again
    text:
      ja: |
        Informerに設定した変換関数(Transformer)が使われない、1.34からのリグレッションを修正しました。
      en: |
        Fixed a 1.34 regression in which informers did not use their configured transform functions.
    based_on: "bf12d705"

  - pr: 130548
    kinds: [cleanup]
    author: Jefftree
    title:
      ja: アドオンマネージャーのkubectlがv1.32.2に
      en: kubectl v1.32.2 in the addon manager
    text:
      ja: |
        アドオンマネージャーが使うkubectlが、v1.32.2になりました。
      en: |
        The addon manager now uses kubectl v1.32.2.
    based_on: "cad1665e"

  - pr: 133492
    kinds: [cleanup]
    author: BenTheElder
    audience: [developer]
    title:
      ja: テストからautomaxprocsを削除
      en: Tests drop automaxprocs
    text:
      ja: |
        テストで`go.uber.org/automaxprocs`を使うのをやめ、`GOMAXPROCS`の調整をGo 1.25に任せるようになりました。
      en: |
        Tests no longer use `go.uber.org/automaxprocs`, and rely on Go 1.25 to adjust `GOMAXPROCS` to the container.
    based_on: "578783a4"

  - pr: 133571
    kinds: [cleanup]
    author: BenTheElder
    audience: [developer]
    title:
      ja: Goの非推奨のコメントの書式を修正
      en: Go deprecation comments are reformatted
    text:
      ja: |
        GoのAPIの非推奨を示すコメントを、GoDocやpkgsiteが認識できる書式に直しました。書式の誤りは、リンターでも検出されます。
      en: |
        Deprecation comments in the Go code now use the format that GoDoc and pkgsite recognise. A linter detects incorrect ones.
    based_on: "91b91f71"

  - pr: 134251
    kinds: [cleanup]
    author: joshjms
    title:
      ja: etcd v3.6.5
      en: etcd v3.6.5
    text:
      ja: |
        etcdがv3.6.5になりました。
      en: |
        etcd is updated to v3.6.5.
    based_on: "7c736f69"

  - pr: 134760
    kinds: [cleanup]
    author: Rishita-Golla
    audience: [developer]
    title:
      ja: テストのボリューム拡張の幅を指定可能に
      en: Storage tests can set the expansion step
    text:
      ja: |
        ストレージのテストで、ボリュームを拡張する幅を`Step`で指定できるようになりました。
      en: |
        Storage tests can choose by how much a volume grows, with the framework's new `Step` field.
    based_on: "3eb7523c"
