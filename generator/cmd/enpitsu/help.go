package main

import (
	"slices"

	"github.com/spf13/cobra"
)

// verbGroups divides `enpitsu help` by who uses each verb.
var verbGroups = []struct {
	title string
	verbs []string
}{
	{"For readers:", []string{"search", "history", "upgrade"}},
	{"For writers:", []string{"note", "review", "new", "tidy", "check", "serve", "export"}},
	{"For editors of a team:", []string{"status", "summary", "import", "translate", "accept"}},
	{"For owners of a site:", []string{"init", "sync", "build", "schema"}},
}

func groupVerbs(root *cobra.Command) {
	for _, group := range verbGroups {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
		for _, cmd := range root.Commands() {
			if slices.Contains(group.verbs, cmd.Name()) {
				cmd.GroupID = group.title
			}
		}
	}
}
