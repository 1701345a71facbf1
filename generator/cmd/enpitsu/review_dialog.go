package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/edit"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// reviewer asks a person about one text after another.
type reviewer struct {
	edit.Review
	ctx     context.Context
	out     io.Writer
	answers *bufio.Scanner

	approved, edited, skipped int
}

func newReviewer(cmd *cobra.Command, review edit.Review) *reviewer {
	return &reviewer{Review: review, ctx: cmd.Context(), out: cmd.OutOrStdout(), answers: bufio.NewScanner(cmd.InOrStdin())}
}

var errQuit = errors.New("quit")

// run goes through what load returns. An edit to a file moves its lines, so load is then told to read the files again.
func (r *reviewer) run(load func(reread bool) ([]kb.Writing, error)) error {
	seen := map[kb.Approval]bool{}
	isLeft := func(w kb.Writing) bool { return w.NeedsReviewIn(r.Lang) && !seen[w.ApprovalBy("", r.Lang)] }
	writings, err := load(false)
	left := lists.Where(writings, isLeft)
	for err == nil && len(left) > 0 {
		w, done := left[0], r.approved+r.edited+r.skipped
		if err = r.CanJudge(w); err != nil {
			break
		}
		fmt.Fprintf(r.out, "\n[%d/%d] %s", done+1, done+len(left), r.describe(w))
		var fileChanged bool
		if fileChanged, err = r.ask(w); err != nil {
			break
		}
		if seen[w.ApprovalBy("", r.Lang)] = true; fileChanged {
			writings, err = load(true)
		}
		left = lists.Where(writings, isLeft)
	}
	if err != nil && !errors.Is(err, errQuit) {
		return err
	}
	if r.approved+r.edited+r.skipped+len(left) == 0 {
		fmt.Fprintf(r.out, "No text in %s is waiting for a review here.\n", r.Lang)
	} else {
		fmt.Fprintf(r.out, "\n%d approved, %d edited, %d left.\n", r.approved, r.edited, r.skipped+len(left))
	}
	return nil
}

// describe returns a heading, what the text must agree with, and the text.
func (r *reviewer) describe(w kb.Writing) string {
	passage := w.Prose[r.Lang]
	heading := fmt.Sprintf("%s of %s  (%s:%d)\n", w.Role, w.Subject, passage.File, passage.Line)
	label := r.Lang + ", by a model"
	if passage.Origin == kb.Human {
		label = strings.TrimSuffix(r.Lang+", by "+strings.Join(passage.By, ", "), ", by ")
	}
	if w.IsStaleIn(r.Lang) {
		label += ", outdated"
	}
	return heading + r.sources(w) + labelled(label, passage.Markdown)
}

func (r *reviewer) sources(w kb.Writing) (text string) {
	if c := w.Change; c != nil && c.Official != nil {
		label := "Official"
		if url := c.Release.Project.PRURL(c.PR); c.PR != 0 && url != "" {
			label += ", " + url
		}
		text = labelled(label, c.Official.Text)
	}
	for _, lang := range r.Twins(w) {
		text += labelled(lang, w.Prose[lang].Markdown)
	}
	return text
}

func labelled(label, text string) string {
	block := "\n" + diag.Printable(label) + "\n"
	for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
		block += strings.TrimRight("    "+diag.Printable(line), " ") + "\n"
	}
	return block
}

// choose asks until it gets one of the words or its first letter. The end of the input is errQuit.
func (r *reviewer) choose(question string, words ...string) (string, error) {
	for fmt.Fprint(r.out, question); r.answers.Scan(); fmt.Fprint(r.out, question) {
		typed := strings.ToLower(yamlfile.Fold(strings.TrimSpace(r.answers.Text())))
		if i := slices.IndexFunc(words, func(word string) bool { return typed == word || typed == word[:1] }); i >= 0 {
			return words[i], nil
		}
	}
	return "", errQuit
}

func (r *reviewer) ask(w kb.Writing) (fileChanged bool, err error) {
	for {
		switch answer, _ := r.choose("\n[a]pprove, [e]dit, [s]kip or [q]uit? ", "approve", "edit", "skip", "quit"); answer {
		case "approve":
			r.approved++
			_, err := r.Approve(w)
			return w.IsStaleIn(r.Lang), err
		case "skip":
			r.skipped++
			return false, nil
		case "edit":
			if edited, err := r.edit(w); edited || err != nil {
				return true, err
			}
			fmt.Fprintln(r.out, "The text is unchanged.")
		default:
			return false, errQuit
		}
	}
}

func (r *reviewer) edit(w kb.Writing) (edited bool, err error) {
	old := w.Prose[r.Lang].Markdown
	text, draft, err := edit.Compose(r.ctx, old, r.sources(w), isTerminal(os.Stdin))
	if edited = err == nil && text != "" && text != yamlfile.CleanText(old); edited {
		answer := "no"
		if twins := r.Twins(w); len(twins) > 0 {
			// Whatever the answer, even none, the words are saved.
			answer, _ = r.choose(fmt.Sprintf("Does the %s text still say the same, [y]es or [n]o? ", strings.Join(twins, " and ")), "yes", "no")
		}
		if err = r.Reword(w, text, answer == "yes"); err == nil {
			r.edited++
		}
	}
	keepDraftIf(err != nil, draft)
	return edited, err
}
