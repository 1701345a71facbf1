format: 1
origin: model
changes:
  - pr: 79549
    detect:
      - kinds: [ValidatingWebhookConfiguration, MutatingWebhookConfiguration]
        path: |
          $.webhooks[?$.apiVersion == 'admissionregistration.k8s.io/v1' && @.clientConfig && @.rules && !(@.admissionReviewVersions && match(@.sideEffects, 'None|NoneOnDryRun'))]
        severity: blocker
        reason:
          ja: |
            v1のWebhookには、`admissionReviewVersions`と、`None`か`NoneOnDryRun`の`sideEffects`が必要です。
          en: |
            A v1 webhook needs `admissionReviewVersions`, and `sideEffects` of `None` or `NoneOnDryRun`.
        finds: |
          apiVersion: admissionregistration.k8s.io/v1
          kind: ValidatingWebhookConfiguration
          metadata: {name: a}
          webhooks:
          - name: a.example.com
            clientConfig: {url: "https://example.com"}
            rules: [{apiGroups: [apps], apiVersions: [v1], resources: [deployments], operations: [CREATE]}]
        passes: |
          apiVersion: admissionregistration.k8s.io/v1
          kind: ValidatingWebhookConfiguration
          metadata: {name: a}
          webhooks:
          - name: a.example.com
            clientConfig: {url: "https://example.com"}
            sideEffects: None
            admissionReviewVersions: [v1]
            rules: [{apiGroups: [apps], apiVersions: [v1], resources: [deployments], operations: [CREATE]}]
  - pr: 79604
    detect:
      - kinds: [CustomResourceDefinition]
        path: |
          $.spec.versions[?$.apiVersion == 'apiextensions.k8s.io/v1' && @.served && @.storage && !@.schema]
        severity: blocker
        reason:
          ja: |
            v1のCRDには、バージョンごとに`schema`が必要です。
          en: |
            Each version of a v1 CRD needs a `schema`.
        finds: |
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: {name: cogs.example.com}
          spec:
            group: example.com
            scope: Cluster
            names: {plural: cogs, kind: Cog}
            versions: [{name: v1, served: true, storage: true}]
        passes: |
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: {name: cogs.example.com}
          spec:
            group: example.com
            scope: Cluster
            names: {plural: cogs, kind: Cog}
            versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
      - kinds: [CustomResourceDefinition]
        path: |
          $[?$.apiVersion == 'apiextensions.k8s.io/v1' && !$.metadata.uid && @.preserveUnknownFields == true].preserveUnknownFields
        severity: blocker
        reason:
          ja: |
            v1のCRDは、この値が`true`では作成できません。スキーマに`x-kubernetes-preserve-unknown-fields`を指定してください。
          en: |
            A v1 CRD cannot be created with this set to `true`. Put `x-kubernetes-preserve-unknown-fields` in its schema.
        finds: |
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: {name: cogs.example.com}
          spec:
            group: example.com
            scope: Cluster
            names: {plural: cogs, kind: Cog}
            versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
            preserveUnknownFields: true
        passes: |
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: {name: cogs.example.com}
          spec:
            group: example.com
            scope: Cluster
            names: {plural: cogs, kind: Cog}
            versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
            preserveUnknownFields: false
