format: 1
origin: model
changes:
  - pr: 112341
    symptoms:
      - 'auth plugin has been removed'
    notes:
      - date: 2026-12-31
        ja: |
          `gke-gcloud-auth-plugin`かAzureの`kubelogin`をインストールし、kubeconfigを作り直します。
        en: |
          Install `gke-gcloud-auth-plugin` or Azure's `kubelogin`, and write the kubeconfig again.
