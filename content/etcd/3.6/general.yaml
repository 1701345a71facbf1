format: 1
origin: model
changes:
  - id: hc588d518
    kinds: [breaking]
    audience: [operator]
    title:
      ja: 新しいバージョンのデータでは起動しない
      en: etcd does not start on data from a newer version
    text:
      ja: |
        etcdは、自分より新しいバージョンが作ったデータディレクトリでは起動しません。データディレクトリをダウングレードするには、`etcdutl migrate`を使います。
      en: |
        etcd does not start on a data directory created by a newer version. To downgrade the data directory, use `etcdutl migrate`.
    based_on: "c588d518"

  - id: h2533975e
    kinds: [breaking]
    audience: [developer]
    title:
      ja: Go 1.18以降が必要に
      en: Go 1.18 or later is required
    text:
      ja: |
        etcd 3.6のパッケージを使うプログラムのビルドには、Go 1.18以降が必要です。
      en: |
        A program that uses etcd 3.6's packages needs Go 1.18 or later.
    based_on: "2533975e"

  - id: h98b5f0e4
    kinds: [breaking]
    audience: [operator]
    title:
      ja: v2のAPIとプロキシのフラグを削除
      en: The v2 API and proxy flags are removed
    text:
      ja: |
        v2のAPIとプロキシのフラグが削除されました。`--enable-v2`、`--experimental-enable-v2v3`、`--proxy`、`--proxy-failure-wait`、`--proxy-refresh-interval`、`--proxy-dial-timeout`、`--proxy-write-timeout`、`--proxy-read-timeout`です。
      en: |
        The flags for the v2 API and proxy are removed: `--enable-v2`, `--experimental-enable-v2v3`, `--proxy`, `--proxy-failure-wait`, `--proxy-refresh-interval`, `--proxy-dial-timeout`, `--proxy-write-timeout` and `--proxy-read-timeout`.
    based_on: "98b5f0e4"

  - pr: 13565
    kinds: [breaking]
    audience: [operator]
    title:
      ja: ピアのポートはクライアントに応答しない
      en: Peer ports do not serve clients
    text:
      ja: |
        `--listen-peer-urls`のアドレスでは、クライアントのリクエストを受け付けなくなりました。
      en: |
        Client requests are no longer served at `--listen-peer-urls`.
    based_on: "951e68c3"

  - pr: 13747
    kinds: [breaking]
    audience: [user]
    title:
      ja: 範囲の削除の前に2秒待つ
      en: A range delete pauses for two seconds
    text:
      ja: |
        `--range`を付けずに範囲を削除すると、etcdctlは2秒待ってから実行します。
      en: |
        etcdctl waits two seconds before it deletes a range without `--range`.
    based_on: "6e657f87"

  - id: h8f46c4f8
    kinds: [deprecation]
    audience: [operator]
    text:
      ja: |
        v2のディスカバリーが、非推奨になりました。
      en: |
        v2 discovery is deprecated.
    based_on: "8f46c4f8"

  - pr: 13793
    kinds: [deprecation]
    audience: [operator]
    text:
      ja: |
        `etcdctl defrag`の`--data-dir`が削除されました。停止中のデータには、etcdutlを使います。
      en: |
        `--data-dir` is removed from `etcdctl defrag`. Use etcdutl to defragment offline data.
    based_on: "72a9fe16"

  - pr: 13809
    kinds: [deprecation]
    audience: [operator]
    text:
      ja: |
        `etcdctl snapshot status`と`etcdctl snapshot restore`が削除されました。etcdutlを使います。
      en: |
        `etcdctl snapshot status` and `etcdctl snapshot restore` are removed. Use etcdutl.
    based_on: "4f7e60ef"

  - pr: 14356
    kinds: [deprecation]
    audience: [developer]
    text:
      ja: |
        `limitListenerConn`の`SetKeepAlive`と`SetKeepAlivePeriod`が、非推奨になりました。
      en: |
        `SetKeepAlive` and `SetKeepAlivePeriod` of `limitListenerConn` are deprecated.
    based_on: "dd561619"

  - pr: 19404
    kinds: [deprecation]
    audience: [developer]
    text:
      ja: |
        `NewZapCoreLoggerBuilder`が削除されました。
      en: |
        `NewZapCoreLoggerBuilder` is removed.
    based_on: "2a6fc527"
