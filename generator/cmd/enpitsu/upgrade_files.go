package main

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/git"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// readFiles reads what --affects names, and the ignore files: the working directory's or that of --ignore-file, and those in the folders.
func (o *upgradeOptions) readFiles(cmd *cobra.Command, data *plan.Data, from, to kb.Version) (*manifest.Input, check.Acceptances, error) {
	name := cmp.Or(o.ignoreFile, manifest.IgnoreFileName)
	text, err := os.ReadFile(name)
	if err != nil && (o.ignoreFile != "" || !errors.Is(err, fs.ErrNotExist)) {
		return nil, nil, err
	}
	accept, err := check.ReadAcceptances(manifest.File{Name: filepath.ToSlash(name), Text: string(text)}, ".")
	if err != nil {
		return nil, nil, err
	}
	input, err := data.Rules.Read(cmd.Context(), manifest.Request{Paths: o.affects, Exclude: o.exclude, Unread: name, Stdin: cmd.InOrStdin(), Wanted: data.Wanted(from, to)})
	if err != nil || o.ignoreFile != "" { // whoever names an ignore file wants no other
		return input, accept, err
	}
	inFolders, err := check.AcceptancesIn(input.IgnoreFiles)
	return input, append(accept, inFolders...), err
}

// pathsFromTop returns a function that gives a file's path from the top of its git repository. Outside one, the path stays.
func pathsFromTop(ctx context.Context) func(file string) string {
	prefixes := map[string]*string{}
	return func(file string) string {
		dir, base := filepath.Split(filepath.FromSlash(file))
		prefix, asked := prefixes[dir]
		if !asked {
			if said, err := (git.Runner{Dir: cmp.Or(dir, ".")}).Output(ctx, "rev-parse", "--show-prefix"); err == nil {
				prefix = new(strings.TrimSuffix(string(said), "\n"))
			}
			prefixes[dir] = prefix
		}
		if prefix == nil || file == manifest.Stdin {
			return file
		}
		return *prefix + base
	}
}
