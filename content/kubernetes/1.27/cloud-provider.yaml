format: 1
origin: model
changes:
  - pr: 114055
    symptoms:
      - 'resourceLock value must be "leases"'
      - 'lock is removed, migrate to'
    notes:
      - date: 2026-12-31
        ja: |
          リソースロックを`leases`にして、コンポーネントにLeaseの書き込みを許可します。
        en: |
          Set the resource lock to `leases`, and allow the component to write Leases.
