package yamlfile

import (
	"encoding"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
	"golang.org/x/text/unicode/norm"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

const useBlock = `write "key: |" and put the text on the next lines, indented`

// Fold turns full-width letters, digits and signs into their plain forms and trims the result.
func Fold(s string) string { return strings.TrimSpace(norm.NFKC.String(s)) }

// ScalarText returns a scalar as it was written, whatever type YAML would give it.
func ScalarText(node ast.Node) (string, bool) {
	if block, ok := node.(*ast.LiteralNode); ok {
		return block.Value.Value, true
	}
	if _, ok := node.(ast.ScalarNode); !ok {
		return "", false
	}
	if isEmpty(node) {
		return "", true
	}
	return node.GetToken().Value, true
}

func isEmpty(node ast.Node) bool { return node.GetToken().Type == token.ImplicitNullType }

// isNull also takes ~ and null for no value. Prose does not ask, as it is read as written.
func isNull(node ast.Node) bool { return node.Type() == ast.NullType }

func isUnquoted(node ast.Node) bool {
	_, isScalar := ScalarText(node)
	return isScalar && node.Type() != ast.LiteralType && !isQuoted(node)
}

func isQuoted(node ast.Node) bool {
	kind := node.GetToken().Type
	return kind == token.SingleQuoteType || kind == token.DoubleQuoteType
}

func isScalarType(t reflect.Type) bool {
	if reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()) {
		return true
	}
	return t.Kind() == reflect.String || t.Kind() == reflect.Int || t.Kind() == reflect.Bool
}

var commentedValue = regexp.MustCompile(`^\d+(?:[,、 ]+#?\d+)*$`)

// emptyValue catches "pr: #128184", where YAML sees a comment and no value.
func (d *decoder) emptyValue(at place, target reflect.Value) {
	if at.pair == nil {
		d.Errorf(at.line, "wrong-value", "fill it in or remove the dash; a leading # starts a comment", "%s is empty", at.key)
		return
	}
	if _, ok := target.Interface().(interface{ perLanguage() }); ok && Choices(target.Type().Elem()) != nil {
		// An empty origin would pass a model's text off as a person's.
		d.Errorf(at.line, "wrong-value", "use one of: "+strings.Join(Choices(target.Type().Elem()), ", "), "%s is empty", at.key)
	}
	comment := d.commentAfter[at.pair.Start]
	if comment != nil && comment.Position.Line == at.line && target.Kind() != reflect.Struct &&
		commentedValue.MatchString(Fold(comment.Value)) {
		d.Errorf(at.line, "lost-text", "write "+at.key+": "+Fold(comment.Value), "# starts a comment in YAML, so %s has no value", at.key)
	}
}

func (d *decoder) scalar(node ast.Node, at place, target reflect.Value) {
	text, ok := ScalarText(node)
	if !ok {
		d.wrongShape(node, at, "a single value", "give one value, in quotes if it holds [ ] { } or :")
		return
	}
	if isUnquoted(node) && strings.ContainsAny(text, "［］") && d.reportSlip(lineOf(node)) {
		return
	}
	problem, failed := setScalar(target, text)
	if failed && len(d.Findings) <= maxFindings && !d.reportSlip(lineOf(node)) {
		d.Errorf(lineOf(node), "wrong-value", problem.Suggestion, "%s: %s", at.key, diag.Shorten(problem.Message, 200))
	}
}

func setScalar(target reflect.Value, text string) (problem Problem, failed bool) {
	folded := Fold(text)
	quoted := strconv.Quote(diag.Shorten(text, 60))
	if custom, ok := target.Addr().Interface().(encoding.TextUnmarshaler); ok {
		err := custom.UnmarshalText([]byte(folded))
		if err != nil && !errors.As(err, &problem) {
			problem = Problem{err.Error(), "correct the value"}
		}
		return problem, err != nil
	}
	switch choices := Choices(target.Type()); {
	case choices != nil:
		choice := strings.NewReplacer(" ", "-", "_", "-").Replace(strings.ToLower(folded))
		if !slices.Contains(choices, choice) {
			return Problem{"unknown value " + quoted, diag.Suggest(choice, choices)}, true
		}
		target.SetString(choice)
	case target.Kind() == reflect.Bool:
		if !strings.EqualFold(folded, "true") && !strings.EqualFold(folded, "false") {
			return Problem{quoted + " is neither true nor false", "write true or false"}, true
		}
		target.SetBool(strings.EqualFold(folded, "true"))
	case target.Kind() == reflect.Int:
		n, err := strconv.Atoi(folded)
		if err != nil {
			return Problem{quoted + " is not a whole number", "write digits only"}, true
		}
		target.SetInt(int64(n))
	default:
		target.SetString(strings.TrimSpace(text))
	}
	return Problem{}, false
}
