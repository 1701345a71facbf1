format: 1
origin: model
changes:
  - pr: 124828
    kinds: [feature]
    author: cpanato
    audience: [developer]
    text:
      ja: |
        ビルドに使うGoが1.22.3になりました。
      en: |
        Kubernetes is now built with Go 1.22.3.
    based_on: "de976fd2"

  - pr: 125363
    kinds: [feature]
    author: cpanato
    audience: [developer]
    text:
      ja: |
        ビルドに使うGoが1.22.4になりました。
      en: |
        Kubernetes is now built with Go 1.22.4.
    based_on: "31a5bb6c"

  - pr: 125894
    kinds: [feature]
    author: cpanato
    audience: [developer]
    text:
      ja: |
        ビルドに使うGoが1.22.5になりました。
      en: |
        Kubernetes is now built with Go 1.22.5.
    based_on: "9cf62cc1"

  - pr: 126047
    kinds: [feature]
    author: cpanato
    audience: [developer]
    text:
      ja: |
        ビルドに使うGoを1.23rc2にする変更です。その後、1.22.5に戻されました(#126330)。
      en: |
        This updated the Go version used for builds to 1.23rc2. It was later reverted to 1.22.5 (#126330).
    based_on: "17b3be2a"

  - pr: 123587
    kinds: [bug]
    author: huww98
    audience: [developer]
    text:
      ja: |
        e2eテストの`-kube-test-repo-list`が効かないことがある問題を修正しました。
      en: |
        The e2e flag `-kube-test-repo-list` now always takes effect.
    based_on: "137d190d"

  - pr: 124027
    kinds: [cleanup]
    author: liangyuanpeng
    audience: [operator]
    text:
      ja: |
        etcdがv3.5.13になりました。
      en: |
        etcd is updated to v3.5.13.
    based_on: "d742793b"

  - pr: 124350
    kinds: [cleanup]
    author: pohly
    audience: [developer]
    text:
      ja: |
        アルファやベータのフィーチャーゲートが必要なe2eテストに、Ginkgoのラベル`Feature:Alpha`や`Feature:Beta`が付きます。
      en: |
        e2e tests that need an alpha or beta gate now have the Ginkgo label `Feature:Alpha` or `Feature:Beta`.
    based_on: "ab46321f"

  - pr: 124530
    kinds: [cleanup]
    author: sttts
    audience: [developer]
    text:
      ja: |
        コンテナのリソースを持たない汎用のコントロールプレーンを、kube-apiserverのコードから作れるようになりました。サンプルのプログラムも加わりました。
      en: |
        kube-apiserver's code can now be used to build a generic control plane without container resources. A sample program is included.
    based_on: "4a8bd1cf"

  - pr: 126330
    kinds: [cleanup]
    author: ArkaSaha30
    audience: [developer]
    text:
      ja: |
        ビルドに使うGoが1.22.5になりました。
      en: |
        Kubernetes is now built with Go 1.22.5.
    based_on: "a21e37e2"
