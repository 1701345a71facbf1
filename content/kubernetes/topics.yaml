# What enpitsu cannot tell from the records or from a name's shape. See docs/topics.md and docs/history.md.
format: 1
origin: model

kinds: [
  # Workloads
  Pod, PodTemplate, Deployment, ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job, CronJob,
  ControllerRevision, HorizontalPodAutoscaler, PodDisruptionBudget, PodPreset, Eviction, EvictionRequest,
  # Scheduling and devices
  PriorityClass, RuntimeClass, Workload, PodGroup, CompositePodGroup, ResourceClaim, ResourceClaimTemplate,
  ResourceSlice, ResourceClass, DeviceClass, DeviceTaintRule, PodSchedulingContext, ResourcePoolStatusRequest,
  # Networking
  Service, Endpoints, EndpointSlice, Ingress, IngressClass, NetworkPolicy, ServiceCIDR, IPAddress, ClusterCIDR,
  # Configuration and storage
  ConfigMap, Secret, PersistentVolume, PersistentVolumeClaim, StorageClass, VolumeAttachment,
  VolumeAttributesClass, VolumeSnapshot, CSIDriver, CSINode, CSIStorageCapacity,
  # Access and policy
  ServiceAccount, TokenRequest, TokenReview, SelfSubjectReview, SubjectAccessReview, SelfSubjectAccessReview,
  LocalSubjectAccessReview, SelfSubjectRulesReview, CertificateSigningRequest, ClusterTrustBundle,
  PodCertificateRequest, Role, RoleBinding, ClusterRole, ClusterRoleBinding, PodSecurityPolicy, LimitRange,
  ResourceQuota, FlowSchema, PriorityLevelConfiguration, ExecCredential,
  # Extension
  CustomResourceDefinition, APIService, MutatingWebhookConfiguration, ValidatingWebhookConfiguration,
  ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding, MutatingAdmissionPolicy,
  MutatingAdmissionPolicyBinding, AdmissionReview, ConversionReview,
  # The cluster
  Node, Namespace, Event, Lease, LeaseCandidate, ComponentStatus, StorageVersion, StorageVersionMigration,
  # Configuration files
  KubeletConfiguration, KubeProxyConfiguration, KubeSchedulerConfiguration, ClusterConfiguration,
  InitConfiguration, JoinConfiguration, ResetConfiguration, UpgradeConfiguration, EncryptionConfiguration,
  AuthenticationConfiguration, AuthorizationConfiguration, AdmissionConfiguration, EgressSelectorConfiguration,
  TracingConfiguration, CredentialProviderConfig,
]

aliases:
  - {name: EndpointSlice, also: [endpoint slice]}
  - {name: CustomResourceDefinition, also: [CRD, custom resource definition]}
  - {name: PersistentVolume, also: [PV, persistent volume]}
  - {name: PersistentVolumeClaim, also: [PVC, persistent volume claim]}
  - {name: HorizontalPodAutoscaler, also: [HPA, horizontal pod autoscaler]}
  - {name: PodDisruptionBudget, also: [PDB, pod disruption budget]}
  - {name: PodSecurityPolicy, also: [PSP, pod security policy]}
  - {name: CertificateSigningRequest, also: [CSR, certificate signing request]}
  - {name: ValidatingAdmissionPolicy, also: [VAP, validating admission policy]}
  - {name: NetworkPolicy, also: [network policy]}
  - {name: StorageClass, also: [storage class]}
  - {name: ResourceQuota, also: [resource quota]}
  - {name: ResourceClaim, also: [resource claim]}
  - {name: ResourceSlice, also: [resource slice]}
  - {name: StatefulSet, also: [stateful set]}
  - {name: DaemonSet, also: [daemon set]}
  - {name: CronJob, also: [cron job]}
  # Slips in the changelog
  - {name: DRADeviceTaintRules, also: [DeviceTaintRules]}
  - {name: KubeletPluginsWatcher, also: [KubeletPluginWatcher]}
  - {name: DisableKubeletCloudCredentialProviders, also: [DisableKubeletCloudCredentialProvider]}
  - {name: WarningHeaders, also: [WarningHeader]}
  - {name: ImageMaximumGCAge, also: [ImageGCMaximumAge, ImageGCMaxAge]}
  - {name: apiserver_encryption_config_controller_automatic_reload_failures_total, also: [apiserver_encryption_config_controller_automatic_reload_failure_total]}
  - {name: apiserver_watch_cache_read_wait_seconds, also: [apiserver_watch_cache_read_wait]}
  - {name: --apiserver-count, also: [--master-count]}
  - {name: --ssh-keyfile, also: [--ssh-key]}
  - {name: --target-ram-mb, also: [--target-ram-md]}
  # A slip in the kubelet's reference
  - {name: --experimental-logging-sanitization, also: [--experimental-log-sanitization]}
  - {name: RetryGenerateName, also: [NameGenerationRetries]}
  # Slips in the gate lists before 1.36, which took the name of a Go constant for the gate's
  - {name: CustomCPUCFSQuotaPeriod, also: [CPUCFSQuotaPeriod]}
  - {name: RuntimeClassInImageCriApi, also: [RuntimeClassInImageCriAPI]}

# Also a field, a plugin, a product or an everyday word.
ambiguous: [
  Binding, Scale, Policy, Event, Eviction, Workload, StorageVersion, IPAddress, ClusterCIDR, PodTemplate,
  AppArmor, DryRun, PodSecurity, StartupProbe, RunAsGroup, HugePages, PodPriority, NodeLease, VolumeSubpath,
  CPUManager, TopologyManager, MemoryManager, WatchList, SetHostnameAsFQDN, BlockVolume, CoreDNS,
  ReadWriteOncePod, DeviceTaintRules, MountPropagation, GangScheduling, ImageVolume, EphemeralContainers,
]

exclude: [
  --help, --invalid-arg, --iptables-xxx, ValidtaingAdmissionPolicy,
  # Go's names for the machinery of gates
  FeatureGate, FeatureGates, MutableFeatureGate, AllAlpha, AllBeta,
  # Holds the letters of CSINode, but is about NodeExpandVolume
  CSINodeExpandSecret,
  # Labels, their values, and other things that are written like metrics
  api_priority_and_fairness, cache_to_watcher, crd_naming_condition_controller, dynamic_resource_allocation,
  git_tree_state, nf_conntrack_tcp_be_liberal, open_api_aggregation_controller, storage_cluster_id,
  storage_to_cache, volume_apply_access_control, volume_fsgroup_recursive_apply,
]

cues:
  api: [リソース, オブジェクト]
  gate: [フィーチャーゲート, フィーチャー・ゲート, 機能ゲート]
  metric: [メトリクス, メトリック, カウンター, ゲージ, ヒストグラム]
  label: [ラベル]
  flag: [フラグ]

components:
  - name: kube-apiserver
    managed: true
    also: [API server, api-server]
    keys: [apiServer, kube-api, apiServerExtraArgs, kind.x-k8s.io]
    prefixes: [apiserver_, aggregator_, apiextensions_, authentication_, authorization_, etcd_, kube_apiserver_,
      pod_security_, serviceaccount_, watch_cache_]
  - name: kube-controller-manager
    managed: true
    also: [controller-manager, KCM]
    keys: [controllerManager, controllerManagerExtraArgs]
    prefixes: [attach_detach_controller_, attachdetach_controller_, cronjob_controller_, daemonset_controller_,
      endpoint_slice_controller_, ephemeral_volume_controller_, horizontal_pod_autoscaler_controller_,
      job_controller_, node_collector_, node_ipam_controller_, pod_gc_collector_, pv_collector_,
      replicaset_controller_, resourceclaim_controller_, root_ca_cert_publisher_, selinux_warning_controller_,
      statefulset_controller_, taint_eviction_controller_]
  - name: kube-scheduler
    managed: true
    also: [scheduler]
    keys: [scheduler, schedulerExtraArgs]
    prefixes: [scheduler_]
  - name: kubelet
    also: [kubelets]
    keys: [KUBELET_KUBEADM_ARGS, KUBELET_KUBECONFIG_ARGS]
    prefixes: [kubelet_, container_, prober_, volume_manager_]
  - name: kube-proxy
    prefixes: [kubeproxy_, sync_proxy_rules_]
  - name: cloud-controller-manager
    managed: true
    prefixes: [cloudprovider_, route_controller_, service_controller_]
  - name: client-go
    library: true
    prefixes: [rest_client_, workqueue_, leader_election_, informer_]
  - {name: kubeadm, tool: true, managed: true, api_group: kubeadm.k8s.io}
  - {name: kubectl, tool: true}
  - {name: etcd, managed: true}

metrics_sig: instrumentation

api_versions:
  - api_version: flowcontrol.apiserver.k8s.io/v1beta3
    kinds: [FlowSchema, PriorityLevelConfiguration]
    deprecated_in: "1.29"
    removed_in: "1.32"
    replacement: flowcontrol.apiserver.k8s.io/v1
    replacement_since: "1.29"
    pr: 121089
    reason:
      ja: v1beta3の登場は1.26で、非推奨になったのはv1が加わった1.29です。
      en: v1beta3 first came in 1.26, and was deprecated when v1 arrived in 1.29.
  - api_version: flowcontrol.apiserver.k8s.io/v1beta2
    kinds: [FlowSchema, PriorityLevelConfiguration]
    deprecated_in: "1.26"
    removed_in: "1.29"
    replacement: flowcontrol.apiserver.k8s.io/v1beta3
    replacement_since: "1.26"
    pr: 119495
    reason:
      ja: 後継のv1beta3が加わったのは1.26です。
      en: Its successor, v1beta3, arrived in 1.26.
  - api_version: flowcontrol.apiserver.k8s.io/v1beta1
    kinds: [FlowSchema, PriorityLevelConfiguration]
    deprecated_in: "1.23"
    removed_in: "1.26"
    replacement: flowcontrol.apiserver.k8s.io/v1beta2
    replacement_since: "1.23"
    reason:
      ja: 一覧はv1beta2の日程を繰り返しています。v1beta1の日程は、実在しないFlowControlという種類の行にあります。
      en: The list repeats v1beta2's dates here, and files v1beta1's under FlowControl, which is no kind.
  - api_version: flowcontrol.apiserver.k8s.io/v1beta1
    kinds: [FlowControl]
    drop: true
    reason:
      ja: APIグループの名前で、種類ではありません。
      en: This is the name of the API group, not of a kind.
  - api_version: discovery.k8s.io/v1beta1
    kinds: [EndpointSlice]
    since: "1.17"
    deprecated_in: "1.21"
    removed_in: "1.25"
    replacement: discovery.k8s.io/v1
    replacement_since: "1.21"
    pr: 100472
    reason:
      ja: v1beta1の登場は1.17で、v1が加わった1.21で非推奨になりました。
      en: v1beta1 first came in 1.17, and was deprecated when v1 arrived in 1.21.
  - api_version: apiregistration.k8s.io/v1beta1
    kinds: [APIService]
    deprecated_in: "1.19"
    pr: 90672
    reason:
      ja: 一覧の1.10はv1が加わったリリースです。
      en: The list's 1.10 is when v1 arrived.
  - api_version: authentication.k8s.io/v1beta1
    kinds: [TokenReview]
    deprecated_in: "1.19"
    pr: 90458
    reason:
      ja: 一覧の1.6はv1が加わったリリースです。
      en: The list's 1.6 is when v1 arrived.
  - api_version: authorization.k8s.io/v1beta1
    kinds: [SubjectAccessReview, SelfSubjectAccessReview, LocalSubjectAccessReview, SelfSubjectRulesReview]
    deprecated_in: "1.19"
    removed_in: "1.22"
    replacement: authorization.k8s.io/v1
    pr: 90458
    reason: &unlisted
      ja: 一覧にないため、チェンジログから補いました。
      en: The list lacks it; the dates are the changelog's.
  - api_version: coordination.k8s.io/v1beta1
    kinds: [Lease]
    deprecated_in: "1.19"
    pr: 90559
    reason:
      ja: 一覧の1.14はv1が加わったリリースです。
      en: The list's 1.14 is when v1 arrived.
  - api_version: storage.k8s.io/v1beta1
    kinds: [StorageClass, VolumeAttachment]
    deprecated_in: "1.19"
    pr: 90671
    reason:
      ja: 一覧はv1が加わったリリースを非推奨の時期としています。
      en: The list dates the deprecation by the arrival of v1.
  - api_version: rbac.authorization.k8s.io/v1alpha1
    kinds: [Role, RoleBinding, ClusterRole, ClusterRoleBinding]
    removed_in: "1.23"
    pr: 104248
    reason: &later
      ja: 実際に削除されたのは、一覧にあるリリースより後です。
      en: It went later than the list says.
  - api_version: scheduling.k8s.io/v1alpha1
    kinds: [PriorityClass]
    removed_in: "1.23"
    pr: 104248
    reason: *later
  - api_version: batch/v2alpha1
    kinds: [CronJob]
    removed_in: "1.21"
    replacement: batch/v1
    replacement_since: "1.21"
    pr: 96987
    reason: *unlisted
  - api_version: settings.k8s.io/v1alpha1
    kinds: [PodPreset]
    removed_in: "1.20"
    pr: 94090
    reason: *unlisted
  - api_version: node.k8s.io/v1alpha1
    kinds: [RuntimeClass]
    removed_in: "1.24"
    replacement: node.k8s.io/v1
    replacement_since: "1.20"
    pr: 103061
    reason: *unlisted
  - api_version: discovery.k8s.io/v1alpha1
    kinds: [EndpointSlice]
    since: "1.16"
    deprecated_in: "1.20"
    removed_in: "1.21"
    replacement: discovery.k8s.io/v1beta1
    replacement_since: "1.17"
    pr: 96440
    reason: *unlisted
  - api_version: v1
    kinds: [ComponentStatus]
    deprecated_in: "1.19"
    pr: 93570
    reason: *unlisted
  - api_version: v1
    kinds: [Endpoints]
    deprecated_in: "1.33"
    replacement: discovery.k8s.io/v1 EndpointSlice
    pr: 130098
    reason: *unlisted
  - api_version: kubeadm.k8s.io/v1beta1
    kinds: &kubeadm [ClusterConfiguration, InitConfiguration, JoinConfiguration]
    deprecated_in: "1.17"
    removed_in: "1.22"
    replacement: kubeadm.k8s.io/v1beta2
    pr: 101129
    reason: *unlisted
  - api_version: kubeadm.k8s.io/v1beta2
    kinds: *kubeadm
    deprecated_in: "1.24"
    removed_in: "1.27"
    replacement: kubeadm.k8s.io/v1beta3
    replacement_since: "1.22"
    pr: 114540
    reason: *unlisted
  - api_version: kubeadm.k8s.io/v1beta3
    kinds: *kubeadm
    deprecated_in: "1.31"
    removed_in: "1.37"
    replacement: kubeadm.k8s.io/v1beta4
    replacement_since: "1.31"
    pr: 136016
    reason: *unlisted
  - api_version: kubescheduler.config.k8s.io/v1beta1
    kinds: [KubeSchedulerConfiguration]
    removed_in: "1.23"
    replacement: kubescheduler.config.k8s.io/v1beta2
    replacement_since: "1.22"
    pr: 104782
    reason: *unlisted
  - api_version: kubescheduler.config.k8s.io/v1beta2
    kinds: [KubeSchedulerConfiguration]
    deprecated_in: "1.25"
    removed_in: "1.28"
    replacement: kubescheduler.config.k8s.io/v1
    pr: 117649
    reason: *unlisted
  - api_version: kubescheduler.config.k8s.io/v1beta3
    kinds: [KubeSchedulerConfiguration]
    deprecated_in: "1.26"
    removed_in: "1.29"
    replacement: kubescheduler.config.k8s.io/v1
    pr: 119994
    reason: *unlisted
  - api_version: resource.k8s.io/v1beta1
    kinds: [ResourceClaim, ResourceClaimTemplate, ResourceSlice, DeviceClass]
    removed_in: "1.38"
    replacement: resource.k8s.io/v1
    replacement_since: "1.34"
    reason:
      ja: 一覧の1.36は当初の予定です。1.36でも提供されており、APIサーバーの警告は1.38での削除を予告しています。
      en: The list's 1.36 was the first plan. 1.36 still serves it, and warns that it will be removed in 1.38.
  - api_version: storage.k8s.io/v1alpha1
    kinds: [VolumeAttributesClass]
    removed_in: "1.35"
    pr: 134625
    reason: &confirmed
      ja: 一覧では予定でしたが、チェンジログで削除を確認できます。
      en: The list has it as a plan; the changelog confirms it.
  - api_version: storagemigration.k8s.io/v1alpha1
    kinds: [StorageVersionMigration]
    removed_in: "1.35"
    pr: 134784
    reason: *confirmed
  - api_version: scheduling.k8s.io/v1alpha1
    kinds: [Workload]
    since: "1.35"
    removed_in: "1.36"
    replacement: scheduling.k8s.io/v1alpha2
    replacement_since: "1.36"
    pr: 136976
    reason: *unlisted
  - api_version: scheduling.k8s.io/v1alpha2
    kinds: [Workload, PodGroup]
    since: "1.36"
    removed_in: "1.37"
    replacement: scheduling.k8s.io/v1alpha3
    replacement_since: "1.37"
    pr: 138572
    reason: *unlisted
  - api_version: policy/v1beta1
    kinds: [PodSecurityPolicy]
    replacement: Pod Security Admission
    pr: 109798
    reason:
      ja: 後継の種類はありません。組み込みのアドミッションプラグインを、Namespaceのラベルで設定します。
      en: No kind succeeds it. The built-in admission plugin is set up through a Namespace's labels.
  - api_version: apps/v1beta1
    kinds: [ControllerRevision, Scale]
    removed_in: "1.16"
    reason: &defined
      ja: 定義は1.17まで残りますが、1.16からデフォルトでは提供されません。
      en: It stays defined until 1.17, but from 1.16 it is not served by default.
  - api_version: apps/v1beta2
    kinds: [ControllerRevision, Scale]
    removed_in: "1.16"
    reason: *defined
  - api_version: v1
    kinds: [EphemeralContainers]
    drop: true
    reason:
      ja: アルファ版のサブリソースの型で、安定版の種類ではありません。
      en: It was the type of an alpha subresource, and no stable kind.
  - api_version: client.authentication.k8s.io/v1alpha1
    kinds: [ExecCredential]
    removed_in: "1.24"
    replacement: client.authentication.k8s.io/v1
    pr: 108616
    reason: *unlisted
  - api_version: kubescheduler.config.k8s.io/v1alpha1
    kinds: [KubeSchedulerConfiguration]
    removed_in: "1.19"
    replacement: kubescheduler.config.k8s.io/v1beta1
    pr: 89298
    reason: *unlisted
  - api_version: kubeadm.k8s.io/v1alpha3
    kinds: *kubeadm
    removed_in: "1.15"
    replacement: kubeadm.k8s.io/v1beta1
    pr: 75179
    reason: *unlisted
  - api_version: output.kubeadm.k8s.io/v1alpha1
    kinds: [UpgradePlan]
    deprecated_in: "1.23"
    removed_in: "1.24"
    replacement: output.kubeadm.k8s.io/v1alpha2
    pr: 107468
    reason: *unlisted
  - api_version: output.kubeadm.k8s.io/v1alpha2
    kinds: [UpgradePlan]
    removed_in: "1.31"
    replacement: output.kubeadm.k8s.io/v1alpha3
    pr: 124496
    reason: *unlisted

# Where the gate pages or lists differ from the real programs (`make verify`), and gates that no record has.
gates:
  - {name: MountPropagation, stage: removed, release: "1.14", pr: 74720, reason: &entry {ja: "チェンジログに基づきます。このリリースのプログラムでは確認していません。", en: "From the changelog; this release's programs were not tried."}}
  - {name: CustomPodDNS, stage: removed, release: "1.16", pr: 79307, reason: *entry}
  - {name: HugePages, stage: removed, release: "1.16", pr: 79307, reason: *entry}
  - {name: PodReadinessGates, stage: removed, release: "1.16", pr: 79307, reason: *entry}
  - {name: VolumeScheduling, stage: removed, release: "1.16", pr: 79307, reason: *entry}
  - {name: CSIPersistentVolume, stage: removed, release: "1.16", pr: 79309, reason: *entry}
  - {name: KubeletPluginsWatcher, stage: removed, release: "1.16", pr: 79310, reason: *entry}
  - {name: AttachVolumeLimit, locked: true, release: "1.17", reason: &ran {ja: "実際のプログラムで確認しました。", en: "Confirmed against the real programs."}}
  - {name: CSINodeInfo, locked: true, release: "1.17", reason: *ran}
  - {name: CustomResourceDefaulting, locked: true, release: "1.17", reason: *ran}
  - {name: CustomResourcePublishOpenAPI, locked: true, release: "1.17", reason: &by {ja: "実際のプログラムで確認できた最初のリリースです。実際にはもっと前の可能性があります。", en: "This is the first release whose programs could be tried and show it. It may have happened earlier."}}
  - {name: CustomResourceSubresources, locked: true, release: "1.17", reason: *by}
  - {name: CustomResourceValidation, locked: true, release: "1.17", reason: *by}
  - {name: CustomResourceWebhookConversion, locked: true, release: "1.17", reason: *by}
  - {name: DynamicProvisioningScheduling, stage: removed, release: "1.17", reason: *by}
  - {name: EnableEquivalenceClassCache, stage: removed, release: "1.17", reason: *by}
  - {name: LegacyNodeRoleBehavior, default: true, release: "1.17", reason: *by}
  - {name: NodeLease, locked: true, release: "1.17", reason: *ran}
  - {name: PodPriority, locked: true, release: "1.17", reason: *by}
  - {name: PodShareProcessNamespace, locked: true, release: "1.17", reason: *ran}
  - {name: ResourceQuotaScopeSelectors, locked: true, release: "1.17", reason: *ran}
  - {name: ScheduleDaemonSetPods, locked: true, release: "1.17", reason: *ran}
  - {name: ServiceLoadBalancerFinalizer, locked: true, release: "1.17", reason: *ran}
  - {name: TaintNodesByCondition, locked: true, release: "1.17", reason: *ran}
  - {name: VolumeSubpathEnvExpansion, locked: true, release: "1.17", reason: *ran}
  - {name: EnableAggregatedDiscoveryTimeout, stage: removed, release: "1.17", pr: 82472, reason: *ran}
  - {name: MountContainers, stage: removed, release: "1.17", pr: 84365, reason: *ran}
  - {name: APIPriorityAndFairness, added: true, stage: alpha, default: false, release: "1.17", pr: 85260, reason: *ran}
  - {name: RequestManagement, stage: removed, release: "1.17", pr: 85260, reason: *ran}
  - {name: BlockVolume, locked: true, release: "1.18", reason: *ran}
  - {name: CSIBlockVolume, locked: true, release: "1.18", reason: *ran}
  - {name: CSIDriverRegistry, locked: true, release: "1.18", reason: *ran}
  - {name: CSIMigrationOpenStack, default: false, release: "1.18", reason: *ran}
  - {name: DefaultIngressClass, added: true, stage: beta, default: true, release: "1.18", reason: *ran}
  - {name: TaintBasedEvictions, locked: true, release: "1.18", reason: *ran}
  - {name: VolumePVCDataSource, locked: true, release: "1.18", reason: *ran}
  - {name: WindowsGMSA, locked: true, release: "1.18", reason: *ran}
  - {name: WindowsRunAsUserName, locked: true, release: "1.18", reason: *ran}
  - {name: PodPriority, stage: removed, release: "1.18", pr: 86210, reason: *ran}
  - {name: ResourceQuotaScopeSelectors, stage: removed, release: "1.18", pr: 86210, reason: *ran}
  - {name: ScheduleDaemonSetPods, stage: removed, release: "1.18", pr: 86210, reason: *ran}
  - {name: TaintNodesByCondition, stage: removed, release: "1.18", pr: 86210, reason: *ran}
  - {name: PublicKeysECDSA, added: true, stage: alpha, default: false, release: "1.18", pr: 86953, reason: *ran}
  - {name: CoreDNS, stage: removed, release: "1.18", pr: 87400}
  - {name: CustomResourceDefaulting, stage: removed, release: "1.18", pr: 87475, reason: *ran}
  - {name: CustomResourcePublishOpenAPI, stage: removed, release: "1.18", pr: 87475, reason: *ran}
  - {name: CustomResourceSubresources, stage: removed, release: "1.18", pr: 87475, reason: *ran}
  - {name: CustomResourceValidation, stage: removed, release: "1.18", pr: 87475, reason: *ran}
  - {name: CustomResourceWebhookConversion, stage: removed, release: "1.18", pr: 87475, reason: *ran}
  - {name: CSIMigrationvSphere, added: true, stage: beta, default: false, release: "1.19", reason: &between {ja: "前後のリリースのプログラムで確認しました。時期はリファレンスかチェンジログに基づきます。", en: "The programs of releases on both sides confirm it; the reference or the changelog dates it."}}
  - {name: PodShareProcessNamespace, stage: removed, release: "1.19", pr: 90099, reason: *between}
  - {name: ResourceLimitsPriorityFunction, stage: removed, release: "1.19", pr: 91883, reason: *between}
  - {name: DefaultIngressClass, stage: ga, default: true, release: "1.19", pr: 91957, reason: *entry}
  - {name: DefaultIngressClass, stage: removed, release: "1.20", reason: *between}
  - {name: EvenPodsSpread, locked: true, release: "1.20", reason: *by}
  - {name: ExternalPolicyForExternalIP, locked: true, release: "1.20", reason: *by}
  - {name: RotateKubeletClientCertificate, locked: true, release: "1.20", reason: *by}
  - {name: RuntimeClass, locked: true, release: "1.20", reason: *ran}
  - {name: SCTPSupport, locked: true, release: "1.20", reason: *ran}
  - {name: SelectorIndex, locked: true, release: "1.20", reason: *ran}
  - {name: ServiceAppProtocol, locked: true, release: "1.20", reason: *ran}
  - {name: ServiceLoadBalancerFinalizer, stage: removed, release: "1.20", reason: *by}
  - {name: StartupProbe, locked: true, release: "1.20", reason: *ran}
  - {name: SupportIPVSProxyMode, stage: removed, release: "1.20", reason: *by}
  - {name: SupportNodePidsLimit, locked: true, release: "1.20", reason: *ran}
  - {name: SupportPodPidsLimit, locked: true, release: "1.20", reason: *ran}
  - {name: TaintBasedEvictions, stage: removed, release: "1.20", reason: *by}
  - {name: TokenRequest, locked: true, release: "1.20", reason: *ran}
  - {name: TokenRequestProjection, locked: true, release: "1.20", reason: *ran}
  - {name: VolumeSnapshotDataSource, locked: true, release: "1.20", reason: *ran}
  - {name: VolumeSubpathEnvExpansion, stage: removed, release: "1.20", reason: *by}
  - {name: RootCAConfigMap, added: true, stage: beta, default: true, release: "1.20", pr: 96197, reason: *between}
  - {name: AllowInsecureBackendProxy, locked: true, release: "1.21", reason: *ran}
  - {name: CRIContainerLogRotation, locked: true, release: "1.21", reason: *ran}
  - {name: CSIMigrationAWSComplete, stage: removed, release: "1.21", reason: *ran}
  - {name: CSIMigrationAzureDiskComplete, stage: removed, release: "1.21", reason: *ran}
  - {name: CSIMigrationAzureFileComplete, stage: removed, release: "1.21", reason: *ran}
  - {name: CSIMigrationGCEComplete, stage: removed, release: "1.21", reason: *ran}
  - {name: CSIMigrationOpenStack, default: true, release: "1.21", reason: *ran}
  - {name: CSIMigrationOpenStackComplete, stage: removed, release: "1.21", reason: *ran}
  - {name: EndpointSlice, locked: true, release: "1.21", reason: *ran}
  - {name: EndpointSliceNodeName, locked: true, release: "1.21", reason: *ran}
  - {name: ImmutableEphemeralVolumes, locked: true, release: "1.21", reason: *ran}
  - {name: LegacyNodeRoleBehavior, locked: true, release: "1.21", reason: *ran}
  - {name: NodeDisruptionExclusion, locked: true, release: "1.21", reason: *ran}
  - {name: PodDisruptionBudget, locked: true, release: "1.21", reason: *ran}
  - {name: RootCAConfigMap, locked: true, release: "1.21", reason: *ran}
  - {name: RunAsGroup, locked: true, release: "1.21", reason: *ran}
  - {name: ServiceAccountIssuerDiscovery, locked: true, release: "1.21", reason: *ran}
  - {name: ServiceNodeExclusion, locked: true, release: "1.21", reason: *ran}
  - {name: Sysctls, locked: true, release: "1.21", reason: *ran}
  - {name: WindowsGMSA, stage: removed, release: "1.21", pr: 96531, reason: *ran}
  - {name: AttachVolumeLimit, stage: removed, release: "1.21", pr: 96539, reason: *ran}
  - {name: CSINodeInfo, stage: removed, release: "1.21", pr: 96561, reason: *ran}
  - {name: TokenRequest, stage: removed, release: "1.21", pr: 97148, reason: *ran}
  - {name: TokenRequestProjection, stage: removed, release: "1.21", pr: 97148, reason: *ran}
  - {name: EvenPodsSpread, stage: removed, release: "1.21", pr: 97306, reason: *ran}
  - {name: RotateKubeletClientCertificate, stage: removed, release: "1.21", pr: 97306, reason: *ran}
  - {name: VolumePVCDataSource, stage: removed, release: "1.21", pr: 97306, reason: *ran}
  - {name: BlockVolume, stage: removed, release: "1.21", pr: 98021, reason: *ran}
  - {name: CSIBlockVolume, stage: removed, release: "1.21", pr: 98021, reason: *ran}
  - {name: CSIDriverRegistry, stage: removed, release: "1.21", pr: 98021, reason: *ran}
  - {name: BalanceAttachedNodeVolumes, stage: removed, release: "1.22", reason: *ran}
  - {name: BoundServiceAccountTokenVolume, locked: true, release: "1.22", reason: *ran}
  - {name: CSIServiceAccountToken, locked: true, release: "1.22", reason: *ran}
  - {name: CronJobControllerV2, locked: true, release: "1.22", reason: *ran}
  - {name: DownwardAPIHugePages, default: false, release: "1.22", reason: *ran}
  - {name: EndpointSliceProxying, locked: true, release: "1.22", reason: *ran}
  - {name: ExternalPolicyForExternalIP, stage: removed, release: "1.22", reason: *ran}
  - {name: HugePageStorageMediumSize, locked: true, release: "1.22", reason: *ran}
  - {name: LegacyNodeRoleBehavior, stage: removed, release: "1.22", reason: *ran}
  - {name: NamespaceDefaultLabelName, locked: true, release: "1.22", reason: *ran}
  - {name: NodeDisruptionExclusion, stage: removed, release: "1.22", reason: *ran}
  - {name: SCTPSupport, stage: removed, release: "1.22", reason: *ran}
  - {name: ServiceNodeExclusion, stage: removed, release: "1.22", reason: *ran}
  - {name: ServiceTopology, stage: removed, release: "1.22", reason: *ran}
  - {name: SetHostnameAsFQDN, locked: true, release: "1.22", reason: *ran}
  - {name: WarningHeaders, locked: true, release: "1.22", reason: *ran}
  - {name: WindowsEndpointSliceProxying, locked: true, release: "1.22", reason: *ran}
  - {name: CSIMigrationvSphereComplete, stage: removed, release: "1.22", pr: 101272, reason: *ran}
  - {name: VolumeSnapshotDataSource, stage: removed, release: "1.22", pr: 101531, reason: *ran}
  - {name: CRIContainerLogRotation, stage: removed, release: "1.22", pr: 101578, reason: *ran}
  - {name: RootCAConfigMap, stage: removed, release: "1.22", pr: 101579, reason: *ran}
  - {name: RunAsGroup, stage: removed, release: "1.22", pr: 101581, reason: *ran}
  - {name: ServiceAppProtocol, stage: removed, release: "1.22", pr: 103190, reason: *ran}
  - {name: CSIVolumeFSGroupPolicy, locked: true, release: "1.23", reason: *ran}
  - {name: ConfigurableFSGroupPolicy, locked: true, release: "1.23", reason: *ran}
  - {name: CronJobControllerV2, stage: removed, release: "1.23", reason: *ran}
  - {name: GenericEphemeralVolume, locked: true, release: "1.23", reason: *ran}
  - {name: IPv6DualStack, locked: true, release: "1.23", reason: *ran}
  - {name: IngressClassNamespacedParams, locked: true, release: "1.23", reason: *ran}
  - {name: JobTrackingWithFinalizers, default: true, release: "1.23", reason: *ran}
  - {name: StorageObjectInUseProtection, locked: true, release: "1.23", reason: *ran}
  - {name: TTLAfterFinished, locked: true, release: "1.23", reason: *ran}
  - {name: VolumeSubpath, locked: true, release: "1.23", reason: *ran}
  - {name: ServiceAccountIssuerDiscovery, stage: removed, release: "1.23", pr: 103685, reason: *ran}
  - {name: AllowInsecureBackendProxy, stage: removed, release: "1.23", pr: 103796, reason: *ran}
  - {name: SupportNodePidsLimit, stage: removed, release: "1.23", pr: 104163, reason: *ran}
  - {name: SupportPodPidsLimit, stage: removed, release: "1.23", pr: 104163, reason: *ran}
  - {name: BoundServiceAccountTokenVolume, stage: removed, release: "1.23", pr: 104167, reason: *ran}
  - {name: StartupProbe, stage: removed, release: "1.23", pr: 104168, reason: *ran}
  - {name: NodeLease, stage: removed, release: "1.23", pr: 105222, reason: *ran}
  - {name: DownwardAPIHugePages, default: true, release: "1.23", pr: 106271, reason: *ran}
  - {name: CSIMigrationOpenStack, locked: true, release: "1.24", reason: *ran}
  - {name: CSIStorageCapacity, locked: true, release: "1.24", reason: *ran}
  - {name: CSRDuration, locked: true, release: "1.24", reason: *ran}
  - {name: ControllerManagerLeaderMigration, locked: true, release: "1.24", reason: *ran}
  - {name: DefaultPodTopologySpread, locked: true, release: "1.24", reason: *ran}
  - {name: HugePageStorageMediumSize, stage: removed, release: "1.24", reason: *ran}
  - {name: IndexedJob, locked: true, release: "1.24", reason: *ran}
  - {name: JobTrackingWithFinalizers, default: false, release: "1.24", reason: *ran}
  - {name: NonPreemptingPriority, locked: true, release: "1.24", reason: *ran}
  - {name: PodAffinityNamespaceSelector, locked: true, release: "1.24", reason: *ran}
  - {name: PodOverhead, locked: true, release: "1.24", reason: *ran}
  - {name: PreferNominatedNode, locked: true, release: "1.24", reason: *ran}
  - {name: RemoveSelfLink, locked: true, release: "1.24", reason: *ran}
  - {name: ServiceLBNodePortControl, locked: true, release: "1.24", reason: *ran}
  - {name: ServiceLoadBalancerClass, locked: true, release: "1.24", reason: *ran}
  - {name: SuspendJob, locked: true, release: "1.24", reason: *ran}
  - {name: StreamingProxyRedirects, stage: removed, release: "1.24", pr: 106830, reason: *ran}
  - {name: ValidateProxyRedirects, stage: removed, release: "1.24", pr: 106830, reason: *ran}
  - {name: RuntimeClass, stage: removed, release: "1.24", pr: 106882, reason: *ran}
  - {name: ImmutableEphemeralVolumes, stage: removed, release: "1.24", pr: 107152, reason: *ran}
  - {name: SetHostnameAsFQDN, stage: removed, release: "1.24", pr: 108038, reason: *ran}
  - {name: WarningHeaders, stage: removed, release: "1.24", pr: 108394, reason: *ran}
  - {name: CSIInlineVolume, locked: true, release: "1.25", reason: *ran}
  - {name: CSIMigration, locked: true, release: "1.25", reason: *ran}
  - {name: CSIMigrationAWS, locked: true, release: "1.25", reason: *ran}
  - {name: CSIMigrationAzureDisk, locked: true, release: "1.25", reason: *ran}
  - {name: CSIMigrationGCE, locked: true, release: "1.25", reason: *ran}
  - {name: CSIVolumeFSGroupPolicy, stage: removed, release: "1.25", reason: *ran}
  - {name: DaemonSetUpdateSurge, locked: true, release: "1.25", reason: *ran}
  - {name: DisableAcceleratorUsageMetrics, locked: true, release: "1.25", reason: *ran}
  - {name: EphemeralContainers, locked: true, release: "1.25", reason: *ran}
  - {name: IdentifyPodOS, locked: true, release: "1.25", reason: *ran}
  - {name: LocalStorageCapacityIsolation, locked: true, release: "1.25", reason: *ran}
  - {name: LoggingAlphaOptions, added: true, stage: alpha, default: false, release: "1.25", reason: *ran}
  - {name: LoggingBetaOptions, added: true, stage: beta, default: true, release: "1.25", reason: *ran}
  - {name: NetworkPolicyEndPort, locked: true, release: "1.25", reason: *ran}
  - {name: PodDisruptionBudget, stage: removed, release: "1.25", reason: *ran}
  - {name: PodSecurity, locked: true, release: "1.25", reason: *ran}
  - {name: SelectorIndex, stage: removed, release: "1.25", reason: *ran}
  - {name: StatefulSetMinReadySeconds, locked: true, release: "1.25", reason: *ran}
  - {name: UnversionedKubeletConfigMap, stage: removed, release: "1.26", pr: 113448}
  - {name: ConsistentHTTPGetHandlers, added: true, stage: ga, default: true, release: "1.26", pr: 86139, reason: *between}
  - {name: CPUManager, locked: true, release: "1.26", reason: &source {ja: "このリリースのソースコード(pkg/features/kube_features.go)に基づきます。プログラムでは確認していません。", en: "From this release's source, pkg/features/kube_features.go; its programs were not tried."}}
  - {name: DelegateFSGroupToCSIDriver, locked: true, release: "1.26", reason: *source}
  - {name: DevicePlugins, locked: true, release: "1.26", reason: *source}
  - {name: DryRun, locked: true, release: "1.26", reason: *source}
  - {name: EndpointSliceTerminatingCondition, locked: true, release: "1.26", reason: *source}
  - {name: JobTrackingWithFinalizers, locked: true, release: "1.26", reason: *source}
  - {name: KubeletCredentialProviders, locked: true, release: "1.26", reason: *source}
  - {name: MixedProtocolLBService, locked: true, release: "1.26", reason: *source}
  - {name: ServerSideApply, locked: true, release: "1.26", reason: *source}
  - {name: ServiceIPStaticSubrange, locked: true, release: "1.26", reason: *source}
  - {name: ServiceInternalTrafficPolicy, locked: true, release: "1.26", reason: *source}
  - {name: WindowsHostProcessContainers, locked: true, release: "1.26", reason: *source}
  - {name: NewVolumeManagerReconstruction, added: true, stage: beta, default: true, release: "1.27", pr: 115268, reason: *between}
  - {name: NodeLogQuery, default: false, release: "1.27", pr: 96120, reason: *between}
  - {name: AdvancedAuditing, locked: true, release: "1.27", reason: *source}
  - {name: CSIMigrationAzureFile, locked: true, release: "1.27", reason: *source}
  - {name: CSIMigrationvSphere, locked: true, release: "1.27", reason: {ja: "ソースコードに基づきます。1.26.0でも固定されていましたが、1.26の後のパッチでは解除されています。", en: "From the source. 1.26.0 locked it too, but later patches of 1.26 do not."}}
  - {name: CronJobTimeZone, locked: true, release: "1.27", reason: *source}
  - {name: DownwardAPIHugePages, locked: true, release: "1.27", reason: *source}
  - {name: GRPCContainerProbe, locked: true, release: "1.27", reason: *source}
  - {name: JobMutableNodeSchedulingDirectives, locked: true, release: "1.27", reason: *source}
  - {name: LegacyServiceAccountTokenNoAutoGeneration, locked: true, release: "1.27", reason: *source}
  - {name: OpenAPIV3, locked: true, release: "1.27", reason: *source}
  - {name: SeccompDefault, locked: true, release: "1.27", reason: *source}
  - {name: ServerSideFieldValidation, locked: true, release: "1.27", reason: *source}
  - {name: TopologyManager, locked: true, release: "1.27", reason: *source}
  - {name: UserNamespacesSupport, added: true, stage: alpha, default: false, release: "1.28", reason: &renamed {ja: "1.27までの名前はUserNamespacesStatelessPodsSupportです。", en: "Until 1.27 it was UserNamespacesStatelessPodsSupport."}}
  - {name: APISelfSubjectReview, locked: true, release: "1.28", reason: *source}
  - {name: ExpandedDNSConfig, locked: true, release: "1.28", reason: *source}
  - {name: ExperimentalHostUserNamespaceDefaulting, locked: true, release: "1.28", reason: *source}
  - {name: IPTablesOwnershipCleanup, locked: true, release: "1.28", reason: *source}
  - {name: KubeletPodResources, locked: true, release: "1.28", reason: *source}
  - {name: KubeletPodResourcesGetAllocatable, locked: true, release: "1.28", reason: *source}
  - {name: LegacyServiceAccountTokenTracking, locked: true, release: "1.28", reason: *source}
  - {name: MinimizeIPTablesRestore, locked: true, release: "1.28", reason: *source}
  - {name: NodeOutOfServiceVolumeDetach, locked: true, release: "1.28", reason: *source}
  - {name: ProbeTerminationGracePeriod, locked: true, release: "1.28", reason: *source}
  - {name: ProxyTerminatingEndpoints, locked: true, release: "1.28", reason: *source}
  - {name: RetroactiveDefaultStorageClass, locked: true, release: "1.28", reason: *source}
  - {name: APIPriorityAndFairness, locked: true, release: "1.29", reason: *ran}
  - {name: CSINodeExpandSecret, locked: true, release: "1.29", reason: *ran}
  - {name: CustomResourceValidationExpressions, locked: true, release: "1.29", reason: *ran}
  - {name: JobReadyPods, locked: true, release: "1.29", reason: *ran}
  - {name: KMSv2, locked: true, release: "1.29", reason: *ran}
  - {name: KMSv2KDF, locked: true, release: "1.29", reason: *ran}
  - {name: PublicKeysECDSA, stage: deprecated, release: "1.29", reason: *by}
  - {name: ReadWriteOncePod, locked: true, release: "1.29", reason: *ran}
  - {name: ServiceNodePortStaticSubrange, locked: true, release: "1.29", reason: *ran}
  - {name: UnauthenticatedHTTP2DOSMitigation, added: true, stage: beta, default: true, release: "1.29", pr: 121120, reason: &patch {ja: "以前の系列の後期のパッチリリースにも追加されています。", en: "Later patches of earlier series gained it too."}}
  - {name: CloudDualStackNodeIPs, locked: true, release: "1.30", reason: *ran}
  - {name: ConsistentHTTPGetHandlers, locked: true, release: "1.30", reason: *ran}
  - {name: HPAContainerMetrics, stage: ga, locked: true, release: "1.30", pr: 123482, reason: *ran}
  - {name: LegacyServiceAccountTokenCleanUp, locked: true, release: "1.30", reason: *ran}
  - {name: MinDomainsInPodTopologySpread, locked: true, release: "1.30", reason: *ran}
  - {name: NewVolumeManagerReconstruction, locked: true, release: "1.30", reason: *ran}
  - {name: NodeLogQuery, default: false, release: "1.30", reason: *ran}
  - {name: PodHostIPs, locked: true, release: "1.30", reason: *ran}
  - {name: StableLoadBalancerNodeSet, locked: true, release: "1.30", reason: *ran}
  - {name: ValidatingAdmissionPolicy, locked: true, release: "1.30", reason: *ran}
  - {name: ZeroLimitedNominalConcurrencyShares, locked: true, release: "1.30", reason: *ran}
  - {name: APIServingWithRoutine, stage: beta, default: true, release: "1.30", pr: 120902, reason: *ran}
  - {name: WaitForAllControlPlaneComponents, added: true, stage: alpha, default: false, release: "1.30", pr: 123341, reason: *ran}
  - {name: APIServingWithRoutine, stage: alpha, default: false, release: "1.31", reason: *ran}
  - {name: DRAControlPlaneController, added: true, stage: alpha, default: false, release: "1.31", reason: *ran}
  - {name: ControlPlaneKubeletLocalMode, added: true, stage: alpha, default: false, release: "1.31", pr: 125582, reason: *ran}
  - {name: DisableNodeKubeProxyVersion, stage: deprecated, default: false, release: "1.31.1", reason: *ran}
  - {name: OrderedNamespaceDeletion, added: true, stage: beta, default: false, release: "1.31.7", pr: 130509, reason: *patch}
  - {name: NodeLogQuery, default: false, release: "1.32", reason: *ran}
  - {name: NodeLocalCRISocket, added: true, stage: alpha, default: false, release: "1.32", pr: 128031, reason: *ran}
  - {name: ClientsAllowCBOR, added: true, stage: alpha, default: false, release: "1.32", pr: 128539, reason: *ran}
  - {name: ClientsPreferCBOR, added: true, stage: alpha, default: false, release: "1.32", pr: 128539, reason: *ran}
  - {name: ServiceAccountNodeAudienceRestriction, default: false, release: "1.32.2", reason: *ran}
  - {name: OrderedNamespaceDeletion, stage: beta, default: false, added: true, release: "1.32.3", pr: 130508, reason: *ran}
  - {name: NodeLogQuery, default: false, release: "1.33", reason: *ran}
  - {name: StreamingCollectionEncodingToJSON, added: true, stage: beta, default: true, release: "1.33", pr: 129334, reason: *patch}
  - {name: StreamingCollectionEncodingToProtobuf, added: true, stage: beta, default: true, release: "1.33", pr: 129407, reason: *patch}
  - {name: InOrderInformers, stage: beta, default: true, release: "1.33", pr: 129568, reason: *ran}
  - {name: NodeLogQuery, default: false, release: "1.34", reason: *ran}
  - {name: NodeLogQuery, default: false, release: "1.35", reason: &page {ja: "フィーチャーゲートのページでは無効で、1.34までの実際のプログラムも同じです。", en: "Its page has it off, as the real programs do up to 1.34."}}
  - {name: MaxUnavailableStatefulSet, default: false, release: "1.35.4", pr: 137926, reason: *entry}
  # The later lists have it off from the start.
  - {name: SchedulerAsyncAPICalls, added: true, stage: beta, default: true, release: "1.34", pr: 132886, reason: &withdrawn {ja: "当初はデフォルトで有効で、パッチリリースで無効に変わりました。", en: "It shipped on by default, and a patch release turned it off."}}
  - {name: SchedulerAsyncAPICalls, default: false, release: "1.34.2", pr: 134401, reason: *withdrawn}
  - {name: SchedulerAsyncAPICalls, default: true, release: "1.35", pr: 135059, reason: *withdrawn}
  - {name: SchedulerAsyncAPICalls, default: false, release: "1.35.1", pr: 135904, reason: *withdrawn}
  # The records stop at 1.36.
  - {name: DRAExtendedResource, stage: ga, default: true, locked: true, release: "1.37", pr: 138488, reason: &draft {ja: "チェンジログのドラフト、KEP、ソースコードに基づきます。このリリースのプログラムでは確認していません。", en: "From the draft changelog, the KEP and the source; this release's programs were not tried."}}
  - {name: StorageVersionMigrator, stage: ga, default: true, release: "1.37", pr: 138560, reason: *draft}
  - {name: HPAScaleToZero, stage: beta, default: true, release: "1.37", pr: 139648, reason: *draft}
  - {name: GenericWorkload, stage: beta, default: false, release: "1.37", reason: *draft}
  # The records have these steps, but the entry behind each does not announce its gate by name.
  - {name: CSIDriverRegistry, stage: beta, release: "1.14", pr: 74283}
  - {name: CSINodeInfo, stage: beta, release: "1.14", pr: 74283}
  - {name: ExpandInUsePersistentVolumes, stage: beta, release: "1.15", pr: 77755}
  - {name: AttachVolumeLimit, stage: ga, release: "1.17", pr: 83568}
  - {name: CSIDriverRegistry, stage: ga, release: "1.18", pr: 84814}
  - {name: PodDisruptionBudget, stage: ga, release: "1.21", pr: 99290}
  - {name: DelegateFSGroupToCSIDriver, stage: beta, release: "1.23", pr: 106330}
  - {name: CSIStorageCapacity, stage: ga, release: "1.24", pr: 108445}
  - {name: ControllerManagerLeaderMigration, stage: ga, release: "1.24", pr: 109072}
  - {name: ExpandCSIVolumes, stage: ga, release: "1.24", pr: 108929}
  - {name: ExpandInUsePersistentVolumes, stage: ga, release: "1.24", pr: 108929}
  - {name: ExpandPersistentVolumes, stage: ga, release: "1.24", pr: 108929}
  - {name: DevicePlugins, stage: ga, release: "1.26", pr: 112980}
  - {name: APISelfSubjectReview, stage: beta, release: "1.27", pr: 116274}
  - {name: HPAContainerMetrics, stage: beta, release: "1.27", pr: 116046}
  - {name: MinimizeIPTablesRestore, stage: beta, release: "1.27", pr: 115138}
  - {name: PDBUnhealthyPodEvictionPolicy, stage: beta, release: "1.27", pr: 115363}
  - {name: APISelfSubjectReview, stage: ga, release: "1.28", pr: 117713}
  - {name: KubeletPodResourcesGetAllocatable, stage: ga, release: "1.28", pr: 118973}
  - {name: JobPodReplacementPolicy, stage: beta, release: "1.29", pr: 121491}
  - {name: NodeSwap, default: true, release: "1.30", pr: 122745}
  - {name: AggregatedDiscoveryEndpoint, stage: ga, release: "1.30", pr: 122882}
  - {name: PDBUnhealthyPodEvictionPolicy, stage: ga, release: "1.31", pr: 123428}
  - {name: NFTablesProxyMode, stage: beta, default: true, release: "1.31", pr: 124383}
  - {name: LocalStorageCapacityIsolationFSQuotaMonitoring, stage: beta, release: "1.31", pr: 126014}
  - {name: NFTablesProxyMode, stage: ga, release: "1.33", pr: 129653}
  - {name: ImageVolume, stage: beta, release: "1.33", pr: 130135}
  - {name: KubeletPSI, stage: beta, release: "1.34", pr: 132822}

# Every flag that the five programs lost, flags that their references miss, and what entries remove from other tools.
# `changed` marks a flag that only one of a tool's commands lost, unless a reason says otherwise.
flags:
  - {name: --storage-versions, programs: [kube-apiserver], change: removed, release: "1.14", pr: 67678, reason: *entry}
  - {name: --show-all, programs: [kubectl], change: removed, release: "1.14", pr: 69255}
  - {name: --experimental-fail-swap-on, programs: [kubelet], change: removed, release: "1.14", pr: 69552, reason: *entry}
  - {name: --containerized, programs: [kubelet], change: deprecated, release: "1.14", pr: 74267}
  - {name: --pod, programs: [kubectl], change: changed, release: "1.15", pr: 76713}
  - {name: --allow-privileged, programs: [kubelet], change: removed, release: "1.15", pr: 77820, reason: *entry}
  - {name: --cleanup-iptables, programs: [kube-proxy], change: removed, release: "1.15", pr: 78344, reason: *entry}
  - {name: --conntrack-max, programs: [kube-proxy], change: removed, replacement: --conntrack-max-per-core, release: "1.15", pr: 78399, reason: *entry}
  - {name: --resource-container, programs: [kube-proxy], change: removed, release: "1.16", pr: 78294, reason: *entry}
  - {name: --make-symlinks, programs: [hyperkube], change: removed, release: "1.16", pr: 80017}
  - {name: --include-uninitialized, programs: [kubectl], change: removed, release: "1.16", pr: 80337}
  - {name: --add-dir-header, programs: [kube-proxy], change: present, release: "1.17", reason: *ran}
  - {name: --address, programs: [kube-apiserver, kube-controller-manager], change: present, release: "1.17", reason: *ran}
  - {name: --admission-control, programs: [kube-apiserver], change: present, release: "1.17", reason: *ran}
  - {name: --allow-untagged-cloud, programs: [kube-controller-manager], change: present, release: "1.17", reason: *ran}
  - {name: --alsologtostderr, programs: [kube-proxy], change: present, release: "1.17", reason: *ran}
  - {name: --audit-webhook-batch-initial-backoff, programs: [kube-apiserver], change: present, release: "1.17", reason: *ran}
  - {name: --cloud-provider-gce-lb-src-cidrs, programs: [kube-controller-manager], change: present, release: "1.17", reason: *ran}
  - {name: --deleting-pods-burst, programs: [kube-controller-manager], change: present, release: "1.17", reason: *ran}
  - {name: --deleting-pods-qps, programs: [kube-controller-manager], change: present, release: "1.17", reason: *ran}
  - {name: --deserialization-cache-size, programs: [kube-apiserver], change: present, release: "1.17", reason: *ran}
  - {name: --experimental-dockershim, programs: [kubelet], change: present, release: "1.17", reason: *ran}
  - {name: --experimental-dockershim-root-directory, programs: [kubelet], change: present, release: "1.17", reason: *ran}
  - {name: --experimental-encryption-provider-config, programs: [kube-apiserver], change: present, release: "1.17", reason: *ran}
  - {name: --horizontal-pod-autoscaler-downscale-delay, programs: [kube-controller-manager], change: present, release: "1.17", reason: *ran}
  - {name: --horizontal-pod-autoscaler-upscale-delay, programs: [kube-controller-manager], change: present, release: "1.17", reason: *ran}
  - {name: --horizontal-pod-autoscaler-use-rest-clients, programs: [kube-controller-manager], change: present, release: "1.17", reason: *ran}
  - {name: --insecure-bind-address, programs: [kube-apiserver], change: present, release: "1.17", reason: *ran}
  - {name: --insecure-port, programs: [kube-apiserver], change: present, release: "1.17", reason: *ran}
  - {name: --kubelet-port, programs: [kube-apiserver], change: present, release: "1.17", reason: *ran}
  - {name: --log-backtrace-at, programs: [kube-proxy], change: present, release: "1.17", reason: *ran}
  - {name: --log-dir, programs: [kube-proxy], change: present, release: "1.17", reason: *ran}
  - {name: --log-file, programs: [kube-proxy], change: present, release: "1.17", reason: *ran}
  - {name: --log-file-max-size, programs: [kube-proxy], change: present, release: "1.17", reason: *ran}
  - {name: --logtostderr, programs: [kube-proxy], change: present, release: "1.17", reason: *ran}
  - {name: --node-sync-period, programs: [kube-controller-manager], change: present, release: "1.17", reason: *ran}
  - {name: --port, programs: [kube-apiserver, kube-controller-manager], change: present, release: "1.17", reason: *ran}
  - {name: --register-retry-count, programs: [kube-controller-manager], change: present, release: "1.17", reason: *ran}
  - {name: --service-account-api-audiences, programs: [kube-apiserver], change: present, release: "1.17", reason: *ran}
  - {name: --skip-headers, programs: [kube-proxy], change: present, release: "1.17", reason: *ran}
  - {name: --skip-log-headers, programs: [kube-proxy], change: present, release: "1.17", reason: *ran}
  - {name: --ssh-keyfile, programs: [kube-apiserver], change: present, release: "1.17", reason: *ran}
  - {name: --ssh-user, programs: [kube-apiserver], change: present, release: "1.17", reason: *ran}
  - {name: --stderrthreshold, programs: [kube-proxy], change: present, release: "1.17", reason: *ran}
  - {name: --v, programs: [kube-proxy], change: present, release: "1.17", reason: *ran}
  - {name: --vmodule, programs: [kube-proxy], change: present, release: "1.17", reason: *ran}
  - {name: --reserved-cpus, programs: [kubelet], change: added, release: "1.17", pr: 83592, reason: *ran}
  - {name: --cri-socket, programs: [kubeadm], change: changed, release: "1.17", pr: 85044}
  - {name: --enable-inflight-quota-handler, programs: [kube-apiserver], change: removed, release: "1.18", reason: *ran}
  - {name: --export, programs: [kubectl], change: removed, release: "1.19", pr: 88649}
  - {name: --use-api, programs: [kubeadm], change: removed, release: "1.19", pr: 90143}
  - {name: --server-dry-run, programs: [kubectl], change: removed, release: "1.19", pr: 91308}
  - {name: --audit-dynamic-configuration, programs: [kube-apiserver], change: removed, release: "1.19", pr: 91502, reason: *between}
  - {name: --bootstrap-checkpoint-path, programs: [kubelet], change: removed, release: "1.19", pr: 91577, reason: *between}
  - {name: --basic-auth-file, programs: [kube-apiserver], change: removed, replacement: --token-auth-file, release: "1.19", pr: 89069, reason: *between}
  - {name: --experimental-dockershim, programs: [kubelet], change: removed, release: "1.20", reason: *by}
  - {name: --containerized, programs: [kubelet], change: removed, release: "1.16", pr: 80043}
  - {name: --cloud-provider-gce-lb-src-cidrs, programs: [kubelet], change: removed, release: "1.17", reason: *by}
  - {name: --docker-disable-shared-pid, programs: [kubelet], change: removed, release: "1.17", reason: *by}
  - {name: --experimental-allowed-unsafe-sysctls, programs: [kubelet], change: removed, release: "1.17", reason: *by}
  - {name: --experimental-qos-reserved, programs: [kubelet], change: removed, release: "1.17", reason: *by}
  - {name: --google-json-key, programs: [kubelet], change: removed, release: "1.17", reason: *by}
  - {name: --host-ipc-sources, programs: [kubelet], change: removed, release: "1.17", reason: *by}
  - {name: --host-network-sources, programs: [kubelet], change: removed, release: "1.17", reason: *by}
  - {name: --host-pid-sources, programs: [kubelet], change: removed, release: "1.17", reason: *by}
  - {name: --init-config-dir, programs: [kubelet], change: removed, release: "1.17", reason: *by}
  - {name: --one-output, programs: [kube-proxy], change: present, release: "1.20", reason: *ran}
  - {name: --containerd-namespace, programs: [kubelet], change: added, release: "1.20", pr: 87054, reason: *ran}
  - {name: --kubelet-config, programs: [kubeadm], change: changed, release: "1.20", pr: 94869}
  - {name: --experimental-kustomize, programs: [kubeadm], change: removed, replacement: --experimental-patches, release: "1.20", pr: 94871}
  - {name: --memory-manager-policy, programs: [kubelet], change: added, release: "1.21", reason: *ran}
  - {name: --reserved-memory, programs: [kubelet], change: added, release: "1.21", reason: *ran}
  - {name: --enable-cadvisor-json-endpoints, programs: [kubelet], change: removed, release: "1.21", pr: 99236, reason: *ran}
  - {name: --generator, programs: [kubectl], change: changed, release: "1.21", pr: 99732}
  - {name: --replicas, programs: [kubectl], change: changed, release: "1.21", pr: 99732}
  - {name: --schedule, programs: [kubectl], change: changed, release: "1.21", pr: 99732}
  - {name: --service-generator, programs: [kubectl], change: removed, release: "1.21", pr: 99732}
  - {name: --service-overrides, programs: [kubectl], change: removed, release: "1.21", pr: 99732}
  - {name: --cleanup-ipvs, programs: [kube-proxy], change: removed, replacement: --cleanup, release: "1.21", pr: 97336, reason: *ran}
  - {name: --kubelet-https, programs: [kube-apiserver], change: removed, release: "1.22", reason: *ran}
  - {name: --redirect-container-streaming, programs: [kubelet], change: removed, release: "1.22", reason: *ran}
  - {name: --chaos-chance, programs: [kubelet], change: removed, release: "1.22", pr: 101057, reason: *ran}
  - {name: --image-pull-timeout, programs: [kubeadm], change: removed, release: "1.22", pr: 102093}
  - {name: --csr-dir, programs: [kubeadm], change: changed, release: "1.22", pr: 102108}
  - {name: --csr-only, programs: [kubeadm], change: changed, release: "1.22", pr: 102108}
  - {name: --algorithm-provider, programs: [kube-scheduler], change: removed, release: "1.22", pr: 102239, reason: *ran}
  - {name: --ssh-keyfile, programs: [kube-apiserver], change: removed, release: "1.22", pr: 102297, reason: *ran}
  - {name: --ssh-user, programs: [kube-apiserver], change: removed, release: "1.22", pr: 102297, reason: *ran}
  - {name: --viper-config, programs: [e2e.test], change: removed, release: "1.22", pr: 102598}
  - {name: --hard-pod-affinity-symmetric-weight, programs: [kube-scheduler], change: removed, release: "1.22", pr: 102805, reason: *ran}
  - {name: --scheduler-name, programs: [kube-scheduler], change: removed, release: "1.22", pr: 102805, reason: *ran}
  - {name: --horizontal-pod-autoscaler-use-rest-clients, programs: [kube-controller-manager], change: removed, release: "1.22", pr: 90368, reason: *ran}
  - {name: --generator, programs: [kubectl], change: changed, release: "1.22", pr: 99900}
  - {name: --generator, programs: [kubectl], change: changed, release: "1.22", pr: 99915}
  - {name: --log-json-info-buffer-size, programs: [kube-apiserver, kube-controller-manager, kube-scheduler], change: added, release: "1.23", reason: *ran}
  - {name: --log-json-split-stream, programs: [kube-apiserver, kube-controller-manager, kube-scheduler], change: added, release: "1.23", reason: *ran}
  - {name: --seccomp-profile-root, programs: [kubelet], change: removed, release: "1.23", pr: 103941, reason: *ran}
  - {name: --csr-dir, programs: [kubeadm], change: changed, release: "1.23", pr: 104796}
  - {name: --csr-only, programs: [kubeadm], change: changed, release: "1.23", pr: 104796}
  - {name: --policy-config-file, programs: [kube-scheduler], change: removed, release: "1.23", pr: 105424, reason: *ran}
  - {name: --policy-configmap, programs: [kube-scheduler], change: removed, release: "1.23", pr: 105424, reason: *ran}
  - {name: --policy-configmap-namespace, programs: [kube-scheduler], change: removed, release: "1.23", pr: 105424, reason: *ran}
  - {name: --use-legacy-policy-config, programs: [kube-scheduler], change: removed, release: "1.23", pr: 105424, reason: *ran}
  - {name: --experimental-bootstrap-kubeconfig, programs: [kubelet], change: removed, replacement: --bootstrap-kubeconfig, release: "1.23", pr: 103172, reason: *ran}
  - {name: --experimental-patches, programs: [kubeadm], change: removed, replacement: --patches, release: "1.23", pr: 104065}
  - {name: --experimental-logging-sanitization, programs: [kube-apiserver, kube-controller-manager, kube-scheduler, kubelet], change: removed, release: "1.24", reason: *ran}
  - {name: --really-crash-for-testing, programs: [kubelet], change: removed, release: "1.24", pr: 101719, reason: *ran}
  - {name: --experimental-check-node-capabilities-before-mount, programs: [kubelet], change: removed, release: "1.24", pr: 104732, reason: *ran}
  - {name: --container-port, programs: [kubectl], change: removed, release: "1.24", pr: 106824}
  - {name: --cni-bin-dir, programs: [kubelet], change: removed, release: "1.24", pr: 106907, reason: *ran}
  - {name: --cni-cache-dir, programs: [kubelet], change: removed, release: "1.24", pr: 106907, reason: *ran}
  - {name: --cni-conf-dir, programs: [kubelet], change: removed, release: "1.24", pr: 106907, reason: *ran}
  - {name: --docker-endpoint, programs: [kubelet], change: removed, release: "1.24", pr: 106907, reason: *ran}
  - {name: --experimental-dockershim-root-directory, programs: [kubelet], change: removed, release: "1.24", pr: 106907, reason: *ran}
  - {name: --image-pull-progress-deadline, programs: [kubelet], change: removed, release: "1.24", pr: 106907, reason: *ran}
  - {name: --network-plugin, programs: [kubelet], change: removed, release: "1.24", pr: 106907, reason: *ran}
  - {name: --network-plugin-mtu, programs: [kubelet], change: removed, release: "1.24", pr: 106907, reason: *ran}
  - {name: --dynamic-config-dir, programs: [kubelet], change: removed, release: "1.24", pr: 106932, reason: *ran}
  - {name: --non-masquerade-cidr, programs: [kubelet], change: removed, release: "1.24", pr: 107096, reason: *ran}
  - {name: --deployment-controller-sync-period, programs: [kube-controller-manager], change: removed, release: "1.24", pr: 107178, reason: *ran}
  - {name: --deserialization-cache-size, programs: [kube-apiserver], change: removed, release: "1.24", pr: 108448, reason: *ran}
  - {name: --target-ram-mb, programs: [kube-apiserver], change: removed, release: "1.24", pr: 108457, reason: *ran}
  - {name: --hostport, programs: [kubectl], change: removed, release: "1.24", pr: 108820}
  - {name: --limits, programs: [kubectl], change: changed, release: "1.24", pr: 108820}
  - {name: --requests, programs: [kubectl], change: changed, release: "1.24", pr: 108820}
  - {name: --serviceaccount, programs: [kubectl], change: changed, release: "1.24", pr: 108820}
  - {name: --docker, programs: [kubelet], change: removed, release: "1.24", pr: 97252, reason: *ran}
  - {name: --docker-env-metadata-whitelist, programs: [kubelet], change: removed, release: "1.24", pr: 97252, reason: *ran}
  - {name: --docker-only, programs: [kubelet], change: removed, release: "1.24", pr: 97252, reason: *ran}
  - {name: --docker-root, programs: [kubelet], change: removed, release: "1.24", pr: 97252, reason: *ran}
  - {name: --docker-tls, programs: [kubelet], change: removed, release: "1.24", pr: 97252, reason: *ran}
  - {name: --docker-tls-ca, programs: [kubelet], change: removed, release: "1.24", pr: 97252, reason: *ran}
  - {name: --docker-tls-cert, programs: [kubelet], change: removed, release: "1.24", pr: 97252, reason: *ran}
  - {name: --docker-tls-key, programs: [kubelet], change: removed, release: "1.24", pr: 97252, reason: *ran}
  - {name: --address, programs: [kube-apiserver], change: removed, replacement: --bind-address, release: "1.24", pr: 106859, reason: *ran}
  - {name: --insecure-bind-address, programs: [kube-apiserver], change: removed, replacement: --bind-address, release: "1.24", pr: 106859, reason: *ran}
  - {name: --address, programs: [kube-controller-manager], change: removed, replacement: --bind-address, release: "1.24", pr: 106860, reason: *ran}
  - {name: --address, programs: [kube-scheduler], change: removed, replacement: --bind-address, release: "1.24", pr: 106865, reason: *ran}
  - {name: --experimental-encryption-provider-config, programs: [kube-apiserver], change: removed, replacement: --encryption-provider-config, release: "1.24", pr: 108423, reason: *ran}
  - {name: --insecure-port, programs: [kube-apiserver], change: removed, replacement: --secure-port, release: "1.24", pr: 106859, reason: *ran}
  - {name: --port, programs: [kube-apiserver], change: removed, replacement: --secure-port, release: "1.24", pr: 106859, reason: *ran}
  - {name: --port, programs: [kube-controller-manager], change: removed, replacement: --secure-port, release: "1.24", pr: 106860, reason: *ran}
  - {name: --port, programs: [kube-scheduler], change: removed, replacement: --secure-port, release: "1.24", pr: 106865, reason: *ran}
  - {name: --aggregator-reject-forwarding-redirect, programs: [kube-apiserver], change: added, release: "1.25", reason: *ran}
  - {name: --deleting-pods-burst, programs: [kube-controller-manager], change: removed, release: "1.25", pr: 109612, reason: *ran}
  - {name: --deleting-pods-qps, programs: [kube-controller-manager], change: removed, release: "1.25", pr: 109612, reason: *ran}
  - {name: --register-retry-count, programs: [kube-controller-manager], change: removed, release: "1.25", pr: 109612, reason: *ran}
  - {name: --local-storage-capacity-isolation, programs: [kubelet], change: added, release: "1.25", pr: 111513, reason: *ran}
  - {name: --service-account-api-audiences, programs: [kube-apiserver], change: removed, replacement: --api-audiences, release: "1.25", pr: 108624, reason: *ran}
  - {name: --experimental-cluster-signing-duration, programs: [kube-controller-manager], change: removed, replacement: --cluster-signing-duration, release: "1.25", pr: 108476, reason: *ran}
  - {name: --experimental-kernel-memcg-notification, programs: [kubelet], change: removed, replacement: --kernel-memcg-notification, release: "1.25", pr: 109388, reason: *ran}
  - {name: --identity-lease-duration-seconds, programs: [kube-apiserver], change: removed, release: "1.26", reason: *between}
  - {name: --identity-lease-renew-interval-seconds, programs: [kube-apiserver], change: removed, release: "1.26", reason: *between}
  - {name: --add-dir-header, programs: [kube-apiserver, kube-controller-manager, kube-proxy, kube-scheduler, kubelet], change: removed, release: "1.26", pr: 112120, reason: *between}
  - {name: --alsologtostderr, programs: [kube-apiserver, kube-controller-manager, kube-proxy, kube-scheduler, kubelet], change: removed, release: "1.26", pr: 112120, reason: *between}
  - {name: --log-backtrace-at, programs: [kube-apiserver, kube-controller-manager, kube-proxy, kube-scheduler, kubelet], change: removed, release: "1.26", pr: 112120, reason: *between}
  - {name: --log-dir, programs: [kube-apiserver, kube-controller-manager, kube-proxy, kube-scheduler, kubelet], change: removed, release: "1.26", pr: 112120, reason: *between}
  - {name: --log-file, programs: [kube-apiserver, kube-controller-manager, kube-proxy, kube-scheduler, kubelet], change: removed, release: "1.26", pr: 112120, reason: *between}
  - {name: --log-file-max-size, programs: [kube-apiserver, kube-controller-manager, kube-proxy, kube-scheduler, kubelet], change: removed, release: "1.26", pr: 112120, reason: *between}
  - {name: --logtostderr, programs: [kube-apiserver, kube-controller-manager, kube-proxy, kube-scheduler, kubelet], change: removed, release: "1.26", pr: 112120, reason: *between}
  - {name: --one-output, programs: [kube-apiserver, kube-controller-manager, kube-proxy, kube-scheduler, kubelet], change: removed, release: "1.26", pr: 112120, reason: *between}
  - {name: --skip-headers, programs: [kube-apiserver, kube-controller-manager, kube-proxy, kube-scheduler, kubelet], change: removed, release: "1.26", pr: 112120, reason: *between}
  - {name: --skip-log-headers, programs: [kube-apiserver, kube-controller-manager, kube-proxy, kube-scheduler, kubelet], change: removed, release: "1.26", pr: 112120, reason: *between}
  - {name: --stderrthreshold, programs: [kube-apiserver, kube-controller-manager, kube-proxy, kube-scheduler, kubelet], change: removed, release: "1.26", pr: 112120, reason: *between}
  - {name: --udp-timeout, programs: [kube-proxy], change: removed, release: "1.26", pr: 112133, reason: *between}
  - {name: --container-runtime, programs: [kubelet], change: removed, release: "1.27", pr: 114017, reason: *between}
  - {name: --master-service-namespace, programs: [kube-apiserver], change: removed, release: "1.27", pr: 114446, reason: *between}
  - {name: --enable-taint-manager, programs: [kube-controller-manager], change: removed, release: "1.27", pr: 115840, reason: *between}
  - {name: --pod-eviction-timeout, programs: [kube-controller-manager], change: removed, release: "1.27", pr: 115840, reason: *between}
  - {name: --master-service-namespace, programs: [kubelet], change: removed, release: "1.27", pr: 116015, reason: *between}
  - {name: --short, programs: [kubectl], change: removed, release: "1.28", pr: 116720}
  - {name: --lock-object-name, programs: [kube-scheduler], change: removed, replacement: --leader-elect-resource-name, release: "1.28", pr: 119130, reason: *between}
  - {name: --lock-object-namespace, programs: [kube-scheduler], change: removed, replacement: --leader-elect-resource-namespace, release: "1.28", pr: 119130, reason: *between}
  - {name: --log-json-info-buffer-size, programs: [kube-proxy], change: present, release: "1.29", reason: *ran}
  - {name: --log-json-split-stream, programs: [kube-proxy], change: present, release: "1.29", reason: *ran}
  - {name: --azure-container-registry-config, programs: [kubelet], change: removed, replacement: --image-credential-provider-config, release: "1.30", pr: 122857, reason: *ran}
  - {name: --prune-whitelist, programs: [kubectl], change: removed, replacement: --prune-allowlist, release: "1.30", pr: 120246}
  - {name: --keep-terminated-pod-volumes, programs: [kubelet], change: removed, release: "1.31", pr: 122082, reason: *ran}
  - {name: --iptables-drop-bit, programs: [kubelet], change: removed, release: "1.31", pr: 122363, reason: *ran}
  - {name: --iptables-masquerade-bit, programs: [kubelet], change: removed, release: "1.31", pr: 122363, reason: *ran}
  - {name: --volume-host-allow-local-loopback, programs: [kube-controller-manager], change: removed, release: "1.31", pr: 124017, reason: *ran}
  - {name: --volume-host-cidr-denylist, programs: [kube-controller-manager], change: removed, release: "1.31", pr: 124017, reason: *ran}
  - {name: --cloud-provider-gce-l7lb-src-cidrs, programs: [kube-apiserver], change: removed, release: "1.31", pr: 124519, reason: *ran}
  - {name: --cloud-provider-gce-lb-src-cidrs, programs: [kube-apiserver, kube-controller-manager], change: removed, release: "1.31", pr: 124519, reason: *ran}
  - {name: --horizontal-pod-autoscaler-downscale-delay, programs: [kube-controller-manager], change: removed, release: "1.31", pr: 124948, reason: *ran}
  - {name: --horizontal-pod-autoscaler-upscale-delay, programs: [kube-controller-manager], change: removed, release: "1.31", pr: 124948, reason: *ran}
  - {name: --fail-cgroupv1, programs: [kubelet], change: added, release: "1.31", pr: 126031, reason: *ran}
  - {name: --proxy-port-range, programs: [kube-proxy], change: removed, release: "1.31", pr: 126293, reason: *ran}
  - {name: --delete-local-data, programs: [kubectl], change: removed, replacement: --delete-emptydir-data, release: "1.31", pr: 125842}
  - {name: --runonce, programs: [kubelet], change: deprecated, release: "1.32", pr: 126336, reason: &runonce {ja: "フラグとしては解釈されますが、指定するとエラーになります。", en: "The flag is still parsed, but setting it is an error."}}
  - {name: --api-server-manifest, programs: [kubeadm], change: removed, release: "1.32", pr: 127123}
  - {name: --controller-manager-manifest, programs: [kubeadm], change: removed, release: "1.32", pr: 127123}
  - {name: --feature-gates, programs: [kubeadm], change: changed, release: "1.32", pr: 127123}
  - {name: --scheduler-manifest, programs: [kubeadm], change: removed, release: "1.32", pr: 127123}
  - {name: --experimental-output, programs: [kubeadm], change: removed, replacement: --output, release: "1.32", pr: 126914}
  - {name: --cloud-config, programs: [kube-apiserver], change: removed, release: "1.33", pr: 130162, reason: *ran}
  - {name: --cloud-provider, programs: [kube-apiserver], change: removed, release: "1.33", pr: 130162, reason: *ran}
  - {name: --allow-untagged-cloud, programs: [kube-controller-manager], change: present, release: "1.34", reason: *ran}
  - {name: --audit-webhook-batch-initial-backoff, programs: [kube-apiserver], change: present, release: "1.34", reason: *ran}
  - {name: --containerd-namespace, programs: [kubelet], change: present, release: "1.34", reason: *ran}
  - {name: --kubelet-port, programs: [kube-apiserver], change: present, release: "1.34", reason: *ran}
  - {name: --log-json-info-buffer-size, programs: [kube-apiserver, kube-controller-manager, kube-proxy, kube-scheduler], change: present, release: "1.34", reason: *ran}
  - {name: --log-json-split-stream, programs: [kube-apiserver, kube-controller-manager, kube-proxy, kube-scheduler], change: present, release: "1.34", reason: *ran}
  - {name: --node-sync-period, programs: [kube-controller-manager], change: present, release: "1.34", reason: *ran}
  - {name: --register-schedulable, programs: [kubelet], change: removed, release: "1.34", pr: 122384, reason: *ran}
  - {name: --cloud-config, programs: [kubelet], change: removed, release: "1.34", pr: 130161, reason: *ran}
  - {name: --pod-infra-container-image, programs: [kubelet], change: removed, release: "1.35", pr: 133779, reason: *entry}
  - {name: --fail-cgroupv1, programs: [kubelet], change: changed, release: "1.35", pr: 134298, reason: {ja: "デフォルトがfalseからtrueに変わりました。", en: "Its default changed from false to true."}}
  - {name: --bounding-dirs, programs: [deepcopy-gen], change: removed, release: "1.36", pr: 137348}
  - {name: --concurrent-service-syncs, programs: [kube-controller-manager], change: removed, release: "1.37", pr: 138002, reason: *entry}
  - {name: --application-metrics-count-limit, programs: [kubelet], change: removed, release: "1.37", pr: 139870, reason: *entry}
  - {name: --boot-id-file, programs: [kubelet], change: removed, release: "1.37", pr: 139870, reason: *entry}
  - {name: --container-hints, programs: [kubelet], change: removed, release: "1.37", pr: 139870, reason: *entry}
  - {name: --containerd, programs: [kubelet], change: removed, release: "1.37", pr: 139870, reason: *entry}
  - {name: --containerd-namespace, programs: [kubelet], change: removed, release: "1.37", pr: 139870, reason: *entry}
  - {name: --enable-load-reader, programs: [kubelet], change: removed, release: "1.37", pr: 139870, reason: *entry}
  - {name: --event-storage-age-limit, programs: [kubelet], change: removed, release: "1.37", pr: 139870, reason: *entry}
  - {name: --event-storage-event-limit, programs: [kubelet], change: removed, release: "1.37", pr: 139870, reason: *entry}
  - {name: --global-housekeeping-interval, programs: [kubelet], change: removed, release: "1.37", pr: 139870, reason: *entry}
  - {name: --log-cadvisor-usage, programs: [kubelet], change: removed, release: "1.37", pr: 139870, reason: *entry}
  - {name: --machine-id-file, programs: [kubelet], change: removed, release: "1.37", pr: 139870, reason: *entry}
  - {name: --storage-driver-buffer-duration, programs: [kubelet], change: removed, release: "1.37", pr: 139870, reason: *entry}
  - {name: --storage-driver-db, programs: [kubelet], change: removed, release: "1.37", pr: 139870, reason: *entry}
  - {name: --storage-driver-host, programs: [kubelet], change: removed, release: "1.37", pr: 139870, reason: *entry}
  - {name: --storage-driver-password, programs: [kubelet], change: removed, release: "1.37", pr: 139870, reason: *entry}
  - {name: --storage-driver-secure, programs: [kubelet], change: removed, release: "1.37", pr: 139870, reason: *entry}
  - {name: --storage-driver-table, programs: [kubelet], change: removed, release: "1.37", pr: 139870, reason: *entry}
  - {name: --storage-driver-user, programs: [kubelet], change: removed, release: "1.37", pr: 139870, reason: *entry}
  - {name: --azure-container-registry-config, programs: [kube-apiserver, kube-controller-manager, kube-proxy, kube-scheduler], drop: true, reason: &never {ja: "リファレンスには載っていますが、実際のプログラムは受け付けません。", en: "The reference lists it, but the real programs refuse it."}}
  - {name: --cloud-provider-gce-l7lb-src-cidrs, programs: [kube-proxy], drop: true, reason: *never}
  - {name: --cloud-provider-gce-lb-src-cidrs, programs: [kube-proxy], drop: true, reason: *never}
  - {name: --default-not-ready-toleration-seconds, programs: [kube-proxy], drop: true, reason: *never}
  - {name: --default-unreachable-toleration-seconds, programs: [kube-proxy], drop: true, reason: *never}

metrics:
  - {name: reflector_items_per_list, change: removed, release: "1.14", pr: 74636}
  - {name: reflector_items_per_watch, change: removed, release: "1.14", pr: 74636}
  - {name: reflector_last_resource_version, change: removed, release: "1.14", pr: 74636}
  - {name: reflector_list_duration_seconds, change: removed, release: "1.14", pr: 74636}
  - {name: reflector_lists_total, change: removed, release: "1.14", pr: 74636}
  - {name: reflector_short_watches_total, change: removed, release: "1.14", pr: 74636}
  - {name: reflector_watch_duration_seconds, change: removed, release: "1.14", pr: 74636}
  - {name: reflector_watches_total, change: removed, release: "1.14", pr: 74636}
  - {name: http_request_duration_microseconds, change: removed, release: "1.17", pr: 83987}
  - {name: http_request_size_bytes, change: removed, release: "1.17", pr: 83987}
  - {name: http_response_size_bytes, change: removed, release: "1.17", pr: 83987}
  - {name: apiserver_request_latencies_summary, change: removed, release: "1.18", pr: 76496}
  - {name: kubelet_docker_operations, change: removed, release: "1.18", pr: 76496}
  - {name: apiserver_dropped_requests, change: removed, replacement: apiserver_dropped_requests_total, release: "1.18", pr: 76496}
  - {name: apiserver_request_latencies, change: removed, replacement: apiserver_request_duration_seconds, release: "1.18", pr: 76496}
  - {name: apiserver_request_count, change: removed, replacement: apiserver_request_total, release: "1.18", pr: 76496}
  - {name: apiserver_storage_data_key_generation_latencies_microseconds, change: removed, replacement: apiserver_storage_data_key_generation_duration_seconds, release: "1.18", pr: 76496}
  - {name: apiserver_storage_transformation_latencies_microseconds, change: removed, replacement: apiserver_storage_transformation_duration_seconds, release: "1.18", pr: 76496}
  - {name: apiserver_storage_transformation_failures_total, change: removed, replacement: apiserver_storage_transformation_operations_total, release: "1.18", pr: 76496}
  - {name: kubelet_docker_operations_latency_microseconds, change: removed, replacement: kubelet_docker_operations_duration_seconds, release: "1.18", pr: 76496}
  - {name: kubelet_docker_operations_errors, change: removed, replacement: kubelet_docker_operations_errors_total, release: "1.18", pr: 76496}
  - {name: kubelet_docker_operations_timeout, change: removed, replacement: kubelet_docker_operations_timeout_total, release: "1.18", pr: 76496}
  - {name: etcd_request_latencies_summary, change: removed, replacement: etcd_request_duration_seconds, release: "1.18", pr: 76496}
  - {name: certificate_manager_server_expiration_seconds, change: removed, replacement: kubelet_certificate_manager_server_ttl_seconds, release: "1.18", pr: 85874}
  - {name: kubelet_cgroup_manager_latency_microseconds, change: removed, replacement: kubelet_cgroup_manager_duration_seconds, release: "1.18", pr: 76496}
  - {name: kubelet_device_plugin_alloc_latency_microseconds, change: removed, replacement: kubelet_device_plugin_alloc_duration_seconds, release: "1.18", pr: 76496}
  - {name: kubelet_device_plugin_registration_count, change: removed, replacement: kubelet_device_plugin_registration_total, release: "1.18", pr: 76496}
  - {name: kubelet_eviction_stats_age_microseconds, change: removed, replacement: kubelet_eviction_stats_age_seconds, release: "1.18", pr: 76496}
  - {name: kubelet_pleg_relist_latency_microseconds, change: removed, replacement: kubelet_pleg_relist_duration_seconds, release: "1.18", pr: 76496}
  - {name: kubelet_pleg_relist_interval_microseconds, change: removed, replacement: kubelet_pleg_relist_interval_seconds, release: "1.18", pr: 76496}
  - {name: kubelet_pod_start_latency_microseconds, change: removed, replacement: kubelet_pod_start_duration_seconds, release: "1.18", pr: 76496}
  - {name: kubelet_pod_worker_latency_microseconds, change: removed, replacement: kubelet_pod_worker_duration_seconds, release: "1.18", pr: 76496}
  - {name: kubelet_pod_worker_start_latency_microseconds, change: removed, replacement: kubelet_pod_worker_start_duration_seconds, release: "1.18", pr: 76496}
  - {name: kubelet_runtime_operations_latency_microseconds, change: removed, replacement: kubelet_runtime_operations_duration_seconds, release: "1.18", pr: 76496}
  - {name: kubelet_runtime_operations_errors, change: removed, replacement: kubelet_runtime_operations_errors_total, release: "1.18", pr: 76496}
  - {name: kubelet_runtime_operations, change: removed, replacement: kubelet_runtime_operations_total, release: "1.18", pr: 76496}
  - {name: kubeproxy_sync_proxy_rules_latency_microseconds, change: removed, replacement: kubeproxy_sync_proxy_rules_duration_seconds, release: "1.18", pr: 76496}
  - {name: network_plugin_operations_latency_microseconds, change: removed, replacement: network_plugin_operations_duration_seconds, release: "1.18", pr: 76496}
  - {name: rest_client_request_latency_seconds, change: removed, replacement: rest_client_request_duration_seconds, release: "1.18", pr: 76496}
  - {name: scheduler_binding_latency_microseconds, change: removed, replacement: scheduler_binding_duration_seconds, release: "1.18", pr: 76496}
  - {name: scheduler_e2e_scheduling_latency_microseconds, change: removed, replacement: scheduler_e2e_scheduling_duration_seconds, release: "1.18", pr: 76496}
  - {name: scheduler_scheduling_algorithm_latency_microseconds, change: removed, replacement: scheduler_scheduling_algorithm_duration_seconds, release: "1.18", pr: 76496}
  - {name: scheduler_scheduling_algorithm_predicate_evaluation, change: removed, replacement: scheduler_scheduling_algorithm_predicate_evaluation_seconds, release: "1.18", pr: 76496}
  - {name: scheduler_scheduling_algorithm_preemption_evaluation, change: removed, replacement: scheduler_scheduling_algorithm_preemption_evaluation_seconds, release: "1.18", pr: 76496}
  - {name: scheduler_scheduling_algorithm_priority_evaluation, change: removed, replacement: scheduler_scheduling_algorithm_priority_evaluation_seconds, release: "1.18", pr: 76496}
  - {name: scheduler_scheduling_latency_seconds, change: removed, replacement: scheduler_scheduling_duration_seconds, release: "1.18", pr: 76496}
  - {name: kubelet_running_container_count, change: removed, replacement: kubelet_running_containers, release: "1.19", pr: 92407}
  - {name: kubelet_running_pod_count, change: removed, replacement: kubelet_running_pods, release: "1.19", pr: 92407}
  - {name: scheduler_total_preemption_attempts, change: removed, replacement: scheduler_preemption_attempts_total, release: "1.19", pr: 91448}
  - {name: scheduler_binding_duration_seconds, change: removed, replacement: scheduler_framework_extension_point_duration_seconds, release: "1.21", pr: 96447}
  - {name: scheduler_scheduling_algorithm_preemption_evaluation_seconds, change: removed, replacement: scheduler_framework_extension_point_duration_seconds, release: "1.21", pr: 96447}
  - {name: scheduler_volume_scheduling_duration_seconds, change: removed, release: "1.23", pr: 104518}
  - {name: priority_level_request_count_watermarks, change: removed, release: "1.25", pr: 110104}
  - {name: priority_level_seat_count_watermarks, change: removed, release: "1.25", pr: 110104}
  - {name: read_vs_write_request_count_watermarks, change: removed, release: "1.25", pr: 110104}
  - {name: apiserver_longrunning_gauge, change: removed, replacement: apiserver_longrunning_requests, release: "1.25", pr: 110310}
  - {name: apiserver_registered_watchers, change: removed, replacement: apiserver_longrunning_requests, release: "1.25", pr: 110337}
  - {name: apiserver_dropped_requests_total, change: removed, replacement: apiserver_request_total, release: "1.25", pr: 110337}
  - {name: etcd_object_counts, change: removed, replacement: apiserver_storage_objects, release: "1.25", pr: 110337}
  - {name: apiserver_watch_cache_watch_cache_initializations_total, change: removed, replacement: apiserver_watch_cache_initializations_total, release: "1.25", pr: 109579}
  - {name: priority_level_request_count_samples, change: removed, replacement: priority_level_request_utilization, release: "1.25", pr: 110104}
  - {name: priority_level_seat_count_samples, change: removed, replacement: priority_level_seat_utilization, release: "1.25", pr: 110104}
  - {name: read_vs_write_request_count_samples, change: removed, replacement: read_vs_write_current_requests, release: "1.25", pr: 110104}
  - {name: kubelet_kubelet_credential_provider_plugin_duration, change: removed, replacement: kubelet_credential_provider_plugin_duration, release: "1.26", pr: 113754, reason: &late {ja: "リファレンスへの反映は、後のリリースでした。", en: "The reference caught up in a later release."}}
  - {name: kubelet_kubelet_credential_provider_plugin_errors, change: removed, replacement: kubelet_credential_provider_plugin_errors, release: "1.26", pr: 113754, reason: *late}
  - {name: node_collector_evictions_number, change: removed, replacement: node_collector_evictions_total, release: "1.27", pr: 115209}
  - {name: scheduler_e2e_scheduling_duration_seconds, change: removed, replacement: scheduler_scheduling_attempt_duration_seconds, release: "1.27", pr: 115209}
  - {name: apiserver_request_body_sizes, change: removed, replacement: apiserver_request_body_size_bytes, release: "1.29", pr: 120503, reason: *late}

settings:
  - {key: scheduler.alpha.kubernetes.io/critical-pod, change: removed, replacement: spec.priorityClassName, release: "1.16", pr: 80342}
  - {key: service.beta.kubernetes.io/azure-load-balancer-disable-tcp-reset, change: removed, release: "1.20", pr: 94297}
  - {key: kubectl.kubernetes.io/default-logs-container, change: removed, replacement: kubectl.kubernetes.io/default-container, release: "1.25", pr: 109254}
  - {key: kubernetes.io/grpc, change: removed, release: "1.27", pr: 116866}
  - {key: kubernetes.io/cephfs, change: removed, release: "1.31", pr: 124544}
  - {key: kubernetes.io/rbd, change: removed, release: "1.31", pr: 124546}
  - {key: kubernetes.io/initial-events-list-blueprint, change: removed, release: "1.34", pr: 132326}
  # Volume types. Those that CSI migration carries on, such as awsElasticBlockStore, still work and are not here.
  - {key: volumes.scaleIO, kinds: &pods [Pod, PodTemplate, Deployment, ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job, CronJob], change: removed, release: "1.22", pr: 101685}
  - {key: spec.scaleIO, kinds: [PersistentVolume], change: removed, release: "1.22", pr: 101685}
  - {key: provisioner, value: kubernetes.io/scaleio, kinds: [StorageClass], change: removed, release: "1.22", pr: 101685}
  - {key: volumes.flocker, kinds: *pods, change: deprecated, release: "1.22", pr: 101773}
  - {key: volumes.flocker, kinds: *pods, change: removed, release: "1.25", pr: 111618}
  - {key: spec.flocker, kinds: [PersistentVolume], change: deprecated, release: "1.22", pr: 101773}
  - {key: spec.flocker, kinds: [PersistentVolume], change: removed, release: "1.25", pr: 111618}
  - {key: provisioner, value: kubernetes.io/flocker, kinds: [StorageClass], change: deprecated, release: "1.22", pr: 101773}
  - {key: provisioner, value: kubernetes.io/flocker, kinds: [StorageClass], change: removed, release: "1.25", pr: 111618}
  - {key: volumes.quobyte, kinds: *pods, change: deprecated, release: "1.22", pr: 101773}
  - {key: volumes.quobyte, kinds: *pods, change: removed, release: "1.25", pr: 111619}
  - {key: spec.quobyte, kinds: [PersistentVolume], change: deprecated, release: "1.22", pr: 101773}
  - {key: spec.quobyte, kinds: [PersistentVolume], change: removed, release: "1.25", pr: 111619}
  - {key: provisioner, value: kubernetes.io/quobyte, kinds: [StorageClass], change: deprecated, release: "1.22", pr: 101773}
  - {key: provisioner, value: kubernetes.io/quobyte, kinds: [StorageClass], change: removed, release: "1.25", pr: 111619}
  - {key: volumes.storageos, kinds: *pods, change: deprecated, release: "1.22", pr: 101773}
  - {key: volumes.storageos, kinds: *pods, change: removed, release: "1.25", pr: 111620}
  - {key: spec.storageos, kinds: [PersistentVolume], change: deprecated, release: "1.22", pr: 101773}
  - {key: spec.storageos, kinds: [PersistentVolume], change: removed, release: "1.25", pr: 111620}
  - {key: provisioner, value: kubernetes.io/storageos, kinds: [StorageClass], change: deprecated, release: "1.22", pr: 101773}
  - {key: provisioner, value: kubernetes.io/storageos, kinds: [StorageClass], change: removed, release: "1.25", pr: 111620}
  - {key: volumes.glusterfs, kinds: *pods, change: deprecated, release: "1.25", pr: 111485}
  - {key: volumes.glusterfs, kinds: *pods, change: removed, release: "1.26", pr: 112015}
  - {key: spec.glusterfs, kinds: [PersistentVolume], change: deprecated, release: "1.25", pr: 111485}
  - {key: spec.glusterfs, kinds: [PersistentVolume], change: removed, release: "1.26", pr: 112015}
  - {key: provisioner, value: kubernetes.io/glusterfs, kinds: [StorageClass], change: deprecated, release: "1.25", pr: 111485}
  - {key: provisioner, value: kubernetes.io/glusterfs, kinds: [StorageClass], change: removed, release: "1.26", pr: 112015}
  - {key: volumes.cephfs, kinds: *pods, change: deprecated, release: "1.28", pr: 118143}
  - {key: volumes.cephfs, kinds: *pods, change: removed, release: "1.31", pr: 124544}
  - {key: spec.cephfs, kinds: [PersistentVolume], change: deprecated, release: "1.28", pr: 118143}
  - {key: spec.cephfs, kinds: [PersistentVolume], change: removed, release: "1.31", pr: 124544}
  - {key: volumes.rbd, kinds: *pods, change: deprecated, release: "1.28", pr: 118552}
  - {key: volumes.rbd, kinds: *pods, change: removed, release: "1.31", pr: 124546}
  - {key: spec.rbd, kinds: [PersistentVolume], change: deprecated, release: "1.28", pr: 118552}
  - {key: spec.rbd, kinds: [PersistentVolume], change: removed, release: "1.31", pr: 124546}
  - {key: provisioner, value: kubernetes.io/rbd, kinds: [StorageClass], change: deprecated, release: "1.28", pr: 118552}
  - {key: provisioner, value: kubernetes.io/rbd, kinds: [StorageClass], change: removed, release: "1.31", pr: 124546}
  - {key: volumes.gitRepo, kinds: *pods, change: removed, release: "1.33", pr: 129923, reason: {ja: "1.35までは、kubeletのフィーチャーゲートGitRepoVolumeDriverで有効に戻せます。", en: "Up to 1.35, the kubelet's gate GitRepoVolumeDriver turns it back on."}}
  # Admission plugins. kube-apiserver refuses a name that it does not know, in either flag.
  - {key: --enable-admission-plugins, value: PodPreset, change: removed, release: "1.20", pr: 94090}
  - {key: --disable-admission-plugins, value: PodPreset, change: removed, release: "1.20", pr: 94090}
  - {key: --enable-admission-plugins, value: PodSecurityPolicy, change: deprecated, release: "1.21", pr: 97171}
  - {key: --enable-admission-plugins, value: PodSecurityPolicy, change: removed, replacement: PodSecurity, release: "1.25", pr: 109798}
  - {key: --disable-admission-plugins, value: PodSecurityPolicy, change: removed, release: "1.25", pr: 109798}
  - {key: --enable-admission-plugins, value: SecurityContextDeny, change: deprecated, release: "1.27", pr: 115879}
  - {key: --enable-admission-plugins, value: SecurityContextDeny, change: removed, replacement: PodSecurity, release: "1.30", pr: 122612}
  - {key: --disable-admission-plugins, value: SecurityContextDeny, change: removed, release: "1.30", pr: 122612}
  - {key: --enable-admission-plugins, value: PersistentVolumeLabel, change: removed, release: "1.31", pr: 124505}
  - {key: --disable-admission-plugins, value: PersistentVolumeLabel, change: removed, release: "1.31", pr: 124505}
  # In-tree cloud providers
  - {key: --cloud-provider, value: openstack, programs: [kubelet, kube-controller-manager], change: removed, replacement: external, release: "1.26", pr: 67782}
  - {key: --cloud-provider, value: aws, programs: [kubelet, kube-controller-manager], change: removed, replacement: external, release: "1.27", pr: 115838}
  - {key: --cloud-provider, value: azure, programs: [kubelet, kube-controller-manager], change: removed, replacement: external, release: "1.30", pr: 122857}
  - {key: --cloud-provider, value: vsphere, programs: [kubelet, kube-controller-manager], change: removed, replacement: external, release: "1.30", pr: 122937}
  - {key: --cloud-provider, value: gce, programs: [kubelet, kube-controller-manager], change: removed, replacement: external, release: "1.31", pr: 124519}
  # Configuration files and values
  - {key: mode, value: userspace, kinds: [KubeProxyConfiguration], change: deprecated, release: "1.25", pr: 110762}
  - {key: mode, value: userspace, kinds: [KubeProxyConfiguration], change: removed, release: "1.26", pr: 112133}
  - {key: mode, value: ipvs, kinds: [KubeProxyConfiguration], change: deprecated, replacement: nftables, release: "1.35", pr: 134539}
  - {key: --proxy-mode, value: userspace, change: deprecated, release: "1.25", pr: 110762}
  - {key: --proxy-mode, value: userspace, change: removed, release: "1.26", pr: 112133}
  - {key: --proxy-mode, value: ipvs, change: deprecated, replacement: nftables, release: "1.35", pr: 134539}
  - {key: swapBehavior, value: UnlimitedSwap, change: removed, replacement: LimitedSwap, release: "1.30", pr: 122745}
  - {key: runOnce, value: "true", kinds: [KubeletConfiguration], change: removed, release: "1.32", pr: 126336}
  - {key: failCgroupV1, value: "false", kinds: [KubeletConfiguration], change: deprecated, release: "1.35", pr: 134298}
  - {key: enabled, value: SelectorSpread, kinds: [KubeSchedulerConfiguration], change: removed, replacement: PodTopologySpread, release: "1.29", pr: 117720}
  - {key: enabled, value: AzureDiskLimits, kinds: [KubeSchedulerConfiguration], change: deprecated, replacement: NodeVolumeLimits, release: "1.31", pr: 124500}
  - {key: enabled, value: CinderLimits, kinds: [KubeSchedulerConfiguration], change: deprecated, replacement: NodeVolumeLimits, release: "1.31", pr: 124500}
  - {key: enabled, value: EBSLimits, kinds: [KubeSchedulerConfiguration], change: deprecated, replacement: NodeVolumeLimits, release: "1.31", pr: 124500}
  - {key: enabled, value: GCEPDLimits, kinds: [KubeSchedulerConfiguration], change: deprecated, replacement: NodeVolumeLimits, release: "1.31", pr: 124500}
  - {key: enabled, value: AzureDiskLimits, kinds: [KubeSchedulerConfiguration], change: removed, replacement: NodeVolumeLimits, release: "1.32", pr: 124003}
  - {key: enabled, value: CinderLimits, kinds: [KubeSchedulerConfiguration], change: removed, replacement: NodeVolumeLimits, release: "1.32", pr: 124003}
  - {key: enabled, value: EBSLimits, kinds: [KubeSchedulerConfiguration], change: removed, replacement: NodeVolumeLimits, release: "1.32", pr: 124003}
  - {key: enabled, value: GCEPDLimits, kinds: [KubeSchedulerConfiguration], change: removed, replacement: NodeVolumeLimits, release: "1.32", pr: 124003}
  - {key: egressSelections, value: master, kinds: [EgressSelectorConfiguration], change: removed, replacement: controlplane, release: "1.23", pr: 102242}
  - {key: spec.externalIPs, kinds: [Service], change: deprecated, release: "1.36", pr: 137293}
  - {key: trafficDistribution, value: PreferClose, change: deprecated, replacement: PreferSameZone, release: "1.35", pr: 134457}
  - {key: auth-provider, value: gcp, change: removed, replacement: gke-gcloud-auth-plugin, release: "1.26", pr: 112341}
  - {key: auth-provider, value: azure, change: removed, replacement: kubelogin, release: "1.26", pr: 112341}
  # Annotations, labels and taints
  - {key: seccomp.security.alpha.kubernetes.io/pod, change: deprecated, release: "1.19", pr: 91381}
  - {key: seccomp.security.alpha.kubernetes.io/pod, change: removed, replacement: securityContext.seccompProfile, release: "1.27", pr: 114947}
  - {key: "container.seccomp.security.alpha.kubernetes.io/*", change: deprecated, release: "1.19", pr: 91381}
  - {key: "container.seccomp.security.alpha.kubernetes.io/*", change: removed, replacement: securityContext.seccompProfile, release: "1.27", pr: 114947}
  - {key: "container.apparmor.security.beta.kubernetes.io/*", change: deprecated, replacement: securityContext.appArmorProfile, release: "1.30", pr: 123435}
  - {key: node-role.kubernetes.io/master, change: deprecated, release: "1.20", pr: 95382}
  - {key: node-role.kubernetes.io/master, change: removed, replacement: node-role.kubernetes.io/control-plane, release: "1.24", pr: 107533, reason: {ja: "kubeadmがラベルを付けなくなりました。1.25からはTaintも付けません。", en: "kubeadm no longer sets the label, and from 1.25 not the taint."}}
  - {key: service.alpha.kubernetes.io/tolerate-unready-endpoints, change: removed, replacement: spec.publishNotReadyAddresses, release: "1.24", pr: 108020}
  - {key: volume.beta.kubernetes.io/mount-options, change: deprecated, replacement: spec.mountOptions, release: "1.31", pr: 124819}
  - {key: kubernetes.io/enforce-mountable-secrets, change: deprecated, release: "1.32", pr: 128396}
  - {key: resource.k8s.io/admin-access, change: removed, replacement: resource.kubernetes.io/admin-access, release: "1.34", pr: 131996}

# Fields whose descriptions name no gate, or not the one that they came under.
field_gates:
  - gates: [InPlacePodVerticalScaling]
    fields: [Container.resizePolicy]
  - gates: [InPlacePodVerticalScaling]
    fields: [ContainerStatus.allocatedResources, ContainerStatus.resources, PodStatus.resize]
    server: keeps
  - fields: [EphemeralContainer.resizePolicy, EphemeralContainer.restartPolicy, EphemeralContainer.restartPolicyRules,
      EphemeralContainer.lifecycle, EphemeralContainer.livenessProbe, EphemeralContainer.ports, EphemeralContainer.readinessProbe,
      EphemeralContainer.resources, EphemeralContainer.startupProbe]
    server: refuses
  - gates: [InPlacePodLevelResourcesVerticalScaling]
    fields: [PodStatus.allocatedResources, PodStatus.resources]
  - gates: [SidecarContainers]
    fields: [Container.restartPolicy]
  - gates: [ContainerRestartRules]
    fields: [Container.restartPolicyRules]
  - gates: [ContainerStopSignals]
    fields: [Lifecycle.stopSignal]
  - gates: [ContainerStopSignals]
    fields: [ContainerStatus.stopSignal]
    server: keeps
  - gates: [PodLifecycleSleepAction]
    fields: [LifecycleHandler.sleep]
  - gates: [UserNamespacesSupport, UserNamespacesStatelessPodsSupport]
    fields: [PodSpec.hostUsers]
  - gates: [SetHostnameAsFQDN]
    fields: [PodSpec.setHostnameAsFQDN]
  - gates: [RuntimeClass]
    fields: [PodSpec.runtimeClassName]
  - gates: [GenericWorkload]
    fields: [PodSpec.workloadRef, PodSpec.schedulingGroup, PodGroup.spec, PodGroup.status, Workload.spec]
  - gates: [AppArmorFields]
    fields: [PodSecurityContext.appArmorProfile, SecurityContext.appArmorProfile]
  - gates: [ConfigurableFSGroupPolicy]
    fields: [PodSecurityContext.fsGroupChangePolicy]
  - gates: [SELinuxChangePolicy]
    fields: [PodSecurityContext.seLinuxChangePolicy]
  - gates: [SELinuxMountReadWriteOncePod]
    fields: [CSIDriverSpec.seLinuxMount]
  - gates: [SupplementalGroupsPolicy]
    fields: [ContainerStatus.user, NodeStatus.features]
    server: keeps
  - gates: [RecursiveReadOnlyMounts]
    fields: [VolumeMount.recursiveReadOnly]
  - gates: [RecursiveReadOnlyMounts]
    fields: [ContainerStatus.volumeMounts]
    server: keeps
  - gates: [VolumeSubpathEnvExpansion]
    fields: [VolumeMount.subPathExpr]
  - gates: [ImageVolume]
    fields: [Volume.image]
  - gates: [ImageVolumeWithDigest]
    fields: [VolumeMountStatus.volumeStatus]
  - gates: [CSIInlineVolume]
    fields: [Volume.csi, CSIDriverSpec.volumeLifecycleModes]
  - gates: [BlockVolume]
    fields: [Container.volumeDevices, PersistentVolumeSpec.volumeMode, PersistentVolumeClaimSpec.volumeMode]
  - gates: [PodCertificateRequest]
    fields: [VolumeProjection.podCertificate, PodCertificateRequest.spec, PodCertificateRequest.status]
  - gates: [PodHostIPs]
    fields: [PodStatus.hostIPs]
  - gates: [ResourceHealthStatus]
    fields: [ContainerStatus.allocatedResourcesStatus]
  - gates: [NodeDeclaredFeatures]
    fields: [NodeStatus.declaredFeatures]
  - gates: [IndexedJob]
    fields: [JobStatus.completedIndexes]
  - gates: [ServiceInternalTrafficPolicy]
    fields: [ServiceSpec.internalTrafficPolicy]
  - gates: [ServiceLoadBalancerClass]
    fields: [ServiceSpec.loadBalancerClass]
  - gates: [IPv6DualStack]
    fields: [ServiceSpec.clusterIPs, ServiceSpec.ipFamily]
  - gates: [LoadBalancerIPMode]
    fields: [LoadBalancerIngress.ipMode]
  - gates: [TopologyAwareHints]
    fields: [Endpoint.hints]
  - gates: [NetworkPolicyStatus]
    fields: [NetworkPolicy.status]
  - gates: [HPAContainerMetrics]
    fields: [MetricStatus.containerResource]
  - gates: [CSIServiceAccountTokenSecrets]
    fields: [CSIDriverSpec.serviceAccountTokenInSecrets]
  - gates: [CoordinatedLeaderElection]
    fields: [LeaseSpec.preferredHolder, LeaseCandidate.spec]
  - gates: [CustomResourceDefaulting]
    fields: [JSONSchemaProps.default]
  - gates: [CustomResourceFieldSelectors]
    fields: [CustomResourceDefinitionVersion.selectableFields]
  - gates: [CRDValidationRatcheting]
    fields: [ValidationRule.optionalOldSelf]
  - gates: [CRDObservedGenerationTracking]
    fields: [CustomResourceDefinitionCondition.observedGeneration, CustomResourceDefinitionStatus.observedGeneration]
  - gates: [ValidatingAdmissionPolicy]
    fields: [ValidatingAdmissionPolicy.spec, ValidatingAdmissionPolicy.status, ValidatingAdmissionPolicyBinding.spec]
  - gates: [MutatingAdmissionPolicy]
    fields: [MutatingAdmissionPolicy.spec, MutatingAdmissionPolicyBinding.spec]
  - gates: [DynamicResourceAllocation]
    fields: [PodStatus.resourceClaimStatuses, DeviceClass.spec, ResourceClaim.spec, ResourceClaim.status,
      ResourceClaimTemplate.spec, ResourceSlice.spec]
  - gates: [DRAResourceClaimDeviceStatus]
    fields: [ResourceClaimStatus.devices]
  - gates: [DRAAdminAccess]
    fields: [DeviceRequest.adminAccess]
  - gates: [DRAPrioritizedList]
    fields: [DeviceRequest.firstAvailable]
  - gates: [DRAPartitionableDevices]
    fields: [Device.allNodes, Device.consumesCounters, Device.nodeName, Device.nodeSelector, BasicDevice.allNodes,
      BasicDevice.consumesCounters, BasicDevice.nodeName, BasicDevice.nodeSelector, ResourceSliceSpec.perDeviceNodeSelection,
      ResourceSliceSpec.sharedCounters]
  - gates: [DRAConsumableCapacity]
    fields: [AllocatedDeviceStatus.shareID, Device.allowMultipleAllocations, BasicDevice.allowMultipleAllocations,
      DeviceCapacity.requestPolicy, DeviceConstraint.distinctAttribute, DeviceRequest.capacity, DeviceSubRequest.capacity,
      ExactDeviceRequest.capacity, DeviceRequestAllocationResult.consumedCapacity, DeviceRequestAllocationResult.shareID]
  - gates: [DRAExtendedResource]
    fields: [DeviceClassSpec.extendedResourceName, PodStatus.extendedResourceClaimStatus]
  - gates: [DRAListTypeAttributes]
    fields: [DeviceAttribute.bools]
  - gates: [DRANodeAllocatableResources]
    fields: [Device.nodeAllocatableResourceMappings, BasicDevice.nodeAllocatableResourceMappings,
      PodStatus.nodeAllocatableResourceClaimStatuses]
  - gates: [DRADeviceTaintRules, DRADeviceTaints, DynamicResourceAllocation]
    fields: [DeviceTaintRule.spec, DeviceTaintRule.status]
  - gates: [DRAResourcePoolStatus]
    fields: [ResourcePoolStatusRequest.spec, ResourcePoolStatusRequest.status]
  - gates: [ClusterTrustBundle]
    fields: [ClusterTrustBundle.spec]
  - gates: [MultiCIDRServiceAllocator]
    fields: [IPAddress.spec, ServiceCIDR.spec, ServiceCIDR.status]
  - gates: [StorageVersionAPI]
    fields: [StorageVersion.spec, StorageVersion.status]
  - gates: [StorageVersionMigrator]
    fields: [StorageVersionMigration.spec, StorageVersionMigration.status]
  - gates: [VolumeAttributesClass]
    fields: [VolumeAttributesClass.driverName, VolumeAttributesClass.parameters]
  - gates: [AllowUnsafeMalformedObjectDeletion]
    fields: [DeleteOptions.ignoreStoreReadErrorWithClusterBreakingPotential]
  - gates: [LoggingAlphaOptions]
    fields: [LoggingConfiguration.options]
  - gates: [KubeletTracing]
    fields: [KubeletConfiguration.tracing]
  - gates: [ImageMaximumGCAge]
    fields: [KubeletConfiguration.imageMaximumGCAge]
  - gates: [KubeletCrashLoopBackOffMax]
    fields: [KubeletConfiguration.crashLoopBackOff]
  - gates: [KubeletEnsureSecretPulledImages]
    fields: [KubeletConfiguration.imagePullCredentialsVerificationPolicy, KubeletConfiguration.preloadedImagesVerificationAllowlist]
  - gates: [UserNamespacesSupport]
    fields: [KubeletConfiguration.userNamespaces]
  - gates: [NodeLogQuery]
    fields: [KubeletConfiguration.enableSystemLogQuery]
  - gates: [NodeSwap]
    fields: [KubeletConfiguration.memorySwap]
  - gates: [MemoryQoS]
    fields: [KubeletConfiguration.memoryThrottlingFactor, KubeletConfiguration.memoryReservationPolicy]
  - gates: [MemoryManager]
    fields: [KubeletConfiguration.reservedMemory]
  - gates: [GracefulNodeShutdown]
    fields: [KubeletConfiguration.shutdownGracePeriod, KubeletConfiguration.shutdownGracePeriodCriticalPods]
  - gates: [GracefulNodeShutdownBasedOnPodPriority, GracefulNodeShutdown]
    fields: [KubeletConfiguration.shutdownGracePeriodByPodPriority]
  - gates: [KubeletCredentialProviders]
    fields: [CredentialProviderConfig.providers]
  - gates: [NFTablesProxyMode]
    fields: [KubeProxyConfiguration.nftables]
  - gates: [DRASchedulerFilterTimeout]
    fields: [DynamicResourcesArgs.filterTimeout]
  - gates: [TopologyAwareWorkloadScheduling]
    fields: [Plugins.placementGenerate, Plugins.placementScore]
  - gates: [StructuredAuthenticationConfiguration]
    fields: [AuthenticationConfiguration.jwt]
  - gates: [StructuredAuthenticationConfigurationEgressSelector]
    fields: [Issuer.egressSelectorType]
  - gates: [AnonymousAuthConfigurableEndpoints]
    fields: [AuthenticationConfiguration.anonymous]
  - gates: [StructuredAuthorizationConfiguration]
    fields: [AuthorizationConfiguration.authorizers]

unseen: [
  # What manifests do not show: the container runtime, cgroups, a cloud's controllers, the drivers that are installed.
  94624, 97252, 101647, 110618, 67782, 115838, 122857, 122937, 124519, 125328, 126435, 128003, 134298, 136846, 139121, 139870,
  # A rule finds only some victims: not a dashboard, a flag, a cluster's tokens, or a Pod that only its folder makes static.
  106146, 106539, 107207, 109938, 120682, 131837, 131845, 133697, 140226,
  # A rule finds unknown keys in the commonest places only.
  124912, 128013, 128062,
]
settled_by_gates: [116255, 118303, 124815, 134635]

opt_in:
  - {stage: alpha}
  - {stage: beta, since: "1.24", except: [flowcontrol.apiserver.k8s.io/v1beta3]}

# From a comparison of each version's definitions with its successor's.
migrations:
  - {from: [extensions/v1beta1, apps/v1beta1], kinds: [Deployment, DaemonSet, ReplicaSet, StatefulSet], fields: [spec.selector]}
  - {from: [extensions/v1beta1, networking.k8s.io/v1beta1], kinds: [Ingress], fields: [spec.backend, serviceName, servicePort, pathType]}
  - {from: [admissionregistration.k8s.io/v1beta1], kinds: [MutatingWebhookConfiguration, ValidatingWebhookConfiguration], fields: [sideEffects, admissionReviewVersions]}
  - {from: [apiextensions.k8s.io/v1beta1], fields: [spec.version, spec.validation, spec.subresources, spec.additionalPrinterColumns, spec.conversion]}
  - {from: [authorization.k8s.io/v1beta1], kinds: [SubjectAccessReview, LocalSubjectAccessReview], fields: [spec.group]}
  - {from: [autoscaling/v2beta1], fields: [targetAverageUtilization, targetAverageValue, targetValue, metricName]}
  - {from: [certificates.k8s.io/v1beta1], kinds: [CertificateSigningRequest], fields: [spec.signerName]}
  - {from: [coordination.k8s.io/v1alpha1], fields: [spec.preferredStrategies, spec.binaryVersion]}
  - {from: [discovery.k8s.io/v1beta1], fields: [endpoints.topology]}
  - {from: [flowcontrol.apiserver.k8s.io/v1beta2], kinds: [PriorityLevelConfiguration], fields: [assuredConcurrencyShares]}
  - {from: [kubeadm.k8s.io/v1beta3], fields: [extraArgs, kubeletExtraArgs]}
  - {from: [node.k8s.io/v1alpha1], fields: [spec]}
  - {from: [resource.k8s.io/v1alpha2], kinds: [ResourceClaim, ResourceClaimTemplate], fields: [resourceClassName, parametersRef, allocationMode]}
  - {from: [resource.k8s.io/v1beta1], kinds: [ResourceClaim, ResourceClaimTemplate], fields: [devices.requests]}
  - {from: [resource.k8s.io/v1beta1], kinds: [ResourceSlice], fields: [devices.basic]}
  - {from: [scheduling.k8s.io/v1alpha1], kinds: [Workload], fields: [spec.podGroups]}
  - {from: [storagemigration.k8s.io/v1alpha1], fields: [spec.resource, spec.continueToken]}

skew_limits:
  - {program: kubelet, kinds: [Node], path: $.status.nodeInfo.kubeletVersion, behind: 2}
  - {program: kubelet, kinds: [Node], path: $.status.nodeInfo.kubeletVersion, behind: 3, since: "1.25"}

advisories:
  # Upstream will not fix these four.
  - id: CVE-2020-8554
    title: {ja: "Serviceの外部IPアドレスで他者宛ての通信を横取りできる", en: "A Service's external IP addresses can take over traffic meant for others"}
    unfixed: true
    evidence: [&unfixed "https://kubernetes.io/blog/2026/05/26/reconciling-unfixed-kubernetes-cves/", "https://kubernetes.io/blog/2026/05/14/kubernetes-v1-36-deprecation-and-removal-of-service-externalips/"]
    reason:
      ja: Serviceを作成できるユーザーを信頼できない場合は、アドミッションプラグインDenyServiceExternalIPsを有効にします。spec.externalIPsは1.36で非推奨になりましたが、まだ動作します。
      en: If you do not trust all who can create Services, turn on the admission plugin DenyServiceExternalIPs. 1.36 deprecates spec.externalIPs, but it still works.
  - id: CVE-2020-8561
    title: {ja: "Webhookのリダイレクトでkube-apiserverを内部ネットワークへ誘導できる", en: "A webhook's redirect can lead kube-apiserver into private networks"}
    severity: Medium (4.1)
    unfixed: true
    evidence: [*unfixed]
    reason:
      ja: 応答の中身はログから漏れます。kube-apiserverを、10未満の--vと--profiling=falseで動かすと防げます。
      en: The answers leak through the log. To prevent that, run kube-apiserver with --v below 10 and --profiling=false.
  - id: CVE-2020-8562
    title: {ja: "DNSの応答を途中で変えるとkube-apiserverのプロキシの宛先制限を回避できる", en: "A DNS answer that changes gets past the address check of kube-apiserver's proxy"}
    severity: Low (3.1)
    unfixed: true
    evidence: [*unfixed]
    reason:
      ja: 対策は、最小TTLを設定したDNSキャッシュをコントロールプレーンに置くことです。
      en: The remedy is a DNS cache with a minimum TTL on the control plane.
  - id: CVE-2021-25740
    title: {ja: "EndpointsやEndpointSliceの書き込み権限で別のNamespaceへ通信を流せる", en: "Whoever can write Endpoints or EndpointSlices can send traffic into another namespace"}
    severity: Low (3.1)
    unfixed: true
    evidence: [*unfixed]
    reason:
      ja: 1.22以降で作成したクラスターでは、editとadminのロールにこの権限はありません。それより前から使っているクラスターには残るため、system:aggregate-to-editを確認してください。
      en: In a cluster created with 1.22 or later, the roles edit and admin lack that right. An older cluster keeps it through upgrades, so check system:aggregate-to-edit.
  - id: CVE-2024-7598
    mitigated: "1.33"
    pr: 130507
    evidence: ["https://kubernetes.io/blog/2025/08/27/kubernetes-v1-34-release/"]
    reason:
      ja: OrderedNamespaceDeletionにより、NetworkPolicyより先にPodが削除されます。このフィーチャーゲートは1.33でデフォルトで有効になり、1.34からは無効にできません。1.31.7以降と1.32.3以降のパッチでは、手動で有効にできます。
      en: OrderedNamespaceDeletion deletes Pods before their NetworkPolicies. The gate is on by default in 1.33, and cannot be turned off from 1.34. From 1.31.7 and 1.32.3 you can turn it on yourself.
  - id: CVE-2025-1767
    severity: Medium (6.5)
    mitigated: "1.33"
    pr: 129923
    evidence: ["https://www.cve.org/CVERecord?id=CVE-2025-1767"]
    reason:
      ja: gitRepoボリュームを使う場合にだけ影響します。1.33からこのボリュームはデフォルトで無効です。1.35まではGitRepoVolumeDriver=trueで脆弱性ごと元に戻りますが、1.36からは有効にできません。
      en: It needs gitRepo volumes, which are off by default from 1.33. Up to 1.35, GitRepoVolumeDriver=true brings back both them and the flaw; from 1.36 nothing does.
  - id: CVE-2026-2270
    title: {ja: "ControllerRevisionを書き換えるとStatefulSetのPodを別のNamespaceに作成できる", en: "An edited ControllerRevision makes a StatefulSet create its Pod in another namespace"}
    severity: Medium (5.9)
    fixed: ["1.34.12", "1.35.9", "1.36.5", "1.37.1"]
    evidence: ["https://www.openwall.com/lists/oss-security/2026/09/23/35"]
    reason:
      ja: 修正はkube-controller-managerに入っています。告知は1.34.11以前を影響ありとしていますが、CVEレコードの記載は1.34.0からです。
      en: The fix is in kube-controller-manager. The announcement has everything up to 1.34.11 as affected, while the CVE record starts at 1.34.0.
  - id: CVE-2026-19444
    title: {ja: "Windowsのkubectl cpで、コンテナが手元の任意の場所にファイルを書き込める", en: "With kubectl cp on Windows, a container can write files anywhere on your machine"}
    severity: Medium (6.5)
    confirmed_from: "1.34"
    fixed: ["1.34.12", "1.35.9", "1.36.5"]
    evidence: ["https://www.openwall.com/lists/oss-security/2026/09/28/1", "https://www.cve.org/CVERecord?id=CVE-2026-19444"]
    reason:
      ja: 影響を決めるのは、クラスターではなくWindows上のkubectlのバージョンです。CVEレコードは1.33以前を不明としています。
      en: What counts is the version of kubectl on Windows, not the cluster's. The CVE record gives 1.33 and earlier as unknown.
  - id: CVE-2026-76654
    title: {ja: "subPathのリンクでWindowsノードのNTLMハッシュが漏れる。発見者は修正が不完全と報告", en: "A link at subPath leaks a Windows node's NTLM hash; its finders report that the fix is incomplete"}
    severity: Medium (5.8)
    fixed: ["1.34.12", "1.35.9", "1.36.5", "1.37.1"]
    evidence: ["https://www.openwall.com/lists/oss-security/2026/09/23/36", "https://www.shielder.com/blog/2026/11/kubernetes-non-core-security-audit/"]
    reason:
      ja: 修正はkubeletに入っています。ただし発見者は2026年11月に、修正後のノードでも再現すると報告しており、ノードから外へのNTLM通信の制限を勧めています。告知は1.34.11以前を影響ありとしていますが、CVEレコードの記載は1.34.0からです。
      en: The fix is in the kubelet. In November 2026 its finders could still reproduce it on a patched node, and advised blocking outbound NTLM. The announcement has everything up to 1.34.11 as affected, while the CVE record starts at 1.34.0.

skew:
  ja: コントロールプレーンは、マイナーバージョンを1つずつ上げてください。kubeletはkube-apiserverより3つ前のマイナーバージョンまで使えます(1.25より前のkubeletは2つ前まで)。kube-apiserverより新しいkubeletは使えません。
  en: Move the control plane one minor release at a time. A kubelet may lag kube-apiserver by three minor releases (two if it is older than 1.25), and may never be ahead of it.

# These entries read as if they removed, deprecated or promoted a name, and do not.
misread:
  - {pr: 124767, names: [k8s.io/legacy-cloud-providers]} # a Go module, and no label
  - {pr: 81431, names: [topology.kubernetes.io/region, topology.kubernetes.io/zone]} # these are the successors
  - {pr: 86210, names: [--feature-gates]} # the gates go, and the flag stays
  - {pr: 91780, names: [--feature-gate]} # a gate goes, and no flag
  - {pr: 91957, names: [--feature-gate]} # a gate goes, and no flag
  - {pr: 98332} # #99045 keeps the metric
  - {pr: 105941, names: [scheduler_e2e_scheduling_duration_seconds]} # its successor is the stable one
  - {pr: 106266, names: [scheduler_plugin_execution_duration_seconds]} # the reference has it as alpha until 1.36
  - {pr: 102121} # kubeadm only stops passing it
  - {pr: 104157} # kubeadm only stops passing it
  - {pr: 105034} # kubeadm only stops passing it
  - {pr: 105327} # only some values go
  - {pr: 106932} # the feature leaves the kubelet; the gate stays until 1.26
  - {pr: 108062, names: [--endpoint-reconciler-type]} # only one of its values
  - {pr: 110337, names: [apiserver_dropped_requests]} # it means the one that ends in _total
  - {pr: 112261, names: [--cascade, --filename, --force, --grace-period, --kustomize, --recursive, --timeout, --wait]} # only for kubectl run
  - {pr: 114497} # the old metrics are only deprecated
  - {pr: 118510} # only a test's default changes
  - {pr: 123281, names: [RemoteCommand]} # a feature, and no gate
  - {pr: 123372, names: [v1alpha2]} # the version is that of output.kubeadm.k8s.io
  - {pr: 125797, names: [--feature-gates]} # only for kubeadm upgrade
  - {pr: 128623} # only on Windows
  - {pr: 131981} # kubeadm only stops writing them
  - {pr: 132352} # iptables' flag, which kube-proxy stops passing
  - {pr: 134981, names: [cpu_tasks_state]} # a slip for container_tasks_state
  - {pr: 138560, names: [StorageVersionMigration]} # the gate is StorageVersionMigrator

# What a topic is for, how it came about and where it stands. Each opens its topic's page.
stories:
  - type: api
    name: EndpointSlice
    called: [エンドポイントスライス]
    text:
      ja: |
        Serviceの転送先を記録するAPIです。前身のEndpointsは全Podのアドレスを1つのオブジェクトに収めるため、Podが1つ入れ替わるだけで、一覧の全体が各ノードに送り直されていました。EndpointSliceは一覧を複数に分け、変わった部分だけで済むようにします。

        1.16でアルファとして登場し([#81048](/kubernetes/1.16/#pr-81048))、1.19からはLinuxのkube-proxyがデフォルトでこちらを読みます([#92736](/kubernetes/1.19/#pr-92736))。同じ1.19で、手書きのEndpointsをミラーリングする仕組みも入りました([#91637](/kubernetes/1.19/#pr-91637))。1.21で`discovery.k8s.io/v1`になり([#99662](/kubernetes/1.21/#pr-99662))、`v1beta1`は1.25で削除されています。

        1.33でEndpointsが非推奨になったため([#130098](/kubernetes/1.33/#pr-130098))、1.36の時点で、転送先を読み書きする標準のAPIはこちらです。1つのServiceに複数あるので、名前ではなくラベル`kubernetes.io/service-name`で探し、結果をつなぎ合わせて使います。
      en: |
        An EndpointSlice records where a Service's traffic can go. Its predecessor, Endpoints, keeps every address in one object, so replacing one Pod sent the whole list to every node again. With the list split into slices, only the part that changed has to be sent.

        It began as an alpha in 1.16 ([#81048](/kubernetes/1.16/#pr-81048)), and from 1.19 kube-proxy on Linux reads it by default ([#92736](/kubernetes/1.19/#pr-92736)). That release also began to mirror hand-written Endpoints into slices ([#91637](/kubernetes/1.19/#pr-91637)). `discovery.k8s.io/v1` came in 1.21 ([#99662](/kubernetes/1.21/#pr-99662)), and `v1beta1` was removed in 1.25.

        As of 1.36 it is the standard way to read or write a Service's backends, Endpoints having been deprecated in 1.33 ([#130098](/kubernetes/1.33/#pr-130098)). A Service can have several slices, so a client finds them by the label `kubernetes.io/service-name`, not by name, and joins them.
    paired: {ja: "dc9fac5e", en: "f64107aa"}
  - type: api
    name: Endpoints
    text:
      ja: |
        Serviceの転送先を、Serviceと同じ名前の1つのオブジェクトにまとめる、古くからのAPIです。Podが増えるほどオブジェクトが大きくなるため、後継としてEndpointSliceが作られました。

        Linuxのkube-proxyは、1.19からデフォルトではEndpointsを読みません([#92736](/kubernetes/1.19/#pr-92736))。手書きのものが今も働くのは、EndpointSliceにミラーリングされるからです([#91637](/kubernetes/1.19/#pr-91637))。1.22からは、1,000件を超えるアドレスが切り捨てられます([#103520](/kubernetes/1.22/#pr-103520))。

        1.33で非推奨になりましたが、削除の予定はありません([#130098](/kubernetes/1.33/#pr-130098))。1.36の時点でも読み書きできます。ただし、これを読むツールには、大きなServiceのPodの一部が見えません。
      en: |
        Endpoints is the original list of a Service's backends: one object, named after the Service. It grows with every Pod, which is why EndpointSlice was created to replace it.

        Since 1.19, kube-proxy on Linux does not read it by default ([#92736](/kubernetes/1.19/#pr-92736)). Hand-written ones still work because they are mirrored into EndpointSlices ([#91637](/kubernetes/1.19/#pr-91637)). Since 1.22, the list is truncated at 1,000 addresses ([#103520](/kubernetes/1.22/#pr-103520)).

        It was deprecated in 1.33, with no plan to remove it ([#130098](/kubernetes/1.33/#pr-130098)), and can still be read and written as of 1.36. A tool that relies on it sees only part of a large Service, though.
    paired: {ja: "96b4a0ae", en: "a31947ab"}
  - type: api
    name: PodSecurityPolicy
    called: [Podセキュリティポリシー, ポッドセキュリティポリシー]
    text:
      ja: |
        特権コンテナやホストのディレクトリのマウントなど、Podに許す設定を制限するAPIでした。どのポリシーが使えるかはRBACで決まり、Podを拒否するだけでなく、値を書き換えることもできました。

        GAにならないまま1.21で非推奨になり([#97171](/kubernetes/1.21/#pr-97171))、1.25で削除されました([#109798](/kubernetes/1.25/#pr-109798))。後継のPod Security Admissionは1.22で登場し([#103099](/kubernetes/1.22/#pr-103099))、1.23でデフォルトで有効に、1.25でGAになっています([#110459](/kubernetes/1.25/#pr-110459))。

        1.25以降のクラスターには存在せず、ポリシーが自動で引き継がれることもありません。後継は、Namespaceのラベルで決められた3段階から選ぶ方式で、Podを書き換えません。それより細かい規則は、ValidatingAdmissionPolicyやWebhookの役目です。
      en: |
        PodSecurityPolicy limited what a Pod could ask for, such as privileged containers or the host's directories. RBAC decided which policies were available, and a policy could alter a Pod as well as refuse it.

        It never reached GA: it was deprecated in 1.21 ([#97171](/kubernetes/1.21/#pr-97171)) and removed in 1.25 ([#109798](/kubernetes/1.25/#pr-109798)). Its successor, Pod Security Admission, appeared in 1.22 ([#103099](/kubernetes/1.22/#pr-103099)), was on by default from 1.23 and became GA in 1.25 ([#110459](/kubernetes/1.25/#pr-110459)).

        From 1.25 on it does not exist, and nothing converts old policies. The successor offers three fixed levels, chosen by a label on the Namespace, and never alters a Pod. Finer rules require a ValidatingAdmissionPolicy or a webhook.
    paired: {ja: "0a2ff979", en: "67b7b82c"}
  - type: gate
    name: PodSecurity
    called: [Pod Security Admission, Pod Security Standards, PSA]
    text:
      ja: |
        Podのセキュリティ設定を検査する組み込みの仕組み、Pod Security Admissionのフィーチャーゲートです。Namespaceのラベルで`privileged`、`baseline`、`restricted`のどれかを選び、違反を拒否するか、警告や監査ログにとどめるかを決めます。

        PodSecurityPolicyの後継として1.22でアルファになり([#103099](/kubernetes/1.22/#pr-103099))、1.23でデフォルトで有効になりました。GAになったのは([#110459](/kubernetes/1.25/#pr-110459))、前身が削除されたのと同じ1.25です([#109798](/kubernetes/1.25/#pr-109798))。

        フィーチャーゲートは1.28で削除され、1.36の時点では設定なしで使えます。ただし、クラスター全体のデフォルトを変えない限り、ラベルのないNamespaceでは何も制限されません。
      en: |
        This was the gate of Pod Security Admission, the built-in check on Pods' security settings. Labels on a Namespace pick `privileged`, `baseline` or `restricted`, and specify whether a violation is rejected, warned about or only audited.

        It was added as alpha in 1.22 to replace PodSecurityPolicy ([#103099](/kubernetes/1.22/#pr-103099)), and was on by default from 1.23. It reached GA in 1.25 ([#110459](/kubernetes/1.25/#pr-110459)), the release that removed its predecessor ([#109798](/kubernetes/1.25/#pr-109798)).

        The gate was removed in 1.28, and as of 1.36 the feature needs no configuration. A Namespace without the labels is not restricted at all, though, unless the cluster's defaults say otherwise.
    paired: {ja: "8bdae256", en: "cfbcac16"}
  - type: api
    name: Ingress
    text:
      ja: |
        クラスターの外から来るHTTPとHTTPSのリクエストを、ホスト名とパスでServiceに振り分けるAPIです。規則を書くだけのもので、実際の転送は、別に導入するIngressコントローラーが行います。

        長くベータのままで、1.14で`extensions`から`networking.k8s.io`に移り([#74057](/kubernetes/1.14/#pr-74057))、1.19でGAになりました([#89778](/kubernetes/1.19/#pr-89778))。`v1`では転送先の書き方が変わり、`pathType`も必須のため、`apiVersion`の書き換えだけでは移行できません。2つのベータ版は1.22で削除されました。

        1.36の時点で、`v1`は非推奨ではなく、削除の予定もありません。ただし機能の追加は終わっており、KubernetesプロジェクトはGateway APIを勧めています([ドキュメント](https://kubernetes.io/docs/concepts/services-networking/ingress-controllers/))。
      en: |
        An Ingress routes HTTP and HTTPS requests from outside the cluster to Services, by host and path. It only states the rules; an Ingress controller, installed separately, carries the traffic.

        In its long beta it moved from `extensions` to `networking.k8s.io` in 1.14 ([#74057](/kubernetes/1.14/#pr-74057)), and it reached GA in 1.19 ([#89778](/kubernetes/1.19/#pr-89778)). `v1` specifies backends differently and requires `pathType`, so changing `apiVersion` is not enough. Both beta versions were removed in 1.22.

        As of 1.36, `v1` is neither deprecated nor due for removal. It gets no new features, however, and the project recommends Gateway API instead ([documentation](https://kubernetes.io/docs/concepts/services-networking/ingress-controllers/)).
    paired: {ja: "2c651fc8", en: "a57dec76"}
  - type: api
    name: CronJob
    called: [クロンジョブ]
    text:
      ja: |
        cron形式のスケジュールに従ってJobを作るAPIです。バックアップや集計など、定期的な処理に使います。

        1.21で`batch/v1`になり、同じリリースで、作り直されたコントローラーがデフォルトになりました([#98878](/kubernetes/1.21/#pr-98878))。`batch/v1beta1`は1.25で削除されています。タイムゾーンを指定する`timeZone`は1.24で加わり([#108032](/kubernetes/1.24/#pr-108032))、1.25でデフォルトで有効に、1.27でGAになりました([#115904](/kubernetes/1.27/#pr-115904))。

        1.36の時点で、`timeZone`のないスケジュールは、kube-controller-managerのタイムゾーンで解釈されます。`schedule`に`CRON_TZ`や`TZ`を書く方法は意図せず動いていたもので、1.29からは新規の作成が拒否されます([#116252](/kubernetes/1.29/#pr-116252))。
      en: |
        A CronJob creates Jobs on a cron schedule, for recurring work such as backups and reports.

        It became `batch/v1` in 1.21, when a rewritten controller also became the default ([#98878](/kubernetes/1.21/#pr-98878)); `batch/v1beta1` was removed in 1.25. The `timeZone` field came in 1.24 ([#108032](/kubernetes/1.24/#pr-108032)), was on by default from 1.25 and reached GA in 1.27 ([#115904](/kubernetes/1.27/#pr-115904)).

        As of 1.36, a schedule without `timeZone` follows the time zone of kube-controller-manager. Putting `CRON_TZ` or `TZ` in `schedule` only ever worked by accident, and since 1.29 a new CronJob that does so is refused ([#116252](/kubernetes/1.29/#pr-116252)).
    paired: {ja: "d95dea51", en: "61ed71e2"}
  - type: api
    name: HorizontalPodAutoscaler
    called: [水平Podオートスケーラー]
    text:
      ja: |
        負荷に合わせて、Deploymentなどのレプリカ数を増減するAPIです。`autoscaling/v1`で指定できる目標はCPU使用率だけですが、`autoscaling/v2`では、メモリや外部のメトリクス、増減の速さも指定できます。

        `v2`は1.23でGAになり、`v2beta1`は1.25で、`v2beta2`は1.26で削除されました。その後、Pod全体ではなく特定のコンテナの使用量で判断する機能が、1.30でGAになりました。1.33では、目標からのずれをどこまで無視するかを個別に決める`tolerance`が加わっています([#130797](/kubernetes/1.33/#pr-130797))。

        1.36の時点で、`v1`と`v2`はどちらも使えます。`tolerance`はベータで、1.35からデフォルトで有効です([#133128](/kubernetes/1.35/#pr-133128))。レプリカを0まで減らす`HPAScaleToZero`は、1.16での登場([#74526](/kubernetes/1.16/#pr-74526))からアルファのままです。
      en: |
        A HorizontalPodAutoscaler changes the replica count of a Deployment or similar workload to follow its load. `autoscaling/v1` can target only CPU utilisation; `autoscaling/v2` adds memory, external metrics and control over how fast to scale.

        `v2` reached GA in 1.23, after which `v2beta1` was removed in 1.25 and `v2beta2` in 1.26. Scaling on one container's usage, not the whole Pod's, became GA in 1.30. 1.33 added `tolerance`, which sets, for each autoscaler, how much deviation from the target to ignore ([#130797](/kubernetes/1.33/#pr-130797)).

        As of 1.36, both `v1` and `v2` are served. `tolerance` is beta, on by default since 1.35 ([#133128](/kubernetes/1.35/#pr-133128)). Scaling to zero replicas, `HPAScaleToZero`, has been alpha since it was added in 1.16 ([#74526](/kubernetes/1.16/#pr-74526)).
    paired: {ja: "fb74dd3e", en: "89e78cdf"}
  - type: api
    name: PodDisruptionBudget
    text:
      ja: |
        ノードのドレインなどの計画的な退避で、同時に止めてよいPodの数を制限するAPIです。効くのはEviction APIを通る操作で、ノードの故障やPodの直接の削除は防げません。

        1.5からのベータを経て、1.21で`policy/v1`になりました([#99290](/kubernetes/1.21/#pr-99290))。このとき空のセレクター(`{}`)の意味が変わり、`v1`ではNamespaceのすべてのPodが対象になります。`policy/v1beta1`は1.25で削除されました。

        ReadyにならないPodがドレインを止め続ける問題には、1.26で`unhealthyPodEvictionPolicy`が加わり([#113375](/kubernetes/1.26/#pr-113375))、1.31でGAになりました。1.36の時点でもデフォルトは従来の動作で、そのようなPodを常に退避できるのは、`AlwaysAllow`を指定した場合です。
      en: |
        A PodDisruptionBudget limits how many Pods may be down at once through planned evictions, as when a node is drained. It governs the Eviction API, and cannot stop a node from failing or a Pod from being deleted directly.

        Beta since 1.5, it became `policy/v1` in 1.21 ([#99290](/kubernetes/1.21/#pr-99290)). One behaviour changed at that point: in `v1`, an empty selector (`{}`) covers every Pod in the Namespace. `policy/v1beta1` was removed in 1.25.

        Pods that never become Ready can block a drain indefinitely. To address this, `unhealthyPodEvictionPolicy` was added in 1.26 ([#113375](/kubernetes/1.26/#pr-113375)) and reached GA in 1.31. As of 1.36 the old behaviour is still the default; only `AlwaysAllow` allows such Pods to be evicted regardless of the budget.
    paired: {ja: "f4c01229", en: "d6d1f125"}
  - type: api
    name: CustomResourceDefinition
    text:
      ja: |
        独自の種類のリソースをKubernetesのAPIに追加します。APIサーバーを自作しなくても、kubectlやRBACで組み込みのリソースと同じように扱えるため、多くのオペレーターの土台になっています。

        1.16で`apiextensions.k8s.io/v1`になりました([#79604](/kubernetes/1.16/#pr-79604))。`v1`ではスキーマが必須で、スキーマにないフィールドは、残す指定をしない限り捨てられます。`v1beta1`は1.22で削除されました。

        その後も、組み込みのリソースとの差は縮まっています。CELによる検証は1.29で([#121373](/kubernetes/1.29/#pr-121373))、独自のフィールドセレクターは1.32でGAになりました([#127673](/kubernetes/1.32/#pr-127673))。スキーマを厳しくしても、変更していない箇所の違反では更新を拒否しない仕組みも、1.33でGAになっています([#130013](/kubernetes/1.33/#pr-130013))。1.36の時点では、どれも常に有効です。
      en: |
        A CustomResourceDefinition adds a kind of your own to the Kubernetes API. kubectl and RBAC treat it like a built-in one, with no API server to write, so many operators are built on it.

        It became `apiextensions.k8s.io/v1` in 1.16 ([#79604](/kubernetes/1.16/#pr-79604)). In that version a schema is required, and fields outside it are dropped unless the schema is set to preserve them. `v1beta1` was removed in 1.22.

        Custom resources have since gained more of what built-in ones have. Validation in CEL reached GA in 1.29 ([#121373](/kubernetes/1.29/#pr-121373)), and custom field selectors in 1.32 ([#127673](/kubernetes/1.32/#pr-127673)). Ratcheting followed in 1.33 ([#130013](/kubernetes/1.33/#pr-130013)): after a schema is tightened, an update is not rejected because of values that it does not change. As of 1.36, all three are always on.
    paired: {ja: "76110c41", en: "20ba67bb"}
  - type: api
    name: ValidatingAdmissionPolicy
    text:
      ja: |
        APIへのリクエストを受け入れる条件を、CELの式で書くAPIです。式はkube-apiserverの中で評価されるため、Webhookのように、別のサーバーとその証明書を運用する必要がありません。

        1.26でアルファとして登場し([#113314](/kubernetes/1.26/#pr-113314))、1.28でベータになりましたが([#118644](/kubernetes/1.28/#pr-118644))、デフォルトで使えるのはGAになった1.30からです([#123405](/kubernetes/1.30/#pr-123405))。`v1alpha1`は1.32で、`v1beta1`は1.34で削除されました。

        1.36の時点で、使えるのは`v1`だけです。ポリシーは単独では働かず、ValidatingAdmissionPolicyBindingで、適用する範囲と、違反を拒否するか警告や監査にとどめるかを決めます。値の書き換えは、MutatingAdmissionPolicyの役目です。
      en: |
        A ValidatingAdmissionPolicy states in CEL which API requests are acceptable. kube-apiserver evaluates it in process, so unlike a webhook it needs no server or certificate of its own.

        It was alpha in 1.26 ([#113314](/kubernetes/1.26/#pr-113314)) and beta in 1.28 ([#118644](/kubernetes/1.28/#pr-118644)), but is available by default only from its GA in 1.30 ([#123405](/kubernetes/1.30/#pr-123405)). `v1alpha1` was removed in 1.32 and `v1beta1` in 1.34.

        As of 1.36, `v1` is the only version. A policy has no effect by itself: a ValidatingAdmissionPolicyBinding specifies where it applies, and whether a violation is denied, warned about or audited. Changing an object is left to MutatingAdmissionPolicy.
    paired: {ja: "ef3b02f0", en: "2904651c"}
  - type: api
    name: MutatingAdmissionPolicy
    text:
      ja: |
        保存される前のオブジェクトを、CELの式で書き換えるAPIです。ラベルやデフォルト値を足す程度の処理なら、Webhookのサーバーを運用せずに済みます。

        検証を受け持つValidatingAdmissionPolicyに続いて、1.32でアルファのAPIが入りました([#127134](/kubernetes/1.32/#pr-127134))。1.34でベータになりましたが([#132821](/kubernetes/1.34/#pr-132821))、デフォルトでは無効のままでした。

        1.36でGAになり、`admissionregistration.k8s.io/v1`がデフォルトで使えます([#136039](/kubernetes/1.36/#pr-136039))。ポリシーが働くのは、MutatingAdmissionPolicyBindingで適用する範囲を決めてからです。
      en: |
        A MutatingAdmissionPolicy edits objects with CEL before they are stored. Small changes, such as adding a label or a default, no longer require running a webhook server.

        It followed its validating counterpart, ValidatingAdmissionPolicy, with an alpha API in 1.32 ([#127134](/kubernetes/1.32/#pr-127134)). The beta of 1.34 was still off by default ([#132821](/kubernetes/1.34/#pr-132821)).

        As of 1.36 it is GA, and `admissionregistration.k8s.io/v1` is served by default ([#136039](/kubernetes/1.36/#pr-136039)). A policy takes effect once a MutatingAdmissionPolicyBinding specifies where it applies.
    paired: {ja: "694aaa24", en: "22e0d518"}
  - type: api
    name: ResourceClaim
    called: [DRA, dynamic resource allocation]
    text:
      ja: |
        動的リソース割り当て(DRA)で、GPUなどのデバイスを要求するAPIです。個数を指定するデバイスプラグインと違い、属性でデバイスを選んだり、1つの割り当てを複数のPodで共有したりできます。

        1.26でアルファとして登場し([#111023](/kubernetes/1.26/#pr-111023))、1.31では互換性のない形に作り直されました([#125488](/kubernetes/1.31/#pr-125488))。1.32でベータになり([#127511](/kubernetes/1.32/#pr-127511))、1.34でGAになっています([#132706](/kubernetes/1.34/#pr-132706))。

        1.36の時点では、`resource.k8s.io/v1`がデフォルトで使えます。ResourceClaimのアルファ版はすべて削除され、`v1beta1`も1.33から非推奨です([#129970](/kubernetes/1.33/#pr-129970))。実際にデバイスを割り当てるには、そのデバイスのDRAドライバーが別に必要です。
      en: |
        A ResourceClaim requests devices such as GPUs through dynamic resource allocation (DRA). While a device plugin accepts only a count, a claim can choose devices by their attributes, and several Pods can share it.

        It appeared as an alpha in 1.26 ([#111023](/kubernetes/1.26/#pr-111023)) and was redesigned incompatibly in 1.31 ([#125488](/kubernetes/1.31/#pr-125488)). Beta followed in 1.32 ([#127511](/kubernetes/1.32/#pr-127511)) and GA in 1.34 ([#132706](/kubernetes/1.34/#pr-132706)).

        As of 1.36, `resource.k8s.io/v1` is served by default. ResourceClaim's alpha versions have all been removed, and `v1beta1` has been deprecated since 1.33 ([#129970](/kubernetes/1.33/#pr-129970)). Nothing is allocated without a DRA driver for the device, which is installed separately.
    paired: {ja: "53578e4d", en: "2f6dcab6"}
  - type: api
    name: FlowSchema
    called: [APF, API Priority and Fairness]
    text:
      ja: |
        APIサーバーを過負荷から守るAPI Priority and Fairnessで、リクエストを分類するAPIです。誰のどの操作かによって、PriorityLevelConfigurationが定める優先度に振り分け、1つのクライアントが処理能力を使い切るのを防ぎます。

        1.17でアルファとして登場し、1.20でベータになって、デフォルトで有効になりました。ベータ版は3つあり、`v1beta1`は1.26で、`v1beta2`は1.29で([#119495](/kubernetes/1.29/#pr-119495))、`v1beta3`は1.32で([#127017](/kubernetes/1.32/#pr-127017))削除されています。アップグレードの注意点に何度も現れるのは、このためです。

        1.36の時点で、使えるのは1.29でGAになった`v1`だけです([#121089](/kubernetes/1.29/#pr-121089))。標準のオブジェクトはkube-apiserverが管理するため、移行が必要なのは、独自に用意したマニフェストやクライアントです。
      en: |
        A FlowSchema classifies requests for API Priority and Fairness, which protects the API server from overload. Based on the user and the operation, it assigns each request to a PriorityLevelConfiguration, so that one client cannot use up the server's capacity.

        It was alpha in 1.17, and beta and on by default from 1.20. It then went through three beta versions, which is why it appears repeatedly in upgrade notes: `v1beta1` was removed in 1.26, `v1beta2` in 1.29 ([#119495](/kubernetes/1.29/#pr-119495)) and `v1beta3` in 1.32 ([#127017](/kubernetes/1.32/#pr-127017)).

        As of 1.36 there is only `v1`, GA since 1.29 ([#121089](/kubernetes/1.29/#pr-121089)). kube-apiserver maintains the default objects, so only manifests and clients that you added need migrating.
    paired: {ja: "fb1b38be", en: "1f6d9582"}
  - type: api
    name: VolumeAttributesClass
    called: [VAC]
    text:
      ja: |
        IOPSやスループットなど、作成後にも変えたいボリュームの設定に名前を付けるAPIです。StorageClassと違い、PersistentVolumeClaimが指すクラスは、あとから切り替えられます。

        1.29でアルファとして登場しました。1.31のベータでは、フィーチャーゲートとAPIの両方を有効にする必要があり([#126145](/kubernetes/1.31/#pr-126145))、デフォルトで使えるのはGAになった1.34からです([#131549](/kubernetes/1.34/#pr-131549))。

        1.36の時点で、`storage.k8s.io/v1`が使え、`v1beta1`は非推奨です。何を変えられるかは、CSIドライバーによります。クラスの`parameters`は変更できないため、設定を変えるときは、別のクラスを作って`volumeAttributesClassName`を差し替えます。
      en: |
        A VolumeAttributesClass names a set of volume settings, such as IOPS or throughput, that may need to change later. Unlike its StorageClass, a PersistentVolumeClaim can switch this class after it is created.

        It began as an alpha in 1.29. The beta of 1.31 needed both a gate and an API to be enabled ([#126145](/kubernetes/1.31/#pr-126145)), so it is available by default only from its GA in 1.34 ([#131549](/kubernetes/1.34/#pr-131549)).

        As of 1.36, `storage.k8s.io/v1` is current and `v1beta1` is deprecated. What can be tuned depends on the CSI driver. A class's `parameters` are immutable, so a change means creating another class and pointing `volumeAttributesClassName` at it.
    paired: {ja: "5b14d896", en: "d719d3da"}
  - type: api
    name: ServiceCIDR
    text:
      ja: |
        ServiceのClusterIPを割り当てるアドレスの範囲を表すAPIです。以前はkube-apiserverの`--service-cluster-ip-range`だけで決まっていましたが、オブジェクトを足せば、動いているクラスターで範囲を増やせます。

        フィーチャーゲート`MultiCIDRServiceAllocator`は1.27でアルファとして入り、ServiceCIDRは1.29で加わって、1.31でベータになりました([#125021](/kubernetes/1.31/#pr-125021))。デフォルトで有効になったのは、GAになった1.33です([#128971](/kubernetes/1.33/#pr-128971))。

        1.36の時点では常に有効です。追加した範囲がノードやPodのネットワークと重ならないようにするのは管理者の役目で、ValidatingAdmissionPolicyで制限することもできます。
      en: |
        A ServiceCIDR is a range from which Services get their cluster IPs. That used to be fixed by kube-apiserver's `--service-cluster-ip-range` alone; now another object gives a running cluster more addresses.

        Its gate, `MultiCIDRServiceAllocator`, was alpha in 1.27; ServiceCIDR itself came in 1.29, and both were beta in 1.31 ([#125021](/kubernetes/1.31/#pr-125021)). It was enabled by default only with GA, in 1.33 ([#128971](/kubernetes/1.33/#pr-128971)).

        As of 1.36 it is always on. The administrator must ensure that a new range does not overlap the node and Pod networks, and can enforce that with a ValidatingAdmissionPolicy.
    paired: {ja: "994d64e3", en: "25a68320"}
  - type: gate
    name: SidecarContainers
    called: [sidecar, native sidecar, サイドカーコンテナ]
    text:
      ja: |
        プロキシやログの転送など、アプリケーションを補助するコンテナのための機能です。通常のコンテナとして並べる方法では、準備が整う前にアプリケーションが動き出したり、補助のコンテナが残ってJobが完了しなかったりしました。`restartPolicy: Always`を付けたInitコンテナは、先に起動して動き続け、Podの完了を妨げません。

        1.28でアルファとして登場し([#116429](/kubernetes/1.28/#pr-116429))、1.29でデフォルトで有効になりました([#121579](/kubernetes/1.29/#pr-121579))。同じ1.29で、アプリケーションが終わってから、起動と逆の順に停止するようになっています([#120620](/kubernetes/1.29/#pr-120620))。

        1.33でGAになり([#129731](/kubernetes/1.33/#pr-129731))、1.36の時点では常に有効です。通常のコンテナとして書いたサイドカーの動作は変わりません。
      en: |
        Sidecars are helpers such as proxies and log shippers. As ordinary containers, they might not be ready when the application started, and could keep a Job from ever finishing. An init container with `restartPolicy: Always` starts first, keeps running, and does not block the Pod's completion.

        The feature was alpha in 1.28 ([#116429](/kubernetes/1.28/#pr-116429)) and on by default from 1.29 ([#121579](/kubernetes/1.29/#pr-121579)). That release also defined the shutdown order: the application stops first, then the sidecars, in the reverse of their start order ([#120620](/kubernetes/1.29/#pr-120620)).

        It reached GA in 1.33 ([#129731](/kubernetes/1.33/#pr-129731)), and as of 1.36 is always on. A sidecar written as an ordinary container behaves as it always did.
    paired: {ja: "bbf402a0", en: "50b6478b"}
  - type: gate
    name: InPlacePodVerticalScaling
    called: [in-place resize, in-place Pod resize, in-place update, インプレースリサイズ]
    text:
      ja: |
        Podを作り直さずに、コンテナのCPUとメモリの割り当てを変える機能です。以前は`resources`を変更できず、少し増やすだけでもPodの入れ替えが必要でした。

        1.27でアルファとして登場しました([#102884](/kubernetes/1.27/#pr-102884))。1.32で変更の窓口が`resize`サブリソースになったため([#128266](/kubernetes/1.32/#pr-128266))、それより前の手順はそのままでは使えません。1.33でデフォルトで有効になり([#130905](/kubernetes/1.33/#pr-130905))、1.34からは、再起動なしでメモリの上限を下げることもできます([#133012](/kubernetes/1.34/#pr-133012))。

        1.35でGAになり([#134949](/kubernetes/1.35/#pr-134949))、1.36の時点では常に有効です。変更のときにコンテナを再起動するかは、`resizePolicy`で選べます。対象は個々のPodで、Deploymentのテンプレートを変えた場合は、これまでどおりPodが入れ替わります。
      en: |
        This changes a container's CPU and memory without recreating its Pod. `resources` used to be immutable, so even a small increase meant a new Pod.

        It was added as alpha in 1.27 ([#102884](/kubernetes/1.27/#pr-102884)). In 1.32 resizing moved to the `resize` subresource ([#128266](/kubernetes/1.32/#pr-128266)), so older instructions no longer work as written. It was on by default from 1.33 ([#130905](/kubernetes/1.33/#pr-130905)), and since 1.34 a memory limit can also be lowered without a restart ([#133012](/kubernetes/1.34/#pr-133012)).

        It reached GA in 1.35 ([#134949](/kubernetes/1.35/#pr-134949)), and as of 1.36 is always on. `resizePolicy` determines whether a change restarts the container. Resizing applies to individual Pods: editing a Deployment's template still replaces them.
    paired: {ja: "a72dad32", en: "cec63efa"}
  - type: gate
    name: PodLevelResources
    called: [Podレベルのリソース]
    text:
      ja: |
        CPUとメモリの要求量や上限を、Podの`spec.resources`にまとめて書く機能です。コンテナごとに最大の使用量を見積もる代わりに、1つの枠をPodの中で融通できます。

        1.32でアルファとして登場し([#128407](/kubernetes/1.32/#pr-128407))、1.34でベータになって、デフォルトで有効になりました([#132999](/kubernetes/1.34/#pr-132999))。同じ1.34で、HorizontalPodAutoscalerもこの値を使うようになっています([#132430](/kubernetes/1.34/#pr-132430))。

        1.36の時点ではベータで、Podを作り直さずに枠を変える機能も、デフォルトで有効です([#137684](/kubernetes/1.36/#pr-137684))。WindowsのPodでは使えません([#133046](/kubernetes/1.34/#pr-133046))。
      en: |
        This puts CPU and memory requests and limits on the Pod as a whole, in `spec.resources`. Its containers share one budget, and need not each be sized for their peak.

        It was alpha in 1.32 ([#128407](/kubernetes/1.32/#pr-128407)), and beta and on by default from 1.34 ([#132999](/kubernetes/1.34/#pr-132999)), when HorizontalPodAutoscaler also began to use these values ([#132430](/kubernetes/1.34/#pr-132430)).

        As of 1.36 it is beta, and resizing that budget in place is on by default too ([#137684](/kubernetes/1.36/#pr-137684)). Windows Pods cannot use it ([#133046](/kubernetes/1.34/#pr-133046)).
    paired: {ja: "00e9ef25", en: "344c671c"}
  - type: gate
    name: NodeSwap
    called: [swap]
    text:
      ja: |
        LinuxのノードでPodにスワップを使わせる機能です。メモリの使用量を管理しにくくなるため、Kubernetesは長い間、スワップを無効にしたノードを前提にしてきました。

        1.22でアルファとして登場し、1.28のベータでcgroup v2専用になりました([#118764](/kubernetes/1.28/#pr-118764))。1.30でフィーチャーゲートがデフォルトで有効になると同時に、`UnlimitedSwap`が削除され、Podに使わせない`NoSwap`がデフォルトになっています([#122745](/kubernetes/1.30/#pr-122745))。GAは1.34です。

        1.36の時点でも、自動では使われません。kubeletに`failSwapOn: false`と`memorySwap.swapBehavior: LimitedSwap`の両方を設定すると、QoSクラスがBurstableのPodが、メモリの要求量に比例した分だけ使えます。
      en: |
        This lets Pods on Linux nodes use swap. Kubernetes long expected nodes to have none, since swap makes memory use harder to account for.

        It was alpha in 1.22, and its beta in 1.28 confined it to cgroup v2 ([#118764](/kubernetes/1.28/#pr-118764)). When the gate was enabled by default in 1.30, `UnlimitedSwap` was removed and `NoSwap`, which gives Pods no swap, became the default ([#122745](/kubernetes/1.30/#pr-122745)). GA came in 1.34.

        As of 1.36 it is still opt-in. With both `failSwapOn: false` and `memorySwap.swapBehavior: LimitedSwap` on the kubelet, Burstable Pods get a share of swap in proportion to their memory requests.
    paired: {ja: "734380e2", en: "b079bbdd"}
  - type: gate
    name: UserNamespacesSupport
    called: [user namespace, hostUsers, ユーザー名前空間]
    text:
      ja: |
        コンテナの中のユーザーを、ホストでは権限のない別のユーザーに対応付ける機能です。コンテナの中のrootがホストのrootではなくなるため、コンテナから抜け出されたときの被害を抑えられます。

        1.25で、ステートレスなPodに限ったアルファとして登場しました([#111090](/kubernetes/1.25/#pr-111090))。1.28でその制限がなくなり、フィーチャーゲートも今の名前になりました([#118691](/kubernetes/1.28/#pr-118691))。ベータは1.30からですが、デフォルトで有効になったのは1.33です([#130138](/kubernetes/1.33/#pr-130138))。

        1.36でGAになりました([#136792](/kubernetes/1.36/#pr-136792))。対象は、`hostUsers: false`を指定したPodだけです。コンテナランタイムの対応と、原則として6.3以降のLinuxカーネルも必要です([#130243](/kubernetes/1.33/#pr-130243))。
      en: |
        A user namespace maps a container's users to unprivileged ones on the host. Root in the container is no longer root on the host, which limits the damage from a container escape.

        The alpha of 1.25 was for stateless Pods only ([#111090](/kubernetes/1.25/#pr-111090)). That restriction was removed in 1.28, when the gate was given its current name ([#118691](/kubernetes/1.28/#pr-118691)). It was beta from 1.30, but on by default only from 1.33 ([#130138](/kubernetes/1.33/#pr-130138)).

        As of 1.36 it is GA ([#136792](/kubernetes/1.36/#pr-136792)), and applies only to Pods that set `hostUsers: false`. The container runtime has to support it, and as a rule the kernel must be Linux 6.3 or later ([#130243](/kubernetes/1.33/#pr-130243)).
    paired: {ja: "df3d6779", en: "81afe6f4"}
  - type: gate
    name: NFTablesProxyMode
    called: [nftables]
    text:
      ja: |
        kube-proxyが、Serviceへの通信をnftablesで転送するモードです。Serviceが増えるほど規則の照合や更新が重くなる、iptablesモードの後継として作られました。

        1.29でアルファとして登場し([#121046](/kubernetes/1.29/#pr-121046))、1.31でベータに([#124383](/kubernetes/1.31/#pr-124383))、1.33でGAになりました([#129653](/kubernetes/1.33/#pr-129653))。1.35ではipvsモードが非推奨になり、その移行先にもなっています([#134539](/kubernetes/1.35/#pr-134539))。

        1.36の時点で、デフォルトはiptablesモードのままで、使うには`mode: nftables`を指定します。5.13以降のLinuxカーネルが必要です([#124152](/kubernetes/1.31/#pr-124152))。`127.0.0.1`ではNodePortに接続できないなど、iptablesモードとは動作の違いもあります。
      en: |
        In this mode kube-proxy forwards Service traffic with nftables. It was built to replace iptables mode, whose rules get slower to match and to update as the number of Services grows.

        It was alpha in 1.29 ([#121046](/kubernetes/1.29/#pr-121046)), beta in 1.31 ([#124383](/kubernetes/1.31/#pr-124383)) and GA in 1.33 ([#129653](/kubernetes/1.33/#pr-129653)). It is also the migration target for ipvs mode, which was deprecated in 1.35 ([#134539](/kubernetes/1.35/#pr-134539)).

        As of 1.36, iptables is still the default, and this mode is chosen with `mode: nftables`. It needs Linux 5.13 or later ([#124152](/kubernetes/1.31/#pr-124152)). It is not quite a drop-in replacement: for example, NodePorts are not reachable on `127.0.0.1`.
    paired: {ja: "54466bf7", en: "07053299"}
  - type: gate
    name: ServiceTrafficDistribution
    called: [trafficDistribution]
    text:
      ja: |
        Serviceの`trafficDistribution`で、近くのPodを優先して転送させる機能です。ゾーンをまたぐ通信の遅延や料金を減らせます。あくまで優先の指定で、転送先を保証するものではありません。

        1.30で、値`PreferClose`とともに登場し([#123487](/kubernetes/1.30/#pr-123487))、1.31でデフォルトで有効に、1.33でGAになりました([#130673](/kubernetes/1.33/#pr-130673))。同じ1.33で、先行するアノテーション`service.kubernetes.io/topology-mode`は非推奨になっています([#130742](/kubernetes/1.33/#pr-130742))。

        1.36の時点で、フィーチャーゲートは削除され、フィールドは常に使えます。値は、1.35でGAになった`PreferSameZone`と`PreferSameNode`です。`PreferClose`は前者と同じ意味で、非推奨になりました([#134457](/kubernetes/1.35/#pr-134457))。
      en: |
        A Service's `trafficDistribution` makes traffic prefer nearby Pods, which reduces the latency and cost of crossing zones. It is a preference, not a guarantee.

        The field came in 1.30 with the value `PreferClose` ([#123487](/kubernetes/1.30/#pr-123487)), was on by default from 1.31 and reached GA in 1.33 ([#130673](/kubernetes/1.33/#pr-130673)). That release deprecated its predecessor, the annotation `service.kubernetes.io/topology-mode` ([#130742](/kubernetes/1.33/#pr-130742)).

        As of 1.36 the gate has been removed and the field is always available. Its values are `PreferSameZone` and `PreferSameNode`, both GA since 1.35; `PreferClose` is a deprecated name for the first ([#134457](/kubernetes/1.35/#pr-134457)).
    paired: {ja: "912501c8", en: "b31cb3d2"}
  - type: gate
    name: IPv6DualStack
    called: [dual-stack]
    text:
      ja: |
        PodとServiceに、IPv4とIPv6の両方のアドレスを持たせる機能です。それまでのクラスターは、どちらか一方しか使えませんでした。

        アルファの途中の1.20でServiceのAPIが作り直され、今の`ipFamilyPolicy`、`ipFamilies`、`clusterIPs`になりました([#91824](/kubernetes/1.20/#pr-91824))。1.21でデフォルトで有効になり([#98969](/kubernetes/1.21/#pr-98969))、1.23でGAになっています([#104691](/kubernetes/1.23/#pr-104691))。

        フィーチャーゲートは1.25で削除されました。1.36の時点でも、使うには、クラスターに両方のアドレスの範囲を設定し、ネットワークプラグインも対応している必要があります。Serviceは、`ipFamilyPolicy`で求めない限りシングルスタックです([#96684](/kubernetes/1.23/#pr-96684))。
      en: |
        Dual-stack gives Pods and Services both an IPv4 and an IPv6 address. Before it, a cluster had to pick one family.

        The Service API was redesigned during the alpha, in 1.20, into today's `ipFamilyPolicy`, `ipFamilies` and `clusterIPs` ([#91824](/kubernetes/1.20/#pr-91824)). The gate was on by default from 1.21 ([#98969](/kubernetes/1.21/#pr-98969)), and GA came in 1.23 ([#104691](/kubernetes/1.23/#pr-104691)).

        The gate was removed in 1.25. As of 1.36, a cluster still needs address ranges of both families and a network plugin that supports them. A Service stays single-stack unless its `ipFamilyPolicy` requests dual-stack ([#96684](/kubernetes/1.23/#pr-96684)).
    paired: {ja: "9a5a7596", en: "25e07afc"}
  - type: flag
    name: --container-runtime
    called: [dockershim]
    text:
      ja: |
        kubeletが、Docker Engineを使うか(`docker`)、CRIに対応したランタイムを使うか(`remote`)を選ぶフラグでした。Docker EngineはCRIに対応していないため、kubeletはdockershimという変換層を内蔵していました。

        dockershimは保守の負担から1.20で非推奨になり([#94624](/kubernetes/1.20/#pr-94624))、1.24で削除されました([#97252](/kubernetes/1.24/#pr-97252))。`--network-plugin`などの関連するフラグも、同時になくなっています([#106907](/kubernetes/1.24/#pr-106907))。選択肢が`remote`だけになったこのフラグも、1.27で削除されました([#114017](/kubernetes/1.27/#pr-114017))。

        1.24以降のノードには、containerdやCRI-Oなど、CRIに対応したランタイムが必要です。Docker Engineを使い続けるには、cri-dockerdを間に挟みます。Dockerでビルドしたイメージはそのまま動きますが、ノードのDockerに直接接続するツールは影響を受けます。
      en: |
        This kubelet flag chose between Docker Engine (`docker`) and a CRI runtime (`remote`). Docker Engine does not support CRI, so the kubelet included an adapter for it, dockershim.

        Because of its maintenance burden, dockershim was deprecated in 1.20 ([#94624](/kubernetes/1.20/#pr-94624)) and removed in 1.24 ([#97252](/kubernetes/1.24/#pr-97252)), along with flags such as `--network-plugin` ([#106907](/kubernetes/1.24/#pr-106907)). Left with `remote` as its only value, this flag was removed in 1.27 ([#114017](/kubernetes/1.27/#pr-114017)).

        From 1.24 on, a node needs a CRI runtime such as containerd or CRI-O, or cri-dockerd in front of Docker Engine. Images built with Docker run as before; what breaks is tooling that talks to Docker on the node.
    paired: {ja: "fd93529f", en: "08897d00"}
  - type: flag
    name: --fail-cgroupv1
    called: [cgroup v1, cgroups v1, failCgroupV1]
    text:
      ja: |
        cgroup v1のホストで、kubeletの起動を拒否するかを決めるフラグです。設定ファイルでは`failCgroupV1`と書きます。cgroupはコンテナのCPUやメモリを制限するLinuxの仕組みで、Podのスワップなどの新しい機能はv2を前提にしています。

        cgroup v1への対応が保守だけの段階に移った1.31で追加され([#126031](/kubernetes/1.31/#pr-126031))、当初はデフォルトで無効でした。1.35でcgroup v1が非推奨になり、デフォルトが`true`に変わりました([#134298](/kubernetes/1.35/#pr-134298))。kubeletが1.35以降なら、kubeadmの事前チェックも警告ではなくエラーになります([#134744](/kubernetes/1.35/#pr-134744))。

        1.36の時点で、cgroup v1のノードでは、`failCgroupV1: false`を明示しない限りkubeletが起動しません。どちらのバージョンを使うかはOSの側で決まるため、Kubernetesを更新するだけではv2に切り替わりません。
      en: |
        This flag, `failCgroupV1` in the configuration file, makes the kubelet refuse to start on a cgroup v1 host. Cgroups are how Linux limits a container's CPU and memory, and newer features such as swap for Pods need v2.

        It was added, off by default, when cgroup v1 support entered maintenance mode in 1.31 ([#126031](/kubernetes/1.31/#pr-126031)). In 1.35 cgroup v1 was deprecated and the default became `true` ([#134298](/kubernetes/1.35/#pr-134298)); for a kubelet of 1.35 or later, kubeadm's preflight warning turned into an error as well ([#134744](/kubernetes/1.35/#pr-134744)).

        As of 1.36, a kubelet starts on cgroup v1 only with an explicit `failCgroupV1: false`. The operating system determines the cgroup version, so upgrading Kubernetes does not move a node to v2.
    paired: {ja: "822626c2", en: "b90026de"}
  - type: flag
    name: --cloud-provider
    called: [in-tree cloud provider]
    text:
      ja: |
        ロードバランサーの作成やノードの情報の取得で、どのクラウドと連携するかを指定するフラグです。かつては各クラウド向けのコードがKubernetes本体に含まれていましたが(in-tree)、今は別に動かすcloud-controller-managerが受け持ちます。

        OpenStackは1.26で([#67782](/kubernetes/1.26/#pr-67782))、AWSは1.27で削除されました([#115838](/kubernetes/1.27/#pr-115838))。残りも1.29でデフォルトで無効になり([#117503](/kubernetes/1.29/#pr-117503))、AzureとvSphereは1.30で、最後のGoogle Cloudは1.31で削除されています([#124519](/kubernetes/1.31/#pr-124519))。

        1.36の時点で、kubeletとkube-controller-managerには、`external`を指定するか、何も指定しないかのどちらかです。kube-apiserverでは1.33でフラグ自体が削除されたため([#130162](/kubernetes/1.33/#pr-130162))、残っていると起動しません。
      en: |
        This flag specifies the cloud that provides load balancers and node information. The code for each cloud used to be in Kubernetes itself ("in-tree"); a separate cloud-controller-manager now does that work.

        OpenStack was removed in 1.26 ([#67782](/kubernetes/1.26/#pr-67782)) and AWS in 1.27 ([#115838](/kubernetes/1.27/#pr-115838)). The rest were off by default from 1.29 ([#117503](/kubernetes/1.29/#pr-117503)). Azure and vSphere were removed in 1.30, and Google Cloud, the last, in 1.31 ([#124519](/kubernetes/1.31/#pr-124519)).

        As of 1.36, the kubelet and kube-controller-manager accept only `external` or no value. The flag was removed from kube-apiserver in 1.33 ([#130162](/kubernetes/1.33/#pr-130162)), and kube-apiserver will not start if it is still set.
    paired: {ja: "02528574", en: "b822a77d"}
  - type: gate
    name: CSIMigration
    text:
      ja: |
        Kubernetes本体に含まれていた(in-tree)ボリュームプラグインへの操作を、対応するCSIドライバーに振り向ける仕組みです。既存のPersistentVolumeやStorageClassを書き換えずに、ベンダーごとのコードを本体から外すために作られました。

        共通の仕組みは1.14でアルファに、1.17でベータに、1.25でGAになりました([#110410](/kubernetes/1.25/#pr-110410))。切り替えはプラグインごとに進み、GAになったのは、CinderとAzure Diskが1.24、AWS EBS([#111479](/kubernetes/1.25/#pr-111479))とGCE PDが1.25、Azure FileとvSphereが1.26、Portworxが1.33です([#129297](/kubernetes/1.33/#pr-129297))。

        フィーチャーゲートは1.27で削除されました。1.36の時点でも、`awsElasticBlockStore`などの古い書き方は使えますが、CSIドライバーがなければ動きません。CephFS([#124544](/kubernetes/1.31/#pr-124544))やRBD([#124546](/kubernetes/1.31/#pr-124546))のように、引き継がれずに削除されたプラグインもあります。
      en: |
        CSI migration redirects the operations of an in-tree volume plugin to the matching CSI driver. It allowed vendor code to be removed from Kubernetes without users rewriting their PersistentVolumes and StorageClasses.

        The core mechanism was alpha in 1.14, beta in 1.17 and GA in 1.25 ([#110410](/kubernetes/1.25/#pr-110410)). Each plugin moved at its own pace, reaching GA in 1.24 for Cinder and Azure Disk, 1.25 for AWS EBS ([#111479](/kubernetes/1.25/#pr-111479)) and GCE PD, 1.26 for Azure File and vSphere, and 1.33 for Portworx ([#129297](/kubernetes/1.33/#pr-129297)).

        The gate was removed in 1.27. As of 1.36, old volume types such as `awsElasticBlockStore` are still accepted, but work only with the CSI driver installed. Some plugins, among them CephFS ([#124544](/kubernetes/1.31/#pr-124544)) and RBD ([#124546](/kubernetes/1.31/#pr-124546)), were removed with no such migration.
    paired: {ja: "9932ad5b", en: "2b29cd3b"}
  - type: gate
    name: ReadWriteOncePod
    called: [RWOP]
    text:
      ja: |
        ボリュームを使えるPodを、クラスター全体で1つに限るアクセスモードです。名前の似た`ReadWriteOnce`が制限するのはノードの数で、同じノードのPodどうしは同時に書き込めてしまいます。

        1.22でアルファとして登場し([#102028](/kubernetes/1.22/#pr-102028))、1.27でデフォルトで有効になり、1.29でGAになりました([#121077](/kubernetes/1.29/#pr-121077))。

        フィーチャーゲートは1.31で削除され、1.36の時点では、PersistentVolumeClaimの`accessModes`に書くだけで使えます。対象はCSIのボリュームです。
      en: |
        This access mode confines a volume to one Pod in the whole cluster. The similar `ReadWriteOnce` confines it to one node, where several Pods can still write at once.

        It was alpha in 1.22 ([#102028](/kubernetes/1.22/#pr-102028)), on by default from 1.27 and GA in 1.29 ([#121077](/kubernetes/1.29/#pr-121077)).

        The gate was removed in 1.31. As of 1.36, you only need to specify the mode in a PersistentVolumeClaim's `accessModes`. It applies to CSI volumes only.
    paired: {ja: "3245c63c", en: "40df2157"}
  - type: gate
    name: ImageVolume
    called: [OCI volume, イメージボリューム]
    text:
      ja: |
        OCIのイメージやアーティファクトを、読み取り専用のボリュームとしてPodにマウントする機能です。モデルや設定などのデータを、アプリケーションのイメージとは分けて、同じレジストリから配れます。

        1.31でアルファとして登場しました([#125660](/kubernetes/1.31/#pr-125660))。1.33でベータになり、`subPath`にも対応しましたが([#130135](/kubernetes/1.33/#pr-130135))、デフォルトで有効になったのは1.35です([#135195](/kubernetes/1.35/#pr-135195))。

        1.36でGAになりました([#136711](/kubernetes/1.36/#pr-136711))。コンテナランタイムの対応も必要です。中身はPodの起動時に決まるため、タグの指す先が変わっても、動いているPodには反映されません。
      en: |
        This mounts an OCI image or artifact in a Pod as a read-only volume. Data such as models or configuration can come from the same registry as the application, without being built into its image.

        It was alpha in 1.31 ([#125660](/kubernetes/1.31/#pr-125660)). The beta of 1.33 added `subPath` ([#130135](/kubernetes/1.33/#pr-130135)), but it was on by default only from 1.35 ([#135195](/kubernetes/1.35/#pr-135195)).

        As of 1.36 it is GA ([#136711](/kubernetes/1.36/#pr-136711)), though the container runtime must support it too. The content is resolved when the Pod starts, so moving a tag does not affect a running Pod.
    paired: {ja: "c74d2016", en: "a3bebafd"}
  - type: gate
    name: KMSv2
    called: [KMS]
    text:
      ja: |
        etcdに保存するSecretなどを、外部の鍵管理サービス(KMS)を使って暗号化する仕組みの第2版です。v1は暗号化のたびに新しい鍵を作ってKMSで保護するため、オブジェクトが多いと、KMSの呼び出しが負担になっていました。v2は、KMSで保護した1つのシードから、APIサーバーの中で鍵を導出します。

        1.25でアルファとして登場し、1.27でベータになりました。鍵を導出する今の方式は、1.28でデフォルトでは無効の機能として入り([#118828](/kubernetes/1.28/#pr-118828))、1.29でGAになっています([#121485](/kubernetes/1.29/#pr-121485))。フィーチャーゲートは1.32で削除されました。

        v1は1.28で非推奨になり([#119007](/kubernetes/1.28/#pr-119007))、1.29からデフォルトで無効です。1.36の時点では、`KMSv1=true`で有効に戻せます。設定をv2に変えても、保存済みのデータは書き直すまでv1のままなので、それまではv1の設定も必要です。
      en: |
        KMS v2 encrypts Secrets and other data in etcd with the help of an external key management service. Version 1 made a new key for every write and had the service wrap it, which was costly with many objects. Version 2 has it wrap one seed, from which the API server derives keys itself.

        It was alpha in 1.25 and beta in 1.27. Key derivation came, off by default, in 1.28 ([#118828](/kubernetes/1.28/#pr-118828)) and GA in 1.29 ([#121485](/kubernetes/1.29/#pr-121485)); the gate was removed in 1.32.

        Version 1 was deprecated in 1.28 ([#119007](/kubernetes/1.28/#pr-119007)) and has been off by default since 1.29. As of 1.36, `KMSv1=true` re-enables it. Stored data stays in the old format until it is rewritten, so the v1 provider is needed until then.
    paired: {ja: "62aa30f6", en: "3fef576b"}
  - type: api
    name: ServiceAccount
    text:
      ja: |
        PodなどのプログラムがAPIサーバーの認証を受けるためのアカウントです。かつては、作成すると無期限のトークンがSecretとして自動で作られ、それがPodに渡されていました。漏れたトークンは、Secretなどを削除するまで使えてしまいます。

        1.21から、Podに渡されるのは、期限があり、Podの削除とともに無効になるトークンです([#95667](/kubernetes/1.21/#pr-95667))。1.24でSecretの自動生成がなくなりました([#108309](/kubernetes/1.24/#pr-108309))。1.29からは、自動生成された古いトークンが、デフォルトでは1年間使われないと無効になり、さらに1年後に削除されます([#120682](/kubernetes/1.29/#pr-120682))。

        1.36の時点で、Podの外で使うトークンは、TokenRequest API(`kubectl create token`)で発行するのが基本です。無期限のものが必要なら、Secretを自分で作れます。Podの中のトークンは更新されるため、アプリケーションはファイルを定期的に読み直す必要があります。
      en: |
        A ServiceAccount is the identity that a Pod or other program presents to the API server. Each one used to get a Secret with a token that never expired, and Pods were given that token. A leaked token worked until someone revoked it.

        Since 1.21, a Pod's token expires, and becomes invalid when the Pod is deleted ([#95667](/kubernetes/1.21/#pr-95667)). The Secrets stopped being generated in 1.24 ([#108309](/kubernetes/1.24/#pr-108309)). Since 1.29, old generated tokens are by default invalidated after a year without use, and deleted a year after that ([#120682](/kubernetes/1.29/#pr-120682)).

        As of 1.36, a token for use outside a Pod normally comes from the TokenRequest API (`kubectl create token`), though a Secret made by hand still provides a token that never expires. Inside a Pod the token is rotated, so an application has to reread the file periodically.
    paired: {ja: "ce505a7d", en: "ac5fbe5b"}
  - type: gate
    name: StructuredAuthenticationConfiguration
    called: [structured authentication]
    text:
      ja: |
        OIDCなどのJWTによる認証を、kube-apiserverの`--authentication-config`に渡すファイルで設定する機能です。従来の`--oidc-*`フラグでは発行者を1つしか指定できず、変更には再起動が必要でした。

        1.29でアルファとして登場し([#119142](/kubernetes/1.29/#pr-119142))、クレームの検証や変換をCELで書けるようになりました([#121078](/kubernetes/1.29/#pr-121078))。1.30でデフォルトで有効になり、複数の発行者([#123431](/kubernetes/1.30/#pr-123431))と、ファイルの自動の再読み込み([#123525](/kubernetes/1.30/#pr-123525))に対応しました。

        1.34でGAになり([#131916](/kubernetes/1.34/#pr-131916))、1.36の時点では、ファイルを`apiserver.config.k8s.io/v1`で書けます。`--oidc-*`フラグも残っていますが、このファイルとは併用できません。
      en: |
        This configures JWT authentication, such as OIDC, in a file given to kube-apiserver's `--authentication-config`. The older `--oidc-*` flags allow one issuer, and changing them requires a restart.

        It was alpha in 1.29 ([#119142](/kubernetes/1.29/#pr-119142)), with CEL for checking and mapping claims ([#121078](/kubernetes/1.29/#pr-121078)). In 1.30 it was enabled by default, and gained multiple issuers ([#123431](/kubernetes/1.30/#pr-123431)) and automatic reloading ([#123525](/kubernetes/1.30/#pr-123525)).

        It reached GA in 1.34 ([#131916](/kubernetes/1.34/#pr-131916)), and as of 1.36 the file's version is `apiserver.config.k8s.io/v1`. The `--oidc-*` flags remain, but cannot be combined with it.
    paired: {ja: "98adf0d0", en: "67ae8e82"}
  - type: gate
    name: EphemeralContainers
    called: [エフェメラルコンテナ]
    text:
      ja: |
        動いているPodに、調査用のコンテナをあとから足す機能です。シェルのないイメージなど、`kubectl exec`では調べられないPodに、`kubectl debug`でツールを持ち込めます。

        1.16でアルファとして登場しました。kubectlのコマンドは1.18で加わり([#88004](/kubernetes/1.18/#pr-88004))、1.20で今の`kubectl debug`になりました([#96138](/kubernetes/1.20/#pr-96138))。デフォルトで有効になったのは1.23で、GAは1.25です([#111402](/kubernetes/1.25/#pr-111402))。

        フィーチャーゲートは1.27で削除され、1.36の時点では常に使えます。追加は`ephemeralcontainers`サブリソースで行うため、RBACの権限もPodの更新とは別です。足したコンテナの定義は、Podを削除するまで残ります。
      en: |
        An ephemeral container is added to a running Pod to debug it. With `kubectl debug`, it brings tools to a Pod where `kubectl exec` is not enough, such as one whose image has no shell.

        The feature was alpha in 1.16. kubectl got a command for it in 1.18 ([#88004](/kubernetes/1.18/#pr-88004)), which became `kubectl debug` in 1.20 ([#96138](/kubernetes/1.20/#pr-96138)). It was on by default from 1.23 and GA in 1.25 ([#111402](/kubernetes/1.25/#pr-111402)).

        The gate was removed in 1.27, and as of 1.36 it is always available. Containers are added through the `ephemeralcontainers` subresource, so the RBAC permission is separate from that for updating Pods. Once added, a container stays in the Pod's spec until the Pod is deleted.
    paired: {ja: "84aedb7e", en: "4510755c"}
  - type: gate
    name: GracefulNodeShutdown
    called: [グレースフルノードシャットダウン]
    text:
      ja: |
        ノードのシャットダウンをkubeletが検知し、OSの停止を待たせて、Podを通常の手順で終了させる機能です。これがないと、Podは終了の処理を終える前に止められることがあります。

        1.20でアルファとして登場し([#96129](/kubernetes/1.20/#pr-96129))、1.21でベータになりました([#99735](/kubernetes/1.21/#pr-99735))。1.23では、Podの優先度ごとに猶予期間を分ける機能が加わっています([#102915](/kubernetes/1.23/#pr-102915))。

        1.36の時点でもベータです。フィーチャーゲートはデフォルトで有効ですが、kubeletに`shutdownGracePeriod`などの猶予期間を設定するまでは働きません。電源断のように、kubeletが検知できない停止は対象外です。
      en: |
        With this feature, the kubelet detects that its node is shutting down and delays the shutdown while Pods terminate in the usual way. Without it, Pods may be stopped before they have cleaned up.

        It was alpha in 1.20 ([#96129](/kubernetes/1.20/#pr-96129)) and beta in 1.21 ([#99735](/kubernetes/1.21/#pr-99735)). Grace periods by Pod priority were added in 1.23 ([#102915](/kubernetes/1.23/#pr-102915)).

        As of 1.36 it is still beta. The gate is on by default, but nothing happens until the kubelet is given a grace period, such as `shutdownGracePeriod`. It does not cover shutdowns that the kubelet cannot detect, such as a power failure.
    paired: {ja: "b1305b33", en: "3b449f24"}

  # Features that head a section, and that no translated announcement names. In English, a KEP keeps upstream's title.
  - {type: kep, name: KEP-647, title: {ja: "kube-apiserverのトレース"}}
  - {type: kep, name: KEP-1029, title: {ja: "ファイルシステムのクォータによる一時ストレージの監視"}}
  - {type: kep, name: KEP-1710, title: {ja: "SELinuxのラベルをマウント時に付ける"}}
  - {type: kep, name: KEP-1769, title: {ja: "メモリマネージャー"}}
  - {type: kep, name: KEP-1847, title: {ja: "StatefulSetのPersistentVolumeClaimの自動削除"}}
  - {type: kep, name: KEP-1860, title: {ja: "ロードバランサーのIPモード"}}
  - {type: kep, name: KEP-2185, title: {ja: "ReplicaSetの縮小時のPodの選び方"}}
  - {type: kep, name: KEP-2340, title: {ja: "キャッシュからの一貫した読み取り"}}
  - {type: kep, name: KEP-3017, title: {ja: "異常なPodの退避ポリシー"}}
  - {type: kep, name: KEP-3063, title: {ja: "従来方式の動的リソース割り当て"}}
  - {type: kep, name: KEP-3104, title: {ja: "kubectlの個人設定(kuberc)"}}
  - {type: kep, name: KEP-3299, title: {ja: "KMS v2による暗号化"}}
  - {type: kep, name: KEP-3329, title: {ja: "JobのPod失敗ポリシー"}}
  - {type: kep, name: KEP-3335, title: {ja: "StatefulSetの開始番号"}}
  - {type: kep, name: KEP-3466, title: {ja: "コンポーネントのヘルスチェックのメトリクス"}}
  - {type: kep, name: KEP-3715, title: {ja: "Indexed Jobの規模の変更"}}
  - {type: kep, name: KEP-3762, title: {ja: "PersistentVolumeのフェーズの変更時刻"}}
  - {type: kep, name: KEP-3857, title: {ja: "再帰的な読み取り専用マウント"}}
  - {type: kep, name: KEP-3926, title: {ja: "読めなくなったオブジェクトの削除"}}
  - {type: kep, name: KEP-4004, title: {ja: "NodeのkubeProxyVersionの廃止"}}
  - {type: kep, name: KEP-4006, title: {ja: "SPDYからWebSocketへの移行"}}
  - {type: kep, name: KEP-4009, title: {ja: "デバイスプラグインのCDI対応"}}
  - {type: kep, name: KEP-4017, title: {ja: "Podの番号のラベル"}}
  - {type: kep, name: KEP-4026, title: {ja: "Jobの予定時刻のアノテーション"}}
  - {type: kep, name: KEP-4033, title: {ja: "cgroupドライバーの自動検出"}}
  - {type: kep, name: KEP-4153, title: {ja: "宣言的バリデーション"}}
  - {type: kep, name: KEP-4191, title: {ja: "イメージのファイルシステムの分離"}}
  - {type: kep, name: KEP-4222, title: {ja: "APIのCBOR対応"}}
  - {type: kep, name: KEP-4330, title: {ja: "互換バージョンとエミュレーション"}}
  - {type: kep, name: KEP-4355, title: {ja: "kube-apiserverによるリーダーの選出"}}
  - {type: kep, name: KEP-4420, title: {ja: "生成した名前が衝突したときの再試行"}}
  - {type: kep, name: KEP-4471, title: {ja: "コントロールプレーンのkubeletのローカル接続"}}
  - {type: kep, name: KEP-4569, title: {ja: "cgroup v1のメンテナンスモード"}}
  - {type: kep, name: KEP-4656, title: {ja: "ノードごとのCRIソケットの設定"}}
  - {type: kep, name: KEP-4974, title: {ja: "Endpoints APIの非推奨化"}}
  - {type: kep, name: KEP-5055, title: {ja: "DRAのデバイスのTaintとToleration"}}
  - {type: kep, name: KEP-5207, title: {ja: "メトリクスAPIのGA"}}
  - {type: kep, name: KEP-5419, title: {ja: "Podレベルのリソースのインプレースリサイズ"}}
  - {type: kep, name: KEP-5491, title: {ja: "DRAのリスト型の属性"}}
  - {type: kep, name: KEP-5526, title: {ja: "Pod単位のリソースマネージャー"}}
  - {type: kep, name: KEP-5532, title: {ja: "Podの全コンテナの再起動"}}
  - {type: kep, name: KEP-5541, title: {ja: "使われていないPersistentVolumeClaimの検出"}}
  - {type: kep, name: KEP-5554, title: {ja: "専有CPUを持つPodのリサイズ"}}
  - {type: kep, name: KEP-5710, title: {ja: "ワークロード単位のプリエンプション"}}
  - {type: kep, name: KEP-5729, title: {ja: "PodGroupで共有するResourceClaim"}}
  - {type: kep, name: KEP-5732, title: {ja: "トポロジーを考慮したワークロードの配置"}}
  - {type: kep, name: KEP-5966, title: {ja: "etcdからのストリーム読み込み"}}
  - {type: kep, name: KEP-5996, title: {ja: "Podのsysctlのデフォルト値"}}
  - {type: kep, name: KEP-6012, title: {ja: "階層を持つPodのグループ"}}
  - {type: kep, name: KEP-6132, title: {ja: "再試行するPodの事前の絞り込み"}}
  - {type: gate, name: AllowServiceLBStatusOnNonLB, title: {ja: "LoadBalancer以外のServiceのステータス", en: "Load balancer status on other Services"}}
  - {type: gate, name: SizeBasedListCostEstimate, title: {ja: "サイズに基づくLISTのコスト", en: "The cost of a list by its size"}}
  - {type: gate, name: WorkloadAwarePreemption, title: {ja: "ワークロード単位のプリエンプション", en: "Workload-aware preemption"}}

  # CVEs without a title under `advisories`.
  - {type: cve, name: CVE-2015-5305, title: {ja: "細工した種類名でディレクトリをさかのぼれる", en: "A crafted type name allows directory traversal"}}
  - {type: cve, name: CVE-2015-7561, title: {ja: "OpenShift 3でのアクセス制御の不備", en: "Faulty access control in OpenShift 3"}}
  - {type: cve, name: CVE-2017-1000056, title: {ja: "権限を昇格できる", en: "Privileges can be escalated"}}
  - {type: cve, name: CVE-2017-1002101, title: {ja: "subPathでホストのファイルにアクセスできる", en: "subPath gives access to the host's files"}}
  - {type: cve, name: CVE-2017-1002102, title: {ja: "SecretやConfigMapのボリュームでホストのファイルを削除できる", en: "A Secret or ConfigMap volume can delete the host's files"}}
  - {type: cve, name: CVE-2018-1002100, title: {ja: "kubectl cpで、コンテナがコピー先の外にファイルを書き込める", en: "With kubectl cp, a container can write outside the destination"}}
  - {type: cve, name: CVE-2018-1002101, title: {ja: "WindowsノードのSMBのマウントでコマンドの引数を注入できる", en: "An SMB mount on Windows allows argument injection"}}
  - {type: cve, name: CVE-2018-1002102, title: {ja: "乗っ取られたkubeletがkube-apiserverを別のホストへ誘導できる", en: "A compromised kubelet can redirect kube-apiserver to another host"}}
  - {type: cve, name: CVE-2018-1002105, title: {ja: "kube-apiserverのプロキシ経由でバックエンドに任意のリクエストを送れる", en: "kube-apiserver's proxy lets a caller send any request to a backend"}}
  - {type: cve, name: CVE-2019-1002100, title: {ja: "JSONパッチでkube-apiserverのリソースを使い切れる", en: "A JSON patch can exhaust kube-apiserver"}}
  - {type: cve, name: CVE-2019-1002101, title: {ja: "kubectl cpで、コンテナがコピー先の外にファイルを書き込める", en: "With kubectl cp, a container can write outside the destination"}}
  - {type: cve, name: CVE-2019-11243, title: {ja: "匿名のはずのクライアント設定に認証情報が残る", en: "An anonymous client configuration keeps its credentials"}}
  - {type: cve, name: CVE-2019-11244, title: {ja: "kubectlのキャッシュをほかのユーザーが書き換えられる", en: "Other users can write to kubectl's cache"}}
  - {type: cve, name: CVE-2019-11245, title: {ja: "再起動したコンテナがrootで動く", en: "A restarted container runs as root"}}
  - {type: cve, name: CVE-2019-11246, title: {ja: "kubectl cpで、コンテナがコピー先の外にファイルを書き込める", en: "With kubectl cp, a container can write outside the destination"}}
  - {type: cve, name: CVE-2019-11247, title: {ja: "Namespace内の権限でクラスター全体のカスタムリソースを操作できる", en: "Rights in a namespace reach cluster-scoped custom resources"}}
  - {type: cve, name: CVE-2019-11248, title: {ja: "kubeletのプロファイル情報を認証なしで読める", en: "The kubelet's profiling data is open without authentication"}}
  - {type: cve, name: CVE-2019-11249, title: {ja: "kubectl cpで、コンテナがコピー先の外にファイルを書き込める", en: "With kubectl cp, a container can write outside the destination"}}
  - {type: cve, name: CVE-2019-11250, title: {ja: "詳細なログにトークンが出力される", en: "Verbose logs show bearer tokens"}}
  - {type: cve, name: CVE-2019-11251, title: {ja: "kubectl cpで、コンテナがコピー先の外にファイルを書き込める", en: "With kubectl cp, a container can write outside the destination"}}
  - {type: cve, name: CVE-2019-11253, title: {ja: "細工したYAMLやJSONでkube-apiserverを過負荷にできる", en: "Crafted YAML or JSON can overload kube-apiserver"}}
  - {type: cve, name: CVE-2019-11254, title: {ja: "細工したYAMLでkube-apiserverを過負荷にできる", en: "Crafted YAML can overload kube-apiserver"}}
  - {type: cve, name: CVE-2019-9512, title: {ja: "依存するgolang.org/x/netの脆弱性", en: "A flaw in golang.org/x/net, a dependency"}}
  - {type: cve, name: CVE-2019-9514, title: {ja: "依存するgolang.org/x/netの脆弱性", en: "A flaw in golang.org/x/net, a dependency"}}
  - {type: cve, name: CVE-2020-10749, title: {ja: "偽のルーター広告でコンテナがホストのIPv6の通信を横取りできる", en: "A container can take over the host's IPv6 traffic with router advertisements"}}
  - {type: cve, name: CVE-2020-28852, title: {ja: "依存するgolang.org/x/textの脆弱性", en: "A flaw in golang.org/x/text, a dependency"}}
  - {type: cve, name: CVE-2020-8551, title: {ja: "APIへのリクエストでkubeletを過負荷にできる", en: "Requests to its API can overload the kubelet"}}
  - {type: cve, name: CVE-2020-8552, title: {ja: "APIへのリクエストでkube-apiserverのメモリを使い切れる", en: "API requests can exhaust kube-apiserver's memory"}}
  - {type: cve, name: CVE-2020-8555, title: {ja: "kube-controller-managerに内部へのリクエストを送らせられる", en: "kube-controller-manager can be made to send internal requests"}}
  - {type: cve, name: CVE-2020-8557, title: {ja: "Podの/etc/hostsへの書き込みでノードのディスクを使い切れる", en: "Writing to a Pod's /etc/hosts can fill the node's disk"}}
  - {type: cve, name: CVE-2020-8558, title: {ja: "隣のホストからノードのlocalhostのサービスに接続できる", en: "Neighbouring hosts can reach a node's localhost services"}}
  - {type: cve, name: CVE-2020-8559, title: {ja: "乗っ取ったノードからクラスター全体の権限を得られる", en: "A compromised node can gain rights over the cluster"}}
  - {type: cve, name: CVE-2020-8563, title: {ja: "vSphereの認証情報がログに出力される", en: "vSphere credentials leak into logs"}}
  - {type: cve, name: CVE-2020-8564, title: {ja: "不正な形式のDockerの設定がログに出力される", en: "A malformed Docker configuration leaks into logs"}}
  - {type: cve, name: CVE-2020-8565, title: {ja: "ログレベル9以上でトークンが出力される", en: "Tokens leak into logs at verbosity 9"}}
  - {type: cve, name: CVE-2020-8566, title: {ja: "Ceph RBDの管理者のSecretがログに出力される", en: "Ceph RBD admin secrets leak into logs"}}
  - {type: cve, name: CVE-2020-9283, title: {ja: "依存するGoのライブラリの脆弱性", en: "A flaw in a Go library that it depends on"}}
  - {type: cve, name: CVE-2021-25735, title: {ja: "Nodeの更新が検証用のWebhookを回避できる", en: "A Node update can bypass a validating webhook"}}
  - {type: cve, name: CVE-2021-25736, title: {ja: "kube-proxyが意図しない宛先に通信を転送する", en: "kube-proxy can forward traffic where it should not"}}
  - {type: cve, name: CVE-2021-25737, title: {ja: "EndpointSliceでPodの通信をノードの内部ネットワークへ向けられる", en: "An EndpointSlice can send Pod traffic into a node's private networks"}}
  - {type: cve, name: CVE-2021-25741, title: {ja: "subPathのリンクの差し替えでホストのファイルにアクセスできる", en: "Swapping a link at subPath gives access to the host's files"}}
  - {type: cve, name: CVE-2021-25743, title: {ja: "kubectlが端末の制御文字をそのまま出力する", en: "kubectl prints terminal escape codes unfiltered"}}
  - {type: cve, name: CVE-2021-25749, title: {ja: "WindowsのコンテナがrunAsNonRootを回避できる", en: "Windows containers can bypass runAsNonRoot"}}
  - {type: cve, name: CVE-2021-29923, title: {ja: "先頭にゼロの付いたIPアドレスの解釈が分かれる", en: "IP addresses with leading zeros are read in different ways"}}
  - {type: cve, name: CVE-2021-3121, title: {ja: "生成されたprotobufのコードの脆弱性", en: "A flaw in generated protobuf code"}}
  - {type: cve, name: CVE-2022-27664, title: {ja: "依存するgolang.org/x/netの脆弱性", en: "A flaw in golang.org/x/net, a dependency"}}
  - {type: cve, name: CVE-2022-3162, title: {ja: "権限のないカスタムリソースを読める", en: "Custom resources can be read without permission"}}
  - {type: cve, name: CVE-2022-3172, title: {ja: "集約APIサーバーがクライアントを別のURLへ誘導できる", en: "An aggregated API server can redirect clients"}}
  - {type: cve, name: CVE-2022-32149, title: {ja: "依存するgolang.org/x/textの脆弱性", en: "A flaw in golang.org/x/text, a dependency"}}
  - {type: cve, name: CVE-2022-3294, title: {ja: "ノードへのプロキシで宛先の検証を回避できる", en: "The address check for proxying to a node can be bypassed"}}
  - {type: cve, name: CVE-2022-41717, title: {ja: "依存するgolang.org/x/netの脆弱性", en: "A flaw in golang.org/x/net, a dependency"}}
  - {type: cve, name: CVE-2022-41723, title: {ja: "依存するgolang.org/x/netの脆弱性", en: "A flaw in golang.org/x/net, a dependency"}}
  - {type: cve, name: CVE-2023-2431, title: {ja: "seccompのプロファイルの適用を回避できる", en: "A seccomp profile can be bypassed"}}
  - {type: cve, name: CVE-2023-25809, title: {ja: "依存するruncの脆弱性", en: "A flaw in runc, a dependency"}}
  - {type: cve, name: CVE-2023-2727, title: {ja: "ImagePolicyWebhookの制限を回避できる", en: "ImagePolicyWebhook can be bypassed"}}
  - {type: cve, name: CVE-2023-2728, title: {ja: "ServiceAccountがマウントできるSecretの制限を回避できる", en: "The limit on a ServiceAccount's mountable Secrets can be bypassed"}}
  - {type: cve, name: CVE-2023-27561, title: {ja: "依存するruncの脆弱性", en: "A flaw in runc, a dependency"}}
  - {type: cve, name: CVE-2023-28642, title: {ja: "依存するruncの脆弱性", en: "A flaw in runc, a dependency"}}
  - {type: cve, name: CVE-2023-3676, title: {ja: "Windowsノードで、入力の検証の不備により管理者権限を得られる", en: "Unchecked input gives administrator rights on a Windows node"}}
  - {type: cve, name: CVE-2023-39325, title: {ja: "HTTP/2のリクエストでサーバーを過負荷にできる", en: "HTTP/2 requests can overload a server"}}
  - {type: cve, name: CVE-2023-3955, title: {ja: "Windowsノードで、入力の検証の不備により管理者権限を得られる", en: "Unchecked input gives administrator rights on a Windows node"}}
  - {type: cve, name: CVE-2023-44487, title: {ja: "HTTP/2のリクエストでサーバーを過負荷にできる", en: "HTTP/2 requests can overload a server"}}
  - {type: cve, name: CVE-2023-5528, title: {ja: "Windowsノードで、in-treeのボリュームから管理者権限を得られる", en: "An in-tree volume gives administrator rights on a Windows node"}}
  - {type: cve, name: CVE-2024-0793, title: {ja: "HPAの更新でkube-controller-managerをクラッシュさせられる", en: "A patch to an HPA can crash kube-controller-manager"}}
  - {type: cve, name: CVE-2024-10220, title: {ja: "gitRepoボリュームでノード上のコマンドを実行できる", en: "A gitRepo volume can run commands on the node"}}
  - {type: cve, name: CVE-2024-24786, title: {ja: "依存するgoogle.golang.org/protobufの脆弱性", en: "A flaw in google.golang.org/protobuf, a dependency"}}
  - {type: cve, name: CVE-2024-3177, title: {ja: "ServiceAccountがマウントできるSecretの制限を回避できる", en: "The limit on a ServiceAccount's mountable Secrets can be bypassed"}}
  - {type: cve, name: CVE-2024-51744, title: {ja: "依存するgolang-jwt/jwtの脆弱性", en: "A flaw in golang-jwt/jwt, a dependency"}}
  - {type: cve, name: CVE-2024-5321, title: {ja: "Windowsのコンテナのログの権限が広すぎる", en: "Container logs on Windows have loose permissions"}}
  - {type: cve, name: CVE-2024-7598, title: {ja: "Namespaceの削除中にNetworkPolicyを回避できる", en: "NetworkPolicies can be bypassed while a namespace is deleted"}}
  - type: cve
    name: CVE-2024-9042
    title: {ja: "Windowsノードのログの検索でコマンドを実行できる", en: "The log query of a Windows node can run commands"}
    text:
      ja: |
        Windowsノードのkubeletを、1.29.13、1.30.9、1.31.5、1.32.1のいずれか以降のパッチに更新します。それより前は、ノードの`/logs`を読む権限が、ホストでのコマンドの実行に悪用されるおそれがあります。
      en: |
        Update the kubelet on Windows nodes to patch 1.29.13, 1.30.9, 1.31.5 or 1.32.1, or later. Before those, permission to read a node's `/logs` can be abused to run commands on the host.
  - type: cve
    name: CVE-2025-0426
    title: {ja: "チェックポイントのAPIでノードを使用不能にできる", en: "The checkpoint API can make a node unusable"}
    text:
      ja: |
        kubeletを、1.29.14、1.30.10、1.31.6、1.32.2のいずれか以降のパッチに更新します。対象は、認証のない読み取り専用ポートを開いているノードです。そこからコンテナのチェックポイントを繰り返し作られると、ディスクが一杯になります。
      en: |
        Update the kubelet to patch 1.29.14, 1.30.10, 1.31.6 or 1.32.2, or later. This concerns nodes that open the unauthenticated read-only port, through which repeated container checkpoints can fill the disk.
  - {type: cve, name: CVE-2025-13281, title: {ja: "PortworxのStorageClassでkube-controller-managerに内部へのリクエストを送らせられる", en: "A Portworx StorageClass can make kube-controller-manager send internal requests"}}
  - {type: cve, name: CVE-2025-1767, title: {ja: "gitRepoボリュームで同じノードのほかのリポジトリを読める", en: "A gitRepo volume can read other repositories on its node"}}
  - type: cve
    name: CVE-2025-4563
    title: {ja: "ノードがDRAの認可を回避できる", en: "A node can bypass DRA's authorization"}
    text:
      ja: |
        `DynamicResourceAllocation`を有効にしたクラスターでは、kube-apiserverを1.32.6か1.33.2以降のパッチに更新します。それより前は、乗っ取られたノードが、ミラーPodを通じて権限のないデバイスを使うおそれがあります。
      en: |
        Where `DynamicResourceAllocation` is enabled, update kube-apiserver to patch 1.32.6 or 1.33.2, or later. Before those, a compromised node can reach devices that it may not use through a mirror Pod.
  - type: cve
    name: CVE-2025-5187
    title: {ja: "ノードがオーナーリファレンスで自分のNodeを削除できる", en: "A node can delete its own Node through an owner reference"}
    text:
      ja: |
        kube-apiserverを、1.31.12、1.32.8、1.33.4のいずれか以降のパッチに更新します。それより前は、乗っ取られたノードが`ownerReferences`を使って自分のNodeを削除させ、別のTaintやラベルで登録し直せます。
      en: |
        Update kube-apiserver to patch 1.31.12, 1.32.8 or 1.33.4, or later. Before those, a compromised node can use `ownerReferences` to have its own Node deleted, and register again with other taints or labels.
