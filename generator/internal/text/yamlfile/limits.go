package yamlfile

import (
	"strings"

	"github.com/goccy/go-yaml/token"
)

// The parser takes quadratic time or memory in each of these, so they are checked before it runs.
const (
	// MaxDepth is four times the nesting that the formats use.
	MaxDepth = 32
	// MaxAliases leaves room for a shared `by` on every entry of a guide.
	MaxAliases = 1000
	// MaxKeys bounds one mapping.
	MaxKeys = 2000
	// MaxTokens is four times what a guide to every change of a large release takes.
	MaxTokens = 100_000
	// maxPathBytes bounds the keys that lead to a value, which the parser copies into each.
	maxPathBytes = 1024
	// maxRun bounds the tabs on a line and the < in a row.
	maxRun = 200
	// maxExpandedBytes bounds what aliases may multiply a file to.
	maxExpandedBytes = 2 * MaxFileBytes
	// maxFindings is more than anyone mends in one go.
	maxFindings = 500
)

func (d *Document) tooManyTokens(line int) {
	d.Errorf(line, "limit", "shorten it or split it", "more than %d keys, values, signs and comments", MaxTokens)
}

// linesWithinLimits refuses what would make even the lexer slow.
func (d *Document) linesWithinLimits() bool {
	signs, run := 0, strings.Repeat("<", maxRun+1)
	for i, line := range d.Lines {
		for _, sign := range []string{"[", "]", "{", "}", ",", "- ", ":", "? ", "#", "&", "!"} {
			signs += strings.Count(line, sign)
		}
		if line != "" {
			signs++
		}
		switch {
		case signs > 2*MaxTokens: // many of them may be prose
			d.tooManyTokens(i + 1)
		case strings.Count(line, "\t") > maxRun || strings.Contains(line, run):
			d.Errorf(i+1, "limit", "shorten the line", "more than %d tabs, or < in a row, on one line", maxRun)
		default:
			continue
		}
		return false
	}
	return true
}

// level is an open list or mapping.
type level struct {
	column          int // 0 between [ ] or { }
	keys, pathBytes int
}

type levels []level

func (l levels) top() *level { return &l[len(l)-1] }

func (l levels) inFlow() bool { return len(l) > 1 && l.top().column == 0 }

// after returns the collections that are open after a token. The first stands for the file.
func (l levels) after(t *token.Token) levels {
	switch t.Type {
	case token.SequenceStartType, token.MappingStartType:
		return append(l, level{pathBytes: l.top().pathBytes})
	case token.SequenceEndType, token.MappingEndType:
		if l.inFlow() {
			return l[:len(l)-1]
		}
	case token.SequenceEntryType, token.MappingKeyType, token.MappingValueType:
		start := t
		if t.Type == token.MappingValueType && t.Prev != nil {
			start = t.Prev
		}
		if column := max(start.Position.Column, 1); !l.inFlow() {
			for l.top().column > column {
				l = l[:len(l)-1]
			}
			if l.top().column < column {
				l = append(l, level{column: column, pathBytes: l.top().pathBytes})
			}
		}
		if start != t {
			l.top().keys++
			l.top().pathBytes = l[len(l)-2].pathBytes + len(start.Value)
		}
	}
	return l
}

func (d *Document) tokensWithinLimits(tokens token.Tokens) bool {
	open, aliases, prefixes := levels{{}}, 0, 0
	for i, t := range tokens {
		open = open.after(t)
		switch t.Type {
		case token.AliasType:
			aliases++
		case token.AnchorType, token.TagType:
			prefixes++ // each nests what follows
		case token.MappingValueType, token.SequenceEntryType, token.CollectEntryType:
			prefixes = 0
		}
		switch line := t.Position.Line; {
		case i >= MaxTokens:
			d.tooManyTokens(line)
		case len(open)-1+prefixes > MaxDepth:
			d.Errorf(line, "limit", "flatten it, or put text in a | block", "nested more than %d deep", MaxDepth)
		case aliases > MaxAliases:
			d.Errorf(line, "limit", "write the values out", "more than %d YAML aliases", MaxAliases)
		case open.top().keys > MaxKeys:
			d.Errorf(line, "limit", "use a list", "more than %d keys in one mapping", MaxKeys)
		case open.top().pathBytes > maxPathBytes:
			d.Errorf(line, "limit", "put text that holds a colon in a | block", "a key is longer than %d bytes", maxPathBytes)
		default:
			continue
		}
		return false
	}
	return true
}
