package search_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/index"
)

// question is a line of testdata/questions-*.tsv.
type question struct {
	text  string
	right []string
}

func readQuestions(t *testing.T, half string) (questions []question) {
	text, err := os.ReadFile(filepath.Join("testdata", "questions-"+half+".tsv"))
	check(t, err)
	for line := range strings.Lines(string(text)) {
		fields := strings.SplitN(strings.TrimSpace(line), "\t", 3)
		questions = append(questions, question{fields[2], strings.Fields(fields[1])})
	}
	return questions
}

// shown returns what a reader sees from the top: the topics' answers, and then the hits.
func (r *realSite) shown(t *testing.T, query string, n int) (ids []string) {
	result, err := r.index.Search(query, index.Options{Limit: n, Nearest: true})
	check(t, err)
	for _, topic := range result.Topics {
		ids = append(ids, strings.TrimSuffix(topic.URL, "/"))
	}
	for _, hit := range result.Hits {
		ids = append(ids, hit.Document.ID)
	}
	return ids[:min(len(ids), n)]
}

// testQuestions names its misses among the tuning half only, so that the other stays held out.
func (r *realSite) testQuestions(t *testing.T) {
	for _, half := range []string{"tuning", "held-out"} {
		questions, answered := readQuestions(t, half), 0
		for _, q := range questions {
			shown := r.shown(t, q.text, 5)
			if slices.ContainsFunc(shown, func(id string) bool { return slices.Contains(q.right, id) }) {
				answered++
			} else if half == "tuning" {
				t.Logf("%s\nwant %v\n got %v", q.text, q.right, shown)
			}
		}
		t.Logf("%s: %d of %d have a right answer in the first five", half, answered, len(questions))
		if len(questions) == 0 || 100*answered < minAnswered*len(questions) {
			t.Errorf("%s: that is below %d%%", half, minAnswered)
		}
	}
}

// minAnswered, in percent, leaves room below the measured figure for new notes to move a hit.
const minAnswered = 84
