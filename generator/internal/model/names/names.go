// Package names knows what names look like: those of APIs, gates, flags, metrics, KEPs and CVEs,
// alone and inside a text. It knows no project's names.
package names

import (
	"cmp"
	"regexp"
	"strings"
)

// Type is what sort of thing a name stands for. It is part of URLs and JSON.
type Type string

// The types.
const (
	API     Type = "api"
	Field   Type = "field"
	Gate    Type = "gate"
	Metric  Type = "metric"
	Flag    Type = "flag"
	Setting Type = "setting"
	KEP     Type = "kep"
	CVE     Type = "cve"
)

// TopicTypes are those that have pages, in page order.
var TopicTypes = []Type{API, Gate, Metric, Flag, KEP, CVE}

// Noun is the type in the commands' English.
func (t Type) Noun() string {
	return cmp.Or(map[Type]string{API: "API version", Gate: "feature gate", KEP: "KEP", CVE: "CVE"}[t], string(t))
}

// MaxBytes is twice the longest real name, and leaves a slug room in a file name.
const MaxBytes = 160

// Patterns of whole names.
var (
	// APIVersionPattern takes v1 and batch/v1beta1.
	APIVersionPattern = regexp.MustCompile(`^([a-z][a-z0-9.-]*/)?v\d+((alpha|beta)\d+)?$`)
	// TypePattern takes a gate or a kind as programs spell it.
	TypePattern = regexp.MustCompile(`^[A-Z][A-Za-z0-9]+$`)
	// KindPattern takes the same in any letter case.
	KindPattern = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9]+$`)
	// FlagPattern takes a flag without its dashes.
	FlagPattern = regexp.MustCompile(`^[a-z][a-z0-9_-]*$`)
	// MetricPattern takes a Prometheus name of several words.
	MetricPattern = regexp.MustCompile(`^[a-z][a-z0-9]*_\w+$`)
	// LabelPattern takes a label, annotation or taint with its domain.
	LabelPattern = regexp.MustCompile(`^([a-z0-9-]+\.)+[a-z]+/[A-Za-z][\w.-]*$`)
	// NamePattern takes a name that a contributor may give a gate, a metric or a metric's label.
	NamePattern = regexp.MustCompile(`^` + NameSyntax + `$`)

	cvePattern = regexp.MustCompile(`^(?i:CVE)-\d{4}-\d{4,7}$`)
)

// NameSyntax is NamePattern, for use inside another.
const NameSyntax = `[A-Za-z_][\w:.-]{0,199}`

// InText finds whatever could be a name in running text.
var InText = regexp.MustCompile(`(?:--)?[A-Za-z][A-Za-z0-9]*(?:[-_][A-Za-z0-9]+)*`)

// IsCVE reports whether s is a CVE's ID.
func IsCVE(s string) bool { return len(s) > 12 && s[3] == '-' && cvePattern.MatchString(s) }

// FlagName spells a flag as its program's help does. Programs take _ for -.
func FlagName(s string) string { return "--" + strings.ReplaceAll(strings.TrimLeft(s, "-"), "_", "-") }

// Slug is the same for every spelling of a name that differs only in case or dashes.
func Slug(t Type, name string) string {
	slug := strings.ToLower(name)
	switch t {
	case Flag:
		return FlagName(slug)[len("--"):]
	case KEP:
		return strings.TrimLeft(slug, "kep-# 0")
	}
	return slug
}

// IsSafeSlug reports whether a slug can be a folder's name.
func IsSafeSlug(slug string) bool {
	unsafe := strings.ContainsFunc(slug, func(r rune) bool { return r >= 0x80 || !InWord(byte(r)) })
	return !unsafe && slug != "" && isAlnum(slug[0]) && len(slug) <= MaxBytes
}

// MetricNames returns the metrics that a series may belong to: its own name, then a histogram's.
func MetricNames(series string) []string {
	for _, suffix := range []string{"_bucket", "_sum", "_count"} {
		if name, ok := strings.CutSuffix(series, suffix); ok {
			return []string{series, name}
		}
	}
	return []string{series}
}

// IsUnstable reports whether an API version is an alpha or a beta.
func IsUnstable(apiVersion string) bool {
	version := apiVersion[strings.LastIndex(apiVersion, "/")+1:]
	return strings.Contains(version, "alpha") || strings.Contains(version, "beta")
}
