format: 1
origin: model
changes:
  - pr: 114540
    symptoms:
      - 'old API spec: "kubeadm.k8s.io/v1beta2"'
    notes:
      - date: 2026-12-31
        ja: |
          1.22〜1.26のkubeadmで、`kubeadm config migrate`を実行します。
        en: |
          Run `kubeadm config migrate` with kubeadm 1.22–1.26.
