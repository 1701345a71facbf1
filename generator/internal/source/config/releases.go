package config

import (
	"fmt"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// releasePlaceholder stands for each release in the ref and paths of a source that has `releases`.
const releasePlaceholder = "{release}"

// Releases is a run of minor releases. A zero Last leaves it open.
type Releases struct{ First, Last kb.Version }

// UnmarshalText reads 1.32.., 1.14..1.36 or 1.33.
func (r *Releases) UnmarshalText(text []byte) error {
	first, last, isRange := strings.Cut(string(text), "..")
	if !isRange {
		last = first
	}
	var firstErr, lastErr error
	if r.First, firstErr = kb.ParseVersion(strings.TrimSpace(first)); last != "" {
		r.Last, lastErr = kb.ParseVersion(strings.TrimSpace(last))
	}
	if firstErr != nil || lastErr != nil || r.First.IsPatch() || r.Last.IsPatch() || !r.Has(r.First) {
		return yamlfile.Problem{
			Message:    fmt.Sprintf("%q is not a run of minor releases", text),
			Suggestion: "write it like 1.14..1.36, or 1.32.. for that and every later one",
		}
	}
	return nil
}

// Has reports whether v is one of the releases.
func (r Releases) Has(v kb.Version) bool {
	return !v.IsPatch() && v.Compare(r.First) >= 0 && (r.Last.IsZero() || v.Compare(r.Last) <= 0)
}

// PerRelease reports whether the source is read once for each release.
func (s Source) PerRelease() bool { return s.Releases != Releases{} }

// ReleaseOf returns the release that a branch or tag stands for, if the source reads it.
func (s Source) ReleaseOf(ref string) (kb.Version, bool) {
	before, after, _ := strings.Cut(s.Ref, releasePlaceholder)
	v, err := kb.ParseVersion(strings.TrimSuffix(strings.TrimPrefix(ref, before), after))
	return v, err == nil && s.Releases.Has(v) && s.For(v).Ref == ref
}

// For returns the source as it reads for one release.
func (s Source) For(release kb.Version) Source {
	fill := func(texts ...string) (filled []string) {
		for _, text := range texts {
			filled = append(filled, strings.ReplaceAll(text, releasePlaceholder, release.String()))
		}
		return filled
	}
	s.Ref, s.Paths, s.Exclude = fill(s.Ref)[0], fill(s.Paths...), fill(s.Exclude...)
	return s
}
