format: 1
origin: model
changes:
  - pr: 108476
    symptoms:
      - 'unknown flag: --experimental-cluster-signing-duration'
    notes:
      - date: 2026-12-31
        ja: |
          kube-controller-managerの引数からこのフラグを削除し、`--cluster-signing-duration`を使います。
        en: |
          Remove the flag from the arguments of kube-controller-manager, and use `--cluster-signing-duration`.

  - pr: 108624
    symptoms:
      - 'unknown flag: --service-account-api-audiences'
    notes:
      - date: 2026-12-31
        ja: |
          kube-apiserverの引数からこのフラグを削除し、`--api-audiences`を使います。
        en: |
          Remove the flag from the arguments of kube-apiserver, and use `--api-audiences`.

  - pr: 109798
    symptoms:
      - 'no matches for kind "PodSecurityPolicy"'
      - 'plugin "PodSecurityPolicy" is unknown'
      - 'doesn''t have a resource type "psp"'
    notes:
      - date: 2026-12-31
        ja: |
          マニフェスト、チャートの値、`--enable-admission-plugins`からPodSecurityPolicyを削除し、Pod Security Admissionかポリシーエンジンを使います。
        en: |
          Remove PodSecurityPolicy from manifests, chart values and `--enable-admission-plugins`. Use Pod Security Admission or a policy engine.

  - pr: 110459
    symptoms:
      - 'violates PodSecurity'
      - 'would violate PodSecurity'
    notes:
      - date: 2026-12-31
        ja: |
          メッセージに挙がったフィールドを直すか、Namespaceの`pod-security.kubernetes.io/`ラベルでレベルを下げます。
        en: |
          Correct the fields that the message lists, or lower the namespace's level in its `pod-security.kubernetes.io/` labels.
