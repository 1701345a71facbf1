format: 1
origin: model
changes:
  - pr: 138367
    kinds: [bug]
    author: timmy-wright
    component: kubelet
    audience: [user, operator]
    title:
      ja: WindowsでsubPathのPodが終了しない問題を修正
      en: Windows Pods with subPaths terminate
    text:
      ja: |
        Windowsで、`subPath`のマウントを複数持つPodが`Terminating`のまま残る問題を修正しました。閉じ忘れたファイルハンドルが、ボリュームの片付けを妨げていました。
      en: |
        Windows Pods with several `subPath` mounts no longer remain in `Terminating`. Leaked file handles had kept their volumes from being cleaned up.
    based_on: "0cae10d9"

  - pr: 138727
    kinds: [bug]
    author: rzlink
    component: kubelet
    audience: [operator]
    title:
      ja: Windowsのメモリ監視でのクラッシュを修正
      en: A crash in Windows memory monitoring is fixed
    text:
      ja: |
        Windowsで`GetPerformanceInfo()`が失敗すると、退避のためのメモリの監視がnilポインターを参照する問題を修正しました。
      en: |
        On Windows, the monitor of memory eviction thresholds no longer dereferences a nil pointer when `GetPerformanceInfo()` fails.
    based_on: "a0985c20"

  - pr: 139684
    kinds: [bug]
    author: zylxjtu
    component: kubelet
    audience: [operator]
    title:
      ja: WindowsのCPUの固定範囲を修正
      en: Windows containers stay on their own CPUs
    text:
      ja: |
        Windowsのコンテナが、ほかのコンテナ専用のCPUまで使えてしまう問題を修正しました。`WindowsCPUAndMemoryAffinity`でCPU Managerの`static`ポリシーとMemory Managerを併用すると、割り当て分に加えてNUMAノードの全CPUが対象になっていました。
      en: |
        A Windows container no longer uses CPUs that are exclusive to other containers. When the CPU Manager's `static` policy and the Memory Manager were both used under `WindowsCPUAndMemoryAffinity`, it was given every CPU of its NUMA node in addition to its own.
    based_on: "d60f43a9"

  - pr: 139760
    kinds: [cleanup]
    author: zylxjtu
    component: kubelet
    audience: [operator]
    title:
      ja: Windowsで未対応のNUMAオプションのエラーを改善
      en: A clearer NUMA option error on Windows
    text:
      ja: |
        NUMAの距離がわからないWindowsノードでTopology Managerの`prefer-closest-numa-nodes`を指定すると、対応していないことがエラーで明示されるようになりました。
      en: |
        The kubelet now says plainly that the Topology Manager's `prefer-closest-numa-nodes` is unsupported on a Windows node that reports no NUMA distances.
    based_on: "73a18f0e"
