package e2e

import (
	"os"
	"testing"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

const partials = "themes/pencil/layouts/_partials/"

func TestOneTemplateIsOverriddenByOneFile(t *testing.T) {
	t.Parallel()
	s := fixture(t)
	s.write(partials+"footer.html", "<footer>{{ .site.title }} in {{ .lang }}</footer>")
	s.write("themes/pencil/static/CNAME", "kb.example.org\n")
	s.run("build")
	contains(t, s.read("public/en/gear/1.20/index.html"), "<footer>Gear Book in en</footer>", `class="masthead"`, "Sprockets")
	contains(t, s.read("public/CNAME"), "kb.example.org")
}

func TestTheBusiestTemplatesCanBeOverriddenWithAnyOfHugosFunctions(t *testing.T) {
	t.Parallel()
	s, builtIn := plannerSite(t), site{t: t, dir: testenv.Root(t)}
	before := s.files("public")
	for _, name := range []string{"changes.html", "change.html", "note.html", "topic-rows.html", "topic-lifecycle.html"} {
		s.write(partials+name, `<p>{{ humanize "a-template-of-our-own" }}.</p>`+builtIn.read(partials+name))
		s.run("build")
		changed := differing(before, s.files("public"))
		if len(changed) == 0 {
			t.Fatalf("overriding %s changed no page", name)
		}
		contains(t, s.read("public/"+changed[0]), "<p>A template of our own.</p>")
		must(t, os.Remove(s.path(partials+name)))
	}
}

// buildFromTemplates builds into templated/ with a layout of the site's own, so that Hugo lays out everything.
func buildFromTemplates(s site, args ...string) map[string]string {
	s.write(partials+"unused.html", "Nothing calls this.")
	s.run(append([]string{"build", "--out", "templated"}, args...)...)
	return s.files("templated")
}

// expectTheTemplatesAgree checks, on a site that has been built, that the partials that run in Go give the same bytes in Hugo.
func expectTheTemplatesAgree(s site) { sameFiles(s.t, s.files("public"), buildFromTemplates(s)) }

func TestGoAndHugoWriteTheSameBytes(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"history", "patches", "topics", "upgrade"} {
		t.Run(name, func(t *testing.T) { expectTheTemplatesAgree(scriptSite(t, name)) })
	}
	t.Run("reading", func(t *testing.T) {
		s := builtFixture(t, "reading")
		expectTheTemplatesAgree(s)
	})
	t.Run("real data", func(t *testing.T) {
		inGo, s := fullSite(t).files("public"), syncedCheckout(t, t.TempDir())
		sameFiles(t, inGo, buildFromTemplates(s, "--base-url", "https://example.org"+subPath))
	})
}
