package git_test

import (
	"testing"

	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/git"
)

// An ssh with ControlPersist, or a credential helper's daemon, outlives git in this way.
func TestAChildThatKeepsStandardErrorOpenIsNoFailure(t *testing.T) {
	out, err := git.Runner{Dir: t.TempDir()}.Output(t.Context(), "-c", "alias.linger=!sleep 3 >/dev/null & echo done", "linger")
	if err != nil || string(out) != "done\n" {
		t.Errorf("got %q, %v", out, err)
	}
}
