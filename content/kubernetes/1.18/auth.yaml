format: 1
origin: model
changes:
  - pr: 88246
    symptoms:
      - 'not permitted to approve requests with signerName'
    notes:
      - date: 2026-12-31
        ja: |
          承認する側に、その署名者名の`signers`(`certificates.k8s.io`)に対する`approve`を許可します。
        en: |
          Grant the approver the verb `approve` on `signers` in `certificates.k8s.io`, for that signer's name.
