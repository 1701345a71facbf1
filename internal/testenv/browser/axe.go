package browser

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

// Violations returns what axe finds against the accessibility of the tab's page, one fault to a line.
func Violations(t testing.TB, ctx context.Context) string {
	t.Helper()
	axe, err := os.ReadFile(filepath.Join(testenv.Root(t), "node_modules", "axe-core", "axe.min.js"))
	if err != nil {
		testenv.Missing(t, "axe-core (npm ci)")
	}
	if !Eval[bool](t, ctx, `"axe" in window`) {
		Eval[bool](t, ctx, string(axe)+";true")
	}
	return Eval[string](t, ctx, `axe.run({resultTypes: ["violations"], preload: false}).then(result =>
		result.violations.map(v => v.id + ": " + v.nodes[0].html + " " + v.nodes[0].failureSummary).join("\n"))`)
}
