format: 1
origin: model
changes:
  - pr: 111998
    kinds: [cleanup]
    author: pohly
    audience: [developer]
    text:
      ja: |
        e2eのフレームワークから、`AddAfterEach`と`AddCleanupAction`が削除されました。`ginkgo.DeferCleanup`を使います。
      en: |
        `AddAfterEach` and `AddCleanupAction` are removed from the e2e framework. Use `ginkgo.DeferCleanup`.
    based_on: "c9404f1b"
