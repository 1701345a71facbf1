format: 1
origin: model
changes:
  - pr: 80342
    symptoms:
      - 'critical-pod]: non-functional'
    notes:
      - date: 2026-12-31
        ja: |
          アノテーションを`priorityClassName`に置き換えます。
        en: |
          Replace the annotation with `priorityClassName`.
