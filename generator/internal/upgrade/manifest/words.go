package manifest

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
)

var (
	// gateValue follows a gate's name. A template or the shell may compute the value.
	gateValue = regexp.MustCompile(`(?i)^(?:=|\\?["']? ?:)[ \t]*\\?["']?(true|false|\{\{|\$)`)
	// unstableAPI is an alpha or beta version: alone, with its kind, or in a request's path.
	unstableAPI = regexp.MustCompile(`(?:^|/apis/)([a-z][a-z0-9.-]*/v\d+(?:alpha|beta)\d+)(?:/|$)`)
	// comparison ends the text before a version that a template only tests for.
	comparison = regexp.MustCompile(`(?:\.Has |[=!]= ?|\b(?:eq|ne) (?:\([^()]*\)|\S+) )["']$`)
	// separators end a command. The spaces keep a pattern such as --match=a|b from doing so.
	separators = []string{" && ", " || ", " | ", "; ", " -- "}
	// printers are commands whose arguments are prose, which may name a program without running it.
	printers = []string{"echo", "printf"}
)

// command reads command lines, units, environment files and queries word by word. It does not parse,
// as they come with templates in them and in fragments. Its state goes on from one item of a list to the next.
type command struct {
	r  *reader
	in scope

	owner    owner    // of the flags that follow
	outer    []*owner // of the commands that each open $( interrupts; nil where it is the command itself, as in $(KUBECTL)
	atStart  bool     // the next word is a command
	inProse  bool
	holder   string // the key or flag whose values follow
	holderOf owner  // whose they are
	inGates  bool   // they are gates
	lastGate int    // where the last of those ends, or 0

	lender   *owner // the program to which the flag just read passes its value, as --kubelet-arg does
	lentEnd  int    // the end of such a value, if it is in quotes
	lentFrom owner  // whose flags go on after that
}

func (r *reader) newCommand(in scope) *command {
	c := &command{r: r, in: in}
	c.restart()
	c.atStart = !in.inFlags && !in.inGates && in.key != "args"
	return c
}

func (c *command) restart() {
	c.owner, c.atStart, c.inProse, c.lender, c.lentEnd = c.in.owner, true, false, nil, 0
	c.hold(c.in.key, c.in.owner)
	c.inGates = c.in.inGates
}

func (c *command) hold(name string, of owner) {
	c.holder, c.holderOf, c.lastGate = name, of, 0
	c.inGates = len(name) >= len("gates") && gatesKey.MatchString(name)
}

// word is a run of the characters that names are made of.
type word struct {
	text          string
	at            int
	before, after string // the rest of the string
}

func isWordByte(c byte) bool { return names.InWord(c) || c == '.' || c == '/' }

// next bounds what a pattern sees after a word.
func (w word) next() string { return w.after[:min(len(w.after), 40)] }

func (w word) assigns() bool {
	return strings.HasPrefix(w.after, "=") || strings.HasPrefix(w.after, "+=")
}

func (c *command) read(src *source) {
	if strings.Contains(src.text, "\n") || !norm.NFKC.IsNormalString(src.text) {
		code := []byte(norm.NFKC.String(src.text))
		blankComments(code)
		src = src.rewritten(0, string(code))
	}
	c.in.src, c.lastGate, c.lentEnd = src, 0, 0
	at, goesOn := 0, true
	for line := range strings.SplitSeq(src.text, "\n") {
		body := strings.TrimSpace(line)
		// Units and files of arguments have a flag on each line, without backslashes.
		if body != "" && !goesOn && !strings.HasPrefix(strings.TrimLeft(body, `"'`), "-") && !strings.HasPrefix(body, "{{") {
			c.restart()
		}
		if !c.r.readSampleLine(line, at, c.in) {
			c.readLine(src.text, at, at+len(line))
		}
		if at += len(line) + 1; body != "" {
			goesOn = strings.HasSuffix(body, `\`) || strings.HasSuffix(body, ",") || strings.HasSuffix(body, "(")
		}
	}
}

func (c *command) readLine(text string, at, lineEnd int) {
	for at < lineEnd {
		end := at
		for end < lineEnd && isWordByte(text[end]) {
			end++
		}
		switch w := (word{text[at:end], at, text[:at], text[end:]}); {
		case end == at, w.text == "--", w.text == "-":
			end = max(end, at+1)
			c.followShell(text[:end])
		case strings.HasPrefix(w.after, "}}") || strings.HasPrefix(w.after, " }}") || strings.HasPrefix(w.before[max(0, at-3):], "{{ "):
			c.readValue(w) // a template's variable starts no command
		default:
			c.readWord(w)
		}
		at = end
	}
}

// followShell notes where a command's arguments end. It takes the text up to and including a character that is in no word.
func (c *command) followShell(upTo string) {
	switch {
	case c.lentEnd > 0 && len(upTo) > c.lentEnd:
		c.owner, c.lentEnd = c.lentFrom, 0
	case strings.HasSuffix(upTo, "$("):
		if c.outer = append(c.outer, new(c.owner)); c.atStart {
			c.outer[len(c.outer)-1] = nil
		}
		c.owner, c.atStart = owner{doubt: Stranger}, true
	case len(c.outer) > 0 && strings.HasSuffix(upTo, "("):
		c.outer = append(c.outer, new(c.owner))
	case len(c.outer) > 0 && strings.HasSuffix(upTo, ")"):
		c.owner, c.outer, c.atStart = *cmp.Or(c.outer[len(c.outer)-1], &c.owner), c.outer[:len(c.outer)-1], false
	case slices.ContainsFunc(separators, func(separator string) bool { return strings.HasSuffix(upTo, separator) }):
		c.restart()
		c.owner = owner{doubt: Stranger}
	}
}

func (c *command) readWord(w word) {
	lender := c.lender
	c.lender = nil
	switch isFlag := strings.HasPrefix(w.text, "--"); {
	case lender != nil && isFlag && strings.ContainsRune(`"'`, rune(lastByte(w.before))) && !c.isLender(w.text):
		c.lentFrom, c.owner = c.owner, *lender
		c.lentEnd = closingQuote(c.in.src.text, w.at-1)
		c.readFlag(w, c.owner)
	case lender != nil && (w.assigns() && !isFlag || lastByte(w.before) == '='):
		c.readFlag(w, *lender)
	case isFlag, c.in.inFlags && strings.Trim(w.before, ` "'`) == "" && (w.assigns() || w.after == "") && !c.awaitsValue(w):
		c.readFlag(w, c.owner)
	case w.assigns() && !c.setsGate(w):
		c.readAssignment(w)
		c.readValue(w)
	default:
		c.followCommand(w)
		c.readValue(w)
	}
}

func (c *command) setsGate(w word) bool {
	return c.inGates && names.TypePattern.MatchString(w.text) && gateValue.MatchString(w.next())
}

// awaitsValue reports whether an item of a list is the value of the flag before it, and no flag without its dashes.
func (c *command) awaitsValue(w word) bool {
	return names.IsUpper(w.text[0]) || w.after == "" && strings.HasPrefix(c.holder, "--")
}

func lastByte(text string) byte {
	if text == "" {
		return 0
	}
	return text[len(text)-1]
}

func (c *command) isLender(flag string) bool {
	_, named := c.r.programs.holder(flag, owner{})
	return named && argumentsKey.MatchString(flag)
}

func (c *command) readFlag(w word, of owner) {
	name := strings.TrimPrefix(w.text, "--")
	if !names.FlagPattern.MatchString(name) {
		return
	}
	c.atStart = false
	c.hold(names.FlagName(name), of)
	c.r.add(of.gives(Use{Type: names.Flag, Name: c.holder}), c.in, w.at, w.text)
	if c.isLender(name) {
		lender, _ := c.r.programs.holder(name, owner{})
		c.lender = &lender
	}
}

// readAssignment reads NAME=, which may say whose flags follow.
func (c *command) readAssignment(w word) {
	if use, isFlag := c.r.variableUse(w.text); isFlag {
		c.r.add(use, c.in, w.at, w.text)
	}
	held, named := c.r.programs.holder(w.text, c.in.owner)
	switch isVariable := c.atStart || w.text == strings.ToUpper(w.text); {
	case strings.HasPrefix(w.text, "Exec") && c.atStart: // a unit's command follows
	case named && isVariable, isVariable && c.owner.program == "":
		c.owner, c.atStart, c.inProse = held, false, false
		c.hold(w.text, held)
	}
}

// followCommand notes the program whose flags follow. A wrapper such as sudo or docker run may come before it.
func (c *command) followCommand(w word) {
	name := w.text
	if c.atStart || strings.Contains(name, "bin/") || strings.HasPrefix(name, "./") || strings.HasSuffix(w.before, "}") {
		name = path.Base(name)
	}
	program := c.r.programs.called(name)
	isValue := !c.atStart && lastByte(strings.TrimRight(w.before[max(0, w.at-3):], `"'`)) == '=' && name == w.text
	switch {
	case program != "" && (c.atStart || c.owner.program == "" && !c.inProse && !isValue):
		c.owner = owner{program: program}
	case c.atStart && w.text[0] != '-':
		c.owner, c.inProse = owner{doubt: Stranger}, slices.Contains(printers, name)
	}
	c.atStart = false
}

// readValue reads a word that is no flag: a gate, a setting's value, an API version, a label or a metric.
func (c *command) readValue(w word) {
	add := func(use Use) { c.r.add(use, c.in, w.at, w.text) }
	if slices.Contains(c.r.rules.Values[w.text], c.holder) {
		use := Use{Type: names.Setting, Name: c.holder, Value: w.text}
		if strings.HasPrefix(c.holder, "--") {
			use = c.holderOf.gives(use)
		}
		add(use)
	}
	switch hasPath := strings.Contains(w.text, "/"); {
	case names.IsUpper(w.text[0]):
		c.readGate(w)
	case hasPath && unstableAPI.MatchString(w.text):
		if c.namesAPI(w) {
			add(Use{Type: names.API, Name: unstableAPI.FindStringSubmatch(w.text)[1], Doubt: Reference})
		}
	case hasPath && names.LabelPattern.MatchString(w.text) && !names.APIVersionPattern.MatchString(w.text):
		add(Use{Type: names.Setting, Name: w.text, IsLabel: true})
	case strings.Contains(w.text, "_") && lastByte(w.before) != ':': // level:metric:operation names a rule, not a metric
		c.readMetrics(w)
	}
}

// namesAPI tells a version that a program or a template will act on from one in prose.
func (c *command) namesAPI(w word) bool {
	isQuoted := strings.ContainsRune(`"'`, rune(lastByte(w.before))) && !comparison.MatchString(w.before[max(0, w.at-120):])
	return isQuoted || strings.Contains(w.text, "/apis/") || w.assigns() || strings.HasPrefix(c.holder, "--") || lastByte(w.before) == '=' ||
		strings.TrimSpace(w.before[max(0, w.at-40):]+w.next()) == ""
}

func (c *command) readGate(w word) {
	value := gateValue.FindStringSubmatch(w.next())
	if value == nil || !names.TypePattern.MatchString(w.text) {
		return
	}
	// A list of gates ends where no comma follows one.
	if c.lastGate > 0 && !strings.Contains(w.before[c.lastGate:], ",") && !c.in.inGates {
		c.inGates = false
	}
	use := c.holderOf.gives(Use{Type: names.Gate, Name: w.text, Value: switchValue(value[1])})
	if c.lastGate = w.at; !c.inGates {
		use.Doubt = use.Doubt.or(Loose)
	}
	c.r.add(use, c.in, w.at, w.text)
}

func (c *command) readMetrics(w word) {
	for part := range strings.FieldsFuncSeq(w.text, func(r rune) bool { return r == '/' || r == '-' }) { // PromQL's operators
		if names.MetricPattern.MatchString(part) {
			use := Use{Type: names.Metric, Name: part}
			if c.in.key == "regex" {
				use.Doubt = Loose
			}
			c.r.add(use, c.in, w.at, part)
		}
	}
}
