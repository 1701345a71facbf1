format: 1
origin: model
changes:
  - pr: 112341
    kinds: [deprecation, cleanup]
    author: enj
    audience: [user]
    text:
      ja: |
        kubectlとclient-goから、認証プラグインの`gcp`と`azure`が削除されました。各クラウドの外部プラグインに移行します。
      en: |
        The `gcp` and `azure` authentication plugins are removed from kubectl and client-go. Move to each cloud's own plugin.
    based_on: "3fd22b25"
    symptoms:
      - 'auth plugin has been removed'
    notes:
      - date: 2026-12-31
        ja: |
          `gke-gcloud-auth-plugin`かAzureの`kubelogin`をインストールし、kubeconfigを作り直します。
        en: |
          Install `gke-gcloud-auth-plugin` or Azure's `kubelogin`, and regenerate the kubeconfig.

  - pr: 112386
    kinds: [feature, cleanup]
    author: Shubham82
    audience: [operator]
    text:
      ja: |
        GA済みのフィーチャーゲート`CSRDuration`が削除されました。
      en: |
        The GA gate `CSRDuration` is removed.
    based_on: "0e543abb"
