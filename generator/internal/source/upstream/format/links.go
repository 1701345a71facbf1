package format

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
)

// A longer description is the first half of a sentence, not a title.
const maxTitleLength = 70

var (
	webAddress = regexp.MustCompile("https?://[^\\s<>\\[\\]\"'`\\\\\\p{C}]+")
	titleSigns = strings.NewReplacer("<link>", "", "[", "", "]", "", "<", "", ">", "", "*", "", "`", "")
)

// addLinks adds the addresses in one line of a PR's documentation block. krel cuts that line
// at "http", so the description may end in half a Markdown link, and the address in the other half.
func addLinks(links []kb.Link, description, addresses string) []kb.Link {
	title := linkTitle(description)
	for _, address := range webAddress.FindAllString(addresses, -1) {
		address = trimAddress(address)
		u, err := url.Parse(address)
		public := err == nil && u.User == nil && strings.Contains(u.Hostname(), ".") && !strings.HasSuffix(u.Hostname(), ".local")
		if !public || slices.ContainsFunc(links, func(l kb.Link) bool { return l.URL == address }) {
			continue
		}
		link := kb.Link{Title: title, URL: address}
		if keps := names.LinkedKEPs(address); keps != nil {
			link.KEP = keps[0]
		}
		links, title = append(links, link), ""
	}
	return links
}

// trimAddress drops what follows an address: a bracket that it did not open, and punctuation.
func trimAddress(address string) string {
	depth := 0
	for i, r := range address {
		if r == '(' {
			depth++
		} else if r == ')' {
			if depth--; depth < 0 {
				address = address[:i]
				break
			}
		}
	}
	return strings.TrimRight(address, ".,:;!?#*")
}

func linkTitle(description string) string {
	if before, isLink := strings.CutSuffix(strings.TrimSpace(description), "]("); isLink {
		description = before[strings.LastIndex(before, "[")+1:]
	}
	title := strings.Trim(strings.Join(strings.Fields(titleSigns.Replace(description)), " "), " -:(")
	if label, repeated, found := strings.Cut(title, ": "); found && label == repeated {
		return label
	}
	if len(title) > maxTitleLength {
		return ""
	}
	return title
}
