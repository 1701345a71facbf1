format: 1
origin: model
changes:
  - pr: 138435
    kinds: [bug]
    author: Argh4k
    audience: [operator]
    title:
      ja: 同名のPodの作り直しによるリークを修正
      en: A leak from replaced Pods is fixed
    text:
      ja: |
        配置に失敗している間に同じ名前のPodが作り直されると、スケジューラーの保持するイベントが増え続ける問題を修正しました。
      en: |
        The scheduler's tracked events no longer grow without limit when a Pod is replaced under the same name during a failed scheduling attempt.
    based_on: "ce3d5045"
