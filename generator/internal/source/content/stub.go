package content

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// quoteMark starts the comments that quote upstream, which are not the contributor's to commit.
const quoteMark = "#>"

// StubOptions say what a stub holds.
type StubOptions struct {
	Credit    Credit   // of whoever will write the text
	Languages []string // to leave room for
	Facts     bool     // copy upstream's facts, so that the entry stands without a sync
	Reopen    bool     // quote the official text in entries that the guide has already
}

// EntryFor returns an entry that only names a change.
func EntryFor(c *kb.Change) Change { return Change{PR: PR(c.PR), ID: Slug(c.Slug)} }

// AddStubs adds an entry to fill in for each of the official changes that the guide lacks.
// It returns how many it added, and how many entries it reopened.
func (d *Draft) AddStubs(changes []*kb.Change, options StubOptions) (added, reopened int, err error) {
	var items []yamlfile.Item
	for _, c := range changes {
		if i := d.File.Find(c.Key()); i >= 0 {
			if options.Reopen && i < len(d.entries) && d.reopen(i, c, options) {
				reopened++
			}
			continue
		}
		stub := EntryFor(c)
		if options.Facts {
			stub = withFacts(stub, c.Official)
		}
		if !d.encode(options.Credit.settled(d.File.Credit)).Equal(d.encode(d.File.settled(Credit{}))) {
			stub.Credit = d.signature(options.Credit, len(options.Languages))
		}
		stub.Text, stub.BasedOn = room(options.Languages), yamlfile.PerLanguage[Hash]{"": Hash(c.Official.Hash())}
		d.File.Changes = append(d.File.Changes, stub)
		items = append(items, yamlfile.Item{Value: d.encode(stub), Comments: d.quote(c), Spaced: true})
	}
	if list, _ := d.editor.Root().Key("changes"); len(items) > 0 && (d.editor.Root().IsFlow() || len(d.entries) > 0 && list.IsFlow()) {
		return 0, 0, fmt.Errorf(`%s has its changes between [ ], where there is no room for the official text; start each with "- "`, d.name)
	}
	d.editor.Root().Append("changes", items...)
	return len(items), reopened, nil
}

// signature says outright that a person writes, where several passages in a model's guide would leave that in doubt.
func (d *Draft) signature(credit Credit, passages int) Credit {
	if passages > 1 && credit.Origin == nil && credit.By != nil && slices.Contains(slices.Collect(maps.Values(d.File.Origin)), kb.Model) {
		credit.Origin = yamlfile.PerLanguage[kb.Origin]{"": kb.Human}
	}
	return credit
}

// settled is the credit in a form to compare: inherited, and without the origin that goes without saying.
func (c Credit) settled(parent Credit) Credit {
	c = c.under(parent)
	for _, origin := range c.Origin {
		if origin != kb.Human {
			return c
		}
	}
	return Credit{By: c.By}
}

// reopen quotes the official text in an entry, and makes room for a text if it has none.
func (d *Draft) reopen(i int, c *kb.Change, options StubOptions) bool {
	entry, node := &d.File.Changes[i], d.entries[i]
	if quotes, _ := d.comments(node); len(quotes) > 0 || entry.Skip || entry.Key() != c.Key() || node.IsFlow() {
		return false
	}
	node.AddComments(d.quote(c))
	if _, hasText := node.Key("text"); hasText || entry.BasedOn != nil {
		return true
	}
	inherited := entry.settled(d.File.Credit)
	if entry.By == nil && entry.Origin == nil && len(options.Credit.By) > 0 &&
		!d.encode(options.Credit.settled(Credit{})).Equal(d.encode(inherited)) {
		if slices.ContainsFunc(entry.Notes, func(n Note) bool { return len(n.By) == 0 }) {
			return true // a new credit would pass to those notes, so the writer must sort it out
		}
		entry.Credit = options.Credit
		node.Set("by", d.encode(entry.By), "pr")
		if entry.Origin != nil {
			node.Set("origin", d.encode(entry.Origin), "pr")
		}
	}
	entry.BasedOn = yamlfile.PerLanguage[Hash]{"": Hash(c.Official.Hash())}
	node.Set("text", d.encode(room(options.Languages)), "pr")
	node.Set("based_on", d.encode(entry.BasedOn), "pr")
	return true
}

func room(languages []string) Prose {
	prose := Prose{}
	for _, lang := range languages {
		prose[yamlfile.Lang(lang)] = yamlfile.Text{}
	}
	return prose
}

func withFacts(c Change, official *kb.Official) Change {
	c.Kinds, c.Component = official.Kinds, yamlfile.Text{Value: yamlfile.CleanText(official.Component)}
	_ = c.Author.UnmarshalText([]byte(yamlfile.Fold(official.Author))) // an odd name is left out
	if official.Urgent {
		c.Urgent = new(true)
	}
	return c
}

// factsLine heads a quotation. It also lets Tidy tell copied facts from corrected ones, without a sync.
func factsLine(c Change) string {
	parts := []string{strings.Join(plain(c.Kinds), ", "), c.Component.Value}
	if c.Author != "" {
		parts = append(parts, "@"+string(c.Author))
	}
	if c.Urgent != nil {
		parts = append(parts, map[bool]string{true: "urgent", false: "not urgent"}[*c.Urgent])
	}
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), " · ")
}

func quoteLine(text string) string {
	return strings.TrimRight(quoteMark+" "+diag.Printable(strings.ToValidUTF8(text, "\ufffd")), " \t")
}

func (d *Draft) quote(c *kb.Change) []string {
	var lines []string
	if facts := factsLine(withFacts(Change{}, c.Official)); facts != "" {
		lines = append(lines, quoteLine(facts))
	}
	for _, w := range lists.Where(c.Wordings, func(w kb.Wording) bool { return w.File() != d.name }) {
		lines = append(lines, quoteLine("Already worded in "+w.File()+" ("+strings.Join(slices.Sorted(maps.Keys(w.Text)), ", ")+")"))
	}
	for line := range strings.SplitSeq(yamlfile.CleanText(c.Official.Text), "\n") {
		lines = append(lines, quoteLine(line))
	}
	if url := c.Release.Project.PRURL(c.PR); url != "" && c.PR != 0 {
		lines = append(lines, quoteLine(url))
	}
	for _, link := range c.Official.Links {
		if address := cmp.Or(link.URL, link.Title); address != "" {
			lines = append(lines, quoteLine(address))
		}
	}
	return lines
}
