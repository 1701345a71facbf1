format: 1
origin: model
changes:
  - pr: 79305
    symptoms:
      - 'labels specified with --node-labels'
    notes:
      - date: 2026-12-31
        ja: |
          `node-role.kubernetes.io/…`などのラベルを`--node-labels`から外し、ノードの参加後に`kubectl label`で付けます。
        en: |
          Remove labels such as `node-role.kubernetes.io/…` from `--node-labels`, and set them with `kubectl label` after the node has joined.

  - pr: 82127
    symptoms:
      - 'Unknown directive ''proxy'''
    notes:
      - date: 2026-12-31
        ja: |
          Corefileの`proxy`を`forward`に置き換えます。
        en: |
          In the Corefile, replace `proxy` with `forward`.
