format: 1
origin: model
changes:
  - pr: 135843
    kinds: [bug]
    author: princepereira
    audience: [operator]
    title:
      ja: hnslibを更新
      en: hnslib is updated
    text:
      ja: |
        Windows用のhnslibが更新され、ロードバランサーのポリシーを作り直さずに変更できます。`github.com/pkg/errors`への依存もなくなりました。
      en: |
        hnslib for Windows is updated, and can change a load balancer policy without recreating it. The dependency on `github.com/pkg/errors` is removed.
    based_on: "ea80dd43"
