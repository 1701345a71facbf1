package view

import (
	"cmp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
)

// voice is who wrote a passage. The zero value is nobody's.
type voice struct {
	origin       kb.Origin // or upstreams
	by, checkers string    // handles, as they are shown
	untranslated bool
}

// upstreams is the origin of official text.
const upstreams kb.Origin = "official"

// voices are who wrote most of a page. The page says so at its top, and marks only the passages of others.
type voices struct {
	text  voice // of the changes
	frame voice // of what is set around them: the introduction, highlights, headings and titles
}

func (l *language) voiceOf(p kb.Passage, lang string) voice {
	return voice{origin: p.Origin, by: l.handles(p.By), checkers: l.handles(p.ReviewedBy), untranslated: lang != l.Code}
}

func (l *language) handles(people []string) string {
	if len(people) == 0 {
		return ""
	}
	return "@" + strings.Join(people, l.T.Get("separator")+"@")
}

func (l *language) voiceOfText(t kb.Text) voice {
	if t.IsOfficial() {
		return voice{origin: upstreams, untranslated: t.Lang != l.Code}
	}
	return l.voiceOf(t.Passage, t.Lang)
}

// isIn reports whether a passage needs no mark on a page in that voice.
func (l *language) isIn(page voice, t kb.Text) bool { return !t.Behind && l.voiceOfText(t) == page }

// voicesOf finds the commonest writers of a page. guide, intro and highlights are the page's, or nil.
func (l *language) voicesOf(changes []*kb.Change, guide *kb.Guide, intro kb.Prose, highlights []kb.Highlight) voices {
	var texts, frame tally
	around := []kb.Prose{intro}
	for _, h := range highlights {
		around = append(around, h.Title, h.Why)
	}
	for _, prose := range around {
		if passage, lang, ok := prose.In(l.Code, l.KB.Languages); ok {
			frame.add(l.voiceOf(passage, lang))
		}
	}
	for _, c := range changes {
		lead, ok := c.Lead(l.Code, guide, l.KB.Languages)
		if ok {
			texts.add(l.voiceOfText(lead))
		}
		if title, ok := c.TitleIn(l.Code, guide, lead.Lang); ok {
			frame.add(l.voiceOfText(title))
		}
	}
	return voices{texts.most, cmp.Or(frame.most, texts.most)}
}

type tally struct {
	counts map[voice]int
	most   voice
}

func (t *tally) add(v voice) {
	if t.counts == nil {
		t.counts = map[voice]int{}
	}
	if t.counts[v]++; t.counts[v] > t.counts[t.most] {
		t.most = v
	}
}

// sayVoices words a page's voices. hasOfficial says that its changes have upstream's text to compare with.
func (l *language) sayVoices(v voices, hasOfficial bool) string {
	if v.text == (voice{}) {
		return ""
	}
	say := func(what string, v voice) string {
		key := "voice_" + string(v.origin)
		if v.by != "" {
			key += "_by"
		}
		sentence := l.T.Get(key, "what", l.T.Get(what), "by", v.by)
		if v.checkers != "" {
			sentence = locale.Sentences(sentence, l.T.Get("voice_checked", "by", v.checkers))
		}
		if v.untranslated {
			return locale.Sentences(sentence, l.T.Get("voice_untranslated"))
		}
		return sentence
	}
	sentences := []string{say("voice_texts", v.text)}
	if v.frame != v.text {
		sentences = []string{say("voice_changes", v.text), say("voice_frame", v.frame)}
	}
	if hasOfficial && v.text.origin != upstreams {
		sentences = append(sentences, l.T.Get("voice_compare"))
	}
	return locale.Sentences(sentences...)
}
