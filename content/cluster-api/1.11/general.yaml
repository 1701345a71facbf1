format: 1
origin: model
changes:
  - pr: 12037
    kinds: [breaking]
    audience: [operator, user]
    text:
      ja: |
        APIに`v1beta2`の型が加わりました。
      en: |
        `v1beta2` API types are added.
    based_on: "c1253abe"

  - pr: 12066
    kinds: [breaking]
    audience: [operator, user]
    text:
      ja: |
        `v1beta2`では、Kubernetes標準の形式のConditionが`status.conditions`に入ります。
      en: |
        In `v1beta2`, `status.conditions` holds conditions in Kubernetes' standard form.
    based_on: "ee3334c8"

  - pr: 12083
    kinds: [breaking]
    audience: [user, developer]
    text:
      ja: |
        Clusterの`status.failureDomains`が、マップから配列になりました。使われていないkubeadmの`ClusterStatus`の型は削除されました。
      en: |
        A Cluster's `status.failureDomains` is an array, not a map. The unused kubeadm type `ClusterStatus` is removed.
    based_on: "093e0785"

  - pr: 12086
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        新旧のConditionを扱うGoのパッケージの場所が、入れ替わりました。インポートの修正が必要です。
      en: |
        The Go packages for the old and the new conditions are swapped. Update your imports.
    based_on: "2c719e53"

  - pr: 12091
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        Conditionの種類と理由のGoの定数で、古いものに`V1Beta1`が付き、新しいものから`V1Beta2`が外れました。
      en: |
        In the Go constants for condition types and reasons, `V1Beta1` is added to the old names and `V1Beta2` is removed from the new names.
    based_on: "9da4037c"

  - pr: 12094
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        Clusterのコントローラー、KCP、CABPKが、`v1beta2`の規約を実装しました。
      en: |
        The Cluster controller, KCP and CABPK implement the `v1beta2` contract.
    based_on: "5a3df3f7"

  - pr: 12098
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        Clusterの初期化の進み具合は、`status.initialization`に入ります。
      en: |
        A Cluster reports its initial provisioning under `status.initialization`.
    based_on: "8b865e42"

  - pr: 12101
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        Machineに、初期化の状況を示す`status.initialization`が追加されました。
      en: |
        A Machine reports its initial provisioning under `status.initialization`.
    based_on: "7b355c4e"

  - pr: 12102
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        MachinePoolの初期化の進み具合は、`status.initialization`に入ります。
      en: |
        A MachinePool reports its initial provisioning under `status.initialization`.
    based_on: "57f4af2d"

  - pr: 12143
    kinds: [breaking]
    audience: [operator]
    text:
      ja: |
        clusterctlの組み込みのプロバイダーから、Packet(Equinix Metal)が削除されました。
      en: |
        Packet (Equinix Metal) is no longer among clusterctl's built-in providers.
    based_on: "2e36d574"

  - pr: 12148
    kinds: [breaking]
    audience: [operator, developer]
    text:
      ja: |
        コントローラーは、`FailureReason`と`FailureMessage`を判断に使わなくなりました。
      en: |
        Controllers no longer act on `FailureReason` and `FailureMessage`.
    based_on: "cc4f0a4e"

  - pr: 12149
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        コントローラーは、非推奨のレプリカ数のフィールドを使わなくなりました。
      en: |
        Controllers no longer use the deprecated replica counters.
    based_on: "5bbb30ad"

  - pr: 12153
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        `minReadySeconds`が、MachineDeployment、MachineSet、MachinePoolから、Machineの定義に移りました。
      en: |
        `minReadySeconds` moves to the Machine's spec from MachineDeployment, MachineSet and MachinePool.
    based_on: "648d2bf9"

  - pr: 12191
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        依存するcontroller-runtimeがv0.21、Kubernetesのライブラリがv0.33になりました。ファジングのライブラリは、randfillに替わります。
      en: |
        Dependencies are updated to controller-runtime v0.21 and Kubernetes libraries v0.33. The fuzzing library is replaced by randfill.
    based_on: "f0ea4e15"

  - pr: 12197
    kinds: [breaking]
    audience: [operator]
    text:
      ja: |
        ExtensionConfigに`v1beta2`が加わりました。
      en: |
        A `v1beta2` API is added for ExtensionConfig.
    based_on: "0dccb459"

  - pr: 12202
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        Clusterの変数から、`definitionFrom`が削除されました。
      en: |
        `definitionFrom` is removed from Cluster variables.
    based_on: "e3a0108f"

  - pr: 12215
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        `IPFamily`は公開APIではなくなり、CAPDの内部に移りました。
      en: |
        `IPFamily` is removed from the public API and moved into CAPD.
    based_on: "56f51152"

  - pr: 12216
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        ClusterClassで、インフラストラクチャの命名規則(`namingStrategy`)のフィールドの場所が変わりました。
      en: |
        In a ClusterClass, the `namingStrategy` field for infrastructure objects is moved.
    based_on: "0d5aa92c"

  - pr: 12226
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        CAPDに`v1beta2`の型が加わりました。
      en: |
        `v1beta2` types are added to CAPD.
    based_on: "fcac951b"

  - pr: 12231
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        Mutating Webhookから、オプション`DefaulterRemoveUnknownOrOmitableFields`が外れました。
      en: |
        Mutating webhooks no longer use the option `DefaulterRemoveUnknownOrOmitableFields`.
    based_on: "91e8bd85"

  - pr: 12232
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        MachineDeploymentの`spec.progressDeadlineSeconds`が削除されました。
      en: |
        A MachineDeployment's `spec.progressDeadlineSeconds` is removed.
    based_on: "3b2939a1"

  - pr: 12234
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        KubeadmConfigの`useExperimentalRetryJoin`が削除されました。
      en: |
        KubeadmConfig's `useExperimentalRetryJoin` is removed.
    based_on: "0d17fb37"

  - pr: 12235
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        Clusterの`spec.topology`では、ClusterClassを`classRef`で指定します。
      en: |
        A Cluster now references its ClusterClass with `classRef` in `spec.topology`.
    based_on: "85d9bebe"

  - pr: 12245
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        MachineHealthCheckの`unhealthyConditions`が、`unhealthyNodeConditions`という名前になりました。
      en: |
        MachineHealthCheck's `unhealthyConditions` is renamed `unhealthyNodeConditions`.
    based_on: "55136713"

  - pr: 12250
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        `.status.replicas`がGoではポインターになり、未設定なら出力されません。
      en: |
        `.status.replicas` is a pointer in Go, and is left out when unset.
    based_on: "95b350e8"

  - pr: 12262
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        APIのGoのパッケージが、`./api`の下にまとめられました。インポートの修正が必要です。
      en: |
        The API's Go packages move under `./api`, so imports must change.
    based_on: "86addca5"

  - pr: 12267
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        非推奨のメソッド`ClusterResourceSetBinding.DeleteBinding`が削除されました。
      en: |
        The deprecated method `ClusterResourceSetBinding.DeleteBinding` is removed.
    based_on: "f18b9e31"

  - pr: 12268
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        Clusterの`spec.topology.rolloutAfter`が削除されました。
      en: |
        A Cluster's `spec.topology.rolloutAfter` is removed.
    based_on: "3a855cb2"

  - pr: 12269
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        非推奨のインデックス`ByClusterClassName`と、関連する`ClusterByClusterClassClassName`、`ClusterClassNameField`が削除されました。
      en: |
        The deprecated index `ByClusterClassName` is removed, together with `ClusterByClusterClassClassName` and `ClusterClassNameField`.
    based_on: "556fee76"

  - pr: 12270
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        非推奨の`ClusterCacheTracker`が削除されました。
      en: |
        The deprecated `ClusterCacheTracker` is removed.
    based_on: "3aca8be6"

  - pr: 12273
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        ClusterClassの非推奨のメタデータのフィールドが、`DeprecatedV1Beta1Metadata`という名前になりました。
      en: |
        A ClusterClass's deprecated metadata fields are renamed `DeprecatedV1Beta1Metadata`.
    based_on: "8866c1a6"

  - pr: 12274
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        MachineDeploymentは、リビジョンの履歴を保持しなくなりました。
      en: |
        A MachineDeployment no longer keeps a revision history.
    based_on: "6429a961"

  - pr: 12276
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        ClusterResourceSetBindingの`clusterName`が、必須になりました。
      en: |
        `clusterName` is required in a ClusterResourceSetBinding.
    based_on: "d6d3eca4"

  - pr: 12281
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        ClusterClassの外部パッチで、ランタイム拡張を指定するフィールドの名前が変わりました。
      en: |
        The fields that specify runtime extensions in a ClusterClass's external patch are renamed.
    based_on: "5da55739"

  - pr: 12282
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        KubeadmConfigの形式が、kubeadmの`v1beta4`に合わせて変わりました。
      en: |
        KubeadmConfig is aligned with kubeadm's `v1beta4` types.
    based_on: "247ce758"

  - pr: 12283
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        `clusterctl alpha topology plan`が削除されました。
      en: |
        `clusterctl alpha topology plan` is removed.
    based_on: "ad48e67c"

  - pr: 12290
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        Webhookのオプション`DefaulterRemoveUnknownOrOmitableFields`の削除が、一部取り消されました。
      en: |
        The removal of the webhook option `DefaulterRemoveUnknownOrOmitableFields` is partly reverted.
    based_on: "33428ffd"

  - pr: 12303
    kinds: [breaking]
    audience: [operator]
    text:
      ja: |
        サポート対象外の古いKubernetesのための処理が、削除されました。
      en: |
        Special handling for unsupported old Kubernetes releases is removed.
    based_on: "dcb6f24a"

  - pr: 12319
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        KubeadmConfigとKCPのClusterConfigurationから、上位のオブジェクトと重複するフィールドが削除されました。
      en: |
        Fields that duplicate those of higher-level objects are removed from the ClusterConfiguration of KubeadmConfig and KCP.
    based_on: "f6b53d4a"

  - pr: 12327
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        期間のフィールドは、名前が`Seconds`で終わる整数になりました。
      en: |
        Durations are now integers, in fields whose names end in `Seconds`.
    based_on: "8a9c1072"

  - pr: 12350
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        KubeadmConfigの中の設定から、`apiVersion`と`kind`が削除されました。
      en: |
        `apiVersion` and `kind` are removed from the configurations inside a KubeadmConfig.
    based_on: "6a647d3f"

  - pr: 12352
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        Machineの`status.nodeRef`から、不要なフィールドが削除されました。
      en: |
        Unneeded fields are removed from a Machine's `status.nodeRef`.
    based_on: "e4187de7"

  - pr: 12356
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        プロバイダーのオブジェクトへの参照から、不要なフィールドが削除されました。
      en: |
        Unneeded fields are removed from references to providers' objects.
    based_on: "e37b17a1"

  - pr: 12358
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        ClusterClassのテンプレートへの参照から、不要なフィールドが削除されました。
      en: |
        Unneeded fields are removed from a ClusterClass's references to templates.
    based_on: "f2f2bdd3"

  - pr: 12362
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        CAPDでも、`v1beta2`の形式のConditionが標準になりました。
      en: |
        CAPD now uses `v1beta2` conditions as its primary conditions.
    based_on: "9b9ce12e"

  - pr: 12365
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        IPAMのオブジェクトの、参照の型が変わりました。
      en: |
        The reference types of IPAM objects change.
    based_on: "22a972ec"

  - pr: 12368
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        MachineHealthCheckの`remediationTemplate`から、不要なフィールドが削除されました。
      en: |
        Unneeded fields are removed from MachineHealthCheck's `remediationTemplate`.
    based_on: "726a6c6f"

  - pr: 12369
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        `clusterctl describe`が、デフォルトで`v1beta2`のConditionを表示します。
      en: |
        `clusterctl describe` shows `v1beta2` conditions by default.
    based_on: "af053a93"

  - pr: 12393
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        CAPDのConditionのGoの定数でも、古いものに`V1Beta1`が付き、新しいものから`V1Beta2`が外れました。
      en: |
        In CAPD's Go constants for conditions, `V1Beta1` is added to the old names and `V1Beta2` is removed from the new names.
    based_on: "b6d6a84d"

  - pr: 12402
    kinds: [breaking]
    audience: [operator]
    text:
      ja: |
        KCPは、マシンの内容を変えない設定の違いでは、ロールアウトしなくなりました。
      en: |
        KCP no longer triggers a rollout for a configuration difference that would not change its machines.
    based_on: "68bf54a6"

  - pr: 12404
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        Mutating Webhookから、オプション`DefaulterRemoveUnknownOrOmitableFields`が改めて外れました。
      en: |
        The webhook option `DefaulterRemoveUnknownOrOmitableFields` is removed again.
    based_on: "26c8f596"

  - pr: 12409
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        CAPDが、`v1beta2`の規約を実装しました。
      en: |
        CAPD implements the `v1beta2` contract.
    based_on: "540fd5e4"

  - pr: 12419
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        削除ポリシーのフィールドのGoの型が、`MachineSetDeletePolicy`になりました。
      en: |
        The delete policy field has the Go type `MachineSetDeletePolicy`.
    based_on: "99c82616"

  - pr: 12420
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        MachineSetの`template`と、その`spec`が必須になりました。
      en: |
        A MachineSet's `template`, and its `spec`, are required.
    based_on: "2d69bd3d"

  - pr: 12424
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        0が意味を持つ整数のフィールドは、Goではポインターになりました。
      en: |
        Integer fields for which 0 is valid are pointers in Go.
    based_on: "841413e7"

  - pr: 12429
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        空文字列が無効なフィールドは、Goではポインターでなくなりました。
      en: |
        String fields that may not be empty are no longer pointers in Go.
    based_on: "8a06934d"

  - pr: 12431
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        `spec`の省略可能なフィールドが、KubernetesのAPIの規約に合わせて変わりました。
      en: |
        Optional `spec` fields now follow Kubernetes' API conventions.
    based_on: "5de2c013"

  - pr: 12435
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        `status`の省略可能なフィールドが、KubernetesのAPIの規約に合わせて変わりました。
      en: |
        Optional `status` fields now follow Kubernetes' API conventions.
    based_on: "649ea4f7"

  - pr: 12436
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        APIの`bool`のフィールドは、Goではすべて`*bool`になりました。
      en: |
        Every `bool` field of the API is a `*bool` in Go.
    based_on: "e82ad1b7"

  - pr: 12438
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        CAPDのコントローラーは、`v1beta1`のステータスを使わなくなりました。
      en: |
        CAPD's controllers no longer use `v1beta1` status.
    based_on: "5ab0f557"

  - pr: 12446
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        APIサーバーなどの設定の型から、埋め込みの`ControlPlaneComponent`がなくなりました。
      en: |
        The types that configure the API server and other components no longer embed `ControlPlaneComponent`.
    based_on: "9209cd81"

  - pr: 12450
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        CAPDのDockerのバックエンドは、`v1beta1`のConditionを使い続けます。
      en: |
        CAPD's Docker backend keeps using `v1beta1` conditions.
    based_on: "4160b57a"

  - pr: 12451
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        e2eテストが、`v1beta2`に移行しました。
      en: |
        The e2e tests move to `v1beta2`.
    based_on: "9aaa2a8e"

  - pr: 12452
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        KCPの最後の修復の時刻を示すフィールドが、`Timestamp`から`Time`になりました。
      en: |
        In KCP's status for its last remediation, `Timestamp` is renamed `Time`.
    based_on: "9b42e7bb"

  - pr: 12453
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        `DeletePolicy`と`FailurePolicy`は、Goではポインターでなくなりました。
      en: |
        `DeletePolicy` and `FailurePolicy` are no longer pointers in Go.
    based_on: "fe407de3"

  - pr: 12465
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        InfraClusterの規約で、`ControlPlaneEndpoint`の扱いが更新されました。
      en: |
        The InfraCluster contract for `ControlPlaneEndpoint` is updated.
    based_on: "cf05ed38"

  - pr: 12474
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        `minReadySeconds`に、負の値は書けなくなりました。
      en: |
        `minReadySeconds` may not be negative.
    based_on: "ddf2ba6d"

  - pr: 12475
    kinds: [breaking]
    audience: [operator]
    text:
      ja: |
        ExtensionConfigのハンドラーの`timeoutSeconds`は、1以上が必要になりました。Goの型は`*int32`から`int32`に変わります。
      en: |
        An ExtensionConfig handler's `timeoutSeconds` must be at least 1. Its Go type changes from `*int32` to `int32`.
    based_on: "6e1c3e49"

  - pr: 12476
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        ClusterResourceSetBindingの`Bindings`は、Goではポインターでなく値のスライスになりました。
      en: |
        ClusterResourceSetBinding's `Bindings` is a slice of values in Go, not of pointers.
    based_on: "2bfea533"

  - pr: 12480
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        CAPDのマニフェストの例が、更新されました。
      en: |
        CAPD's example manifests are updated.
    based_on: "dc88cdfc"

  - pr: 12481
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        CAPDのバージョン間の変換が、ほかのプロバイダーと同じ方式になりました。
      en: |
        CAPD converts between versions as other providers do.
    based_on: "0909c6e9"

  - pr: 12489
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        ClusterのGoの型が、見直されました。
      en: |
        The Cluster's Go type is revised.
    based_on: "7ccdde78"

  - pr: 12495
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        KubeadmConfigとKCP、およびそのテンプレートで、自動で補われるデフォルト値が減りました。
      en: |
        Fewer defaults are filled in for KubeadmConfig, KCP and their templates.
    based_on: "1aa059e9"

  - pr: 12499
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        Machineの削除のタイムアウトは`deletion`の下に、KCPの`machineTemplate`の設定は`machineTemplate.spec`の下に移りました。
      en: |
        A Machine's deletion timeouts move under `deletion`, and the settings of KCP's `machineTemplate` under `machineTemplate.spec`.
    based_on: "c06e253d"

  - pr: 12501
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        e2eテストが、デフォルトで未知のフィールドをエラーにします。
      en: |
        The e2e tests reject unknown fields by default.
    based_on: "dc150ee6"

  - pr: 12504
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        MachineHealthCheck、Cluster、ClusterClassで、ヘルスチェックのフィールドの構成が変わりました。
      en: |
        Health check fields are regrouped in MachineHealthCheck, Cluster and ClusterClass.
    based_on: "ad6eb391"

  - pr: 12506
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        ロールアウトなどの戦略のフィールドの構成が、変わりました。
      en: |
        The fields for strategies, such as for rollout, are regrouped.
    based_on: "dfefe685"

  - pr: 12518
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        時刻のフィールドは、Goではポインターでなくなりました。
      en: |
        Time fields are no longer pointers in Go.
    based_on: "9668f3ce"

  - pr: 12524
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        `namingStrategy`は`naming`に、`machineNamingStrategy`は`machineNaming`になりました。
      en: |
        `namingStrategy` is renamed `naming`, and `machineNamingStrategy` is renamed `machineNaming`.
    based_on: "b6cebacb"

  - pr: 12525
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        ClusterとClusterClassの`healthCheck`は、Goではポインターでなくなりました。
      en: |
        `healthCheck` in Cluster and ClusterClass is no longer a pointer in Go.
    based_on: "d6ac29fd"

  - pr: 12538
    kinds: [breaking]
    audience: [user]
    text:
      ja: |
        `MinProperties`と`MinItems`の検証が増え、空のオブジェクトや空のリストを拒否するフィールドが多くなりました。使わないフィールドは省略します。
      en: |
        More fields have `MinProperties` and `MinItems` validation, and reject an empty object or list. Omit the fields that you do not use.
    based_on: "6db11db1"

  - pr: 12539
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        環境変数のリストの型は、Goでは`*[]EnvVar`になりました。
      en: |
        Lists of environment variables have the Go type `*[]EnvVar`.
    based_on: "49de6d58"

  - pr: 12545
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        残っていた構造体のフィールドも、Goではポインターでなくなりました。
      en: |
        The remaining struct fields are no longer pointers in Go.
    based_on: "05df6d20"

  - pr: 12548
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        空文字列が無効な必須の文字列のフィールドに`omitempty`が付き、空なら出力されなくなりました。
      en: |
        Required string fields that may not be empty now have `omitempty`, and are omitted when empty.
    based_on: "17fabcce"

  - pr: 12550
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        ゼロ値が無効な構造体のフィールドに`omitzero`が付き、空なら出力されなくなりました。
      en: |
        Struct fields whose zero value is not valid now have `omitzero`, and are omitted when empty.
    based_on: "375c4dc8"

  - pr: 12558
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        必須のフィールドの定義が、APIの規約に合わせて修正されました。
      en: |
        The definitions of required fields are corrected to follow API conventions.
    based_on: "3dc96ed7"

  - pr: 12560
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        `User.PasswdFrom`は、Goではポインターでなくなりました。
      en: |
        `User.PasswdFrom` is no longer a pointer in Go.
    based_on: "70267136"

  - pr: 12565
    kinds: [breaking]
    audience: [developer]
    text:
      ja: |
        `BootstrapToken.Token`は、Goではポインターでなくなりました。
      en: |
        `BootstrapToken.Token` is no longer a pointer in Go.
    based_on: "02ca3b83"
