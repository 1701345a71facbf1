format: 1
origin: model
changes:
  - id: hf35f3296
    kinds: [breaking]
    audience: [developer]
    title:
      ja: Goのパッケージをモジュールに分割
      en: The Go packages become modules
    text:
      ja: |
        Goのパッケージが、パスの末尾に`/v3`の付く複数のモジュールに分かれました。インポートの修正が必要です。
      en: |
        The Go packages are split into modules whose paths end in `/v3`, so imports must change.
    based_on: "f35f3296"

  - id: hcc5dfd55
    kinds: [breaking]
    audience: [developer]
    title:
      ja: スナップショットの管理のコードを移動
      en: The snapshot manager moves
    text:
      ja: |
        スナップショットを管理する型が、etcdctlの側に移りました。サーバーから取得する`snapshot.Save`は、クライアントに残ります。
      en: |
        The snapshot manager is moved to etcdctl's code. `snapshot.Save`, which downloads a snapshot from a server, remains in the client.
    based_on: "cc5dfd55"

  - id: h431fccfc
    kinds: [breaking]
    audience: [developer]
    title:
      ja: v2のクライアントのパスを変更
      en: The v2 client has a new path
    text:
      ja: |
        v2のクライアントのインポート先が、`go.etcd.io/client/v2`になりました。
      en: |
        The v2 client is imported from `go.etcd.io/client/v2`.
    based_on: "431fccfc"

  - id: h1c4c64e4
    kinds: [breaking]
    audience: [operator]
    title:
      ja: フリーリストのフラグ名を変更
      en: The freelist flag is renamed
    text:
      ja: |
        `--experimental-backend-bbolt-freelist-type`が非推奨になりました。`--backend-bbolt-freelist-type`を使います。デフォルトはハッシュマップです。
      en: |
        `--experimental-backend-bbolt-freelist-type` is deprecated. Use `--backend-bbolt-freelist-type`, whose default is a hash map.
    based_on: "1c4c64e4"

  - id: hbb57824a
    kinds: [breaking]
    audience: [operator]
    title:
      ja: "--debugが非推奨に"
      en: "--debug is deprecated"
    text:
      ja: |
        `--debug`が非推奨になりました。`--log-level=debug`を使います。
      en: |
        `--debug` is deprecated. Use `--log-level=debug`.
    based_on: "bb57824a"

  - id: hc3a60a13
    kinds: [breaking]
    audience: [operator]
    title:
      ja: "--log-outputが非推奨に"
      en: "--log-output is deprecated"
    text:
      ja: |
        `--log-output`が非推奨になりました。`--log-outputs`を使います。
      en: |
        `--log-output` is deprecated. Use `--log-outputs`.
    based_on: "c3a60a13"

  - id: he1525ebf
    kinds: [breaking]
    audience: [operator]
    title:
      ja: zapがデフォルトのロガーに
      en: zap is the default logger
    text:
      ja: |
        ログは、デフォルトでzapの形式で標準エラー出力に出ます。
      en: |
        By default, logs are written by zap to standard error.
    based_on: "e1525ebf"

  - id: h27c22c81
    kinds: [breaking]
    audience: [operator]
    title:
      ja: capnslogが非推奨に
      en: capnslog is deprecated
    text:
      ja: |
        `--logger`の値`capnslog`が、非推奨になりました。
      en: |
        The value `capnslog` of `--logger` is deprecated.
    based_on: "27c22c81"

  - id: h4c9c5351
    kinds: [breaking]
    audience: [operator]
    title:
      ja: ログの出力先がstderrに
      en: Logs go to stderr by default
    text:
      ja: |
        `--log-outputs`のデフォルトが、`stderr`になりました。
      en: |
        `--log-outputs` defaults to `stderr`.
    based_on: "4c9c5351"

  - id: hcfb28f4d
    kinds: [breaking]
    audience: [operator]
    title:
      ja: "--log-package-levelsが非推奨に"
      en: "--log-package-levels is deprecated"
    text:
      ja: |
        パッケージごとにログレベルを決める`--log-package-levels`が、非推奨になりました。
      en: |
        `--log-package-levels`, which set a log level for each package, is deprecated.
    based_on: "cfb28f4d"

  - id: h0cff10e3
    kinds: [breaking]
    audience: [operator]
    title:
      ja: ログレベルを変えるエンドポイントを廃止
      en: The log level endpoint stops working
    text:
      ja: |
        エンドポイント`/config/local/log`でログレベルを変えることは、できなくなりました。
      en: |
        The endpoint `/config/local/log` can no longer change the log level.
    based_on: "0cff10e3"

  - id: hfd403383
    kinds: [breaking]
    audience: [operator]
    title:
      ja: データベースのサイズのメトリクス名を変更
      en: The database size metric is renamed
    text:
      ja: |
        `etcd_debugging_mvcc_db_total_size_in_bytes`が非推奨になりました。`etcd_mvcc_db_total_size_in_bytes`を使います。
      en: |
        `etcd_debugging_mvcc_db_total_size_in_bytes` is deprecated. Use `etcd_mvcc_db_total_size_in_bytes`.
    based_on: "fd403383"

  - id: ha7c2fe03
    kinds: [breaking]
    audience: [operator]
    title:
      ja: 書き込み数のメトリクス名を変更
      en: The put counter is renamed
    text:
      ja: |
        `etcd_debugging_mvcc_put_total`が非推奨になりました。`etcd_mvcc_put_total`を使います。
      en: |
        `etcd_debugging_mvcc_put_total` is deprecated. Use `etcd_mvcc_put_total`.
    based_on: "a7c2fe03"

  - id: h790e306e
    kinds: [breaking]
    audience: [operator]
    title:
      ja: 削除数のメトリクス名を変更
      en: The delete counter is renamed
    text:
      ja: |
        `etcd_debugging_mvcc_delete_total`が非推奨になりました。`etcd_mvcc_delete_total`を使います。
      en: |
        `etcd_debugging_mvcc_delete_total` is deprecated. Use `etcd_mvcc_delete_total`.
    based_on: "790e306e"

  - id: hb10ea0b6
    kinds: [breaking]
    audience: [operator]
    title:
      ja: トランザクション数のメトリクス名を変更
      en: The transaction counter is renamed
    text:
      ja: |
        `etcd_debugging_mvcc_txn_total`が非推奨になりました。`etcd_mvcc_txn_total`を使います。
      en: |
        `etcd_debugging_mvcc_txn_total` is deprecated. Use `etcd_mvcc_txn_total`.
    based_on: "b10ea0b6"

  - id: h38477133
    kinds: [breaking]
    audience: [operator]
    title:
      ja: 読み取り数のメトリクス名を変更
      en: The range counter is renamed
    text:
      ja: |
        `etcd_debugging_mvcc_range_total`が非推奨になりました。`etcd_mvcc_range_total`を使います。
      en: |
        `etcd_debugging_mvcc_range_total` is deprecated. Use `etcd_mvcc_range_total`.
    based_on: "38477133"

  - id: h9e7199dc
    kinds: [breaking]
    audience: [developer]
    title:
      ja: 開発版のバージョン表記を変更
      en: Development builds have a new version string
    text:
      ja: |
        開発版のビルドの`/version`は、`3.5.0-pre`を返します。
      en: |
        In development builds, `/version` returns `3.5.0-pre`.
    based_on: "9e7199dc"

  - id: h2cfc02a5
    kinds: [breaking]
    audience: [developer]
    title:
      ja: キャンセルとタイムアウトのコードを変更
      en: Error codes for cancellation and timeout change
    text:
      ja: |
        キャンセルとタイムアウトのエラーのコードが、`codes.Unknown`から、`codes.Canceled`と`codes.DeadlineExceeded`になりました。
      en: |
        Cancellation and timeout now have the codes `codes.Canceled` and `codes.DeadlineExceeded`, not `codes.Unknown`.
    based_on: "2cfc02a5"

  - pr: 9298
    kinds: [breaking]
    audience: [user]
    title:
      ja: ゲートウェイのパスが/v3に
      en: The gateway's path is /v3
    text:
      ja: |
        HTTPのゲートウェイのパスは`/v3`になります。`/v3beta`を使うクライアントは書き換えます。
      en: |
        The HTTP gateway's path is `/v3`. Change clients that use `/v3beta`.
    based_on: "5245bf40"

  - pr: 9729
    kinds: [breaking]
    audience: [operator]
    title:
      ja: "--log-outputs=defaultを廃止"
      en: "--log-outputs=default is unsupported"
    text:
      ja: |
        zapでは、`--log-outputs=default`を使えません。`stderr`か`systemd/journal`を指定します。
      en: |
        With zap, `--log-outputs=default` is not supported. Use `stderr` or `systemd/journal`.
    based_on: "a023737b"

  - pr: 10947
    kinds: [breaking]
    audience: [developer]
    title:
      ja: embed.Config.Debugを削除
      en: embed.Config.Debug is removed
    text:
      ja: |
        `embed.Config.Debug`が削除されました。`embed.Config.LogLevel`を使います。
      en: |
        `embed.Config.Debug` is removed. Use `embed.Config.LogLevel`.
    based_on: "59a93b1e"

  - pr: 11614
    kinds: [breaking]
    audience: [developer]
    title:
      ja: proxyの関数の引数にロガー
      en: proxy functions take a logger
    text:
      ja: |
        `proxy`パッケージの関数は、最初の引数にロガーを取るようになりました。
      en: |
        Functions of the `proxy` package take a logger as their first argument.
    based_on: "ea59a5da"

  - pr: 11616
    kinds: [breaking]
    audience: [developer]
    title:
      ja: フラグの関数の引数にロガー
      en: Flag functions take a logger
    text:
      ja: |
        `SetFlagsFromEnv`と`SetPflagsFromEnv`は、最初の引数にロガーを取るようになりました。
      en: |
        `SetFlagsFromEnv` and `SetPflagsFromEnv` take a logger as their first argument.
    based_on: "39ab19fd"

  - pr: 11639
    kinds: [breaking]
    audience: [operator, developer]
    title:
      ja: MemberListにクォーラムが必要に
      en: MemberList needs a quorum
    text:
      ja: |
        `MemberList`は常に最新の内容を返すようになり、クォーラムから切り離されたメンバーでは失敗します。
      en: |
        `MemberList` is now linearizable, so it fails on a member that is cut off from the quorum.
    based_on: "0cb7e657"

  - pr: 12675
    kinds: [breaking]
    audience: [developer]
    title:
      ja: GRPCResolverを廃止
      en: GRPCResolver is removed
    text:
      ja: |
        クライアントの`GRPCResolver`が廃止されました。代わりに、gRPCのリゾルバーのAPIに対応した`resolver`パッケージを使い、エンドポイントは`endpoints.Manager`で管理します。
      en: |
        The client's `GRPCResolver` is removed. Use the `resolver` package, which supports gRPC's resolver API, and manage endpoints with `endpoints.Manager`.
    based_on: "0cfa1839"

  - pr: 12770
    kinds: [breaking]
    audience: [operator]
    title:
      ja: 事前投票がデフォルトで有効に
      en: Pre-vote is enabled by default
    text:
      ja: |
        `--pre-vote`がデフォルトで有効になり、1つのメンバーの不調でリーダーが交代しにくくなりました。
      en: |
        `--pre-vote` is enabled by default, so one faulty member is less likely to cause a leader change.
    based_on: "6ba70409"

  - pr: 12786
    kinds: [breaking]
    audience: [developer]
    title:
      ja: ETCD_CLIENT_DEBUGにログレベル
      en: ETCD_CLIENT_DEBUG accepts a log level
    text:
      ja: |
        環境変数`ETCD_CLIENT_DEBUG`に、ログレベルを指定できます。gRPCのログの設定を上書きするのは、指定した場合だけです。
      en: |
        `ETCD_CLIENT_DEBUG` accepts a log level, and overrides gRPC's logging settings only when it is set.
    based_on: "8a060245"

  - pr: 12828
    kinds: [breaking]
    audience: [developer]
    title:
      ja: 組み込みのClose()は1回だけ
      en: Embedded etcd must be closed exactly once
    text:
      ja: |
        組み込みのetcdの`Close()`は、1回だけ呼ぶ必要があります。呼ぶと、`Err()`のチャネルも閉じます。
      en: |
        An embedded etcd's `Close()` must be called exactly once, and closes the `Err()` channel.
    based_on: "dbfc8f06"

  - pr: 12861
    kinds: [breaking]
    audience: [developer]
    title:
      ja: 組み込みでグローバルなロガーを変えない
      en: Embedded etcd no longer replaces global loggers
    text:
      ja: |
        組み込みのetcdは、グローバルなロガーを置き換えなくなりました。必要なら`SetupGlobalLoggers()`を呼びます。
      en: |
        An embedded etcd no longer replaces the global loggers. To replace them, call `SetupGlobalLoggers()`.
    based_on: "9288c6ce"

  - pr: 12940
    kinds: [breaking]
    audience: [operator, user]
    title:
      ja: v2のAPIは3.5が最後
      en: The v2 API ends with 3.5
    text:
      ja: |
        v2のAPIに対応するのは、3.5が最後です。`--enable-v2`と`--experimental-enable-v2v3`は非推奨になり、3.6で削除されます。
      en: |
        3.5 is the last release that supports the v2 API. `--enable-v2` and `--experimental-enable-v2v3` are deprecated and will be removed in 3.6.
    based_on: "f0482d3a"

  - pr: 12973
    kinds: [breaking]
    audience: [developer]
    title:
      ja: 独自のロガーの渡し方を変更
      en: A new way to pass a logger
    text:
      ja: |
        組み込みのetcdに独自のロガーを渡すには、`NewZapLoggerBuilder`を使います。
      en: |
        Use `NewZapLoggerBuilder` to give an embedded etcd your own logger.
    based_on: "978b00af"
