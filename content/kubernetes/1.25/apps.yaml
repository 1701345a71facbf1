format: 1
origin: model
changes:
  - pr: 110896
    kinds: [api-change]
    author: ravisantoshgudimetla
    audience: [user]
    text:
      ja: |
        StatefulSetの`minReadySeconds`がGAになりました。`StatefulSetMinReadySeconds`の指定は不要で、今後削除されます。
      en: |
        A StatefulSet's `minReadySeconds` is GA. `StatefulSetMinReadySeconds` need not be set, and will be removed.
    based_on: "0c561cb7"

  - pr: 111194
    kinds: [api-change, feature]
    author: ravisantoshgudimetla
    audience: [user]
    text:
      ja: |
        DaemonSetの`maxSurge`がGAになりました。`DaemonSetUpdateSurge`の指定は不要で、今後削除されます。
      en: |
        A DaemonSet's `maxSurge` is GA. `DaemonSetUpdateSurge` need not be set, and will be removed.
    based_on: "3c67f9bb"
