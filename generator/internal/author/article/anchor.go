package article

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

// A link to one of an article's own headings has to follow that heading's text to its place on the guide's page.

var (
	anchorLink = regexp.MustCompile(`\[([^\[\]]+)\]\((#[^\s()]*)\)`)
	siteAnchor = regexp.MustCompile(`^#(?:pr|id|section)-`)
	linkTarget = regexp.MustCompile(`\]\([^\s()]*\)`)
)

// anchor notes where a block that has just been placed went, for it and the headings right above it.
func (o *outline) anchor(b block) {
	if b.kind == heading {
		o.waiting = append(slices.DeleteFunc(o.waiting, func(empty block) bool { return empty.level >= b.level }), b)
	}
	fragment, placed := o.fragment()
	if !placed {
		return
	}
	for _, h := range o.waiting {
		// The platforms make an ID from a heading's text, and differ in the signs and emoji that they drop.
		title := linkTarget.ReplaceAllString(h.title, "")
		for _, key := range []string{lettersAndDigits(title), lettersAndDigits(emojiCode.ReplaceAllString(title, ""))} {
			if key != "" && o.anchors[key] == "" {
				o.anchors[key] = o.pagePath() + fragment
			}
		}
	}
	o.waiting = nil
}

// fragment is the page's anchor for what was placed last. A section stands for its first entry,
// as the page may file all its entries elsewhere and then lack the section.
func (o *outline) fragment() (fragment string, placed bool) {
	switch {
	case o.part == partIntro:
		return "", len(o.intro) > 0
	case o.part == partReferences:
		return "#references", len(o.guide.References) > 0
	case o.last != nil && o.last.PR != 0:
		return "#" + (&kb.Change{PR: int(o.last.PR)}).Anchor(), true
	case o.last != nil:
		return "", true
	case o.part.isSection():
		return "#" + string(o.part), o.open != nil
	}
	return "#impressions", o.open != nil
}

func (im *importer) pagePath() string {
	path := "/" + im.Project.ID + "/" + im.Version.String() + "/"
	if im.isOverview || im.SIG == "" {
		return path
	}
	return path + im.SIG + "/"
}

// withSiteAnchors redirects a passage's links to the article's headings. Of one that leads nowhere, it keeps the text.
func (im *importer) withSiteAnchors(text string, at line) string {
	lines := splitLines(text)
	markCode(lines)
	for i, l := range lines {
		var b strings.Builder
		done := 0
		for _, m := range anchorLink.FindAllSubmatchIndex(withoutCodeSpans(l.text), -1) {
			label, address := l.text[m[2]:m[3]], l.text[m[4]:m[5]]
			name, _ := url.PathUnescape(address)
			switch target := im.anchors[lettersAndDigits(name)]; {
			case l.code || target == "" && siteAnchor.MatchString(address):
				continue
			case target == "":
				im.passOver("the address of a link, as it names no heading with text that the guide holds", at.with(address))
			default:
				label = "[" + label + "](" + target + ")"
			}
			b.WriteString(l.text[done:m[0]] + label)
			done = m[1]
		}
		lines[i].text = b.String() + l.text[done:]
	}
	return join(lines)
}
