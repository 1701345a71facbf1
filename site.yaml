format: 1
title: {ja: enpitsu, en: enpitsu}
description:
  ja: |
    Kubernetesの変更点を、リリースごと、SIGごとに。公式のチェンジログに日本語の要約と✏️メモを添えて、まとめて検索できるようにしたサイトです。
  en: |
    What changed in Kubernetes, release by release and SIG by SIG: the official changelogs, with summaries and ✏️ notes in the margin, all searchable at once.
base_url: https://enpitsu-kb.github.io/enpitsu/
languages: [ja, en]
repository: https://github.com/enpitsu-kb/enpitsu
notes: files
projects:
  - id: kubernetes
    name: Kubernetes
    repo: https://github.com/kubernetes/kubernetes
    sigs: {api-machinery: API Machinery, aws: AWS, cli: CLI, etcd: etcd, gcp: GCP, ibmcloud: IBM Cloud, vmware: VMware}
    sources:
      - format: krel-json
        git: https://github.com/kubernetes/sig-release
        ref: e8dfc80571dcb23c67a5ec044da17374358130cf
        paths: ["releases/release-1.*/**/release-notes-draft.json"]
      # The minor releases before 1.20. sig-release has the later ones, and 1.22.0 here holds PRs of 1.23.
      - format: krel-json
        git: https://github.com/kubernetes-sigs/release-notes
        ref: 1a98f68ecefe983f1b3f508be2f68f77b1d4e403
        paths: ["src/assets/release-notes-1.1[4-9].0.json"]
      # The published changelog: every patch, upstream's prose, and what the JSON drafts lack. Before 1.19 it was edited by hand.
      - format: krel-markdown
        git: https://github.com/kubernetes/kubernetes
        ref: 5e9fea7dbb7dca5d45773b5899b62f299bc914bb
        paths: ["CHANGELOG/CHANGELOG-1.{1[4-9],[2-9][0-9]}.md"]
        completes: 1.19..
        license: Apache-2.0
      - format: release-dates
        git: https://github.com/endoflife-date/release-data
        ref: f626bdef8bf9d1503707c05034905184c3a795d6
        paths: ["releases/kubernetes.json"]
      - format: support
        git: https://github.com/endoflife-date/endoflife.date
        ref: a70eca337600e7d721dc48112c271f98661d208b
        paths: ["products/kubernetes.md"]
        license: MIT
      - format: support
        git: https://github.com/endoflife-date/endoflife.date
        ref: a70eca337600e7d721dc48112c271f98661d208b
        paths: ["products/{amazon-eks,google-kubernetes-engine,azure-kubernetes-service}.md"]
        managed: true
        license: MIT
      - format: osv
        git: https://github.com/kubernetes-sigs/cve-feed-osv
        ref: 9760a2257e5257bc0460c7dbba32df93925b9acb
        paths: ["vulns/*.json"]
        packages: [k8s.io/kubernetes, k8s.io/apiserver, k8s.io/controller-manager, k8s.io/kubelet, k8s.io/kube-proxy, k8s.io/kubectl, k8s.io/client-go]
      - format: osv
        git: https://github.com/golang/vulndb
        ref: a752ea54fd1b989d208a270aeef772f55a36b87a
        paths: ["data/osv/*.json"]
        packages: [k8s.io/kubernetes]
        license: CC-BY-4.0
      - format: kep
        git: https://github.com/kubernetes/enhancements
        ref: 64765b4b02389318f2113119dd9e491479f978a0
        paths: ["keps/**/kep.yaml"]
        license: Apache-2.0
      - format: blog
        git: https://github.com/kubernetes/website
        ref: bad70d1db1641fd4bfe653ccf60ea9cef0e36f46
        paths: ["content/{en,ja}/blog/_posts/202[2-9]/**/*.md"]
        license: CC-BY-4.0
      - format: feature-gates
        git: https://github.com/kubernetes/kubernetes
        ref: release-{release}
        releases: 1.32..
        paths: ["test/**/versioned_feature_list.yaml"]
        license: Apache-2.0
      - format: gate-pages
        git: https://github.com/kubernetes/website
        ref: bad70d1db1641fd4bfe653ccf60ea9cef0e36f46
        paths: ["content/en/docs/reference/command-line-tools-reference/feature-gates/*.md"]
        license: CC-BY-4.0
      # The website cuts a release's branch only when the next one ships. Until then its pages are on main.
      - format: flag-pages
        git: https://github.com/kubernetes/website
        ref: release-{release}
        releases: 1.14..
        newest: main
        paths: ["content/en/docs/reference/command-line-tools-reference/{kube-apiserver,kube-controller-manager,kube-proxy,kube-scheduler,kubelet}.md"]
        license: CC-BY-4.0
      - format: metrics-page
        git: https://github.com/kubernetes/website
        ref: release-{release}
        releases: 1.26..
        newest: main
        partial: ["1.26"] # most of what 1.27's page adds is older
        paths: ["content/en/docs/reference/instrumentation/metrics.md"]
        license: CC-BY-4.0
      - format: config-reference
        git: https://github.com/kubernetes/website
        ref: release-{release}
        releases: 1.24..
        newest: main
        paths: ["content/en/docs/reference/config-api/{apiserver-config.v1,kube-proxy-config.v1alpha1,kube-scheduler-config.v1,kube-scheduler-config.v1beta3,kubelet-config.v1beta1}.md"]
        license: CC-BY-4.0
      # kubeadm's v1beta4 has a page from 1.28, but no kubeadm read it before 1.31.
      - format: config-reference
        git: https://github.com/kubernetes/website
        ref: release-{release}
        releases: 1.24..1.30
        paths: ["content/en/docs/reference/config-api/kubeadm-config.v1beta3.md"]
        license: CC-BY-4.0
      - format: config-reference
        git: https://github.com/kubernetes/website
        ref: release-{release}
        releases: 1.31..
        partial: ["1.34"] # the pages of 1.33 and 1.34 lack plan.etcdUpgrade
        newest: main
        paths: ["content/en/docs/reference/config-api/kubeadm-config.v1beta[34].md"]
        license: CC-BY-4.0
      - format: openapi
        git: https://github.com/cdk8s-team/cdk8s
        ref: 71f8cba7ecc809d861e837e842217202d5e5a16c
        paths: ["kubernetes-schemas/v1.*/_definitions.json"]
      - format: api-versions
        git: https://github.com/FairwindsOps/pluto
        ref: dd5ec8cccce5e42dfe8054b8250baa35546056a0
        paths: ["versions.yaml"]
  - id: cluster-api
    name: Cluster API
    repo: https://github.com/kubernetes-sigs/cluster-api
    sources:
      - format: cluster-api
        git: https://github.com/kubernetes-sigs/cluster-api
        ref: ae7ff047db499ac3858ade268ba38db8c9f128bb
        paths: ["CHANGELOG/v*.md"]
      - format: tags
        git: https://github.com/kubernetes-sigs/cluster-api
  - id: etcd
    repo: https://github.com/etcd-io/etcd
    sources:
      - format: changelog
        git: https://github.com/etcd-io/etcd
        ref: c34dc7ee0048fd2bcc44d50beff002e5e8069b69
        paths: ["CHANGELOG/CHANGELOG-*.md"]
        exclude: ["CHANGELOG/CHANGELOG-{2.*,3.[0-3]}.md"]
      - format: release-dates
        git: https://github.com/endoflife-date/release-data
        ref: f626bdef8bf9d1503707c05034905184c3a795d6
        paths: ["releases/etcd.json"]
      - format: support
        git: https://github.com/endoflife-date/endoflife.date
        ref: a70eca337600e7d721dc48112c271f98661d208b
        paths: ["products/etcd.md"]
        license: MIT
