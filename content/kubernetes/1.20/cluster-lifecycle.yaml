format: 1
origin: model
changes:
  - pr: 94871
    symptoms:
      - 'unknown flag: --experimental-kustomize'
    notes:
      - date: 2026-12-31
        ja: |
          kubeadmの引数からこのフラグを削除し、`--patches`を使います。
        en: |
          Remove the flag from the arguments of kubeadm, and use `--patches`.

  - pr: 95723
    symptoms:
      - 'specified service subnet is too large'
    notes:
      - date: 2026-12-31
        ja: |
          `serviceSubnet`を、IPv4では/12以下、IPv6では/108以下の大きさにします。
        en: |
          Make `serviceSubnet` no larger than /12 for IPv4, or /108 for IPv6.
