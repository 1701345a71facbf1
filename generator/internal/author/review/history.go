// Package review tells a reviewer what a branch does to content/: to its notes and texts, their credits, and its facts.
package review

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/git"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Since compares base, the knowledge base in root as it is now, with the commit where its branch left rev.
func Since(ctx context.Context, root, rev string, base *kb.Base) ([]Edit, error) {
	if err := git.Check(ctx); err != nil {
		return nil, err
	}
	repo := git.Runner{Dir: root, Env: []string{"GIT_LITERAL_PATHSPECS=1"}}
	commit, err := forkPoint(ctx, repo, rev)
	if err != nil {
		return nil, err
	}
	differing, err := differingFiles(ctx, repo, commit)
	if err != nil || len(differing) == 0 {
		return nil, err
	}
	old, err := filesAt(ctx, repo, commit, differing)
	if err != nil {
		return nil, err
	}
	differs := func(file string) bool { return slices.Contains(differing, file) }
	edits := compareProse(writingsOf(joined(old, base), differs), writingsOf(base, differs), base.Languages)
	for _, name := range differing {
		if approved := approvedIn(name, base); approved != nil {
			edits = append(edits, approved...)
		} else {
			edits = append(edits, compareFile(name, old[name], os.DirFS(root), edits)...)
		}
	}
	slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Compare(a.File, b.File) })
	return edits, nil
}

// joined reads old files whatever their errors, as the branch may be what mends them.
func joined(files fs.FS, like *kb.Base) *kb.Base {
	var ids []string
	var projects []kb.ProjectInfo
	for _, p := range like.Projects {
		ids, projects = append(ids, p.ID), append(projects, p.ProjectInfo)
	}
	content, _ := content.ReadAll(files, ids, like.Languages, nil)
	return kb.Join(like.Languages, projects, nil, content)
}

// compareFile finds the facts that differ in YAML, and names any other file that no edit so far accounts for.
func compareFile(name string, old *fstest.MapFile, root fs.FS, known []Edit) []Edit {
	if path.Ext(name) == ".yaml" && !content.IsApproval(name) {
		data, _ := yamlfile.Load(root, name) // if it is gone, so are its facts
		return compareFacts(name, cmp.Or(old, &fstest.MapFile{}).Data, data)
	}
	edit := Edit{Noun: File, File: name, Action: Changed}
	switch _, err := fs.Lstat(root, name); {
	case slices.ContainsFunc(known, func(e Edit) bool {
		return slices.ContainsFunc(e.Passages, func(p Passage) bool { return p.File == name })
	}):
		return nil
	case err != nil:
		edit.Action = Removed
	case old == nil:
		edit.Action = Added
	}
	return []Edit{edit}
}

func forkPoint(ctx context.Context, repo git.Runner, rev string) (string, error) {
	if _, err := repo.Output(ctx, "rev-parse", "--git-dir"); err != nil {
		return "", err
	}
	if strings.HasPrefix(rev, "-") {
		return "", fmt.Errorf("git would read %q as an option; name a branch or commit", rev)
	}
	commit, err := repo.Output(ctx, "rev-parse", "--verify", "--quiet", rev+"^{commit}")
	if err != nil {
		return "", fmt.Errorf("git knows no commit %q; in a shallow clone, fetch it first", rev)
	}
	fork, err := repo.Output(ctx, "merge-base", "--", strings.TrimSpace(string(commit)), "HEAD")
	if err != nil {
		return "", fmt.Errorf("%s and HEAD share no history; in a shallow clone, run git fetch --unshallow", rev)
	}
	return strings.TrimSpace(string(fork)), nil
}

func names(ctx context.Context, repo git.Runner, args ...string) ([]string, error) {
	out, err := repo.Output(ctx, append(args, "--", content.Dir)...)
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == 0 }), err
}

// differingFiles lists the files of content/ that are not as the commit has them, tracked or not.
func differingFiles(ctx context.Context, repo git.Runner, commit string) ([]string, error) {
	tracked, err := names(ctx, repo, "diff", "-z", "--name-only", "--no-renames", "--relative", commit)
	if err != nil {
		return nil, err
	}
	untracked, err := names(ctx, repo, "ls-files", "-z", "--others", "--exclude-standard")
	return lists.Union(tracked, untracked...), err
}

// filesAt returns some files as the commit has them, each Markdown file with its other languages.
func filesAt(ctx context.Context, repo git.Runner, commit string, wanted []string) (fstest.MapFS, error) {
	all, err := names(ctx, repo, "ls-tree", "-r", "-z", "--name-only", commit)
	if err != nil {
		return nil, err
	}
	stem := func(name string) string {
		if rest, isMarkdown := strings.CutSuffix(name, ".md"); isMarkdown {
			return strings.TrimSuffix(rest, path.Ext(rest))
		}
		return name
	}
	files, stems := fstest.MapFS{}, map[string]bool{}
	for _, name := range wanted {
		stems[stem(name)] = true
	}
	for _, name := range lists.Where(all, func(name string) bool { return stems[stem(name)] }) {
		data, err := repo.Output(ctx, "cat-file", "blob", commit+":./"+name)
		if err != nil {
			return nil, err
		}
		files[name] = &fstest.MapFile{Data: data}
	}
	return files, nil
}
