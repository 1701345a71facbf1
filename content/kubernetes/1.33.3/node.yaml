format: 1
origin: model
changes:
  - pr: 132272
    kinds: [other]
    author: Peac36
    audience: [operator]
    title:
      ja: リソースの計算のログを削減
      en: Fewer logs from resource calculation
    text:
      ja: |
        Linuxでコンテナのリソースを計算するときの、大量のログが減りました。
      en: |
        The kubelet logs less when it calculates container resources on Linux.
    based_on: "410991e5"
