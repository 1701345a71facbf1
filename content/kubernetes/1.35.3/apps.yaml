format: 1
origin: model
changes:
  - pr: 137047
    kinds: [other]
    author: vikasbolla
    audience: [operator]
    title:
      ja: Taintによる退避のステータスを修正
      en: Taint eviction status is no longer misleading
    text:
      ja: |
        デバイスのTaintでPodを退避させたあと、同じPodを「退避が必要」と「退避済み」の両方に数える紛らわしいステータスが、出にくくなりました。
      en: |
        After a device taint evicts a Pod, the status is less likely to count the same Pod as both evicted and pending eviction.
    based_on: "0306e204"
