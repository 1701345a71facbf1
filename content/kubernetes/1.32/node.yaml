format: 1
origin: model
changes:
  - pr: 126720
    kinds: [deprecation]
    author: liggitt
    component: kubelet
    urgent: false
    audience: [operator, user]
    text:
      ja: |
        1.31.0で空になったNodeの`status.nodeInfo.kubeProxyVersion`に、再び値が入ります。1.29での非推奨の告知から1年の猶予を置くため、`DisableNodeKubeProxyVersion`がデフォルトで無効に戻されました。
      en: |
        Nodes carry `status.nodeInfo.kubeProxyVersion` again, after 1.31.0 had blanked it. `DisableNodeKubeProxyVersion` is back to off by default, since users were owed twelve months' notice, counted from 1.29.
    based_on: "1abe3e81"
    gates:
      - {name: DisableNodeKubeProxyVersion, stage: deprecated, default: false}
    reverts: 123845
    notes:
      - date: 2026-12-25
        ja: |
          掲載は1.32のリリースノートですが、[1.31.1から同じ状態です](https://github.com/kubernetes/website/blob/048a0f5992fbd46491a82400d48865a291fc9598/content/en/docs/reference/command-line-tools-reference/feature-gates/DisableNodeKubeProxyVersion.md)。猶予は1.32までで、1.33ではデフォルトで有効になり(#129713)、1.36では無効にできなくなります(#136673)。検証用のノードのkubeletで`DisableNodeKubeProxyVersion=true`を指定すれば、値が空でもツールが動くかを先に試せます。
        en: |
          The entry belongs to 1.32, but [1.31.1 already has the change](https://github.com/kubernetes/website/blob/048a0f5992fbd46491a82400d48865a291fc9598/content/en/docs/reference/command-line-tools-reference/feature-gates/DisableNodeKubeProxyVersion.md). The reprieve is short: the gate is on by default in 1.33 (#129713) and locked in 1.36 (#136673). To learn early whether your tools cope with an empty value, set `DisableNodeKubeProxyVersion=true` on the kubelet of a test node.
        paired: {ja: "fb96f2b0", en: "f158543e"}

  - pr: 126336
    kinds: [cleanup]
    author: HirazawaUi
    component: kubelet
    urgent: false
    audience: [operator]
    text:
      ja: |
        kubeletの`--runonce`モードが削除されました。フラグでも、設定ファイルの`runOnce`でも、有効にするとエラーになります。`runOnce`のフィールド自体も非推奨です。
      en: |
        The kubelet's `--runonce` mode is removed. Asking for it, by flag or with `runOnce` in the configuration file, is an error, and the field itself is deprecated.
    based_on: "45faacdd"
    notes:
      - date: 2026-12-25
        ja: |
          Podを起動したらkubeletが終了するモードで、常駐する通常のノードでは使いません。ブートストラップ用のスクリプトと設定ファイルを`grep -ri runonce`で調べ、`runOnce: false`の行も消しておきます。APIサーバーなしでPodを動かすには、kubeletを常駐させてStatic Podを使います。
        en: |
          In this mode the kubelet started its Pods and exited, so ordinary nodes do not use it. Run `grep -ri runonce` over bootstrap scripts and configuration, and clear out `runOnce: false` as well. To run Pods without an API server, keep the kubelet running and use static Pods.
        paired: {ja: "c0c6d272", en: "5d7fa9e4"}

  - pr: 126620
    kinds: [bug]
    author: yunwang0911
    component: kubelet
    urgent: true
    audience: [operator]
    text:
      ja: |
        `InPlacePodVerticalScaling`の状態をkubeletの再起動後に読み戻せない不具合が直り、保存形式が変わりました。この機能を有効にしたノードでは、古い`/var/lib/kubelet/pod_status_manager_state`を消さないと、新しいkubeletが起動しません。
      en: |
        The checkpoint of `InPlacePodVerticalScaling` has a new format, fixing failures to read it after a restart. On nodes with that feature, the new kubelet cannot start until the old `/var/lib/kubelet/pod_status_manager_state` is deleted.
    based_on: "9e997666"
    notes:
      - date: 2026-12-25
        ja: |
          1.32まではアルファで、デフォルトでは無効です。有効にしたノードでは、ドレイン、kubeletの停止、ファイルの削除、新しいkubeletの起動の順に進めます。停止より先に消すと、古いkubeletが書き直すおそれがあります。1.33では、保存先が別のファイルに変わります(#130599)。
        en: |
          The feature is alpha and off by default through 1.32. Where it is on, drain the node, stop the kubelet, delete the file and only then start the new one; a running old kubelet might write it again. 1.33 moves this state to other files (#130599).
        paired: {ja: "86a4b0da", en: "b49e67f2"}

  - pr: 128003
    kinds: [api-change, feature]
    author: pohly
    urgent: true
    audience: [operator, user, developer]
    text:
      ja: |
        ドライバーのコントローラーがデバイスを割り当てる従来型のDRAと、フィーチャーゲート`DRAControlPlaneController`が削除されました。残るのは、スケジューラーが割り当てる構造化パラメーター方式だけです。従来型を使っていた場合は、ワークロードとPodSchedulingContextをアップグレード前にすべて削除します。
      en: |
        Classic DRA, in which a driver's controller allocated devices, is removed along with its gate `DRAControlPlaneController`. Only structured parameters remain. If you used it, its workloads and every PodSchedulingContext must be deleted before the upgrade.
    based_on: "c9f91469"
    gates:
      - {name: DRAControlPlaneController, stage: removed}
    notes:
      - date: 2026-12-25
        ja: |
          アップグレード後はAPIそのものがなくなり、残ったオブジェクトをkubectlで消せません。そのため、`kubectl get podschedulingcontexts -A`が空になるまで片付けられるのは1.31のうちだけで、フィーチャーゲートの指定も外す必要があります。「そのリソースタイプはない」というエラーになるクラスターは対象外です。
        en: |
          Afterwards the API is gone, and kubectl cannot delete what was left. So 1.31 is the last chance to get `kubectl get podschedulingcontexts -A` to come back empty, and the gate has to be unset too. If the server says that it has no such resource type, you are not affected.
        paired: {ja: "14b0e3b4", en: "c1b01972"}

  - pr: 128374
    kinds: [api-change, feature]
    author: lauralorenz
    component: kubelet
    urgent: true
    audience: [operator]
    text:
      ja: |
        `CrashLoopBackOff`で再起動を待つ時間の上限を、ノードごとに1秒から300秒の範囲で指定できます。アルファの`KubeletCrashLoopBackOffMax`を有効にし、kubeletの`crashLoopBackOff.maxContainerRestartPeriod`に設定します。
      en: |
        Each node can cap the wait in `CrashLoopBackOff` at anything from one second to five minutes. It takes the alpha gate `KubeletCrashLoopBackOffMax` and the kubelet setting `crashLoopBackOff.maxContainerRestartPeriod`.
    based_on: "64292dd7"
    gates:
      - {name: KubeletCrashLoopBackOffMax, stage: alpha, default: false}
    notes:
      - date: 2026-12-25
        ja: |
          緊急の項目に分類されていますが、使わないクラスターでは何もする必要がありません。公式の文面はフィーチャーゲート名とフィールド名の大文字と小文字が実際と異なるため、KubeletConfigurationには次のように書きます。1.35からはベータで、フィーチャーゲートの指定は不要です(#135044)。

          ```yaml
          featureGates:
            KubeletCrashLoopBackOffMax: true
          crashLoopBackOff:
            maxContainerRestartPeriod: 60s
          ```
        en: |
          Although filed as urgent, this asks nothing of clusters that do not want it. The official text gets the letter case of both names wrong; in a KubeletConfiguration they read as below. From 1.35 the feature is beta and needs no gate (#135044).

          ```yaml
          featureGates:
            KubeletCrashLoopBackOffMax: true
          crashLoopBackOff:
            maxContainerRestartPeriod: 60s
          ```
        paired: {ja: "05b99780", en: "024735b2"}

  - pr: 126435
    kinds: [cleanup]
    author: bart0sh
    component: kubelet
    urgent: true
    audience: [operator]
    text:
      ja: |
        デバイスプラグインのCDIデバイスの情報が、アノテーションでは渡されず、CRIのフィールドだけで渡されるようになりました。containerdでは1.7.2以降が必要です。
      en: |
        CDI devices from a device plugin reach the runtime only through CRI fields, with no annotations as a fallback. For containerd that means 1.7.2 or later.
    based_on: "7cc75a49"
    notes:
      - date: 2026-12-25
        ja: |
          GPUなどをCDIで渡しているノードでは、containerdが古いとコンテナにデバイスが入りません。`kubectl get nodes -o wide`の`CONTAINER-RUNTIME`でバージョンがわかり、古い場合はkubeletより先にcontainerdの更新が必要です。
        en: |
          On nodes that hand out GPUs or the like through CDI, an older containerd leaves the container without its device. The `CONTAINER-RUNTIME` column of `kubectl get nodes -o wide` shows the version, and an old one needs updating ahead of the kubelet.
        paired: {ja: "a87289c7", en: "f2960702"}
    detect:
      - kinds: [Node]
        path: |
          $.status[?search(@.containerRuntimeVersion, '^containerd://1[.]([0-6][.]|7[.][01]([^0-9]|$))')].containerRuntimeVersion
        severity: warning
        reason:
          ja: |
            CDIデバイスを使う場合は、containerd 1.7.2以降が必要です。
          en: |
            CDI devices need containerd 1.7.2 or later.
        finds: |
          apiVersion: v1
          kind: Node
          metadata: {name: a}
          status: {nodeInfo: {containerRuntimeVersion: "containerd://1.6.20"}}
        passes: |
          apiVersion: v1
          kind: Node
          metadata: {name: a}
          status: {nodeInfo: {containerRuntimeVersion: "containerd://1.7.12"}}

  - pr: 126287
    kinds: [api-change, bug]
    author: devppratik
    component: kube-controller-manager
    urgent: false
    audience: [operator]
    text:
      ja: |
        応答のないノードを異常とみなすまでの時間`--node-monitor-grace-period`のデフォルトが、40秒から50秒になりました。
      en: |
        A silent node gets ten more seconds before it counts as unhealthy: `--node-monitor-grace-period` defaults to 50s, up from 40s.
    based_on: "fcc03fe7"
    notes:
      - date: 2026-12-25
        ja: |
          ノード障害からPodの退避が始まるまでの時間も、10秒延びます。フェイルオーバーの時間を見積もっている場合は、その分だけずれます。kube-controller-managerに`--node-monitor-grace-period=40s`を明示すれば、以前と同じです。
        en: |
          Eviction after a node failure starts ten seconds later as well. A failover budget shifts by that much, unless kube-controller-manager is given an explicit `--node-monitor-grace-period=40s`.
        paired: {ja: "585bf592", en: "e59509ff"}

  - pr: 122890
    kinds: [api-change, bug]
    author: HirazawaUi
    component: kubelet
    urgent: false
    audience: [operator, user]
    text:
      ja: |
        ソフトしきい値による退避で、Podの`terminationGracePeriodSeconds`がkubelet側の上限値で常に上書きされる不具合が直りました。以前の挙動は`AllowOverwriteTerminationGracePeriodSeconds`で戻せます。
      en: |
        A soft eviction no longer replaces a Pod's `terminationGracePeriodSeconds` with the kubelet's maximum regardless. `AllowOverwriteTerminationGracePeriodSeconds` brings the old behaviour back.
    based_on: "64a2c867"
    gates:
      - {name: AllowOverwriteTerminationGracePeriodSeconds, stage: deprecated, default: false}
    notes:
      - date: 2026-12-25
        ja: |
          kubeletの`evictionMaxPodGracePeriod`より短い猶予期間のPodは、退避時に使える時間が短くなります。時間が足りないPodは、Pod側の値を延ばすことで補えます。このフィーチャーゲートは1.35で固定されます(#133792)。
        en: |
          Pods whose grace period is below the kubelet's `evictionMaxPodGracePeriod` now get less time when evicted. Raising the Pod's own value is the lasting remedy, as the gate is locked in 1.35 (#133792).
        paired: {ja: "7a9cc8b0", en: "3bc564c0"}

  - pr: 128266
    kinds: [api-change, feature]
    author: AnishShah
    component: kube-apiserver
    urgent: false
    audience: [user, developer]
    text:
      ja: |
        動作中のPodのCPUとメモリを変更するには、新しい`resize`サブリソースを使うようになりました。アルファの`InPlacePodVerticalScaling`を使うクライアントは修正が必要です。
      en: |
        Changing a running Pod's CPU or memory now goes through a `resize` subresource. Clients of the alpha `InPlacePodVerticalScaling` have to follow.
    based_on: "9b48a1e3"
    notes:
      - date: 2026-12-25
        ja: |
          Pod本体にパッチを当てていたスクリプトは、1.32以降のkubectlで`kubectl patch pod NAME --subresource=resize`を使うように直します。RBACでは`pods`とは別のリソースになるため、`pods/resize`の許可も必要です。
        en: |
          Scripts that patched the Pod itself become `kubectl patch pod NAME --subresource=resize`, with kubectl 1.32 or later. To RBAC this is a resource apart from `pods`, so `pods/resize` has to be granted too.
        paired: {ja: "a5379443", en: "c604b1a3"}

  - pr: 128623
    kinds: [cleanup]
    author: AnishShah
    component: kubelet
    urgent: false
    audience: [operator, user]
    text:
      ja: |
        Windowsのノードでは、アルファの`InPlacePodVerticalScaling`を使えなくなりました。リソースを変えるにはPodを作り直します。
      en: |
        The alpha `InPlacePodVerticalScaling` no longer works on Windows nodes, where changing resources means replacing the Pod.
    based_on: "9a185cf3"

  - pr: 128683
    kinds: [cleanup]
    author: AnishShah
    component: kube-apiserver
    urgent: false
    audience: [user]
    text:
      ja: |
        インプレースのリサイズ(アルファ)では、設定済みの`requests`や`limits`を取り除けなくなりました。値の変更はできます。
      en: |
        An in-place resize (alpha) may change existing `requests` and `limits`, but may no longer take them away.
    based_on: "fa960924"

  - pr: 127511
    kinds: [api-change, feature]
    author: pohly
    urgent: false
    audience: [operator, user, developer]
    text:
      ja: |
        DRAの中核部分がベータになり、`resource.k8s.io/v1beta1`で保存されます。`v1alpha3`のドライバーやマニフェストも引き続き動きますが、DRAのオブジェクトがあるクラスターは1.31にダウングレードできません。
      en: |
        Core DRA is beta, stored as `resource.k8s.io/v1beta1`. Drivers and manifests for `v1alpha3` keep working, but a cluster holding DRA objects cannot go back to 1.31.
    based_on: "a1813b25"
    gates:
      - {name: DynamicResourceAllocation, stage: beta, default: false}
    notes:
      - date: 2026-12-26
        ja: |
          デバイスプラグインでPodが要求できるのは、基本的にデバイスの種類と個数だけです。メモリの量で選ぶ、設定を渡す、複数のPodで1つを共有するといった要求は、ノードのラベルやベンダー独自の仕組みで補われてきました。DRAでは、これをResourceClaimとして表します。1.26の当初の設計はドライバーが割り当てを決めるものでしたが、1.30でスケジューラーが自分で判断する構造化パラメーターが入り(#123516)、1.31でAPIが作り直されました(#125488)。ベータになったのはこの新しい方式で、当初の方式は同時に削除されています(#128003)。GAは1.34です。
        en: |
          With a device plugin, a Pod can ask for little more than a kind of device and a count. Choosing by memory size, passing settings or sharing one device between Pods was left to node labels and vendors' own schemes. DRA expresses such needs in a ResourceClaim. In the original design of 1.26 the driver made the allocation; 1.30 added structured parameters, with which the scheduler decides (#123516), and 1.31 redid the API (#125488). It is this newer design that is beta, while the original is removed (#128003). GA comes in 1.34.
        paired: {ja: "0b8c825f", en: "b01619e9"}
      - date: 2026-12-25
        ja: |
          1.31への切り戻しには、ResourceClaim、ResourceClaimTemplate、DeviceClass、ResourceSliceの削除が伴います。また、`v1alpha3`のこれらの型は1.34でなくなります(#132000)。
        en: |
          A rollback therefore involves deleting ResourceClaims, ResourceClaimTemplates, DeviceClasses and ResourceSlices. Looking ahead, these kinds leave `v1alpha3` in 1.34 (#132000).
        paired: {ja: "eebfb2f8", en: "fffcbd0c"}

  - pr: 127266
    kinds: [api-change, bug]
    author: pohly
    urgent: false
    audience: [operator, developer]
    text:
      ja: |
        DRAのデバイスへの管理者アクセスに、専用のフィーチャーゲート`DRAAdminAccess`が必要になりました。管理者アクセス中のデバイスも通常の用途に割り当てられます。ドライバーは、要求ではなく割り当て結果(`DeviceRequestAllocationResult`)の`AdminAccess`を参照します。
      en: |
        Admin access to DRA devices now sits behind its own gate, `DRAAdminAccess`, and no longer blocks ordinary allocation of the same device. Drivers should read `AdminAccess` from the result (`DeviceRequestAllocationResult`), not from the request.
    based_on: "23d65546"
    gates:
      - {name: DRAAdminAccess, stage: alpha, default: false}
    notes:
      - date: 2026-12-25
        ja: |
          DRA本体はベータになりますが、このフィーチャーゲートはアルファでデフォルトでは無効です。監視用のPodなどのResourceClaimやテンプレートに`adminAccess: true`があれば、アップグレードと同時にコントロールプレーンで有効にしないと、管理者アクセスを使えなくなります。
        en: |
          DRA itself turns beta, but this gate is alpha and off by default. If a ResourceClaim or template, say for a monitoring Pod, has `adminAccess: true`, it loses admin access unless the gate is enabled on the control plane with the upgrade.
        paired: {ja: "2dde0e8a", en: "a92c2862"}

  - pr: 128646
    kinds: [cleanup]
    author: pohly
    component: kubelet
    urgent: false
    audience: [developer]
    text:
      ja: |
        DRAドライバーとkubeletの間のgRPC APIは、`v1beta1`への移行が推奨されます。アルファ版も1.32では使えますが、1.34で削除されます(#132574)。
      en: |
        DRA drivers should move to `v1beta1` of the kubelet's gRPC API. The alpha version still works in 1.32, and is removed in 1.34 (#132574).
    based_on: "34f2f8af"

  - pr: 128634
    kinds: [cleanup]
    author: thockin
    urgent: false
    audience: [operator]
    text:
      ja: |
        フィーチャーゲート`PodHostIPs`が削除されました。Podの`status.hostIPs`は1.30からGAです。
      en: |
        The `PodHostIPs` gate is removed. A Pod's `status.hostIPs` has been GA since 1.30.
    based_on: "d6ef2b5a"
    gates:
      - {name: PodHostIPs, stage: removed}

  - pr: 128407
    kinds: [api-change]
    author: ndixita
    audience: [user]
    text:
      ja: |
        CPUとメモリのリクエストと上限を、`spec.resources`でPod全体に指定できるようになりました。アルファで、フィーチャーゲート`PodLevelResources`が必要です。
      en: |
        CPU and memory requests and limits can be set for a Pod as a whole, in `spec.resources`. This is alpha, behind `PodLevelResources`.
    based_on: "b242b26c"
    notes:
      - date: 2026-12-26
        ja: |
          リクエストと上限は、コンテナごとにしか指定できませんでした。複数のコンテナの負荷が別々の時点で高くなるPodでも、それぞれのピークに合わせて確保することになり、合計は実際に必要な量より大きくなりがちです。Pod単位の指定(KEP-2837)では全体の枠だけを決め、あるコンテナが使っていない分をほかのコンテナが使えます。コンテナごとの指定とも併用できます。ベータになり、デフォルトで有効になるのは1.34です。
        en: |
          Requests and limits could be given only per container. Even where a Pod's containers peak at different times, each had to be sized for its own peak, and the sum tended to exceed what the Pod ever needed. Pod-level resources (KEP-2837) set one overall budget, so what one container leaves idle another can use. Per-container values can still be given alongside. The feature is beta and on by default from 1.34.
        paired: {ja: "3fd0703d", en: "2a5eced0"}

  - pr: 126096
    kinds: [api-change, feature]
    author: utam0k
    component: kubelet
    audience: [operator]
    text:
      ja: |
        cgroup v2のノードでも、メモリ不足の際にコンテナ全体ではなくプロセス単位で終了させられるようになりました。kubeletの設定`singleProcessOOMKill`を`true`にします。
      en: |
        A kubelet on cgroup v2 can be told, with `singleProcessOOMKill: true`, to let the OOM killer take one process and spare the rest of its container.
    based_on: "363ecda9"
    notes:
      - date: 2026-12-26
        ja: |
          1.28から、cgroup v2のノードでは、1つのプロセスがメモリ不足で強制終了されると、コンテナの全プロセスが終了します(#117793)。一部だけが壊れたコンテナを残さないための変更でしたが、ワーカーが落ちても親が立て直す設計のアプリケーションやCIのランナーでは、かえって影響が広がります。kubeletにはこれを止める設定がなく、cgroup v2への移行の妨げになりえました。`singleProcessOOMKill`はkubeletの設定なので、ノード上のすべてのコンテナに適用され、Podごとには選べません。
        en: |
          Since 1.28, one process being OOM-killed on a cgroup v2 node takes its whole container with it (#117793). That avoids half-broken containers, but makes things worse for servers and CI runners built so that a parent replaces a lost worker. The kubelet had no way to opt out, which could stand in the way of moving to cgroup v2. As a kubelet setting, `singleProcessOOMKill` covers every container on the node; a Pod cannot choose for itself.
        paired: {ja: "36198fce", en: "48ed876b"}

  - pr: 128149
    symptoms:
      - 'is unsupported. Recommended LTS version'
    notes:
      - date: 2026-12-31
        ja: |
          カーネルを更新します。リスクを承知で続けるには、`--ignore-preflight-errors=SystemVerification`を指定します。
        en: |
          Upgrade the kernel. To go on at your own risk, pass `--ignore-preflight-errors=SystemVerification`.
