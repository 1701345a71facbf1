package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

const writtenGuide = `origin: model
highlights:
  - {pr: 302, why: {ja: 止めずに済みます。}}
groups:
  - {title: {ja: 駆動系}, changes: [303, 301, 302]}
changes:
  - {pr: 301, urgent: true, text: {ja: 軸を調整してください。}}
  - pr: 302
    title: {ja: 回転中の<交換>}
    text: {ja: HotSwapで歯車を交換できます。}
    gates: [{name: HotSwap, stage: ga}]
    notes: [{ja: 署名のないメモです。}, {by: [ren], ja: 署名のあるメモです。}]
  - {pr: 303, by: [aoi], text: {ja: 人が書いた文です。続きの文です。}}
  - {pr: 304, kinds: [bug], text: {ja: 油漏れを直しました。原因はパッキンでした。}}
  - {pr: 305, audience: [developer], by: [aoi], text: {ja: 関数の名前が変わりました。}}
  - {id: h0123abcd, kinds: [feature], text: {ja: 番号のない変更です。}, flags: [{name: --oil, change: added}]}
`

func TestAGuideReadsAsItsWriterSetItOut(t *testing.T) {
	t.Parallel()
	s := fixture(t, "reading")
	s.write("content/gear/1.22/node.yaml", writtenGuide)
	s.run("build")
	checkLinks(s, "/kb/")
	const path = "ja/gear/1.22/node/"
	inOrder(t, s.read("public/"+path+"index.html"), `id="highlights"`, `href="#pr-302"`, "回転中の&lt;交換&gt;", "止めずに済みます。",
		`id="urgent"`, `id="pr-301"`, `id="group-1"`, "駆動系", `id="pr-303"`, `id="pr-302"`, `id="pr-304"`, `id="gates-and-metrics"`)
	lacks(t, s.read("public/"+path+"index.html"), ">#h0123abcd")
	inOrder(t, s.read("public/api/v1/gear/1.22.json"), `"title":{"ja":{"markdown":"回転中の`, `"origin":"model"`,
		`"highlights":["gear/1.22/302"]`, `"changes":["gear/1.22/303",`)

	url, tab := testenv.Serve(t, s.path("public"), "/kb/"), browser.Start(t)
	browser.FailOnErrors(t, tab)
	shown := func(selector string) string {
		return browser.Eval[string](t, tab, fmt.Sprintf("document.querySelector(%q).innerText", selector))
	}
	browser.Do(t, tab, chromedp.EmulateViewport(wide, 800), chromedp.Navigate(url+path))
	for _, once := range []string{"AIが執筆", "人が書いた文です。", "油漏れを直しました。"} {
		if n := strings.Count(shown("main"), once); n != 1 {
			t.Errorf("the page says %q %d times", once, n)
		}
	}
	if n := strings.Count(shown("#pr-302"), "HotSwap"); n != 1 {
		t.Errorf("a change names its gate %d times", n)
	}
	contains(t, shown("#pr-302"), "★", "@ren")
	contains(t, shown("#pr-303"), "@aoi")
	contains(t, shown("#pr-305"), "@aoi")
	lacks(t, shown("#pr-304"), "パッキン")
	expect(t, tab, `["#pr-304", "#pr-305"].every(id => document.querySelector(id).offsetHeight < 36)`, true)
	browser.Do(t, tab, click("#pr-302 .about summary"), click("#pr-305 summary"))
	contains(t, shown("#pr-302 .about"), "本文: ガイドの文章 AIが執筆", "HotSwap")
	expectNoViolation(t, tab, "light", wide)
	expectNoViolation(t, tab, "dark", narrow)

	_, err := chromedp.Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	must(t, err)
	contains(t, shown("#pr-304"), "パッキン")
	_, err = chromedp.Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{})
	must(t, err)

	browser.Do(t, tab, chromedp.Navigate(url+"ja/gear/1.22/#pr-304"))
	if text := shown("#pr-304"); strings.Count(text, "油漏れ") != 1 || !strings.Contains(text, "パッキン") {
		t.Errorf("a link to a small change shows %q", text)
	}
	// A topic's page does not say at its top who wrote it.
	browser.Do(t, tab, chromedp.Navigate(url+"ja/gear/topics/gate/hotswap/"))
	for _, part := range []string{".change-title", ".change-links", ".note"} {
		contains(t, shown(`article[data-change="gear/1.22/302"] `+part), "AIが執筆")
	}
}

func TestAnotherSIGsSmallChangeIsItsTitleAndALinkToTheRelease(t *testing.T) {
	t.Parallel()
	s := fixture(t, "reading")
	s.write("content/gear/1.21/node.yaml", `changes:
  - {pr: 203, audience: [developer], title: {ja: 交換の関数}, text: {ja: 引数が増えました。}}
  - {pr: 206, title: {ja: 軸の再調整}, text: {ja: 更新の前に調整します。}}
`)
	s.write("content/gear/1.21/_release.yaml", "date: 2021-01-01\n")
	s.run("build")
	_, others, _ := strings.Cut(s.read("public/ja/gear/1.21/storage/index.html"), `id="labelled"`)
	inOrder(t, others, "軸の再調整", "更新の前に調整します。", `class="line"`, "交換の関数", `href="/kb/ja/gear/1.21/#pr-203"`)
	lacks(t, others, "引数が増えました。")
	release := s.read("public/ja/gear/1.21/index.html")
	contains(t, release, "引数が増えました。")
	if n := strings.Count(release, "交換の関数"); n != 1 {
		t.Errorf("a small change's title stands %d times", n)
	}
}

func TestAGuideWithoutHighlightsTakesTheReleasesAndThenWhatAdvanced(t *testing.T) {
	t.Parallel()
	s := fixture(t, "reading")
	s.write("content/gear/1.22/_release.yaml", "highlights: [{pr: 401, title: {en: Ours}}, {pr: 409, title: {en: Theirs}}]\n")
	s.write("content/gear/1.22/storage.yaml", "changes: [{pr: 409, text: {en: Belts.}}]\n")
	s.write("content/gear/1.22/node.yaml", `changes:
  - {pr: 400, text: {en: Nothing much.}}
  - {pr: 401, text: {en: Cogs.}}
  - {pr: 402, text: {en: Oiling begins. More later.}, gates: [{name: AutoOil, stage: beta}]}
  - {pr: 403, text: {en: Swapping is stable.}, gates: [{name: HotSwap, stage: ga}]}
`)
	s.run("build")
	opening, _, _ := strings.Cut(s.read("public/en/gear/1.22/node/index.html"), `class="reading"`)
	inOrder(t, opening, "Ours", "Swapping is stable.", "stage-ga", "Oiling begins.", "stage-beta")
	lacks(t, opening, "Theirs", "Nothing much", "More later")
}

func TestAFeatureIsOneUnitUnderAHeadingInTheReadersLanguage(t *testing.T) {
	t.Parallel()
	s := fixture(t, "reading")
	s.write("content/gear/1.22/node.yaml", `origin: model
changes:
  - {pr: 501, kinds: [bug], text: {ja: 交換の不具合を直しました。}, gates: [{name: HotSwap}]}
  - {pr: 502, kinds: [feature], title: {ja: 交換が安定版に}, text: {ja: いつでも交換できます。}, gates: [{name: HotSwap, stage: ga}]}
  - {pr: 503, kinds: [feature], text: {ja: 給油が速くなりました。}, gates: [{name: OldOil, stage: deprecated}]}
  - {pr: 504, kinds: [feature], text: {ja: 給油が静かになりました。}, gates: [{name: OldOil}]}
`)
	s.run("build")
	_, page, _ := strings.Cut(s.read("public/ja/gear/1.22/node/index.html"), `id="by-feature"`)
	page, _, _ = strings.Cut(page, "</section>")
	inOrder(t, page, `class="feature-head"`, "/topics/gate/hotswap/", "交換が安定版に", "stage-ga", `id="pr-502"`, `id="pr-501"`, `class="line"`)
	if n := strings.Count(page, "交換が安定版に"); n != 1 {
		t.Errorf("the title stands %d times", n)
	}
	// That a gate is going does not mean that its feature is.
	_, heading, _ := strings.Cut(page, "/topics/gate/oldoil/")
	heading, _, _ = strings.Cut(heading, "</h3>")
	contains(t, heading, "OldOil")
	lacks(t, heading, "stage-")
}

func TestAStoryGivesAFeatureItsHeadingAndACVEItsTitle(t *testing.T) {
	t.Parallel()
	s := fixture(t, "reading")
	s.write("content/gear/topics.yaml", `origin: model
stories:
  - {type: gate, name: HotSwap, title: {ja: 止めずに交換}}
  - {type: cve, name: CVE-2031-1234, title: {ja: 歯車が外れる}}
`)
	s.write("content/gear/1.22/node.yaml", `origin: model
changes:
  - {pr: 501, kinds: [bug], text: {ja: CVE-2031-1234を直しました。, en: CVE-2031-1234 is fixed.}, gates: [{name: HotSwap}]}
  - {pr: 502, kinds: [feature], title: {ja: 交換が安定版に}, text: {ja: いつでも交換できます。}, gates: [{name: HotSwap, stage: ga}]}
`)
	s.run("build")
	_, page, _ := strings.Cut(s.read("public/ja/gear/1.22/node/index.html"), `id="by-feature"`)
	inOrder(t, page, `class="feature-head"`, "止めずに交換", `id="pr-502"`, "交換が安定版に", `id="pr-501"`)
	lacks(t, s.read("public/en/gear/1.22/node/index.html"), "止めずに交換")
	inOrder(t, s.read("public/ja/gear/topics/cve/index.html"), "CVE-2031-1234", "歯車が外れる", "tag-model")
	contains(t, s.read("public/ja/gear/topics/cve/cve-2031-1234/index.html"), "歯車が外れる")
}

func TestACheckedTextIsMarkedUntilMostOfItsPageIsChecked(t *testing.T) {
	t.Parallel()
	s := fixture(t)
	s.write("content/gear/1.22/node.yaml", `origin: model
changes: [{pr: 601, text: {en: One.}}, {pr: 602, text: {en: Two.}}, {pr: 603, text: {en: Three.}}]
`)
	approve := func(pr string) (page string) {
		s.run("review", pr, "--approve", "--lang", "en", "--by", "aoi")
		s.run("build")
		return s.read("public/en/gear/1.22/node/index.html")
	}
	page := approve("601")
	contains(t, unopened(t, page, "gear/1.22/601"), "model-written", "checked by @aoi")
	lacks(t, unopened(t, page, "gear/1.22/602"), "model-written", "checked")
	lacks(t, page, "They were checked")

	page = approve("602")
	contains(t, page, "are model-written. They were checked by @aoi.")
	lacks(t, unopened(t, page, "gear/1.22/601"), "checked")
	contains(t, change(t, page, "gear/1.22/601"), "checked by @aoi")
	contains(t, unopened(t, page, "gear/1.22/603"), "model-written")
	lacks(t, change(t, page, "gear/1.22/603"), "checked")
}
