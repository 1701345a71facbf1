package yamlfile

import (
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

func (d *decoder) text(node ast.Node, at place, target *Text) {
	value, ok := ScalarText(node)
	if !ok {
		d.wrongShape(node, at, "text", useBlock)
		return
	}
	line := lineOf(node)
	if isUnquoted(node) && strings.HasPrefix(value, "｜") && d.reportSlip(line) {
		return
	}
	if comment := d.swallowedBy(node, at.pair); comment != nil {
		d.Errorf(comment.Position.Line, "lost-text", useBlock+", all by the same amount",
			"YAML reads the text from # on as a comment and drops it")
	}
	if isUnquoted(node) && innerTab.MatchString(node.GetToken().Origin) {
		d.Errorf(line, "lost-text", useBlock, "a tab in unquoted text is dropped")
	}
	if node.GetToken().Type == token.DoubleQuoteType && d.hasStrayBackslash(node.GetToken()) {
		d.Errorf(line, "lost-text", useBlock, "between double quotes, YAML turns a backslash and a letter into another character")
	}
	if node.Type() == ast.LiteralType {
		line += 1 + strings.Count(value[:len(value)-len(strings.TrimLeft(value, " \t\n"))], "\n")
	}
	if clean := CleanText(value); clean != "" {
		*target = Text{Value: clean, Line: line}
	}
}

// swallowedBy returns a comment that stands where a key's text would: indented further than
// the key, and before or after an unquoted text, or after a block.
func (d *Document) swallowedBy(node ast.Node, pair *ast.MappingValueNode) *token.Token {
	if pair == nil || isQuoted(node) {
		return nil
	}
	candidates := []*token.Token{d.commentAfter[pair.Start], d.commentAfter[node.GetToken()]}
	if block, ok := node.(*ast.LiteralNode); ok {
		candidates = []*token.Token{d.commentAfter[block.Value.GetToken()]}
		if header := d.commentAfter[block.Start]; header != nil && !strings.HasPrefix(header.Value, " ") {
			candidates = append(candidates, header) // "| #128184 fixes…"
		}
	}
	for _, comment := range candidates {
		if comment != nil && comment.Position.Column > pair.Key.GetToken().Position.Column {
			return comment
		}
	}
	return nil
}

var (
	innerTab = regexp.MustCompile(`\S *\t[ \t]*\S`)
	escape   = regexp.MustCompile(`\\(?:x[[:xdigit:]]{2}|u[[:xdigit:]]{4}|U[[:xdigit:]]{8}|.)`)
)

// hasStrayBackslash finds the backslash of a path or a pattern between double quotes.
// Of the escapes with a letter, only \n, \t and character numbers are commonly meant.
// It reads the lines, as a token's source lacks part of its escapes.
func (d *Document) hasStrayBackslash(quoted *token.Token) bool {
	if !strings.Contains(quoted.Origin, `\`) {
		return false
	}
	for i := range strings.Count(strings.TrimSpace(quoted.Origin), "\n") + 1 {
		line := quoted.Position.Line + i
		if _, known := d.strayEscapes[line]; !known {
			d.strayEscapes[line] = slices.ContainsFunc(escape.FindAllString(d.wholeLine(line), -1), func(found string) bool {
				return len(found) == 2 && strings.Contains("0abefrvLNP_xuU", found[1:])
			})
		}
		if d.strayEscapes[line] {
			return true
		}
	}
	return false
}
