package format

import (
	"errors"
	"path"
	"regexp"
	"strings"
	"time"

	"golang.org/x/net/html"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

const reasonBadFlag = "rows of a flag page that name no flag"

var (
	// flagHeading is "-h, --help" or "--port int32    Default: 10250".
	flagHeading = regexp.MustCompile(`^(?:-\w, )?(--[a-z][a-z0-9_-]*)`)
	// flagIsDeprecated is the mark that the flag library adds, or help that opens with the word or says it of itself.
	flagIsDeprecated = regexp.MustCompile(`\bDEPRECATED\b|^\W*Deprecated\b|\(Deprecated\b|\b[Tt]his (?:flag|option|parameter) (?:is|has been) deprecated`)
	// flagInstead follows that mark.
	flagInstead = regexp.MustCompile(`(?i)\b(?:use|via|in favou?r of)\b[^.]{0,60}?(--[a-z][a-z0-9-]*[a-z0-9])`)
)

// readFlagPage reads the reference of the program that the file is named after. Each flag has two rows of a table:
// one cell across both columns for its name and default, then its help.
func readFlagPage(file File, result *Result) error {
	page, err := parseHTML(file)
	if err != nil {
		return err
	}
	record := kb.Record{Of: names.Flag, Program: strings.TrimSuffix(path.Base(file.Path), path.Ext(file.Path))}
	for cell := range page.Descendants() {
		if cell.Data != "td" || attribute(cell, "colspan") != "2" {
			continue
		}
		heading, help := textOf(cell), textOf(nextElement(cell.Parent)...)
		name := flagHeading.FindStringSubmatch(heading)
		if name == nil {
			result.loseRecord(file, reasonBadFlag, record.Program+" "+diag.Shorten(heading, excerptLength), heading)
			continue
		}
		_, value, _ := strings.Cut(heading, "Default:")
		listing, about := kb.Listing{Value: plainDefault(value)}, kb.About{Text: describeIn(help)}
		if mark := flagIsDeprecated.FindStringIndex(help); mark != nil {
			listing.Stage = kb.Deprecated
			if m := flagInstead.FindStringSubmatch(help[mark[0]:]); m != nil && m[1] != name[1] {
				about.Instead = m[1]
			}
		}
		record.Items = append(record.Items, kb.Item{
			Type: names.Flag, Name: names.FlagName(name[1]), Listings: []kb.Listing{listing}, About: about,
		})
	}
	if len(record.Items) == 0 {
		return errors.New("it has no table of flags")
	}
	return result.addEdition(file, record)
}

// nextElement returns the element after n, if there is one.
func nextElement(n *html.Node) []*html.Node {
	for next := n.NextSibling; next != nil; next = next.NextSibling {
		if next.Type == html.ElementNode {
			return []*html.Node{next}
		}
	}
	return nil
}

// plainDefault drops what differs between a generated page and one kept by hand, so that only a new value is a change.
func plainDefault(value string) string {
	value = strings.Trim(firstParagraph(value), "\"'`[] ")
	if duration, err := time.ParseDuration(value); err == nil && value != "0" {
		return duration.String()
	}
	return strings.ReplaceAll(value, ", ", ",")
}
