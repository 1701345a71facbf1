format: 1
origin: model
changes:
  - pr: 132907
    kinds: [api-change, cleanup]
    author: PatrickLaabs
    audience: [developer]
    title:
      ja: boolPtrFnの代わりにk8s.io/utils/ptrを使用
      en: k8s.io/utils/ptr in place of boolPtrFn
    text:
      ja: |
        独自の関数`boolPtrFn`が、共通の`k8s.io/utils/ptr`に置き換わりました。
      en: |
        The local `boolPtrFn` is replaced by the shared `k8s.io/utils/ptr`.
    based_on: "d7145084"

  - pr: 132210
    kinds: [cleanup]
    author: dims
    audience: [developer]
    title:
      ja: gRPCのトレースなしでビルド
      en: Builds leave out gRPC tracing
    text:
      ja: |
        kube-apiserverなどが`grpcnotrace`タグ付きでビルドされ、gRPCに組み込まれたGoのトレース機能を含まなくなりました。必要な場合は、`DBG`を指定してビルドします。
      en: |
        kube-apiserver and the other programs are now built with the `grpcnotrace` tag, which leaves out gRPC's built-in Go tracing. Build with `DBG` if you need it.
    based_on: "0c55cb3c"
