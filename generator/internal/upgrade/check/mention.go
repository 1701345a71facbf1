package check

import (
	"path"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
)

// Mention is a name that a changelog entry speaks of. It links the entry to a reader's files, and says nothing of harm.
type Mention struct {
	Keys         []string `json:"keys"`
	Programs     []string `json:"programs,omitempty"`      // a flag that a file gives to any other program is not meant
	NeedsProgram bool     `json:"needs_program,omitempty"` // nor is one whose program the file does not name
}

// anything stands for the group or the kind that an entry leaves out.
const anything = "*"

// APIMention is an API version with the kinds that an entry names, if it names any.
func APIMention(version string, kinds []string) Mention {
	if len(kinds) == 0 {
		kinds = []string{anything}
	}
	switch {
	case !names.IsUnstable(version): // v1 without a kind is in nearly every file
	case strings.Contains(version, "/"):
		kinds = append(slices.Clip(kinds), "")
	default:
		version = anything + "/" + version
	}
	return Mention{Keys: APIKeys(version, kinds...)}
}

// MentionKeys returns the keys of the mentions that can mean a use.
func MentionKeys(use manifest.Use) []string {
	if use.Type != names.API || use.Kind == "" {
		return keysOf(use)
	}
	anyGroup := anything + "/" + path.Base(use.Name)
	return append(keysOf(use), apiKey(use.Name, anything), apiKey(anyGroup, use.Kind), apiKey(anyGroup, anything))
}

// Allows reports whether a use with one of the mention's keys belongs to a program that the entry means.
func (m Mention) Allows(use manifest.Use) bool {
	return slices.Contains(m.Programs, use.Program) || !m.NeedsProgram && (use.Program == "" || len(m.Programs) == 0)
}
