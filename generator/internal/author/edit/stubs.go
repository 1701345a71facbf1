package edit

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

// OfficialChanges returns what a new guide starts with: the given PRs whatever their SIG, or else the changes
// that carry the SIG's label, or with own, whose home it is.
func OfficialChanges(p *kb.Project, version kb.Version, sig string, prs []int, own bool) ([]*kb.Change, error) {
	r := p.Release(version)
	switch {
	case !p.Synced:
		return nil, fmt.Errorf("no changelog of %s is synced; run enpitsu sync first", p.ID)
	case r == nil || r.Source == nil:
		return nil, fmt.Errorf("the synced changelogs of %s have no release %s; enpitsu sync --update looks for newer ones", p.ID, version)
	}
	if err := checkSIG(p, sig); err != nil {
		return nil, err
	}
	if len(prs) == 0 {
		changes := slices.DeleteFunc(r.ChangesOf(sig), func(c *kb.Change) bool { return c.Official == nil || own && c.Home != sig })
		if len(changes) == 0 && r.Guide(sig) == nil {
			return nil, fmt.Errorf("%s %s lists no change of %s; choose another SIG, or name changes with --pr", p.ID, version, sig)
		}
		return changes, nil
	}
	var changes []*kb.Change
	var problems []error
	for _, pr := range prs {
		if c := r.Change(strconv.Itoa(pr)); c != nil && c.Official != nil {
			changes = append(changes, c)
		} else if elsewhere := p.ByPR(pr); c == nil && elsewhere != nil {
			problems = append(problems, fmt.Errorf("#%d is not in %s, but in %s", pr, version, releasesOf(elsewhere)))
		} else {
			problems = append(problems, fmt.Errorf("#%d is not in the changelog of %s %s", pr, p.ID, version))
		}
	}
	return changes, errors.Join(problems...)
}

// LanguagesToWrite returns the site's languages that a project's official text is not in, or if it is in all, those.
func LanguagesToWrite(p kb.ProjectInfo, languages []string) []string {
	if others := slices.DeleteFunc(slices.Clone(languages), func(lang string) bool { return lang == p.Language }); len(others) > 0 {
		return others
	}
	return languages
}
