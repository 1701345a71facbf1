package arrange

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
)

// Advance returns the step in which a change takes a gate to alpha, beta or GA, or nil.
func Advance(topics *topic.Index, c *kb.Change) *history.Step {
	for _, step := range topics.Of(c.Release.Project.ID).History.Of(c) {
		if step.ReachesStage() && step.Cause == c && !c.NeverShipped() {
			return step
		}
	}
	return nil
}

// FeatureTitle names a change's feature as upstream's announcement in lang does, or else as its KEP does. It may be empty.
func FeatureTitle(topics *topic.Index, c *kb.Change, lang string) (title, in string) {
	p := c.Release.Project
	if translated := p.FeatureName(c.Feature, lang, c.Release.Version); translated != "" {
		return translated, lang
	}
	if t := topics.Of(p.ID).Find(c.Feature.Topic()); t != nil && t.Title != "" {
		return t.Title, p.Language
	}
	return "", ""
}

// Heading stands over the changes of one feature.
type Heading struct {
	Title *kb.Text      // a contributor's, in place of upstream's name for the feature
	Of    *kb.Change    // the change whose title that is; nil if it is the feature's own
	Stage *history.Step // the feature's in this release, if known
}

// Heading reports whether one of Runs gets a heading. A lone change gets one only if it is news of a KEP:
// many merely link to theirs, and a gate's name would repeat the text.
func (p Page) Heading(run []*kb.Change) (h Heading, ok bool) {
	c, isLone := run[0], len(run) == 1
	title, isTitled := c.Title(p.Guide)[p.Lang]
	isTitled = isTitled && !p.IsSmall(c)
	if isLone && (c.Feature.KEP == 0 || p.Aside || !isTitled && Advance(p.Topics, c) == nil) {
		return h, false
	}
	for i := 0; i < len(run) && h.Stage == nil; i++ {
		h.Stage = Advance(p.Topics, run[i])
	}
	name, in := FeatureTitle(p.Topics, c, p.Lang)
	isUntranslated := name == "" && c.Feature.KEP == 0 || name != "" && in != p.Lang
	own, isNamed := p.ownTitle(c)
	if isTitled && (isLone || isUntranslated && !isNamed) {
		h.Title, h.Of = &kb.Text{Passage: title, Lang: p.Lang, Release: c.Release}, c
		return h, true
	}
	if isNamed {
		h.Title = &kb.Text{Passage: own, Lang: p.Lang, Release: c.Release}
	}
	if h.Stage == nil {
		h.Stage = standingStage(p.Topics, c)
	}
	return h, true
}

// ownTitle is what a contributor calls a change's feature in the page's language.
func (p Page) ownTitle(c *kb.Change) (title kb.Passage, ok bool) {
	if t := p.Topics.Of(c.Release.Project.ID).Find(c.Feature.Topic()); t != nil {
		title, ok = t.OwnTitle[p.Lang]
	}
	return title, ok
}

// standingStage is the stage that all the gates of a change's feature are in, or nil.
// A gate that is deprecated or removed tells nothing of its feature, which mostly stays.
func standingStage(topics *topic.Index, c *kb.Change) *history.Step {
	r := c.Release
	feature := topics.Of(r.Project.ID).Find(c.Feature.Topic())
	if feature == nil {
		return nil
	}
	gates := []*topic.Topic{feature}
	if feature.Type == names.KEP {
		gates = feature.Gates()
	}
	var common *history.Step
	for _, gate := range gates {
		for _, timeline := range gate.Timelines {
			switch step := timeline.At(r.Version); {
			case step == nil || step.Stage == "":
			case !slices.Contains([]kb.Stage{kb.Alpha, kb.Beta, kb.GA}, step.Stage), common != nil && common.Stage != step.Stage:
				return nil
			default:
				common = step
			}
		}
	}
	return common
}
