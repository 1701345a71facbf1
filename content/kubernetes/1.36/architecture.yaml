format: 1
origin: model
changes:
  - pr: 135515
    kinds: [bug, cleanup]
    author: dims
    audience: [operator]
    title:
      ja: "--helpから漏れていた2つのゲートを表示"
      en: Two missing gates appear in --help
    text:
      ja: |
        各コンポーネントの`--help`のフィーチャーゲートの一覧から、`ChangeContainerStatusOnKubeletRestart`と`StatefulSetSemanticRevisionComparison`が漏れていた問題を修正しました。
      en: |
        `ChangeContainerStatusOnKubeletRestart` and `StatefulSetSemanticRevisionComparison` are no longer missing from the feature gates that components list under `--help`.
    based_on: "68c78870"
