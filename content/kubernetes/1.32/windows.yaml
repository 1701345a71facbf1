format: 1
origin: model
changes:
  - pr: 128560
    kinds: [feature]
    author: marosset
    audience: [operator]
    text:
      ja: |
        Windowsノードでも、メモリマネージャーを使えるようになりました(アルファ)。
      en: |
        Windows nodes can use the memory manager (alpha).
    based_on: "f200c638"
