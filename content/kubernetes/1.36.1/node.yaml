format: 1
origin: model
changes:
  - pr: 138859
    kinds: [bug]
    author: alaypatel07
    audience: [developer]
    title:
      ja: 壊れたメタデータをエラーとして報告
      en: Broken device metadata is an error
    text:
      ja: |
        DRAのデバイスのメタデータを読むヘルパーが、壊れた内容を黙って捨てずにエラーを返します。読み飛ばすのは、未知のバージョンだけです。
      en: |
        The helper that reads DRA device metadata now returns an error for malformed content. It skips only unknown versions.
    based_on: "d455a567"
