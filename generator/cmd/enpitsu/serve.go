package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/hugo"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/serve"
)

func init() { verbs = append(verbs, newServeCommand) }

func newServeCommand(a *app) *cobra.Command {
	var port uint16
	cmd := &cobra.Command{
		Use:    "serve",
		Short:  "Preview the site, reloading the browser at each save",
		Args:   cobra.NoArgs,
		PreRun: tidyOnInterrupt,
		RunE: func(cmd *cobra.Command, _ []string) error {
			program, err := hugo.Find(cmd.Context())
			if err != nil {
				return err
			}
			garbageRoom.Store(400 << 20) // so that a save is seldom held up by a collection
			return serve.Run(cmd.Context(), serve.Options{
				Root: a.root, Port: int(port), Hugo: program, Log: os.Stderr,
				Ready: func(site *build.Site, url string) {
					mentionSync(site)
					mentionChecker()
					fmt.Printf("Serving at %s (Ctrl-C stops it)\n", url)
				},
			})
		},
	}
	cmd.Flags().Uint16Var(&port, "port", 1313, "listen on port `N` of 127.0.0.1; 0 takes any free one")
	return cmd
}
