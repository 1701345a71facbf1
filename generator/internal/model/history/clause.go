package history

import (
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
)

// clause is a part of a sentence, simplified so that a few patterns can match it. In text, words are in lower
// case, filler is dropped, connectives are in capitals, @ replaces a list of names, and & the name of a replacement.
// "The --a and --b flags are deprecated in favor of --c" becomes "@ is deprecated IN favor OF &".
type clause struct {
	text    string
	written string
	lists   [][]name // one for each @
	kinds   []string
	leadsIn bool // it ends in a colon
}

// name is a word that refers to a subject.
type name struct {
	of   names.Type
	text string
}

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var (
	fillers = wordSet(`the a an new now been being also all both officially completely finally fully entirely following this these its their named called
		feature features gate gates feature-gate feature-gates featuregate featuregates flag flags command line command-line cli
		metric metrics api apis version versions annotation annotations label labels s true false`)
	connectives = wordSet(`about after as at because before by for from if in of on once since so than that to unless until use using via when
		which while with without will would may might can could should must not never`)
	formsOfBe = wordSet(`is are was were has have`)
	// successorLeads are the words that come right before the name of a replacement.
	successorLeads = []string{"favor OF", "favour OF", "replaced BY", "replaced WITH", "superseded BY", "USE", "migrate TO", "move TO", "switch TO", "@ TO", "@ becomes", "renamed TO", "& and"}
	arrow          = regexp.MustCompile(`->|→`)
)

// clausesOf splits a text into simplified clauses.
func (h *History) clausesOf(p names.Passage) (clauses []clause) {
	var current clause
	var words []string
	start := 0
	for i := 0; i <= len(p.Words); i++ {
		if gap := p.Gap(i); i > 0 && (i == len(p.Words) || endsClause(gap)) {
			end := p.Words[i-1].End + len(gap)
			current.text, current.written, current.leadsIn = strings.Join(words, " "), p.Text[start:end], strings.Contains(gap, ":")
			clauses, current, words, start = append(clauses, current), clause{}, nil, end
		}
		if i == len(p.Words) || p.Words[i].Address {
			continue
		}
		found, last := h.nameAt(p, i)
		switch lower := strings.ToLower(p.Words[i].Text); {
		case found.of == kindName:
			current.kinds = append(current.kinds, found.text)
			words = trimLast(words, "OF", "FOR") // "the v1beta1 version of CronJob" reads as the version
		case found.of != "" && arrow.MatchString(p.Text[max(0, p.Words[i].Start-len("--> `")):p.Words[i].Start]):
			words = append(words, "&")
		case found.of != "":
			words = current.add(found, words)
		case formsOfBe[lower]:
			words = append(words, "is")
		case connectives[lower]:
			words = append(words, strings.ToUpper(lower))
		case !fillers[lower] && lower != "--feature-gates":
			words = append(words, lower)
		}
		i = last
	}
	return clauses
}

func endsClause(gap string) bool {
	if at := strings.IndexAny(gap, ".;:!"); at >= 0 && strings.ContainsAny(gap[at:], " \n") {
		return true
	}
	_, nextLine, breaks := strings.Cut(gap, "\n")
	return breaks && strings.ContainsAny(nextLine, "-*\n")
}

func trimLast(words []string, options ...string) []string {
	if n := len(words); n > 0 && names.IsOneOf(words[n-1], options...) {
		return words[:n-1]
	}
	return words
}

// add appends a name to the list that words ends with, or starts a new list.
func (c *clause) add(n name, words []string) []string {
	tail := strings.Join(words[max(0, len(words)-2):], " ")
	follows := func(lead string) bool { return strings.HasSuffix(tail, lead) }
	if slices.ContainsFunc(successorLeads, follows) {
		return append(words, "&")
	}
	if tail == "@ and" || tail == "@ or" {
		words = words[:len(words)-1]
	}
	if len(words) == 0 || words[len(words)-1] != "@" {
		words, c.lists = append(words, "@"), append(c.lists, nil)
	}
	c.lists[len(c.lists)-1] = append(c.lists[len(c.lists)-1], n)
	return words
}

// kindName is the type of a kind that stands without its version.
const kindName names.Type = "kind"

// nameAt returns the name that starts at word i, if there is one, and its last word.
func (h *History) nameAt(p names.Passage, i int) (name, int) {
	w := p.Words[i]
	if path, last := p.Path(i); !p.Joined(i) && names.IsLower(path[0]) && (last > i || path[0] == 'v') {
		if dot := strings.LastIndex(path, ".v"); dot > 0 && names.APIVersionPattern.MatchString(path[dot+1:]) {
			path = path[:dot] + "/" + path[dot+1:]
		}
		switch {
		case names.APIVersionPattern.MatchString(path):
			return name{names.API, path}, last
		case names.LabelPattern.MatchString(path):
			return name{names.Setting, path}, last
		}
	}
	if after := p.Text[w.End:]; w.Shape == names.Dashed && strings.HasPrefix(after, "=") && p.At(i+1).Shape == names.Camel && p.IsSwitched(i+1) {
		return name{}, i // in --feature-gates=Foo=true, the subject is the gate and not the flag
	}
	kind := ""
	if names.IsUpper(w.Text[0]) {
		kind = h.kindNamed(w.Text)
	}
	of, text := p.Proves(i)
	switch {
	case of == names.Gate || of == names.Metric || of == names.Flag:
	case w.Shape == names.Snake && w.Cue != names.LabelCue && !p.Joined(i):
		of, text = names.Metric, w.Text
	case w.Shape == names.Camel && !p.Joined(i) && (p.IsSwitched(i) || kind == "" && w.Cue == names.NoCue && !h.isAmbiguous(w.Text)):
		of, text = names.Gate, w.Text
	case kind != "":
		return name{kindName, kind}, i
	default:
		return name{}, i
	}
	if text = h.known(of, text); text == "" {
		return name{}, i
	}
	return name{of, text}, i
}

func (h *History) kindNamed(word string) string {
	singulars := []string{word}
	if stem, plural := strings.CutSuffix(word, "s"); plural {
		singulars = append(singulars, stem, strings.TrimSuffix(stem, "e"), strings.TrimSuffix(stem, "ie")+"y")
	}
	for _, singular := range singulars {
		if kind := h.known(names.API, singular); kind != "" {
			return kind
		}
	}
	return ""
}

func (h *History) isAmbiguous(word string) bool {
	return names.IsOneOf(word, h.Project.Topics.Ambiguous...)
}
