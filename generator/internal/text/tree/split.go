package tree

import (
	"encoding/json"
	"iter"
	"strings"
)

// MaxBytes is the most that is made into nodes at once, as they take some twenty times as much memory.
// A cluster stores no object of more than 1.5 MiB.
const MaxBytes = 3 << 20

// lines yields each line of a span, with its line break.
func lines(text string, in Span) iter.Seq2[Span, string] {
	return func(yield func(Span, string) bool) {
		at := in.From
		for line := range strings.Lines(in.Of(text)) {
			if !yield(Span{at, at + len(line)}, line) {
				return
			}
			at += len(line)
		}
	}
}

func startsWithMark(line, mark string) bool {
	rest, found := strings.CutPrefix(line, mark)
	return found && (rest == "" || strings.ContainsRune(" \t\n", rune(rest[0])))
}

// Documents yields the documents of a text, so that one which is invalid or large does not cost the others.
func Documents(text string) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		from := 0
		for line, content := range lines(text, Span{0, len(text)}) {
			switch {
			case strings.HasPrefix(content, "%YAML "), strings.HasPrefix(content, "%TAG "):
			case !startsWithMark(content, "---") && !startsWithMark(content, "..."):
				continue
			}
			if !yield(Span{from, line.From}) {
				return
			}
			if from = line.To; content[0] == '-' { // a value may follow on the same line
				from = line.From + len("---")
			}
		}
		yield(Span{from, len(text)})
	}
}

// Pieces cuts a document into runs of whole lines, each within MaxBytes if its lines allow.
func Pieces(text string, document Span) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		from := document.From
		for line := range lines(text, document) {
			if line.To-from > MaxBytes && line.From > from {
				if !yield(Span{from, line.From}) {
					return
				}
				from = line.From
			}
		}
		yield(Span{from, document.To})
	}
}

// Items finds the items of the list under a document's top key, so that a large document can be parsed item by item.
// header is the rest of the document. Its offsets are not those of the text.
func Items(text string, document Span, key string) (header string, items []Span) {
	find := yamlItems
	if isJSON(document.Of(text)) {
		find = jsonItems
	}
	if items = find(text, document, key); items == nil {
		return "", nil
	}
	return text[document.From:items[0].From] + text[items[len(items)-1].To:document.To], items
}

// yamlItems returns each item with its dash, which makes it a list of one.
func yamlItems(text string, document Span, key string) (items []Span) {
	inList, dash := false, ""
	for line, content := range lines(text, document) {
		body := strings.TrimLeft(content, " ")
		if inList && dash == "" && startsWithMark(body, "-") {
			dash = content[:len(content)-len(body)+1]
		}
		switch {
		case !inList:
			inList = strings.TrimSpace(content) == key+":" && body == content
		case dash != "" && startsWithMark(content, dash):
			items = append(items, line)
		case body == content && !strings.ContainsRune("#\n", rune(body[0])):
			return items
		case items != nil:
			items[len(items)-1].To = line.To
		}
	}
	return items
}

func jsonItems(text string, document Span, key string) (items []Span) {
	decoder := json.NewDecoder(strings.NewReader(document.Of(text)))
	var value json.RawMessage
	token, err := decoder.Token()
	for ; err == nil && token != key; token, err = decoder.Token() {
		if _, isKey := token.(string); isKey && decoder.Decode(&value) != nil {
			return nil
		}
	}
	if token, _ = decoder.Token(); token != json.Delim('[') {
		return nil
	}
	for decoder.More() {
		if decoder.Decode(&value) != nil {
			return nil
		}
		end := document.From + int(decoder.InputOffset())
		items = append(items, Span{end - len(value), end})
	}
	return items
}
