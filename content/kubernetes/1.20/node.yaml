format: 1
origin: model
changes:
  - pr: 94115
    symptoms:
      - 'probe failed: command … timed out'
      - 'command … timed out after 1s'
    notes:
      - date: 2026-12-31
        ja: |
          プローブの`timeoutSeconds`を、コマンドの所要時間より長くします。デフォルトは1秒です。
        en: |
          Set the probe's `timeoutSeconds` above the time that its command takes. The default is one second.

  - pr: 94624
    symptoms:
      - 'Using dockershim is deprecated'
    notes:
      - date: 2026-12-31
        ja: |
          1.24より前に、ノードをcontainerd、CRI-O、cri-dockerdのいずれかに移行します。
        en: |
          Move the node to containerd, CRI-O or cri-dockerd before 1.24.
