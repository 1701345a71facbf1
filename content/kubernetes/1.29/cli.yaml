format: 1
origin: model
changes:
  - pr: 119537
    kinds: [cleanup]
    author: ardaguclu
    component: kubectl
    urgent: false
    audience: [user]
    text:
      ja: |
        `kubectl debug`で、1.21以前のクラスターにエフェメラルコンテナを追加できなくなりました。
      en: |
        `kubectl debug` can no longer add ephemeral containers on clusters running 1.21 or older.
    based_on: "fe066249"
    ignore: [contradicts-official 1.21] # the last release before the one that upstream names

  - pr: 117502
    kinds: [feature]
    author: adilGhaffarDev
    component: kubectl
    urgent: false
    audience: [developer]
    text:
      ja: |
        kubectlのドレイン用ライブラリで、コールバック`OnPodDeletedOrEvicted`が非推奨になりました。`OnPodDeletionOrEvictionStarted`など、退避や削除の進み具合を細かく受け取れるコールバックが追加されています。
      en: |
        In kubectl's drain library, the `OnPodDeletedOrEvicted` callback is deprecated. New callbacks, such as `OnPodDeletionOrEvictionStarted`, report the progress of an eviction or deletion in more detail.
    based_on: "5e4b01f4"

  - pr: 118647
    kinds: [bug]
    author: mochizuki875
    audience: [user]
    text:
      ja: |
        `kubectl debug`の`netadmin`プロファイルに`CAP_NET_RAW`が加わり、ノードのデバッグでも特権は付かなくなりました。
      en: |
        The `netadmin` profile of `kubectl debug` now adds `CAP_NET_RAW`, and is no longer privileged when debugging a node.
    based_on: "1882735b"

  - pr: 118942
    kinds: [bug]
    author: justinsb
    audience: [user]
    text:
      ja: |
        ApplySet(アルファ)のアノテーションが、`contains-group-resources`から`contains-group-kinds`に変わりました。古いものも、アルファの間は読めます。
      en: |
        The ApplySet (alpha) annotation `contains-group-resources` becomes `contains-group-kinds`. The old one is still read during the alpha.
    based_on: "23521d6a"
