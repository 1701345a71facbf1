format: 1
origin: model
changes:
  - pr: 131876
    kinds: [bug]
    author: pohly
    audience: [operator]
    title:
      ja: Static PodからのResourceClaimの参照を禁止
      en: Static Pods may not name ResourceClaims
    text:
      ja: |
        Static PodからResourceClaimを参照することが、明示的に禁止されました。そのようなPodは、これまでも起動には失敗していました。
      en: |
        A static Pod is now expressly forbidden to name a ResourceClaim. Such a Pod already failed to run.
    based_on: "4d50273a"
