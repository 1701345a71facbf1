format: 1
origin: model
changes:
  - pr: 125536
    kinds: [cleanup]
    author: this-is-yaash
    audience: [developer]
    text:
      ja: |
        DockerでKubernetesをビルドする手順の説明を改善しました。
      en: |
        The instructions for building Kubernetes in Docker are clearer.
    based_on: "50b8dcda"
