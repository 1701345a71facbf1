format: 1
origin: model
changes:
  - pr: 106860
    symptoms:
      - 'unknown flag: --port'
      - 'unknown flag: --address'
    notes:
      - date: 2026-12-31
        ja: |
          kube-controller-managerから`--port`と`--address`を削除し、`--secure-port`と`--bind-address`を使います。
        en: |
          Remove `--port` and `--address` from kube-controller-manager. Use `--secure-port` and `--bind-address`.

  - pr: 108423
    symptoms:
      - 'unknown flag: --experimental-encryption-provider-config'
    notes:
      - date: 2026-12-31
        ja: |
          kube-apiserverの引数からこのフラグを削除し、`--encryption-provider-config`を使います。
        en: |
          Remove the flag from the arguments of kube-apiserver, and use `--encryption-provider-config`.

  - pr: 108457
    symptoms:
      - 'unknown flag: --target-ram-mb'
    notes:
      - date: 2026-12-31
        ja: |
          kube-apiserverの引数から、このフラグを削除します。
        en: |
          Remove the flag from the arguments of kube-apiserver.

  - pr: 109024
    symptoms:
      - 'insecure algorithm SHA1-RSA'
    notes:
      - date: 2026-12-31
        ja: |
          SHA-256で署名して、証明書を再発行します。
        en: |
          Issue the certificate again, signed with SHA-256.
