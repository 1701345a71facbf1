package upstream

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Move is a pin that moved.
type Move struct {
	Source, From, To string
	Kept             int // things that only the former pin has, for which it stays under `earlier`
}

// atPin returns the reading of the pin, where --update reads the tip of the branch before it.
func (j *job) atPin() *reading {
	if len(j.readings) < 2 || j.readings[0].source.Ref == j.source.Ref || j.readings[1].source.Ref != j.source.Ref {
		return nil
	}
	return j.readings[1]
}

// keepUnchangedPins reads a source at its pin if the tip has the same files. Sources that share a pin move together.
func keepUnchangedPins(jobs []*job) {
	type pin struct{ ref, branch string }
	changed := map[pin]bool{}
	for _, j := range jobs {
		if old := j.atPin(); old == nil || !slices.Equal(old.files, j.readings[0].files) || !slices.Equal(old.license, j.readings[0].license) {
			changed[pin{j.source.Ref, j.source.Branch}] = true
		}
	}
	for _, j := range jobs {
		if !changed[pin{j.source.Ref, j.source.Branch}] {
			j.readings = j.readings[1:]
			j.readings[0].earlier = false
		}
		j.readings = slices.DeleteFunc(j.readings, (*reading).isOptional)
	}
}

// movePins returns site.yaml with the commit that each job read over its source's ref, which it sets in memory
// too. A pin that holds what the new commit lacks goes to `earlier`. No other byte of the file changes.
func movePins(root string, jobs []*job) ([]Move, []byte, error) {
	data, findings := yamlfile.Load(os.DirFS(root), config.FileName)
	if err := findings.Err(); err != nil {
		return nil, nil, err
	}
	lines := regexp.MustCompile(`[^\r\n]*(?:\r\n?|\n)?`).FindAllIndex(data, -1)
	var moves []Move
	kept := map[int]string{} // by job
	for i, j := range jobs {
		source := j.source
		if !source.Pinned() || strings.EqualFold(source.Ref, j.readings[0].commit) {
			continue
		}
		move := Move{source.Name(), source.Ref, j.readings[0].commit, j.forgotten()}
		// An alias has no commit of its own to overwrite, and follows its anchor.
		if line := source.LineOf("ref"); line <= len(lines) {
			spliceRef(data[lines[line-1][0]:], lines[line-1][1]-lines[line-1][0], move.From, move.To)
		}
		if move.Kept > 0 {
			source.Earlier = append(source.Earlier, move.From)
			kept[i] = move.From
		}
		moves, source.Ref = lists.Union(moves, move), move.To
	}
	if len(moves) == 0 {
		return nil, nil, nil
	}
	data, err := addEarlier(data, kept)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: cannot keep a former pin under earlier: %w", config.FileName, err)
	}
	return moves, data, checkPins(data, jobs)
}

// spliceRef overwrites the first `ref: old` whose key is within the first lineLength bytes of rest.
func spliceRef(rest []byte, lineLength int, old, commit string) {
	at := regexp.MustCompile(`\bref["']?\s*:(?:\s|#.*|&\S+|[|>]-?)*["']?(` + old + `)`).FindSubmatchIndex(rest)
	if at != nil && at[0] < lineLength {
		copy(rest[at[2]:at[3]], commit)
	}
}

// addEarlier appends a commit to the `earlier` of some sources, which are counted through the whole file.
func addEarlier(data []byte, commits map[int]string) ([]byte, error) {
	editor := yamlfile.Edit(yamlfile.Parse(config.FileName, data), data)
	projects, _ := editor.Root().Key("projects")
	var sources []yamlfile.Node
	for _, project := range projects.Items() {
		list, _ := project.Key("sources")
		sources = append(sources, list.Items()...)
	}
	for i, source := range sources {
		if commit, ok := commits[i]; ok {
			source.Append("earlier", yamlfile.Item{Value: yamlfile.Encode(commit, nil)})
		}
	}
	return editor.Bytes()
}

// checkPins reads the edited file back, so that it is saved only if it says what was fetched.
func checkPins(data []byte, jobs []*job) error {
	cfg, _ := config.Read(fstest.MapFS{config.FileName: {Data: data}})
	var sources []config.Source
	for _, p := range cfg.Projects {
		sources = append(sources, p.Sources...)
	}
	for i, j := range jobs {
		if i >= len(sources) || sources[i].Ref != j.source.Ref || !slices.Equal(sources[i].Earlier, j.source.Earlier) {
			return fmt.Errorf("%s:%d: cannot move the pin of %s; give it a plain line of its own, ref: %s",
				config.FileName, j.source.LineOf("ref"), j.source.Name(), j.source.Ref)
		}
	}
	return nil
}
