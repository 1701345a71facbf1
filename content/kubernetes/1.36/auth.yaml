format: 1
origin: model
intro:
  ja: |
    1.36では、権限を必要な分だけに絞る仕組みが進みました。PodCertificateRequestの署名者を実装している場合は、フィールドの非推奨化も確認してください。
  en: |
    1.36 makes it easier to grant only the permissions that are needed. If you implement a signer for PodCertificateRequests, two fields that you read are deprecated.
highlights:
  - pr: 136116
    why:
      ja: |
        状態を読むだけの監視エージェントから、`nodes/proxy`の権限を外せます。
      en: |
        A monitoring agent that only reads state no longer needs `nodes/proxy`.
    paired: {ja: "02194ed1", en: "e46d9a9e"}
  - pr: 137609
    why:
      ja: |
        ユーザーの代理で動くツールに、必要な操作だけを任せられます。
      en: |
        A tool that acts for a user can be allowed only the operations that it needs.
    paired: {ja: "e059c7c5", en: "245adf38"}
  - pr: 136118
    why:
      ja: |
        署名の鍵を、kube-apiserverのディスクに置かずに済みます。
      en: |
        The signing key need not be on kube-apiserver's disk.
    paired: {ja: "f494e61c", en: "46002a1d"}
changes:
  - pr: 136729
    kinds: [deprecation, api-change, feature]
    author: ahmedtd
    component: kube-apiserver
    urgent: false
    audience: [developer]
    title:
      ja: Podの証明書がPKCS#10の要求に移行
      en: Pod certificates move to PKCS#10 requests
    text:
      ja: |
        PodCertificateRequestの`spec.pkixPublicKey`と`spec.proofOfPossession`が非推奨になりました。後継の`spec.stubPKCS10Request`はPKCS#10形式の証明書署名要求で、この形式を前提とする既存の認証局と連携しやすくなります。
      en: |
        `spec.pkixPublicKey` and `spec.proofOfPossession` of PodCertificateRequest are deprecated. Signers should read the new `spec.stubPKCS10Request`, which is in the PKCS#10 format that many existing certificate authorities expect.
    based_on: "bdb9b100"
    notes:
      - origin: model
        date: 2026-12-25
        ja: |
          猶予は短く、1.37(ドラフト)でGAになる`v1`には旧フィールドがありません(#139579)。Podの証明書を発行する独自の署名者は、新しいフィールドに対応しないかぎり、`v1`に移れません。両方のフィールドがある1.36が、移行の期間になります。
        en: |
          The migration period is short: the `v1` API in the draft of 1.37 lacks the old fields (#139579). A custom signer for Pod certificates cannot move to `v1` until it supports the new field. Migrate during 1.36, which has both the old and the new fields.
        paired: {ja: "972e033c", en: "455664ea"}

  - pr: 135418
    kinds: [feature]
    author: carlory
    component: kube-apiserver
    audience: [operator, user]
    title:
      ja: 組み込みのロールでWorkloadを操作可能に
      en: Built-in roles cover Workloads
    text:
      ja: |
        組み込みのClusterRoleで、`scheduling.k8s.io`のWorkloadを扱えるようになりました。`view`は読み取り、`edit`と`admin`は書き込みもできます。権限が付くのは、`GenericWorkload`が有効な場合です。
      en: |
        The built-in ClusterRoles now cover the Workload resource of `scheduling.k8s.io` when `GenericWorkload` is enabled: `view` may read it, and `edit` and `admin` may write it too.
    based_on: "3a269670"

  - pr: 136118
    kinds: [feature]
    author: HarshalNeelkamal
    component: kube-apiserver
    audience: [operator]
    title:
      ja: ServiceAccountトークンの外部署名がGAに
      en: External signing of ServiceAccount tokens is GA
    text:
      ja: |
        ServiceAccountトークンの署名と鍵の管理をkube-apiserverの外に任せる`ExternalServiceAccountTokenSigner`がGAになりました。使うかどうかは、引き続き`--service-account-signing-endpoint`で選びます。
      en: |
        Delegating ServiceAccount token signing and key management to a service outside kube-apiserver is GA (`ExternalServiceAccountTokenSigner`). You still opt in with `--service-account-signing-endpoint`.
    based_on: "d6096b76"

  - pr: 136762
    kinds: [feature]
    author: HarshalNeelkamal
    component: kubelet
    audience: [operator]
    title:
      ja: kubeletがクライアントCAの変更を反映
      en: The kubelet advertises a reloaded client CA
    text:
      ja: |
        `--client-ca-file`を差し替えると、kubeletがTLSの接続時にクライアントへ示す認証局の一覧も、再起動なしで更新されるようになりました(`ReloadKubeletClientCAFile`、ベータでデフォルトで有効)。
      en: |
        Replacing the `--client-ca-file` of a running kubelet now also updates the list of accepted certificate authorities that it sends to TLS clients (`ReloadKubeletClientCAFile`, beta and enabled by default).
    based_on: "4e564d68"

  - pr: 137008
    kinds: [bug]
    author: srhppr
    component: kubelet
    audience: [operator]
    title:
      ja: PodCertificateRequestが削除されない問題を修正
      en: PodCertificateRequests are garbage-collected
    text:
      ja: |
        Podを削除してもPodCertificateRequestがガベージコレクションされない問題を修正しました。オーナーリファレンスの`apiVersion`が、`v1`ではなく`core/v1`になっていました。
      en: |
        A PodCertificateRequest is now garbage-collected along with its Pod. Its owner reference used to give the `apiVersion` as `core/v1` where `v1` was needed.
    based_on: "03f7e717"

  - pr: 137523
    kinds: [api-change, feature]
    author: enj
    component: kube-apiserver
    audience: [operator]
    title:
      ja: なりすましの所要時間を監査ログに記録
      en: Audit logs record impersonation latency
    text:
      ja: |
        遅いリクエストのうち、なりすましの処理にかかった時間を、監査イベントのアノテーション`apiserver.latency.k8s.io/impersonation`で調べられるようになりました。`ConstrainedImpersonation`が有効な場合に記録されます。
      en: |
        The audit event of a slow request now records the time spent on impersonation, in the annotation `apiserver.latency.k8s.io/impersonation`. This requires `ConstrainedImpersonation`.
    based_on: "fdff785f"

  - pr: 137609
    kinds: [api-change, feature]
    author: enj
    component: kube-apiserver
    audience: [operator]
    title:
      ja: 操作を限定したなりすましがベータに
      en: Constrained impersonation reaches beta
    text:
      ja: |
        なりすましを、相手の権限すべてではなく特定の操作に限って許可できる`ConstrainedImpersonation`がベータになり、デフォルトで有効になりました。
      en: |
        Permission to impersonate a user can be limited to specific actions, instead of everything that the user may do. `ConstrainedImpersonation` is now beta and enabled by default.
    based_on: "fc7cca0a"
    notes:
      - date: 2026-12-26
        ja: |
          従来の`impersonate`の権限で絞れるのは、誰になりすますかだけでした。ユーザーの代理でPodの一覧を取得するだけのツールでも、そのユーザーにできることは、Secretの読み取りや削除も含めてすべて実行できます。`ConstrainedImpersonation`では、なりすましている間にできる操作も限定できます。1.35でアルファとして加わり(KEP-5284)、1.36では、利用状況を示すメトリクスも追加されました(#137374)。従来の`impersonate`の権限が、自動で狭まるわけではありません。
        en: |
          The `impersonate` verb could limit only whom you impersonate. A tool that merely listed Pods for a user could do anything else that the user could, reading or deleting Secrets included. `ConstrainedImpersonation` also limits what may be done while impersonating. It was alpha in 1.35 (KEP-5284), and 1.36 adds metrics on its use (#137374). Existing grants of `impersonate` are not restricted automatically.
        paired: {ja: "37c68656", en: "82c52178"}
      - date: 2026-12-31
        ja: |
          ユーザー`jane`として、Podの一覧だけを取得できる権限です。1.36のAPIの定義と照合しましたが、実行はしていません。

          ```yaml
          apiVersion: rbac.authorization.k8s.io/v1
          kind: ClusterRole
          metadata: {name: list-pods-as-jane}
          rules:
            - apiGroups: [authentication.k8s.io]
              resources: [users]
              resourceNames: [jane]
              verbs: ["impersonate:user-info"]
            - apiGroups: [""]
              resources: [pods]
              verbs: ["impersonate-on:user-info:list"]
          ```
        en: |
          This allows acting as the user `jane`, but only to list Pods. It was checked against 1.36's API definitions, and not run.

          ```yaml
          apiVersion: rbac.authorization.k8s.io/v1
          kind: ClusterRole
          metadata: {name: list-pods-as-jane}
          rules:
            - apiGroups: [authentication.k8s.io]
              resources: [users]
              resourceNames: [jane]
              verbs: ["impersonate:user-info"]
            - apiGroups: [""]
              resources: [pods]
              verbs: ["impersonate-on:user-info:list"]
          ```

  - pr: 136116
    kinds: [feature]
    author: vinayakankugoyal
    component: kubelet
    audience: [operator]
    title:
      ja: kubeletのAPIの細かな認可がGAに
      en: Fine-grained kubelet authorization is GA
    text:
      ja: |
        kubeletの`/pods`、`/healthz`、`/configz`へのアクセスを、強力な`nodes/proxy`の権限なしで個別に許可できる`KubeletFineGrainedAuthz`がGAになりました。
      en: |
        Access to the kubelet's `/pods`, `/healthz` and `/configz` can each be granted without the powerful `nodes/proxy`. `KubeletFineGrainedAuthz` is now GA.
    based_on: "e337187c"
    notes:
      - date: 2026-12-26
        ja: |
          認証のないkubeletの読み取り専用ポートが使われなくなると、監視やログ収集のエージェントは、認証のあるポートに移りました。ところが、そこで`/pods`や`/healthz`を読むには、コンテナでのコマンドの実行と同じ`nodes/proxy`の権限が必要でした。1.32で`nodes/pods`、`nodes/healthz`、`nodes/configz`が加わり(#126347)、1.33からデフォルトで使えます(#129656)。kubeletは、これらで許可されなければ`nodes/proxy`でも確認するため、既存のロールはそのまま動きます。権限が狭まるのは、ロールから`nodes/proxy`を外したときです(KEP-2862)。
        en: |
          As the kubelet's unauthenticated read-only port fell out of use, monitoring and logging agents moved to the authenticated one, where reading `/pods` or `/healthz` required `nodes/proxy`, the same permission as running a command in a container. 1.32 added `nodes/pods`, `nodes/healthz` and `nodes/configz` (#126347), enabled by default since 1.33 (#129656). The kubelet falls back to `nodes/proxy` when those do not allow a request, so existing roles keep working, and permissions are reduced only when you remove `nodes/proxy` from those roles (KEP-2862).
        paired: {ja: "377d2465", en: "1d87fcc1"}
      - date: 2026-12-31
        ja: |
          監視エージェントに、`nodes/proxy`なしでPodの一覧とメトリクスを読ませます。1.36のAPIの定義と照合しましたが、実行はしていません。

          ```yaml
          apiVersion: rbac.authorization.k8s.io/v1
          kind: ClusterRole
          metadata: {name: node-monitor}
          rules:
            - apiGroups: [""]
              resources: [nodes/pods, nodes/healthz, nodes/metrics]
              verbs: [get]
          ```
        en: |
          This lets a monitoring agent read Pods and metrics without `nodes/proxy`. It was checked against 1.36's API definitions, and not run.

          ```yaml
          apiVersion: rbac.authorization.k8s.io/v1
          kind: ClusterRole
          metadata: {name: node-monitor}
          rules:
            - apiGroups: [""]
              resources: [nodes/pods, nodes/healthz, nodes/metrics]
              verbs: [get]
          ```
paired: {ja: "6355e7f1", en: "11a73c98"}
