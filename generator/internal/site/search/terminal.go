package search

import (
	"fmt"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/index"
)

// maxSetAside is how many of the words that were set aside are named.
const maxSetAside = 12

// The styles of a terminal.
const bold, dim, marked = "1", "2", "1;33"

type terminal struct {
	strings.Builder
	color bool
}

func (t *terminal) paint(style, text string) string {
	if text = diag.Printable(text); t.color {
		return "\x1b[" + style + "m" + text + "\x1b[0m"
	}
	return text
}

func (t *terminal) line(format string, args ...any) { fmt.Fprintf(t, format+"\n", args...) }

// Text lays a result out for a terminal.
func Text(result index.Result, lang string, color bool) string {
	t := &terminal{color: color}
	if t.opening(result, lang); t.Len() > 0 {
		t.line("")
	}
	for _, hit := range result.Hits {
		t.hit(hit, lang)
	}
	t.closing(result)
	return t.String()
}

func (t *terminal) diagnosis(d index.Diagnosis, lang string) {
	t.line("%s", t.paint(bold, "A known symptom of "+d.Document.Title+": "+d.Symptom))
	for _, p := range explanation(d, index.Cause, lang) {
		t.line("  What happened: %s%s", t.voice(p.Source, p.Model, p.Outdated), diag.Printable(p.Text))
	}
	for _, p := range explanation(d, index.Remedy, lang) {
		t.line("  What to do: %s%s", t.voice(p.Source, p.Model, p.Outdated), diag.Printable(p.Text))
	}
}

func (t *terminal) opening(result index.Result, lang string) {
	for _, fault := range result.Faults {
		if fault.Fix == "" {
			t.line("The filter %s matches nothing here.", t.paint(bold, fault.Filter))
		} else {
			t.line("The filter %s matches nothing here. Did you mean %s?", t.paint(bold, fault.Filter), t.paint(bold, fault.Fix))
		}
	}
	for _, d := range result.Diagnoses {
		t.diagnosis(d, lang)
	}
	for _, a := range result.Answers {
		t.line("Topic: %s (%s, %s)  %s", t.paint(bold, a.Name), diag.Printable(a.Project), a.Type, t.paint(dim, a.URL))
		text, link := answerIn(a, lang)
		for line := range strings.Lines(text) {
			t.line("  %s", diag.Printable(strings.TrimSpace(line)))
		}
		if link.URL != "" {
			t.line("  Official: %s  %s", diag.Printable(link.Title), t.paint(dim, diag.Printable(link.URL)))
		}
		for _, other := range a.See {
			t.line("  See %s  %s", diag.Printable(other.Name), t.paint(dim, other.URL))
		}
	}
	for _, e := range result.Completions {
		t.line("Nothing has %s itself. It is a prefix of %s, shown instead.", t.paint(bold, e.From), diag.Printable(strings.Join(e.To, ", ")))
	}
	t.reading(result)
}

// reading says how the query's words were matched.
func (t *terminal) reading(result index.Result) {
	if result.Diagnoses != nil {
		if result.Partial {
			t.line("Below the known cause, the hits are partial matches.")
		}
		return
	}
	if !result.Partial {
		for _, e := range result.Expansions {
			t.line("%s", t.paint(dim, e.From+" also finds: "+strings.Join(e.To, ", ")))
		}
		return
	}
	t.line("%s", t.paint(bold, "No change has every word. These are the best partial matches."))
	if words := result.SetAside; len(words) > maxSetAside {
		t.line("Set aside: %s, and %d more", diag.Printable(strings.Join(words[:maxSetAside], ", ")), len(words)-maxSetAside)
	} else if words != nil {
		t.line("Set aside: %s", diag.Printable(strings.Join(words, ", ")))
	}
}

func factsOf(doc index.Document) string {
	facts := slices.Concat(doc.Facets["is"], doc.Facets["kind"])
	if slices.Contains(doc.Marks, Judged) {
		facts[0] += " (says the guide)"
	}
	if slices.Contains(doc.Marks, Reverted) {
		facts = append(facts, Reverted)
	}
	if sigs := strings.Join(doc.Facets["sig"], ","); sigs != "" && sigs != kb.General {
		facts = append(facts, "sig:"+sigs)
	}
	return strings.Join(facts, " ")
}

func (t *terminal) hit(hit index.Hit, lang string) {
	t.line("%s  %s", t.paint(bold, hit.Document.ID), t.paint(dim, factsOf(hit.Document)))
	for _, excerpt := range hit.Excerpts(lang) {
		t.line("  %s%s", t.voice(excerpt.Source, excerpt.Model, excerpt.Outdated), t.highlighted(excerpt.Parts))
	}
	if slices.Contains(hit.Document.Facets["kind"], Post) {
		t.line("  %s", t.paint(dim, addressIn(hit.Document, lang)))
	}
	if copies := hit.Document.Copies; copies != nil {
		t.line("  %s", t.paint(dim, "Backports: "+strings.Join(copies, " ")))
	}
	t.line("")
}

func (t *terminal) voice(source index.Source, byModel, outdated bool) string {
	label := map[index.Source]string{index.Guide: "guide", index.Note: "✏️ note", index.Symptom: "symptom"}[source]
	if label == "" {
		return ""
	}
	if byModel {
		label += ", model-written"
	}
	if outdated {
		label += ", outdated"
	}
	return t.paint(dim, "["+label+"]") + " "
}

func (t *terminal) highlighted(parts []string) string {
	if !t.color { // as one, since "##[" could span two parts
		return diag.Printable(strings.Join(parts, ""))
	}
	var b strings.Builder
	for i, part := range parts {
		if i%2 == 1 {
			b.WriteString(t.paint(marked, part))
		} else {
			b.WriteString(diag.Printable(part))
		}
	}
	return b.String()
}

// totalOf counts the changes apart from overviews, topics and posts.
func totalOf(result index.Result) string {
	count := func(n int, noun string) string {
		if n != 1 {
			noun += "s"
		}
		return fmt.Sprint(n, " ", noun)
	}
	total := count(result.Total-result.Pages, "change")
	if result.Pages > 0 {
		total += " and " + count(result.Pages, "other page")
	}
	switch {
	case result.Unfiltered > 0:
		return "No changes match. Without the filters: " + count(result.Unfiltered, "hit")
	case result.Total == 0:
		return "No changes match"
	case len(result.Hits) < result.Total:
		return fmt.Sprintf("%d of %s; --limit shows more", len(result.Hits), total)
	}
	return total
}

func (t *terminal) closing(result index.Result) {
	total := totalOf(result)
	if result.Suggestion == "" {
		t.line("%s.", total)
	} else {
		t.line("%s. Did you mean: %s", total, t.paint(bold, result.Suggestion))
	}
	var covered []string
	for _, releases := range result.Covers {
		covered = append(covered, releases.Project+" "+releases.Releases)
	}
	if covered != nil {
		t.line("Searched: the changelogs and notes of %s. A change without a release note is in neither.", diag.Printable(strings.Join(covered, ", ")))
	}
	if result.Gaps != nil {
		t.line("These releases exist, but their changelogs are not here and were not searched:")
	}
	for _, gap := range result.Gaps {
		t.line("  %s %s", diag.Printable(gap.Project+" "+gap.Releases), t.paint(dim, gap.URL))
	}
}
