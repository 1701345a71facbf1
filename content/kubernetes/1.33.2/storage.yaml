format: 1
origin: model
changes:
  - pr: 131987
    kinds: [bug]
    author: gnufied
    audience: [operator]
    title:
      ja: 完了済みの拡張をノードで繰り返さない
      en: Nodes do not repeat a finished expansion
    text:
      ja: |
        コントローラー側で拡張が完了したボリュームを、ノードが重ねて拡張しなくなりました。
      en: |
        A node no longer repeats a volume expansion that the controller has finished.
    based_on: "48031ac9"
