language_name: 日本語
og_locale: ja_JP
separator: 、

skip_to_content: 本文へ移動
nav_site: サイト
nav_languages: 言語
nav_trail: 現在の位置
nav_project: プロジェクト
nav_releases: 前後のリリース
home: ホーム
search: 検索
releases: リリース
topics: トピック
upgrade: アップグレード計画
support: サポート期限
todo: 執筆募集
glossary: 用語集
glossary_lead: ガイドで使う用語の一覧です。検索では同じ行の表記をすべて同じ語として扱うため、日本語の検索語で英語だけの項目も見つかります。
contents: 目次
feed: Atomフィード
json: JSON
repository: このサイトのソース
built_with: enpitsuで生成
age: ({date}までのリリース)
age_stale: このサイトのデータは{date}までです。その後のリリースや修正は含まれていません。
age_stale_project: このサイトの{project}のデータは{date}までです。その後のリリースや修正は含まれていません。

home_search: 変更とメモを検索
home_latest: 最新のリリース
home_newest: "{release}の見どころ"
home_guides: ガイド
home_guides_lead: ガイドは、1つのリリースを1つのSIGの視点で読み解いたものです。
home_guides_lead_no_sigs: ガイドは、1つのリリースを執筆者の視点で読み解いたものです。
home_upgrade: アップグレードを計画する
home_upgrade_lead: 2つのバージョンを選ぶと、必要な対応をリリースごとに一覧できます。
home_topics: 1つの機能を追いかける
home_topics_lead: API、フィーチャーゲート、メトリクス、フラグの歴史をたどれます。
home_topics_lead_no_sigs: APIやフラグなどの歴史をたどれます。
home_todo: メモを書き込む
home_todo_lead: まだ要約のない変更を探して、メモを追加できます。
home_legend: ページの読み方
legend_official: アップストリームが公開した文章そのままです。
legend_guide: ガイドによる要約や翻訳です。公式の原文が同期されていれば、その場で開いて確かめられます。
legend_note: その変更が実際に何を意味するかの補足です。公式の内容ではありません。
legend_model: 人ではなく言語モデルが書いた文章です。作業の前に公式の原文で確かめてください。

project_description: "{project}の各リリースの変更点を、SIGごとに要約とメモ付きでまとめています。"
project_description_no_sigs: "{project}の各リリースの変更点を、要約とメモ付きでまとめています。"
project_by_sig: SIG別のリリース一覧
project_by_sig_lead: 各セルは、そのリリースでSIGが担当する変更の数です。小さな数字は、要約のある数とメモのある数です。色の付いたセルにはガイドがあります。
project_other_sigs: "これらのリリースに担当する変更がないSIG:"
project_patches: パッチリリース
patches_count: パッチ{n}件
annotated_count: メモあり{n}件
project_unsynced: 公式のチェンジログは取り込まれていないため、ガイドが扱う変更だけを数えています。
col_release: リリース
col_date: 日付
col_changes: 変更
col_urgent: 要対応
col_translated: 日本語あり
col_summarised: 要約あり
col_annotated: メモあり
col_sig: SIG

release_description: "{project} {release}の変更点です。{changes}のうち{urgent}件は対応が必要です。"
release_description_breaking: "{project} {release}の変更点です。{changes}のうち{breaking}件は破壊的変更です。"
release_description_plain: "{project} {release}の変更点です({changes})。"
release_sigs: 各SIGが担当する変更
release_sigs_no_sigs: ガイド
highlights: ハイライト
advanced: 段階が進んだKEP
release_previous: 前のリリース
release_next: 次のリリース
release_plan: "{from}からのアップグレードを計画"
released: "{date}リリース"
planned: "{date}リリース予定"
due: "スケジュール上の日付: {date}"
due_future: "{date}リリース予定"
due_past: 予定日({date})を過ぎていますが、このサイトのデータはドラフトのままです
eol: "サポート期限: {date}"
eol_future: "{date}までサポート"
eol_past: "{date}にサポート終了"
draft: ドラフト
draft_notice: このチェンジログはドラフトです。項目の追加、修正、削除が今後もありえます。
draft_unnumbered: アップストリームでは「Unreleased」とだけ書かれています。この番号は仮のもので、実際の番号とは異なる場合があります。
unsynced_notice: このリリースの公式チェンジログは取り込まれていないため、ガイドが扱う変更だけを表示しています。
no_changes: アップストリームのチェンジログに、このリリースの項目はありません。
no_entries: チェンジログに項目なし
changelog_unread: チェンジログは未収録
changes_in_guides: ガイドに{changes}、チェンジログは未収録
changes: "{n}件の変更"
urgent_count: 要対応{n}件
breaking_count: 破壊的変更{n}件
missing: チェンジログなし
missing_here: このリリースは公開済みですが、チェンジログはこのサイトにありません。
missing_upstream: アップストリームで読む
missing_notice: "{releases}のチェンジログはこのサイトにありません。下の各項目からアップストリームを参照できます。"
missing_releases: "次のリリースは公開済みですが、チェンジログはこのサイトにありません:"
series_title: "{project} {release}のパッチリリース"
series_lead: "{project} {release}のすべてのパッチリリースと、その日付、変更、修正されたCVEです。"
series_all: "{patches}をまとめて読む"
prose: アップストリームからのお知らせ
prose_security: セキュリティ
prose_warning: アップグレードの注意
prose_known-issue: 既知の問題
prose_highlight: ハイライト
prose_information: 補足
cve_fixed_here: 修正されたCVE
cve_fixed_in: "{releases}で修正されています。"
cve_no_fix: 修正されたリリースを示すデータはありません。
cve_by_design: 設計に起因するため、アップストリームは修正しない方針です。
cve_mitigated_from: "{release}以降、デフォルトの設定では発生しません。"
cve_assumed_before: "{release}より前のリリースに影響するかは不明です。"
cve_evidence: 根拠
cve_mitigated: デフォルトの設定では影響なし
cve_mitigated_in: "{release}で緩和"
cve_assumed: 不明(影響ありとして扱います)
cve_unfixed_by_design: 修正の予定なし
cve_no_advisory: 影響するリリースや修正されたリリースを示すアドバイザリーは、このサイトにありません。下の変更は、このCVEに言及しているだけです。
cve_affected: 影響するリリースと修正されたリリース
cve_mentions: このCVEに言及している変更
cve_severity: 深刻度
cve_section: "{release}のチェンジログ"
cve_unfixed: 修正なし
cve_not_listed: 影響の記載なし
cve_whole_series: すべてのリリース
cve_only_named: アドバイザリーなし({releases}で言及)
cve_reach: "CVEの情報源と、それぞれの収録時点は次のとおりです: {sources}。これより新しいCVEは含まれていない可能性があります。"
cve_undated: 日付不明
cve_no_sources: このプロジェクトのアドバイザリーは収録していないため、各リリースに影響するCVEや修正されたCVEは分かりません。
support_title: "{project}のサポート期限"
support_lead: 各系列の最新のパッチと、サポートが終わる日です。
support_through: データは{date}までのリリースを反映しています。正式な期限は、列の見出しのリンク先で確認できます。
support_latest: 最新のパッチ
support_end: "期限: {date}"
support_end_future: "{date}まで"
support_end_past: "{date}に終了"
support_ended: 終了
support_extended: "延長の期限: {date}"
support_extended_future: 延長は{date}まで
support_extended_past: 延長も{date}に終了
support_timeline: タイムライン
support_today: 今日({date})
support_phase_active: 通常のサポート
support_phase_maintenance: メンテナンスのみ
support_phase_extended: 延長サポート
support_phase_open: 期限は未定
source_credit: "公式の原文の出典:"
source_licence: "{license}ライセンス"

sig_name: SIG {name}
sig_general: 全般
page_moved: "このページは移動しました:"
general_moved: "このリリースにSIGのない変更はありません。すべての変更は次のページにあります:"
sig_description: "{project}の{sig}について、各リリースのガイド、変更件数、対応が必要な変更をまとめています。"
sig_urgent: 対応が必要な変更
sig_only_labelled: "{project}のマイナーリリースに、{sig}が担当する変更はありません。このSIGのラベルは、以下の変更に付いています。"
guide_only_labelled: このリリースに、このSIGが担当する変更はありません。このSIGのラベルが付いた、ほかのSIGの変更を掲載しています。
sig_labelled: ラベルの付いた変更だけがあるリリース
with_label: ラベルの付いた{changes}
sig_all_releases: "{sig}の全リリース"
guide: ガイド
guide_title: "{project} {release}: {sig}"
guide_none: ガイドはまだありません。アップストリームがこのSIGに分類した変更を掲載しています。
guide_none_no_sigs: ガイドはまだありません。アップストリームの変更をそのまま掲載しています。
guide_partial: このガイドは、SIGの変更{total}件のうち{covered}件を扱っています。残りはページの最後に掲載しています。
guide_partial_no_sigs: このガイドは、変更{total}件のうち{covered}件を扱っています。残りはページの最後に掲載しています。
guide_selection: このガイドは、執筆者が選んだ変更を扱っています。このSIGの変更はほかにもある可能性があります。
guide_selection_no_sigs: このガイドは、執筆者が選んだ変更を扱っています。変更はほかにもある可能性があります。
guide_impressions: 所感
guide_owners: "担当:"
guide_draft: このガイドは執筆中の下書きです。
guide_references: 参考資料
guide_whole_release: "{release}のすべての変更"

section_urgent: アップグレード前の注意点
section_breaking: 破壊的変更
section_deprecation: 非推奨
section_by-feature: 機能ごとの変更
section_api-change: APIの変更
section_feature: 機能
section_design: 設計
section_documentation: ドキュメント
section_failing-test: テストの失敗
section_bug: バグとリグレッションの修正
section_other: その他の変更
section_rest: このガイドで扱っていない変更
section_labelled: このSIGのラベルが付いた、ほかのSIGの変更

kind_breaking: 破壊的変更
kind_deprecation: 非推奨
kind_api-change: API変更
kind_feature: 機能
kind_design: 設計
kind_documentation: ドキュメント
kind_failing-test: テストの失敗
kind_bug: バグ修正
kind_regression: リグレッション
kind_cleanup: 整理
kind_flake: 不安定なテスト
kind_other: その他

audience_operator: 運用者
audience_user: 利用者
audience_developer: 開発者
audience_for: "{audience}向け"
stage_alpha: アルファ
stage_beta: ベータ
stage_ga: GA
stage_deprecated: 非推奨
stage_removed: 削除
default_on: デフォルトで有効
default_off: デフォルトで無効
gate: フィーチャーゲート
metric: メトリクス
metric_labels: ラベル
metric_added: 追加
metric_present: 存在を確認
metric_changed: 変更
metric_promoted: 昇格
metric_deprecated: 非推奨
metric_removed: 削除

urgent: 要対応
urgent_judged: 要対応(ガイドの判断)
official: 公式の原文
wording: ガイドの文章
note: メモ
by_model: AIが執筆
checked_by: "{by}が確認"
untranslated: 未翻訳
outdated: この文章が書かれた後に、公式の原文が変更されています。
behind: "要見直し: 別の言語の文章が更新されています"
from_release: "{release}のメモ"
also_in: 同じ変更を含むリリース
backport_of: バックポート元
backported_to: バックポート先
reverts: 取り消す変更
reverted_by: "この変更は取り消されました:"
covered_by: まとめて要約
documentation: ドキュメント
permalink: この変更へのリンク
change_about: 詳細
change_in_full: 全文と詳細
change_close: 閉じる
change_shown: "本文:"
change_title: "見出し:"
change_unsigned_notes: "署名のないメモ:"
change_without_pr: PR番号のない変更
highlight: ハイライト
link_announcement: リリース告知
link_blog: ブログ
link_release: 公式のリリース告知
voice_texts: このページの文章
voice_changes: 変更の説明
voice_frame: 導入、ハイライト、各項目の見出し
voice_official: 変更の説明は、印のあるものを除いて公式の原文です。
voice_model: "{what}は、印のあるものを除いてAIが執筆しました。"
voice_model_by: "{what}は、印のあるものを除いてAIが執筆しました({by})。"
voice_human: "{what}は、印のあるものを除いてガイドの執筆者が書きました。"
voice_human_by: "{what}は、印のあるものを除いて{by}が書きました。"
voice_checked: "内容は{by}が確認しています。"
voice_untranslated: まだ翻訳されていません。
voice_compare: 公式の原文は各項目の「詳細」にあります。
change_labels: "ラベル:"
add_note: メモを追加
add_text: 訳を提案

filters: 絞り込み
filter_sig: SIG
filter_sig_label: SIGのラベル
filter_kind: 種類
filter_kind_label: 種類のラベル
filter_section: セクション
filter_all: すべて
filter_notes: メモあり
filter_count: "{total}件中{n}件を表示"
filter_clear: 解除
filter_none: すべての条件に一致する変更はありません。

not_found: ページが見つかりません
not_found_lead: このアドレスにページはありません。ホームか検索からお探しください。
feed_note: "{subject}へのメモ"
feed_releases: リリースとセキュリティ修正
feed_of_releases: リリースとセキュリティ修正のAtomフィード
feed_fixes: "{cves}を修正"

# Search
search_label: 変更点とメモを検索
search_results: 検索結果
search_total: "{n}件の変更"
search_total_pages: "{changes}と、ほか{n}件のページ"
search_diagnosed: 既知の原因と、語の一部が一致する結果です。
search_diagnosis: "{change}の既知の症状です"
search_cause: 何が起きたか
search_remedy: 対処
search_symptom: 症状
search_note: メモ
search_fault: 絞り込み条件{filter}に当てはまるものはありません。
search_fault_fix: 絞り込み条件{filter}に当てはまるものはありません。{fix}ではありませんか？
search_unfiltered: 絞り込みを解除すると{n}件あります。
search_kind_post: 公式ブログ
search_none: 一致する変更はありません。
search_partial: すべての語を含む変更はありません。一部が一致する{n}件を、近い順に表示します。
search_partial_one: すべての語を含む変更はありません。近いものを1件表示します。
search_set-aside: "除いた語: {words}"
search_completion: 「{from}」そのものはありません。これで始まる別の番号({to})の結果です。
search_covers: 検索したのは、{releases}のチェンジログとメモです。リリースノートのない変更は含まれません。
search_reverted: リバート済み
search_kind_overview: 概要
search_kind_topic: トピック
search_gaps: "チェンジログがこのサイトにないため、検索していないリリース: {project} {releases}"
search_all: "{n}件の結果をすべて見る"
search_more: さらに表示
search_searching: 検索しています…
search_suggestion: "もしかして: {query}"
search_expansion: 「{from}」は次の語でも検索しています：{to}
search_in_note: メモに一致
search_see: "機能: {topic}"
search_official: "公式の解説: {link}"
search_topic: "{project}での歩みを見る"
search_error_long: 検索語が長すぎます。{n}文字以内にしてください。
search_error_fetch: 検索用のデータを読み込めませんでした。接続を確認して、もう一度お試しください。
search_error_timeout: 検索インデックスの読み込みが時間切れになりました。
search_error_outdated: サイトが更新されました。ページを再読み込みしてから検索してください。
search_retry: 再試行
search_needs_script: 検索はブラウザーの中で動くため、JavaScriptが必要です。ほかのページはJavaScriptなしで読めます。
search_sort: 並び順
search_sort_relevance: 関連度順
search_sort_newest: 新しいリリース順
search_sort_oldest: 古いリリース順
search_project: プロジェクト
search_release: リリース
search_from: 開始
search_to: 終了
search_only: 条件
search_any: 指定なし
search_clear: 絞り込みを解除
search_help: 検索のしかた
search_help_lead: 公式の原文、ガイド、メモを、言語を問わずまとめて検索します。どのページでも / または Ctrl-K で始められます。
search_example_name: EndpointSlice
search_help_name: 名前の全体でも一部でも見つかります。大文字と小文字は区別しません。フラグやメトリクスも同様です。
search_example_error: "unknown flag: --log-dir"
search_help_error: エラー、アラートのルール、質問をそのまま入力できます。既知の原因があれば先頭に示します。すべての語を含む変更がなければ、近いものを表示します。
search_example_across: 証明書 ローテーション
search_help_across: すべての語を含む変更を探します。用語集にある語は、英語だけの項目にも一致します。
search_example_phrase: '"memory leak" -windows'
search_help_phrase: 引用符で囲むと語句どおりに探し、- を付けた語は除きます。
search_example_key: "#91637"
search_help_key: プルリクエストの番号です。@作者、KEP、CVEでも探せます。
search_help_key_no_sigs: プルリクエストの番号です。@作者やCVEでも探せます。
search_example_filter: sig:network is:urgent release:1.30..1.33
search_example_filter_no_sigs: kind:bug release:1.2..1.4
search_help_filter: "絞り込みです。project:、kind:、has:notesも使えます。"

# Topics
topics_type_api: APIの種類
topics_type_gate: フィーチャーゲート
topics_type_metric: メトリクス
topics_type_flag: フラグ
topics_type_field: フィールド
topics_type_setting: 設定
topics_type_kep: KEP
topics_type_cve: CVE

topics_home_title: "{project}のトピック"
topics_home_lead: 1つの名前について、リリースをまたいで変更をたどれます。
topics_index_title: "{project}の{index}"
topics_index_api: APIとその削除
topics_index_gate: フィーチャーゲート
topics_index_metric: メトリクス
topics_index_flag: フラグ
topics_index_kep: KEP
topics_index_cve: CVE
topics_about_api: 各リリースで提供が終わるAPIバージョンとその移行先、そしてすべての種類の一覧です。
topics_about_gate: ステージやデフォルト値が変わったフィーチャーゲートを、リリースごとに並べています。
topics_about_metric: コンポーネント別のメトリクスと、その型、ラベル、現在の状態です。
topics_about_flag: プログラム別のコマンドラインフラグと、その現在の状態です。同じ名前のフラグは、プログラムが違っても1つのページにまとまります。
topics_about_kep: SIG別の機能提案です。計画と実際の経過を見比べられます。
topics_about_kep_no_sigs: 機能提案です。計画と実際の経過を見比べられます。
topics_about_cve: 脆弱性と、それを修正したリリースです。変更の中で言及されているだけのものも含みます。
topics_filter_text: キーワード
topics_filter_none: 条件に合うものはありません。
topics_year: 年
topics_removed_in: "{release}で削除"
topics_removal_planned: "{release}で削除予定"
topics_no_removal: 非推奨（削除時期は未定）
topics_all_kinds: すべての種類
topics_undated: 時期が不明なもの
topics_no_component: コンポーネント不明
topics_no_program: プログラム不明
topics_cves_limit: CVEに言及した項目が、その修正とは限りません。CVE番号を書かないセキュリティ修正も多くあります。

topics_title: "{name}（{project}の{type}）"
topics_lead: "{project} {releases}で{changes}"
topics_lead_none: このサイトにある{project}の変更には登場しません。
topics_aliases: 別の表記
topics_moved: "これは次のトピックの別の表記です:"
topics_description_from: "説明の出典:"
topics_records_from: "記録の出典:"
topics_field_steps: フィールド{n}件（変更の新しい順）
topics_field_release: 表示するリリース
topics_field_on: "{release}: デフォルトで使用可"
topics_field_off: "{release}: ゲートの有効化が必要"
topics_field_unknown: "{release}: ゲートのデフォルトは不明"
topics_field_refused: "{release}: 設定不可"
topics_field_deprecated: "{release}: 非推奨"
topics_field_official: 公式の解説
topics_field_gates: ゲートは、公式の説明かこのサイトの記録にある場合に表示します。値によっては別のゲートが必要です。また、アルファ版やベータ版のAPIバージョンは、それ自体が無効の場合があります。
topics_record: 詳細
topics_lifecycle: ライフサイクル
topics_related: 関連トピック
topics_changes: 変更（古い順）
topics_backports: "{n}件のパッチリリースへのバックポート"
topics_plans: 計画
topics_plans_lead: KEPのマイルストーンは提案者の目標で、そのとおりに進んだとは限りません。
topics_track_history: 実際の経過
topics_track_plan: "{name}の計画"
topics_look_on: デフォルトで有効
topics_look_off: デフォルトで無効
topics_look_plan: 予定
topics_look_unknown: 出典なし
topics_on: 有効
topics_off: 無効
topics_locked: "{state}（固定）"
topics_unknown: 不明
topics_likely: 推定
topics_silent: チェンジログに記載なし
topics_earlier: 以前から
topics_or_earlier: "{release}以前"
topics_unlisted_in: "{release}でリファレンスから消えました"
topics_value_before: "{release}より前は{value}"
topics_planned: "{release}（予定）"
topics_draft: "{release}（ドラフト）"
topics_since: "{release}から提供"

topics_col_from: リリース
topics_col_release: リリース
topics_col_releases: リリース
topics_col_planned: 予定
topics_col_stage: ステージ
topics_col_default: デフォルト
topics_col_source: 出典
topics_col_status: 状態
topics_col_name: 名前
topics_col_title: 題名
topics_col_changes: 変更の数
topics_col_change: 変更
topics_col_last_event: 現在の状態
topics_col_kind: 種類
topics_col_gate: フィーチャーゲート
topics_col_metric: メトリクス
topics_col_kep: KEP
topics_col_cve: CVE
topics_col_series: 系列
topics_col_affected: 影響
topics_col_fixed: 修正
topics_col_version: APIバージョン
topics_col_deprecated: 非推奨
topics_col_removed: 削除
topics_col_replacement: 移行先
topics_col_component: コンポーネント
topics_col_type: 型
topics_col_labels: ラベル
topics_col_field: フィールド
topics_col_history: 履歴
topics_col_description: 説明
topics_col_program: プログラム
topics_col_added: 追加
topics_col_stability: 安定性

topics_source_guide: ガイド {change}
topics_source_changelog: 公式の文章 {change}
topics_source_added: このサイトの記載
topics_source_corrected: "{name}（このサイトで補正）"
topics_overruled: "{name}では「{state}」です。"
topics_agrees: "{name}の記録とも整合します。"
topics_reach_gate: フィーチャーゲートの公式の記録は{release}までです。それ以降は、ガイドやチェンジログに記載のあることしか分かりません。
topics_reach_api: APIの記録は{release}までです。定義があっても提供されているとは限らず、アルファ版や最近のベータ版は有効化が必要です。
topics_reach_flag: フラグのリファレンスは{first}から{release}までを対象とします。反映が1リリース遅れることがあり、削除のかなり前に載らなくなるフラグもあります。
topics_reach_metric: メトリクスのリファレンスは{first}から{release}までを対象とします。更新が不定期なため、反映が1リリース遅れることがあります。
topics_reach_setting: 設定ファイルのリファレンスは{first}から{release}までです。分かるのはキーの履歴だけで、ファイルのバージョンの履歴は含みません。
topics_not_recorded: このビルドの記録には載っていないため、ガイドやチェンジログに記載のあることしか分かりません。
topics_no_record: このビルドには該当する記録がないため、ガイドやチェンジログに記載のあることしか分かりません。
topics_wording_limit: 「推定」は、記録のない箇所をチェンジログの文面から機械的に読み取ったものです。
topics_kep_not_listed: このビルドにはこのKEPのファイルがないため、題名と計画は不明です。
topics_kep_gates: 以下は、このKEPまたはそのフィーチャーゲートに触れた変更です。
feature_of: 機能
feature_link_announcement: リリース告知
feature_link_blog: 公式ブログ
feature_link_kep: 提案書
feature_explanation: 公式の解説
feature_posts: 公式ブログの記事
feature_summary: KEPの概要
feature_announcement: "{release}のリリース告知"
feature_translation: 公式の翻訳
feature_authors: "著者:"
feature_translators: "翻訳:"
feature_excerpt: "抜粋元:"
feature_whole: 全文を読む
feature_original: 原文
feature_plan: "{release}で{stage}"
feature_plans: KEPの計画では{plans}です。実際とは異なる場合があります。
feature_no_gate: KEPにフィーチャーゲートの記載はありません。
feature_unknown_gate: KEPには{gates}とありますが、この名前のフィーチャーゲートは記録にありません。
feature_shared_gate: ほかのKEPと共通のゲートのため、時期はこの機能のものと異なる場合があります。
topics_unsynced: このビルドには公式のチェンジログがないため、ガイドが扱う変更だけを表示しています。

topics_summary: 増えたもの・なくなったもの
topics_summary_api: APIバージョン
topics_summary_field: フィールド
topics_summary_gate: フィーチャーゲート
topics_summary_flag: フラグ
topics_summary_metric: メトリクス
topics_summary_setting: 設定
topics_summary_limit: 公式の記録とガイド、そして文面からの推定に基づきます。「チェンジログに記載なし」は、このリリースのどの項目にも名前が出てこないものです。リファレンスへの反映は1リリース遅れることがあります。
topics_summary_unreached: "次のものは、このリリースでの変化を示す記録がないため、抜けが多いおそれがあります: {types}。"
topics_summary_sources: ゲートごとの出典
topics_apis_count: APIバージョン{n}件
topics_fields_count: フィールド{n}件
topics_gates_count: フィーチャーゲート{n}件
topics_metrics_count: メトリクス{n}件
topics_flags_count: フラグ{n}件
topics_settings_count: 設定{n}件
topics_silent_count: チェンジログに記載なし{n}件
metrics_title: "{project} {release}: メトリクスの変更"
metrics_link: "{release}のメトリクスの変更すべて"
metrics_count: "{effect}{n}件"
metrics_promoted_to: "{stage}に昇格"
metrics_recorded: すべてのSIGのチェンジログと、公式のメトリクスのリファレンスからまとめています。リファレンスへの反映は1リリース遅れることがあります。「掲載終了」はリファレンスから消えたもので、非表示になったか、削除された可能性があります。
metrics_unrecorded: このリリースの差分がわかるリファレンスがないため、チェンジログだけからまとめています。載っていない変更や、別のリリースの型やラベルを含むことがあります。
metrics_unnamed: 次のメトリクスは、チェンジログに名前がありません。説明は公式のリファレンスの原文です。
metrics_above: 次のメトリクスも、上の{component}に載せた{change}によるものです。
metrics_no_component: その他のコンポーネント
metrics_others: メトリクスに関するその他の変更
history_effect_added: 追加
history_effect_promoted: 昇格
history_effect_default: デフォルト値の変更
history_effect_locked: 固定
history_effect_deprecated: 非推奨
history_effect_unlisted: 掲載終了
history_effect_removed: 削除
history_effect_changed: 変更
history_first_seen: 最初の記録
history_available: 利用可能
history_likely: "{text}（推定）"
history_removed: "{release}で削除されました。"
history_feature_will_stay: 削除されるのは切り替えだけで、機能は残ります。
history_feature_stays: その時点でGAだったため、なくなったのは切り替えだけで、機能は残っています。
history_unlisted: "{release}以降は公式のリファレンスに載っていません。非表示になったか、削除された可能性があります。"
history_hidden: "{release}以降は公式のリファレンスに載っていません。"
history_reprieved: "{release}から非推奨ではなくなりました。"
history_since: "{release}から{state}です。"
history_since_or_earlier: 遅くとも{release}から{state}です。
history_undated: "{state}です。"
history_default: "{state}です。"
history_default_since: "{release}から{state}です。"
history_came_as: "{release}で{state}として導入されました。"
history_on_from: "{release}からデフォルトで有効です。"
history_known_through: "{release}より後の状態は分かりません。"
history_planned: "{release}での予定: {state}。"
history_draft: "{release}のドラフトでは{state}です。"
history_in: "{release}では{state}です。"
history_changed: 最後の変更は{release}です。
history_new_default: デフォルト値は{release}から{value}です。
history_use: 移行先は{name}です。
history_no_start: 追加された時期を示す出典はありません。
history_added_in: "{release}で追加されました。"
history_gate: フィーチャーゲートは{gates}です。
history_no_gate: このフィールドを制御するフィーチャーゲートは確認されていません。
history_usable_since: "{release}からデフォルトで使えます。"
history_usable_since_or_earlier: 遅くとも{release}からデフォルトで使えます。
history_unusable: デフォルトでは使えません。ゲートを有効にする必要があります。
history_unusable_since: "{release}からデフォルトでは使えません。ゲートを有効にする必要があります。"
history_gone_with_gate: ゲートが無効のまま{release}で削除されたため、現在は使えません。
history_usable_unknown: ゲートがデフォルトで有効かどうかは分かりません。
history_draft_on: "{release}のドラフトではデフォルトで使えます。"
history_draft_off: "{release}のドラフトではデフォルトでは使えません。"
history_server_keeps: ゲートが無効の間もAPIサーバーは値を保存しますが、値を設定するコンポーネントはありません。
history_server_refuses: この位置ではAPIサーバーが受け付けないため、設定できません。
history_gate_fact_human: "コントリビューターが{file}に記録した情報です。"
history_gate_fact_model: "モデルが{file}に記録した情報です。"
history_place: "{kinds}での位置: {paths}"
history_explained: "公式: {name} {url}"
history_no_steps: 追加や削除の時期を示す出典はありません。

# The upgrade planner
upgrade_title: "{project}のアップグレード計画"
upgrade_lead: 使用中のリリースと移行先を選ぶと、先に済ませる作業を1つのチェックリストにします。
upgrade_needs_script: 計画の作成にはJavaScriptが必要です。使えない場合は、使用中のリリースより後の各リリースで、対応が必要な変更を確認してください。
upgrade_from: 現在
upgrade_to: 移行先
upgrade_component: コンポーネント
upgrade_audience: 対象者
upgrade_provider: プロバイダー
upgrade_provider_none: なし
upgrade_managed: マネージドのコントロールプレーン
upgrade_loading: 計画を作成しています…
upgrade_failed: 計画のデータを読み込めなかったか、時間がかかりすぎました。
upgrade_checker_loading: "チェッカーを読み込んでいます: {percent}%"
upgrade_checker_reading: "ファイルを確認しています: {n} / {total}"
upgrade_checker_failed: チェッカーを読み込めなかったか、途中で停止したため、ファイルは確認されていません。
upgrade_checker_missing: このサイトはチェッカーなしでビルドされているため、ファイルは確認されていません。ターミナルでは「enpitsu upgrade --affects」で確認できます。
upgrade_retry: 再試行
upgrade_bad_version: 「{text}」は{example}のようなリリース番号ではありません。一覧から選んでください。
upgrade_backwards: "{to}は{from}より後のリリースではありません。使用中のリリース、移行先の順に選んでください。"
upgrade_outside: "{from}から{to}までのデータはありません。収録範囲は{first}から{last}までです。"

upgrade_plan_title: "{project} {from} → {to}"
upgrade_summary: 変更は{n}件です。先に対応するものが{first}件、削除・非推奨化・デフォルトの変更が{other}件あります。
upgrade_summary_unflagged: 変更は{n}件です。そのうち{other}件は、破壊的変更、削除、非推奨化、デフォルトの変更のいずれかです。
upgrade_summary_missing: この範囲のチェンジログがこのサイトにないため、変更は分かりません。
upgrade_summary_plain: 変更は{n}件です。
upgrade_support: "{release}のサポート期限は{date}です。"
upgrade_support_past: "{release}のサポートは{date}に終了しています。"
upgrade_support_open: "{release}のサポート期限は未定です。"
upgrade_support_unlisted: "{release}は、プロバイダーのサポート予定にありません。"
upgrade_support_extended: 延長サポートは{date}までです。
upgrade_cves_fixed: "{from}に影響し、{to}では修正済みのCVE"
upgrade_cves_mitigated: "{to}のデフォルトの設定では発生しないCVE"
upgrade_cves_open: "{to}に影響するCVE"
upgrade_cve_fix: "{release}で修正"
upgrade_cve_no_fix: 修正は未確認
upgrade_cve_by_design: 修正の予定なし
upgrade_cve_mitigated: "{release}で緩和"
upgrade_cve_assumed: "{release}より前のリリースへの影響は未確認"
upgrade_cve_new: 現在のリリースには影響なし
upgrade_prose_other: アップストリームのハイライトと補足
upgrade_headline: "{files}に、{blockers}、{warnings}があります。"
upgrade_headline_earlier: うち{n}件は、{from}ですでに該当します。
upgrade_headline_unchecked: "未確認: {unchecked}。"
upgrade_blocker_count: ブロッカー{n}件
upgrade_warning_count: 警告{n}件
upgrade_unchecked_files: ファイル{n}件の全体または一部
upgrade_unchecked_changes: 自分で確認が必要な変更{n}件
upgrade_unchecked_releases: "{releases}のうちデータにない部分"
upgrade_unchecked_rest: ファイルからは分からないこと
upgrade_files: "{n}個のファイル"
upgrade_group_first: 先に対応すること
upgrade_group_removal: 削除と互換性のない変更
upgrade_group_deprecation: 非推奨化
upgrade_group_default: デフォルトの変更
upgrade_group_other: その他の変更
upgrade_group_patch: 修正とその他の変更
upgrade_names: 公式の記録でなくなるもの
upgrade_net_gates: フィーチャーゲートの差分({from}から{to}まで)
upgrade_blockers: "ブロッカー: このアップグレードで動かなくなるもの"
upgrade_warnings: 警告
upgrade_earlier: "以前からの課題: {from}ですでに該当するもの"
upgrade_unchecked: 確認できなかった入力
upgrade_infos: 参考情報
upgrade_accepted: 承知済み
upgrade_unseen: "自分で確認すること: ファイルだけでは判断できない変更"
upgrade_unmatched: ファイルを調べ、見つからなかった変更
upgrade_unsought: 調べる手段がない削除
upgrade_developers: 開発者だけに関係する変更
upgrade_finding_removed: "{name}は{release}で削除されています。"
upgrade_finding_unserved: "{name}は{release}から提供されません。"
upgrade_finding_locked: "{name}は{release}から{value}に固定され、ほかの値は拒否されます。"
upgrade_finding_needless: "{name}は{release}から{value}に固定されています。ゲートが削除される前に、この設定を外せます。"
upgrade_finding_deprecated: "{name}は{release}から非推奨です。"
upgrade_finding_undated: "{name}は、記録が始まる前から非推奨か、値が固定されています。"
upgrade_finding_unlisted: "{name}は{release}から公式のリファレンスにありません。非表示になったか、削除された可能性があります。"
upgrade_finding_absent: "{name}は{release}より前には存在しません。"
upgrade_finding_changed: "{name}は{release}で変更されます。"
upgrade_finding_default: "{name}のデフォルトは{release}で変わります。"
upgrade_finding_promoted: "{name}は{release}で昇格します。"
upgrade_finding_unknown: フィーチャーゲート{name}の記録がありません。プログラムは、知らないゲートを拒否します。
upgrade_finding_off: "{name}は、{gates}を有効にしない限り{to}では無視されます。"
upgrade_finding_opt_in: "{name}は、有効にしない限り{to}では提供されません。"
upgrade_finding_detected: "{release}から、{name}の影響を受けます。"
upgrade_finding_reason: "{release}以降({name}): {reason}"
upgrade_finding_skew: "{name}は、{release}以降と組み合わせるには古すぎます。先にノードをアップグレードしてください。"
upgrade_doubt_foreign: 別のプログラムのコンテナ、オブジェクト、またはチャートの値なので、同名の別物の可能性があります。
upgrade_doubt_stranger: 別のコマンドの引数なので、同名の別物の可能性があります。
upgrade_doubt_loose: ここでは名前が書かれているだけで、設定や参照ではない可能性があります。
upgrade_doubt_shared: ほかのプログラムには残りますが、どのプログラムの設定かがファイルから分かりません。
upgrade_doubt_branch: テンプレートの別の分岐には、提供されるバージョンがあります。
upgrade_doubt_kind: 該当するのは一部の種類のリソースだけです。
upgrade_doubt_value: 値はファイルから分かりません。
upgrade_doubt_ignored: 指定はできますが、効果はなくなっています。
upgrade_doubt_late: 根拠のリファレンスは、1リリース遅れていることがあります。
upgrade_doubt_unnamed: どのプログラムに渡されるかは、ファイルから分かりません。
upgrade_doubt_guessed: このプログラムの設定かどうかは、キーの名前からの推測です。
upgrade_doubt_guarded: テンプレートがクラスターのバージョンで分岐するため、出力されない可能性があります。
upgrade_doubt_bypassed: テンプレートの、古いクラスター向けの分岐です。
upgrade_doubt_reference: オブジェクト自身のバージョンではなく、名前が書かれている箇所です。
upgrade_doubt_applied: アノテーションkubectl.kubernetes.io/last-applied-configurationにあるため、適用元のファイルに残っている可能性があります。
upgrade_doubt_selected: このルールには提供されるバージョンがないため、何にも一致しません。
upgrade_doubt_paired: 同じドキュメントに移行先も書かれています。
upgrade_doubt_code: プログラムのソースの中にあり、テスト用の可能性があります。
upgrade_doubt_allowed: ファイルの中のゲートや設定で許可されています。
upgrade_why_invalid: YAMLやJSONとして正しくないため、テキストとしてだけ読みました。
upgrade_why_encoding: UTF-8でも、BOM付きのUTF-16でもありません。
upgrade_why_large: 大きすぎます。
upgrade_why_unreadable: 読み込めません。
upgrade_why_link: フォルダーの外を指すか、行き先のないリンクです。
upgrade_why_damaged: Helmリリースを展開できません。
upgrade_why_computed: apiVersionが変数で決まります。レンダリング後のマニフェストを確認してください。
upgrade_why_empty: 空のファイルです。出力したコマンドが失敗していないか確認してください。
upgrade_why_chart: チャートは名前だけか、圧縮されています。helm templateの出力を確認してください。
upgrade_why_terraform: Terraform独自のリソースタイプは読みません。クラスターのオブジェクトを確認してください。
upgrade_why_source: プログラムのソースは解析しません。リクエストはAPIサーバーのメトリクスで確認してください。
upgrade_why_binary: テキストではありません。
upgrade_rule_removed: 移行先のリリースで削除済みのものを使っています。
upgrade_rule_deprecated: 移行先のリリースで非推奨のものを使っています。
upgrade_rule_unlisted: 公式のリファレンスからなくなったものを使っています。
upgrade_rule_locked: 移行先のリリースで値が固定されたフィーチャーゲートを設定しています。
upgrade_rule_absent: 移行先のリリースにまだないものを使っています。
upgrade_rule_unknown: 記録にないフィーチャーゲートを設定しています。
upgrade_rule_off: 移行先のリリースでデフォルトでは無効なものを使っています。
upgrade_rule_skew: ノードのリリースが、移行先に対して古すぎます。
upgrade_rule_changed: 途中のリリースで扱いが変わるものがあります。
upgrade_rule_help: "移行先と変更へのリンクはメッセージにあります。承知済みにするには、その行に「# enpitsu:ignore 理由」と書きます。計画の全体: {url}"
upgrade_cited: 原因の変更
upgrade_to_findings: 詳細を見る
upgrade_of_program: "{program}の{name}"
upgrade_helm: Helmリリース{name}
upgrade_accepted_because: "承知済み: {reason}"
upgrade_mentions: 使用中の名前に触れている変更
upgrade_folded: ほかに{n}件あります(ここでは省略)。
upgrade_use_all: --allで表示します
upgrade_see_page: "メモ付きの計画: {url}"
upgrade_more: ほか{n}件

upgrade_likely_first: 要対応と推定
upgrade_likely_removal: 削除と推定
upgrade_likely_deprecation: 非推奨化と推定
upgrade_likely_default: デフォルトの変更と推定
upgrade_model_wording: ガイドの文章、AIが執筆
upgrade_reverted: "#{pr}で取り消し"
upgrade_outdated: 要見直しの文章
upgrade_effect_named: "{name}への言及があります"

upgrade_api_removed: "{release}から提供されません。"
upgrade_api_deprecated: "{release}で非推奨になります。"
upgrade_api_goes: "{release}から提供されません。"
upgrade_api_use: 移行先は{version}です。
upgrade_api_use_from: 移行先は{version}で、{release}から使えます。
upgrade_api_use_interim: 今は{interim}に、{release}からは{version}に移行できます。
upgrade_api_other_fields: "フィールドも変わります: {fields}。"
upgrade_api_use_until: この移行先も{release}でなくなります。
upgrade_api_likely: (文面からの推定)
upgrade_name_removed: "{release}で削除されます。"
upgrade_name_deprecated: "{release}で非推奨になります。"
upgrade_name_unlisted: "{release}から公式のリファレンスに載りません。非表示になるか、削除される可能性があります。"
upgrade_source: "出典: {name}"
upgrade_source_guide: このサイト
upgrade_source_list: 公式の記録
upgrade_source_changelog: 文面からの推定
upgrade_unknown: 記録なし
upgrade_on: 有効
upgrade_off: 無効
upgrade_locked: 固定
upgrade_col_before: 直前の記録
upgrade_col_after: 変更後
upgrade_col_when: 時期と出典

upgrade_notice_starts: データは{releases}から始まります。それより前のリリースは、この計画に含まれません。
upgrade_notice_ends: データは{releases}までです。それより後のリリースは、この計画に含まれません。
upgrade_notice_patches: "{releases}のチェンジログがこのサイトにないため、その修正はこの計画に含まれません。"
upgrade_notice_upstream: "アップストリーム: {url}"
upgrade_notice_missing: "{releases}にはチェンジログもガイドもないため、その変更はこの計画に含まれません。"
upgrade_notice_unsynced: "{releases}の公式チェンジログは同期されていません。この計画にあるのは、ガイドが取り上げた内容だけで、対応が必要な変更が漏れている可能性があります。残りは「enpitsu sync」で追加できます。"
upgrade_notice_draft: "{releases}のチェンジログはドラフトで、今後変わる可能性があります。"
upgrade_notice_gates: フィーチャーゲートの記録は{releases}の全体を網羅していません。その範囲では、ガイドやチェンジログに記載のあるものだけを示します。
upgrade_notice_apis: APIの記録は{releases}に届いていません。その範囲では、ガイドやチェンジログに記載のある削除だけを示します。
upgrade_notice_names: フラグ、メトリクス、または設定のリファレンスは{releases}に届いていません。その範囲では、ガイドやチェンジログに記載のあるものだけを示します。
upgrade_notice_hidden: 対応が必要な変更のうち{n}件が、絞り込みで非表示になっています。
upgrade_notice_filter: "この計画は絞り込まれています: {filter}。ファイルへの指摘は絞り込みで隠れません。"
upgrade_notice_unchecked: "未確認: {files}。{why}"
upgrade_notice_by_hand: "次の変更は自分で確認してください: {changes}。{url}"
upgrade_notice_templates: "{n}件のファイルはテンプレートで、直接書かれた部分だけを確認しました。レンダリング後のマニフェストも確認してください。"
upgrade_notice_unexplained: "enpitsu:ignoreは、後ろに理由がないと無効です: {files}。"
upgrade_notice_excluded: "--excludeやgitの除外設定により、{n}件のファイルまたはフォルダーを対象外にしました。"

upgrade_affects: 自分の環境に影響する？
upgrade_affects_lead: マニフェスト、テンプレート、設定ファイル、コマンドライン、クラスターの出力を貼り付けるか、ドロップしてください。このブラウザーの中だけで読み取り、送信も保存もしません。
upgrade_paste: 設定の内容
upgrade_pasted: 貼り付け
upgrade_choose_files: ファイルを選ぶ
upgrade_choose_folder: フォルダーを選ぶ
upgrade_clear: 消去して計画全体を表示
upgrade_loaded: "{n}個のファイルを読み込みました。"
upgrade_loaded_one: 1個のファイルを読み込みました。
upgrade_remove: "{name}を外す"
upgrade_renamed: 同じ名前があるため、{name}として追加しました。
upgrade_nothing: 確認できるファイルがありませんでした。
upgrade_forgotten: ファイルは保存しないため、先ほどのファイルは引き継がれていません。結果を見るには、もう一度追加してください。
upgrade_too_large: "{files}ファイルを超えているため、確認していません。分けて確認してください。"
upgrade_unreadable: ファイルを読み取れなかったため、確認していません。

upgrade_progress: "{total}件中{n}件を確認済み"
upgrade_done: "確認済み: {name}"
upgrade_untick: チェックを消去
upgrade_undo: 元に戻す
upgrade_copy_link: リンクをコピー
upgrade_copy_markdown: Markdownをコピー
upgrade_download: Markdownを保存
upgrade_print: 印刷
upgrade_copied: コピーしました。
upgrade_copy_failed: ブラウザーがコピーを許可しませんでした。
upgrade_jump: 計画の目次

# Contributing
contribute_symptom: この変更が原因で出るメッセージ(任意)
contribute_symptom_help: 特定できる部分だけを12文字以上で。名前は…に置き換えます
contribute_text: 本文(Markdown)
contribute_handle: GitHubのユーザー名
contribute_language: 言語
contribute_model: 言語モデルが書いた文章です
contribute_create: 次の内容で新しいファイル{file}が開きます。そのまま変更を提案してください。
contribute_long: リンクに収まらない長さのため、GitHubで開くときにコピーします。新しいファイル{file}に貼り付けてください。
contribute_blank: 本文を入力してください。
contribute_unchanged: 文章がまだ変更されていません。
contribute_approval: あなたが確認したことを記録するファイル{file}が開きます。そのまま変更を提案してください。
contribute_unchecked: 特に確認が必要な文章
contribute_unchecked_lead: "AIが書き、まだ誰も確認していない文章です。原文と読み比べて、確認か修正をしてください。まとめて読むときは、クローンの中で:"
passage_menu: この文章を確認・修正する
passage_check: 確認する
passage_which: 対象
passage_current: 現在の文章
passage_approve: この文章で正しい
passage_correct: 修正を提案
passage_report: 誤りを報告
passage_edit_help: この文章のあるファイルが、該当の行で開きます。
passage_report_help: この文章の場所を記入済みのIssueが開きます。
passage_failed: 文章を読み込めませんでした。ページを再読み込みしてください。
passage_issue_title: "{subject}の{role}に誤りがあります"
passage_issue_body: "誤っている点:"
passage_text: 本文
passage_note: メモ
passage_intro: 前書き
passage_title: ハイライトの見出し
passage_why: ハイライトの説明
passage_story: 解説
passage_change-title: 見出し
passage_topic-title: トピックの名前
passage_heading: グループの見出し
contribute_open: GitHubで開く
contribute_close: 閉じる

contribute_todo_title: "{project}: 執筆募集"
contribute_todo_lead: 確認や見直しが必要な文章と、まだ日本語で読めない変更を、リリース別、SIG別にまとめています。
contribute_todo_lead_no_sigs: 確認や見直しが必要な文章と、まだ日本語で読めない変更を、リリース別にまとめています。
contribute_how_note: メモや訳は、各変更の「メモを追加」「訳を提案」から書けます。
contribute_how_guide: "SIGのガイドを書くときは、クローンの中で次のコマンドから始めます:"
contribute_how_guide_no_sigs: "ガイドを書くときは、クローンの中で次のコマンドから始めます:"
contribute_manual: 執筆ガイド
contribute_outdated: 見直しが必要な文章
contribute_wanted: 特に必要な訳
contribute_outdated_lead: 書かれた後に、公式の原文か別の言語の文章が変わったものです。読み直して、確認か修正をしてください。
contribute_outdated_none: 見直しが必要な文章は見つかっていません。
contribute_outdated_unknown: 公式のチェンジログがないため、比較できません。
contribute_edit: 編集
contribute_untranslated: 未翻訳
contribute_untranslated_lead: SIGごとに「未翻訳 / 全体」の件数と、対応が必要なものから順に変更を示します。パッチリリースは、ガイドがあるものだけを掲載しています。
contribute_untranslated_lead_no_sigs: リリースごとに「未翻訳 / 全体」の件数と、対応が必要なものから順に変更を示します。パッチリリースは、ガイドがあるものだけを掲載しています。
contribute_untranslated_none: すべての変更とそのメモを日本語で読めます。
contribute_left: "{total}件中{n}件が未翻訳"
contribute_notes_left: メモが未翻訳の変更{n}件
contribute_notes: "メモ:"
contribute_more: ほか{n}件
contribute_other_languages: "ほかの言語の執筆募集:"

# Exported articles
article_title: "{project} {release}: {sig}の変更内容"
article_overview_title: "{project} {release}の変更内容"
article_sigs: SIG別の記事
article_sigs_no_sigs: ガイド
article_rest: ほかの{n}件の変更は{link}にあります。
article_reverted: この変更は{by}で取り消されました。
article_untranslated: 未翻訳のため、原文のまま掲載しています。
article_intro: はじめに
article_earlier: これまでのリリース
article_legend_note: "{mark}で始まる文章は執筆者のメモで、公式のチェンジログには含まれません。"
article_legend_model: "{mark}の印がある文章は、人ではなくAI(言語モデル)が執筆しました。作業の前に公式の原文で確かめてください。"
article_legend_checked: "{mark}は、AIの文章を読んで、正しいと確かめた人を示します。"
article_legend_titles: 印のない見出しは、続く文章と同じ書き手のものか、公式の名称です。
article_by_person: ガイドの執筆者
article_others: そのほか
article_original: 未翻訳
article_summary_sources: この一覧の出典
article_by: "執筆: {by}"
article_source: 最新版は{link}にあります。
