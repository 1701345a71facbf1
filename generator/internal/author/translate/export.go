package translate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content/glossary"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

var roles = map[kb.Role]string{
	kb.AsText: "What a change does, in Markdown. Say it in your own words.", kb.AsNote: "A note, in Markdown.", kb.AsIntro: "An introduction, in Markdown.",
	kb.AsTitle: "A highlight's headline, in plain text.", kb.AsWhy: "Why a highlight matters, in Markdown.", kb.AsStory: "A topic's story, in Markdown.",
	kb.AsChangeTitle: "A few words that name a change, in plain text.", kb.AsTopicTitle: "A few words that name a feature or a vulnerability, in plain text.",
	kb.AsHeading: "A heading over some changes, in plain text.",
}

// header has the fields that msgfmt --check asks for.
const header = `Project-Id-Version: enpitsu
PO-Revision-Date:
Last-Translator:
Language-Team:
Language: %s
MIME-Version: 1.0
Content-Type: text/plain; charset=UTF-8
Content-Transfer-Encoding: 8bit
`

// Export returns a PO file of all that the scope has to say in lang, translated or not.
func Export(base *kb.Base, terms *glossary.Glossary, lang string, scope content.Location) (data []byte, messages int) {
	var b strings.Builder
	b.WriteString(message{text: fmt.Sprintf(header, lang)}.String())
	seen := map[[2]string]bool{}
	for _, u := range units(base, lang, scope) {
		if key := [2]string{u.context(), u.source}; !seen[key] {
			seen[key] = true
			b.WriteString("\n" + u.message(lang, terms).String())
		}
	}
	return []byte(b.String()), len(seen)
}

func (u unit) message(lang string, terms *glossary.Glossary) message {
	m := message{
		context: u.context(), source: u.source, text: u.Prose[lang].Markdown,
		fuzzy: u.IsStaleIn(lang), comments: []string{u.asExported(lang).String()},
	}
	hints := []string{roles[u.Role]}
	if c := u.Change; c != nil {
		p := c.Release.Project
		hints = append(hints, p.Name+" "+c.Release.Version.String()+", "+p.SIGName(c.Home)+", "+string(c.Section()))
		if c.PR != 0 && p.Repo != "" {
			hints = append(hints, p.PRURL(c.PR))
		}
		if official, ok := c.OfficialText(); ok && official.Markdown != u.source {
			hints = append(hints, "The change: "+official.Markdown)
		}
	}
	if translation, has := u.Prose[u.from]; has && translation.Markdown != u.source {
		hints = append(hints, "The guide's wording: "+translation.Markdown)
	}
	m.hints = append(hints, u.glossaryHints(lang, terms)...)
	if passage, _, ok := u.Prose.In(lang, []string{u.from}); ok {
		m.reference = fmt.Sprint(passage.File, ":", passage.Line)
	}
	return m
}

func (u unit) glossaryHints(lang string, terms *glossary.Glossary) (hints []string) {
	source := strings.ToLower(u.source)
	isLetter := func(at int) bool { return at >= 0 && at < len(source) && 'a' <= source[at] && source[at] <= 'z' }
	has := func(spelling string) bool {
		at := strings.Index(source, strings.ToLower(spelling))
		end := at + len(spelling)
		return at >= 0 && (!isLetter(at) || !isLetter(at-1) && (!isLetter(end) || source[end] == 's' && !isLetter(end+1)))
	}
	for _, term := range terms.Terms {
		spellings, wanted := term.Spellings[yamlfile.Lang(u.from)], term.Spellings[yamlfile.Lang(lang)]
		if i := slices.IndexFunc(spellings, has); i >= 0 && len(wanted) > 0 {
			hints = append(hints, "Glossary: "+spellings[i]+" → "+wanted[0])
		}
	}
	return hints
}
