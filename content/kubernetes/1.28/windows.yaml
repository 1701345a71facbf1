format: 1
origin: model
changes:
  - pr: 117570
    kinds: [api-change, cleanup]
    author: marosset
    urgent: false
    audience: [operator]
    text:
      ja: |
        フィーチャーゲート`WindowsHostProcessContainers`が削除されました。HostProcessコンテナは常に使えます。
      en: |
        The `WindowsHostProcessContainers` gate is removed. HostProcess containers are always available.
    based_on: "73aa59d5"
    gates:
      - {name: WindowsHostProcessContainers, stage: removed}
