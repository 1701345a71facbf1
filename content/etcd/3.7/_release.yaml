format: 1
origin: model
intro:
  ja: |
    v2の名残がなくなり、起動時もv3のストアだけを読みます。過負荷のときにもリースが期限どおりに失効し、キーだけの読み取りも速くなりました。

    `--experimental-`で始まる非推奨のフラグはすべて削除されたため、3.6のうちに後継のフラグかフィーチャーゲートへ書き換えてください。アーキテクチャ別のイメージのタグも、公開されません。
  en: |
    The remaining parts of v2 are removed, and etcd starts from the v3 store alone. Leases expire on time under overload, and reading only keys is faster.

    Every deprecated flag that starts with `--experimental-` is removed, so move to its successor or feature gate while on 3.6. Image tags for single architectures are no longer published.
