format: 1
origin: model
changes:
  - pr: 116329
    kinds: [cleanup]
    author: dims
    audience: [operator]
    text:
      ja: |
        kubeletは、ECRの認証情報を自分では取得しなくなりました。外部の`ecr-credential-provider`を設定します。
      en: |
        The kubelet no longer gets ECR credentials by itself. Configure the external `ecr-credential-provider`.
    based_on: "e7da0898"
