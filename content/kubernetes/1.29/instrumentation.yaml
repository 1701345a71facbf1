format: 1
origin: model
changes:
  - pr: 116897
    kinds: [feature]
    author: Richabanker
    component: kubelet
    urgent: false
    audience: [operator]
    text:
      ja: |
        kubeletがノード、Pod、コンテナのCPUとメモリの使用量などを報告するリソースメトリクスが、安定版になりました。`scrape_error`は非推奨になり、`resource_scrape_error`に置き換わります。
      en: |
        The kubelet's resource metrics, such as the CPU and memory usage of nodes, Pods and containers, are stable. `scrape_error` is deprecated; use `resource_scrape_error` instead.
    based_on: "26ab77db"
    metrics:
      - {name: scrape_error, change: deprecated, replacement: resource_scrape_error}
      - {name: resource_scrape_error, change: added}
      - {name: container_cpu_usage_seconds_total, change: promoted}
      - {name: container_memory_working_set_bytes, change: promoted}
      - {name: container_start_time_seconds, change: promoted}
      - {name: node_cpu_usage_seconds_total, change: promoted}
      - {name: node_memory_working_set_bytes, change: promoted}
      - {name: pod_cpu_usage_seconds_total, change: promoted}
      - {name: pod_memory_working_set_bytes, change: promoted}
