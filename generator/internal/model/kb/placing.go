package kb

import (
	"slices"
	"strconv"
)

// SIGsForNote lists the SIGs whose guide could take a new note on the change, preferring guides that exist.
// A note is shown wherever its change is, so if a guide already has the change, that guide is the only answer.
func (c *Change) SIGsForNote() []string {
	if len(c.Entries) > 0 {
		return []string{c.Entries[0].Guide.SIG}
	}
	var written, unwritten []string
	for _, sig := range c.SIGs {
		switch g := c.Release.Guide(sig); {
		case g == nil:
			unwritten = append(unwritten, sig)
		case !g.Skips(c):
			written = append(written, sig)
		}
	}
	switch {
	case written != nil:
		return written
	case unwritten != nil:
		return unwritten
	}
	return []string{General} // the guides of all its SIGs skip it
}

// Skips reports whether a guide leaves a change out on purpose.
func (g *Guide) Skips(c *Change) bool {
	return slices.ContainsFunc(g.Entries, func(e *Entry) bool { return e.Skip && e.Change == c })
}

// KeyName formats a change's key for a message: #123, or the slug.
func KeyName(key string) string {
	if _, err := strconv.Atoi(key); err == nil {
		return "#" + key
	}
	return key
}

// GuideFile returns the path of a SIG's guide to the release, from the site's root.
func (r *Release) GuideFile(sig string) string { return "content/" + r.Path() + sig + ".yaml" }
