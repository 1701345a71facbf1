package translate

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// MaxBytes is some four times the export of a site with every Kubernetes release.
const MaxBytes = 32 << 20

// Report tells what became of each message.
type Report struct {
	Written, Accepted, Unchanged, Empty, Fuzzy int
	Refused                                    diag.List
}

// importer gathers what a file's messages come to.
type importer struct {
	Report
	name, lang string
	credit     content.Credit
	log        importLog
	revisions  []content.Revision
	fresh      map[content.Location][]content.Change
}

// Import writes a PO file's translations into the knowledge base in root. lang may be "" to take the file's word.
func Import(root string, base *kb.Base, name string, data []byte, lang string, credit content.Credit) (Report, error) {
	if len(data) > MaxBytes {
		return Report{}, fmt.Errorf("%s is larger than %d MiB; export one release at a time", name, MaxBytes>>20)
	}
	messages, err := readPO(name, data)
	if err != nil {
		return Report{}, err
	}
	if lang, err = languageOf(cmp.Or(lang, headerLanguage(messages)), base.Languages); err != nil {
		return Report{}, fmt.Errorf("%s: %w", name, err)
	}
	im := &importer{name: name, lang: lang, credit: credit, log: readImportLog(root, name, lang), fresh: map[content.Location][]content.Change{}}
	known := map[[2]string]*unit{}
	for _, u := range slices.Backward(units(base, lang, content.Location{})) { // of two that read alike, Export gives the first
		known[[2]string{u.context(), u.source}] = &u
	}
	for _, m := range slices.DeleteFunc(messages, message.isHeader) {
		key := [2]string{m.context, m.source}
		im.take(m, known[key])
		delete(known, key)
	}
	return im.Report, im.save(root, base.Languages)
}

func (m message) isHeader() bool { return m.context == "" && m.source == "" }

var languageField = regexp.MustCompile(`(?mi)^Language:[ \t]*(\S*)`)

func headerLanguage(messages []message) string {
	for _, header := range lists.Where(messages, message.isHeader) {
		if found := languageField.FindStringSubmatch(header.text); found != nil {
			return found[1]
		}
	}
	return ""
}

// languageOf reads ja_JP as ja where the site has only that.
func languageOf(named string, languages []string) (string, error) {
	tag := strings.ReplaceAll(named, "_", "-")
	general, _, _ := strings.Cut(tag, "-")
	for _, wanted := range []string{tag, general} {
		if i := slices.IndexFunc(languages, func(lang string) bool { return strings.EqualFold(lang, wanted) }); i >= 0 {
			return languages[i], nil
		}
	}
	return "", fmt.Errorf("its header's language, %q, is not one of the site's; give --lang", named)
}

// take compares three texts: the message's, the site's, and the one that was exported. u is nil if the site lacks the message's source.
func (im *importer) take(m message, u *unit) {
	id, inFile := m.id(), kb.HashOf(m.text)
	untouched := m.wasExported(func(e exported) bool { return e.id == id && e.text == inFile })
	switch {
	case yamlfile.CleanText(m.text) == "":
		im.Empty++
	case m.fuzzy:
		im.Fuzzy++
	case u != nil && u.asExported(im.lang).text == inFile:
		im.takeSameWords(m, *u)
	case untouched:
		im.Unchanged++
	case u == nil:
		im.refuse(m, "its source has changed since the export, or the file has it twice", "export again, and carry your work over with msgmerge")
	case im.startedFromSite(m, *u):
		im.takeNewWords(m, *u)
	case im.log.taken[id] == inFile: // imported before, and corrected on the site since
		im.Unchanged++
	default:
		im.refuseConflict(m, *u)
	}
}

// takeSameWords accepts an outdated text, unless the translator was given it as a current one and so has not reread it.
func (im *importer) takeSameWords(m message, u unit) {
	now := u.asExported(im.lang)
	im.log.taken[now.id] = now.text
	if !now.outdated || m.wasExported(func(e exported) bool { return e == exported{now.id, now.text, false} }) {
		im.Unchanged++
		return
	}
	im.Accepted++
	im.revise(u, "")
}

// startedFromSite reports whether the site has nothing for a message that its translator has not seen.
func (im *importer) startedFromSite(m message, u unit) bool {
	now := u.asExported(im.lang)
	old, has := u.Prose[im.lang]
	switch {
	case m.wasExported(func(e exported) bool { return e.text == now.text }):
		return true
	case has: // two translators' files may have one name
		return im.log.taken[now.id] == now.text && (old.Origin == kb.Model || im.credit.IsOf(old))
	case m.wasExported(func(e exported) bool { return e.id == now.id }): // the site's text was removed
		return false
	}
	// A message without a record of its own still shows a removed translation, if it refers to another file than its source's.
	file, _, _ := strings.Cut(m.reference, ":")
	return file == "" || file == u.Prose[u.from].File
}

func (im *importer) takeNewWords(m message, u unit) {
	if u.Prose[im.lang].Origin == kb.Human && im.credit.Origin[""] == kb.Model {
		im.refuse(m, "a model's text does not take the place of a person's", "leave it to a person")
		return
	}
	im.Written++
	im.log.taken[m.id()] = kb.HashOf(m.text)
	im.revise(u, yamlfile.CleanText(m.text))
}

func (im *importer) refuseConflict(m message, u unit) {
	why, site := "both this message and the site's text have changed since the export", "the site's text was removed"
	if !m.wasExported(func(exported) bool { return true }) {
		why = `it differs from the site's text, and has no "# enpitsu: exported" comment to tell which is the newer`
	}
	if old, has := u.Prose[im.lang]; has {
		site = fmt.Sprintf("read the site's text at %s:%d", old.File, old.Line)
	}
	im.refuse(m, why, site+"; to import yours all the same, add this line above the message: # "+u.asExported(im.lang).String())
}

func (im *importer) refuse(m message, why, fix string) {
	im.Refused = append(im.Refused, diag.Diagnostic{
		File: im.name, Line: m.line, Severity: diag.Error, Rule: "translation", Message: m.context + " was not imported: " + why, Suggestion: fix,
	})
}

func (im *importer) revise(u unit, text string) {
	hash := content.Hash(u.OfficialHash())
	if u.Prose != nil {
		im.revisions = append(im.revisions, content.Revision{
			Of: u.Prose, Lang: im.lang, Text: text, Credit: im.credit, BasedOn: hash, Reread: []string{im.lang}, Pair: hash == "",
		})
		return
	}
	entry, at := content.EntryFor(u.Change), content.Location{Project: u.Release.Project.ID, Version: u.Release.Version, SIG: u.Change.Home}
	entry.Text, entry.BasedOn = content.Prose{yamlfile.Lang(im.lang): {Value: text}}, yamlfile.PerLanguage[content.Hash]{"": hash}
	im.fresh[at] = append(im.fresh[at], entry)
}

// save revises first, while the lines are still those that were read. The log comes last, so that it never has a text that the site did not get.
func (im *importer) save(root string, languages []string) error {
	_, err := content.Revise(root, languages, im.revisions)
	for at, changes := range im.fresh {
		err = errors.Join(err, content.Update(root, at, languages, &content.File{Format: yamlfile.CurrentFormat}, func(d *content.Draft) error {
			d.Merge(&content.File{Credit: im.credit, Changes: changes}, content.Edits{})
			return nil
		}))
	}
	if err != nil {
		return err
	}
	return im.log.save(root)
}
