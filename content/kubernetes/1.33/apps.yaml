format: 1
origin: model
intro:
  ja: |
    機械学習やバッチ処理をJobで直接扱えるようにする機能が、1.33で2つGAになりました。Indexed Jobで、リトライの回数をインデックスごとに数えられ、一部のPodの成功でJob全体を完了にできます。

    StatefulSetの`serviceName`は作成時に検証されるようになるため、名前をテンプレートで組み立てている場合は確認してください。
  en: |
    Two features that make Jobs suitable for machine learning and batch work are GA in 1.33. An Indexed Job can count retries for each index, and can finish when only some of its Pods succeed.

    A StatefulSet's `serviceName` is now validated on creation, so check it if a template builds the name.
highlights:
  - pr: 130061
    why:
      ja: |
        1つのインデックスの失敗が、Job全体のリトライ回数を使い切らなくなります。
      en: |
        One failing index no longer uses up the whole Job's retries.
  - pr: 130536
    why:
      ja: |
        リーダーのPodが成功した時点で、残りのPodを止められます。
      en: |
        The other Pods can be stopped as soon as the leader succeeds.
  - pr: 130233
    why:
      ja: |
        不正な名前のStatefulSetは、適用の時点でエラーになります。
      en: |
        A StatefulSet with an invalid name now fails when it is applied.
changes:
  - pr: 129498
    kinds: [cleanup]
    author: carlory
    urgent: false
    audience: [operator]
    title:
      ja: JobPodFailurePolicyゲートを削除
      en: The JobPodFailurePolicy gate is removed
    text:
      ja: |
        フィーチャーゲート`JobPodFailurePolicy`がなくなりました。Jobの`podFailurePolicy`は1.31でGAになっており、そのまま使えます。
      en: |
        The `JobPodFailurePolicy` gate is removed. A Job's `podFailurePolicy`, GA since 1.31, works as before.
    based_on: "b1fd3f7c"
    gates:
      - {name: JobPodFailurePolicy, stage: removed}

  - pr: 129500
    kinds: [api-change, cleanup]
    author: carlory
    urgent: false
    audience: [operator]
    title:
      ja: PDBUnhealthyPodEvictionPolicyゲートを削除
      en: The PDBUnhealthyPodEvictionPolicy gate is removed
    text:
      ja: |
        フィーチャーゲート`PDBUnhealthyPodEvictionPolicy`がなくなりました。PodDisruptionBudgetの`unhealthyPodEvictionPolicy`は常に使えます。
      en: |
        The `PDBUnhealthyPodEvictionPolicy` gate is removed. A PodDisruptionBudget can always set `unhealthyPodEvictionPolicy`.
    based_on: "498f6f9e"
    gates:
      - {name: PDBUnhealthyPodEvictionPolicy, stage: removed}

  - pr: 130233
    kinds: [api-change, bug]
    author: soltysh
    component: kube-apiserver
    urgent: false
    audience: [user]
    title:
      ja: StatefulSetのserviceNameを作成時に検証
      en: A StatefulSet's serviceName is validated
    text:
      ja: |
        `spec.serviceName`がDNS名の規則(DNS-1123)に合わないStatefulSetは、Podを作る段階ではなく、登録の時点でエラーになります。正常に動いているStatefulSetには影響しません。不正な名前で登録済みのものは、Podを作れないため、削除が勧められています。OpenAPIの定義では、このフィールドは省略可能に訂正されました。
      en: |
        A `spec.serviceName` that breaks the DNS-1123 rules is now rejected when you create the StatefulSet, instead of failing later at Pod creation. Working StatefulSets are unaffected. An existing one with an invalid name cannot create Pods and should be deleted. The OpenAPI schema now marks the field as optional.
    based_on: "a6d79cca"
    symptoms:
      - 'StatefulSet … is invalid: spec.serviceName: Invalid value'
    notes:
      - date: 2026-12-31
        ja: |
          ドットを含む`serviceName`は、適用の時点で拒否されます。ノードのないkube-apiserver v1.33.4で実行しました。

          ```yaml
          apiVersion: apps/v1
          kind: StatefulSet
          metadata: {name: db}
          spec:
            serviceName: db.internal
            selector: {matchLabels: {app: db}}
            template:
              metadata: {labels: {app: db}}
              spec:
                containers:
                  - {name: app, image: example/app:1}
          ```

          ```console
          $ kubectl apply -f example.yaml
          The StatefulSet "db" is invalid: spec.serviceName: Invalid value: "db.internal": must not contain dots
          ```
        en: |
          A `serviceName` with a dot is refused when it is applied. It was run on kube-apiserver v1.33.4, with no nodes.

          ```yaml
          apiVersion: apps/v1
          kind: StatefulSet
          metadata: {name: db}
          spec:
            serviceName: db.internal
            selector: {matchLabels: {app: db}}
            template:
              metadata: {labels: {app: db}}
              spec:
                containers:
                  - {name: app, image: example/app:1}
          ```

          ```console
          $ kubectl apply -f example.yaml
          The StatefulSet "db" is invalid: spec.serviceName: Invalid value: "db.internal": must not contain dots
          ```
      - date: 2026-12-31
        ja: |
          `spec.serviceName`には、DNSラベルとして有効なServiceの名前だけを書きます。
        en: |
          Make `spec.serviceName` a DNS label: the Service's name alone.

  - pr: 128546
    kinds: [api-change, feature]
    author: atiratree
    audience: [user, developer]
    title:
      ja: 終了処理中のPodの数をステータスに表示
      en: The status counts terminating Pods
    text:
      ja: |
        終了処理中のPodの数を、DeploymentとReplicaSetの`status.terminatingReplicas`で確認できるようになりました。アルファの機能で、フィーチャーゲートは`DeploymentReplicaSetTerminatingReplicas`です。公式の原文にあるゲートの名前は、リリースされたものと異なります。
      en: |
        Deployments and ReplicaSets can now count the Pods that are still shutting down, in `status.terminatingReplicas`. This is alpha, behind `DeploymentReplicaSetTerminatingReplicas`. The gate's name in the official text is not the released one.
    based_on: "a0ce1fca"

  - pr: 130061
    kinds: [api-change, feature, documentation]
    author: mimowo
    audience: [user]
    title:
      ja: インデックスごとのリトライ上限がGAに
      en: Per-index retry limits for Jobs are GA
    text:
      ja: |
        Indexed Jobのリトライ回数をインデックスごとに制限する`backoffLimitPerIndex`がGAになりました(`JobBackoffLimitPerIndex`)。
      en: |
        `backoffLimitPerIndex`, which gives each index of an Indexed Job its own retry budget, is GA (`JobBackoffLimitPerIndex`).
    based_on: "3e70885a"
    notes:
      - date: 2026-12-31
        ja: |
          各インデックスを1回までリトライし、失敗したインデックスが2つを超えたらJobを止めます。ノードのないkube-apiserver v1.33.4で実行しました。

          ```yaml
          apiVersion: batch/v1
          kind: Job
          metadata: {name: shards}
          spec:
            completionMode: Indexed
            completions: 10
            backoffLimitPerIndex: 1
            maxFailedIndexes: 2
            template:
              spec:
                restartPolicy: Never
                containers:
                  - {name: app, image: example/app:1}
          ```

          ```console
          $ kubectl apply -f example.yaml
          job.batch/shards created
          ```
        en: |
          This retries each index once, and stops the Job when more than two indexes have failed. It was run on kube-apiserver v1.33.4, with no nodes.

          ```yaml
          apiVersion: batch/v1
          kind: Job
          metadata: {name: shards}
          spec:
            completionMode: Indexed
            completions: 10
            backoffLimitPerIndex: 1
            maxFailedIndexes: 2
            template:
              spec:
                restartPolicy: Never
                containers:
                  - {name: app, image: example/app:1}
          ```

          ```console
          $ kubectl apply -f example.yaml
          job.batch/shards created
          ```

  - pr: 130536
    kinds: [api-change, feature]
    author: tenzen-y
    audience: [user]
    title:
      ja: Jobの成功ポリシーがGAに
      en: Job success policy is GA
    text:
      ja: |
        どのPodが成功すればJobを成功とみなすかを決める`successPolicy`がGAになりました(`JobSuccessPolicy`)。
      en: |
        A Job's `successPolicy`, which defines which Pods must succeed for the Job to succeed, is GA (`JobSuccessPolicy`).
    based_on: "739fc20f"
    notes:
      - date: 2026-12-31
        ja: |
          インデックス0のPodが成功した時点で、Jobを完了にします。ノードのないkube-apiserver v1.33.4で実行しました。

          ```yaml
          apiVersion: batch/v1
          kind: Job
          metadata: {name: training}
          spec:
            completionMode: Indexed
            completions: 4
            parallelism: 4
            successPolicy:
              rules: [{succeededIndexes: "0"}]
            template:
              spec:
                restartPolicy: Never
                containers:
                  - {name: app, image: example/app:1}
          ```

          ```console
          $ kubectl apply -f example.yaml
          job.batch/training created
          ```
        en: |
          This Job completes as soon as the Pod with index 0 succeeds. It was run on kube-apiserver v1.33.4, with no nodes.

          ```yaml
          apiVersion: batch/v1
          kind: Job
          metadata: {name: training}
          spec:
            completionMode: Indexed
            completions: 4
            parallelism: 4
            successPolicy:
              rules: [{succeededIndexes: "0"}]
            template:
              spec:
                restartPolicy: Never
                containers:
                  - {name: app, image: example/app:1}
          ```

          ```console
          $ kubectl apply -f example.yaml
          job.batch/training created
          ```

  - pr: 130658
    kinds: [api-change, feature]
    author: tenzen-y
    audience: [developer]
    title:
      ja: Jobの成功ポリシーが適合性テストの対象に
      en: Job success policy is added to the conformance tests
    text:
      ja: |
        `JobSuccessPolicy`のe2eテストが、適合性テストに加わりました。
      en: |
        A conformant cluster must now pass the e2e tests for `JobSuccessPolicy`.
    based_on: "9cb80efa"

  - pr: 129017
    kinds: [bug]
    author: ardaguclu
    component: kube-apiserver
    audience: [user]
    title:
      ja: 負のrevisionHistoryLimitに警告
      en: A negative revisionHistoryLimit causes a warning
    text:
      ja: |
        StatefulSetの`spec.revisionHistoryLimit`が負の値かどうかを確認するようになりました。リリースノートは設定を防ぐとしていますが、v1.33.4では警告が返るだけで、作成はできます。
      en: |
        A negative `spec.revisionHistoryLimit` on a StatefulSet is now detected. The release note says that it is prevented, but v1.33.4 only returns a warning and creates the object.
    based_on: "5a213c63"

  - pr: 129301
    kinds: [bug]
    author: ardaguclu
    component: kube-controller-manager
    audience: [operator]
    title:
      ja: 負のrevisionHistoryLimitによるパニックを修正
      en: A panic on a negative revisionHistoryLimit is fixed
    text:
      ja: |
        `revisionHistoryLimit`が負のStatefulSetがあると、kube-controller-managerがパニックする問題を修正しました。
      en: |
        A StatefulSet whose `revisionHistoryLimit` is below zero can no longer crash kube-controller-manager.
    based_on: "a11b038b"

  - pr: 130591
    kinds: [cleanup]
    author: fmuyassarov
    component: kube-controller-manager
    audience: [operator]
    title:
      ja: コントローラーの頻出ログを抑制
      en: Three controllers log less
    text:
      ja: |
        頻繁に出ていた一部のログが、詳細度を上げたときだけ出るようになりました。Jobのコントローラーはレベル2、IPAMとReplicaSetのコントローラーはレベル4です。
      en: |
        Some frequent log messages now need a higher verbosity: 2 for the Job controller's, and 4 for those of the IPAM and ReplicaSet controllers.
    based_on: "5f1bd812"
