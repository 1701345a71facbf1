package kb

import (
	"strings"
	"testing"
)

func mustParse(t *testing.T, text string) Version {
	t.Helper()
	v, err := ParseVersion(text)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestVersionsAreKeptAsWrittenAndInOrder(t *testing.T) {
	var before Version
	for text := range strings.FieldsSeq("0.0.1 1.0 1.0.0.1 1.0.2 1.0.2a 1.0.2z 1.0.2za 1.1 1.1.post1 1.1.1 1.1.1.post2 1.1.1.post10 " +
		"1.2.3.4 1.2.3.10 1.2.20240101 3.3a 9.8p1 24.04 24.04.1 24.10 2025.03.04") {
		v := mustParse(t, text)
		if v.String() != text || before.Compare(v) >= 0 || v.Compare(before) <= 0 {
			t.Errorf("%s is read as %s, and compares %d with %s", text, v, v.Compare(before), before)
		}
		if next := v.NextPatch(); next.Compare(v) <= 0 || mustParse(t, next.String()) != next || next.PreviousPatch() != v {
			t.Errorf("%s is followed by %s, and that follows %s", v, next, next.PreviousPatch())
		}
		before = v
	}
	for _, text := range []string{"1", "1.2x", "1.2.x", "1.2.0rc", "1.2.0b1", "1.2.0-1", "1.2/3", "1.2.3.4.5.6"} {
		if v, err := ParseVersion(text); err == nil {
			t.Errorf("%s is read as %s", text, v)
		}
	}
}

func TestAProjectHasOneSpellingOfARelease(t *testing.T) {
	spellings := Spellings{}
	for _, c := range [][2]string{{"24.04.1", "24.04.1"}, {"24.4", "24.04"}, {"v24.4.2", "24.04.2"}, {"24.4.01", "24.04.1"}, {"1.2.0.0", "1.2"}} {
		if got := spellings.Of(mustParse(t, c[0])); got != mustParse(t, c[1]) {
			t.Errorf("%s is spelt %s, want %s", c[0], got, c[1])
		}
	}
	if got := mustParse(t, "24.09").Next(); got != mustParse(t, "24.10") {
		t.Errorf("24.09 is followed by %s", got)
	}
}
