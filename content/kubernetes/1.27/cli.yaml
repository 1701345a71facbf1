format: 1
origin: model
changes:
  - pr: 116598
    kinds: [feature]
    author: natasha41575
    audience: [user]
    text:
      ja: |
        kubectlに組み込まれたKustomizeのメジャーバージョンが上がりました。古い書き方の`patches`が使えなくなるなど、互換性のない変更がいくつかあります。
      en: |
        The Kustomize inside kubectl moves to a new major version. A few changes are incompatible, such as the end of the old style of `patches`.
    based_on: "2b3f3cbc"
    symptoms:
      - '''patchesStrategicMerge'' is deprecated'
    notes:
      - date: 2026-12-31
        ja: |
          `kustomize edit fix`を実行します。
        en: |
          Run `kustomize edit fix`.
