format: 1
origin: model
changes:
  - pr: 98312
    symptoms:
      - 'the export parameter, deprecated since'
    notes:
      - date: 2026-12-31
        ja: |
          `export=true`の送信をやめるか、送信しているクライアントライブラリを更新します。
        en: |
          Stop sending `export=true`, or upgrade the client library that does.
