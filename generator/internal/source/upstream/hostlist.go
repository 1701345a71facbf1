package upstream

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/upstream/format"
)

const reasonCutShort = "older releases that GitHub's API does not list"

// readHostList does a job whose source is no file of the repository: its tags, or its releases on GitHub.
func (j *job) readHostList(ctx context.Context, root, scratch string, options Options) {
	s := *j.source
	file := format.File{Settings: s, Repo: j.project.Repo.Repository(), Source: kb.Source{Name: s.Name(), License: s.License}}
	if s.WebAddress() != "" {
		file.Source.URL = s.WebAddress() + "/releases"
	}
	var err error
	advice := "check the address and the network; --from DIR reads a mirror"
	switch {
	case options.Mirror != "":
		name := s.Name() + map[config.SourceFormat]string{config.Tags: ".tags.tsv", config.GitHubReleases: "/releases.json"}[s.Format]
		advice = "save it there, or sync without --from"
		if file.Data, err = readRegular(os.DirFS(options.Mirror), name, maxSourceBytes); errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("the mirror has no file %s", name)
		}
	case s.Format == config.Tags:
		var c *clone
		if c, err = openClone(ctx, root, scratch, s, options.patience()); err == nil {
			file.Data, err = c.datedTags()
		}
	default:
		file.Data, err = j.askGitHub(ctx, options)
	}
	if err != nil {
		j.fail("git", advice, err)
		return
	}
	r := &reading{source: s}
	j.readings = []*reading{r}
	j.readFile(r, file)
	j.settle(r)
}

func (j *job) askGitHub(ctx context.Context, options Options) ([]byte, error) {
	api, err := newGitHub(*j.source, options.patience())
	if err != nil {
		return nil, err
	}
	releases, err := api.releases(ctx)
	if errors.Is(err, errCutShort) {
		j.leftOut = append(j.leftOut, format.Omission{
			Reason: reasonCutShort, What: fmt.Sprint("all after the first ", len(releases)), File: config.FileName, Line: j.source.Line,
			Fix: "write them out for a second source, of format: entries",
		})
	} else if err != nil {
		return nil, err
	}
	return json.Marshal(releases)
}
