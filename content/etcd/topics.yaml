# What enpitsu cannot tell from a name's shape. See docs/topics.md and docs/history.md.
format: 1
origin: model

exclude: [--help]

cues:
  gate: [フィーチャーゲート]
  metric: [メトリクス]
  label: [ラベル]
  flag: [フラグ]

components:
  - {name: etcd, prefixes: [etcd_], env_prefix: ETCD_}
  - {name: etcdctl, tool: true, env_prefix: ETCDCTL_}
  - {name: etcdutl, tool: true}

# From the changelog; no program of these releases was run.
flags:
  - {name: --enable-v2, programs: [etcd], change: removed, release: "3.6"}
  - {name: --experimental-enable-v2v3, programs: [etcd], change: removed, release: "3.6"}
  - {name: --proxy, programs: [etcd], change: removed, release: "3.6"}
  - {name: --proxy-failure-wait, programs: [etcd], change: removed, release: "3.6"}
  - {name: --proxy-refresh-interval, programs: [etcd], change: removed, release: "3.6"}
  - {name: --proxy-dial-timeout, programs: [etcd], change: removed, release: "3.6"}
  - {name: --proxy-write-timeout, programs: [etcd], change: removed, release: "3.6"}
  - {name: --proxy-read-timeout, programs: [etcd], change: removed, release: "3.6"}
  - {name: --data-dir, programs: [etcdctl], change: changed, release: "3.6", pr: 13793} # only defrag loses it

misread:
  - {pr: 20422} # the flag only leaves the help
