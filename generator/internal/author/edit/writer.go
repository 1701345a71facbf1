package edit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"
	"golang.org/x/text/language"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

var githubAddress = regexp.MustCompile(`^(?:\d+\+)?([^@]+)@users\.noreply\.github\.com$`)

// Whoami returns the handle that git suggests for the person at work in dir.
func Whoami(ctx context.Context, dir string) content.Handle {
	setting := func(key string) string {
		cmd := exec.CommandContext(ctx, "git", "config", "--get", key)
		cmd.Dir = dir
		out, _ := cmd.Output() // unset, or no git at all
		return strings.TrimSpace(string(out))
	}
	candidates := []string{setting("github.user")}
	if m := githubAddress.FindStringSubmatch(cmp.Or(os.Getenv("GIT_AUTHOR_EMAIL"), setting("user.email"))); m != nil {
		candidates = append(candidates, m[1])
	}
	for _, name := range append(candidates, cmp.Or(os.Getenv("GIT_AUTHOR_NAME"), setting("user.name"))) {
		var handle content.Handle
		if handle.UnmarshalText([]byte(strings.Join(strings.Fields(yamlfile.Fold(name)), "-"))) == nil {
			return handle
		}
	}
	return content.Anonymous
}

// ErrNoEditor is what Compose returns where no editor is set.
var ErrNoEditor = errors.New("set $EDITOR")

// Compose lets the writer type a text, starting from draft, in $VISUAL or $EDITOR. The text stays in the returned
// file, for the caller to remove once it is saved elsewhere.
func Compose(ctx context.Context, draft, hint string, onTerminal bool) (text, file string, err error) {
	editor := cmp.Or(os.Getenv("VISUAL"), os.Getenv("EDITOR"))
	if editor == "" && onTerminal {
		editor = cmp.Or(map[string]string{"windows": "notepad"}[runtime.GOOS], "vi")
	}
	command := []string{editor}
	if _, err := exec.LookPath(editor); err != nil {
		if command, err = shellquote.Split(editor); err != nil || len(command) == 0 {
			return "", "", ErrNoEditor
		}
	}
	f, err := os.CreateTemp("", "enpitsu-note-*.md")
	if err != nil {
		return "", "", err
	}
	_, err = fmt.Fprintf(f, "%s\n\n%s\n%s\n%s\n", strings.TrimSuffix(draft, "\n"), hintStart, strings.ReplaceAll(hint, hintEnd, "-- >"), hintEnd)
	if err := errors.Join(err, f.Close()); err != nil {
		return "", f.Name(), err
	}
	cmd := exec.CommandContext(ctx, command[0], append(command[1:], f.Name())...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	// Ctrl-C reaches the editor too, and is the editor's to act on.
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	defer signal.Stop(interrupts)
	if err := cmd.Run(); err != nil {
		return "", f.Name(), fmt.Errorf("the editor %s failed: %w", command[0], err)
	}
	data, err := os.ReadFile(f.Name())
	if err != nil {
		return "", f.Name(), err
	}
	text, findings := yamlfile.Normalize(f.Name(), data)
	before, rest, _ := strings.Cut(text, hintStart)
	if _, after, closed := strings.Cut(rest, hintEnd); closed {
		rest = after
	}
	return yamlfile.CleanText(strings.TrimRight(before, "\n") + "\n" + rest), f.Name(), findings.Err()
}

const (
	hintStart = "<!-- Write above, in Markdown. This comment is left out."
	hintEnd   = "-->"
)

// LanguagesOf returns those of the site's languages that a text may be in, by its script; never none.
// A text with any letter of another script is not in a Latin one, however many identifiers it quotes.
func LanguagesOf(text string, languages []string) []string {
	writtenIn := func(scripts ...string) []string {
		return lists.Where(languages, func(lang string) bool {
			script, _ := language.Make(lang).Script()
			return slices.Contains(scripts, script.String())
		})
	}
	for _, alphabet := range alphabets {
		if found := writtenIn(alphabet.scripts...); found != nil && alphabet.letter.MatchString(text) {
			return found
		}
	}
	return append(writtenIn("Latn"), languages[0])[:1]
}

// alphabets gives the ISO 15924 scripts that use some letters. Han is last, as Japanese and Korean mix it with their own.
var alphabets = []struct {
	letter  *regexp.Regexp
	scripts []string
}{
	{regexp.MustCompile(`[\p{Hiragana}\p{Katakana}]`), []string{"Jpan"}},
	{regexp.MustCompile(`\p{Hangul}`), []string{"Kore"}},
	{regexp.MustCompile(`\p{Cyrillic}`), []string{"Cyrl"}},
	{regexp.MustCompile(`\p{Arabic}`), []string{"Arab"}},
	{regexp.MustCompile(`\p{Han}`), []string{"Jpan", "Hans", "Hant"}},
}
