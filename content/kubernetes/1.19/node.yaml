format: 1
origin: model
changes:
  - pr: 91046
    symptoms:
      - 'deprecated since v1.14; use "kubernetes.io/os"'
    notes:
      - date: 2026-12-31
        ja: |
          `kubernetes.io/os`と`kubernetes.io/arch`で選択します。
        en: |
          Select by `kubernetes.io/os` and `kubernetes.io/arch`.
