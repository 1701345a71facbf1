format: 1
origin: model
changes:
  - pr: 126796
    kinds: [bug]
    author: BenTheElder
    audience: [operator]
    text:
      ja: |
        CoreDNSがv1.11.3になりました。
      en: |
        CoreDNS is updated to v1.11.3.
    based_on: "82844900"
