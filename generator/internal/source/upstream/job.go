package upstream

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/upstream/format"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const (
	// maxReleases of one source is a century of Kubernetes.
	maxReleases = 300
	// maxRefusals is enough files to show that a folder is of another format.
	maxRefusals = 3

	reasonNoBranch     = "releases whose branch does not exist yet"
	reasonNoEarlierPin = "earlier pins that the mirror lacks"
)

// job is the reading of one source.
type job struct {
	project  config.Project
	source   *config.Source
	readings []*reading
	leftOut  []format.Omission
	findings diag.List
	refused  int // files
}

// reading is a source at one ref.
type reading struct {
	source  config.Source // with that ref, and the paths of its release
	release kb.Version    // for a source that is read once for each release
	earlier bool          // it gives only what the readings before it lack
	commit  string
	files   []treeEntry
	license []treeEntry // the repository's, where the source names none
	result  format.Result
}

// isOptional reports whether the reading is a pin that only tells whether its files have changed.
func (r *reading) isOptional() bool { return r.earlier && !r.source.Format.IsRecord() }

// plan lists the refs to read, the one that counts most first.
func (j *job) plan(repo repository, update bool) error {
	s := *j.source
	if s.PerRelease() {
		return j.planReleases(repo)
	}
	at := func(ref string, earlier bool) {
		r := &reading{source: s, earlier: earlier}
		r.source.Ref, j.readings = ref, append(j.readings, r)
	}
	if update && s.Pinned() {
		at(cmp.Or(s.Branch, "HEAD"), false)
		at(s.Ref, true)
	} else {
		at(s.Ref, false)
	}
	for _, ref := range slices.Backward(s.Earlier) {
		if repo.lacksCommit(ref) {
			j.leftOut = append(j.leftOut, format.Omission{Reason: reasonNoEarlierPin, What: s.Name() + "@" + ref})
		} else {
			at(ref, true)
		}
	}
	return nil
}

func (j *job) planReleases(repo repository) error {
	refs, err := repo.refs()
	for _, ref := range refs {
		if release, ok := j.source.ReleaseOf(ref); ok {
			j.readings = append(j.readings, &reading{source: j.source.For(release), release: release})
		}
	}
	if len(j.readings) > maxReleases {
		return fmt.Errorf("%s matches %d releases, and the limit is %d", j.source.Ref, len(j.readings), maxReleases)
	}
	slices.SortFunc(j.readings, func(a, b *reading) int { return a.release.Compare(b.release) })
	if n := len(j.readings); n > 0 && slices.Contains(refs, j.source.Newest) {
		if next := j.readings[n-1].release.Next(); j.source.Releases.Has(next) {
			r := &reading{source: j.source.For(next), release: next}
			r.source.Ref, j.readings = j.source.Newest, append(j.readings, r)
		}
	}
	return err
}

// missingReleases reports the releases that were asked for and have no branch. An open run ends at the project's newest.
func (j *job) missingReleases(newest kb.Version) (missing []format.Omission) {
	if !j.source.PerRelease() {
		return nil
	}
	run := j.source.Releases
	last := cmp.Or(run.Last, slices.MaxFunc([]kb.Version{run.First, newest}, kb.Version.Compare))
	for v := run.First; v.Major == last.Major && v.Minor <= last.Minor && len(missing) < maxReleases; v = v.Next() {
		if !slices.ContainsFunc(j.readings, func(r *reading) bool { return r.release == v }) {
			missing = append(missing, format.Omission{Reason: reasonNoBranch, What: j.source.Name() + "@" + j.source.For(v).Ref})
		}
	}
	return missing
}

// parse reads the files of each reading through the source's format.
func (j *job) parse(repo repository) {
	seen := map[string]bool{}
	for _, r := range j.readings {
		if err := r.eachFile(repo, j.project, func(file format.File) { j.readFile(r, file) }); err != nil {
			j.fail("paths", checkPaths, r.locate(err))
		}
		j.settle(r)
		format.DateGatePages(r.result.Gates)
		r.result.JoinSummaries()
		for _, record := range r.result.Records {
			record.Editions[0].Partial = slices.Contains(r.source.Partial, record.Editions[0].Release)
		}
		r.keepUnseen(seen)
	}
}

func (j *job) readFile(r *reading, file format.File) {
	result, err := format.Read(r.source.Format, file)
	if findings, ok := errors.AsType[diag.List](err); ok {
		j.findings = append(j.findings, findings...)
		return
	}
	if err == nil {
		r.result.Add(result)
		return
	}
	if file.Path != "" {
		err = fmt.Errorf("%s: %w", file.Path, err)
	}
	if _, refused := errors.AsType[format.Refusal](err); refused {
		if j.refused++; j.refused > maxRefusals {
			return
		}
	}
	j.fail("format", "check the format, or list the file under exclude", r.locate(err))
}

// settle joins the releases of a reading. A changelog may have files that name no release, but not only such.
func (j *job) settle(r *reading) {
	if j.findings = append(j.findings, r.result.SettleReleases()...); j.findings != nil || r.result.Releases != nil || !r.source.Format.IsChangelog() {
		return
	}
	if losses := lists.Where(r.result.LeftOut, format.Omission.IsLoss); losses != nil {
		j.fail("format", losses[0].Fix+"; for notes of another shape, use format: entries", r.locate(fmt.Errorf("no release was found; %s is among the %s", losses[0].File, losses[0].Reason)))
	} else if r.source.AsksHost() {
		j.fail("format", "if its notes are files, use format: changelog; if its tags have a prefix, check prefixes", errors.New("it has published no release"))
	}
}

func (j *job) needsGit() bool {
	return j.source.Folder == "" && (j.source.Format != config.GitHubReleases || !j.source.AsksHost())
}

// keepUnseen notes what a reading tells of. An earlier pin keeps only what is new.
func (r *reading) keepUnseen(seen map[string]bool) {
	repeats := func(name string) bool {
		repeated := seen[name]
		seen[name] = true
		return repeated && r.earlier
	}
	u := &r.result.Upstream
	u.Gates = slices.DeleteFunc(u.Gates, func(g kb.GateHistory) bool { return repeats(g.Name) })
	u.APIs = slices.DeleteFunc(u.APIs, func(a kb.APIVersion) bool { return repeats(apiName(a)) })
	u.Records = slices.DeleteFunc(u.Records, func(record kb.Record) bool { return repeats(editionName(record)) })
	if r.earlier {
		r.result.LeftOut = nil
	}
}

// forgotten counts what the pin holds and the commit that it moves to does not.
func (j *job) forgotten() int {
	if j.atPin() == nil {
		return 0
	}
	kept := j.atPin().result
	return len(kept.Gates) + len(kept.APIs) + len(kept.Records)
}

// locate names the ref in an error, where the source has several.
func (r *reading) locate(err error) error {
	if r.earlier || !r.release.IsZero() {
		return fmt.Errorf("at %s: %w", r.source.Ref, err)
	}
	return err
}

// fail reports an error at a key of the source. The advice is for one that brings none of its own.
func (j *job) fail(key, advice string, err error) {
	if refusal, ok := errors.AsType[format.Refusal](err); ok {
		advice = refusal.Fix
	}
	j.findings = append(j.findings, diag.Diagnostic{
		File: config.FileName, Line: j.source.LineOf(key), Severity: diag.Error, Rule: "sync",
		Message: j.source.Name() + ": " + err.Error(), Suggestion: advice,
	})
}
