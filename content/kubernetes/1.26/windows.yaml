format: 1
origin: model
changes:
  - pr: 112924
    kinds: [cleanup]
    author: marosset
    audience: [operator]
    text:
      ja: |
        Windows Server 20H2向けのイメージは、作られなくなりました。
      en: |
        Images are no longer built for Windows Server 20H2.
    based_on: "beb306f0"
