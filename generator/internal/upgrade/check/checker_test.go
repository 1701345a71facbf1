package check

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readTable(t *testing.T) *Table {
	t.Helper()
	data, err := os.ReadFile("testdata/table.json")
	must(t, err)
	table := &Table{}
	must(t, json.Unmarshal(data, table))
	return table
}

func scan(t *testing.T, table *Table, text string) []manifest.Use {
	t.Helper()
	rules := &manifest.Rules{
		Programs: []manifest.Program{{Name: "mill"}, {Name: "press"}}, Kinds: map[string]manifest.Kind{"wheel": {Type: "Wheel"}}, Domains: []string{"gears.org"},
		Fields: map[string]map[string]manifest.Field{
			"Wheel": {"spec": {Holds: []string{"WheelSpec", "RenamedSpec"}}}, "Hub": {"size": {Watched: true}},
			"WheelSpec": {"teeth": {Watched: true}, "rim": {Watched: true}, "paint": {Watched: true}, "hub": {Watched: true, Holds: []string{"Hub"}}},
		},
	}
	table.AddSettings(rules)
	input := rules.NewInput(nil)
	_, err := input.Scan("file", strings.NewReader(text), true)
	must(t, err)
	return input.Uses
}

func describe(findings []Finding) (lines string) {
	for _, f := range findings {
		line := fmt.Sprint(f.Use.Place.Line, " ", f.Severity, " ", f.Program, " ", f.Name, " ", f.Effect, " ", f.Release)
		if f.Doubt != "" {
			line += " doubt=" + string(f.Doubt)
		}
		if f.Replacement != "" {
			line += " use=" + f.Replacement
		}
		if f.Interim != "" {
			line += fmt.Sprint(" from=", f.From, " interim=", f.Interim)
		}
		if f.Earlier {
			line += " earlier"
		}
		lines += strings.Join(strings.Fields(line), " ") + "\n"
	}
	return lines
}

func TestEachUseGetsItsFinding(t *testing.T) {
	table := readTable(t)
	archive, err := txtar.ParseFile("testdata/findings.txtar")
	if err != nil || len(archive.Files) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, file := range archive.Files {
		t.Run(file.Name, func(t *testing.T) {
			checker, fields := Checker{Table: table}, strings.Fields(file.Name)
			must(t, checker.From.UnmarshalText([]byte(fields[0])))
			must(t, checker.To.UnmarshalText([]byte(fields[1])))
			text, want, _ := strings.Cut(string(file.Data), "=>\n")
			if got := describe(checker.Findings(scan(t, table, text))); got != want {
				t.Errorf("got\n%swant\n%s", got, want)
			}
		})
	}
}

func TestAMentionMeansOnlyItsOwnUses(t *testing.T) {
	const wheel = "apiVersion: gears.example.org/v1beta1\nkind: Wheel"
	for _, c := range []struct {
		mention Mention
		text    string
		want    bool
	}{
		{APIMention("gears.example.org/v1beta1", nil), wheel, true},
		{APIMention("gears.example.org/v1beta1", []string{"Wheel"}), wheel, true},
		{APIMention("gears.example.org/v1beta1", []string{"Axle"}), wheel, false},
		{APIMention("gears.example.org/v1beta1", []string{"Axle"}), "--runtime-config=gears.example.org/v1beta1", true},
		{APIMention("v1beta1", []string{"Wheel"}), wheel, true},
		{APIMention("gears/v1beta1", nil), "apiVersion: gears.k8s.io/v1beta1\nkind: Wheel", true},
		{APIMention("v1", []string{"Wheel"}), "apiVersion: v1", false},
		{Mention{Keys: Keys("flag", "--spin-fast"), Programs: []string{"mill"}}, "--spin-fast", true},
		{Mention{Keys: Keys("flag", "--spin-fast"), Programs: []string{"mill"}}, "press --spin-fast", false},
		{Mention{Keys: Keys("flag", "--port"), Programs: []string{"mill"}, NeedsProgram: true}, "--port", false},
		{Mention{Keys: Keys("metric", "turn_seconds")}, "rate(turn_seconds_bucket[5m])", true},
	} {
		got := false
		for _, use := range scan(t, &Table{}, c.text) {
			for _, key := range MentionKeys(use) {
				got = got || slices.Contains(c.mention.Keys, key) && c.mention.Allows(use)
			}
		}
		if got != c.want {
			t.Errorf("%v in %q: got %t", c.mention, c.text, got)
		}
	}
}
