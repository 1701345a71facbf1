format: 1
origin: model
changes:
  - pr: 114412
    symptoms:
      - 'can result in surprising behavior; a DNS label is recommended'
    notes:
      - date: 2026-12-31
        ja: |
          ワークロードの名前を、ドットを含まない63文字以内にします。
        en: |
          Give the workload a name without dots, of at most 63 characters.
