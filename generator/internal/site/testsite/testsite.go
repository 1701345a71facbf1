// Package testsite gives tests this repository's own site, synced from the real upstream data.
package testsite

import (
	"testing"

	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

// Synced loads testenv.SyncedSite. The value is the caller's own, but other tests read the files in its Root.
func Synced(t testing.TB) *build.Site {
	t.Helper()
	site, findings := build.Load(testenv.SyncedSite(t))
	if err := findings.Err(); err != nil {
		t.Fatal(err)
	}
	return site
}
