format: 1
origin: model
changes:
  - pr: 138613
    kinds: [feature]
    author: saschagrunert
    component: cri-tools
    audience: [operator]
    text:
      ja: |
        `crictl`を含むcri-toolsが、1.36.0になりました。
      en: |
        cri-tools, which provides `crictl`, is now at 1.36.0.
    based_on: "6803c541"

  - pr: 138864
    kinds: [feature]
    author: BenTheElder
    audience: [developer]
    text:
      ja: |
        ビルドに使うGoが1.26.3になりました。このリリースの中で、さらに1.26.5まで上がっています(#140576)。
      en: |
        The build moved to Go 1.26.3, and later in this release to 1.26.5 (#140576).
    based_on: "52d2d62b"

  - pr: 139479
    kinds: [feature]
    author: BenTheElder
    audience: [developer]
    text:
      ja: |
        ビルドに使うGoが1.26.4になりました。このリリースの中で、さらに1.26.5まで上がっています(#140576)。
      en: |
        The build moved to Go 1.26.4, and later in this release to 1.26.5 (#140576).
    based_on: "a743fe81"

  - pr: 139584
    kinds: [feature]
    author: cpanato
    audience: [developer]
    text:
      ja: |
        #139479と同じく、ビルドに使うGoを1.26.4にする変更です。
      en: |
        Like #139479, this moves the build to Go 1.26.4.
    based_on: "a743fe81"

  - pr: 140576
    kinds: [feature]
    author: palnabarun
    audience: [developer]
    text:
      ja: |
        KubernetesがGo 1.26.5でビルドされるようになりました。
      en: |
        Kubernetes is now built with Go 1.26.5.
    based_on: "6016e957"
