package yamlfile

import (
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"
)

var blockHeader = regexp.MustCompile(`^( *(?:- +)*)[\w"'-]+: +([|>][-+1-9]{0,2})(?: +# .*| *)$`)

// tokenize works around the lexer, which misreads what follows an empty | block and a blank
// line. Stubs are full of those, so it is shown an empty quoted text in their place.
func tokenize(lines []string) token.Tokens {
	if lines[len(lines)-1] != "" { // without a final line end, it drops a tag there unseen
		lines = append(slices.Clip(lines), "")
	}
	shown, replaced := slices.Clone(lines), map[int]bool{}
	for i := 0; i < len(lines); i++ {
		if !strings.ContainsAny(lines[i], "|>") {
			continue
		}
		m := blockHeader.FindStringSubmatchIndex(lines[i])
		if m == nil {
			continue
		}
		header, empty := i, true
		for ; i+1 < len(lines); i++ {
			if rest := strings.TrimLeft(lines[i+1], " "); rest != "" {
				if len(lines[i+1])-len(rest) <= m[3] {
					break
				}
				empty = false
			}
		}
		if empty {
			shown[header], replaced[header+1] = lines[header][:m[4]]+"''"+lines[header][m[5]:], true
		}
	}
	tokens := lexer.Tokenize(strings.Join(shown, "\n"))
	for _, t := range tokens {
		if t.Type == token.SingleQuoteType && t.Value == "" {
			delete(replaced, t.Position.Line)
		}
	}
	if len(replaced) > 0 { // what looked like a block was part of a longer text
		return lexer.Tokenize(strings.Join(lines, "\n"))
	}
	return tokens
}
