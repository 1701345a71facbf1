format: 1
origin: model
changes:
  - pr: 108309
    symptoms:
      - 'Waiting for default secret of'
      - '"default_secret_name" is no longer applicable'
    notes:
      - date: 2026-12-31
        ja: |
          `kubectl create token`でトークンを取得するか、`kubernetes.io/service-account-token`型のSecretを自分で作ります。Secretの生成を待つツールは更新します。
        en: |
          Get a token with `kubectl create token`, or make a Secret of type `kubernetes.io/service-account-token` yourself. Upgrade tools that wait for the Secret.

  - pr: 108616
    symptoms:
      - 'invalid apiVersion "client.authentication.k8s.io/v1alpha1"'
    notes:
      - date: 2026-12-31
        ja: |
          認証プラグインを更新し、`aws eks update-kubeconfig`などでkubeconfigを作り直します。`client.authentication.k8s.io/v1beta1`か`v1`が必要です。
        en: |
          Upgrade the credential plugin, and write the kubeconfig again, for example with `aws eks update-kubeconfig`. It must name `client.authentication.k8s.io/v1beta1` or `v1`.
