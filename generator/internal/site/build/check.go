package build

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/lint"
	"github.com/enpitsu-kb/enpitsu/generator/internal/author/review"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

// Check looks for mistakes in the files that `wanted` accepts, beyond those that Load reports.
func (s *Site) Check(wanted func(name string) bool, edits ...review.Edit) lint.Result {
	return lint.Run(lint.Input{
		FS: os.DirFS(s.Root), KB: s.KB, Topics: s.Topics, Glossary: s.Glossary, Resolves: s.View("").Resolves, Wanted: wanted, Edits: edits,
	})
}

// Check reads the knowledge base in root, and reports the mistakes in the files that `wanted` accepts.
// It compares them with the commit `base`, or with "", with HEAD if there is one.
func Check(ctx context.Context, root, base string, wanted func(name string) bool) (result lint.Result, err error) {
	s, loaded := Load(root)
	if s != nil {
		edits, err := review.Since(ctx, root, cmp.Or(base, "HEAD"), s.KB)
		if err != nil && base != "" {
			return result, err
		}
		result = s.Check(wanted, edits...)
	}
	result.Findings = append(FindingsAbout(loaded, wanted), result.Findings...)
	result.Findings.Sort()
	return result, nil
}

// FindingsAbout drops the findings in other files of content/. Those elsewhere, such as
// in site.yaml or the cache, put every file in doubt, so they stay.
func FindingsAbout(findings diag.List, wanted func(string) bool) diag.List {
	return slices.DeleteFunc(findings, func(d diag.Diagnostic) bool { return strings.HasPrefix(d.File, content.Dir+"/") && !wanted(d.File) })
}
