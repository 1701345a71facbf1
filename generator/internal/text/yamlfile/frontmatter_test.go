package yamlfile

import "testing"

func TestFrontMatterIsToldFromARule(t *testing.T) {
	for text, want := range map[string]string{
		"---\nby: aoi\n---\nText\n---\n":          "by: aoi\n",
		"\n--- \n# why\n\n\"by\": aoi\n---":       "# why\n\n\"by\": aoi\n",
		"---\norigin：model\n----\nText":           "origin：model\n",
		"---\n{by: aoi}\n---\nText":               "{by: aoi}\n",
		"---\ntitle: |\n  ---\n---\nText":         "title: |\n  ---\n",
		"---\nA rule.\n\nNote: not a key\n---\n":  "",
		"---\nhttps://example.org/\n---\nText":    "",
		"---\n# A heading\n---\nText":             "",
		"Text\n---\nby: aoi\n---\n":               "",
		"---\nby: aoi\n\nIt is not closed, ---\n": "",
	} {
		if page := SplitFrontMatter(text); page.YAML != want || page.Front()+page.Body != text {
			t.Errorf("%q: got %+v", text, page)
		}
	}
}

func TestFrontMatterKeepsItsLineNumbers(t *testing.T) {
	doc := Parse("a.md", SplitFrontMatter("\n---\ntitle: a\nby: @aoi\n---\n").YAMLInPlace())
	if len(doc.Findings) != 1 || doc.Findings[0].Line != 4 {
		t.Errorf("got %v", doc.Findings)
	}
}
