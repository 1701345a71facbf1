package article

import (
	"slices"
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

func TestEverySortOfCheckedTextRoundTrips(t *testing.T) {
	var approvals []kb.Approval
	for _, w := range joined(t, richGuide).Release.Writings() {
		if w.Prose["ja"].Origin == kb.Model {
			approvals = append(approvals, w.ApprovalBy("mei", "ja"), w.ApprovalBy("ren", "ja"))
		}
	}
	g := joined(t, richGuide, approvals...)
	requireRoundTrip(t, g, storage, "ja", Qiita)

	article := export(g, "ja", Qiita).Text
	for _, want := range []string{"\n🤖 (✅ `@mei`, `@ren`が確認) 導入です。", "- ✏️🤖 (✅ `@mei`, `@ren`が確認) (`@writer`) なし", "が確認) 見逃せません。"} {
		if !strings.Contains(article, want) {
			t.Errorf("the article lacks %q:\n%s", want, article)
		}
	}
	imported, yaml := mustImport(t, article, storage)
	after := joined(t, yaml).Release
	byFile := func(a, b kb.Approval) int { return strings.Compare(a.File, b.File) }
	slices.SortFunc(approvals, byFile)
	if got := slices.SortedFunc(slices.Values(imported.Approvals(nil, after)), byFile); !slices.Equal(got, approvals) {
		t.Errorf("got %v, want %v", got, approvals)
	}
	if again := imported.Approvals(after, after); again != nil {
		t.Errorf("a second import saves %v", again)
	}
}
