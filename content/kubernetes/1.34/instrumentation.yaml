format: 1
origin: model
changes:
  - pr: 127667
    kinds: [api-change, bug]
    author: zylxjtu
    component: kube-log-runner
    audience: [operator]
    title:
      ja: kube-log-runnerがログをローテーション
      en: kube-log-runner rotates logs
    text:
      ja: |
        kube-log-runnerだけでログをローテーションできるようになりました。ファイルを切り替えるサイズは`-log-file-size`、古いファイルを残す期間は`-log-file-age`、書き出す間隔は`-flush-interval`で決めます。
      en: |
        kube-log-runner can now rotate logs by itself. `-log-file-size` sets when to start a new file, `-log-file-age` how long to keep old ones, and `-flush-interval` how often to flush.
    based_on: "107da2d3"

  - pr: 132341
    kinds: [api-change, feature]
    author: dashpole
    component: kubelet
    audience: [operator]
    title:
      ja: kubeletのトレースがGAに
      en: Tracing in the kubelet is GA
    text:
      ja: |
        kubeletのトレース(`KubeletTracing`)がGAになりました。
      en: |
        Tracing in the kubelet (`KubeletTracing`) is GA.
    based_on: "57d9b45d"

  - pr: 132581
    kinds: [feature]
    author: itssimrank
    component: kube-apiserver
    audience: [operator]
    title:
      ja: /statuszにパスの一覧
      en: /statusz lists useful paths
    text:
      ja: |
        kube-apiserverの`/statusz`に、`/livez`や`/metrics`など、利用できるパスの一覧が載るようになりました。
      en: |
        kube-apiserver's `/statusz` page now lists its other endpoints, such as `/livez` and `/metrics`.
    based_on: "6dbe70b0"
