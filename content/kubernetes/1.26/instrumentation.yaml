format: 1
origin: model
changes:
  - pr: 112120
    symptoms:
      - 'unknown flag: --logtostderr'
      - 'unknown flag: --alsologtostderr'
      - 'unknown flag: --log-dir'
      - 'unknown flag: --log-file'
    notes:
      - date: 2026-12-31
        ja: |
          フラグを削除します。ログは標準エラー出力に出ます。ファイルに書くには`kube-log-runner`を使います。
        en: |
          Remove the flag. Logs go to standard error; `kube-log-runner` can send them to a file.
