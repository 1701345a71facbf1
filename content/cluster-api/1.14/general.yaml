format: 1
origin: model
changes:
  - pr: 13487
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        コントローラーの終了後に、`util/cache`のgoroutineが残る問題を修正しました。
      en: |
        Fixed a goroutine leak in `util/cache` after a controller shuts down.
    based_on: "490caeca"

  - pr: 13557
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        テスト用のプロバイダーCAPDの、Docker用のリソースが非推奨になりました。
      en: |
        The Docker resources of CAPD, the test provider, are deprecated.
    based_on: "8b425955"

  - pr: 13651
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        依存するcontroller-runtimeがv0.24、controller-toolsがv0.21になりました。
      en: |
        Dependencies are updated to controller-runtime v0.24 and controller-tools v0.21.
    based_on: "a4dbed27"

  - pr: 13874
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        ClusterやMachineなどに書くKubernetesのバージョンが、Webhookで厳密に検証されます。
      en: |
        Webhooks now strictly validate the Kubernetes version in objects such as Clusters and Machines.
    based_on: "89287774"
