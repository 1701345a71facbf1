format: 1
date: 2021-04-15
origin: model
intro:
  ja: |
    古いclusterctlからv0.3.15のプロバイダーをインストールできない問題を修正したリリースです。内容は[v0.3.15のガイド](/cluster-api/0.3.15/general/#pr-4411)で説明しています。
  en: |
    This release fixes a bug that prevented an older clusterctl from installing the providers of v0.3.15. [The guide to v0.3.15](/cluster-api/0.3.15/general/#pr-4411) has the details.
paired: {ja: "9eda1241", en: "86c48ab6"}
