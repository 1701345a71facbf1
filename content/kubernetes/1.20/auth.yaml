format: 1
origin: model
changes:
  - pr: 93258
    symptoms:
      - 'service-account-issuer is a required flag'
    notes:
      - date: 2026-12-31
        ja: |
          kube-apiserverに`--service-account-issuer`、`--service-account-signing-key-file`、`--service-account-key-file`を指定します。
        en: |
          Give kube-apiserver `--service-account-issuer`, `--service-account-signing-key-file` and `--service-account-key-file`.
