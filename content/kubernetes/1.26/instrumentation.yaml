format: 1
origin: model
changes:
  - pr: 112120
    kinds: [api-change, cleanup]
    author: pohly
    audience: [operator]
    text:
      ja: |
        klogの古いフラグが削除され、残るのは`-v`と`-vmodule`だけです。
      en: |
        klog's legacy flags are removed. Only `-v` and `-vmodule` remain.
    based_on: "3f51380e"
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
