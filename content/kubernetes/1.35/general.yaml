format: 1
origin: model
changes:
  - pr: 132927
    kinds: [bug]
    author: pohly
    component: kube-apiserver
    title:
      ja: 無効時にデバイスのtolerationsを破棄
      en: Device tolerations are dropped when the gate is disabled
    text:
      ja: |
        `DRADeviceTaints`が無効なとき、デバイスの要求やサブリクエストに書かれた`tolerations`が、正しく破棄されるようになりました。
      en: |
        When `DRADeviceTaints` is disabled, `tolerations` in a device request or subrequest are now dropped correctly.
    based_on: "7c190495"

  - pr: 134964
    kinds: [bug]
    author: sunya-ch
    component: kube-apiserver
    title:
      ja: 無効時にバインディング条件のフィールドを破棄
      en: Binding conditions are dropped when the gate is disabled
    text:
      ja: |
        `DRADeviceBindingConditions`が無効なとき、この機能のフィールドは、すでに使われている場合を除いて保存されなくなりました。
      en: |
        While `DRADeviceBindingConditions` is disabled, its fields are no longer stored unless they were already in use.
    based_on: "9ddb67b3"

  - id: h39764a0b
    kinds: [other]
    component: kube-apiserver
    audience: [operator]
    title:
      ja: 名前のないServiceによるCPUの高負荷を修正
      en: High CPU use from a nameless Service is fixed
    text:
      ja: |
        名前のない不正なServiceで、kube-apiserverのCPU使用率が高くなる問題を修正しました。#135499と同じ内容です。
      en: |
        Fixed high CPU usage in kube-apiserver caused by a malformed Service with no name. This is the same change as #135499.
    based_on: "39764a0b"
