package upstream

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const checkPaths = "check paths and exclude against the repository"

// treeEntry is a name in a repository.
type treeEntry struct {
	path    string
	regular bool
	object  string // its ID, in git
}

// repository is an upstream repository, from git or from a mirror.
type repository interface {
	// refs lists its branches and tags.
	refs() ([]string, error)
	// lacksCommit reports whether a commit is known not to be there.
	lacksCommit(id string) bool
	// fetch makes some refs ready to list, and download some of their files ready to read. Each asks the network once.
	fetch(refs []string) error
	download(files []treeEntry) error
	list(ref string) (commit string, entries []treeEntry, err error)
	// read passes each file's bytes to use, in order. It fails on a file past maxFileBytes.
	read(ref string, files []treeEntry, use func(treeEntry, []byte) error) error
	// advice says what to try when the repository cannot be reached.
	advice(error) string
}

// readRepository does the jobs of one repository together, so that it is fetched once however many there are.
func readRepository(repo repository, jobs []*job, update bool) {
	for _, j := range jobs {
		if err := j.plan(repo, update); err != nil {
			j.fail("git", repo.advice(err), err)
			return
		}
	}
	if err := fetchReadings(repo, jobs); err != nil {
		blame(jobs, err).fail("git", repo.advice(err), err)
		return
	}
	for _, j := range jobs {
		for _, r := range j.readings {
			if err := r.chooseFiles(repo); err != nil && !r.isOptional() {
				j.fail("paths", checkPaths, r.locate(err))
			}
		}
	}
	keepUnchangedPins(jobs)
	var files []treeEntry
	for _, j := range jobs {
		for _, r := range j.readings {
			files = slices.Concat(files, r.license, r.files)
		}
	}
	if err := repo.download(files); err != nil {
		jobs[0].fail("git", repo.advice(err), err)
		return
	}
	for _, j := range jobs {
		if j.findings == nil {
			j.parse(repo)
		}
	}
}

// fetchReadings goes on without a pin that upstream has lost, if it was wanted only for comparison.
func fetchReadings(repo repository, jobs []*job) error {
	var refs []string
	for _, j := range jobs {
		for _, r := range j.readings {
			refs = lists.Union(refs, r.source.Ref)
		}
	}
	err, dropped := repo.fetch(refs), false
	for i := 0; err != nil && i < len(jobs); i++ {
		kept := lists.Where(jobs[i].readings, func(r *reading) bool { return !r.isOptional() || !r.isNamedIn(err) })
		jobs[i].readings, dropped = kept, dropped || len(kept) < len(jobs[i].readings)
	}
	if dropped {
		return fetchReadings(repo, jobs)
	}
	return err
}

func (r *reading) isNamedIn(err error) bool {
	return slices.Contains(strings.FieldsFunc(err.Error(), func(r rune) bool { return strings.ContainsRune(" :;", r) }), r.source.Ref)
}

// blame returns the job whose ref an error names, or else the first.
func blame(jobs []*job, err error) *job {
	named := func(r *reading) bool { return r.isNamedIn(err) }
	return jobs[max(0, slices.IndexFunc(jobs, func(j *job) bool { return slices.ContainsFunc(j.readings, named) }))]
}
