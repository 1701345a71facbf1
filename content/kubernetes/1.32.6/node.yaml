format: 1
origin: model
changes:
  - pr: 131875
    kinds: [bug]
    author: pohly
    audience: [operator]
    title:
      ja: Static PodからのResourceClaimの参照を禁止
      en: Static Pods cannot reference ResourceClaims
    text:
      ja: |
        Static PodからResourceClaimを参照することが、明示的に禁止されました。そのようなPodは、これまでも起動には失敗していました。
      en: |
        Static Pods can no longer reference ResourceClaims. Such Pods already failed to run.
    based_on: "4d50273a"
