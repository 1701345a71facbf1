package lint

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup/media"
)

var webLink = regexp.MustCompile(`(?i)^(?:https?://|mailto:)`)

func (p passage) resolves(link string) bool { return p.Resolves(link, p.release) }

func (p passage) checkLink(link string) {
	if webLink.MatchString(link) || p.resolves(link) || !p.first(ruleLink, link) {
		return
	}
	found := p.place(ruleLink, link, 0, len(link))
	found.subject = link
	found.message = fmt.Sprintf("the link %s leads to no page or anchor of the site", excerpt(link, 120))
	found.fix = "write it from the language root, as in /<project>/<release>/#pr-<number>, or in full with https://"
	if project := p.linkedProject(link); project != nil && !project.Synced {
		p.linksSkipped++
		return
	}
	if mended := p.mend(link); mended != "" {
		found.fix = "write " + mended
	}
	// What reads like a link by accident, as in a[0](b), stays on the page as it was typed.
	if strings.HasPrefix(link, "/") || strings.HasPrefix(link, "#") {
		p.add(diag.Error, found)
	} else {
		p.warn(found)
	}
}

// checkImage lets an image on the web pass, which a page shows as a link.
func (p passage) checkImage(address string) {
	name := media.Locate(p.File, address)
	if name == "" {
		p.checkLink(address)
		return
	}
	found := p.place(ruleImage, address, 0, len(address))
	switch _, err := media.Read(p.FS, name); {
	case errors.Is(err, fs.ErrNotExist):
		found.subject, found.message, found.fix = address, "there is no image "+name, "add it, or give its path from this file's folder"
		p.warn(found)
	case err != nil:
		found.message, found.fix = err.Error(), "save it as a PNG, JPEG or WebP of at most 1 MiB and 25 million pixels"
		p.add(diag.Error, found)
	}
}

// linkedProject returns the project whose pages an internal link leads into, or nil.
func (p passage) linkedProject(link string) *kb.Project {
	if strings.HasPrefix(link, "#") && p.release != nil {
		return p.release.Project
	}
	parts := strings.Split(link, "/")
	if len(parts) > 2 && slices.Contains(p.KB.Languages, parts[1]) {
		parts = slices.Delete(parts, 1, 2)
	}
	if len(parts) < 2 || parts[0] != "" {
		return nil
	}
	return p.KB.Project(parts[1])
}

// mend returns a link that resolves and that the author likely meant, or "".
func (p passage) mend(link string) string {
	path, anchor, _ := strings.Cut(strings.ToLower(link), "#")
	parts := strings.FieldsFunc(path, func(r rune) bool { return r == '/' })
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "." || part == ".." })
	if len(parts) > 0 && slices.Contains(p.KB.Languages, parts[0]) {
		parts = parts[1:]
	}
	for i, part := range parts {
		if version, err := content.ParseRelease(part); err == nil {
			parts[i] = version.String()
		}
	}
	pr, _ := content.ParsePR(strings.TrimPrefix(anchor, "pr-"))
	if pr != 0 {
		anchor = fmt.Sprint("pr-", pr)
	}
	var tries []string
	if len(parts) > 0 {
		tries = append(tries, strings.TrimSuffix("/"+strings.Join(parts, "/")+"/#"+anchor, "#"))
	}
	for _, project := range p.KB.Projects {
		if len(parts) > 0 && parts[0] == project.ID || len(parts) == 0 && p.release != nil && p.release.Project == project {
			for _, c := range project.ByPR(pr) {
				tries = append(tries, "/"+c.Path())
			}
		}
	}
	if i := slices.IndexFunc(tries, p.resolves); i >= 0 {
		return tries[i]
	}
	return ""
}
