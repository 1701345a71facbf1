format: 1
origin: model
intro:
  ja: |
    テストの基盤とビルド環境の保守が中心で、クラスターの動作を変える変更はありません。非推奨の`k8s.io/utils/pointer`から`k8s.io/utils/ptr`への置き換えが、テストのコードにも及びました。

    Kubernetes本体を開発している場合は、`make vet`の代わりに`make lint`を使ってください。
  en: |
    These changes maintain the test suites and the build, and none alters how a cluster behaves. The move from the deprecated `k8s.io/utils/pointer` to `k8s.io/utils/ptr` now includes the test code.

    If you develop Kubernetes itself, use `make lint` in place of `make vet`.
highlights:
  - pr: 132509
    why:
      ja: |
        このターゲットを呼ぶスクリプトは失敗します。
      en: |
        Scripts that call this target now fail.
  - pr: 132117
    why:
      ja: |
        e2eテストのイメージをミラーしている場合は、追加が必要です。
      en: |
        If you mirror the e2e images, add this one.
  - pr: 132896
    why:
      ja: |
        ソースからビルドするときに使うGoが新しくなります。
      en: |
        Building from source uses a newer Go version.
changes:
  - pr: 132755
    kinds: [cleanup]
    author: PatrickLaabs
    audience: [developer]
    title:
      ja: ノードのe2eテストにk8s.io/utils/ptrを使用
      en: k8s.io/utils/ptr in node e2e tests
    text:
      ja: |
        ノードのe2eテストで使うポインターのヘルパーが、`k8s.io/utils/ptr`に切り替わりました。内部の整理です。
      en: |
        An internal cleanup: the node e2e suite now uses the pointer helpers in `k8s.io/utils/ptr`.
    based_on: "13386401"

  - pr: 132762
    kinds: [cleanup]
    author: PatrickLaabs
    audience: [developer]
    title:
      ja: test/integrationにk8s.io/utils/ptrを使用
      en: k8s.io/utils/ptr in test/integration
    text:
      ja: |
        `test/integration`で使うポインターのヘルパーが、`k8s.io/utils/ptr`に切り替わりました。内部の整理です。
      en: |
        An internal cleanup: `test/integration` now uses the pointer helpers in `k8s.io/utils/ptr`.
    based_on: "374d85a8"

  - pr: 132763
    kinds: [cleanup]
    author: PatrickLaabs
    audience: [developer]
    title:
      ja: test/utilsにk8s.io/utils/ptrを使用
      en: k8s.io/utils/ptr in test/utils
    text:
      ja: |
        `test/utils`と`test/e2e`の一部で使うポインターのヘルパーが、`k8s.io/utils/ptr`に切り替わりました。内部の整理です。
      en: |
        An internal cleanup: code in `test/utils` and part of `test/e2e` now uses the pointer helpers in `k8s.io/utils/ptr`.
    based_on: "4d7167fe"

  - pr: 132764
    kinds: [cleanup]
    author: PatrickLaabs
    audience: [developer]
    title:
      ja: 認証やストレージのe2eテストにk8s.io/utils/ptrを使用
      en: k8s.io/utils/ptr in auth and storage e2e tests
    text:
      ja: |
        認証・認可、ネットワーク、ノード、ストレージなどのe2eテストで使うポインターのヘルパーが、`k8s.io/utils/ptr`に切り替わりました。内部の整理です。
      en: |
        An internal cleanup: e2e test code for auth, networking, nodes and storage now uses the pointer helpers in `k8s.io/utils/ptr`.
    based_on: "e9346b8e"

  - pr: 132765
    kinds: [cleanup]
    author: PatrickLaabs
    audience: [developer]
    title:
      ja: APIやCLIのe2eテストにk8s.io/utils/ptrを使用
      en: k8s.io/utils/ptr in API and CLI e2e tests
    text:
      ja: |
        API、ワークロード、CLIなどのe2eテストで使うポインターのヘルパーが、`k8s.io/utils/ptr`に切り替わりました。内部の整理です。
      en: |
        An internal cleanup: e2e test code for API machinery, workloads and the CLI now uses the pointer helpers in `k8s.io/utils/ptr`.
    based_on: "e9346b8e"

  - pr: 131934
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.24.3でビルド
      en: Built with Go 1.24.3
    text:
      ja: |
        ビルドに使うGoが、1.24.3になりました。
      en: |
        The Go toolchain moves to 1.24.3.
    based_on: "b47875c2"

  - pr: 132222
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.24.4でビルド
      en: Built with Go 1.24.4
    text:
      ja: |
        ビルドに使うGoが、1.24.4になりました。
      en: |
        The Go toolchain moves to 1.24.4.
    based_on: "6745a45b"

  - pr: 132896
    kinds: [feature]
    author: cpanato
    audience: [developer]
    title:
      ja: Go 1.24.5でビルド
      en: Built with Go 1.24.5
    text:
      ja: |
        ビルドに使うGoが、1.24.5になりました。
      en: |
        The Go toolchain moves to 1.24.5.
    based_on: "7773c37f"

  - pr: 132509
    kinds: [bug]
    author: yongruilin
    audience: [developer]
    title:
      ja: make vetを削除
      en: make vet is removed
    text:
      ja: |
        動かなくなっていた`make vet`が削除されました。代わりは`make lint`です。
      en: |
        `make vet`, which no longer worked, is removed. Use `make lint`.
    based_on: "865b6a1e"

  - pr: 132117
    kinds: [cleanup]
    author: yashsingh74
    audience: [developer]
    title:
      ja: agnhost 2.56
      en: agnhost 2.56
    text:
      ja: |
        e2eテストで使う`agnhost`のイメージが、2.56になりました。
      en: |
        The e2e tests now run version 2.56 of `agnhost`.
    based_on: "a3f01c5c"

  - pr: 132806
    kinds: [cleanup]
    author: PatrickLaabs
    audience: [developer]
    title:
      ja: toPtrの代わりにk8s.io/utils/ptrを使用
      en: k8s.io/utils/ptr in place of toPtr
    text:
      ja: |
        独自の関数`toPtr`が、共通の`k8s.io/utils/ptr`に置き換わりました。
      en: |
        The local `toPtr` is replaced by the shared `k8s.io/utils/ptr`.
    based_on: "2ea2d1bf"
