package yamlfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Style is how far a file indents.
type Style struct {
	Step int // a mapping or a | block, from its key
	List int // a list's dashes, from its key
	Dash int // an item, from its dash
}

// DefaultStyle is that of new files.
var DefaultStyle = Style{Step: 2, List: 2, Dash: 2}

// Lines writes a mapping in block style, with its keys at the given indentation.
func (s Style) Lines(mapping Value, indent int) []string {
	var lines []string
	for i, key := range mapping.keys {
		lines = append(lines, s.pair(key, mapping.children[i], indent)...)
	}
	return lines
}

// Item writes one item of a block list, with its dash at the given indentation.
func (s Style) Item(item Value, indent int) []string {
	dash := spaces(indent) + "-" + spaces(s.Dash-1)
	if len(item.keys) == 0 {
		return []string{dash + item.Inline()}
	}
	lines := s.Lines(item, len(dash))
	lines[0] = dash + lines[0][len(dash):]
	return lines
}

func (s Style) pair(key string, v Value, indent int) []string {
	head := spaces(indent) + word(key) + ":"
	isWord := func(child Value) bool { return child.shape == wordShape || child.shape == bareShape }
	switch {
	case v.shape == proseShape && fitsBlock(v.text):
		return s.block(head, v.text, indent)
	case !slices.ContainsFunc(v.children, func(child Value) bool { return !isWord(child) }):
		if v.shape == wordShape && plainPhrase.MatchString(v.text) && !typedWord.MatchString(v.text) {
			return []string{head + " " + v.text}
		}
		return []string{head + " " + v.Inline()}
	case v.shape == mapShape:
		return append([]string{head}, s.Lines(v, indent+s.Step)...)
	}
	lines := []string{head}
	for _, item := range v.children {
		lines = append(lines, s.Item(item, indent+s.List)...)
	}
	return lines
}

func (s Style) block(head, text string, indent int) []string {
	head += " |"
	step := s.Step
	if strings.HasPrefix(text, " ") {
		step = min(step, 9) // YAML takes one digit
		head += strconv.Itoa(step)
	}
	lines := []string{head}
	for line := range strings.Lines(text) {
		if line = strings.TrimSuffix(line, "\n"); line != "" {
			line = spaces(indent+step) + line
		}
		lines = append(lines, line)
	}
	return lines
}

// fitsBlock is false for the rare text that parsers misread in a | block, or that YAML forbids there.
func fitsBlock(text string) bool { return !unfitForBlock.MatchString(text) }

var (
	unfitForBlock = regexp.MustCompile(`[\x00-\x08\x0b-\x1f\x7f-\x{9f}\x{2028}\x{2029}\x{feff}\x{fffe}\x{ffff}]|\A *\t`)
	plainWord     = regexp.MustCompile(`^(?:[\p{L}_][\p{L}\p{N}_./-]*|\d{4}-\d\d-\d\d)$`)
	plainPhrase   = regexp.MustCompile(`^\p{L}(?:[ :]?[\p{L}\p{N}_./()、。・=%~+-]|#\w)*$`)
	// typedWord is what another YAML reader would not take for a string. Hashes are among them for evenness.
	typedWord = regexp.MustCompile(`^(?i:true|false|null|yes|no|on|off|y|n|_[\d_.a-z]*|[0-9a-f]{8})$`)
)

// Inline writes the value on one line, in flow style.
func (v Value) Inline() string {
	parts := make([]string, len(v.children))
	for i, child := range v.children {
		if parts[i] = child.Inline(); v.shape == mapShape {
			parts[i] = word(v.keys[i]) + ": " + parts[i]
		}
	}
	switch v.shape {
	case listShape:
		return "[" + strings.Join(parts, ", ") + "]"
	case mapShape:
		return "{" + strings.Join(parts, ", ") + "}"
	case bareShape:
		return v.text
	case proseShape:
		return quoted(v.text)
	}
	return word(v.text)
}

func word(s string) string {
	if plainWord.MatchString(s) && !typedWord.MatchString(s) {
		return s
	}
	return quoted(s)
}

// quoted spells control characters by number, which the reader knows to be meant.
func quoted(s string) string {
	var b strings.Builder
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			b.WriteString(`\` + string(r))
		case r == '\n':
			b.WriteString(`\n`)
		case r < ' ' || r > '~' && unfitForBlock.MatchString(string(r)):
			b.WriteString(`\u` + strconv.FormatInt(0x10000+int64(r), 16)[1:])
		default:
			b.WriteRune(r)
		}
	}
	return `"` + b.String() + `"`
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }
