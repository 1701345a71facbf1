package content

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Tidied counts what Tidy removed.
type Tidied struct {
	Stubs  int // entries that nobody touched
	Quotes int // lines of official text in the entries that stay
	Blanks int // languages left empty in those
}

// Tidy removes what AddStubs wrote and the contributor did not take up.
func (d *Draft) Tidy() Tidied {
	var done Tidied
	untouched := make([]bool, len(d.entries))
	var kept []Change
	for i, c := range d.File.Changes {
		if untouched[i] = d.isUntouched(c, d.entries[i]); untouched[i] {
			done.Stubs++
			continue
		}
		done.Blanks += d.dropBlanks(&c, d.entries[i])
		kept = append(kept, c)
	}
	d.File.Changes = kept

	dropped := 0
	if list, ok := d.editor.Root().Key("changes"); ok && done.Stubs > 0 {
		list.RemoveItems(func(i int) bool { return untouched[i] })
		if _, own := d.comments(list); len(kept) == 0 && !own {
			list.Remove()
		}
		for i, entry := range d.entries {
			if quotes, _ := d.comments(entry); untouched[i] {
				dropped += len(quotes)
			}
		}
	}
	for _, line := range d.editor.CommentLines() {
		if d.isQuote(line) {
			d.editor.RemoveLine(line)
			done.Quotes++
		}
	}
	done.Quotes -= dropped
	return done
}

func (d *Draft) isQuote(line int) bool {
	text, alone, _ := d.editor.Comment(line)
	return alone && strings.HasPrefix("#"+text, quoteMark)
}

// comments returns the quoted lines within a node, and whether the contributor has comments of their own there.
func (d *Draft) comments(node yamlfile.Node) (quotes []string, own bool) {
	first, last := node.Lines()
	for line := first; line <= last; line++ {
		if text, _, ok := d.editor.Comment(line); d.isQuote(line) {
			quotes = append(quotes, strings.TrimRight("#"+text, " \t"))
		} else if ok {
			own = true
		}
	}
	return quotes, own
}

// isUntouched spares a bare `- pr: N`, with which a guide takes in another SIG's change.
func (d *Draft) isUntouched(c Change, node yamlfile.Node) bool {
	if node.IsFlow() {
		return false
	}
	quotes, own := d.comments(node)
	if _, hasRoom := node.Key("text"); own || !hasRoom {
		return false
	}
	stub := Change{PR: c.PR, ID: c.ID, Credit: c.Credit, BasedOn: c.BasedOn}
	if len(quotes) > 0 && quotes[0] == quoteLine(factsLine(c)) {
		stub.Kinds, stub.Component, stub.Author, stub.Urgent = c.Kinds, c.Component, c.Author, c.Urgent
	}
	return d.encode(stub).Equal(d.encode(c))
}

// dropBlanks removes the languages that were left empty, and with the last of them `text` and `based_on`.
func (d *Draft) dropBlanks(c *Change, node yamlfile.Node) int {
	remove := func(n yamlfile.Node) bool {
		_, own := d.comments(n)
		return !own && n.Remove()
	}
	text, ok := node.Key("text")
	if !ok {
		return 0
	}
	blanks := slices.DeleteFunc(slices.Clone(d.languages), func(lang string) bool {
		slot, ok := text.Key(lang)
		return !ok || c.Text[yamlfile.Lang(lang)].Value != "" || !remove(slot)
	})
	if len(c.Text) == 0 && len(blanks) > 0 && remove(text) {
		if basedOn, ok := node.Key("based_on"); ok && remove(basedOn) {
			c.BasedOn = nil
		}
	}
	return len(blanks)
}
