format: 1
origin: model
changes:
  - pr: 126841
    kinds: [cleanup]
    author: carlory
    urgent: false
    audience: [operator]
    text:
      ja: |
        1.30でGAになったフィーチャーゲート`StableLoadBalancerNodeSet`が削除されました。ロードバランサーの挙動は変わりません。
      en: |
        The `StableLoadBalancerNodeSet` gate, GA since 1.30, is removed. Load balancers behave as before.
    based_on: "f05f2e5d"
    gates:
      - {name: StableLoadBalancerNodeSet, stage: removed}

  - pr: 127167
    kinds: [api-change, feature]
    author: adrianmoisey
    audience: [user]
    text:
      ja: |
        PodのDNSの検索ドメインに、`_`を含む名前や`.`だけの値を書けるようになりました(アルファ)。
      en: |
        A Pod's DNS search domains can now be a single `.` or contain `_` (alpha).
    based_on: "dc714de1"

  - pr: 127318
    kinds: [api-change, cleanup]
    author: aroradaman
    audience: [operator]
    text:
      ja: |
        kube-proxyが、conntrackのテーブルをServiceとエンドポイントに照らし合わせ、古くなったUDPのエントリーだけを削除するようになりました。
      en: |
        kube-proxy now compares the conntrack table with Services and endpoints, and deletes only the stale UDP entries.
    based_on: "eb32de3e"

  - pr: 126769
    kinds: [feature]
    author: Sakuralbj
    audience: [operator]
    text:
      ja: |
        kube-proxyがヘッドレスServiceを監視しなくなり、通信量が減りました。
      en: |
        kube-proxy no longer watches headless Services, which saves bandwidth.
    based_on: "cf5289f3"

  - pr: 127348
    kinds: [feature]
    author: RyanAoh
    audience: [operator]
    text:
      ja: |
        ロードバランサーのIPアドレス宛ての通信を、kube-proxyがロードバランサーを経由せずに転送するかどうかを決める`LoadBalancerIPMode`が、GAになりました。
      en: |
        `LoadBalancerIPMode`, which decides whether kube-proxy bypasses the load balancer for traffic to its address, is GA.
    based_on: "bbdcc9ec"

  - pr: 125337
    kinds: [documentation]
    author: aojea
    audience: [operator]
    text:
      ja: |
        `--cloud-provider=external`のkubeletで、`--node-ip`に`0.0.0.0`や`::`を指定できます。クラウドプロバイダーが動き出す前からNodeにアドレスが付くため、プロバイダーをPodとして動かす構成でも起動できます。
      en: |
        A kubelet with `--cloud-provider=external` accepts `0.0.0.0` or `::` for `--node-ip`. The Node then has an address before the cloud provider runs, so a provider that is itself a Pod can start.
    based_on: "47718e2a"

  - pr: 126532
    kinds: [bug]
    author: wedaly
    audience: [operator]
    text:
      ja: |
        kube-proxyの起動時の競合で、ServiceへのUDP通信に問題が起きることがあるのを修正しました。
      en: |
        A race at kube-proxy's start-up that could affect UDP traffic to a Service is fixed.
    based_on: "05ce3085"

  - pr: 126671
    kinds: [bug]
    author: fusida
    audience: [operator]
    text:
      ja: |
        kube-apiserverの起動時の修復処理が、etcdのエラーですぐに失敗せず、30秒間リトライします。
      en: |
        At start-up, kube-apiserver's repair controller retries etcd errors for 30 seconds before it fails.
    based_on: "85b7e302"

  - pr: 127417
    kinds: [bug, regression]
    author: aojea
    audience: [user]
    text:
      ja: |
        アドレスが1,000個を超えて切り詰められたEndpointsが、その後更新されなくなる問題を修正しました。
      en: |
        An Endpoints object that was truncated at 1,000 addresses is now kept up to date afterwards.
    based_on: "49a4c5fd"

  - pr: 127598
    kinds: [bug]
    author: aojea
    audience: [operator]
    text:
      ja: |
        `MultiCIDRServiceAllocator`を有効にしたデュアルスタックのクラスターで、デュアルスタックのServiceや、セカンダリのIP範囲のアドレスを持つServiceを作れない問題を修正しました。修正前のバージョンでは、`DisableAllocatorDualWrite=true`で回避できます。
      en: |
        With `MultiCIDRServiceAllocator`, a dual-stack cluster can now create dual-stack Services and Services with IPs in the secondary range. On versions without this fix, `DisableAllocatorDualWrite=true` is a workaround.
    based_on: "a0ff983b"

  - pr: 127780
    kinds: [bug, regression]
    author: danwinship
    audience: [operator, user]
    text:
      ja: |
        削除されたPodへのUDPのconntrackエントリーが残る、1.29からのリグレッションを修正しました。DNSのPodの再起動後に、名前解決が失敗する原因になっていました。
      en: |
        Fixed a 1.29 regression that left UDP conntrack entries for deleted Pods, which could cause DNS failures after DNS Pods restarted.
    based_on: "d7cb14da"

  - pr: 127976
    kinds: [bug]
    author: chengjoey
    audience: [user]
    text:
      ja: |
        サイドカーコンテナの名前付きポートが、Serviceのエンドポイントに載らない問題を修正しました。
      en: |
        A sidecar's named ports now appear in a Service's endpoints.
    based_on: "dcee48f2"

  - pr: 128305
    kinds: [bug, regression]
    author: adrianmoisey
    audience: [operator]
    text:
      ja: |
        Nodeの削除が終わる前に、その`podCIDR`が解放される問題を修正しました。
      en: |
        A Node's `podCIDR` is no longer released before the Node is deleted.
    based_on: "4f9d471e"

  - pr: 126561
    kinds: [cleanup]
    author: wedaly
    audience: [operator]
    text:
      ja: |
        kube-proxyは起動時に、NodeとServiceCIDRの初期のイベントがすべて届くまで待ちます。
      en: |
        At start-up, kube-proxy waits for all the initial Node and ServiceCIDR events.
    based_on: "8da26e9e"

  - pr: 126847
    kinds: [cleanup]
    author: aroradaman
    audience: [operator]
    text:
      ja: |
        kube-proxyは、`conntrack`コマンドを必要としなくなりました。
      en: |
        kube-proxy no longer needs the `conntrack` program.
    based_on: "7b29a373"
