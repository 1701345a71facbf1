format: 1
origin: model
changes:
  - pr: 19959
    kinds: [breaking]
    audience: [operator]
    title:
      ja: 実験的なフラグをすべて削除
      en: The experimental flags are removed
    text:
      ja: |
        非推奨だった実験的なフラグが、すべて削除されました。後継のフラグかフィーチャーゲートに書き換えます。
      en: |
        All deprecated experimental flags are removed. Use the replacement flag or feature gate for each.
    based_on: "b270d28d"

  - pr: 20109
    kinds: [breaking]
    audience: [operator]
    title:
      ja: v2のディスカバリーを削除
      en: v2 discovery is removed
    text:
      ja: |
        v2のディスカバリーが削除されました。
      en: |
        v2 discovery is removed.
    based_on: "3ae9bf89"

  - pr: 20117
    kinds: [breaking]
    audience: [developer]
    title:
      ja: v2のクライアントを削除
      en: The v2 client is removed
    text:
      ja: |
        Goのv2のクライアントが削除されました。
      en: |
        The Go client for v2 is removed.
    based_on: "88b47dc2"

  - pr: 21263
    kinds: [breaking]
    audience: [developer]
    title:
      ja: v2のリクエストの処理を削除
      en: v2 requests are removed
    text:
      ja: |
        サーバーから、v2のリクエストを処理するコードが削除されました。
      en: |
        The server's code for v2 requests is removed.
    based_on: "2ea5d0b1"

  - pr: 21840
    kinds: [breaking]
    audience: [operator]
    title:
      ja: アーキテクチャ別のタグを廃止
      en: Per-architecture image tags are discontinued
    text:
      ja: |
        アーキテクチャ別のイメージのタグは、公開されなくなりました。マルチアーキテクチャのタグを使います。
      en: |
        Image tags for single architectures are no longer published. Use the multi-architecture tag.
    based_on: "b358c8d9"

  - pr: 18356
    kinds: [deprecation]
    audience: [developer]
    text:
      ja: |
        `pkg/cobrautl`の`UsageFunc`が、非推奨になりました。
      en: |
        `UsageFunc` in `pkg/cobrautl` is deprecated.
    based_on: "7ef73d39"
