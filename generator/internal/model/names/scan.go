package names

import (
	"slices"
	"strings"
)

// Shape is what a word looks like, which limits what it can name.
type Shape uint8

// The shapes.
const (
	Plain       Shape = iota
	Capitalised       // Service
	Camel             // EndpointSlice, CSIDriver
	Snake             // apiserver_request_total
	Kebab             // node-ip
	Dashed            // --node-ip
)

// Word is a run of letters, digits, hyphens and underscores, and what stands around it.
type Word struct {
	Text       string
	Start, End int
	Shape      Shape
	Code       bool // between backticks
	Address    bool // part of a URL
	Cue        Cue  // what the words beside it, or beside the list that it is in, call it
}

// Passage is a text cut into words.
type Passage struct {
	Text  string
	Words []Word

	aboutMetrics bool
}

// IsUpper reports whether b is an ASCII capital.
func IsUpper(b byte) bool { return 'A' <= b && b <= 'Z' }

// HasDigit reports whether a text has an ASCII digit.
func HasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

// IsLower reports whether b is a small ASCII letter.
func IsLower(b byte) bool { return 'a' <= b && b <= 'z' }

func isDigit(b byte) bool { return '0' <= b && b <= '9' }
func isAlnum(b byte) bool { return IsLower(b) || IsUpper(b) || isDigit(b) }

// InWord reports whether b can be part of a Word.
func InWord(b byte) bool { return isAlnum(b) || b == '_' || b == '-' }

// scan cuts Markdown into words. Names are ASCII, so everything else only separates them.
func scan(text string) Passage {
	p := Passage{Text: text, Words: make([]Word, 0, len(text)/6)}
	code, addressEnd := false, 0
	for i := 0; i < len(text); {
		start := i
		switch {
		case text[i] == '`':
			for i < len(text) && text[i] == '`' {
				i++
			}
			code = !code
		case !InWord(text[i]):
			i++
		default:
			for i < len(text) && InWord(text[i]) {
				i++
			}
			if i > addressEnd && strings.HasPrefix(text[i:], "://") {
				for addressEnd = i; addressEnd < len(text) && inAddress(text[addressEnd]); {
					addressEnd++
				}
			}
			if w := text[start:i]; len(w) <= MaxBytes && w != "-" {
				p.Words = append(p.Words, Word{Text: w, Start: start, End: i, Shape: ShapeOf(w), Code: code, Address: start < addressEnd})
			}
		}
	}
	return p
}

func inAddress(b byte) bool { return b > ' ' && b < 0x7f && !strings.ContainsRune(")]>`\"", rune(b)) }

// ShapeOf returns the shape of a word, which must not be empty.
func ShapeOf(s string) Shape {
	var upper, lower, hyphens, underscores int
	for i := range len(s) {
		switch b := s[i]; {
		case IsUpper(b):
			upper++
		case IsLower(b):
			lower++
		case b == '-':
			hyphens++
		case b == '_':
			underscores++
		}
	}
	switch {
	case lower == 0 || !isAlnum(s[len(s)-1]):
		return Plain
	case len(s) > 2 && s[:2] == "--" && IsLower(s[2]) && upper == 0:
		return Dashed
	case IsUpper(s[0]) && hyphens+underscores == 0 && upper == 1:
		return Capitalised
	case IsUpper(s[0]) && hyphens+underscores == 0:
		return Camel
	case !IsLower(s[0]) || upper > 0:
		return Plain
	case underscores > 0 && hyphens == 0:
		return Snake
	case hyphens > 0 && underscores == 0:
		return Kebab
	}
	return Plain
}

// Gap is the text between word i and the one before it; i may be one past the last word.
func (p Passage) Gap(i int) string {
	from, to := 0, len(p.Text)
	if i > 0 {
		from = p.Words[i-1].End
	}
	if i < len(p.Words) {
		to = p.Words[i].Start
	}
	return p.Text[from:to]
}

// At returns word i, or an empty word past either end.
func (p Passage) At(i int) Word {
	if i < 0 || i >= len(p.Words) {
		return Word{}
	}
	return p.Words[i]
}

// Joined reports whether word i continues the one before it, as in a path or a field's address.
func (p Passage) Joined(i int) bool {
	return i > 0 && i < len(p.Words) && slices.Contains([]string{".", "/", `\`}, p.Gap(i))
}

// Path returns the run of joined words that starts at word i, such as batch/v1beta1, and the index of its last.
func (p Passage) Path(i int) (path string, last int) {
	for last = i; p.Joined(last + 1); {
		last++
	}
	return p.Text[p.Words[i].Start:p.Words[last].End], last
}

// IsWhole reports whether word i is a name in full, and not the stem of a pattern such as x_{a,b} or --x*.
func (p Passage) IsWhole(i int) bool {
	after := p.Gap(i + 1)
	return !strings.HasPrefix(after, "*") || strings.HasPrefix(after, "**")
}

// IsQuoted reports whether word i stands in code or after a quotation mark.
func (p Passage) IsQuoted(i int) bool {
	return p.Words[i].Code || strings.HasSuffix(p.Gap(i), `"`) || strings.HasSuffix(p.Gap(i), "'")
}

// OpensSentence reports whether word i would have a capital whatever it meant.
func (p Passage) OpensSentence(i int) bool {
	gap := p.Gap(i)
	if gap != "" && strings.TrimRight(gap, " ") != "" && gap[len(gap)-1] >= 0x80 || !isASCII(p.Gap(i + 1)[:min(1, len(p.Gap(i+1)))]) {
		return false // the sentence is in another script
	}
	return i == 0 || strings.ContainsAny(gap, ":!?\n") || strings.Contains(gap, ".") && !p.Joined(i)
}

func isASCII(s string) bool { return !strings.ContainsFunc(s, func(r rune) bool { return r >= 0x80 }) }

// IsOneOf reports whether s is one of the options, in any letter case.
func IsOneOf(s string, options ...string) bool {
	return slices.ContainsFunc(options, func(option string) bool { return strings.EqualFold(s, option) })
}
