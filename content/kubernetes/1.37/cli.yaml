format: 1
origin: model
intro:
  ja: |
    日常の操作の小さな不便を取り除く変更が中心です。KYAMLの出力がGAになり、`kubectl explain`は深さを絞れ、プロキシはコマンドごとに切り替えられます。

    `kubectl get crd`の出力を列の位置で読むスクリプトは、`-o name`や`-o jsonpath`に書き換えてください。
  en: |
    Most changes remove small annoyances from daily use. KYAML output is GA, `kubectl explain` can limit the depth of its output, and the proxy can be chosen for one command.

    If a script reads `kubectl get crd` by column, move it to `-o name` or `-o jsonpath`.
highlights:
  - pr: 131599
    why:
      ja: |
        2列目を作成日時として読むスクリプトは、別の値を受け取ります。
      en: |
        A script that reads the second column as the creation time gets a different value.
  - pr: 138809
    why:
      ja: |
        大きなリソースの構造を、1画面で見渡せます。
      en: |
        A large resource's structure fits on one screen.
  - pr: 140189
    why:
      ja: |
        以前に取ったダンプは、ほかのユーザーから読める状態かもしれません。
      en: |
        Dumps that you took earlier may still be readable by other users.
changes:
  - pr: 138671
    kinds: [deprecation]
    author: Suknna
    component: kubectl
    urgent: false
    audience: [user]
    title:
      ja: kubectl runの--filenameが非推奨に
      en: kubectl run's --filename is deprecated
    text:
      ja: |
        `kubectl run`の`--filename`(`-f`)が非推奨になります。もともと無視されていたフラグなので、消しても動作は変わりません。
      en: |
        `--filename` (`-f`) is deprecated on `kubectl run`. The flag was already ignored, so removing it changes nothing.
    based_on: "d30d2fee"

  - pr: 131599
    kinds: [feature]
    author: jaehanbyun
    component: kubectl
    urgent: false
    audience: [user]
    title:
      ja: kubectl get crdに列を追加
      en: kubectl get crd gains columns
    text:
      ja: |
        `kubectl get crd`の表に、グループ、スコープ、バージョンの列が加わります。列の位置に頼っているスクリプトは、別の値を読んでしまうことがあります。
      en: |
        `kubectl get crd` also shows each definition's group, scope and versions. Scripts that rely on column positions may read the wrong value.
    based_on: "55b87be7"

  - pr: 138094
    kinds: [bug]
    author: ahmadmaha02
    component: kubectl
    urgent: false
    audience: [user]
    title:
      ja: "--label-columnsとカスタム列の併用がエラーに"
      en: "--label-columns is rejected with custom columns"
    text:
      ja: |
        `kubectl get`で`--label-columns`と`-o custom-columns`を同時に指定すると、エラーになります。
      en: |
        Combining `--label-columns` with `-o custom-columns` makes `kubectl get` fail.
    based_on: "11e49005"

  - pr: 131176
    kinds: [documentation]
    author: yude
    component: kubectl
    audience: [user]
    title:
      ja: kubectlの日本語訳を更新
      en: kubectl's Japanese translation is updated
    text:
      ja: |
        kubectlの日本語のメッセージが更新されました。
      en: |
        kubectl's Japanese messages are updated.
    based_on: "e13d3828"

  - pr: 135964
    kinds: [bug]
    author: jaehanbyun
    component: kubectl
    audience: [user]
    title:
      ja: 有効なデフォルトのStorageClassだけに印
      en: Only the effective default StorageClass is marked
    text:
      ja: |
        デフォルトのアノテーションを持つStorageClassが複数あっても、`kubectl get storageclass`の`(default)`は、実際に使われる1つにだけ付くようになりました。
      en: |
        When several StorageClasses are annotated as the default, `kubectl get storageclass` now shows `(default)` only for the one that is actually used.
    based_on: "f2f75671"

  - pr: 137543
    kinds: [bug]
    author: kfess
    component: kubectl
    audience: [operator]
    title:
      ja: drainのドライランが終わらない問題を修正
      en: A drain dry run no longer hangs
    text:
      ja: |
        `kubectl drain`に`--disable-eviction`と`--dry-run=server`を併用すると、いつまでも終わらない問題を修正しました。
      en: |
        `kubectl drain` now finishes when given both `--disable-eviction` and `--dry-run=server`.
    based_on: "9ba04606"

  - pr: 137547
    kinds: [feature]
    author: kfess
    component: kubectl
    audience: [user]
    title:
      ja: describe statefulsetに3項目を追加
      en: describe statefulset shows three more fields
    text:
      ja: |
        StatefulSetのService名、Podの管理ポリシー、PVCの保持ポリシーを、`kubectl describe statefulset`で確認できるようになりました。
      en: |
        `kubectl describe statefulset` now also shows the Service name, the Pod management policy and the PVC retention policy.
    based_on: "cb35968e"

  - pr: 138188
    kinds: [bug]
    author: ogormans-deptstack
    component: kubectl
    audience: [user]
    title:
      ja: kubectl runのエラーに選択肢を表示
      en: kubectl run's errors list valid values
    text:
      ja: |
        `kubectl run`の`--restart`や`--image-pull-policy`の値を間違えると、使える値がエラーに表示されるようになりました。
      en: |
        `kubectl run` now lists the valid values when `--restart` or `--image-pull-policy` is invalid.
    based_on: "5d4a2668"

  - pr: 138214
    kinds: [bug]
    author: hunshcn
    component: kubectl
    audience: [user]
    title:
      ja: kubectl execのエラーの表示を改善
      en: Clearer errors from kubectl exec
    text:
      ja: |
        `kubectl exec`のエラーの表示が改善されました。
      en: |
        `kubectl exec` reports its errors better.
    based_on: "8d05b986"

  - pr: 138550
    kinds: [regression]
    author: rawkode
    component: kubectl
    audience: [user]
    title:
      ja: 100行以上の表示の乱れを修正
      en: Tables of 100 rows or more print correctly
    text:
      ja: |
        結果が100行以上になるときの、kubectlの表示のリグレッションを修正しました。
      en: |
        A regression in how kubectl prints 100 rows or more is fixed.
    based_on: "19b9e5b9"

  - pr: 138694
    kinds: [feature]
    author: brianpursley
    component: kubectl
    audience: [developer]
    title:
      ja: プラグインにKUBECTL_PATHを渡す
      en: Plugins get KUBECTL_PATH
    text:
      ja: |
        kubectlのプラグインが、自分を起動したkubectlのパスを、環境変数`KUBECTL_PATH`で知ることができるようになりました。
      en: |
        A plugin can now find the kubectl that launched it, in `KUBECTL_PATH`.
    based_on: "4218ffb9"

  - pr: 138809
    kinds: [feature]
    author: shady0503
    component: kubectl
    audience: [user]
    title:
      ja: kubectl explainに--max-depth
      en: kubectl explain gains --max-depth
    text:
      ja: |
        `kubectl explain --recursive`で表示する階層の深さを、`--max-depth`で絞れるようになりました。
      en: |
        The new `--max-depth` flag limits the depth of fields shown by `kubectl explain --recursive`.
    based_on: "5c98f4a5"

  - pr: 139091
    kinds: [bug]
    author: olamilekan000
    component: kubectl
    audience: [user]
    title:
      ja: アタッチの失敗時のログの重複を修正
      en: A failed attach prints logs once
    text:
      ja: |
        Podへのアタッチに失敗したとき、ログが重複して表示されなくなりました。
      en: |
        A failed attach to a Pod no longer prints logs twice.
    based_on: "fbe916af"

  - pr: 139107
    kinds: [feature]
    author: Mujib-Ahasan
    component: kubectl
    audience: [user]
    title:
      ja: top podが--field-selectorを反映
      en: top pod honours --field-selector
    text:
      ja: |
        `kubectl top pod`の`--field-selector`が、Podのメトリクスにも効くようになりました。
      en: |
        In `kubectl top pod`, `--field-selector` now filters the Pod metrics.
    based_on: "1bd7cdc7"

  - pr: 139862
    kinds: [feature]
    author: Mujib-Ahasan
    component: kubectl
    audience: [user]
    title:
      ja: kubectlに--proxy-url
      en: kubectl gains --proxy-url
    text:
      ja: |
        kubeconfigを書き換えなくても、`--proxy-url`でコマンドごとにプロキシを切り替えられるようになりました。
      en: |
        The new `--proxy-url` sends one kubectl command through a different proxy, with no edit to the kubeconfig.
    based_on: "d980caaa"

  - pr: 140076
    kinds: [feature]
    author: soltysh
    component: kubectl
    audience: [user]
    title:
      ja: KYAMLの出力がGAに
      en: KYAML output is GA
    text:
      ja: |
        YAMLの曖昧さを避けた出力形式、`kubectl get -o kyaml`がGAになりました。
      en: |
        KYAML, the less ambiguous YAML that `kubectl get -o kyaml` prints, is stable.
    based_on: "991324c5"

  - pr: 140189
    kinds: [bug]
    author: ashvinctrl
    component: kubectl
    audience: [operator]
    title:
      ja: cluster-info dumpの出力を所有者限定に
      en: Cluster dumps are private to their owner
    text:
      ja: |
        `kubectl cluster-info dump --output-directory`の出力を、所有者しか読めないようにしました(ファイルは0600、kubectlが作るディレクトリは0700)。これまでは、機密を含みうるPodのログを誰でも読めました。
      en: |
        Only the owner can read what `kubectl cluster-info dump --output-directory` writes (0600 for files, 0700 for directories that it makes). Pod logs, which may contain secrets, used to be readable by all users.
    based_on: "e579e911"

  - pr: 140357
    kinds: [documentation]
    author: ingyeoking13
    component: kubectl
    audience: [user]
    title:
      ja: kubectl explainの説明を整理
      en: kubectl explain's help is tidied
    text:
      ja: |
        `kubectl explain`の説明文が整理され、生成されるドキュメントで書式が崩れなくなりました。
      en: |
        The help for `kubectl explain` is tidied, and renders properly in the generated reference.
    based_on: "a1a1e3a0"

  - pr: 140759
    kinds: [bug]
    author: makeittotop
    component: kubectl
    audience: [user]
    title:
      ja: リソースがないときのエラーにグループ名
      en: Unknown resource errors name the group
    text:
      ja: |
        グループを指定したリソースタイプが見つからないとき、どのグループを探したかがエラーに表示されるようになりました(例: `the server doesn't have a resource type "pdb" in group "hpa"`)。
      en: |
        kubectl now says where it looked for a resource type that it cannot find, as in `the server doesn't have a resource type "pdb" in group "hpa"`.
    based_on: "5bb5f451"

  - pr: 139726
    kinds: [feature]
    author: tico88612
    component: kubectl
    audience: [user]
    title:
      ja: kubectl topがメトリクスAPIのv1に対応
      en: kubectl top supports the v1 metrics API
    text:
      ja: |
        `kubectl top`が、GAになった`metrics.k8s.io/v1`からも値を読めるようになりました。
      en: |
        `kubectl top` can read from the newly stable `metrics.k8s.io/v1`.
    based_on: "0cc671d9"
