package markup

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
	"pgregory.net/rapid"

	"github.com/enpitsu-kb/enpitsu/internal/testenv/property"
)

var siteLinks = Options{
	Root: "/ja/",
	PR:   func(n int) string { return fmt.Sprintf("https://example.org/pull/%d", n) },
	Internal: func(destination string) string {
		return map[string]string{"/demo/1.2/": "/ja/demo/1.2/"}[destination]
	},
	Spans: func(paragraph []Run) [][]Span {
		spans := make([][]Span, len(paragraph))
		for n, run := range paragraph {
			if i := strings.Index(run.Text, "widget_total"); i >= 0 {
				spans[n] = []Span{{i, i + len("widget_total"), "topic/"}}
			}
		}
		return spans
	},
}

func TestHTML(t *testing.T) {
	for markdown, want := range map[string]string{
		"**注意。**次へ":                                    "<strong>注意。</strong>次へ",
		"これは**「重要」**です":                                "これは<strong>「重要」</strong>です",
		"この**`--flag`**は":                              "この<strong><code>--flag</code></strong>は",
		"an *important* word":                          "an <em>important</em> word",
		"a[*].b and c[*].d":                            "a[*].b and c[*].d",
		"foo_* or bar_* metrics":                       "foo_* or bar_* metrics",
		"1.30~1.33と1.20~1.22、~~旧~~":                    "1.30~1.33と1.20~1.22、<del>旧</del>",
		"詳しくはhttps://example.org/a_b_cを":               `詳しくは<a href="https://example.org/a_b_c">https://example.org/a_b_c</a>を`,
		"(see https://example.org/a).":                 `(see <a href="https://example.org/a">https://example.org/a</a>).`,
		"[https://a.org](https://b.org)":               `<a href="https://b.org">https://a.org</a>`,
		"一行目と\n二行目":                                    "一行目と二行目",
		"one\n`two`\nthree":                            "one <code>two</code> three",
		"--feature-gates \"x\"":                        "--feature-gates &#34;x&#34;",
		":pencil: :tada: system:key:x":                 "✏️ 🎉 system:key:x",
		"use <name> or <host:port>":                    "use &lt;name&gt; or &lt;host:port&gt;",
		"<script>alert(1)</script>":                    "&lt;script&gt;alert(1)&lt;/script&gt;",
		"{{< ref x >}}":                                "{{&lt; ref x &gt;}}",
		"[x](javascript:alert(1))":                     "[x](javascript:alert(1))",
		"[x](java&#115;cript:1)":                       "[x](javascript:1)",
		"![chart](https://a.org/c.png)":                `<a href="https://a.org/c.png">chart</a>`,
		"[a](/demo/1.2/) [b](/gone/)":                  `<a href="/ja/demo/1.2/">a</a> b`,
		"#123、o/r#456、KEP #789、`#12`":                  `<a href="https://example.org/pull/123">#123</a>、o/r#456、KEP #789、<code>#12</code>`,
		"`widget_total` [widget_total](https://a.org)": `<code><a class="topic" href="/ja/topic/">widget_total</a></code> <a href="https://a.org">widget_total</a>`,
		`\*a\* &amp;lt; \&amp;`:                        "*a* &amp;lt; &amp;amp;",
	} {
		if got := HTML(markdown, siteLinks); got != "<p>"+want+"</p>" {
			t.Errorf("%q\n got %s\nwant <p>%s</p>", markdown, got, want)
		}
	}
}

func TestCodeBlocksAreHighlightedWithClasses(t *testing.T) {
	got := HTML("```yaml:pod.yaml\nkind: <Pod>\n```", Options{})
	if !strings.Contains(got, `<span class="nt">kind</span>`) || !strings.Contains(got, "&lt;Pod&gt;") || strings.Contains(got, "style=") {
		t.Error(got)
	}
}

func TestPlainRunsAndLinks(t *testing.T) {
	const passage = "# Head\n\na_b_c **d** [e](/f/)\n\n- g\n  - `h`\n\n```\ni\n```\nj"
	if got, want := Plain(passage), "Head\na_b_c d e\ng\nh\ni\nj"; got != want {
		t.Errorf("Plain = %q, want %q", got, want)
	}
	runs := Runs(passage)
	for _, want := range []Run{{Text: "a_b_c "}, {Text: "e", Linked: true}, {Text: "h", Code: true}, {Text: "i\n", Code: true, Block: true}} {
		if !slices.Contains(runs, want) {
			t.Errorf("no run %+v in %+v", want, runs)
		}
	}
	if got, _ := Links(passage); !slices.Equal(got, []string{"/f/"}) {
		t.Errorf("Links = %q", got)
	}
}

func TestCodeOfSeveralLinesIsNotRunTogether(t *testing.T) {
	const passage = "Run:\n\n```sh\nkubectl get nodes\n```\n\nApply:\n\n```yaml\nspec:\n  os: linux\n```\n\nDone."
	if got, want := LineWithoutListings(passage), "Run: kubectl get nodes Apply: […] Done."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPassagePastTheLimitsIsShownAsTyped(t *testing.T) {
	for _, passage := range []string{strings.Repeat("[", MaxMarks+1), strings.Repeat("- ", MaxNesting+1) + "x", strings.Repeat("a", MaxBytes+1)} {
		if got := HTML(passage, Options{}); !strings.HasPrefix(got, "<pre") || !strings.Contains(got, passage) {
			t.Errorf("got %.60s", got)
		}
	}
}

func TestOnlyOurOwnTagsComeOut(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"<script>", "<img src=x onerror=y>", "[", "](", ")", "!", "javascript:", "JaVa\tscript:", "data:", "//a.org", "https://a.org/",
		`"`, "'", "`", "```", "\n", "\n\n", " ", "*", "_", "~~", "<", ">", "&#x22;", "&lt;", `\`, "|", "-", "#12", "あ", "[a]: ", "[a]", ":",
	})
	property.Check(t, func(t *rapid.T) {
		assertHarmless(t, strings.Join(rapid.SliceOfN(pieces, 1, 25).Draw(t, "pieces"), ""))
	})
}

func FuzzHTML(f *testing.F) {
	f.Add("**あ。**https://a.org/(b) [c](d) `e`\n\n|a|b|\n|-|-|\n|`\\|`|:tada:|\n\n```yaml\na: b\n```")
	f.Fuzz(func(t *testing.T, markdown string) { assertHarmless(t, markdown) })
}

func assertHarmless(t interface{ Fatalf(string, ...any) }, markdown string) {
	tags := strings.Fields("p a br hr em strong del code pre span blockquote ul ol li div table tr th td")
	out := HTML(markdown, siteLinks)
	for tokens := html.NewTokenizer(strings.NewReader(out)); tokens.Next() != html.ErrorToken; {
		token := tokens.Token()
		if token.Type != html.TextToken && !slices.Contains(tags, token.Data) {
			t.Fatalf("%q gave %s", markdown, out)
		}
		for _, attribute := range token.Attr {
			scheme, _, _ := strings.Cut(strings.ToLower(attribute.Val), ":")
			safeLink := attribute.Key == "href" && (slices.Contains([]string{"http", "https", "mailto"}, scheme) || strings.HasPrefix(scheme, "/ja/"))
			if !safeLink && !slices.Contains([]string{"class", "tabindex", "scope", "start"}, attribute.Key) {
				t.Fatalf("%q gave %s", markdown, out)
			}
		}
	}
}

func TestWhatAnnotatorsWrite(t *testing.T) {
	options := Options{Image: func(address string) (Image, bool) { return Image{"/media/" + address, 3, 2}, address == "a.png" }}
	for markdown, want := range map[string]string{
		":::note warn\n注意\n:::\n後":                             `<div class="box box-warn"><p>注意</p></div><p>後</p>`,
		"前\n:::message alert\n- a\n:::":                        `<p>前</p><div class="box box-alert"><ul><li>a</li></ul></div>`,
		"::::details `x` <b>\n:::message\na\n:::\n::::":        `<details><summary><code>x</code> &lt;b&gt;</summary><div class="box box-info"><p>a</p></div></details>`,
		"<details>\n<summary>ログ</summary>\n\na\n</details>\nb": `<details><summary>ログ</summary><p>a</p></details><p>b</p>`,
		":::note\n```\n:::\n```\n:::":                          "<div class=\"box box-info\"><pre class=\"chroma\" tabindex=\"0\"><code>:::\n</code></pre></div>",
		"<details onclick=x>\na":                               `<p>&lt;details onclick=x&gt; a</p>`,
		"a[^n]\n\n[^n]: b":                                     `<p>a<sup>[1]</sup></p><div class="footnote"><span>[1]</span><div><p>b</p></div></div>`,
		"[^a-z]\n\n[^n]: uncited":                              `<p>[^a-z]</p><div class="footnote"><span>[n]</span><div><p>uncited</p></div></div>`,
		"```:<a>.txt\nx\n```":                                  "<p class=\"file-name\">&lt;a&gt;.txt</p><pre class=\"chroma\" tabindex=\"0\"><code>x\n</code></pre>",
		`![a "b"](a.png) ![c](b.png)`:                          `<p><img src="/media/a.png" width="3" height="2" loading="lazy" alt="a &#34;b&#34;"> [c](b.png)</p>`,
	} {
		if got := HTML(markdown, options); got != want {
			t.Errorf("%q\n got %s\nwant %s", markdown, got, want)
		}
	}
}

func TestUnclosed(t *testing.T) {
	for markdown, want := range map[string]string{
		"a\n\n````sh\n```": "3 \n````", "```": "0 \n```", "a\n:::note\n~~~\nb": "2 \n~~~\n:::", "```\na\n```": "0 ", "- ```\n  a": "0 ",
	} {
		if offset, closers := Unclosed(markdown); fmt.Sprint(offset, " ", closers) != want {
			t.Errorf("%q: %d %q, want %q", markdown, offset, closers, want)
		}
	}
}
