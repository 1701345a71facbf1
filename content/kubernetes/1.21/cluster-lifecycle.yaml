format: 1
origin: model
changes:
  - pr: 96429
    symptoms:
      - 'coredns/coredns:v1.8.0 not found'
    notes:
      - date: 2026-12-31
        ja: |
          イメージが`coredns/coredns`に移り、ミラーにないことがあります。以前の名前で取得してタグを付け直すか、`dns.imageRepository`を設定します。
        en: |
          The image moved to `coredns/coredns`, which a mirror may lack. Pull it under its old name and tag it, or set `dns.imageRepository`.
