package format

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// event is a point in a range of OSV.
type event struct {
	name string // introduced, fixed, last_affected or limit
	// at is the first release that it holds for. A prerelease or a Go pseudo-version comes just before its release, so that is the first after it.
	at kb.Version
	// order sorts the events that fall on one release.
	order string
}

var digitRun = regexp.MustCompile(`\d+`)

// readEvent ignores a build suffix, as SemVer does.
func readEvent(name, text string) (e event, ok bool) {
	if text == "0" {
		return event{name: name}, true
	}
	if digitRun.FindString(text) == text && len(text) <= len("2025") { // a major version, and no date or commit
		text += ".0"
	}
	version, rest, ok := cutVersion(text)
	e = event{name: name, at: version.Version, order: "release"}
	if version.prerelease != "" {
		e.order = "pre" + digitRun.ReplaceAllStringFunc(version.prerelease, func(digits string) string { return fmt.Sprintf("%020s", digits) })
	} else if name == "last_affected" {
		e.at, e.order = version.NextPatch(), ""
	}
	return e, ok && rest == ""
}

// readEvents sorts a range's events, and cuts them off at its highest limit: a version counts if it is below any.
func readEvents(written []map[string]string) (events []event, unread []string) {
	unlimited := false
	for _, pair := range written {
		for name, text := range pair {
			if e, ok := readEvent(name, text); ok {
				events = append(events, e)
			} else if name == "limit" && strings.Contains(text, "*") {
				unlimited = true
			} else {
				unread = append(unread, text)
			}
		}
	}
	slices.SortStableFunc(events, func(a, b event) int { return cmp.Or(a.at.Compare(b.at), strings.Compare(a.order, b.order)) })
	isLimit := func(e event) bool { return e.name == "limit" }
	limits := lists.Where(events, isLimit)
	if events = slices.DeleteFunc(events, isLimit); limits != nil && !unlimited {
		limit := limits[len(limits)-1]
		events = append(slices.DeleteFunc(events, func(e event) bool { return e.at.Compare(limit.at) > 0 }), limit)
	}
	return events, slices.Sorted(slices.Values(unread))
}

// spansOf evaluates a range. With a version that cannot be read it gives no span
// at all, as an end that is passed over would leave every later release affected.
func spansOf(written []map[string]string) (spans []kb.Span, unread []string) {
	events, unread := readEvents(written)
	if unread != nil {
		return nil, unread
	}
	open := false
	for _, e := range events {
		switch starts := e.name == "introduced"; {
		case starts && !open:
			spans, open = append(spans, kb.Span{From: e.at}), true
		case starts || !open:
		case e.at.IsZero(): // it ended before the first release, and a zero Until would mean never
			spans, open = spans[:len(spans)-1], false
		default:
			last := &spans[len(spans)-1]
			last.Until, last.Unfixed, open = e.at, e.name != "fixed", false
		}
	}
	return spans, nil
}

// spansOfList reads an advisory's list of affected versions, which may be the names of tags.
func spansOfList(versions []string, file File) (spans []kb.Span, unread []string) {
	for _, text := range versions {
		switch name, ok := versionOfTag(text, file); {
		case !ok:
			unread = append(unread, text)
		case name.prerelease == "":
			spans = append(spans, kb.Span{From: name.Version, Until: name.NextPatch(), Unfixed: true})
		}
	}
	return spans, unread
}

// joinSpans sorts spans and makes one of those that overlap. A series has one run of affected releases, so two in it are joined too.
func joinSpans(spans []kb.Span) (joined []kb.Span) {
	slices.SortStableFunc(spans, func(a, b kb.Span) int { return a.From.Compare(b.From) })
	for _, span := range spans {
		if len(joined) == 0 {
			joined = append(joined, span)
			continue
		}
		switch last := &joined[len(joined)-1]; {
		case last.Until.IsZero():
		case span.From.Compare(last.Until) >= 0 && (!last.Until.IsPatch() || span.From.Series().Compare(last.Until.Series()) != 0):
			joined = append(joined, span)
		case span.Until.IsZero() || span.Until.Compare(last.Until) > 0 || span.Until.Compare(last.Until) == 0 && !span.Unfixed:
			last.Until, last.Unfixed = span.Until, span.Unfixed
		}
	}
	return joined
}
