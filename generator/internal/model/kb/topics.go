package kb

import (
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// TopicList is a project's topics.yaml: names, aliases and corrections that cannot be worked out from upstream's data.
type TopicList struct {
	File           string // from the site's root, whether or not it exists
	Names          map[names.Type][]string
	Aliases        []Alias
	Ambiguous      []string
	Exclude        []string
	Cues           names.Cues
	Components     []Component
	MetricsSIG     string // whose guides lead to a release's metrics article
	Statements     []Statement
	APIs           []APICorrection
	Advisories     []AdvisoryFact
	FieldGates     []FieldGates
	Misread        []Misreading
	Stories        []Story
	Unseen         []int // PRs whose effect files show in part or not at all, so a verdict always lists them
	Skew           Prose // advice for an upgrade across several minor releases
	SettledByGates []int // urgent PRs that concern only those who set their gates
	SkewLimits     []SkewLimit
	OptIn          []OptIn
	Migrations     []Migration
}

// Story is what a contributor says of a topic as a whole: a title, an introduction to its page, or both.
type Story struct {
	Line   int
	Type   names.Type
	Name   string
	Called []string
	Title  Prose
	Text   Prose
}

// Alias gives a name further spellings.
type Alias struct {
	Name string
	Also []string
}

// Component is a program of the project, or a library that exposes metrics.
type Component struct {
	Name      string
	Prefixes  []string // of its metrics
	Also      []string // what changelogs call it
	Keys      []string // the keys under which users' files list its flags
	EnvPrefix string   // of the environment variables that stand for its flags
	APIGroup  string   // of its configuration file
	Tool      bool
	Library   bool
	Managed   bool // a provider of clusters runs it
}

// Evidence says where a fact is in topics.yaml, who stated it and why.
type Evidence struct {
	Line   int
	PR     int
	Origin Origin
	Reason map[string]string // plain text, by language
}

// Statement is a fact in topics.yaml, as opposed to one in a guide.
type Statement struct {
	Facts
	Evidence
	Release Version
	Added   bool // its gate is new in the release
	Drop    bool // upstream lists the flag by mistake, so its records are ignored
	// Programs and Kinds limit a fact about a setting to those programs and kinds.
	Programs, Kinds []string
}

// APICorrection overrules or adds to what the records say of one version of some kinds.
type APICorrection struct {
	APIVersion // without a Kind or Source
	Evidence
	Kinds []string
	Since Version
	Drop  bool
}

// FieldGates says which gates govern some fields, in place of what their descriptions say.
type FieldGates struct {
	Evidence
	Fields, Gates []string
	Server        Handling
}

// Handling is what an API server does with a field, where that does not follow from its gates.
type Handling string

// The handlings.
const (
	Keeps   Handling = "keeps"   // even while the gate is off, when no other program sets it
	Refuses Handling = "refuses" // always: the field is only there because its type copies another
)

// Values lists the handlings.
func (Handling) Values() []Handling { return []Handling{Keeps, Refuses} }

// Misreading tells the history not to infer anything from a PR's English text: about Names, or with none, about any name.
type Misreading struct {
	Line  int
	PR    int
	Names []string
}

// Component returns the component of that name, or the zero value.
func (l *TopicList) Component(name string) Component {
	for _, c := range l.Components {
		if c.Name == name {
			return c
		}
	}
	return Component{}
}

// ProgramsIn returns the programs that English prose names.
func (l *TopicList) ProgramsIn(text string) (found []string) {
	text = strings.ToLower(text)
	for _, c := range l.Components {
		for _, spelling := range append([]string{c.Name}, c.Also...) {
			if !c.Library && holdsWord(text, strings.ToLower(spelling)) {
				found = lists.Union(found, c.Name)
			}
		}
	}
	return found
}

func holdsWord(text, word string) bool {
	for from := 0; ; {
		at := strings.Index(text[from:], word)
		if at < 0 {
			return false
		}
		start, end := from+at, from+at+len(word)
		if (start == 0 || !names.InWord(text[start-1])) && (end == len(text) || !names.InWord(text[end])) {
			return true
		}
		from = end
	}
}
