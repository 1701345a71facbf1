format: 1
origin: model
intro:
  ja: |
    v2のAPIとプロキシが削除され、フィーチャーゲートと、v3によるディスカバリーが加わりました。`--snapshot-count`のデフォルトは、10万から1万に下がります。

    先に全メンバーを3.5.20以降に更新し、`--enable-v2`と`--proxy`で始まるフラグを外してください。スナップショットの復元は、etcdctlではなくetcdutlで行います。バックアップの手順の見直しが必要です。
  en: |
    The v2 API and proxy are removed, and feature gates and v3 discovery are added. The default of `--snapshot-count` is lowered from 100,000 to 10,000.

    First upgrade every member to 3.5.20 or later, and remove `--enable-v2` and the flags that start with `--proxy`. Snapshots are restored with etcdutl, not etcdctl, so review your backup procedure.
