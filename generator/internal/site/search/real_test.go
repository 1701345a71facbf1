package search_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"github.com/enpitsu-kb/enpitsu/generator/internal/site/search"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/testsite"
	"github.com/enpitsu-kb/enpitsu/index"
)

// realSite is the checkout's site with the real changelogs.
type realSite struct {
	corpus index.Corpus
	index  *index.Index
	export string
	// texts are the documents' passages, in NFKC.
	texts []string
}

func TestRealCorpus(t *testing.T) {
	site := testsite.Synced(t)
	r := &realSite{corpus: search.Corpus(site.Searched())}
	var err error
	r.index, err = index.New(r.corpus)
	check(t, err)
	defer r.index.Close()
	r.export = export(t, r.corpus)
	for _, doc := range r.corpus.Documents {
		var text strings.Builder
		for _, passage := range doc.Passages {
			text.WriteString(passage.Text + "\n")
		}
		r.texts = append(r.texts, norm.NFKC.String(text.String()))
	}
	t.Run("ranking", r.testRanking)
	t.Run("questions", r.testQuestions)
	t.Run("symptoms", r.testSymptoms)
	t.Run("recall", r.testRecall)
	t.Run("the browser agrees with bleve", r.testParity)
	t.Run("files are stable", r.testStability)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func export(t *testing.T, corpus index.Corpus) string {
	dir := t.TempDir()
	check(t, index.Export(t.Context(), corpus, dir))
	return dir
}

// all returns the IDs of every hit, in order.
func (r *realSite) all(t *testing.T, query string) []string {
	t.Helper()
	result, err := r.index.Search(query, index.Options{Limit: len(r.texts), Nearest: true})
	check(t, err)
	var ids []string
	for _, hit := range result.Hits {
		ids = append(ids, hit.Document.ID)
	}
	return ids
}

// found returns the hits that have all of a query, and the backports that are folded under them.
func (r *realSite) found(t *testing.T, query string) (hits, folded map[string]bool) {
	result, err := r.index.Search(query, index.Options{Limit: len(r.texts)})
	check(t, err)
	hits, folded = map[string]bool{}, map[string]bool{}
	for _, hit := range result.Hits {
		hits[hit.Document.ID] = true
		for _, id := range hit.Document.Copies {
			folded[id] = true
		}
	}
	return hits, folded
}

var (
	identifier = regexp.MustCompile(`--[a-z][a-z0-9-]+[a-z0-9]|\b[A-Za-z][A-Za-z0-9]*(?:[_./-][A-Za-z0-9]+)+|\b[A-Za-z0-9]*[a-z][A-Z][A-Za-z0-9]+`)
	japanese   = regexp.MustCompile(`[\p{Han}\p{Hiragana}\p{Katakana}ー]+`)
	plainWord  = regexp.MustCompile(`[A-Za-z]+`)
)

// distinct returns the strings that pattern finds in the corpus, shuffled.
func (r *realSite) distinct(pattern *regexp.Regexp, random *rand.Rand) []string {
	found := pattern.FindAllString(strings.Join(r.texts, ""), -1)
	slices.Sort(found)
	found = slices.Compact(found)
	random.Shuffle(len(found), func(i, j int) { found[i], found[j] = found[j], found[i] })
	return found
}

// someOf returns from one to eight characters from anywhere in run.
func someOf(run string, random *rand.Rand) string {
	chars := []rune(run)
	start := random.IntN(len(chars))
	return string(chars[start:min(len(chars), start+1+random.IntN(8))])
}
