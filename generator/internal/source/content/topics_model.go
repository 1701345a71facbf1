package content

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/cache"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// readTopics returns an empty list for a project that has no file.
func readTopics(fsys fs.FS, project string, languages []string, seen *cache.Memory) (*kb.TopicList, diag.List) {
	name := topicsPath(project)
	if _, err := fs.Lstat(fsys, name); errors.Is(err, fs.ErrNotExist) {
		return new(TopicsFile).model(name), nil
	}
	data, findings := yamlfile.Load(fsys, name)
	if findings != nil {
		return new(TopicsFile).model(name), findings
	}
	return cache.Parse(seen, fmt.Sprint(name, languages), data, func() (*kb.TopicList, diag.List) { return parseTopics(name, data, languages) })
}

func parseTopics(name string, data []byte, languages []string) (*kb.TopicList, diag.List) {
	doc, file := yamlfile.Parse(name, data), &TopicsFile{}
	doc.Decode(languages, file)
	file.check(doc)
	list := file.model(name)
	for _, s := range list.Statements {
		if s.Release.IsZero() && !s.Drop && !doc.HasErrorAt(s.Line) {
			doc.Errorf(s.Line, "missing-key", `add the release in which it happened, such as release: "1.24"`, "the fact has no release")
		}
	}
	return list, doc.Findings
}

func (f *TopicsFile) check(doc *yamlfile.Document) {
	for _, c := range f.APIVersions {
		switch {
		case doc.HasErrorAt(c.Line):
		case !c.RemovedIn.IsZero() && c.DeprecatedIn.Compare(c.RemovedIn) > 0:
			doc.Errorf(c.LineOf("removed_in"), "wrong-value", "check both releases",
				"%s is removed in %s, before it is deprecated in %s", c.APIVersion, c.RemovedIn, c.DeprecatedIn)
		case !c.Drop && c.Since.IsZero() && c.DeprecatedIn.IsZero() && c.RemovedIn.IsZero() && c.Replacement == "" && c.ReplacementSince.IsZero():
			doc.Errorf(c.Line, "missing-key", "add deprecated_in, removed_in, replacement or drop", "the correction changes nothing")
		}
	}
	checkAdvisories(doc, f.Advisories)
	owners := map[string]Name{}
	for _, alias := range f.Aliases {
		for _, also := range alias.Also {
			spelling := strings.ToLower(string(also))
			if owner, taken := owners[spelling]; taken && owner != alias.Name {
				doc.Errorf(alias.LineOf("also"), "wrong-value", "keep one of the two", "%s already stands for %s", also, owner)
			}
			owners[spelling] = alias.Name
		}
	}
}

func (f *TopicsFile) model(name string) *kb.TopicList {
	pen := f.scope(name)
	list := &kb.TopicList{
		File: name, Names: map[names.Type][]string{names.API: plain(f.Kinds)},
		Ambiguous: plain(f.Ambiguous), Exclude: plain(f.Exclude), Cues: names.Cues(f.Cues),
		Aliases: each(f.Aliases, func(a Alias) kb.Alias { return kb.Alias{Name: string(a.Name), Also: plain(a.Also)} }),
		Misread: each(f.Misread, func(m Misreading) kb.Misreading {
			return kb.Misreading{Line: m.Line, PR: int(m.PR), Names: plain(m.Names)}
		}),
		FieldGates: each(f.FieldGates, func(g FieldGates) kb.FieldGates {
			return kb.FieldGates{Evidence: f.evidence(g.Evidence, g.Reason), Fields: plain(g.Fields), Gates: plain(g.Gates), Server: g.Server}
		}),
		Components:     each(f.Components, Component.model),
		MetricsSIG:     string(f.MetricsSIG),
		APIs:           each(f.APIVersions, f.correction),
		Advisories:     f.advisories(name),
		SettledByGates: each(f.SettledByGates, func(pr PR) int { return int(pr) }),
		SkewLimits:     each(f.SkewLimits, SkewLimit.model), OptIn: each(f.OptIn, OptIn.model), Migrations: each(f.Migrations, Migration.model),
		Unseen: each(f.Unseen, func(pr PR) int { return int(pr) }), Skew: pen.prose(Credit{}, f.Skew, Pairing{}),
		Stories: each(f.Stories, func(s Story) kb.Story {
			return kb.Story{
				Line: s.Line, Type: names.Type(s.Type), Name: string(s.Name), Text: pen.prose(s.Credit, s.Text, s.Pairing),
				Title:  pen.beside(s.Credit, s.Title.Credit).prose(s.Title.Credit, s.Title.Text, Pairing{}),
				Called: each(s.Called, func(name yamlfile.Text) string { return name.Value }),
			}
		}),
	}
	state := func(of names.Type, name string, when Dated, s kb.Statement) {
		if len(when.Keys) <= 1 {
			list.Names[of] = append(list.Names[of], name)
			return
		}
		s.Release, s.Evidence = when.Release, f.evidence(when.Evidence, when.Reason)
		list.Statements = append(list.Statements, s)
	}
	for _, g := range f.Gates {
		state(names.Gate, string(g.Name), g.Dated, kb.Statement{Facts: kb.Facts{Gates: []kb.Gate{g.model()}}, Added: g.Added})
	}
	for _, m := range f.Metrics {
		state(names.Metric, string(m.Name), m.Dated, kb.Statement{Facts: kb.Facts{Metrics: []kb.Metric{m.model()}}})
	}
	for _, flag := range f.Flags {
		state(names.Flag, string(flag.Name), flag.Dated, kb.Statement{Facts: kb.Facts{Flags: []kb.Flag{flag.model()}}, Drop: flag.Drop})
	}
	for _, s := range f.Settings {
		state(names.Setting, string(s.Key), s.Dated, kb.Statement{Facts: kb.Facts{Settings: []kb.Setting{s.model()}}, Programs: plain(s.Programs), Kinds: plain(s.Kinds)})
	}
	return list
}

func (f *TopicsFile) evidence(g Evidence, reason Prose) kb.Evidence {
	evidence := kb.Evidence{Line: g.Line, PR: int(g.PR), Origin: cmp.Or(g.Origin, f.Origin, kb.Human), Reason: map[string]string{}}
	for lang, text := range reason {
		evidence.Reason[string(lang)] = text.Value
	}
	return evidence
}

func (f *TopicsFile) correction(c Correction) kb.APICorrection {
	return kb.APICorrection{
		APIVersion: kb.APIVersion{
			APIVersion: strings.ToLower(string(c.APIVersion)), DeprecatedIn: c.DeprecatedIn, RemovedIn: c.RemovedIn,
			Replacement: string(c.Replacement), ReplacementSince: c.ReplacementSince,
		},
		Kinds: plain(c.Kinds), Since: c.Since, Drop: c.Drop, Evidence: f.evidence(c.Evidence, c.Reason),
	}
}

func (c Component) model() kb.Component {
	return kb.Component{
		Name: string(c.Name), Prefixes: plain(c.Prefixes), Also: plain(c.Also), Keys: plain(c.Keys),
		EnvPrefix: string(c.EnvPrefix), APIGroup: string(c.APIGroup), Tool: c.Tool, Library: c.Library, Managed: c.Managed,
	}
}

func (f *TopicsFile) scope(name string) scope {
	return scope{name, Credit{Origin: yamlfile.PerLanguage[kb.Origin]{"": f.Origin}}}
}
