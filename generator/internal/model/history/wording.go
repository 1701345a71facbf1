package history

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// This file and announcement.go are the only code that infers meaning from English. It matches fixed phrases, and ignores every other clause.

// Gist is what an entry's text, taken as a whole, suggests that the change does.
type Gist struct {
	Effect Effect // Removed, Deprecated, Default or ""
	Action bool   // it asks for something to be done before upgrading
}

// reading is one effect found in a clause. names is nil if the clause names no known subject.
type reading struct {
	clause
	effect    Effect
	names     []name
	announced bool // it only says that something will be removed later
}

// phrase matches one effect's verbs in the active and the passive voice. For speed, it is tried only on a clause that contains a stem.
type phrase struct {
	effect          Effect
	stems           []string
	active, passive *regexp.Regexp
}

func newPhrase(effect Effect, stems, active, passive string) phrase {
	// A verb opens its clause, or follows a one-word subject, which can be any program.
	return phrase{effect, strings.Fields(stems), regexp.MustCompile(`(?:^(?:[a-z]\S* )??|\band )(?:` + active + `)\b`), regexp.MustCompile(`(?:^| )(?:` + passive + `)\b`)}
}

const (
	word   = `(?:[a-z0-9_-]+ )`
	usable = `(?:served|supported|available|accepted|recogni[sz]ed|exposed)`
	stages = `(alpha|beta|ga|stable|generally available|general availability)`
)

var phrases = []phrase{
	newPhrase(Removed, "remov drop delet longer stop",
		`remov(?:e[ds]?|ing|al OF)|drop(?:s|ped)?|deleted|stop(?:s|ped)? (?:serving|supporting)|(?:[a-z]\S* ){0,3}no longer (?:serves?|supports?|accepts?|exposes?)`,
		`is (?:removed|dropped)|removed$|is no longer `+usable),
	newPhrase(Deprecated, "deprecat remov longer", `deprecat(?:e[ds]?|ing|ion OF)|mark(?:s|ed)?`, `is (?:marked (?:AS )?|considered )?deprecated|(WILL) (?:be removed|no longer be `+usable+`)`),
	newPhrase(Promoted, "promot graduat beta ga stable general",
		`(?:promot|graduat)(?:e[ds]?|ing)`, `(?:is )?(?:promot|graduat)(?:ed|es)|(?:is (?:IN )?|moved TO )(?:beta|ga|stable|generally available)`),
	newPhrase(Added, "add introduc expos", `(?:add|introduc|expos)(?:e|ed|es|s|ing)?`, `is (?:added|introduced)`),
	newPhrase(Changed, "renam", `renam(?:e[ds]?|ing)`, `is renamed`),
	newPhrase(Default, "default", `(?:en|dis)abl(?:e[ds]?|ing)|(?:chang|increas|decreas|reduc)e[ds]? (?:\S+ )?default`,
		`is (?:turned )?(?:enabled|disabled|available|ON|off) BY default|default(?: \S+){0,8} is (?:changed|increased|decreased|reduced)`),
}

var (
	// object and subject find the list of names right after or before a verb, skipping adjectives.
	object  = regexp.MustCompile(`^ (?:support FOR )?(?:` + word + `|(?:IN|SINCE) v?\d+ \d+ ){0,4}@`)
	subject = regexp.MustCompile(`(?:^|\band )(?:support FOR )?` + word + `{0,4}(@)(?: [a-z]\S*){0,2}(?: [A-Z][^@]*| is [^@]*and)?$`)
	// otherVerb matches an earlier verb, to which the list may belong instead.
	otherVerb = regexp.MustCompile(`\b(?:is|add(?:s|ed)?|introduce[ds]?) `)
	// opensWithVerb matches a verb followed by an adjective that looks like one of our verbs: "replaced deprecated code".
	opensWithVerb = regexp.MustCompile(`^(?:is|\S+ed|(?:add|replace|update|support|remove|drop)s?) (?:deprecated|remov|drop)`)
	// part matches the words after a name when only a part of it is meant: "removed the Foo validation".
	part = regexp.MustCompile(`^ (?:field|value|default|check|validation|warning|usage|type|test|condition|dependency)s?\b`)
	// harmless matches things whose removal breaks nothing: "removed a warning".
	harmless = regexp.MustCompile(`^ ` + word + `{0,2}(?:any|warning|limitation|restriction|requirement|need|error|log|message|race|check|usage|USE)s?\b`)
	// offered matches general words for things that users rely on: "removed support for…".
	offered = regexp.MustCompile(`(?i)\b(?:flag|option|field|gate|metric|label|annotation|api|version|support|plugin|driver|provider|command|mode|setting)s?\b`)

	aboutAFix = regexp.MustCompile(`^(?:fix|revert|restor|avoid|prevent|resolv|do NOT|don t)`)
	hedge     = regexp.MustCompile(`\b(?:IF|WHEN|UNLESS|UNTIL|ONCE|WOULD|MAY|MIGHT|COULD|SHOULD|NOT|NEVER)\b`)
	// otherTime matches a release after a verb ("deprecated since 1.20"), which may not be the entry's own.
	otherTime = regexp.MustCompile(`^(?: @)?(?: TO \w+)? (?:SINCE|(?:IN|FROM|AS OF|starting IN) (?:[a-z]+ )?v?(\d+) (\d+))`)

	stageWord     = regexp.MustCompile(`(?:^| )(?:FROM \S+ )?(?:TO |is |AS |IN )?` + stages + `\b`)
	switchedOn    = regexp.MustCompile(`\b(?:enabled|ON|enabl\w+ \S+) BY default`)
	switchedOff   = regexp.MustCompile(`\b(?:disabled|off|NOT enabled|disabl\w+ \S+) BY default`)
	reachesGA     = regexp.MustCompile(`\bGA\b|\bstable\b`)
	newDefault    = regexp.MustCompile(`(?i)\bnow defaults?\b|\bis now the default\b`)
	asksForAction = regexp.MustCompile(`(?i)\b(no |not an? )?(?:action[- _]?(?:is )?(?:required|needed)|(?:before|prior to) (?:you )?upgrad(?:e|ing)|breaking change)\b`)
)

// read returns the readings of an entry's clauses. After a lead-in such as "Removed these flags:", each item gets the lead-in's effect.
func read(clauses []clause, release kb.Version) (readings []reading) {
	var leadIn Effect
	var gates []name
	for _, c := range clauses {
		found := c.read(release)
		if leadIn != "" && len(c.lists) > 0 && strings.Count(c.text[:strings.Index(c.text, "@")], " ") <= 1 {
			found = []reading{{clause: c, effect: leadIn, names: c.lists[0]}}
		}
		switch {
		case c.leadsIn && len(found) > 0 && found[0].names == nil:
			leadIn = found[0].effect
		case c.leadsIn || !strings.ContainsAny(c.text, "@&"):
			leadIn = ""
		}
		readings = append(readings, found...)
		for _, n := range slices.Concat(c.lists...) {
			if n.of == names.Gate {
				gates = lists.Union(gates, n)
			}
		}
	}
	// "Promoted sidecars to GA" names no gate. If the rest of the entry names exactly one, that gate is meant.
	if len(gates) == 1 && len(readings) > 0 && readings[0].text == clauses[0].text && readings[0].effect == Promoted && readings[0].names == nil {
		readings[0].names = gates
	}
	return readings
}

// subjectOf returns the position in c.text of the @ that is a passive verb's subject, or -1.
func (c clause) subjectOf(verb []int) int {
	if m := subject.FindStringSubmatchIndex(c.text[:verb[0]]); m != nil && !otherVerb.MatchString(c.text[m[0]:m[2]]) {
		return m[2]
	}
	return -1
}

// objectOf returns the position of the @ that is an active verb's object, or -1.
func (c clause) objectOf(verb []int) int {
	if found := object.FindString(c.text[verb[1]:]); found != "" {
		return verb[1] + len(found) - 1
	}
	return -1
}

// read tries each phrase on the clause. A list of names goes to the first phrase that matches it.
func (c clause) read(release kb.Version) (readings []reading) {
	if aboutAFix.MatchString(c.text) {
		return nil
	}
	taken := map[int]bool{}
	add := func(r reading, verb []int, at int) {
		if isOtherTime(c.text[verb[1]:], release) && !r.announced || hedge.MatchString(c.text[:verb[1]]) {
			return
		}
		if list := strings.Count(c.text[:max(at, 0)], "@"); at >= 0 && !taken[list] && !part.MatchString(c.text[at+1:]) {
			r.names, taken[list] = c.lists[list], true
		}
		readings = append(readings, r)
	}
	for _, p := range phrases {
		if !slices.ContainsFunc(p.stems, func(stem string) bool { return strings.Contains(c.text, stem) }) {
			continue
		}
		for _, verb := range p.passive.FindAllStringSubmatchIndex(c.text, -1) {
			add(reading{clause: c, effect: p.effect, announced: len(verb) > 2 && verb[2] >= 0}, verb, c.subjectOf(verb))
		}
		for _, verb := range p.active.FindAllStringIndex(c.text, -1) {
			if c.isAction(p.effect, c.text[:verb[1]], c.text[verb[1]:]) {
				add(reading{clause: c, effect: p.effect}, verb, c.objectOf(verb))
			}
		}
	}
	return readings
}

// isOtherTime reports whether the words after a verb put it in another release.
func isOtherTime(rest string, release kb.Version) bool {
	when := otherTime.FindStringSubmatch(rest)
	return when != nil && when[1]+"."+when[2] != release.Series().String()
}

// isAction reports whether an active match really has the effect. It rejects adjectives, passives and harmless removals.
func (c clause) isAction(effect Effect, upToVerb, rest string) bool {
	switch {
	case opensWithVerb.MatchString(upToVerb) && !strings.Contains(upToVerb, "and "), strings.HasPrefix(rest, "-"):
		return false
	case effect == Removed:
		return !harmless.MatchString(rest)
	case effect == Deprecated:
		return strings.Contains(c.text, "deprecat") && !strings.Contains(rest, "is removed")
	case effect == Default:
		return strings.HasSuffix(upToVerb, "default") || strings.Contains(rest, "BY default")
	}
	return true
}

// claim returns the reading's effect, with any stage and default that the clause gives.
func (r reading) claim() claim {
	c := claimOf(r.effect)
	if m := stageWord.FindStringSubmatch(r.text); m != nil && (r.effect == Added || r.effect == Promoted) {
		c.stage = cmp.Or(map[string]kb.Stage{"alpha": kb.Alpha, "beta": kb.Beta}[m[1]], kb.GA)
	}
	now, _, _ := strings.Cut(r.text, "WILL")
	if on, off := switchedOn.MatchString(now), switchedOff.MatchString(now); (on || off) && len(r.lists) == 1 {
		c.on = new(!off)
	}
	return c
}

var (
	metricType = regexp.MustCompile(`\b(counter|gauge|histogram) @|@ (?:AS |alpha )*(counter|gauge|histogram)\b`)
	// labelList takes some quoted names before or after the word "labels".
	labelList = regexp.MustCompile(strings.ReplaceAll(`(?:labels?:?|labell?ed (?:by|with)) (LIST)|(?:with|by) (?:the |an? )?(LIST) labels?\b`,
		"LIST", "(?:[`'\"]\\w+[`'\"](?:,? and |, )?)+"))
	quotedName = regexp.MustCompile("[`'\"](\\w+)")
)

// aboutMetric returns a new metric's type and labels. For an existing metric it returns nothing, since
// an entry names only the labels that change.
func (r reading) aboutMetric() (about kb.About) {
	if r.effect != Added || len(slices.Concat(r.lists...)) != 1 {
		return about
	}
	if m := metricType.FindStringSubmatch(r.text); m != nil {
		about.MetricType = kb.MetricType(m[1] + m[2])
	}
	if m := labelList.FindStringSubmatch(r.written); m != nil {
		for _, label := range quotedName.FindAllStringSubmatch(m[1]+m[2], -1) {
			about.Labels = append(about.Labels, label[1])
		}
	}
	return about
}

// gistOf returns the most serious effect in the readings, and whether the text asks for action.
func gistOf(c *kb.Change, text string, readings []reading) (gist Gist) {
	lower := strings.ToLower(text)
	hinted := strings.Contains(lower, "action") || strings.Contains(lower, "upgrad") || strings.Contains(lower, "breaking")
	if hinted && !strings.HasPrefix(lower, "revert") {
		gist.Action = slices.ContainsFunc(asksForAction.FindAllStringSubmatch(text, -1), func(m []string) bool { return m[1] == "" })
	}
	found := map[Effect]bool{Default: strings.Contains(lower, "default") && newDefault.MatchString(text)}
	for i, r := range readings {
		switch {
		case r.announced && i > 0: // "the gate will be removed", after a promotion
		case r.effect == Default && (r.claim().on != nil && switchedOff.MatchString(r.text) || reachesGA.MatchString(text)):
		case c.IsFix() && r.names == nil && (r.effect != Removed || !offered.MatchString(r.written)):
		default:
			found[r.effect] = true
		}
	}
	for _, effect := range []Effect{Default, Deprecated, Removed} {
		if found[effect] {
			gist.Effect = effect
		}
	}
	return gist
}
