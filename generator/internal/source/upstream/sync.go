package upstream

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/cache"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/git"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const (
	// clonesDir is emptied by each sync, so a killed one leaves nothing behind for long.
	clonesDir = cache.Dir + "/clones"
	// parallelRepositories hides the network's latency without crowding a host.
	parallelRepositories = 4
	// DefaultTimeout is several times what a large repository takes to start answering.
	DefaultTimeout = time.Minute
)

// Options says where a sync reads.
type Options struct {
	Mirror  string        // a folder laid out as <owner>/<repo>/, to read in place of git
	Update  bool          // move the pins in site.yaml to the tips of their branches
	Timeout time.Duration // how long a server may send nothing
	// BuiltIn holds site.yaml if root does not. It cannot be written, so Update lasts only until the next sync.
	BuiltIn fs.FS
	// Waiting is called if another sync has to finish first.
	Waiting func()
	// Progress is called, from any goroutine, as each of total sources starts and as it ends.
	Progress func(source string, finished bool, total int)
}

func (o Options) patience() time.Duration { return cmp.Or(o.Timeout, DefaultTimeout) }

// Report is what a sync did.
type Report struct {
	Projects []ProjectReport // those that have sources
	Moved    []Move
}

// Sync reads every source of the knowledge base in root and replaces its cache.
// If any source fails, the error lists them all, and the cache and site.yaml stay as they were.
func Sync(ctx context.Context, root string, options Options) (*Report, error) {
	if options.Waiting == nil {
		options.Waiting = func() {}
	}
	if options.Progress == nil {
		options.Progress = func(string, bool, int) {}
	}
	files := options.BuiltIn
	if files == nil {
		files = os.DirFS(root)
	}
	if _, findings := config.Read(files); findings.Err() != nil {
		return nil, findings
	}
	lock, err := lockCache(ctx, root, options.Waiting)
	if err != nil {
		return nil, err
	}
	defer lock.Close()
	cfg, findings := config.Read(files) // again, as the sync before may have moved the pins
	if findings.Err() != nil {
		return nil, findings
	}
	if err := settleStagedCache(root, cfg); err != nil {
		return nil, err
	}
	jobs, err := readSources(ctx, root, cfg, options)
	if err != nil {
		return nil, err
	}
	report := &Report{}
	var settings []byte
	if options.Update && options.BuiltIn == nil {
		if report.Moved, settings, err = movePins(root, jobs); err != nil {
			return nil, err
		}
	}
	cache := map[string]cachedProject{}
	for _, p := range cfg.Projects {
		if len(p.Sources) == 0 {
			continue
		}
		project := gather(p.ID, lists.Where(jobs, func(j *job) bool { return j.project.ID == p.ID }))
		report.Projects = append(report.Projects, project)
		cache[p.ID] = cachedProject{Format: CacheFormat, Sources: fingerprint(root, p.Sources), Upstream: project.Upstream}
	}
	return report, replaceCache(root, cache, settings)
}

func readSources(ctx context.Context, root string, cfg *config.Site, options Options) ([]*job, error) {
	var jobs []*job
	for _, p := range cfg.Projects {
		for i := range p.Sources {
			jobs = append(jobs, &job{project: p, source: &p.Sources[i]})
		}
	}
	if options.Mirror == "" && slices.ContainsFunc(jobs, (*job).needsGit) {
		if err := git.Check(ctx); err != nil {
			return nil, fmt.Errorf("%w, or read a mirror with --from DIR", err)
		}
	}
	clones := filepath.Join(root, clonesDir)
	if err := os.RemoveAll(clones); err != nil {
		return nil, err
	}
	defer os.RemoveAll(clones)

	var group errgroup.Group
	group.SetLimit(parallelRepositories)
	for i, shared := range byRepository(jobs) {
		group.Go(func() error {
			progress := func(finished bool) {
				for _, j := range shared {
					options.Progress(j.source.Name(), finished, len(jobs))
				}
			}
			progress(false)
			scratch := filepath.Join(clones, strconv.Itoa(i))
			if source := *shared[0].source; source.AsksHost() {
				shared[0].readHostList(ctx, root, scratch, options)
			} else if repo, err := open(ctx, root, scratch, source, options); err != nil {
				shared[0].fail("git", "check the address or the folder", err)
			} else {
				readRepository(repo, shared, options.Update)
			}
			progress(true)
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	var findings diag.List
	for _, j := range jobs {
		findings = append(findings, j.findings...)
	}
	return jobs, findings.Err()
}

// byRepository groups the jobs, of any project, that read the files of one repository.
func byRepository(jobs []*job) (groups [][]*job) {
	index := map[string]int{}
	for _, j := range jobs {
		if j.source.AsksHost() || j.source.Folder != "" {
			groups = append(groups, []*job{j})
			continue
		}
		address := strings.TrimSuffix(strings.TrimSuffix(j.source.Git, "/"), ".git")
		if _, seen := index[address]; !seen {
			index[address], groups = len(groups), append(groups, nil)
		}
		groups[index[address]] = append(groups[index[address]], j)
	}
	return groups
}

func open(ctx context.Context, root, scratch string, source config.Source, options Options) (repository, error) {
	if source.Folder != "" {
		return openFolder(ctx, root, source)
	}
	if options.Mirror != "" {
		return openMirror(ctx, options.Mirror, source)
	}
	return openClone(ctx, root, scratch, source, options.patience())
}
