package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/scaffold/schema"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
)

func init() { verbs = append(verbs, newSchemaCommand) }

func newSchemaCommand(a *app) *cobra.Command {
	var names []string
	for _, kind := range schema.Kinds {
		names = append(names, kind.Name)
	}
	var write bool
	cmd := &cobra.Command{
		Use:   "schema [guide|release|site|glossary|topics|entries]",
		Short: "Print the JSON Schema that gives editors completion",
		Long: `Print the JSON Schema of a kind of file; by default that of a guide.

With --write, put them all in schema/, and point VS Code at them unless .vscode/ has settings already.`,
		ValidArgs: names,
		Args:      cobra.MatchAll(cobra.MaximumNArgs(1), cobra.OnlyValidArgs),
		RunE: func(_ *cobra.Command, args []string) error {
			site, findings := config.Read(os.DirFS(a.root))
			if !write { // a schema is of most use while site.yaml is broken or missing
				_, err := os.Stdout.Write(schema.Kinds[slices.Index(names, append(args, "guide")[0])].JSON(site.Languages))
				return err
			}
			if len(args) > 0 {
				return usagef("--write writes every schema, and takes no name")
			}
			if err := findings.Err(); err != nil {
				return err
			}
			written, err := schema.Write(a.root, site.Languages)
			for _, name := range written {
				fmt.Println(name)
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&write, "write", false, "write every schema to schema/")
	return cmd
}
