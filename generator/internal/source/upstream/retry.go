package upstream

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"time"
)

// attempts is how often a request is made before a passing failure counts as a lasting one.
const attempts = 3

// firstPause doubles after each attempt.
const firstPause = time.Second

// passingFailure is what git says of a busy server or a broken connection, as opposed to a wrong address or ref.
var passingFailure = regexp.MustCompile(`(?i)\b(?:HTTP|error:) (?:408|429|5\d\d)\b|timed out|too slow|connection (?:reset|closed)|early EOF|unexpected disconnect|` +
	`empty reply|transfer closed|recv failure|hung up unexpectedly|temporary failure|could not resolve host|no such host|\bEOF$`)

// lastingFailure outranks it, as a server hangs up after it refuses.
var lastingFailure = regexp.MustCompile(`not our ref|couldn't find remote ref|unadvertised object`)

func isPassing(err error) bool {
	return passingFailure.MatchString(err.Error()) && !lastingFailure.MatchString(err.Error())
}

// retryLater is a failure after which the server has said how long to wait.
type retryLater struct {
	error
	pause time.Duration
}

func (r retryLater) Unwrap() error { return r.error }

func withRetries(ctx context.Context, request func() error) error {
	for attempt, pause := 1, firstPause; ; attempt, pause = attempt+1, 2*pause {
		err := request()
		later, asked := errors.AsType[retryLater](err)
		switch pause = max(pause, later.pause); {
		case err == nil || !asked && !isPassing(err):
			return err
		case attempt == attempts:
			return fmt.Errorf("%w (tried %d times)", err, attempts)
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}
