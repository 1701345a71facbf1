format: 1
origin: model
changes:
  - pr: 132907
    kinds: [api-change, cleanup]
    author: PatrickLaabs
    audience: [developer]
    text:
      ja: |
        独自の関数`boolPtrFn`が、共通の`k8s.io/utils/ptr`に置き換わりました。
      en: |
        The local `boolPtrFn` gives way to the shared `k8s.io/utils/ptr`.
    based_on: "d7145084"

  - pr: 132210
    kinds: [cleanup]
    author: dims
    audience: [developer]
    text:
      ja: |
        kube-apiserverなどのビルドに`grpcnotrace`タグが付くようになりました。このトレースが必要な場合は、`DBG`を指定してビルドします。
      en: |
        Standard builds of kube-apiserver and the other programs now use the `grpcnotrace` tag. A `DBG` build brings that tracing back.
    based_on: "0c55cb3c"
