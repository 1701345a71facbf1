package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/edit"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

func init() { verbs = append(verbs, newNoteCommand) }

type noteFlags struct {
	who        creditFlags
	where      scopeFlags
	lang, date string
	paragraphs []string
	symptoms   []string
}

func newNoteCommand(a *app) *cobra.Command {
	var flags noteFlags
	cmd := &cobra.Command{
		Use:   "note PR",
		Short: "Add a note to a change",
		Long: `Add a note to a change, named by its PR number or its id.

With "notes: files" in site.yaml, the note is a Markdown file of its own. Otherwise it goes
to a guide that has the change, or else to its SIG's. Where that leaves a
choice, a terminal asks; elsewhere --project, --release and --sig settle it.`,
		Example: "  enpitsu note 128184 --lang ja -m 'ゲートの名前が変わるので注意してください。'\n  enpitsu note 128184    # opens $EDITOR",
		Args:    cobra.ExactArgs(1),
		RunE:    func(cmd *cobra.Command, args []string) error { return a.addNote(cmd, args[0], &flags) },
	}
	flags.who.register(cmd)
	flags.where.register(cmd)
	cmd.Flags().StringArrayVarP(&flags.paragraphs, "message", "m", nil, "the note's `TEXT`, in Markdown; each -m is a paragraph, and - reads standard input")
	cmd.Flags().StringVar(&flags.lang, "lang", "", "the note's `LANGUAGE` (default: told from its script)")
	cmd.Flags().StringVar(&flags.date, "date", "", "the note's date, as `YYYY-MM-DD` (default: today)")
	cmd.Flags().StringArrayVar(&flags.symptoms, "symptom", nil, "a `MESSAGE` that people see when the change hits them, with … for a name in it; may be repeated")
	return cmd
}

func (a *app) addNote(cmd *cobra.Command, typedKey string, flags *noteFlags) error {
	key, err := content.ParseKey(typedKey)
	if err != nil {
		return usageError{err}
	}
	note := content.Note{Date: content.Date(time.Now().Format(time.DateOnly))}
	if flags.date != "" {
		if err := note.Date.UnmarshalText([]byte(yamlfile.Fold(flags.date))); err != nil {
			return usagef("--date: %w such as 2025-05-27", err)
		}
	}
	symptoms, err := readSymptoms(flags.symptoms)
	if err != nil {
		return err
	}
	if note.Credit, err = flags.who.credit(cmd, a.root); err != nil {
		return err
	}
	site, err := a.loadToWrite()
	if err != nil {
		return err
	}
	languages, err := siteLanguages(site, []string{flags.lang})
	if err != nil {
		return err
	} else if len(languages) > 1 {
		return usagef("--lang takes the one language that the note is in")
	}
	place, err := placeNote(cmd.Context(), site, key, flags.where)
	if err != nil {
		return err
	}
	place.Entry.Symptoms = symptoms

	text, draft, err := noteText(cmd, flags.paragraphs, place.Hint(site.KB))
	if len(languages) == 0 {
		languages = edit.LanguagesOf(text, site.Config.Languages)
	}
	var file string
	if err == nil && len(languages) > 1 {
		err = usagef("which language is the note in? Its script fits several; give --lang %s", strings.Join(languages, " or --lang "))
	} else if err == nil {
		file, err = place.AddNote(a.root, site.Config.Languages, note, languages[0], text)
	}
	keepDraftIf(err != nil && !errors.Is(err, errEmptyNote), draft)
	if err != nil {
		return err
	}
	fmt.Printf("%s: added a note to %s\n", file, kb.KeyName(place.Entry.Key()))
	flags.who.sayWhoIsCredited(note.Credit)
	return nil
}

func readSymptoms(typed []string) ([]yamlfile.Text, error) {
	var symptoms []string
	for _, text := range typed {
		text = strings.TrimSpace(text)
		if err := content.CheckSymptom(text); err != nil {
			return nil, usagef("--symptom: %w; %s", err, content.SymptomAdvice)
		}
		symptoms = lists.Union(symptoms, text)
	}
	return content.Symptoms(symptoms), nil
}

var errEmptyNote = errors.New("the note is empty, so nothing was added")

// noteText takes the note from -m, standard input or an editor. draft is the editor's file.
func noteText(cmd *cobra.Command, paragraphs []string, hint string) (text, draft string, err error) {
	if paragraphs == nil {
		text, draft, err = edit.Compose(cmd.Context(), "", hint, isTerminal(os.Stdin))
		if errors.Is(err, edit.ErrNoEditor) {
			err = usagef("give the note with -m, or %w", err)
		}
	} else {
		data := []byte(strings.Join(paragraphs, "\n\n"))
		if string(data) == "-" {
			data, err = io.ReadAll(io.LimitReader(os.Stdin, yamlfile.MaxFileBytes+1))
		}
		var findings diag.List
		if text, findings = yamlfile.Normalize("the note", data); len(data) > yamlfile.MaxFileBytes {
			err = fmt.Errorf("the note is larger than %d MiB", yamlfile.MaxFileBytes>>20)
		} else if findings != nil {
			err = errors.New("the note is not UTF-8")
		}
	}
	if text = yamlfile.CleanText(text); err == nil && text == "" {
		err = errEmptyNote
	}
	return text, draft, err
}

func placeNote(ctx context.Context, site *build.Site, key string, flags scopeFlags) (edit.Place, error) {
	scope, err := flags.scope(site)
	if err != nil {
		return edit.Place{}, err
	}
	places, err := edit.PlacesFor(site.KB, key, scope, site.Config.Notes == config.InFiles)
	if err != nil {
		return edit.Place{}, err
	}
	if len(places) == 1 {
		return places[0], nil
	}
	if !isTerminal(os.Stdin) || !isTerminal(os.Stderr) {
		message := kb.KeyName(key) + " fits several guides; choose one with:"
		for _, p := range places {
			message += "\n" + scopeFlagsFor(p.At)
		}
		return edit.Place{}, usageError{errors.New(message)}
	}
	return askForPlace(ctx, key, places)
}

func askForPlace(ctx context.Context, key string, places []edit.Place) (edit.Place, error) {
	fmt.Fprintf(os.Stderr, "%s fits several guides:\n", kb.KeyName(key))
	for i, p := range places {
		fmt.Fprintf(os.Stderr, "%3d  %s %s %s\n", i+1, p.At.Project, p.At.Version, p.At.SIG)
	}
	answer := make(chan int, 1)
	go func() { // so that an interrupt need not wait for a line
		defer close(answer)
		for lines := bufio.NewScanner(os.Stdin); ; {
			fmt.Fprintf(os.Stderr, "Which one (1-%d)? ", len(places))
			if !lines.Scan() {
				return
			}
			if n, _ := strconv.Atoi(yamlfile.Fold(lines.Text())); n >= 1 && n <= len(places) {
				answer <- n
				return
			}
		}
	}()
	select {
	case n := <-answer:
		if n > 0 {
			return places[n-1], nil
		}
	case <-ctx.Done():
	}
	return edit.Place{}, errors.New("no guide was chosen")
}

func scopeFlagsFor(at content.Location) string {
	return strings.TrimSuffix(fmt.Sprintf("--project %s --release %s --sig %s", at.Project, at.Version, at.SIG), " --sig ")
}
