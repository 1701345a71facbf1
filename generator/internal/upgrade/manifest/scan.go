package manifest

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
)

var (
	documentBreak = regexp.MustCompile(`^(---|\.\.\.)(\s|$)`)
	keyEnd        = regexp.MustCompile(`^(?:\\?["'] ?:|:(?:[ \t]|$))[ \t]*\\?["']?(\{\{|[\w./-]*)`)
	switchValue   = regexp.MustCompile(`(?i)^(?:=|\\?["']? ?:)[ \t]*\\?["']?(true|false|\{\{|\$)`)
	unstableAPI   = regexp.MustCompile(`(?:^|/)([a-z][a-z0-9.-]*/v\d+(?:alpha|beta)\d+)(?:/|$)`)
)

// scanner follows indentation and brackets instead of parsing, because much of what people have
// is not valid YAML: templates, shell scripts, unit files, fragments.
type scanner struct {
	file     string
	rules    Rules
	wanted   Filter
	depth    int // in strings that hold documents
	margins  margins
	comments comments
	number   int
	scopes   []*scope
	uses     []Use

	command  string // the program whose arguments these lines continue
	stranger bool   // they continue some other command
	holder   string // the key or flag whose values follow
	inGates  bool   // those are gates

	substitution substitution
}

func (s *scanner) take(line string) {
	if s.depth == 0 {
		s.number++
	}
	code := s.comments.strip(unescape(norm.NFKC.String(line)))
	if s.comments.unexplained {
		s.add(s.use(unexplained, acceptMark))
	}
	if documentBreak.MatchString(code) {
		s.closeAll()
		s.command, s.stranger, s.holder, s.inGates = "", false, "", false
	}
	if body := strings.TrimLeft(code, " \t"); body != "" && !s.scanRequest(code) && !sample.MatchString(code) {
		s.scanCode(code, len(code)-len(body))
	}
}

// scanText reads a document that was held inside the file, such as in a string.
func (s *scanner) scanText(text string) []Use {
	for line := range strings.SplitSeq(strings.ReplaceAll(text, "\r", ""), "\n") {
		s.take(line)
	}
	return s.finish()
}

func (s *scanner) finish() []Use {
	s.closeAll()
	slices.SortStableFunc(s.uses, func(a, b Use) int { return a.Place.Line - b.Place.Line })
	return s.uses
}

// add keeps a use, unless it is under status or managedFields, which nobody applies.
func (s *scanner) add(use Use) {
	if n := len(s.scopes); (n == 0 || s.scopes[n-1].holds != bookkeeping) && s.wanted.keeps(use, false) {
		use.Name, use.Kind, use.Value = strings.Clone(use.Name), strings.Clone(use.Kind), strings.Clone(use.Value) // to let go of a long line
		if use.Text = use.Name; use.Value != "" && (use.Type == names.Gate || use.Type == names.Setting) {
			use.Text += "=" + use.Value
		}
		s.uses = append(s.uses, use)
	}
}

func (s *scanner) scanCode(code string, start int) {
	indent, isAction := start, strings.HasPrefix(code[start:], "{{") // which is indented at will, and starts no command
	if !isAction {
		indent = s.margins.column(code[:start], code[start:])
		s.enterLine(indent, code[start:])
	}
	var template *scope // the mapping whose apiVersion the rest of the line computes
	first, resolved, stringEnd := !isAction, false, -1
	for at := start; at < len(code); {
		if code[at] == '"' && at > stringEnd {
			if stringEnd = closingQuote(code, at); s.scanEmbedded(code[at:min(stringEnd+1, len(code))]) {
				at = stringEnd
			}
		}
		end := at
		for end < len(code) && isWordByte(code[end]) {
			end++
		}
		if end == at {
			s.bracket(code[at], indent)
			if !first { // at the start of a line, command is still that of the line before
				s.followShell(code[:at+1])
			}
			at++
			continue
		}
		w := word{text: code[at:end], at: at, before: code[:at], after: code[end:], first: first}
		if at = end + s.scanPacked(w, code); w.text == "-" || at > end {
			continue
		}
		first = false
		key := w.value()
		s.followCommand(w, key != nil)
		switch {
		case key != nil && strings.EqualFold(w.text, "apiVersion") && key[1] == "{{":
			template = s.top()
		case template != nil && names.APIVersionPattern.MatchString(w.text) && !w.isProbe():
			s.addVersion(template, s.use(names.API, w.text))
			resolved = true
		case key != nil:
			s.scanKey(w, key[1])
			s.scanWord(w)
		default:
			s.scanValue(w)
			s.scanWord(w)
		}
	}
	if template != nil && !resolved {
		s.add(s.use(templated, "apiVersion"))
	}
}

// word is a run of the characters that names are made of, with the rest of its line.
type word struct {
	text, before, after string
	at                  int
	first               bool
}

func isWordByte(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '_' || c == '.' || c == '/' || c == '-'
}

// lookahead bounds what a pattern sees after a word; no name is this long.
const lookahead = 320

func (w word) next() string { return w.after[:min(len(w.after), lookahead)] }

// value returns keyEnd's match if the word is a mapping's key.
func (w word) value() []string {
	if w.after == "" || !strings.ContainsRune(`:"'\`, rune(w.after[0])) {
		return nil
	}
	return keyEnd.FindStringSubmatch(w.next())
}

// isProbe reports whether a Helm template only asks if the cluster has this version.
func (w word) isProbe() bool { return strings.HasSuffix(w.before, `.Has "`) }

// followCommand notes a program's name, which holds for the lines of flags that follow it.
func (s *scanner) followCommand(w word, isKey bool) {
	isFlag, assigns := strings.HasPrefix(w.text, "-"), strings.HasPrefix(w.after, "=")
	switch opens := w.first && !isFlag && w.text != "args"; {
	case opens:
		s.substitution = substitution{}
		s.command, s.stranger = "", !isKey && !assigns && w.text[0] > '9' || w.text[0] == '/' || w.text[0] == '.'
	case strings.HasSuffix(w.before, "ExecStart="):
		s.stranger = true
	case assigns && names.IsUpper(w.text[0]) && w.text == strings.ToUpper(w.text): // export ARGS=
		s.stranger = false
	}
	name := w.text
	if _, base, inBin := strings.Cut(name, "bin/"); inBin {
		name = base
	}
	if program := s.rules.Programs[strings.TrimPrefix(name, "./")]; s.command == "" && program != "" {
		s.command = program
		s.noteCommand(program, name != w.text && !strings.HasSuffix(w.before, "="))
	}
}

func (s *scanner) scanKey(w word, value string) {
	in := s.top()
	in.lastKey, in.keyFirst = w.text, len(s.uses)
	switch {
	case strings.EqualFold(w.text, "apiVersion") && names.APIVersionPattern.MatchString(value):
		use := s.use(names.API, value)
		use.InJSON = strings.HasSuffix(w.before, `{"`)
		s.addVersion(in, use)
	case strings.EqualFold(w.text, "kind") && names.KindPattern.MatchString(value):
		s.addKind(in, value)
	case in.holds == arguments && w.text == "name":
		s.addFlag(value)
	case in.holds == arguments && w.text != "value":
		s.addFlag(w.text)
	case in.holds == arguments:
	case w.text == "name": // an item of a list, which says what it is
		s.hold(in.key)
	default:
		s.hold(w.text)
	}
	s.noteKey(in, w)
	if slices.Contains(s.rules.Keys, w.text) {
		use := s.use(names.Setting, w.text)
		use.Under, use.TopOfText = in.key, in.isText
		s.add(use)
	}
}

func (s *scanner) hold(name string) { s.holder, s.inGates = name, gatesKey.MatchString(name) }

func (s *scanner) scanValue(w word) {
	if slices.Contains(s.rules.Values[w.text], s.holder) {
		use := s.given(names.Setting, s.holder)
		use.Value = w.text
		s.add(use)
	}
}

func (s *scanner) scanWord(w word) {
	in := s.top()
	switch {
	case strings.HasPrefix(w.text, "--"):
		s.addFlag(w.text[2:])
	case in.holds == arguments && w.first && strings.HasPrefix(w.after, "=") && !names.IsUpper(w.text[0]):
		s.addFlag(w.text)
	case strings.HasPrefix(w.after, "=") && gatesKey.MatchString(w.text): // FEATURE_GATES=
		s.hold(w.text)
	case names.IsUpper(w.text[0]):
		s.scanGate(w, in)
	default:
		s.scanPath(w, in)
		s.scanMetrics(w)
	}
}

func (s *scanner) scanGate(w word, in *scope) {
	setting := switchValue.FindStringSubmatch(w.next())
	if setting == nil && in.holds != gates || !names.TypePattern.MatchString(w.text) || names.IsOneOf(w.text, "true", "false") {
		return
	}
	use := s.given(names.Gate, w.text)
	if setting != nil && len(setting[1]) >= len("true") {
		use.Value = strings.ToLower(setting[1])
	}
	if in.holds != gates && !s.inGates {
		use.Doubt = Loose
	}
	s.add(use)
}

func (s *scanner) scanPath(w word, in *scope) {
	if !strings.Contains(w.text, "/") || s.justAdded(in, w.text) {
		return
	}
	if m := unstableAPI.FindStringSubmatch(w.text); m != nil {
		if !w.isProbe() {
			s.add(s.use(names.API, m[1]))
		}
	} else if names.LabelPattern.MatchString(w.text) && !names.APIVersionPattern.MatchString(w.text) {
		use := s.use(names.Setting, w.text)
		use.IsLabel = true
		s.add(use)
	}
}

func (s *scanner) scanMetrics(w word) {
	inRuleName := strings.HasSuffix(w.before, ":") // level:metric:operation names a rule, not a metric
	if !strings.Contains(w.text, "_") || inRuleName {
		return
	}
	for part := range strings.FieldsFuncSeq(w.text, func(r rune) bool { return r == '/' || r == '-' }) { // PromQL's operators
		if names.MetricPattern.MatchString(part) {
			use := s.use(names.Metric, part)
			if s.holder == "regex" {
				use.Doubt = Loose
			}
			s.add(use)
		}
	}
}

func (s *scanner) addFlag(name string) {
	if names.FlagPattern.MatchString(name) {
		s.hold(names.FlagName(name))
		s.add(s.given(names.Flag, s.holder))
	}
}

// given is use for something that is given to a program.
func (s *scanner) given(t names.Type, name string) Use {
	use := s.use(t, name)
	if use.Program = cmp.Or(s.top().program, s.command); use.Program == "" && s.stranger {
		use.Doubt = Stranger
	}
	return use
}

func (s *scanner) use(t names.Type, name string) Use {
	return Use{Type: t, Name: name, Place: Place{s.file, s.number}, Accepted: s.comments.reason}
}
