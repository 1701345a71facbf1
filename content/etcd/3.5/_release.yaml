format: 1
origin: model
intro:
  ja: |
    ログの出力がzapに統一され、Goのパッケージはモジュールに分かれました。v2のAPIに対応する最後のリリースです。

    アップグレードの前に、`--debug`や`--log-output`など古いログのフラグを書き換え、ダッシュボードの`etcd_debugging_mvcc_`で始まる5つのメトリクスを新しい名前にします。HTTPで使っている場合、パスは`/v3`になります。
  en: |
    All logging now uses zap, and the Go packages are split into modules. It is the last release that supports the v2 API.

    Before you upgrade, replace old logging flags such as `--debug` and `--log-output`, and update the names of five metrics that start with `etcd_debugging_mvcc_` in dashboards. Clients over HTTP must use the path `/v3`.
