# What enpitsu cannot tell from a name's shape. See docs/topics.md.
format: 1
origin: model

kinds: [
  Cluster, ClusterClass, Machine, MachineSet, MachineDeployment, MachinePool, MachineHealthCheck, MachineDrainRule,
  KubeadmConfig, KubeadmConfigTemplate, KubeadmControlPlane, KubeadmControlPlaneTemplate,
  ClusterResourceSet, ClusterResourceSetBinding, ExtensionConfig, IPAddress, IPAddressClaim,
  DockerCluster, DockerClusterTemplate, DockerMachine, DockerMachineTemplate, DockerMachinePool, DevCluster, DevMachine,
]

gates:
  - ClusterTopology
  - RuntimeSDK
  - MachineSetPreflightChecks
  - KubeadmBootstrapFormatIgnition
  - {name: ClusterResourceSet, stage: removed, release: "1.12", pr: 12950}

aliases:
  - {name: KubeadmControlPlane, also: [KCP]}
  - {name: MachineHealthCheck, also: [MHC, machine health check]}
  - {name: MachineDeployment, also: [machine deployment]}
  - {name: MachinePool, also: [machine pool]}
  - {name: ClusterResourceSet, also: [CRS]}

# Mostly the project's own name, or a part of the code.
ambiguous: [RuntimeSDK, ClusterTopology]
exclude: [--help, Cluster API]

cues:
  api: [リソース, オブジェクト]
  gate: [フィーチャーゲート]
  metric: [メトリクス]
  label: [ラベル]
  flag: [フラグ]

components:
  - {name: clusterctl, tool: true}
  - {name: kubeadm, tool: true, api_group: kubeadm.k8s.io}
  - {name: kubelet}
  - {name: etcd}

flags:
  - {name: --enable-hostpath-provisioner, change: removed, release: "1.7", pr: 10271}
  - {name: --metrics-bind-addr, change: removed, release: "1.9", pr: 11140}
  - {name: --clustercachetracker-concurrency, change: removed, replacement: --clustercache-concurrency, release: "1.9"}
  - {name: --clustercachetracker-client-qps, change: removed, replacement: --clustercache-client-qps, release: "1.9"}
  - {name: --clustercachetracker-client-burst, change: removed, replacement: --clustercache-client-burst, release: "1.9"}
  - {name: --cluster-concurrency, programs: [CABPK], change: removed, release: "1.13", pr: 13288}
  - {name: --disable-grouping, programs: [clusterctl], change: removed, release: "1.13", pr: 13289}

api_versions:
  - api_version: cluster.x-k8s.io/v1alpha3
    kinds: [Cluster, Machine, MachineSet, MachineDeployment, MachinePool, MachineHealthCheck]
    removed_in: "1.6"
    replacement: cluster.x-k8s.io/v1beta1
    pr: 8997
    reason: &v1alpha3 {ja: "1.6で削除されました。1.5の時点で提供されていたかは、ここのチェンジログでは確認できません。", en: "It was deleted in 1.6. The changelogs here do not show whether 1.5 still served it."}
  - api_version: controlplane.cluster.x-k8s.io/v1alpha3
    kinds: [KubeadmControlPlane]
    removed_in: "1.6"
    replacement: controlplane.cluster.x-k8s.io/v1beta1
    pr: 8997
    reason: *v1alpha3
  - api_version: bootstrap.cluster.x-k8s.io/v1alpha3
    kinds: [KubeadmConfig, KubeadmConfigTemplate]
    removed_in: "1.6"
    replacement: bootstrap.cluster.x-k8s.io/v1beta1
    pr: 8997
    reason: *v1alpha3
  - api_version: addons.cluster.x-k8s.io/v1alpha3
    kinds: [ClusterResourceSet, ClusterResourceSetBinding]
    removed_in: "1.6"
    replacement: addons.cluster.x-k8s.io/v1beta1
    pr: 8997
    reason: *v1alpha3
  - api_version: cluster.x-k8s.io/v1alpha4
    kinds: [Cluster, ClusterClass, Machine, MachineSet, MachineDeployment, MachinePool, MachineHealthCheck]
    removed_in: "1.6"
    replacement: cluster.x-k8s.io/v1beta1
    pr: 8996
    reason: &v1alpha4 {ja: "1.6で提供が止まり、1.13で削除されました。", en: "It stopped being served in 1.6, and was deleted in 1.13."}
  - api_version: controlplane.cluster.x-k8s.io/v1alpha4
    kinds: [KubeadmControlPlane, KubeadmControlPlaneTemplate]
    removed_in: "1.6"
    replacement: controlplane.cluster.x-k8s.io/v1beta1
    pr: 8996
    reason: *v1alpha4
  - api_version: bootstrap.cluster.x-k8s.io/v1alpha4
    kinds: [KubeadmConfig, KubeadmConfigTemplate]
    removed_in: "1.6"
    replacement: bootstrap.cluster.x-k8s.io/v1beta1
    pr: 8996
    reason: *v1alpha4
  - api_version: addons.cluster.x-k8s.io/v1alpha4
    kinds: [ClusterResourceSet, ClusterResourceSetBinding]
    removed_in: "1.6"
    replacement: addons.cluster.x-k8s.io/v1beta1
    pr: 8996
    reason: *v1alpha4

misread:
  - {pr: 13177} # the gate is kubeadm's, and KCP only stops setting it

stories:
  - {type: cve, name: CVE-2023-45288, title: {ja: "HTTP/2のリクエストでサーバーを過負荷にできる", en: "HTTP/2 requests can overload a server"}}
  - {type: cve, name: CVE-2025-22868, title: {ja: "依存するライブラリの脆弱性", en: "A flaw in a dependency"}}
  - {type: cve, name: CVE-2025-47914, title: {ja: "依存するgolang.org/x/cryptoの脆弱性", en: "A flaw in golang.org/x/crypto, a dependency"}}
  - {type: cve, name: CVE-2025-54388, title: {ja: "依存するライブラリの脆弱性", en: "A flaw in a dependency"}}
  - {type: cve, name: CVE-2025-58181, title: {ja: "依存するgolang.org/x/cryptoの脆弱性", en: "A flaw in golang.org/x/crypto, a dependency"}}
  - {type: cve, name: CVE-2026-33186, title: {ja: "依存するgRPCの脆弱性", en: "A flaw in gRPC, a dependency"}}
  - {type: cve, name: CVE-2026-39883, title: {ja: "依存するOpenTelemetryの脆弱性", en: "A flaw in OpenTelemetry, a dependency"}}
  - {type: cve, name: CVE-2026-56852, title: {ja: "依存するライブラリの脆弱性", en: "A flaw in a dependency"}}
