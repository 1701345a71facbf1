format: 1
origin: model
changes:
  - pr: 12634
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        依存するcontroller-runtimeがv0.22、controller-toolsがv0.19になりました。
      en: |
        Dependencies are updated to controller-runtime v0.22 and controller-tools v0.19.
    based_on: "f9fa2dcc"

  - pr: 12786
    kinds: [breaking]
    audience: [operator]
    text:
      ja: |
        ClusterかClusterClassが一時停止中だと、`clusterctl move`は実行されません。
      en: |
        `clusterctl move` refuses to run while a Cluster or ClusterClass is paused.
    based_on: "dcdd99c4"

  - pr: 12869
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        OpenAPIでのデフォルト値を禁止する、リンターの設定の説明を改善しました。
      en: |
        The documentation of the linter configuration that forbids OpenAPI defaults is improved.
    based_on: "4225b52a"

  - pr: 12973
    kinds: [breaking]
    audience: [operator]
    text:
      ja: |
        連続アップグレードの進み具合を、確認しやすくなりました。
      en: |
        The progress of a chained upgrade is easier to observe.
    based_on: "dff23db6"

  - pr: 12984
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        フック`AfterClusterUpgrade`が、処理の進行を止められるようになりました。このフックを実装する拡張は、確認が必要です。
      en: |
        The `AfterClusterUpgrade` hook is now blocking. Check any extension that implements it.
    based_on: "ecf8cf50"
