package article

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Published is an article that a new export is to replace.
type Published struct {
	Lang     string
	front    string
	isEmpty  bool
	imported Imported
}

// ReadPublished reads an article's file. It refuses one that export wrote from another guide, or in another language, than options name.
func ReadPublished(name string, data []byte, options Options) (Published, error) {
	text, err := textOf(name, data)
	if err != nil {
		return Published{}, err
	}
	front, body := cutFrontMatter(text)
	p := Published{Lang: options.Lang, front: strings.TrimSpace(front) + "\n", isEmpty: strings.TrimSpace(body) == ""}
	switch {
	case front == "":
		return p, fmt.Errorf("%s:1: there is no front matter to keep; fetch the article with the platform's own tool", name)
	case p.isEmpty && p.Lang == "" && len(options.Languages) > 1:
		return p, fmt.Errorf("%s has no text that tells its language; give --lang", name)
	case p.isEmpty:
		return p, nil
	}
	im := parse(text, options)
	p.imported, p.Lang = im.result(), cmp.Or(im.exportedIn, im.Lang)
	if im.stamp != nil && im.stamp.Guide != guideID(options.location()) {
		return p, fmt.Errorf("%s is left as it was: it was exported from %s, not from %s", name, im.stamp.Guide, guideID(options.location()))
	}
	if options.Lang != "" && options.Lang != p.Lang {
		return p, fmt.Errorf("%s is left as it was: its language is %s; export --lang %s into a file of its own", name, p.Lang, options.Lang)
	}
	return p, nil
}

// Flavor tells the platform by the keys of the front matter.
func (p Published) Flavor() Flavor { return flavorOf(p.front) }

// IsRelated is false for an article that export did not write and that shares no passage with the guide.
func (p Published) IsRelated(now Exported) bool {
	c := p.imported.compare(now)
	return p.isEmpty || c.stamped || slices.ContainsFunc(c.article, func(q piece) bool {
		return c.guideHas(q) && (q.isPassage() || q.role == roleEntry && p.imported.exported)
	})
}

// With returns an export under this article's front matter, or else what that would lose.
func (p Published) With(now Exported) (text string, lost []Remark) {
	if !p.isEmpty && !p.imported.untouched {
		if lost = p.imported.Unmerged(now); lost != nil {
			return "", lost
		}
	}
	_, body := cutFrontMatter(now.Text)
	return p.front + body, nil
}
