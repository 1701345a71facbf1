format: 1
origin: model
changes:
  - pr: 118510
    kinds: [cleanup]
    author: SataQiu
    audience: [developer]
    text:
      ja: |
        e2eテストの`--non-blocking-taints`のデフォルトから、`node-role.kubernetes.io/master`が外れました。このTaintが残るクラスターでは、明示します。
      en: |
        The e2e flag `--non-blocking-taints` no longer includes `node-role.kubernetes.io/master` by default. Set it explicitly if your nodes still have that taint.
    based_on: "96d09aef"

  - pr: 118915
    kinds: [cleanup]
    author: astoycos
    audience: [developer]
    text:
      ja: |
        e2eテストの`NetworkPolicyLegacy`が削除されました。
      en: |
        The `NetworkPolicyLegacy` e2e suite is removed.
    based_on: "b4daf087"
