package cve

import "github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"

// statedSpans returns the affected releases as the fact has them, or nil if it leaves them to the sources.
// With no source to ask, every release counts as affected.
func (c *CVE) statedSpans() (spans []kb.Span) {
	f := c.Fact
	if f == nil || f.Since.IsZero() && f.Fixed == nil && !f.Unfixed && c.Advisories != nil {
		return nil
	}
	if f.Fixed == nil {
		return []kb.Span{{From: f.Since}}
	}
	from := f.Since
	for _, fix := range f.Fixed {
		spans, from = append(spans, kb.Span{From: from, Until: fix}), fix.Next()
	}
	return spans
}

// Mitigated returns the release from which the default settings are safe, or zero.
func (c *CVE) Mitigated() kb.Version { return c.fact().Mitigated }

// ConfirmedFrom returns the release before which it is only assumed to exist, or zero.
func (c *CVE) ConfirmedFrom() kb.Version { return c.fact().ConfirmedFrom }

// IsUnfixed reports whether upstream has said that it will not fix it.
func (c *CVE) IsUnfixed() bool { return c.fact().Unfixed }

func (c *CVE) fact() kb.AdvisoryFact {
	if c.Fact == nil {
		return kb.AdvisoryFact{}
	}
	return *c.Fact
}
