# Interface strings. {name} is a placeholder; a key ending in _one is the form for {n} = 1,
# and one ending in _no_sigs the form for a project without SIGs.
language_name: English
og_locale: en_US
separator: ","

skip_to_content: Skip to content
nav_site: Site
nav_languages: Language
nav_trail: You are here
nav_project: Project
nav_releases: Neighbouring releases
home: Home
search: Search
releases: Releases
topics: Topics
upgrade: Upgrade planner
support: Support
todo: Help wanted
glossary: Glossary
glossary_lead: The terms that guides use. Search treats all the spellings in a row as one, so a query in one language finds entries in another.
contents: Contents
feed: Atom feed
json: JSON
repository: Source of this site
built_with: Built with enpitsu
age: (releases up to {date})
age_stale: This site's data ends on {date}. Any later release or fix is missing.
age_stale_project: This site's {project} data ends on {date}. Any later release or fix is missing.

home_search: Search changes and notes
home_latest: Latest releases
home_newest: What is new in {release}
home_guides: Guides
home_guides_lead: A guide is one SIG's reading of one release.
home_guides_lead_no_sigs: A guide is its writers' reading of one release.
home_upgrade: Plan an upgrade
home_upgrade_lead: Pick two versions and get what you must do, hop by hop.
home_topics: Follow one thing
home_topics_lead: The history of an API, a feature gate, a metric or a flag.
home_topics_lead_no_sigs: The history of a name, such as an API or a flag.
home_todo: Pencil something in
home_todo_lead: See what nobody has summarised yet, and add a note.
home_legend: How to read a page
legend_official: Upstream's own words, as published.
legend_guide: A guide's summary or translation. Where the official text is synced, it is one click away.
legend_note: What the change means in practice. Not official.
legend_model: Written by a language model, not by a person. Check it against the official text before you act.

project_description: The changes of every {project} release, by SIG, with summaries and notes.
project_description_no_sigs: The changes of every {project} release, with summaries and notes.
project_by_sig: Releases by SIG
project_by_sig_lead: Each cell counts a SIG's own changes in a release; the small figures are how many are summarised and how many have notes. A tinted cell has a guide.
project_other_sigs: "With no change of their own in these releases:"
project_patches: Patch releases
patches_count: "{n} patches"
patches_count_one: 1 patch
annotated_count: "{n} with notes"
project_unsynced: The official changelogs are not part of this build, so only the changes that guides cover are counted.
col_release: Release
col_date: Date
col_changes: Changes
col_urgent: Urgent
col_translated: In English
col_summarised: Summarised
col_annotated: With notes
col_sig: SIG

release_description: "{project} {release}: {changes}, {urgent} of them urgent."
release_description_breaking: "{project} {release}: {changes}, {breaking} of them breaking."
release_description_plain: "{project} {release}: {changes}."
release_sigs: Each SIG's own changes
release_sigs_no_sigs: Guides
highlights: Highlights
advanced: KEPs that advanced
release_previous: Previous
release_next: Next
release_plan: Plan the upgrade from {from}
released: Released {date}
planned: Planned for {date}
due: "Date in the schedule: {date}"
due_future: Planned for {date}
due_past: Was due on {date}; this site still has the draft
eol: "End of support: {date}"
eol_future: Supported until {date}
eol_past: Support ended on {date}
draft: Draft
draft_notice: This changelog is a draft. Entries may still be added, reworded or removed.
draft_unnumbered: Upstream only calls it “Unreleased”; this number stands in, and the release may get another.
unsynced_notice: The official changelog of this release is not part of this build, so only the changes that guides cover are shown.
no_changes: Upstream's changelog lists no entry for this release.
no_entries: no entries in its changelog
changelog_unread: its changelog is not on this site
changes_in_guides: "{changes} in guides; its changelog is not on this site"
changes: "{n} changes"
changes_one: 1 change
urgent_count: "{n} urgent"
breaking_count: "{n} breaking"
missing: no changelog
missing_here: This release exists, but its changelog is not on this site.
missing_upstream: Read it upstream
missing_notice: The changelogs of {releases} are not on this site. Each links to upstream below.
missing_releases: "These releases exist, but their changelogs are not on this site:"
series_title: "{project} {release}: patch releases"
series_lead: Every patch release of {project} {release}, with its date, its changes and the CVEs that it fixes.
series_all: All {patches} on one page
prose: From upstream
prose_security: Security
prose_warning: Upgrade warning
prose_known-issue: Known issue
prose_highlight: Highlight
prose_information: Remark
cve_fixed_here: CVEs fixed
cve_fixed_in: Fixed in {releases}.
cve_no_fix: No source names a release that fixes it.
cve_by_design: Upstream will not fix it, as it follows from the design.
cve_mitigated_from: From {release} on, the default settings prevent it.
cve_assumed_before: Whether releases before {release} have it is not known.
cve_evidence: Evidence
cve_mitigated: Not with the default settings
cve_mitigated_in: Mitigated in {release}
cve_assumed: Not known; counted as affected
cve_unfixed_by_design: Will not be fixed
cve_no_advisory: No advisory on this site says which releases it affects or which fix it. The changes below only name it.
cve_affected: Affected and fixed releases
cve_mentions: Changes that name it
cve_severity: Severity
cve_section: Changelog of {release}
cve_unfixed: No fix
cve_not_listed: Not listed as affected
cve_whole_series: Every release
cve_only_named: No advisory; named in {releases}
cve_reach: "CVEs are known from these sources, each as far as its date: {sources}. Later ones may be missing."
cve_undated: undated
cve_no_sources: This site has no advisories for the project, so it cannot say which CVEs a release has or fixes.
support_title: "{project}: end of support"
support_lead: Each series' latest patch, and when its support ends.
support_through: The data has seen releases up to {date}; each name links to its own policy.
support_latest: Latest patch
support_end: "End: {date}"
support_end_future: Until {date}
support_end_past: Ended {date}
support_ended: Ended
support_extended: "Extended: {date}"
support_extended_future: Extended until {date}
support_extended_past: Extension ended {date}
support_timeline: Timeline
support_today: Today, {date}
support_phase_active: Supported
support_phase_maintenance: Maintenance only
support_phase_extended: Extended support
support_phase_open: No end set
source_credit: Official text from
source_licence: "{license} licence"

sig_name: SIG {name}
sig_general: General
page_moved: This page has moved to
general_moved: No change of this release is without a SIG. All of them are in
sig_description: "{sig} across {project} releases: guides, counts and urgent changes."
sig_urgent: Urgent changes
sig_only_labelled: "{sig} has no change of its own in a minor release of {project}. Its label is on the changes below."
guide_only_labelled: This SIG has no change of its own in this release. Its label is on these changes of other SIGs.
sig_labelled: Releases that only carry its label
with_label: "{changes} with its label"
sig_all_releases: "{sig} in every release"
guide: Guide
guide_title: "{project} {release}: {sig}"
guide_none: Nobody has written a guide for this yet. These are the SIG's changes as upstream lists them.
guide_none_no_sigs: Nobody has written a guide for this yet. These are the changes as upstream lists them.
guide_partial: This guide covers {covered} of the SIG's {total} changes. The others follow at the end.
guide_partial_no_sigs: This guide covers {covered} of the release's {total} changes. The others follow at the end.
guide_selection: This guide covers the changes that its writers chose. The release may hold more for this SIG.
guide_selection_no_sigs: This guide covers the changes that its writers chose. The release may hold more.
guide_impressions: Impressions
guide_owners: In the care of
guide_draft: This guide is a draft. Its writers are still at work.
guide_references: References
guide_whole_release: Every change of {release}

section_urgent: Urgent upgrade notes
section_breaking: Breaking changes
section_deprecation: Deprecations
section_by-feature: Features with several changes
section_api-change: API changes
section_feature: Features
section_design: Design
section_documentation: Documentation
section_failing-test: Failing tests
section_bug: Bugs and regressions
section_other: Other changes
section_rest: Not covered by this guide
section_labelled: Other SIGs' changes that carry this label

kind_breaking: Breaking
kind_deprecation: Deprecation
kind_api-change: API change
kind_feature: Feature
kind_design: Design
kind_documentation: Documentation
kind_failing-test: Failing test
kind_bug: Bug fix
kind_regression: Regression
kind_cleanup: Cleanup
kind_flake: Flaky test
kind_other: Other

audience_operator: Operators
audience_user: Users
audience_developer: Developers
audience_for: "For: {audience}"
stage_alpha: Alpha
stage_beta: Beta
stage_ga: GA
stage_deprecated: Deprecated
stage_removed: Removed
default_on: on by default
default_off: off by default
gate: Feature gate
metric: Metric
metric_labels: labels
metric_added: added
metric_present: present
metric_changed: changed
metric_promoted: promoted
metric_deprecated: deprecated
metric_removed: removed

urgent: Action required
urgent_judged: Action required, says the guide
official: Official text
wording: Guide's wording
note: Note
by_model: model-written
checked_by: "checked by {by}"
untranslated: not translated
outdated: The official text has changed since this was written.
behind: "outdated: the other language has changed"
from_release: from {release}
also_in: Also in
backport_of: Backport of
backported_to: Backported to
reverts: Reverts
reverted_by: Reverted by
covered_by: Summarised with
documentation: Docs
permalink: Link to this change
change_about: Details
change_in_full: In full
change_close: Close
change_shown: "Text:"
change_title: "Title:"
change_unsigned_notes: "Unsigned notes:"
change_without_pr: entry without a PR
highlight: Highlight
link_announcement: Announcement
link_blog: Blog
link_release: Official announcement
voice_texts: the texts on this page
voice_changes: the texts of changes
voice_frame: the introduction, highlights and titles
voice_official: Changes are in upstream's official words, except where marked.
voice_model: "Unless marked, {what} are model-written."
voice_model_by: "Unless marked, {what} are model-written ({by})."
voice_human: "Unless marked, {what} are by the guide's writers."
voice_human_by: "Unless marked, {what} are by {by}."
voice_checked: "They were checked by {by}."
voice_untranslated: They are not translated yet.
voice_compare: Each change has its official text under Details.
change_labels: "Labels:"
add_note: Add a note
add_text: Offer a wording

filters: Filter
filter_sig: SIG
filter_sig_label: SIG label
filter_kind: Kind
filter_kind_label: Kind label
filter_section: Section
filter_all: All
filter_notes: Has notes
filter_count: "{n} of {total} shown"
filter_clear: Clear
filter_none: No change matches all these filters.

not_found: Page not found
not_found_lead: There is no page at this address. Try the home page, or search.
feed_note: "Note on {subject}"
feed_releases: Releases and security fixes
feed_of_releases: Atom feed of releases and security fixes
feed_fixes: fixes {cves}

# Search
search_label: Search changes and notes
search_results: Results
search_total: "{n} changes"
search_total_one: 1 change
search_total_pages: "{changes} and {n} other pages"
search_total_pages_one: "{changes} and 1 other page"
search_diagnosed: The known cause, then partial matches.
search_diagnosis: A known symptom of {change}
search_cause: What happened
search_remedy: What to do
search_symptom: Symptom
search_note: Note
search_fault: The filter {filter} matches nothing here.
search_fault_fix: The filter {filter} matches nothing here. Did you mean {fix}?
search_unfiltered: Without the filters there are {n} hits.
search_unfiltered_one: Without the filters there is 1 hit.
search_kind_post: Official post
search_none: No change matches.
search_partial: "No change has every word. {n} partial matches, the nearest first:"
search_partial_one: "No change has every word. The best partial match:"
search_set-aside: "Set aside: {words}"
search_completion: Nothing has “{from}” itself. It is a prefix of {to}, shown instead.
search_covers: "Searched: the changelogs and notes of {releases}. A change without a release note is in neither."
search_reverted: Reverted
search_kind_overview: Overview
search_kind_topic: Topic
search_gaps: "Not searched, as their changelogs are not on this site: {project} {releases}"
search_all: See all {n} results
search_all_one: Open on the search page
search_more: Show more
search_searching: Searching…
search_suggestion: Did you mean {query}?
search_expansion: "“{from}” also finds: {to}"
search_in_note: Match in a note
search_see: "Feature: {topic}"
search_official: "Official explanation: {link}"
search_topic: Its history in {project}
search_error_long: The query is too long. It may have {n} characters.
search_error_fetch: The search index could not be loaded. Check your connection and try again.
search_error_timeout: The search index took too long to load.
search_error_outdated: The site has been updated. Reload the page to search.
search_retry: Try again
search_needs_script: Search runs in your browser, so it needs JavaScript. Every other page can be read without it.
search_sort: Order
search_sort_relevance: Most relevant
search_sort_newest: Newest release
search_sort_oldest: Oldest release
search_project: Project
search_release: Release
search_from: From
search_to: To
search_only: Only
search_any: Any
search_clear: Clear filters
search_help: How to search
search_help_lead: One search covers the official text, the guides and the notes, in every language. Press / or Ctrl-K on any page to start.
search_example_name: EndpointSlice
search_help_name: A name, whole or in part, in any letter case. Flags and metrics work too.
search_example_error: "unknown flag: --log-dir"
search_help_error: A pasted error, an alert rule or a question. A known cause comes first. Where no change has every word, the nearest show.
search_example_across: certificate rotation
search_help_across: All of the words. Terms in the glossary find the other languages as well.
search_example_phrase: '"memory leak" -windows'
search_help_phrase: An exact phrase, and a word to leave out.
search_example_key: "#91637"
search_help_key: A pull request. An @author, a KEP or a CVE works the same way.
search_help_key_no_sigs: A pull request. An @author or a CVE works the same way.
search_example_filter: sig:network is:urgent release:1.30..1.33
search_example_filter_no_sigs: kind:bug release:1.2..1.4
search_help_filter: "Filters. There are also project:, kind: and has:notes."

# Topics
topics_type_api: API kind
topics_type_gate: Feature gate
topics_type_metric: Metric
topics_type_flag: Flag
topics_type_field: Field
topics_type_setting: Setting
topics_type_kep: KEP
topics_type_cve: CVE

topics_home_title: "{project} topics"
topics_home_lead: Follow one thing through every release that touched it.
topics_index_title: "{index} in {project}"
topics_index_api: APIs and removals
topics_index_gate: Feature gates
topics_index_metric: Metrics
topics_index_flag: Flags
topics_index_kep: KEPs
topics_index_cve: CVEs
topics_about_api: The API versions that each release stops serving, what replaces them, and every kind.
topics_about_gate: The gates whose stage or default changed, release by release.
topics_about_metric: Metrics by component, with their type, labels and state.
topics_about_flag: Command-line flags by program, with their state. Programs that share a flag's name share its page.
topics_about_kep: Enhancement proposals by SIG, with what was planned beside what happened.
topics_about_kep_no_sigs: Enhancement proposals, with what was planned beside what happened.
topics_about_cve: Vulnerabilities with the releases that fix them, and those that changes only name.
topics_filter_text: Contains
topics_filter_none: Nothing matches all these filters.
topics_year: Year
topics_removed_in: Removed in {release}
topics_removal_planned: Removal planned for {release}
topics_no_removal: Deprecated, with no removal set
topics_all_kinds: All kinds
topics_undated: No dated step known
topics_no_component: Component unknown
topics_no_program: Program unknown
topics_cves_limit: An entry that names a CVE need not fix it, and many security fixes name none.

topics_title: "{name} ({type}) in {project}"
topics_lead: "{changes} in {project} {releases}"
topics_lead_none: No {project} change on this site names it.
topics_aliases: Also written
topics_moved: This is another name for
topics_description_from: Description from
topics_records_from: Records from
topics_field_steps: "{n} fields, the latest changes first"
topics_field_steps_one: 1 field
topics_field_release: As of release
topics_field_on: "{release}: usable by default"
topics_field_off: "{release}: needs its gate turned on"
topics_field_unknown: "{release}: its gate's default is unknown"
topics_field_refused: "{release}: cannot be set"
topics_field_deprecated: "{release}: deprecated"
topics_field_official: Official explanation
topics_field_gates: A gate is shown where upstream's description or this site's facts name one. Some values of a field may need another gate, and an alpha or beta API version may be off too.
topics_record: Record
topics_lifecycle: Lifecycle
topics_related: Related topics
topics_changes: Changes, oldest first
topics_backports: Backported to {n} patch releases
topics_backports_one: Backported to 1 patch release
topics_plans: Plans
topics_plans_lead: A KEP's milestones are what its authors aimed for. They may not have been met.
topics_track_history: What happened
topics_track_plan: What {name} planned
topics_look_on: On by default
topics_look_off: Off by default
topics_look_plan: Planned
topics_look_unknown: No source says
topics_on: "On"
topics_off: "Off"
topics_locked: "{state}, locked"
topics_unknown: Unknown
topics_likely: likely
topics_silent: in no entry
topics_earlier: Earlier
topics_or_earlier: "{release} or earlier"
topics_unlisted_in: left the reference in {release}
topics_value_before: "{value} before {release}"
topics_planned: "{release} (planned)"
topics_draft: "{release} (draft)"
topics_since: since {release}

topics_col_from: From
topics_col_release: Release
topics_col_releases: Releases
topics_col_planned: Planned for
topics_col_stage: Stage
topics_col_default: Default
topics_col_source: Source
topics_col_status: Status
topics_col_name: Name
topics_col_title: Title
topics_col_changes: Changes
topics_col_change: Change
topics_col_last_event: State
topics_col_kind: Kind
topics_col_gate: Feature gate
topics_col_metric: Metric
topics_col_kep: KEP
topics_col_cve: CVE
topics_col_series: Series
topics_col_affected: Affected
topics_col_fixed: Fixed in
topics_col_version: API version
topics_col_deprecated: Deprecated
topics_col_removed: Removed
topics_col_replacement: Replacement
topics_col_component: Component
topics_col_type: Type
topics_col_labels: Labels
topics_col_field: Field
topics_col_history: History
topics_col_description: Description
topics_col_program: Program
topics_col_added: Added
topics_col_stability: Stability

topics_source_guide: Guide, {change}
topics_source_changelog: Official text, {change}
topics_source_added: Stated by this site
topics_source_corrected: "{name}, amended by this site"
topics_overruled: "{name} says: {state}."
topics_agrees: It fits the record in {name}.
topics_reach_gate: Upstream's records of gates reach {release}. After that, only what a guide or an entry states is known.
topics_reach_api: "The records of APIs reach {release}. A version that is defined is not always served: alpha and newer beta versions have to be switched on."
topics_reach_flag: The reference pages of flags cover {first} to {release}. They can be a release late, and a flag often leaves them long before it is removed.
topics_reach_metric: The reference of metrics covers {first} to {release}. It is regenerated irregularly, so what it shows can be a release late.
topics_reach_setting: The references of configuration files cover {first} to {release}. They tell of keys, and not of the versions of a file.
topics_not_recorded: No record in this build has it, so only what guides and entries state is known.
topics_no_record: No record of these is part of this build, so only what guides and entries state is known.
topics_wording_limit: “Likely” marks what was read from an entry's wording, where no record or fact speaks.
topics_kep_not_listed: This KEP's own file is not part of this build, so its title and plans are unknown.
topics_kep_gates: The changes below name this KEP or one of its gates.
feature_of: Feature
feature_link_announcement: Announcement
feature_link_blog: Official post
feature_link_kep: Proposal
feature_explanation: Official explanation
feature_posts: Official posts
feature_summary: Summary of the KEP
feature_announcement: Announcement of {release}
feature_translation: Official translation
feature_authors: By
feature_translators: Translated by
feature_excerpt: Excerpt from
feature_whole: Read it in full
feature_original: Original
feature_plan: "{stage} in {release}"
feature_plans: The KEP plans {plans}. What happened may differ.
feature_no_gate: The KEP lists no feature gate.
feature_unknown_gate: The KEP lists {gates}, but no record has a feature gate of that name.
feature_shared_gate: Other KEPs list this gate too, so these dates may be theirs.
topics_unsynced: The official changelogs are not part of this build, so only what guides cover is shown.

topics_summary: Gained and lost
topics_summary_api: API versions
topics_summary_field: Fields
topics_summary_gate: Feature gates
topics_summary_flag: Flags
topics_summary_metric: Metrics
topics_summary_setting: Settings
topics_summary_limit: From upstream's records, guides and, marked as likely, the entries' wording. “In no entry” means that no entry of this release names it; reference pages can be a release late.
topics_summary_unreached: "No record tells what this release changed in these, so much may be missing: {types}."
topics_summary_sources: Each gate's source
topics_apis_count: "{n} API versions"
topics_apis_count_one: 1 API version
topics_fields_count: "{n} fields"
topics_fields_count_one: 1 field
topics_gates_count: "{n} gates"
topics_gates_count_one: 1 gate
topics_metrics_count: "{n} metrics"
topics_flags_count: "{n} flags"
topics_flags_count_one: 1 flag
topics_settings_count: "{n} settings"
topics_settings_count_one: 1 setting
topics_silent_count: "{n} in no entry"
metrics_title: "{project} {release}: changes to metrics"
metrics_link: Every change to metrics in {release}
metrics_count: "{effect} {n}"
metrics_promoted_to: Now {stage}
metrics_recorded: From every SIG's entries and upstream's reference of metrics, which can be a release late. An unlisted metric has left the reference, and may be hidden or removed.
metrics_unrecorded: From entries alone, as no reference of metrics shows what this release changed. Some changes may be missing, and a type or labels may be those of another release.
metrics_unnamed: No entry names these. Descriptions are from upstream's reference.
metrics_above: These also come from {change}, under {component} above.
metrics_no_component: Other components
metrics_others: Other entries about metrics
history_effect_added: Added
history_effect_promoted: Promoted
history_effect_default: New default
history_effect_locked: Locked
history_effect_deprecated: Deprecated
history_effect_unlisted: Unlisted
history_effect_removed: Removed
history_effect_changed: Changed
history_first_seen: First recorded
history_available: Available
history_likely: "{text} (likely)"
history_removed: Removed in {release}.
history_feature_will_stay: Only the switch goes; the feature stays.
history_feature_stays: It was GA by then, so only the switch went and the feature stays.
history_unlisted: Not in upstream's reference since {release}, so it may be hidden or removed.
history_hidden: Hidden from upstream's reference since {release}.
history_reprieved: No longer deprecated since {release}.
history_since: "{state} since {release}."
history_since_or_earlier: "{state} since {release} or earlier."
history_undated: "{state}."
history_default: It is {state}.
history_default_since: Since {release} it is {state}.
history_came_as: Added in {release}, as {state}.
history_on_from: On by default from {release}.
history_known_through: Nothing is known of it after {release}.
history_planned: "Planned for {release}: {state}."
history_draft: "In the draft of {release}: {state}."
history_in: "In {release}: {state}."
history_changed: Last changed in {release}.
history_new_default: Its default is {value} since {release}.
history_use: Use {name} instead.
history_no_start: No source says when it came.
history_added_in: Added in {release}.
history_gate: "Feature gate: {gates}."
history_no_gate: No feature gate is known to govern it.
history_usable_since: Usable by default since {release}.
history_usable_since_or_earlier: Usable by default since {release} or earlier.
history_unusable: "Not usable by default: the gate must be turned on."
history_unusable_since: "Not usable by default since {release}: the gate must be turned on."
history_gone_with_gate: "It can no longer be used: its gate was off, and was removed in {release}."
history_usable_unknown: Whether the gate is on by default is not known.
history_draft_on: In the draft of {release} it is usable by default.
history_draft_off: In the draft of {release} it is not usable by default.
history_server_keeps: While the gate is off, the API server still stores it, but no component sets it.
history_server_refuses: "It cannot be set: the API server does not accept it here."
history_gate_fact_human: "A contributor stated this in {file}."
history_gate_fact_model: "A model stated this in {file}."
history_place: "In {kinds}: {paths}"
history_explained: "Official: {name} {url}"
history_no_steps: No source says when it came or whether it went.
topics_metrics_count_one: 1 metric

# The upgrade planner
upgrade_title: "{project} upgrade planner"
upgrade_lead: Pick the release that you run and the one that you want, and get one checklist of what to do first.
upgrade_needs_script: The planner needs JavaScript. Without it, read the urgent notes of each release after the one that you run.
upgrade_from: From
upgrade_to: To
upgrade_component: Component
upgrade_audience: Audience
upgrade_provider: Provider
upgrade_provider_none: None
upgrade_managed: Managed control plane
upgrade_loading: Making the plan…
upgrade_failed: The plan's data could not be loaded, or took too long.
upgrade_checker_loading: "Loading the checker: {percent}%"
upgrade_checker_reading: "Checking your files: {n} of {total}"
upgrade_checker_failed: The checker could not be loaded, or stopped, so your files were not checked.
upgrade_checker_missing: This site was built without the checker, so your files were not checked. “enpitsu upgrade --affects” checks them in a terminal.
upgrade_retry: Try again
upgrade_bad_version: "“{text}” is not a release such as {example}. Choose one from the list."
upgrade_backwards: "{to} is not later than {from}. Choose the release that you run, then the one that you want."
upgrade_outside: Nothing is known of {from} to {to}. The data runs from {first} to {last}.

upgrade_plan_title: "{project} {from} → {to}"
upgrade_summary: "{n} changes: {first} to act on first, and {other} that remove, deprecate or change a default."
upgrade_summary_unflagged: "{n} changes, of which {other} break, remove or deprecate something, or change a default."
upgrade_summary_unflagged_one: "1 change, which breaks, removes or deprecates something, or changes a default."
upgrade_summary_missing: "The changes are unknown: this site lacks the changelogs of this range."
upgrade_summary_plain: "{n} changes."
upgrade_summary_plain_one: 1 change.
upgrade_support: "End of support for {release}: {date}."
upgrade_support_past: Support for {release} ended on {date}.
upgrade_support_open: No end of support is set for {release}.
upgrade_support_unlisted: "{release} is not in the provider's schedule."
upgrade_support_extended: "Extended support: until {date}."
upgrade_cves_fixed: CVEs that {from} has and {to} fixes
upgrade_cves_mitigated: CVEs that {to} prevents with its default settings
upgrade_cves_open: CVEs that {to} has
upgrade_cve_fix: fixed in {release}
upgrade_cve_no_fix: no fix is known
upgrade_cve_by_design: upstream will not fix it
upgrade_cve_mitigated: mitigated in {release}
upgrade_cve_assumed: not confirmed for releases before {release}
upgrade_cve_new: the release that you run does not have it
upgrade_prose_other: Upstream's highlights and remarks
upgrade_summary_one: "1 change: {first} to act on first, and {other} that remove, deprecate or change a default."
upgrade_headline: "{blockers} and {warnings} in {files}."
upgrade_headline_earlier: "{n} of them hold on {from} already."
upgrade_headline_earlier_one: 1 of them holds on {from} already.
upgrade_headline_unchecked: "Not checked: {unchecked}."
upgrade_blocker_count: "{n} blockers"
upgrade_blocker_count_one: 1 blocker
upgrade_warning_count: "{n} warnings"
upgrade_warning_count_one: 1 warning
upgrade_unchecked_files: "{n} files, in whole or in part"
upgrade_unchecked_files_one: 1 file, in whole or in part
upgrade_unchecked_changes: "{n} changes that you must check yourself"
upgrade_unchecked_changes_one: 1 change that you must check yourself
upgrade_unchecked_releases: what the data lacks of {releases}
upgrade_unchecked_rest: what files cannot show
upgrade_files: your {n} files
upgrade_files_one: your file
upgrade_group_first: Do this first
upgrade_group_removal: Removals and breaking changes
upgrade_group_deprecation: Deprecations
upgrade_group_default: Changed defaults
upgrade_group_other: Everything else
upgrade_group_patch: Fixes and other changes
upgrade_names: Also going, by upstream's records
upgrade_net_gates: "Feature gates, net change from {from} to {to}"
upgrade_blockers: "Blockers: what this upgrade breaks"
upgrade_warnings: Warnings
upgrade_earlier: "Older debt: already so on {from}"
upgrade_unchecked: Not checked
upgrade_infos: For your information
upgrade_accepted: Accepted
upgrade_unseen: "Check this yourself: your files cannot settle it"
upgrade_unmatched: Looked for, and not found in your files
upgrade_unsought: Removals that nothing looked for
upgrade_developers: For developers only
upgrade_finding_removed: "{name} is removed in {release}."
upgrade_finding_unserved: "{name} is not served from {release}."
upgrade_finding_locked: "{name} is locked to {value} from {release}, and any other value is refused."
upgrade_finding_needless: "{name} is locked to {value} from {release}, so the setting can go before the gate does."
upgrade_finding_deprecated: "{name} is deprecated since {release}."
upgrade_finding_undated: "{name} is deprecated or locked, since before the records begin."
upgrade_finding_unlisted: "{name} is not in upstream's reference from {release}; it may be hidden or removed."
upgrade_finding_absent: "{name} does not exist before {release}."
upgrade_finding_changed: "{name} changes in {release}."
upgrade_finding_default: The default of {name} changes in {release}.
upgrade_finding_promoted: "{name} is promoted in {release}."
upgrade_finding_unknown: No record knows the gate {name}, and a program refuses a gate that it does not have.
upgrade_finding_off: "{name} is dropped on {to} unless {gates} is switched on."
upgrade_finding_opt_in: "{name} is not served on {to} unless it is switched on."
upgrade_finding_detected: "{name} affects this from {release}."
upgrade_finding_reason: "From {release} ({name}): {reason}"
upgrade_finding_skew: "{name} is too far behind for {release} and later. Upgrade these nodes first."
upgrade_doubt_foreign: It is in another program's container, object or chart values.
upgrade_doubt_stranger: It follows another command, which may have its own.
upgrade_doubt_loose: Here it may only be named, and not set or read.
upgrade_doubt_shared: Other programs keep it, and the file does not say whose it is.
upgrade_doubt_branch: Another branch of the template gives a version that is served.
upgrade_doubt_kind: That holds for only some of its kinds.
upgrade_doubt_value: The file does not show the value.
upgrade_doubt_ignored: It is still accepted, but no longer has its effect.
upgrade_doubt_late: The reference that says so can be a release late.
upgrade_doubt_unnamed: The file does not say which program receives it.
upgrade_doubt_guessed: Only the name of a key says that it is this program's.
upgrade_doubt_guarded: The template tests the cluster's version, so this may not be rendered.
upgrade_doubt_bypassed: This branch of the template is for older clusters.
upgrade_doubt_reference: Here it is only named, and is no object's own version.
upgrade_doubt_applied: The annotation kubectl.kubernetes.io/last-applied-configuration has it, so the file that was applied may still have it.
upgrade_doubt_selected: This rule names no version that is served, so it selects nothing.
upgrade_doubt_paired: Its replacement is in the same document.
upgrade_doubt_code: It is in a program's source, perhaps in a test.
upgrade_doubt_allowed: A gate or a setting in your files allows it.
upgrade_why_invalid: This is not valid YAML or JSON, so it was read only as text.
upgrade_why_encoding: This is not in UTF-8, nor in UTF-16 with a byte order mark.
upgrade_why_large: This is too large.
upgrade_why_unreadable: This cannot be read.
upgrade_why_link: This is a link that leads out of the folder, or nowhere.
upgrade_why_damaged: This Helm release cannot be unpacked.
upgrade_why_computed: The apiVersion is computed. Check the rendered manifests.
upgrade_why_empty: This is empty. Did the command that wrote it fail?
upgrade_why_chart: This chart is only named, or packed. Check what helm template makes of it.
upgrade_why_terraform: Terraform's own resource types are not read. Check the cluster's objects.
upgrade_why_source: A program's source is not analysed. Check the API server's metrics for its requests.
upgrade_why_binary: This is not text.
upgrade_rule_removed: The file uses something that the target release does not have any more.
upgrade_rule_deprecated: The file uses something that is deprecated on the target release.
upgrade_rule_unlisted: The file uses something that has left upstream's reference.
upgrade_rule_locked: The file sets a feature gate whose value is fixed on the target release.
upgrade_rule_absent: The file uses something that the target release does not have yet.
upgrade_rule_unknown: The file sets a feature gate that no record knows.
upgrade_rule_off: The file uses something that is off by default on the target release.
upgrade_rule_skew: A node runs a release that is too old for the target release.
upgrade_rule_changed: The file has something that a release on the way treats differently.
upgrade_rule_help: "The message says what to use instead, and links the change. To accept a finding, put \"# enpitsu:ignore REASON\" on its line. The whole plan: {url}"
upgrade_cited: The change behind this
upgrade_to_findings: See the details
upgrade_of_program: "{program}'s {name}"
upgrade_helm: Helm release {name}
upgrade_accepted_because: "Accepted: {reason}"
upgrade_mentions: Changes that mention what you use
upgrade_folded: "{n} more, not listed here."
upgrade_use_all: --all lists them
upgrade_see_page: "This plan with its notes: {url}"
upgrade_more: and {n} more

upgrade_likely_first: likely needs action
upgrade_likely_removal: likely a removal
upgrade_likely_deprecation: likely a deprecation
upgrade_likely_default: likely a changed default
upgrade_model_wording: guide's wording, model-written
upgrade_reverted: "reverted by #{pr}"
upgrade_outdated: outdated wording
upgrade_effect_named: "{name} is mentioned"

upgrade_api_removed: Not served from {release}.
upgrade_api_deprecated: Deprecated in {release}.
upgrade_api_goes: Not served from {release}.
upgrade_api_use: Use {version}.
upgrade_api_use_from: Use {version} from {release}.
upgrade_api_use_interim: Use {interim} now, and {version} from {release}.
upgrade_api_other_fields: "Its fields differ: {fields}."
upgrade_api_use_until: That in turn goes in {release}.
upgrade_api_likely: (Read from an entry's wording.)
upgrade_name_removed: Removed in {release}.
upgrade_name_deprecated: Deprecated in {release}.
upgrade_name_unlisted: Not in upstream's reference from {release}; it may be hidden or removed.
upgrade_source: "Source: {name}"
upgrade_source_guide: this site
upgrade_source_list: upstream's record
upgrade_source_changelog: likely, from the wording
upgrade_unknown: no record
upgrade_on: "on"
upgrade_off: "off"
upgrade_locked: locked
upgrade_col_before: Last known
upgrade_col_after: After
upgrade_col_when: When, and source

upgrade_notice_starts: The data starts at {releases}. Earlier releases are not in this plan.
upgrade_notice_ends: The data ends at {releases}. Later releases are not in this plan.
upgrade_notice_patches: The changelog of {releases} is not on this site, so those fixes are not in this plan.
upgrade_notice_upstream: "Upstream: {url}"
upgrade_notice_missing: There is no changelog or guide for {releases}. Those changes are not in this plan.
upgrade_notice_unsynced: The official changelog of {releases} is not synced, so this plan has only what guides cover. Urgent changes may be missing. “enpitsu sync” adds the rest.
upgrade_notice_draft: The changelog of {releases} is a draft and may still change.
upgrade_notice_gates: The records of gates do not cover all of {releases}. There, only gates that a guide or an entry describes are shown.
upgrade_notice_apis: The records of APIs do not reach {releases}. There, only removals that a guide or an entry describes are shown.
upgrade_notice_names: The references of flags, metrics or settings do not reach {releases}. There, only those that a guide or an entry describes are shown.
upgrade_notice_hidden: The filter hides {n} urgent changes.
upgrade_notice_hidden_one: The filter hides 1 urgent change.
upgrade_notice_filter: "This plan is filtered: {filter}. Findings in files are never hidden."
upgrade_notice_unchecked: "Not checked: {files}. {why}"
upgrade_notice_by_hand: "Check these changes yourself: {changes}. {url}"
upgrade_notice_templates: "{n} files are templates, in which only what is spelt out can be seen. Check the rendered manifests too."
upgrade_notice_templates_one: 1 file is a template, in which only what is spelt out can be seen. Check the rendered manifests too.
upgrade_notice_unexplained: "enpitsu:ignore accepts nothing without a reason after it: {files}."
upgrade_notice_excluded: "{n} files or folders are left out by --exclude or by git's ignore rules."
upgrade_notice_excluded_one: 1 file or folder is left out by --exclude or by git's ignore rules.

upgrade_affects: Does this affect me?
upgrade_affects_lead: Paste or drop manifests, templates, configuration files, command lines or a cluster's output. They are read in this browser, and neither sent nor stored.
upgrade_paste: Your configuration
upgrade_pasted: pasted
upgrade_choose_files: Choose files
upgrade_choose_folder: Choose a folder
upgrade_clear: Clear, and show the whole plan
upgrade_loaded: "{n} files are loaded."
upgrade_remove: Remove {name}
upgrade_renamed: That name was taken, so this one is {name}.
upgrade_nothing: There was nothing to check in that.
upgrade_forgotten: Your files are never stored, so this page does not have those that you gave before. Add them again to see the verdict.
upgrade_loaded_one: 1 file is loaded.
upgrade_too_large: That is more than {files} files, so none of it was checked. Check it in parts.
upgrade_unreadable: The files could not be read, so none of them was checked.

upgrade_progress: "{n} of {total} ticked"
upgrade_done: "Done: {name}"
upgrade_untick: Clear ticks
upgrade_undo: Undo
upgrade_copy_link: Copy link
upgrade_copy_markdown: Copy as Markdown
upgrade_download: Download Markdown
upgrade_print: Print
upgrade_copied: Copied.
upgrade_copy_failed: The browser refused to copy.
upgrade_jump: Parts of the plan

# Contributing
contribute_symptom: A message that this change causes (optional)
contribute_symptom_help: Only the part that identifies it, of 12 letters or more. Write … for a name
contribute_text: Your words, in Markdown
contribute_handle: Your GitHub handle
contribute_language: Language
contribute_model: A language model wrote this
contribute_create: The editor opens with this as the new file {file}. Propose it as it is.
contribute_long: This is too long for a link, so it is copied when you open GitHub. Paste it into the editor, as the new file {file}.
contribute_blank: Write something first.
contribute_unchanged: The text is not changed yet.
contribute_approval: The editor opens with the new file {file}, which says that you checked this text. Propose it as it is.
contribute_unchecked: Most worth checking
contribute_unchecked_lead: "A model wrote these, and nobody has checked them. Read each beside its official text, and approve or correct it. To go through many, in a clone:"
passage_menu: Check or correct this text
passage_check: Check
passage_which: Which text
passage_current: Current text
passage_approve: This is right
passage_correct: Suggest a correction
passage_report: Report a mistake
passage_edit_help: The editor opens this text's file, at its line.
passage_report_help: A new issue opens, with this text's place filled in.
passage_failed: The text could not be loaded. Reload the page.
passage_issue_title: "Mistake in {subject}: {role}"
passage_issue_body: "What is wrong:"
passage_text: Wording
passage_note: Note
passage_intro: Introduction
passage_title: Highlight's title
passage_why: Highlight's reason
passage_story: Story
passage_change-title: Title
passage_topic-title: Name of a topic
passage_heading: Group's heading
contribute_open: Open on GitHub
contribute_close: Close

contribute_todo_title: "{project}: help wanted"
contribute_todo_lead: What is unchecked, outdated or cannot yet be read in English, by release and SIG.
contribute_todo_lead_no_sigs: What is unchecked, outdated or cannot yet be read in English, by release.
contribute_how_note: To annotate or word one change, use its "Add a note" or "Offer a wording" link.
contribute_how_guide: "To write a SIG's guide, start in a clone with:"
contribute_how_guide_no_sigs: "To write a guide, start in a clone with:"
contribute_manual: How to contribute
contribute_outdated: Outdated
contribute_wanted: Most worth writing
contribute_outdated_lead: The official text, or the other language, changed after these were written. Reread each, and approve or correct it.
contribute_outdated_none: No text is known to be outdated.
contribute_outdated_unknown: Without the official changelogs there is nothing to compare with.
contribute_edit: Edit
contribute_untranslated: Untranslated
contribute_untranslated_lead: Each SIG shows how many of its changes are left, the urgent ones first. Patch releases are listed once they have a guide.
contribute_untranslated_lead_no_sigs: Each release shows how many of its changes are left, the urgent ones first. Patch releases are listed once they have a guide.
contribute_untranslated_none: Every change, and every note on one, can be read in English.
contribute_left: "{n} of {total} left"
contribute_notes_left: "{n} changes with untranslated notes"
contribute_notes_left_one: 1 change with an untranslated note
contribute_notes: "Notes:"
contribute_more: "{n} more"
contribute_other_languages: "What is left in other languages:"

# Exported articles
article_title: "What changed in {project} {release}: {sig}"
article_overview_title: What changed in {project} {release}
article_sigs: By SIG
article_sigs_no_sigs: Guides
article_rest: "The page has {n} more: {link}"
article_reverted: Reverted by {by}.
article_untranslated: Not translated yet.
article_intro: Introduction
article_earlier: Earlier releases
article_legend_note: "{mark} starts a note by the guide's authors, which is not part of the official changelog."
article_legend_model: "{mark} marks text written by AI (a language model), not a person. Check the official text before you act on it."
article_legend_checked: "{mark} names a person who has read the AI's text and found it right."
article_legend_titles: A title without a mark is by whoever wrote the text below it, or is an official name.
article_by_person: by the guide's authors
article_others: Others
article_original: not translated
article_summary_sources: Sources of this list
article_by: "Written by {by}."
article_source: The current version is at {link}.
