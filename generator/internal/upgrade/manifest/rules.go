package manifest

import "strings"

// The limits on what is scanned.
const (
	MaxBytes = 64 << 20 // of one file, which holds every object of a cluster with some thousands of workloads
	MaxFiles = 200_000
)

// These are left out of folders: git's data, dependencies, prose and pictures do not show what a cluster uses.
var (
	IgnoredFolders    = []string{".git", "node_modules"}
	IgnoredExtensions = strings.Fields(".md .markdown .rst .adoc .pdf .png .jpg .jpeg .gif .webp .avif .bmp .ico .svg .woff .woff2 .ttf .otf .eot .mp4 .webm .ds_store")
)

// Rules are what the scanner needs to know of a project.
type Rules struct {
	Programs map[string]string   // the name of a program, by each word that stands for it in files
	Keys     []string            // the keys that are settings
	Values   map[string][]string // the values that are settings, each with the keys and flags that take it
}
