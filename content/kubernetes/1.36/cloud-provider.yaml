format: 1
origin: model
changes:
  - pr: 136716
    kinds: [api-change, feature]
    author: yonizxz
    component: cloud-controller-manager
    audience: [operator]
    title:
      ja: ノードのステータス更新の並列数を分離
      en: Node status updates get their own concurrency flag
    text:
      ja: |
        ノードのステータスを更新するワーカーの数を、`--concurrent-node-syncs`とは別に`--concurrent-node-status-updates`で決められるようになりました。省略すると、これまでどおり`--concurrent-node-syncs`に従います。
      en: |
        The number of workers that update node status now has a flag of its own, `--concurrent-node-status-updates`. Left unset, it follows `--concurrent-node-syncs` as before.
    based_on: "7b54e876"

  - pr: 136816
    kinds: [feature]
    author: damdo
    component: k8s.io/cloud-provider
    audience: [operator, developer]
    title:
      ja: cloud-providerのWebhookにフラグを追加
      en: Missing webhook flags are added to cloud-provider
    text:
      ja: |
        `k8s.io/cloud-provider`でWebhookを提供する際の設定に、欠けていたフラグを補いました。
      en: |
        The options for serving webhooks from `k8s.io/cloud-provider` gain the flags that they lacked.
    based_on: "dc8c20ef"
