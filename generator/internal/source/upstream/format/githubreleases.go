package format

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
)

const (
	reasonDraftRelease = "releases that are drafts on GitHub"
	reasonOtherRelease = "releases whose tag is not a version of the project"
	reasonOtherPrefix  = "releases whose tag has another prefix"
)

// GitHubRelease is as much of a release in GitHub's REST API as is read.
type GitHubRelease struct {
	Tag        string `json:"tag_name"`
	Body       string `json:"body"`
	URL        string `json:"html_url"`
	Published  string `json:"published_at"`
	Draft      bool   `json:"draft"`
	Prerelease bool   `json:"prerelease"`
}

// readGitHubReleases reads the API's answer. Its pages may follow one another, as `gh api --paginate` saves them.
func readGitHubReleases(file File, result *Result) error {
	for decoder := json.NewDecoder(bytes.NewReader(file.Data)); ; {
		var page []GitHubRelease
		if err := decoder.Decode(&page); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return describeJSONError(file.Data, err, "github-releases is a list of releases, each with a tag_name and a body")
		}
		for _, release := range page {
			result.addGitHubRelease(file, release)
		}
	}
}

func (r *Result) addGitHubRelease(file File, release GitHubRelease) {
	name, ok := versionOfTag(release.Tag, file)
	// A line is then one of the release's own text.
	file.Path, file.label = release.Tag, file.Source.Name+"@"+release.Tag
	defer r.placeOmissions(file, len(r.LeftOut))
	switch {
	case release.Draft: // only a token that may push sees it, and nobody has published it
		r.leaveOut(reasonDraftRelease, release.Tag)
	case !ok && file.Settings.Prefixes != nil:
		r.leaveOut(reasonOtherPrefix, release.Tag)
	case !ok:
		r.loseText(reasonOtherRelease, "", release.Body, 1, prefixFix(release.Tag))
	default:
		if release.URL != "" && webAddress.FindString(release.URL) == release.URL {
			file.Source.URL = release.URL
		}
		r.readRelease(file, releasePart{
			part:         part{blocks: r.changelogBlocks(file, lineEnds.Replace(release.Body))},
			releaseTitle: releaseTitle{versionName: name, date: dateIn(release.Published), draft: release.Prerelease},
			stated:       !file.Settings.NamedReleases.Of(release.Tag).IsZero(),
		})
	}
}
