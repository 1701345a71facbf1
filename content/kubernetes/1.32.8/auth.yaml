format: 1
origin: model
changes:
  - pr: 133469
    kinds: [bug]
    author: natherz97
    audience: [operator]
    title:
      ja: ノードによるownerReferencesの変更を禁止
      en: Nodes may not change their ownerReferences
    text:
      ja: |
        ノードは、自分のNodeの`ownerReferences`を変更できなくなりました。
      en: |
        A node can no longer change the `ownerReferences` of its own Node.
    based_on: "920b8e4b"
