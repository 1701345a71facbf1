format: 1
origin: model
changes:
  - pr: 133980
    kinds: [api-change, feature]
    author: siyuanfoundation
    audience: [operator]
    title:
      ja: "--min-compatibility-versionを追加"
      en: "--min-compatibility-version is added"
    text:
      ja: |
        どのバージョンのコントロールプレーンまで互換性を保つかを、`--min-compatibility-version`で指定できるようになりました。kube-apiserver、kube-controller-manager、kube-schedulerが対象です。
      en: |
        The new `--min-compatibility-version` tells kube-apiserver, kube-controller-manager and kube-scheduler the oldest control plane version that they must stay compatible with.
    based_on: "e0d1b993"
