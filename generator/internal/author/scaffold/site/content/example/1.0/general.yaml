# A guide is content/<project>/<release>/general.yaml, or a file named after the team that owns its changes.
format: 1
origin: model # a model wrote this sample; your own guides say `by: [your-handle]` instead
intro:
  ja: |
    架空のプロジェクトを題材にしたガイドの見本です。自分のガイドができたら、`content/example/`と`site.yaml`の`example`は削除してください。
  en: |
    A sample guide to a made-up project. Once you have a guide of your own, delete `content/example/` and the `example` project in `site.yaml`.
changes:
  - pr: 12
    kinds: [feature]
    text:
      ja: |
        接続を待つ時間を`--timeout`フラグで指定できるようになりました。
      en: |
        The new `--timeout` flag sets how long to wait for a connection.
    notes:
      - ja: |
          これは✏️メモです。変更の背景や、試して分かったことを書きます。
        en: |
          This is a pencil note: the place for why a change was made, or what you found when you tried it.
  - pr: 15
    kinds: [deprecation]
    urgent: true
    text:
      ja: |
        `--wait`フラグは非推奨になりました。アップグレードの前に`--timeout`へ置き換えてください。
      en: |
        The `--wait` flag is deprecated. Replace it with `--timeout` before you upgrade.
