package tree

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func parsed(t *testing.T, text string) *Node {
	t.Helper()
	roots, err := Parse(text, Span{To: len(text)})
	if err != nil || len(roots) != 1 {
		t.Fatalf("%q gave %d documents and %v", text, len(roots), err)
	}
	return roots[0]
}

func TestAPathSelectsTheSameInYAMLAndJSON(t *testing.T) {
	var path Path
	if err := path.UnmarshalText([]byte("$.ports[?@.port > 1000].name")); err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		"注: x\nports:\n- {name: low, port: 80}\n- port: 8080\n  name: high\n",
		`{"注": "x", "ports": [{"name": "low", "port": 80}, {"port": 8080, "name": "high"}]}`,
		"base: &base {port: 8080}\nports:\n- <<: *base\n  name: high\n",
	} {
		hits := NewSubject(parsed(t, text)).Select(path)
		if len(hits) != 1 || hits[0].Text != "high" || !strings.HasPrefix(strings.TrimPrefix(text[hits[0].At:], `"`), "name") {
			t.Errorf("%q gave %+v", text, hits)
		}
	}
}

func TestAmbiguousAddresses(t *testing.T) {
	var path Path
	if err := path.UnmarshalText([]byte("$[?ambiguous_address(@)]")); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, hit := range NewSubject(parsed(t, `["10.0.0.1", "10.0.0.0/8", "fd00::/8", "None", "010.0.0.1", "10.1.2.3/16"]`)).Select(path) {
		got = append(got, hit.Text)
	}
	if !slices.Equal(got, []string{"010.0.0.1", "10.1.2.3/16"}) {
		t.Errorf("got %q", got)
	}
}

func TestAFewLinesCannotBecomeBillionsOfNodes(t *testing.T) {
	var aliases strings.Builder
	aliases.WriteString("a0: &a0 [x, x]\n")
	for i := range 40 {
		fmt.Fprintf(&aliases, "a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	for _, text := range []string{aliases.String(), "a: &a [*a]", strings.Repeat(`{"a":`, 5000) + "1" + strings.Repeat("}", 5000)} {
		if _, err := Parse(text, Span{To: len(text)}); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%.20q gave %v", text, err)
		}
	}
}
