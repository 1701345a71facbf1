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

stories:
  - {type: cve, name: CVE-2018-5702, title: {ja: "DNSリバインディングでブラウザーからサーバーを操作できる", en: "DNS rebinding lets a web page reach a local server"}}
  - {type: cve, name: CVE-2019-11254, title: {ja: "依存するgopkg.in/yaml.v2の脆弱性", en: "A flaw in gopkg.in/yaml.v2, a dependency"}}
  - {type: cve, name: CVE-2019-9893, title: {ja: "ベースイメージのパッケージの脆弱性", en: "A flaw in a package of the base image"}}
  - {type: cve, name: CVE-2021-28235, title: {ja: "認証に使ったパスワードが消去されずに残る", en: "A password is not cleared after authentication"}}
  - {type: cve, name: CVE-2021-35942, title: {ja: "ベースイメージのパッケージの脆弱性", en: "A flaw in a package of the base image"}}
  - {type: cve, name: CVE-2021-36159, title: {ja: "ベースイメージのパッケージの脆弱性", en: "A flaw in a package of the base image"}}
  - {type: cve, name: CVE-2021-3711, title: {ja: "ベースイメージのパッケージの脆弱性", en: "A flaw in a package of the base image"}}
  - {type: cve, name: CVE-2022-27191, title: {ja: "依存するgolang.org/x/cryptoの脆弱性", en: "A flaw in golang.org/x/crypto, a dependency"}}
  - {type: cve, name: CVE-2023-45288, title: {ja: "HTTP/2のリクエストでサーバーを過負荷にできる", en: "HTTP/2 requests can overload a server"}}
  - {type: cve, name: CVE-2023-47108, title: {ja: "依存するOpenTelemetryの脆弱性", en: "A flaw in OpenTelemetry, a dependency"}}
  - {type: cve, name: CVE-2023-48795, title: {ja: "依存するgolang.org/x/cryptoの脆弱性", en: "A flaw in golang.org/x/crypto, a dependency"}}
  - {type: cve, name: CVE-2024-24786, title: {ja: "依存するgoogle.golang.org/protobufの脆弱性", en: "A flaw in google.golang.org/protobuf, a dependency"}}
  - {type: cve, name: CVE-2024-45337, title: {ja: "依存するgolang.org/x/cryptoの脆弱性", en: "A flaw in golang.org/x/crypto, a dependency"}}
  - {type: cve, name: CVE-2024-45338, title: {ja: "依存するgolang.org/x/netの脆弱性", en: "A flaw in golang.org/x/net, a dependency"}}
  - {type: cve, name: CVE-2025-22869, title: {ja: "依存するgolang.org/x/cryptoの脆弱性", en: "A flaw in golang.org/x/crypto, a dependency"}}
  - {type: cve, name: CVE-2025-22870, title: {ja: "依存するgolang.org/x/netの脆弱性", en: "A flaw in golang.org/x/net, a dependency"}}
  - {type: cve, name: CVE-2025-22872, title: {ja: "依存するgolang.org/x/netの脆弱性", en: "A flaw in golang.org/x/net, a dependency"}}
  - {type: cve, name: CVE-2025-30204, title: {ja: "依存するgolang-jwt/jwtの脆弱性", en: "A flaw in golang-jwt/jwt, a dependency"}}
  - {type: cve, name: CVE-2025-47914, title: {ja: "依存するgolang.org/x/cryptoの脆弱性", en: "A flaw in golang.org/x/crypto, a dependency"}}
  - {type: cve, name: CVE-2025-58181, title: {ja: "依存するgolang.org/x/cryptoの脆弱性", en: "A flaw in golang.org/x/crypto, a dependency"}}
  - {type: cve, name: CVE-2025-61726, title: {ja: "ビルドに使うGoの脆弱性", en: "A flaw in the Go release that builds it"}}
  - {type: cve, name: CVE-2025-61731, title: {ja: "ビルドに使うGoの脆弱性", en: "A flaw in the Go release that builds it"}}
  - {type: cve, name: CVE-2025-61732, title: {ja: "ビルドに使うGoの脆弱性", en: "A flaw in the Go release that builds it"}}
  - {type: cve, name: CVE-2026-25680, title: {ja: "依存するgolang.org/x/netの脆弱性", en: "A flaw in golang.org/x/net, a dependency"}}
  - {type: cve, name: CVE-2026-25681, title: {ja: "依存するgolang.org/x/netの脆弱性", en: "A flaw in golang.org/x/net, a dependency"}}
  - {type: cve, name: CVE-2026-27136, title: {ja: "依存するgolang.org/x/netの脆弱性", en: "A flaw in golang.org/x/net, a dependency"}}
  - {type: cve, name: CVE-2026-29181, title: {ja: "依存するOpenTelemetryの脆弱性", en: "A flaw in OpenTelemetry, a dependency"}}
  - {type: cve, name: CVE-2026-33186, title: {ja: "依存するgRPCの脆弱性", en: "A flaw in gRPC, a dependency"}}
  - {type: cve, name: CVE-2026-33343, title: {ja: "入れ子のトランザクションで認可を回避できる", en: "Nested transactions bypass authorization"}}
  - {type: cve, name: CVE-2026-33413, title: {ja: "複数のAPIで認可を回避できる", en: "Several APIs can be used without authorization"}}
  - {type: cve, name: CVE-2026-39821, title: {ja: "依存するgolang.org/x/netの脆弱性", en: "A flaw in golang.org/x/net, a dependency"}}
  - {type: cve, name: CVE-2026-39828, title: {ja: "依存するgolang.org/x/cryptoの脆弱性", en: "A flaw in golang.org/x/crypto, a dependency"}}
  - {type: cve, name: CVE-2026-39835, title: {ja: "依存するgolang.org/x/cryptoの脆弱性", en: "A flaw in golang.org/x/crypto, a dependency"}}
  - {type: cve, name: CVE-2026-39883, title: {ja: "依存するOpenTelemetryの脆弱性", en: "A flaw in OpenTelemetry, a dependency"}}
  - {type: cve, name: CVE-2026-42502, title: {ja: "依存するgolang.org/x/netの脆弱性", en: "A flaw in golang.org/x/net, a dependency"}}
  - {type: cve, name: CVE-2026-42506, title: {ja: "依存するgolang.org/x/netの脆弱性", en: "A flaw in golang.org/x/net, a dependency"}}
  - {type: cve, name: CVE-2026-46597, title: {ja: "依存するgolang.org/x/cryptoの脆弱性", en: "A flaw in golang.org/x/crypto, a dependency"}}
  - {type: cve, name: CVE-2026-46598, title: {ja: "依存するgolang.org/x/cryptoの脆弱性", en: "A flaw in golang.org/x/crypto, a dependency"}}
