format: 1
date: 2025-04-23
origin: model
intro:
  ja: |
    Podを作り直さずにCPUとメモリを変えるインプレースリサイズ([#130905](#pr-130905))と、ユーザー名前空間([#130138](#pr-130138))が、デフォルトで使えるようになりました。サイドカーコンテナ([#129731](#pr-129731))、kube-proxyのnftablesモード([#129653](#pr-129653))、ServiceCIDRによるアドレス範囲の追加([#128971](#pr-128971))はGAです。大きな一覧を返すときのkube-apiserverのメモリ使用量も減りました([#129334](#pr-129334))。

    アップグレードでは、kube-apiserverに`--cloud-provider`が残っていると起動せず([#130162](#pr-130162))、`gitRepo`ボリュームを使うPodもデフォルトでは動きません([#129923](#pr-129923))。Endpointsは非推奨になり、読み書きに警告が返ります([#130098](#pr-130098))。kubeletが要求できるトークンのaudienceが制限され([#130017](#pr-130017))、メトリクス`scheduler_pod_scheduling_duration_seconds`はなくなります([#128906](#pr-128906))。
  en: |
    In-place resize of a Pod's CPU and memory ([#130905](#pr-130905)) and user namespaces ([#130138](#pr-130138)) are available by default. Sidecar containers ([#129731](#pr-129731)), kube-proxy's nftables mode ([#129653](#pr-129653)) and extra address ranges through ServiceCIDR ([#128971](#pr-128971)) are GA, and kube-apiserver needs much less memory for large lists ([#129334](#pr-129334)).

    On upgrade, a leftover `--cloud-provider` keeps kube-apiserver from starting ([#130162](#pr-130162)), and Pods with a `gitRepo` volume no longer run by default ([#129923](#pr-129923)). Endpoints is deprecated and returns a warning ([#130098](#pr-130098)). Kubelets are limited in the token audiences that they may request ([#130017](#pr-130017)), and the metric `scheduler_pod_scheduling_duration_seconds` is removed ([#128906](#pr-128906)).
highlights:
  - pr: 130905
    title:
      ja: Podのインプレースリサイズがデフォルトで有効に
      en: In-place Pod resize is on by default
    why:
      ja: |
        Podを作り直さずに、CPUとメモリの量を変えられます。1.33では、メモリの上限を下げるにはコンテナの再起動が必要です。
      en: |
        A Pod's CPU and memory can change without replacing it. In 1.33, lowering a memory limit still requires a container restart.
    paired: {ja: "5735e7d0", en: "f1014558"}
  - pr: 129731
    title:
      ja: サイドカーコンテナがGAに
      en: Sidecar containers are GA
    why:
      ja: |
        アプリケーションより先に起動し、あとに終了するコンテナを、どのクラスターでも前提にできます。
      en: |
        Every cluster now supports containers that start before the application and stop after it.
    paired: {ja: "82e9c1bb", en: "656ae149"}
  - pr: 130138
    title:
      ja: ユーザー名前空間がデフォルトで利用可能に
      en: User namespaces are available by default
    why:
      ja: |
        `hostUsers: false`を指定したPodでは、コンテナの中のrootがホストの権限を持ちません。カーネルとコンテナランタイムの対応が必要です。
      en: |
        With `hostUsers: false`, root in a container has no privileges on the host. The kernel and the runtime must support it.
    paired: {ja: "52a99868", en: "246d610a"}
  - pr: 130098
    title:
      ja: Endpoints APIが非推奨に
      en: The Endpoints API is deprecated
    why:
      ja: |
        削除の予定はありませんが、読み書きすると警告が返ります。移行先はEndpointSliceです。
      en: |
        Endpoints is not scheduled for removal, but reading or writing it returns a warning. EndpointSlice is the successor.
    paired: {ja: "e1555315", en: "bb23678c"}
  - pr: 129653
    title:
      ja: kube-proxyのnftablesモードがGAに
      en: kube-proxy's nftables mode is GA
    why:
      ja: |
        Serviceの多いクラスターでも、接続やルールの更新が遅くなりにくくなります。デフォルトはiptablesモードのままです。
      en: |
        Connections and rule updates stay quick in clusters with many Services. iptables remains the default.
    paired: {ja: "b5492075", en: "991b854b"}
  - pr: 128971
    title:
      ja: ServiceのIPアドレスの範囲をあとから追加可能に
      en: Service IP ranges can be added later
    why:
      ja: |
        ServiceCIDRを作るだけで、ClusterIPの枯渇に対処できます。多くのクラスターでは、1.33で初めて有効になります。
      en: |
        If cluster IPs run out, you can add more by creating a ServiceCIDR. In most clusters this is enabled for the first time in 1.33.
    paired: {ja: "54e1fb41", en: "d32cc703"}
  - pr: 129923
    title:
      ja: gitRepoボリュームがデフォルトで無効に
      en: gitRepo volumes are off by default
    why:
      ja: |
        このボリュームを使うPodは、作成はできても起動しません。フィーチャーゲートで戻せるのは1.35までです。
      en: |
        A Pod that uses this volume type is accepted but does not start. The gate that re-enables it works only through 1.35.
    paired: {ja: "982571db", en: "31b56c26"}
  - pr: 129334
    title:
      ja: 大きな一覧を返すときのメモリ使用量が減少
      en: Large lists need far less memory
    why:
      ja: |
        kube-apiserverが項目を1件ずつエンコードして送ります。クライアント側の変更は要りません。
      en: |
        kube-apiserver encodes and sends one item at a time, with no change needed in clients.
    paired: {ja: "ce4966eb", en: "611d29d7"}
  - pr: 130507
    title:
      ja: Namespaceの削除はPodから
      en: Namespace deletion starts with Pods
    why:
      ja: |
        NetworkPolicyが先に消えて、Podが保護のないまま動き続ける時間がなくなります。
      en: |
        Pods can no longer outlive the NetworkPolicies that protect them while their namespace is deleted.
    paired: {ja: "2745e1ab", en: "84f38040"}
  - pr: 125230
    why:
      ja: |
        エイリアスやフラグの初期値を、kubeconfigとは別のファイルに書けます。1.33ではアルファです。
      en: |
        Aliases and flag defaults can be set in a file separate from the kubeconfig. The feature is alpha in 1.33.
paired: {ja: "a9c3d749", en: "7d9312ff"}
