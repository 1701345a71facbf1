// Package property runs property tests from a fixed seed, so that a run repeats exactly.
// The linter refuses a direct call of rapid.Check.
package property

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// Flags are parsed after init, so -rapid.seed=N still tries other cases, and 0 random ones.
func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}

// Check is rapid.Check.
func Check(t *testing.T, holds func(*rapid.T)) {
	t.Helper()
	rapid.Check(t, holds) //nolint:forbidigo // the one call, after the seed is set
}
