format: 1
origin: model
changes:
  - pr: 135328
    kinds: [bug]
    author: lalitc375
    audience: [operator]
    title:
      ja: アドミッションポリシーのデータ競合を修正
      en: A race in admission policies is fixed
    text:
      ja: |
        ValidatingAdmissionPolicyとMutatingAdmissionPolicyの動作を不安定にしていた、型の解決のデータ競合を修正しました。
      en: |
        A data race in resolving types, which made ValidatingAdmissionPolicy and MutatingAdmissionPolicy unpredictable, is fixed.
    based_on: "8d91ba75"
