package cache_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/cache"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

// counter stores how many times its work has run.
type counter struct {
	t         *testing.T
	root      string
	runs      int
	meanwhile func()
}

func (c *counter) expect(why, key string, want int) {
	c.t.Helper()
	type result struct{ Runs int }
	got, err := cache.Value(cache.Open(os.DirFS(c.root), c.root), "count", key, func() (result, error) {
		if c.runs++; c.meanwhile != nil {
			c.meanwhile()
		}
		return result{c.runs}, nil
	})
	if err != nil || got.Runs != want {
		c.t.Fatalf("%s: got %d, %v; want %d", why, got.Runs, err, want)
	}
}

// write gives every file the same time.
func (c *counter) write(name, text string) {
	testenv.WriteFiles(c.t, c.root, map[string]string{name: text})
	if err := os.Chtimes(filepath.Join(c.root, name), time.Unix(1, 0), time.Unix(1, 0)); err != nil {
		c.t.Fatal(err)
	}
}

func (c *counter) onlyFile() string {
	c.t.Helper()
	stored, _ := filepath.Glob(filepath.Join(c.root, cache.Dir, "count-*", "*"))
	if len(stored) != 1 {
		c.t.Fatalf("the cache holds %v", stored)
	}
	return stored[0]
}

func TestAValueIsKeptUntilAnInputChanges(t *testing.T) {
	c := &counter{t: t, root: t.TempDir()}
	c.expect("the first", "a", 1)
	c.expect("another key", "../b", 2)
	c.expect("kept", "a", 1)
	for _, input := range []string{"site.yaml", "content/gear/1.1/node.yaml", "themes/pencil/i18n/en.yaml", ".cache/upstream.json"} {
		for _, text := range []string{"old", "new"} {
			c.write(input, text)
			c.expect(text+" "+input, "a", c.runs+1)
			c.expect("kept", "a", c.runs)
		}
	}
	c.onlyFile()
}

func TestADamagedValueIsWorkedOutAgain(t *testing.T) {
	c := &counter{t: t, root: t.TempDir()}
	c.expect("the first", "a", 1)
	for why, damage := range map[string]func(string) string{
		"empty":         func(string) string { return "" },
		"{}":            func(string) string { return "{}" },
		"truncated":     func(s string) string { return s[:len(s)-1] },
		"another value": func(s string) string { return strings.Replace(s, `"Runs":`, `"Runs":9`, 1) },
	} {
		data, err := os.ReadFile(c.onlyFile())
		if err != nil || os.WriteFile(c.onlyFile(), []byte(damage(string(data))), 0o666) != nil {
			t.Fatal("cannot damage the file", err)
		}
		c.expect(why, "a", c.runs+1)
		c.expect("repaired", "a", c.runs)
	}
}

func TestAValueIsNotKeptIfAnInputChangesDuringTheWork(t *testing.T) {
	c := &counter{t: t, root: t.TempDir()}
	c.write("site.yaml", "old")
	c.meanwhile = func() { c.write("site.yaml", "new") }
	c.expect("the first", "a", 1)
	c.write("site.yaml", "old")
	c.expect("after the edit is undone", "a", 2)
}
