format: 1
origin: model
changes:
  - pr: 128857
    kinds: [api-change, feature]
    author: zhifei92
    component: kubelet
    audience: [operator]
    title:
      ja: kubeletに/flagz
      en: /flagz on the kubelet
    text:
      ja: |
        kubeletのフラグの値を、`/flagz`で確認できるようになりました(アルファの`ComponentFlagz`)。
      en: |
        The kubelet can now show the flags that it runs with, at `/flagz` (alpha, `ComponentFlagz`).
    based_on: "e4c2282b"

  - pr: 128818
    kinds: [feature]
    author: yongruilin
    component: kube-scheduler
    audience: [operator]
    title:
      ja: kube-schedulerに/flagz
      en: /flagz on kube-scheduler
    text:
      ja: |
        kube-schedulerのフラグの値を、`/flagz`で確認できるようになりました(アルファの`ComponentFlagz`)。リリースノートには`/statusz`とありますが、このプルリクエストが加えたのは`/flagz`です。
      en: |
        kube-scheduler can now show the flags that it runs with, at `/flagz` (alpha, `ComponentFlagz`). The release note says `/statusz`, but `/flagz` is what the pull request added.
    based_on: "fdaa1494"

  - pr: 128824
    kinds: [feature]
    author: yongruilin
    component: kube-controller-manager
    audience: [operator]
    title:
      ja: kube-controller-managerに/flagz
      en: /flagz on kube-controller-manager
    text:
      ja: |
        kube-controller-managerのフラグの値を、`/flagz`で確認できるようになりました(アルファの`ComponentFlagz`)。
      en: |
        kube-controller-manager can now show the flags that it runs with, at `/flagz` (alpha, `ComponentFlagz`).
    based_on: "6063c659"

  - pr: 128985
    kinds: [feature]
    author: yongruilin
    component: kube-proxy
    audience: [operator]
    title:
      ja: kube-proxyに/flagz
      en: /flagz on kube-proxy
    text:
      ja: |
        kube-proxyのフラグの値を、`/flagz`で確認できるようになりました(アルファの`ComponentFlagz`)。
      en: |
        kube-proxy can now show the flags that it runs with, at `/flagz` (alpha, `ComponentFlagz`).
    based_on: "26fbe5df"

  - pr: 128987
    kinds: [feature]
    author: Henrywu573
    component: kube-scheduler
    audience: [operator]
    title:
      ja: kube-schedulerに/statusz
      en: /statusz on kube-scheduler
    text:
      ja: |
        kube-schedulerの稼働状況を、`/statusz`で確認できるようになりました(アルファの`ComponentStatusz`)。
      en: |
        kube-scheduler now reports its status at `/statusz` (alpha, `ComponentStatusz`).
    based_on: "140de4e7"

  - pr: 128989
    kinds: [feature]
    author: Henrywu573
    component: kube-proxy
    audience: [operator]
    title:
      ja: kube-proxyに/statusz
      en: /statusz on kube-proxy
    text:
      ja: |
        kube-proxyの稼働状況を、`/statusz`で確認できるようになりました。リリースノートの`/status`は誤記です。
      en: |
        kube-proxy now reports its status at `/statusz`. The release note's `/status` is a typo.
    based_on: "8bfe3181"

  - pr: 128991
    kinds: [feature]
    author: Henrywu573
    component: kube-controller-manager
    audience: [operator]
    title:
      ja: kube-controller-managerに/statusz
      en: /statusz on kube-controller-manager
    text:
      ja: |
        kube-controller-managerの稼働状況を、`/statusz`で確認できるようになりました(アルファの`ComponentStatusz`)。
      en: |
        kube-controller-manager now reports its status at `/statusz` (alpha, `ComponentStatusz`).
    based_on: "d350fc99"

  - pr: 129996
    kinds: [bug]
    author: yongruilin
    component: kube-apiserver
    audience: [operator]
    title:
      ja: kube-apiserverの/flagzの値を修正
      en: kube-apiserver's /flagz shows real values
    text:
      ja: |
        kube-apiserverの`/flagz`に、実際に指定したフラグの値が出ない問題を修正しました。
      en: |
        kube-apiserver's `/flagz` now shows the flag values that were actually set.
    based_on: "0fdce1f4"

  - pr: 130328
    kinds: [bug]
    author: richabanker
    component: kube-apiserver
    audience: [operator]
    title:
      ja: /flagzが解析後のフラグの値を返す
      en: /flagz returns parsed flag values
    text:
      ja: |
        `ComponentFlagz`を有効にしたkube-apiserverで、`/flagz`がコマンドラインを解析したあとの値を返すように修正しました。
      en: |
        With `ComponentFlagz` enabled, kube-apiserver's `/flagz` now shows the values parsed from its command line.
    based_on: "561cb035"
