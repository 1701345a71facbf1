package content

import (
	"fmt"
	"path"
	"regexp"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

func topicsPath(project string) string { return path.Join(Dir, project, "topics.yaml") }

// TopicsFile is content/<project>/topics.yaml: what neither a source nor a name's shape can tell.
type TopicsFile struct {
	Format         yamlfile.Format `yaml:"format,omitempty" doc:"Version of this file's format."`
	Origin         kb.Origin       `yaml:"origin,omitempty" doc:"Whether a person (the default) or a model stated the facts in this file."`
	Kinds          []Name          `yaml:"kinds,omitempty" doc:"API kinds, beside those of the api-versions source."`
	Gates          []DatedGate     `yaml:"gates,omitempty" doc:"Facts about feature gates. A name alone makes a gate known."`
	Metrics        []DatedMetric   `yaml:"metrics,omitempty" doc:"Facts about metrics. A name alone makes a metric known."`
	Flags          []DatedFlag     `yaml:"flags,omitempty" doc:"Facts about command-line flags."`
	Settings       []DatedSetting  `yaml:"settings,omitempty" doc:"Facts about keys and values in files."`
	FieldGates     []FieldGates    `yaml:"field_gates,omitempty" doc:"The feature gates of fields whose descriptions name none, or the wrong one."`
	Misread        []Misreading    `yaml:"misread,omitempty" doc:"Entries whose wording does not mean what it seems to."`
	Unseen         []PR            `yaml:"unseen,omitempty" doc:"Changes whose effect files show in part or not at all, so a verdict always asks the reader to check them."`
	Skew           Prose           `yaml:"skew,omitempty" doc:"What a plan over several minor releases says of their order, in plain text, by language."`
	SettledByGates []PR            `yaml:"settled_by_gates,omitempty" doc:"Urgent changes that concern only those who set their gates, so a verdict need not ask the reader to check them."`
	SkewLimits     []SkewLimit     `yaml:"skew_limits,omitempty" doc:"How far a program may lag, and where a cluster's objects give its release."`
	OptIn          []OptIn         `yaml:"opt_in,omitempty" doc:"The API versions that are served only when they are switched on."`
	Migrations     []Migration     `yaml:"migrations,omitempty" doc:"API versions whose successors have other fields."`
	Stories        []Story         `yaml:"stories,omitempty" doc:"Titles for topics, and short accounts that open their pages."`
	Aliases        []Alias         `yaml:"aliases,omitempty" doc:"Other spellings of a kind, gate or metric."`
	Ambiguous      []Name          `yaml:"ambiguous,omitempty" doc:"Names that also mean something else. They count only beside a word such as 'feature gate' or 'API'."`
	Exclude        []Name          `yaml:"exclude,omitempty" doc:"Names that are never linked and hold no topic, whatever they look like. Only a record gives one a page."`
	Cues           Cues            `yaml:"cues,omitempty" doc:"Words that say what the name beside them is, in addition to the English ones."`
	Components     []Component     `yaml:"components,omitempty" doc:"The project's programs, which metrics and flags belong to."`
	MetricsSIG     SIG             `yaml:"metrics_sig,omitempty" doc:"The SIG whose guides lead to each release's metrics article."`
	APIVersions    []Correction    `yaml:"api_versions,omitempty" doc:"Corrections and additions to what the records say of API versions."`
	Advisories     []Advisory      `yaml:"advisories,omitempty" doc:"CVEs that the sources lack or have wrong."`
}

// Evidence is what a fact in topics.yaml rests on.
type Evidence struct {
	yamlfile.Pos `yaml:"-"`
	PR           PR        `yaml:"pr,omitempty" doc:"The pull request that shows it."`
	Origin       kb.Origin `yaml:"origin,omitempty" doc:"Whether a person or a model stated it. Default: the file's origin."`
}

// Dated places a fact in a release.
type Dated struct {
	Release  kb.Version `yaml:"release,omitempty" doc:"The release in which it happened."`
	Evidence `yaml:",inline"`
	Reason   Prose `yaml:"reason,omitempty" doc:"Why it overrules a record, in plain text, by language. Pages show it beside the fact."`
}

// DatedGate is one item of `gates`.
type DatedGate struct {
	Gate  `yaml:",inline"`
	Added bool `yaml:"added,omitempty" doc:"It is new in this release, whatever a record says of earlier ones."`
	Dated `yaml:",inline"`
}

// UnmarshalText reads a name that stands alone.
func (g *DatedGate) UnmarshalText(text []byte) error { return readName(text, &g.Name) }

// DatedMetric is one item of `metrics`.
type DatedMetric struct {
	Metric `yaml:",inline"`
	Dated  `yaml:",inline"`
}

// UnmarshalText reads a name that stands alone.
func (m *DatedMetric) UnmarshalText(text []byte) error { return readName(text, &m.Name) }

func readName(text []byte, into *Identifier) error {
	*into = Identifier(text)
	return new(Name).UnmarshalText(text)
}

// DatedFlag is one item of `flags`.
type DatedFlag struct {
	Flag  `yaml:",inline"`
	Drop  bool `yaml:"drop,omitempty" doc:"These programs never had it, whatever a record says. It needs no release."`
	Dated `yaml:",inline"`
}

// DatedSetting is one item of `settings`.
type DatedSetting struct {
	Setting  `yaml:",inline"`
	Programs []Name `yaml:"programs,omitempty" doc:"For a flag's value: the programs that this holds for. Default: any."`
	Kinds    []Name `yaml:"kinds,omitempty" doc:"The kinds of object in which alone the key has this meaning. Default: any."`
	Dated    `yaml:",inline"`
}

// FieldGates is one item of `field_gates`.
type FieldGates struct {
	Fields   []Name      `yaml:"fields" doc:"Each with its type, such as Container.resizePolicy."`
	Gates    []Name      `yaml:"gates,omitempty" doc:"The gates that must be on. For a renamed gate, give both names. Default: no gate governs them."`
	Server   kb.Handling `yaml:"server,omitempty" doc:"Whether the API server keeps them even while the gate is off, or always refuses them."`
	Evidence `yaml:",inline"`
	Reason   Prose `yaml:"reason,omitempty" doc:"What shows it, in plain text, by language."`
}

// Misreading is one item of `misread`.
type Misreading struct {
	yamlfile.Pos `yaml:"-"`
	PR           PR        `yaml:"pr" doc:"The entry's pull request."`
	Names        []Literal `yaml:"names,omitempty" doc:"The names that it is misread about. Default: all."`
}

// Story is one item of `stories`.
type Story struct {
	yamlfile.Pos `yaml:"-"`
	Type         TopicType       `yaml:"type" doc:"The sort of topic."`
	Name         Name            `yaml:"name" doc:"Its name, such as EndpointSlice, --node-ip or KEP-753."`
	Called       []yamlfile.Text `yaml:"called,omitempty" doc:"What people call it in any language, such as in-place resize. Search answers to these too."`
	Credit       `yaml:",inline"`
	Title        Title `yaml:"title,omitempty" doc:"A few words that name a KEP, a gate's feature or a CVE. In its language, it takes the place of upstream's."`
	Text         Prose `yaml:"text,omitempty" doc:"What it is for, how it came about and where it stands."`
	Pairing      `yaml:",inline"`
}

// TopicType is a sort of topic.
type TopicType names.Type

// Values lists the sorts.
func (TopicType) Values() (values []TopicType) {
	return each(names.TopicTypes, func(t names.Type) TopicType { return TopicType(t) })
}

// Alias gives a topic further spellings.
type Alias struct {
	yamlfile.Pos `yaml:"-"`
	Name         Name   `yaml:"name" doc:"The topic's own name."`
	Also         []Name `yaml:"also" doc:"Abbreviations, slips, or a kind in up to three separate words."`
}

// Cues are words that stand beside a name.
type Cues struct {
	API    []string `yaml:"api,omitempty" doc:"Words for an API or a resource."`
	Gate   []string `yaml:"gate,omitempty" doc:"Words for a feature gate."`
	Metric []string `yaml:"metric,omitempty" doc:"Words for a metric."`
	Label  []string `yaml:"label,omitempty" doc:"Words for a metric's label."`
	Flag   []string `yaml:"flag,omitempty" doc:"Words for a command-line flag."`
}

// Component is a program of the project, or a library that exposes metrics.
type Component struct {
	Name      Name   `yaml:"name" doc:"The program's name."`
	Prefixes  []Name `yaml:"prefixes,omitempty" doc:"How its metrics' names start, such as kubelet_."`
	Also      []Name `yaml:"also,omitempty" doc:"What else changelogs call it, in any letter case."`
	Keys      []Name `yaml:"keys,omitempty" doc:"Keys, variables and API groups that hold its flags and gates in people's files, such as kubeletExtraArgs."`
	EnvPrefix Name   `yaml:"env_prefix,omitempty" doc:"How the environment variables that stand for its flags start, such as ETCD_."`
	APIGroup  Name   `yaml:"api_group,omitempty" doc:"The group of its configuration file, which changelogs leave out of a version."`
	Tool      bool   `yaml:"tool,omitempty" doc:"People run it by name, so a flag is its own only on a line that names it."`
	Managed   bool   `yaml:"managed,omitempty" doc:"A provider of clusters runs it, so upgrade --managed leaves it out."`
	Library   bool   `yaml:"library,omitempty" doc:"It is no program and has no flags."`
}

// Correction overrules or adds to what the records say of one version of some kinds.
type Correction struct {
	APIVersion       Name       `yaml:"api_version" doc:"The group and version, such as batch/v1beta1."`
	Kinds            []Name     `yaml:"kinds" doc:"The kinds that it holds for."`
	Since            kb.Version `yaml:"since,omitempty" doc:"The first release that serves it."`
	DeprecatedIn     kb.Version `yaml:"deprecated_in,omitempty" doc:"The release that deprecated it."`
	RemovedIn        kb.Version `yaml:"removed_in,omitempty" doc:"The first release that does not serve it."`
	Replacement      Name       `yaml:"replacement,omitempty" doc:"The group and version to use instead."`
	ReplacementSince kb.Version `yaml:"replacement_since,omitempty" doc:"The first release that serves the replacement."`
	Drop             bool       `yaml:"drop,omitempty" doc:"Leave out what the records say of it."`
	Evidence         `yaml:",inline"`
	Reason           Prose `yaml:"reason" doc:"Why, in plain text, by language. Pages show it beside the fact."`
}

// Name is an identifier, or a few words.
type Name string

var namePattern = regexp.MustCompile(`^[\w-][\w./-]*( [\w-]+){0,2}$`)

// UnmarshalText implements encoding.TextUnmarshaler.
func (n *Name) UnmarshalText(text []byte) error {
	if len(text) > names.MaxBytes || !namePattern.Match(text) {
		return yamlfile.Problem{
			Message:    fmt.Sprintf("%q is not a name", diag.Shorten(string(text), 60)),
			Suggestion: "write one name in letters, digits and - _ . /, and separate names with a half-width comma",
		}
	}
	*n = Name(text)
	return nil
}
