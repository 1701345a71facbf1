format: 1
origin: model
changes:
  - pr: 97238
    kinds: [feature]
    author: andrewsykim
    component: kube-proxy
    urgent: false
    audience: [operator, user]
    text:
      ja: |
        `externalTrafficPolicy: Local`のServiceで、ノードに終了中のPodしか残っていないとき、kube-proxyが接続を捨てずにそのPodへ渡せるようになりました。ロードバランサーがノードを外すまでの間の取りこぼしを防ぎます。EndpointSliceを使うiptablesモードとIPVSモードが対象で、アルファの`ProxyTerminatingEndpoints`が必要です。
      en: |
        With `externalTrafficPolicy: Local`, kube-proxy can send new connections to terminating Pods when a node has no others, instead of dropping them until the load balancer stops using that node. This works in iptables and IPVS modes with EndpointSlices, and requires the alpha gate `ProxyTerminatingEndpoints`.
    based_on: "54a74186"
    gates:
      - {name: ProxyTerminatingEndpoints, stage: alpha, default: false}
    notes:
      - date: 2026-12-25
        ja: |
          1.20で加わった状態(#92968)を、kube-proxyが使い始めた変更です。転送されるのは`serving`がtrueの間だけなので、恩恵を受けるには、Podが削除の開始後もしばらく応答を続ける必要があります。逆に、終了中の通信を受けたくなければReadiness Probeを失敗させます。ロードバランサー向けのヘルスチェックは、終了中のPodしかなければ失敗し、ノードの切り離しを促します([KEP-1669](https://github.com/kubernetes/enhancements/blob/00b3eafea37cf8186baa047f6a4eb97e77de3fe4/keps/sig-network/1669-proxy-terminating-endpoints/README.md))。

          1.24で`Local`以外のポリシーにも広がり(#108691)、デフォルトで有効になるのは1.26です(#113363)。
        en: |
          Here kube-proxy begins to use the conditions from 1.20 (#92968). It forwards only while `serving` is true, so a Pod benefits only if it keeps responding for a while after deletion starts; a Pod that should receive no traffic while terminating can fail its readiness probe. A node with only terminating Pods fails the load balancer's health check, so that the load balancer removes it ([KEP-1669](https://github.com/kubernetes/enhancements/blob/00b3eafea37cf8186baa047f6a4eb97e77de3fe4/keps/sig-network/1669-proxy-terminating-endpoints/README.md)).

          1.24 extends this beyond `Local` policies (#108691), and 1.26 makes it the default (#113363).
        paired: {ja: "2b32d055", en: "3e68515f"}

  - pr: 100913
    kinds: [bug]
    author: JornShen
    component: kube-proxy
    urgent: false
    audience: [operator]
    text:
      ja: |
        userspaceモードのkube-proxyは、EndpointSliceを有効にせず、Endpointsを使うようになりました。このモード自体が1.26で削除されます(#112133)。
      en: |
        In userspace mode, kube-proxy uses Endpoints and does not enable EndpointSlices. The mode itself is removed in 1.26 (#112133).
    based_on: "4def9b4d"

  - pr: 101084
    kinds: [bug, cleanup]
    author: robscott
    component: kube-apiserver
    urgent: false
    audience: [operator, user]
    text:
      ja: |
        Endpointsでは拒否されるループバックやリンクローカルのIPアドレスが、EndpointSliceでも拒否されるようになりました。
      en: |
        IP addresses that are rejected in Endpoints, such as loopback and link-local addresses, are now rejected in EndpointSlices as well.
    based_on: "ca7b4602"
    notes:
      - origin: model
        date: 2026-12-25
        ja: |
          公式の文面には書かれていませんが、これは[CVE-2021-25737の修正](https://github.com/kubernetes/kubernetes/issues/102106)です。EndpointSliceを書ける利用者が、Podの通信をノード内部のネットワークへ向けられる問題でした。1.21.1、1.20.7、1.19.11、1.18.19にも入っています。悪用の有無は、既存のEndpointSliceに`127.0.0.0/8`や`169.254.0.0/16`のアドレスがないかで調べます。
        en: |
          The official text does not say so, but this is [the fix for CVE-2021-25737](https://github.com/kubernetes/kubernetes/issues/102106): whoever could write an EndpointSlice could steer Pod traffic to a node's private networks. It is also in 1.21.1, 1.20.7, 1.19.11 and 1.18.19. To check for abuse, search existing slices for addresses in `127.0.0.0/8` or `169.254.0.0/16`.
        paired: {ja: "a2d57bd0", en: "4050d4a6"}

  - pr: 102683
    kinds: [bug]
    author: aojea
    component: kube-controller-manager
    urgent: false
    audience: [operator, user]
    text:
      ja: |
        Endpointsの`notReadyAddresses`にあるアドレスが、ミラーリング先のEndpointSliceでは準備完了として扱われる不具合が直りました。
      en: |
        Fixed a bug where an address in the `notReadyAddresses` of Endpoints was mirrored to the EndpointSlice as ready.
    based_on: "1d41455e"

  - pr: 102731
    kinds: [api-change, bug]
    author: sharmarajdaksh
    component: kube-controller-manager
    urgent: false
    audience: [user]
    text:
      ja: |
        `kubectl apply`がEndpointsに付ける`last-applied-configuration`アノテーションは、ミラーリング先のEndpointSliceに写されなくなりました。
      en: |
        Mirrored EndpointSlices leave out `last-applied-configuration`, the annotation that `kubectl apply` puts on the source Endpoints.
    based_on: "76bb09cf"

  - pr: 103306
    kinds: [feature, cleanup]
    author: swetharepakula
    component: kube-proxy
    urgent: false
    audience: [operator]
    text:
      ja: |
        kube-proxyが読むEndpointSliceのAPIが、v1beta1から`discovery.k8s.io/v1`に変わりました。
      en: |
        kube-proxy now watches EndpointSlices through `discovery.k8s.io/v1`, not v1beta1.
    based_on: "7d084526"

  - pr: 103451
    kinds: [feature, cleanup]
    author: swetharepakula
    component: kube-proxy
    urgent: false
    audience: [operator]
    text:
      ja: |
        LinuxでもWindowsでも、kube-proxyをEndpointSliceからEndpointsに戻す設定がなくなりました。`EndpointSliceProxying`と`WindowsEndpointSliceProxying`がGAになり、有効に固定されたためです。
      en: |
        `EndpointSliceProxying` and `WindowsEndpointSliceProxying` are GA and cannot be disabled. kube-proxy can no longer be switched from EndpointSlices back to Endpoints, on Linux or Windows.
    based_on: "c7bcb6e3"
    gates:
      - {name: EndpointSliceProxying, stage: ga, default: true}
      - {name: WindowsEndpointSliceProxying, stage: ga, default: true}

  - pr: 103520
    kinds: [feature]
    author: swetharepakula
    component: kube-controller-manager
    urgent: true
    audience: [operator, user, developer]
    title:
      ja: Endpointsのアドレスは1,000個まで
      en: Endpoints are limited to 1,000 addresses
    text:
      ja: |
        Endpointsに載るアドレスが1,000個までになりました。超過分は切り捨てられ、`endpoints.kubernetes.io/over-capacity: truncated`が付きます。すべての転送先を知るにはEndpointSliceを読む必要があります。
      en: |
        Endpoints with more than 1,000 addresses are now truncated and annotated with `endpoints.kubernetes.io/over-capacity: truncated`. Read EndpointSlices to get the full list.
    based_on: "1cb32251"
    notes:
      - date: 2026-12-25
        ja: |
          1.21の予告(#99975)が実行されました。影響を受けるのは、1,000を超えるPodを持つServiceを、Endpoints経由で読むIngressコントローラーや監視ツールです。エラーは出ず、一部のPodが見えなくなります。更新前に読む側をEndpointSlice対応の版にしておけば、影響はありません。該当するServiceは、1.21以降なら次のコマンドで探せます。

          ```sh
          kubectl get endpoints -A -o json | jq -r '.items[].metadata
            | select(.annotations["endpoints.kubernetes.io/over-capacity"])
            | "\(.namespace)/\(.name)"'
          ```
        en: |
          This implements the change announced in 1.21 (#99975). It affects Ingress controllers, monitoring and anything else that reads Endpoints for a Service with over 1,000 Pods: there is no error, and some Pods are missing from the list. Consumers that are updated to a version using EndpointSlices before the upgrade are not affected. From 1.21 on, this lists such Services:

          ```sh
          kubectl get endpoints -A -o json | jq -r '.items[].metadata
            | select(.annotations["endpoints.kubernetes.io/over-capacity"])
            | "\(.namespace)/\(.name)"'
          ```
        paired: {ja: "0bda6c93", en: "7dfe86f7"}

  - pr: 103596
    kinds: [feature]
    author: andrewsykim
    component: kube-controller-manager
    urgent: false
    audience: [user, developer]
    text:
      ja: |
        終了中のPodが、`terminating`と`serving`の状態付きで、デフォルトでEndpointSliceに残るようになりました。`EndpointSliceTerminatingCondition`はベータです。
      en: |
        Terminating Pods now remain in EndpointSlices by default, with the `terminating` and `serving` conditions. `EndpointSliceTerminatingCondition` is beta.
    based_on: "43e87a39"
    gates:
      - {name: EndpointSliceTerminatingCondition, stage: beta, default: true}
    notes:
      - date: 2026-12-25
        ja: |
          1.18の「終了中のPodは載せない」(#89056)という扱いが、デフォルトでも逆になりました。EndpointSliceからアドレスが消えたことを削除開始の合図にしていたツールは、`conditions`を見る必要があります。kube-proxy自身も1.22でこの扱いを誤り、準備完了でなくなったPodへのセッションアフィニティが残るなどの不具合が1.23で直されています(#106030)。
        en: |
          This reverses, by default, the rule of 1.18 that terminating Pods are not listed (#89056). A tool that treated an address's disappearance as the start of deletion has to read `conditions` now. kube-proxy itself handled this incorrectly in 1.22: it kept session affinity to Pods that were no longer ready, one of several regressions fixed in 1.23 (#106030).
        paired: {ja: "60f0a8be", en: "e9d8eadc"}

  - pr: 102412
    symptoms:
      - 'unknown field … topologyKeys'
    notes:
      - date: 2026-12-31
        ja: |
          `topologyKeys`を削除し、`internalTrafficPolicy: Local`かトポロジーを考慮したルーティングを使います。
        en: |
          Remove `topologyKeys`. Use `internalTrafficPolicy: Local` or topology-aware routing.
