# For each common kind: a valid object, and for each field what to lay over it to set that field.
# Fields that came without a known gate are here too, as the server may show that they have one.
Pod:
  url: /api/v1/namespaces/default/pods
  base: {spec: {containers: [{name: a, image: a}]}}
  subresources: {status: status, spec.ephemeralContainers: ephemeralcontainers}
  fields:
    Container.resizePolicy: {spec: {containers: [{resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]}]}}
    Container.restartPolicy: {spec: {initContainers: [{name: b, image: b, restartPolicy: Always}]}}
    Container.restartPolicyRules: {spec: {initContainers: [{name: b, image: b, restartPolicy: Always, restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [1]}}]}]}}
    Container.startupProbe: {spec: {containers: [{startupProbe: {exec: {command: [a]}}}]}}
    Container.volumeDevices: {spec: {containers: [{volumeDevices: [{name: v, devicePath: /dev/v}]}], volumes: [{name: v, persistentVolumeClaim: {claimName: v}}]}}
    ContainerStatus.allocatedResources: {status: {containerStatuses: [{name: a, allocatedResources: {cpu: "1"}}]}}
    ContainerStatus.allocatedResourcesStatus: {spec: {containers: [{resources: {requests: {cpu: "1"}}}]}, status: {containerStatuses: [{name: a, allocatedResourcesStatus: [{name: cpu}]}]}}
    ContainerStatus.resources: {status: {containerStatuses: [{name: a, resources: {limits: {cpu: "1"}}}]}}
    ContainerStatus.started: {status: {containerStatuses: [{name: a, started: true}]}}
    ContainerStatus.stopSignal: {status: {containerStatuses: [{name: a, stopSignal: SIGTERM}]}}
    ContainerStatus.user: {status: {containerStatuses: [{name: a, user: {linux: {uid: 1, gid: 1}}}]}}
    ContainerStatus.volumeMounts: {status: {containerStatuses: [{name: a, volumeMounts: [{name: v, mountPath: /v}]}]}}
    EnvVarSource.fileKeyRef: {spec: {containers: [{env: [{name: A, valueFrom: {fileKeyRef: {volumeName: v, path: a, key: A}}}]}], volumes: [{name: v, emptyDir: {}}]}}
    EphemeralContainer.lifecycle: {spec: {ephemeralContainers: [{name: b, image: b, lifecycle: {preStop: {exec: {command: [a]}}}}]}}
    EphemeralContainer.livenessProbe: {spec: {ephemeralContainers: [{name: b, image: b, livenessProbe: {exec: {command: [a]}}}]}}
    EphemeralContainer.ports: {spec: {ephemeralContainers: [{name: b, image: b, ports: [{containerPort: 1}]}]}}
    EphemeralContainer.readinessProbe: {spec: {ephemeralContainers: [{name: b, image: b, readinessProbe: {exec: {command: [a]}}}]}}
    EphemeralContainer.resources: {spec: {ephemeralContainers: [{name: b, image: b, resources: {limits: {cpu: "1"}}}]}}
    EphemeralContainer.startupProbe: {spec: {ephemeralContainers: [{name: b, image: b, startupProbe: {exec: {command: [a]}}}]}}
    EphemeralContainer.resizePolicy: {spec: {ephemeralContainers: [{name: b, image: b, resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}]}]}}
    EphemeralContainer.restartPolicy: {spec: {ephemeralContainers: [{name: b, image: b, restartPolicy: Always}]}}
    EphemeralContainer.restartPolicyRules: {spec: {ephemeralContainers: [{name: b, image: b, restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [1]}}]}]}}
    Lifecycle.stopSignal: {spec: {os: {name: linux}, containers: [{lifecycle: {stopSignal: SIGUSR1}}]}}
    LifecycleHandler.sleep: {spec: {containers: [{lifecycle: {preStop: {sleep: {seconds: 1}}}}]}}
    PodAffinityTerm.matchLabelKeys: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, labelSelector: {}, matchLabelKeys: [b]}]}}}}
    PodAffinityTerm.mismatchLabelKeys: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, labelSelector: {}, mismatchLabelKeys: [b]}]}}}}
    PodAffinityTerm.namespaceSelector: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, namespaceSelector: {matchLabels: {a: b}}}]}}}}
    PodCondition.observedGeneration: {status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}}
    PodSecurityContext.appArmorProfile: {spec: {securityContext: {appArmorProfile: {type: RuntimeDefault}}}}
    PodSecurityContext.fsGroupChangePolicy: {spec: {securityContext: {fsGroupChangePolicy: OnRootMismatch}}}
    PodSecurityContext.seLinuxChangePolicy: {spec: {securityContext: {seLinuxChangePolicy: Recursive}}}
    PodSecurityContext.seccompProfile: {spec: {securityContext: {seccompProfile: {type: RuntimeDefault}}}}
    PodSecurityContext.supplementalGroupsPolicy: {spec: {securityContext: {supplementalGroupsPolicy: Strict}}}
    PodSpec.ephemeralContainers: {spec: {ephemeralContainers: [{name: b, image: b}]}}
    PodSpec.hostUsers: {spec: {hostUsers: false}}
    PodSpec.hostnameOverride: {spec: {hostnameOverride: a}}
    PodSpec.os: {spec: {os: {name: linux}}}
    PodSpec.overhead: {spec: {overhead: {cpu: "1"}}}
    PodSpec.preemptionPolicy: {spec: {preemptionPolicy: Never}}
    PodSpec.resourceClaims:
      - {spec: {resourceClaims: [{name: c, resourceClaimName: c}]}}
      - {spec: {resourceClaims: [{name: c, source: {resourceClaimName: c}}]}}
    PodSpec.resources: {spec: {resources: {limits: {cpu: "1"}}}}
    PodSpec.runtimeClassName: {spec: {runtimeClassName: a}}
    PodSpec.schedulingGates: {spec: {schedulingGates: [{name: a}]}}
    PodSpec.setHostnameAsFQDN: {spec: {setHostnameAsFQDN: true}}
    PodSpec.shareProcessNamespace: {spec: {shareProcessNamespace: true}}
    PodSpec.topologySpreadConstraints: {spec: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule}]}}
    PodStatus.ephemeralContainerStatuses: {status: {ephemeralContainerStatuses: [{name: b}]}}
    PodStatus.hostIPs: {status: {hostIP: 192.0.2.1, hostIPs: [{ip: 192.0.2.1}]}}
    PodStatus.observedGeneration: {status: {observedGeneration: 1}}
    PodStatus.podIPs: {status: {podIP: 192.0.2.1, podIPs: [{ip: 192.0.2.1}]}}
    PodStatus.resize: {status: {resize: InProgress}}
    PodStatus.extendedResourceClaimStatus: {status: {extendedResourceClaimStatus: {resourceClaimName: c, requestMappings: [{containerName: a, resourceName: example.com/a, requestName: a}]}}}
    PodStatus.resourceClaimStatuses:
      - {spec: {resourceClaims: [{name: c, resourceClaimName: c}]}, status: {resourceClaimStatuses: [{name: c, resourceClaimName: c}]}}
      - {spec: {resourceClaims: [{name: c, source: {resourceClaimName: c}}]}, status: {resourceClaimStatuses: [{name: c, resourceClaimName: c}]}}
    Probe.grpc: {spec: {containers: [{livenessProbe: {grpc: {port: 1}}}]}}
    Probe.terminationGracePeriodSeconds: {spec: {containers: [{livenessProbe: {exec: {command: [a]}, terminationGracePeriodSeconds: 1}}]}}
    ResourceRequirements.claims:
      - {spec: {resourceClaims: [{name: c, resourceClaimName: c}], containers: [{resources: {claims: [{name: c}]}}]}}
      - {spec: {resourceClaims: [{name: c, source: {resourceClaimName: c}}], containers: [{resources: {claims: [{name: c}]}}]}}
    SecurityContext.appArmorProfile: {spec: {containers: [{securityContext: {appArmorProfile: {type: RuntimeDefault}}}]}}
    SecurityContext.procMount: {spec: {hostUsers: false, containers: [{securityContext: {procMount: Unmasked}}]}}
    TopologySpreadConstraint.matchLabelKeys: {spec: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule, labelSelector: {}, matchLabelKeys: [b]}]}}
    TopologySpreadConstraint.minDomains: {spec: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule, minDomains: 2}]}}
    TopologySpreadConstraint.nodeAffinityPolicy: {spec: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule, nodeAffinityPolicy: Ignore}]}}
    TopologySpreadConstraint.nodeTaintsPolicy: {spec: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule, nodeTaintsPolicy: Honor}]}}
    Volume.csi: {spec: {volumes: [{name: v, csi: {driver: a}}]}}
    Volume.ephemeral: {spec: {volumes: [{name: v, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}]}}
    Volume.image: {spec: {volumes: [{name: v, image: {reference: a}}]}}
    VolumeMount.recursiveReadOnly: {spec: {containers: [{volumeMounts: [{name: v, mountPath: /v, readOnly: true, recursiveReadOnly: Enabled}]}], volumes: [{name: v, emptyDir: {}}]}}
    VolumeMount.subPathExpr: {spec: {containers: [{volumeMounts: [{name: v, mountPath: /v, subPathExpr: a}]}], volumes: [{name: v, emptyDir: {}}]}}
    VolumeProjection.clusterTrustBundle: {spec: {volumes: [{name: v, projected: {sources: [{clusterTrustBundle: {name: a, path: a}}]}}]}}
    VolumeProjection.podCertificate: {spec: {volumes: [{name: v, projected: {sources: [{podCertificate: {signerName: example.com/a, keyType: ED25519, credentialBundlePath: a}}]}}]}}
    WindowsSecurityContextOptions.gmsaCredentialSpec: {spec: {securityContext: {windowsOptions: {gmsaCredentialSpec: a}}}}
    WindowsSecurityContextOptions.gmsaCredentialSpecName: {spec: {securityContext: {windowsOptions: {gmsaCredentialSpecName: a}}}}
    WindowsSecurityContextOptions.hostProcess: {spec: {hostNetwork: true, securityContext: {windowsOptions: {hostProcess: true}}}}
    WindowsSecurityContextOptions.runAsUserName: {spec: {securityContext: {windowsOptions: {runAsUserName: a}}}}
Service:
  url: /api/v1/namespaces/default/services
  base: {spec: {type: LoadBalancer, ports: [{port: 80}]}}
  subresources: {status: status}
  fields:
    LoadBalancerIngress.ipMode: {status: {loadBalancer: {ingress: [{ip: 192.0.2.1, ipMode: Proxy}]}}}
    LoadBalancerIngress.ports: {status: {loadBalancer: {ingress: [{ip: 192.0.2.1, ports: [{port: 80, protocol: TCP}]}]}}}
    ServicePort.appProtocol: {spec: {ports: [{appProtocol: http}]}}
    ServiceSpec.allocateLoadBalancerNodePorts: {spec: {allocateLoadBalancerNodePorts: false}}
    ServiceSpec.clusterIPs: {spec: {type: ClusterIP, clusterIP: None, clusterIPs: [None]}}
    ServiceSpec.internalTrafficPolicy: {spec: {internalTrafficPolicy: Local}}
    ServiceSpec.ipFamilies: {spec: {ipFamilies: [IPv4]}}
    ServiceSpec.ipFamilyPolicy: {spec: {ipFamilyPolicy: PreferDualStack}}
    ServiceSpec.loadBalancerClass: {spec: {loadBalancerClass: example.com/a}}
    ServiceSpec.trafficDistribution: {spec: {trafficDistribution: PreferClose}}
Job:
  url: /apis/batch/v1/namespaces/default/jobs
  base: {spec: {completionMode: Indexed, completions: 2, template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}
  subresources: {status: status}
  fields:
    JobSpec.backoffLimitPerIndex: {spec: {backoffLimitPerIndex: 1}}
    JobSpec.completionMode: {spec: {completionMode: Indexed}}
    JobSpec.managedBy: {spec: {managedBy: example.com/a}}
    JobSpec.maxFailedIndexes: {spec: {backoffLimitPerIndex: 1, maxFailedIndexes: 1}}
    JobSpec.podFailurePolicy: {spec: {podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [1]}}]}}}
    JobSpec.podReplacementPolicy: {spec: {podReplacementPolicy: Failed}}
    JobSpec.successPolicy: {spec: {successPolicy: {rules: [{succeededCount: 1}]}}}
    JobSpec.suspend: {spec: {suspend: true}}
    JobSpec.ttlSecondsAfterFinished: {spec: {ttlSecondsAfterFinished: 1}}
    JobStatus.completedIndexes: {status: {completedIndexes: "0"}}
    JobStatus.failedIndexes: {spec: {backoffLimitPerIndex: 1}, status: {failedIndexes: "0"}}
    JobStatus.ready: {status: {active: 1, ready: 1}}
    JobStatus.terminating: {status: {terminating: 1}}
    JobStatus.uncountedTerminatedPods: {status: {uncountedTerminatedPods: {failed: [a]}}}
CronJob:
  url: /apis/batch/v1/namespaces/default/cronjobs
  base: {spec: {schedule: "0 0 * * *", jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}}}
  fields:
    CronJobSpec.timeZone: {spec: {timeZone: UTC}}
Deployment:
  url: /apis/apps/v1/namespaces/default/deployments
  base: {spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: a}]}}}}
  subresources: {status: status}
  fields:
    DeploymentStatus.terminatingReplicas: {status: {terminatingReplicas: 1}}
ReplicaSet:
  url: /apis/apps/v1/namespaces/default/replicasets
  base: {spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: a}]}}}}
  subresources: {status: status}
  fields:
    ReplicaSetStatus.terminatingReplicas: {status: {terminatingReplicas: 1}}
DaemonSet:
  url: /apis/apps/v1/namespaces/default/daemonsets
  base: {spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: a}]}}}}
  fields:
    RollingUpdateDaemonSet.maxSurge: {spec: {updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}}}
StatefulSet:
  url: /apis/apps/v1/namespaces/default/statefulsets
  base: {spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: a}]}}}}
  subresources: {status: status}
  fields:
    RollingUpdateStatefulSetStrategy.maxUnavailable: {spec: {updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 2}}}}
    StatefulSetSpec.minReadySeconds: {spec: {minReadySeconds: 1}}
    StatefulSetSpec.ordinals: {spec: {ordinals: {start: 1}}}
    StatefulSetSpec.persistentVolumeClaimRetentionPolicy: {spec: {persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}}}
    StatefulSetStatus.availableReplicas: {status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}}
PersistentVolumeClaim:
  url: /api/v1/namespaces/default/persistentvolumeclaims
  base: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
  subresources: {status: status}
  fields:
    PersistentVolumeClaimSpec.dataSource: {spec: {dataSource: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: a}}}
    PersistentVolumeClaimSpec.dataSourceRef: {spec: {dataSourceRef: {apiGroup: example.com, kind: A, name: a}}}
    PersistentVolumeClaimSpec.volumeAttributesClassName: {spec: {volumeAttributesClassName: a}}
    PersistentVolumeClaimSpec.volumeMode: {spec: {volumeMode: Block}}
    PersistentVolumeClaimStatus.allocatedResourceStatuses: {status: {allocatedResourceStatuses: {storage: NodeResizePending}}}
    PersistentVolumeClaimStatus.allocatedResources: {status: {allocatedResources: {storage: 1Gi}}}
    PersistentVolumeClaimStatus.currentVolumeAttributesClassName: {status: {currentVolumeAttributesClassName: a}}
    PersistentVolumeClaimStatus.modifyVolumeStatus: {status: {modifyVolumeStatus: {status: Pending}}}
    TypedObjectReference.namespace: {spec: {dataSourceRef: {apiGroup: example.com, kind: A, name: a, namespace: b}}}
PersistentVolume:
  url: /api/v1/persistentvolumes
  base: {spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, csi: {driver: a, volumeHandle: a}}}
  subresources: {status: status}
  fields:
    CSIPersistentVolumeSource.controllerExpandSecretRef: {spec: {csi: {controllerExpandSecretRef: {name: a, namespace: a}}}}
    CSIPersistentVolumeSource.nodeExpandSecretRef: {spec: {csi: {nodeExpandSecretRef: {name: a, namespace: a}}}}
    PersistentVolumeSpec.volumeAttributesClassName: {spec: {volumeAttributesClassName: a}}
    PersistentVolumeSpec.volumeMode: {spec: {volumeMode: Block}}
    PersistentVolumeStatus.lastPhaseTransitionTime: {status: {phase: Available, lastPhaseTransitionTime: "2020-01-01T00:00:00Z"}}
StorageClass:
  url: /apis/storage.k8s.io/v1/storageclasses
  base: {provisioner: example.com/a}
  fields:
    StorageClass.allowedTopologies: {allowedTopologies: [{matchLabelExpressions: [{key: a, values: [b]}]}]}
    StorageClass.volumeBindingMode: {volumeBindingMode: WaitForFirstConsumer}
CSIDriver:
  url: /apis/storage.k8s.io/v1/csidrivers
  base: {spec: {}}
  fields:
    CSIDriverSpec.fsGroupPolicy: {spec: {fsGroupPolicy: File}}
    CSIDriverSpec.nodeAllocatableUpdatePeriodSeconds: {spec: {nodeAllocatableUpdatePeriodSeconds: 60}}
    CSIDriverSpec.requiresRepublish: {spec: {requiresRepublish: true}}
    CSIDriverSpec.seLinuxMount: {spec: {seLinuxMount: true}}
    CSIDriverSpec.storageCapacity: {spec: {storageCapacity: true}}
    CSIDriverSpec.tokenRequests: {spec: {tokenRequests: [{audience: a}]}}
    CSIDriverSpec.volumeLifecycleModes: {spec: {volumeLifecycleModes: [Ephemeral]}}
HorizontalPodAutoscaler:
  url: /apis/autoscaling/v2/namespaces/default/horizontalpodautoscalers
  base: {spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}}}
  subresources: {status: status}
  fields:
    HPAScalingRules.tolerance: {spec: {behavior: {scaleUp: {tolerance: 50m}}}}
    HorizontalPodAutoscalerSpec.behavior: {spec: {behavior: {scaleUp: {stabilizationWindowSeconds: 1}}}}
    MetricSpec.containerResource: {spec: {metrics: [{type: ContainerResource, containerResource: {name: cpu, container: a, target: {type: Utilization, averageUtilization: 50}}}]}}
    MetricStatus.containerResource: {status: {currentMetrics: [{type: ContainerResource, containerResource: {name: cpu, container: a, current: {averageValue: "1"}}}]}}
PodDisruptionBudget:
  url: /apis/policy/v1/namespaces/default/poddisruptionbudgets
  base: {spec: {minAvailable: 1}}
  fields:
    PodDisruptionBudgetSpec.unhealthyPodEvictionPolicy: {spec: {unhealthyPodEvictionPolicy: AlwaysAllow}}
NetworkPolicy:
  url: /apis/networking.k8s.io/v1/namespaces/default/networkpolicies
  base: {spec: {podSelector: {}}}
  fields:
    NetworkPolicyPort.endPort: {spec: {ingress: [{ports: [{port: 1, endPort: 2}]}]}}
EndpointSlice:
  url: /apis/discovery.k8s.io/v1/namespaces/default/endpointslices
  base: {addressType: IPv4, endpoints: [{addresses: [192.0.2.1]}]}
  fields:
    Endpoint.hints: {endpoints: [{hints: {forZones: [{name: a}]}}]}
    Endpoint.nodeName: {endpoints: [{nodeName: a}]}
    EndpointConditions.serving: {endpoints: [{conditions: {serving: true}}]}
    EndpointConditions.terminating: {endpoints: [{conditions: {terminating: true}}]}
    EndpointHints.forNodes: {endpoints: [{hints: {forNodes: [{name: a}]}}]}
    EndpointPort.appProtocol: {ports: [{port: 80, appProtocol: http}]}
Node:
  url: /api/v1/nodes
  base: {spec: {}}
  subresources: {status: status}
  fields:
    NodeSpec.configSource: {spec: {configSource: {configMap: {name: a, namespace: a, kubeletConfigKey: a}}}}
    NodeSpec.podCIDRs: {spec: {podCIDR: 192.0.2.0/24, podCIDRs: [192.0.2.0/24]}}
    NodeStatus.features: {status: {features: {supplementalGroupsPolicy: true}}}
    NodeStatus.runtimeHandlers: {status: {runtimeHandlers: [{name: a}]}}
    NodeSystemInfo.swap: {status: {nodeInfo: {swap: {capacity: 1}}}}
ConfigMap:
  url: /api/v1/namespaces/default/configmaps
  base: {}
  fields:
    ConfigMap.immutable: {immutable: true}
Secret:
  url: /api/v1/namespaces/default/secrets
  base: {}
  fields:
    Secret.immutable: {immutable: true}
PriorityClass:
  url: /apis/scheduling.k8s.io/v1/priorityclasses
  base: {value: 1}
  fields:
    PriorityClass.preemptionPolicy: {preemptionPolicy: Never}
