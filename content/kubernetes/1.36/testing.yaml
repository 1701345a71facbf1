format: 1
origin: model
intro:
  ja: |
    どれもKubernetes自身のe2eテストの変更で、クラスターの動作は変わりません。
  en: |
    These all change Kubernetes' own e2e tests, and nothing in how a cluster behaves.
changes:
  - pr: 137001
    kinds: [bug]
    author: kairosci
    audience: [developer]
    title:
      ja: etcdの障害テストの余分なSSHを削除
      en: The etcd failure test runs SSH less
    text:
      ja: |
        etcdの障害を試すe2eテストが、SSHのコマンドを余分に実行しなくなりました。
      en: |
        The e2e test of etcd failure no longer runs SSH commands more often than it needs to.
    based_on: "d7e8497a"

  - pr: 135623
    kinds: [bug, flake]
    author: jsafrane
    audience: [developer]
    title:
      ja: ReadWriteOncePodのテストを直列に
      en: A ReadWriteOncePod test runs serially
    text:
      ja: |
        `ReadWriteOncePod`のプリエンプションのe2eテストを直列で実行するようにし、ほかのテストを不安定にしないようにしました。
      en: |
        The e2e test of `ReadWriteOncePod` preemption now runs serially, so it no longer makes unrelated tests flaky.
    based_on: "f92dad9a"

  - pr: 136397
    kinds: [feature]
    author: dims
    audience: [developer]
    title:
      ja: 性能テストをPyTorchに変更
      en: Performance tests use PyTorch
    text:
      ja: |
        ノードのパフォーマンスを測るe2eテストのWide-Deepのワークロードが、TensorFlowからPyTorchに替わりました。
      en: |
        The Wide-Deep workload of the node performance e2e tests now runs on PyTorch, not TensorFlow.
    based_on: "afdbf31b"

  - pr: 136398
    kinds: [feature]
    author: dims
    audience: [developer]
    title:
      ja: 性能テストをPyTorchに変更
      en: Performance tests use PyTorch
    text:
      ja: |
        ノードのパフォーマンスを測るe2eテストのWide-Deepのワークロードが、TensorFlowからPyTorchに替わりました。
      en: |
        The Wide-Deep workload of the node performance e2e tests now runs on PyTorch, not TensorFlow.
    based_on: "afdbf31b"

  - pr: 138318
    kinds: [bug]
    author: jsafrane
    audience: [developer]
    title:
      ja: 隔離された環境でDRAのテストを実行可能に
      en: DRA tests run in air-gapped clusters
    text:
      ja: |
        インターネットに接続できないクラスターや、テスト用のイメージをプライベートレジストリに置く環境でも、DRAのe2eテストを実行できるようになりました。
      en: |
        The DRA e2e tests now work in an air-gapped cluster, and with test images kept in a private registry.
    based_on: "3b84d5d6"
paired: {ja: "524e6bb9", en: "a8ff28eb"}
