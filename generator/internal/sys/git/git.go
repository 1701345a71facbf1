// Package git runs the git program.
package git

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Git 2.29 is the first whose fetch takes --stdin.
const oldestMajor, oldestMinor = 2, 29

// stopDelay is how long git's children may keep its standard error open after it has ended.
const stopDelay = time.Second

// A hook exports these, and they would point git at the hook's repository.
var repositoryVariable = regexp.MustCompile(`^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|NAMESPACE|PREFIX)=`)

// Runner runs git in one folder.
type Runner struct {
	Dir string
	Env []string // added to the environment
	// Patience is how long git may print nothing before it is stopped. Zero is for ever.
	Patience time.Duration
}

// Check says what to install if git is missing or too old.
func Check(ctx context.Context) error {
	advice := fmt.Sprintf("install git %d.%d or later from your package manager or https://git-scm.com/downloads", oldestMajor, oldestMinor)
	out, err := Runner{}.Output(ctx, "version")
	if errors.Is(err, exec.ErrNotFound) {
		return errors.New("git is not on PATH; " + advice)
	}
	var major, minor int
	if _, scanErr := fmt.Sscanf(string(out), "git version %d.%d", &major, &minor); err != nil || scanErr != nil {
		return errors.New("the git on PATH does not tell its version; " + advice)
	}
	if cmp.Or(major-oldestMajor, minor-oldestMinor) < 0 {
		return fmt.Errorf("git %d.%d is too old; %s", major, minor, advice)
	}
	return nil
}

// Output returns what git prints.
func (r Runner) Output(ctx context.Context, args ...string) ([]byte, error) {
	var stdout bytes.Buffer
	err := r.Run(ctx, nil, &stdout, args...)
	return stdout.Bytes(), err
}

// ErrStalled is the error of a git that has run out of Patience.
var ErrStalled = errors.New("timed out")

// Run runs git, which never prompts. If it fails, the error is what it said.
func (r Runner) Run(ctx context.Context, stdin io.Reader, stdout io.Writer, args ...string) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir, cmd.Stdin, cmd.Stderr, cmd.WaitDelay = r.Dir, stdin, &stderr, stopDelay
	cmd.Env = slices.Concat(slices.DeleteFunc(os.Environ(), repositoryVariable.MatchString), []string{"GIT_TERMINAL_PROMPT=0", "LC_ALL=C"}, r.Env)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) } // so that it removes its locks; WaitDelay then kills it
	if r.Patience > 0 {
		timer := time.AfterFunc(r.Patience, func() { stop(ErrStalled) })
		defer timer.Stop()
		alive := signOfLife(func() { timer.Reset(r.Patience) })
		stdout, cmd.Stderr = io.MultiWriter(stdout, alive), io.MultiWriter(&stderr, alive)
	}
	err := runTo(ctx, cmd, stdout)
	switch {
	case err != nil && errors.Is(context.Cause(ctx), ErrStalled):
		return fmt.Errorf("%w: nothing came from the server for %s", ErrStalled, r.Patience)
	case err == nil || stderr.Len() == 0:
		return err
	}
	return errors.New(cmp.Or(causeIn(stderr.String()), err.Error()))
}

// runTo runs cmd, and copies all of its output before it calls Wait. With cmd.Stdout, WaitDelay
// would cut the output short whenever the reader is still busy a second after git has ended.
func runTo(ctx context.Context, cmd *exec.Cmd, stdout io.Writer) error {
	output, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { output.Close() })() // a stopped git's children may hold the other end
	_, copyErr := io.Copy(stdout, output)
	output.Close() // stops git, if stdout refused the rest
	// ErrWaitDelay now only means that git succeeded and left a child running, such as ssh with ControlPersist.
	if err := cmd.Wait(); !errors.Is(err, exec.ErrWaitDelay) {
		return cmp.Or(err, copyErr)
	}
	return copyErr
}

type signOfLife func()

func (note signOfLife) Write(data []byte) (int, error) {
	note()
	return len(data), nil
}

// chatter is what git prints that is no cause: its progress, its hints and its standard advice.
var chatter = regexp.MustCompile(`^(?:remote: )?(?:\w+ (?:objects|deltas):|Total \d|From |\* \[new |hint:|warning: filtering|Please make sure you have|and the repository exists|$)`)

// maxCauses is enough for the cause, which git prints first, and what it led to.
const maxCauses = 3

func causeIn(stderr string) string {
	var causes []string
	for line := range strings.FieldsFuncSeq(stderr, func(r rune) bool { return r == '\n' || r == '\r' }) {
		line = strings.TrimSpace(line)
		cause := strings.TrimPrefix(strings.TrimPrefix(line, "fatal: "), "error: ")
		if !chatter.MatchString(line) && !slices.Contains(causes, cause) {
			causes = append(causes, cause)
		}
	}
	return strings.Join(causes[:min(len(causes), maxCauses)], "; ")
}
