package format

import (
	"strings"
	"testing"
)

func TestADescriptionGivesTheGatesThatItsFieldRequires(t *testing.T) {
	for description, want := range map[string]string{
		"How hot. This is an alpha field and requires enabling the FastBake feature gate.": "FastBake",
		"It can be used when the `FastBake` feature gate is enabled.":                      "FastBake",
		`It can be disabled using the Feature Gate "FastBake".`:                            "FastBake",
		"Requires the FastBake and HotOven feature gates.":                                 "FastBake HotOven",
		"If set, these must be unset: - a - b This is beta and needs the FastBake feature": "FastBake",
		"Only honored by servers that enable the FastBake\nfeature.":                       "FastBake",
		"When the FastBake feature gate is enabled, lists are compared as sets.":           "",
		`The "Hot" value is allowed only when the FastBake feature gate is enabled.`:       "",
		"A CakeSpec. This is an alpha feature.":                                            "",
	} {
		if got := strings.Join(gatesRequiredBy(description), " "); got != want {
			t.Errorf("%q gives %q, want %q", description, got, want)
		}
	}
}
