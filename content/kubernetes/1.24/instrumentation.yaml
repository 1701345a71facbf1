format: 1
origin: model
changes:
  - pr: 107207
    author: ehashman
    urgent: true
    audience: [operator]
    title:
      ja: ログの動的なサニタイズを削除
      en: Dynamic log sanitisation is removed
    text:
      ja: |
        ログから機密情報を動的に取り除く実験的な機能が、削除されました。
      en: |
        The experimental dynamic sanitisation of logs is removed.
    based_on: "d7986005"
    detect:
      - kinds: [KubeletConfiguration]
        path: |
          $.logging.sanitization
        severity: warning
        reason:
          ja: |
            ログのサニタイズ機能は削除されました。この設定を外してください。
          en: |
            Log sanitization is removed. Take this key out.
        finds: |
          apiVersion: kubelet.config.k8s.io/v1beta1
          kind: KubeletConfiguration
          logging: {sanitization: true}
        passes: |
          apiVersion: kubelet.config.k8s.io/v1beta1
          kind: KubeletConfiguration
          logging: {format: text}
  - pr: 106539
    detect:
      - kinds: [PrometheusRule]
        path: |
          $..rules[?search(@.expr, 'rest_client_(request|rate_limiter)_duration_seconds') && search(@.expr, '[^a-z_]url[^a-z_]')].expr
        severity: warning
        reason:
          ja: |
            このメトリクスの`url`ラベルは`host`に置き換わります。
          en: |
            This metric has a `host` label in place of `url`.
        finds: |
          apiVersion: monitoring.coreos.com/v1
          kind: PrometheusRule
          metadata: {name: a}
          spec:
            groups:
            - name: a
              rules: [{record: a, expr: 'sum by (url) (rest_client_request_duration_seconds_count)'}]
        passes: |
          apiVersion: monitoring.coreos.com/v1
          kind: PrometheusRule
          metadata: {name: a}
          spec:
            groups:
            - name: a
              rules: [{record: a, expr: 'sum by (host) (rest_client_request_duration_seconds_count)'}]

  - pr: 106366
    kinds: [api-change, feature]
    author: cyclinder
    audience: [operator]
    text:
      ja: |
        ノードの障害による退避の回数を表す`evictions_number`が、非推奨になりました。安定版の`evictions_total`を使います。
      en: |
        The metric `evictions_number`, which counts evictions caused by node failures, is deprecated. Use the stable `evictions_total`.
    based_on: "6de2b9fd"
