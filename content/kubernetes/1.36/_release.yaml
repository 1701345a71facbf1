format: 1
date: 2026-04-22
origin: model
intro:
  ja: |
    Webhookなしでオブジェクトを書き換えるMutatingAdmissionPolicy([#136039](#pr-136039))、ユーザー名前空間([#136792](#pr-136792))、イメージボリューム([#136711](#pr-136711))がGAになりました。権限を絞る仕組みも進み、kubeletのAPIの細かな認可がGAに([#136116](#pr-136116))、操作を限定したなりすましがベータになりました([#137609](#pr-137609))。DRAでは、デバイスの分割([#137350](#pr-137350))と、容量を分け合う割り当て([#136611](#pr-136611))が、デフォルトで有効になりました。

    これまで通っていた指定が、いくつか通らなくなります。あいまいな表記のIPアドレスとCIDR([#137053](#pr-137053))や、CRDの`format`の範囲を超える数値([#136582](#pr-136582))は拒否され、`gitRepo`ボリュームは有効に戻せなくなりました([#136400](#pr-136400))。古い監査ログはデフォルトで削除されるようになり([#136478](#pr-136478))、ResourceClaimのステータスを書くDRAドライバーには、追加の権限が必要です([#134947](#pr-134947))。Serviceの`externalIPs`は非推奨になりましたが、まだ動きます([#137293](#pr-137293))。
  en: |
    MutatingAdmissionPolicy, which edits objects without a webhook ([#136039](#pr-136039)), is GA, and so are user namespaces ([#136792](#pr-136792)) and image volumes ([#136711](#pr-136711)). Permissions can be restricted further: fine-grained authorization of the kubelet's API is GA ([#136116](#pr-136116)), and constrained impersonation is beta ([#137609](#pr-137609)). In DRA, partitioning a device ([#137350](#pr-137350)) and sharing its capacity ([#136611](#pr-136611)) are enabled by default.

    Some values that used to be accepted are now rejected. Ambiguous IP addresses and CIDRs ([#137053](#pr-137053)) are rejected, as are numbers too large for a CRD's `format` ([#136582](#pr-136582)), and `gitRepo` volumes cannot be re-enabled ([#136400](#pr-136400)). Old audit logs are now deleted by default ([#136478](#pr-136478)), and DRA drivers that write a ResourceClaim's status need an additional permission ([#134947](#pr-134947)). A Service's `externalIPs` is deprecated but still works ([#137293](#pr-137293)).
highlights:
  - pr: 136039
    title:
      ja: MutatingAdmissionPolicyがGAに
      en: MutatingAdmissionPolicy is GA
    why:
      ja: |
        ラベルの付与やデフォルト値の設定を、CELの式で書けます。そのためだけにWebhookのサーバーと証明書を運用する必要がなくなります。
      en: |
        Adding a label or filling in a default can be a CEL expression, with no webhook server or certificate to run for it.
    paired: {ja: "c6c0912d", en: "c3eb97d1"}
  - pr: 136792
    title:
      ja: ユーザー名前空間がGAに
      en: User namespaces are GA
    why:
      ja: |
        `hostUsers: false`のPodでは、コンテナ内のrootが、ホストでは特権のないユーザーになります。コンテナから抜け出された場合の被害を抑えられます。
      en: |
        In a Pod with `hostUsers: false`, root in the container is an unprivileged user on the host, which limits the damage from a container escape.
    paired: {ja: "88bad28b", en: "735c31ad"}
  - pr: 136711
    title:
      ja: イメージボリュームがGAに
      en: Image volumes are GA
    why:
      ja: |
        モデルの重みや設定ファイルを、アプリケーションとは別のイメージとしてレジストリから配り、そのままマウントできます。
      en: |
        Model weights or configuration can ship through a registry as an image of their own, and be mounted as they are.
    paired: {ja: "118dff19", en: "5fc2c745"}
  - pr: 137053
    title:
      ja: あいまいなIPアドレスとCIDRを拒否
      en: Ambiguous IP addresses and CIDRs are refused
    why:
      ja: |
        `010.0.0.1`のような表記が、組み込みのAPIでエラーになります。既存のオブジェクトは動き続けるため、作り直すまで気付きにくい変更です。
      en: |
        Built-in APIs reject notation such as `010.0.0.1`. Existing objects keep working, so you may not notice until one is created again.
    paired: {ja: "beeacfef", en: "9bc95e30"}
  - pr: 137293
    title:
      ja: ServiceのexternalIPsが非推奨に
      en: A Service's externalIPs is deprecated
    why:
      ja: |
        通信の横取りに悪用できるフィールドの、段階的な廃止が始まりました。1.36では警告が出るだけで、早ければ1.40からデフォルトで働かなくなります。
      en: |
        The phased removal of a field that can be abused to intercept traffic begins. 1.36 only returns a warning; the field stops working by default in 1.40 at the earliest.
    paired: {ja: "42942c5c", en: "1be35afc"}
  - pr: 136400
    title:
      ja: gitRepoボリュームが完全に無効に
      en: gitRepo volumes are off for good
    why:
      ja: |
        フィーチャーゲートで有効に戻す手段がなくなりました。該当するPodは作成できますが、1.36のノードでは起動しません。
      en: |
        The feature gate can no longer re-enable these volumes. A Pod that uses one is still accepted, but will not start on a 1.36 node.
    paired: {ja: "25be7ac0", en: "419a449d"}
  - pr: 136116
    title:
      ja: kubeletのAPIの細かな認可がGAに
      en: Fine-grained kubelet authorization is GA
    why:
      ja: |
        Podの一覧やヘルスチェックを読むだけの監視エージェントから、コマンドの実行までできる`nodes/proxy`の権限を外せます。
      en: |
        A monitoring agent that only lists Pods or checks health no longer needs `nodes/proxy`, which also lets it run commands.
    paired: {ja: "f4fb450a", en: "7d50baca"}
  - id: ingress-nginx-retired
    why:
      ja: |
        インターネットに面した入口が、修正されないまま動き続けることになります。
      en: |
        Your internet-facing entry point would keep running with no fixes.
  - pr: 136976
    why:
      ja: |
        Podのグループをまとめて配置する仕組みが作り直され、Jobからも使えます。まだアルファです。
      en: |
        Scheduling Pods as a group is redesigned, and Jobs can use it. It is still alpha.
  - id: resource-health-beta
    why:
      ja: |
        GPUの故障を、ノードに入らずに見分けられます。
      en: |
        You can spot a failed GPU without logging in to its node.
paired: {ja: "7e4a6134", en: "01a00580"}
