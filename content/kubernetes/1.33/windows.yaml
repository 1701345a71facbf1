format: 1
origin: model
changes:
  - pr: 130250
    kinds: [cleanup]
    author: marosset
    component: kubelet
    urgent: false
    audience: [user, operator]
    title:
      ja: WindowsのhostNetworkのアルファ機能を削除
      en: Alpha host networking on Windows is removed
    text:
      ja: |
        WindowsのPodをホストのネットワークに参加させるアルファ機能(`WindowsHostNetwork`)が削除されました。
      en: |
        The alpha feature that let a Windows Pod join the host's network, `WindowsHostNetwork`, is removed.
    based_on: "2ca30baf"
    gates:
      - {name: WindowsHostNetwork, stage: deprecated, default: false}

  - pr: 130876
    kinds: [feature]
    author: rzlink
    component: kube-proxy
    audience: [operator]
    title:
      ja: WindowsのDirect Server Returnがベータに
      en: Direct Server Return on Windows is beta
    text:
      ja: |
        Windowsのkube-proxyでDirect Server Returnを使うための`WinDSR`がベータになり、デフォルトで有効になりました。
      en: |
        `WinDSR`, the gate for Direct Server Return in kube-proxy on Windows, is beta and enabled by default.
    based_on: "2986b4dc"

  - pr: 130935
    kinds: [feature]
    author: aramase
    audience: [developer]
    title:
      ja: テスト用イメージがWindows Server 2025に対応
      en: A test image for Windows Server 2025
    text:
      ja: |
        テスト用のイメージ`windows-servercore-cache`が、Windows Server 2025に対応しました。
      en: |
        The test image `windows-servercore-cache` now supports Windows Server 2025.
    based_on: "6a166ed1"
