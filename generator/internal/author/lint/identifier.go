package lint

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
)

const (
	// Shorter names are one letter away from too many others.
	shortestIdentifier = 6
	// No real name is longer, and comparing takes quadratic time.
	longestIdentifier = 120
	// A word in this many official entries is a real one, not a slip that upstream shares.
	realWordEntries = 3
)

var humpPattern = regexp.MustCompile(`[a-z0-9][A-Z]|[A-Z]{2}[a-z]{2}`)

// vocabulary is every name and word that a project's official data uses.
type vocabulary struct {
	names map[string]bool
	gates map[string]bool
	words map[string]int // in how many entries
}

func (c *checker) vocabulary(p *kb.Project) *vocabulary {
	if v := c.vocabularies[p]; v != nil {
		return v
	}
	v := &vocabulary{names: map[string]bool{}, gates: map[string]bool{}, words: map[string]int{}}
	uses := map[string]int{}
	learn := func(text string) {
		names := names.InText.FindAllString(text, -1)
		slices.Sort(names)
		for _, name := range slices.Compact(names) {
			uses[name]++
		}
	}
	for change := range p.Changes() {
		if change.Official != nil {
			learn(change.Official.Text)
		}
	}
	for _, gate := range p.Gates {
		learn(gate.Name)
		v.gates[gate.Name] = true
	}
	for _, record := range p.Records {
		for _, item := range record.Items {
			learn(item.Name)
			v.gates[item.Name] = v.gates[item.Name] || item.Type == names.Gate
		}
	}
	for _, kep := range p.KEPs {
		learn(strings.Join(slices.Concat(kep.Gates, kep.Metrics), " "))
	}
	for _, api := range p.APIs {
		learn(api.Kind)
	}
	for name, n := range uses {
		v.names[canonical(name)] = true
		for _, word := range splitWords(name) {
			v.words[word] += n
		}
	}
	c.vocabularies[p] = v
	return v
}

// canonical drops what differs between two right ways to write a name: a flag's dashes, the
// case of the first letter (Go's field or JSON's), and an English plural.
func canonical(name string) string {
	name = strings.TrimPrefix(name, "--")
	if stem, ok := strings.CutSuffix(name, "ies"); ok {
		name = stem + "y"
	}
	return strings.ToLower(name[:1]) + strings.TrimRight(name[1:], "es")
}

// looksLikeIdentifier tells names from ordinary words, which may differ freely.
func looksLikeIdentifier(name string) bool {
	return strings.HasPrefix(name, "--") || strings.Contains(name, "_") || humpPattern.MatchString(name)
}

func (f *file) checkIdentifiers(e *kb.Entry) {
	var official []string
	for _, pr := range append(citedPRs(e), e.Change.PR) {
		if c := f.release.Change(strconv.Itoa(pr)); c != nil && c.Official != nil {
			official = append(official, names.InText.FindAllString(c.Official.Text, -1)...)
		}
	}
	seen := map[string]bool{}
	look := func(name string, line int) {
		if seen[name] || len(name) < shortestIdentifier || len(name) > longestIdentifier {
			return
		}
		seen[name] = true
		if meant := f.meantName(f.release.Project, name, official); meant != "" {
			f.warn(finding{
				entry: e, line: line, rule: ruleIdentifier, subject: name,
				message: fmt.Sprintf("%s is nearly, but not quite, the official text's %s", name, meant), fix: "write " + meant,
			})
		}
	}
	proses := []kb.Prose{e.Text}
	for _, note := range e.Notes {
		proses = append(proses, note.Text)
	}
	for _, prose := range proses {
		for _, lang := range languagesOf(prose) {
			eachName(prose[lang], look)
		}
	}
	for _, s := range history.SubjectsOf(e.Facts) {
		if s.Type != names.Setting {
			look(s.Name, f.lineHolding(s.Name, lineOf(e, string(s.Type)+"s")))
		}
	}
}

// eachName visits the words of a passage that are in code or look like identifiers.
func eachName(p kb.Passage, visit func(name string, line int)) {
	text := urlPattern.ReplaceAllStringFunc(p.Markdown, func(url string) string { return strings.Repeat(" ", len(url)) })
	line, counted := p.Line, 0
	for _, span := range names.InText.FindAllStringIndex(text, -1) {
		line, counted = line+strings.Count(text[counted:span[0]], "\n"), span[0]
		if name := text[span[0]:span[1]]; strings.HasSuffix(text[:span[0]], "`") || looksLikeIdentifier(name) {
			visit(name, line)
		}
	}
}

// meantName returns the official name that `name` is a slip for, or "".
func (f *file) meantName(project *kb.Project, name string, official []string) string {
	written := canonical(name)
	meant, best := "", min(3, 1+len(written)/10)+1
	for _, other := range official {
		right := canonical(other)
		if right == written {
			return ""
		}
		if len(other) < shortestIdentifier || max(len(right)-len(written), len(written)-len(right)) >= best {
			continue
		}
		if distance := typingDistance(strings.ToLower(written), strings.ToLower(right)); distance < best {
			meant, best = other, distance
		}
	}
	if meant == "" {
		return ""
	}
	if v := f.vocabulary(project); v.names[written] || v.isAnotherName(name, meant) {
		return ""
	}
	if strings.HasPrefix(name, "--") {
		return "--" + strings.TrimPrefix(meant, "--")
	}
	return meant
}

// isAnotherName reports whether name differs from the official one on purpose: by a number
// (v1beta2), by its style (a flag for a field), or by real words (minReplicas for maxReplicas).
func (v *vocabulary) isAnotherName(name, official string) bool {
	letters := func(s string) string {
		return strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) {
				return unicode.ToLower(r)
			}
			return -1
		}, s)
	}
	if strings.EqualFold(canonical(name), canonical(official)) {
		// Case alone differs. A leading acronym is lower case in JSON, and upstream's prose often drops capitals.
		// A kind's resource is its plural in small letters.
		isResource := name == strings.ToLower(name) && strings.HasSuffix(name, "s") && unicode.IsUpper(rune(official[0])) && !v.gates[official]
		return isResource || !humpPattern.MatchString(official) || slices.Equal(splitWords(name), splitWords(official))
	}
	if letters(canonical(name)) == letters(canonical(official)) {
		return true
	}
	officialWords := splitWords(official)
	for _, word := range splitWords(name) {
		if slices.Contains(officialWords, word) {
			continue
		}
		innerPlural := slices.Contains(officialWords, word+"s") || slices.Contains(officialWords, strings.TrimSuffix(word, "s"))
		if innerPlural || v.words[word] < realWordEntries {
			return false
		}
	}
	return true
}
