package content

import (
	"maps"
	"path"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Slot is the place of one piece of prose in a YAML file that is being edited.
type Slot struct {
	editing
	node         yamlfile.Node // the mapping that holds the prose
	key          string        // of the prose there; empty for a note, whose languages are keys of the mapping itself
	in           scope
	credit       *Credit
	text         *Prose
	pairing      *Pairing                    // nil where none are recorded
	basedOn      *yamlfile.PerLanguage[Hash] // nil but for a change's text
	notes        []Slot                      // of that change, which inherit from its credit
	title        *Slot                       // beside the text, likewise; nil if there is none
	signedWithin bool                        // the credit stands among the prose's languages, not beside its key
}

// holder is a file that has prose.
type holder interface {
	slots(e editing) []Slot
}

func items(n yamlfile.Node, key string, count int) []yamlfile.Node {
	list, _ := n.Key(key)
	if found := list.Items(); len(found) == count {
		return found
	}
	return nil // it is an alias, so nothing in it can be edited
}

func (e editing) noteSlots(n yamlfile.Node, key string, in scope, notes []Note) (slots []Slot) {
	for i, node := range items(n, key, len(notes)) {
		slots = append(slots, Slot{editing: e, node: node, in: in, credit: &notes[i].Credit, text: &notes[i].Text, pairing: &notes[i].Pairing})
	}
	return slots
}

func (e editing) introSlot(top Credit, intro *Intro, pairing *Pairing) Slot {
	return Slot{editing: e, node: e.editor.Root(), key: "intro", signedWithin: true, in: introScope("", top), credit: &intro.Credit, text: &intro.Text, pairing: pairing}
}

func (f *File) introSlot(e editing) Slot { return e.introSlot(f.Credit, &f.Intro, &f.Pairing) }

func (f *File) textSlot(e editing, i int, node yamlfile.Node) Slot {
	c, in := &f.Changes[i], scope{}.within(f.Credit)
	slot := Slot{
		editing: e, node: node, key: "text", in: in, credit: &c.Credit, text: &c.Text, pairing: &c.Pairing, basedOn: &c.BasedOn,
		notes: e.noteSlots(node, "notes", in.within(c.Credit), c.Notes),
	}
	return slot.withTitle(&c.Title)
}

// withTitle adds the title that stands beside a text.
func (s Slot) withTitle(title *Title) Slot {
	if len(title.Text) > 0 {
		s.title = &Slot{editing: s.editing, node: s.node, key: "title", signedWithin: true, in: s.in.beside(*s.credit, title.Credit), credit: &title.Credit, text: &title.Text}
	}
	return s
}

// all returns a text's slot with those of its notes and title.
func (s Slot) all() []Slot {
	slots := append([]Slot{s}, s.notes...)
	if s.title != nil {
		slots = append(slots, *s.title)
	}
	return slots
}

func (f *File) slots(e editing) []Slot {
	root, below := e.editor.Root(), scope{}.within(f.Credit)
	slots := append(e.noteSlots(root, "notes", below, f.Notes), f.introSlot(e))
	sections, _ := root.Key("section_notes")
	for section, notes := range f.SectionNotes {
		slots = append(slots, e.noteSlots(sections, string(section), below, notes)...)
	}
	for i, node := range items(root, "changes", len(f.Changes)) {
		slots = append(slots, f.textSlot(e, i, node).all()...)
	}
	for i, node := range items(root, "groups", len(f.Groups)) {
		slots = append(slots, Slot{editing: e, node: node, key: "title", in: below, credit: &f.Groups[i].Credit, text: &f.Groups[i].Title})
	}
	return append(slots, e.highlightSlots(below, f.Highlights)...)
}

func (f *ReleaseFile) introSlot(e editing) Slot { return e.introSlot(f.Credit, &f.Intro, &f.Pairing) }

func (f *ReleaseFile) slots(e editing) []Slot {
	root, below := e.editor.Root(), scope{}.within(f.Credit)
	return slices.Concat(e.noteSlots(root, "notes", below, f.Notes), []Slot{f.introSlot(e)}, e.highlightSlots(below, f.Highlights))
}

func (e editing) highlightSlots(below scope, highlights []Highlight) (slots []Slot) {
	for i, node := range items(e.editor.Root(), "highlights", len(highlights)) {
		h := &highlights[i]
		why := Slot{editing: e, node: node, key: "why", in: below, credit: &h.Credit, text: &h.Why, pairing: &h.Pairing}
		slots = append(slots, why.withTitle(&h.Title).all()...)
	}
	return slots
}

func (f *TopicsFile) slots(e editing) (slots []Slot) {
	for i, node := range items(e.editor.Root(), "stories", len(f.Stories)) {
		s := &f.Stories[i]
		story := Slot{editing: e, node: node, key: "text", in: f.scope(""), credit: &s.Credit, text: &s.Text, pairing: &s.Pairing}
		slots = append(slots, story.withTitle(&s.Title).all()...)
	}
	return slots
}

// updateProse edits the prose of any YAML file in content/. slotOf finds the slot of something that was read from that file.
func updateProse(root, name string, languages []string, edit func(slotOf func(kb.Prose) *Slot) error) error {
	return rewrite(root, name, func(old []byte, _ bool) ([]byte, error) {
		switch path.Base(name) {
		case ReleaseName + ".yaml":
			return editProse[ReleaseFile](name, old, languages, edit)
		case path.Base(topicsPath("")):
			if name == topicsPath(path.Base(path.Dir(name))) {
				return editProse[TopicsFile](name, old, languages, edit)
			}
		}
		return editProse[File](name, old, languages, edit)
	})
}

func editProse[T any, P interface {
	*T
	holder
}](name string, data []byte, languages []string, edit func(func(kb.Prose) *Slot) error) ([]byte, error) {
	return editAs(name, data, languages, func(file *T, e editing) error {
		type start struct {
			line       int
			lang, text string
		}
		byStart := map[start]*Slot{}
		for _, slot := range P(file).slots(e) {
			for lang, text := range *slot.text {
				byStart[start{text.Line, string(lang), text.Value}] = &slot
			}
		}
		return edit(func(prose kb.Prose) *Slot {
			var slot *Slot
			for lang, passage := range prose {
				if slot = byStart[start{passage.Line, lang, passage.Markdown}]; slot == nil {
					break
				}
			}
			return slot
		})
	})
}

// Write gives the prose a text in one language, and credits that language alone.
// An edit that also writes the notes of a change writes those first, as their inherited credit may be spelt out here.
func (s Slot) Write(lang, text string, credit Credit) {
	code, before := yamlfile.Lang(lang), *s.credit
	*s.text = with(*s.text, code, yamlfile.Text{Value: text})
	s.sign(code, credit)
	signed := s.node
	switch prose, exists := s.node.Key(s.key); {
	case s.key == "":
		s.node.Put(lang, yamlfile.Block(text), "")
	case exists && len(*s.text) > 1:
		if prose.Put(lang, yamlfile.Block(text), ""); s.signedWithin {
			signed = prose
		}
	case s.signedWithin:
		s.node.Put(s.key, s.encode(Intro{*s.credit, *s.text}), "")
		return
	default:
		s.node.Put(s.key, s.encode(*s.text), "")
	}
	s.putCredit(signed, before, *s.credit)
	s.keepOriginOfNotes(code)
	s.keepCreditOfTitle(code)
}

// keepCreditOfTitle spells out who wrote a title, if signing the text beside it would make it another's.
func (s Slot) keepCreditOfTitle(lang yamlfile.Lang) {
	if s.title == nil || (*s.title.text)[lang].Value == "" {
		return
	}
	title, before := *s.title, *s.title.credit
	was := title.in.whole(before, lang)
	isKept := func() bool {
		title.in = s.in.beside(*s.credit, *title.credit)
		return s.encode(was).Equal(s.encode(title.in.whole(*title.credit, lang)))
	}
	if !isKept() {
		title.credit.Origin = with(before.Origin, lang, was.originIn(lang))
	}
	if !isKept() {
		title.sign(lang, was)
	}
	node, _ := s.node.Key(title.key)
	s.putCredit(node, before, *title.credit)
}

func (s Slot) sign(lang yamlfile.Lang, credit Credit) {
	by, origin := s.in.writers(*s.credit, lang)
	if slices.Equal(by, credit.Writers()) && origin == credit.originIn(lang) {
		return
	}
	if s.credit.By = with(s.credit.By, lang, credit.Writers()); s.credit.originIn(lang) != credit.originIn(lang) {
		s.credit.Origin = with(s.credit.Origin, lang, credit.originIn(lang))
	}
}

func (e editing) putCredit(node yamlfile.Node, before, after Credit) {
	e.putIfChanged(node, "by", before.By, after.By, "pr")
	e.putIfChanged(node, "origin", before.Origin, after.Origin, "pr")
}

func (e editing) putIfChanged(node yamlfile.Node, key string, before, after any, below string) {
	if value := e.encode(after); !value.Equal(e.encode(before)) {
		node.Put(key, value, below)
	}
}

// keepOriginOfNotes gives notes the origin that they inherited before their change's text was signed.
// With origin: {ja: model} on the change, signing its Japanese would otherwise make them a person's too.
func (s Slot) keepOriginOfNotes(lang yamlfile.Lang) {
	for _, note := range s.notes {
		_, was := note.in.writers(*note.credit, lang)
		_, now := s.in.within(*s.credit).writers(*note.credit, lang)
		if _, has := (*note.text)[lang]; has && now != was {
			note.credit.Origin = with(note.credit.Origin, lang, was)
			note.node.Put("origin", s.encode(note.credit.Origin), "")
		}
	}
}

func with[M ~map[yamlfile.Lang]T, T any](values M, lang yamlfile.Lang, value T) M {
	result := M{}
	maps.Copy(result, values)
	result[lang] = value
	return result
}

// Pair records that the prose's languages agree as they now stand. It reports whether that was news.
func (s Slot) Pair() bool {
	hashes := map[yamlfile.Lang]Hash{}
	for lang, text := range *s.text {
		hashes[lang] = Hash(kb.HashOf(text.Value))
	}
	if s.pairing == nil || len(hashes) < 2 || maps.Equal(hashes, s.pairing.Paired) {
		return false
	}
	s.pairing.Paired = hashes
	s.node.Put("paired", s.encode(hashes), "based_on")
	return true
}

// Accept records that a change's text was read against the official text with that hash:
// in the given languages, or with none, in all. It reports whether that was news.
func (s Slot) Accept(hash Hash, languages []string) bool {
	var stale []yamlfile.Lang
	basedOn := yamlfile.PerLanguage[Hash]{}
	for _, lang := range slices.Sorted(maps.Keys(*s.text)) {
		old, _ := s.basedOn.For(lang)
		if old != hash && (len(languages) == 0 || slices.Contains(languages, string(lang))) {
			stale, old = append(stale, lang), hash
		}
		if old != "" {
			basedOn[lang] = old
		}
	}
	if len(stale) == 0 {
		return false
	}
	if _, once := (*s.basedOn)[""]; len(*s.basedOn) > 0 && !once {
		perLanguage, _ := s.node.Key("based_on")
		for _, lang := range stale {
			(*s.basedOn)[lang] = hash
			perLanguage.Set(string(lang), s.encode(hash), "")
		}
		return true
	}
	if hashes := slices.Collect(maps.Values(basedOn)); len(hashes) == len(*s.text) && len(slices.Compact(hashes)) == 1 {
		basedOn = yamlfile.PerLanguage[Hash]{"": hash}
	}
	*s.basedOn = basedOn
	s.node.Set("based_on", s.encode(basedOn), "text")
	return true
}
