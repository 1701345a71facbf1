format: 1
origin: model
changes:
  - pr: 132755
    kinds: [cleanup]
    author: PatrickLaabs
    audience: [developer]
    text:
      ja: |
        ノードのe2eテストで使うポインターのヘルパーが、`k8s.io/utils/ptr`に切り替わりました。内部の整理です。
      en: |
        An internal cleanup: the node e2e suite now takes its pointer helpers from `k8s.io/utils/ptr`.
    based_on: "13386401"

  - pr: 132762
    kinds: [cleanup]
    author: PatrickLaabs
    audience: [developer]
    text:
      ja: |
        `test/integration`で使うポインターのヘルパーが、`k8s.io/utils/ptr`に切り替わりました。内部の整理です。
      en: |
        An internal cleanup: `test/integration` now takes its pointer helpers from `k8s.io/utils/ptr`.
    based_on: "374d85a8"

  - pr: 132763
    kinds: [cleanup]
    author: PatrickLaabs
    audience: [developer]
    text:
      ja: |
        `test/utils`と`test/e2e`の一部で使うポインターのヘルパーが、`k8s.io/utils/ptr`に切り替わりました。内部の整理です。
      en: |
        An internal cleanup: code in `test/utils` and part of `test/e2e` now takes its pointer helpers from `k8s.io/utils/ptr`.
    based_on: "4d7167fe"

  - pr: 132764
    kinds: [cleanup]
    author: PatrickLaabs
    audience: [developer]
    text:
      ja: |
        認証・認可、ネットワーク、ノード、ストレージなどのe2eテストで使うポインターのヘルパーが、`k8s.io/utils/ptr`に切り替わりました。内部の整理です。
      en: |
        An internal cleanup: e2e test code for auth, networking, nodes and storage now takes its pointer helpers from `k8s.io/utils/ptr`.
    based_on: "e9346b8e"

  - pr: 132765
    kinds: [cleanup]
    author: PatrickLaabs
    audience: [developer]
    text:
      ja: |
        API、ワークロード、CLIなどのe2eテストで使うポインターのヘルパーが、`k8s.io/utils/ptr`に切り替わりました。内部の整理です。
      en: |
        An internal cleanup: e2e test code for API machinery, workloads and the CLI now takes its pointer helpers from `k8s.io/utils/ptr`.
    based_on: "e9346b8e"

  - pr: 131934
    kinds: [feature]
    author: cpanato
    audience: [developer]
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
    text:
      ja: |
        動かなくなっていた`make vet`が削除されました。代わりは`make lint`です。
      en: |
        `make lint` takes the place of `make vet`, which no longer worked and is gone.
    based_on: "865b6a1e"

  - pr: 132117
    kinds: [cleanup]
    author: yashsingh74
    audience: [developer]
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
    text:
      ja: |
        独自の関数`toPtr`が、共通の`k8s.io/utils/ptr`に置き換わりました。
      en: |
        The local `toPtr` gives way to the shared `k8s.io/utils/ptr`.
    based_on: "2ea2d1bf"
