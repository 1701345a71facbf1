package manifest

import (
	"path"
	"slices"
	"strings"
)

// Reason is why something was not checked. The values are part of the command's JSON.
type Reason string

// What was not checked for one of these reasons could hold a manifest, so no pipeline passes beside it.
const (
	Invalid    Reason = "invalid"  // it is not valid YAML or JSON
	Encoding   Reason = "encoding" // it is text, but not in UTF-8, nor in UTF-16 with a byte order mark
	TooLarge   Reason = "large"
	Unreadable Reason = "unreadable"
	Linked     Reason = "link"
	Damaged    Reason = "damaged"  // a Helm release cannot be unpacked
	Computed   Reason = "computed" // a template or the shell computes an apiVersion
	Empty      Reason = "empty"    // a file that was named holds nothing, as when the command that wrote it failed
)

// These are outside what enpitsu reads.
const (
	NotText    Reason = "binary"
	Terraform  Reason = "terraform"
	NamedChart Reason = "chart" // a chart that is only named, or is packed
	SourceCode Reason = "source"
)

// Reasons lists them in the order in which they are reported.
var Reasons = []Reason{Invalid, Encoding, TooLarge, Unreadable, Linked, Damaged, Computed, Empty, NamedChart, Terraform, SourceCode, NotText}

// CouldHideManifest reports whether the reason is one of the first group.
func (r Reason) CouldHideManifest() bool {
	return slices.Index(Reasons, r) <= slices.Index(Reasons, Empty)
}

// Unchecked is a file, or a part of one, that was not read or not understood.
type Unchecked struct {
	Place    Place
	Why      Reason
	Accepted string // the reason that somebody has given
}

// hasManifestName reports whether a file is named as manifests and their templates are.
func hasManifestName(name string) bool {
	return slices.ContainsFunc(strings.Split(strings.ToLower(path.Base(name)), ".")[1:], func(extension string) bool {
		return slices.Contains([]string{"yaml", "yml", "json", "tpl"}, extension)
	})
}

// whyNotText tells a manifest in another encoding from a packed chart, and from a file that is of no concern.
func whyNotText(name, content string) Reason {
	switch {
	case strings.HasSuffix(name, ".tgz"):
		return NamedChart
	case hasManifestName(name), objectKey.MatchString(strings.ReplaceAll(content[:min(len(content), 1<<16)], "\x00", "")):
		return Encoding
	case !strings.Contains(content, "\x00") && strings.Contains(content, " --"): // a script with a remark in a legacy encoding
		return Encoding
	}
	return NotText
}
