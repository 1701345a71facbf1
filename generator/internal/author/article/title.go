package article

import (
	"path"
	"regexp"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

var (
	releaseInTitle = regexp.MustCompile(`\d+\.\d+(?:\.\d+)?`)
	sigWord        = regexp.MustCompile(`(?i)\bsig\b`)
	notWord        = regexp.MustCompile(`[^a-z0-9]+`)
)

// titleOf returns the first line near the top that names a release and is no sentence or list item.
func titleOf(text string) string {
	const nearTop = 40
	var keys struct{ Title string }
	if front, _ := cutFrontMatter(text); yaml.Unmarshal([]byte(strings.Trim(front, "- \t\n")), &keys) == nil && keys.Title != "" {
		return yamlfile.Fold(keys.Title) // Qiita's tool folds a long one over several lines
	}
	lines := splitLines(text)
	for _, l := range lines[:min(len(lines), nearTop)] {
		title, keyed := strings.CutPrefix(yamlfile.Fold(l.text), "title:")
		if keyed || releaseInTitle.MatchString(title) && !isItem(l) && !sentenceSign.MatchString(title) && !strings.Contains(title, "://") && !postedLine.MatchString(title) {
			return title
		}
	}
	return ""
}

// Locate reads what an article is about from export's stamp, its title, or failing that, from its file's name. An article that names
// no SIG is an overview. The result has no version if neither says enough. only is the project, where that is known.
func Locate(name string, data []byte, base *kb.Base, only *kb.Project) content.Location {
	text, _ := yamlfile.Normalize(name, data) // Import reports what is wrong with it
	if _, s := cutStamp(text); s != nil {
		if at, ok := s.location(); ok && base.Project(at.Project) != nil && (only == nil || only.ID == at.Project) {
			return at
		}
	}
	var overview content.Location
	for _, title := range []string{titleOf(text), strings.TrimSuffix(path.Base(name), path.Ext(name))} {
		at := locateTitle(title, base, only)
		if at.SIG != content.ReleaseName && !at.Version.IsZero() && (overview.Version.IsZero() || overview.Version == at.Version) {
			return at
		} else if overview.Version.IsZero() {
			overview = at
		}
	}
	return overview
}

func locateTitle(title string, base *kb.Base, p *kb.Project) content.Location {
	words := func(s string) string {
		return " " + strings.TrimSpace(notWord.ReplaceAllString(strings.ToLower(s), " ")) + " "
	}
	longest, said := 0, words(title)
	isLongestYet := func(names ...string) bool {
		for _, name := range names {
			if name = words(name); strings.Contains(said, name) && len(name) > longest {
				longest = len(name)
				return true
			}
		}
		return false
	}
	for _, other := range lists.Where(base.Projects, func(*kb.Project) bool { return p == nil }) {
		if isLongestYet(other.Name, other.ID) || len(base.Projects) == 1 {
			p = other
		}
	}
	version, err := kb.ParseVersion(releaseInTitle.FindString(title))
	if p == nil || err != nil {
		return content.Location{}
	}
	at := content.Location{Project: p.ID, Version: version, SIG: content.ReleaseName}
	if !p.HasSIGs() && !sigWord.MatchString(title) {
		at.SIG = kb.General
	}
	longest = 0
	for _, r := range p.Releases {
		for _, sig := range r.SIGs() {
			// Without the word SIG, "Release" and "Docs" are only words.
			if isLongestYet("sig "+p.SIGName(sig), "sig "+sig, version.String()+" "+sig) && (sig != "release" || sigWord.MatchString(title)) {
				at.SIG = sig
			}
		}
	}
	if longest == 0 && sigWord.MatchString(title) && !strings.Contains(title, "各SIG") {
		return content.Location{}
	}
	return at
}
