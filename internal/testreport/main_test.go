package main

import (
	"strings"
	"testing"
)

const passing = `{"Action":"pass","Package":"p","Test":"TestA"}
{"Action":"output","Package":"p","Test":"TestB","Output":"    b_test.go:9: needs a browser\n"}
{"Action":"output","Package":"p","Test":"TestB","Output":"--- SKIP: TestB\n"}
{"Action":"skip","Package":"p","Test":"TestB"}
`

func TestSkipsAreNamedWithTheirReason(t *testing.T) {
	var out strings.Builder
	want := "Skipped, as it needs a browser:\n    TestB\n1 passed, 0 failed, 1 skipped\n"
	if !report(strings.NewReader(passing), &out) || out.String() != want {
		t.Errorf("got %q", out.String())
	}
}

func TestWhatShortLeavesOutIsCounted(t *testing.T) {
	events := passing
	for _, test := range [][2]string{{"m/q", "TestC"}, {"m/e2e", "TestD"}, {"m/q", "TestE"}} {
		name := `"Package":"` + test[0] + `","Test":"` + test[1] + `"`
		events += `{"Action":"output",` + name + `,"Output":"c_test.go:9: -short leaves out Hugo\n--- SKIP"}{"Action":"skip",` + name + `}`
	}
	var out strings.Builder
	want := "Left out what needs Hugo: 3 in e2e, q\nSkipped, as it needs a browser:\n    TestB\n1 passed, 0 failed, 4 skipped\n"
	if !report(strings.NewReader(events), &out) || out.String() != want {
		t.Errorf("got %q", out.String())
	}
}

func TestAnythingShortOfPassingFails(t *testing.T) {
	for events, want := range map[string]string{
		"": "0 passed",
		passing + `{"Action":"output","Package":"q","Test":"TestC","Output":"panic: x\n"}{"Action":"fail","Package":"q"}`: "panic: x",
		passing + `{"Action":"build-output","Output":"undefined: y\n"}{"Action":"fail","Package":"q"}`:                    "undefined: y",
	} {
		var out strings.Builder
		if report(strings.NewReader(events), &out) || !strings.Contains(out.String(), want) {
			t.Errorf("%s\ngave %q", events, out.String())
		}
	}
}
