package export

import (
	"cmp"
	"hash/crc32"
	"strconv"
	"unicode/utf8"

	"github.com/enpitsu-kb/enpitsu/index/internal/corpus"
)

const (
	// maxShardBytes trades the bytes of one look-up against the length of the manifest.
	maxShardBytes = 6 << 10
	// topicBytes is about what a topic or a symptom takes in a shard, besides its name.
	topicBytes = 200
)

type entry struct {
	term     string
	postings string
	topics   []corpus.Answer
	symptoms []knownSymptom
}

type knownSymptom struct {
	Text    string `json:"text"`
	Order   int    `json:"order"` // among all symptoms
	Posting string `json:"posting"`
}

func (e entry) size() int {
	return len(e.term) + len(e.postings) + (len(e.topics)+len(e.symptoms))*topicBytes + len(`"":"",`)
}

// shard holds the entries from start up to the next shard's start.
type shard struct {
	start   string
	entries []entry
}

// content lists terms and postings apart, which compresses better than pairs do.
func (s shard) content() any {
	var content struct {
		Terms    []string                   `json:"terms"`
		Postings []string                   `json:"postings"`
		Topics   map[string][]corpus.Answer `json:"topics"`
		Symptoms map[string][]knownSymptom  `json:"symptoms,omitempty"`
	}
	content.Terms, content.Postings, content.Topics = []string{}, []string{}, map[string][]corpus.Answer{}
	content.Symptoms = map[string][]knownSymptom{}
	for _, e := range s.entries {
		if e.postings != "" {
			content.Terms = append(content.Terms, e.term)
			content.Postings = append(content.Postings, e.postings)
		}
		if e.topics != nil {
			content.Topics[e.term] = e.topics
		}
		if e.symptoms != nil {
			content.Symptoms[e.term] = e.symptoms
		}
	}
	return content
}

// split cuts sorted entries in two until each shard is small enough. It cuts at the shortest key that
// separates two terms, and among those by hash. Where a cut falls thus depends on the terms and not on
// their sizes, so an edit moves no boundary but its own; and a word stays beside its inflections.
func split(start string, entries []entry) []shard {
	size := 0
	for _, e := range entries {
		size += e.size()
	}
	if size <= maxShardBytes || len(entries) < 2 {
		return []shard{{start, entries}}
	}
	var at int
	var best string
	var bestSum uint32
	for i := 1; i < len(entries); i++ {
		key := separator(entries[i-1].term, entries[i].term)
		if at > 0 && len(key) > len(best) {
			continue
		}
		if sum := crc32.ChecksumIEEE([]byte(key)); at == 0 || len(key) < len(best) || sum < bestSum {
			at, best, bestSum = i, key, sum
		}
	}
	return append(split(start, entries[:at]), split(best, entries[at:])...)
}

// separator returns the shortest prefix of after that sorts above before.
func separator(before, after string) string {
	shared := sharedPrefix(before, after)
	_, size := utf8.DecodeRuneInString(after[shared:])
	return after[:shared+size]
}

// sharedPrefix returns the length in bytes of the whole characters that a and b start with.
func sharedPrefix(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	for n > 0 && n < len(a) && !utf8.RuneStart(a[n]) {
		n--
	}
	return n
}

// compareUTF16 orders strings as JavaScript does: surrogate pairs come before U+E000.
func compareUTF16(a, b string) int {
	shared := sharedPrefix(a, b)
	rank := func(text string) rune {
		r, size := utf8.DecodeRuneInString(text[shared:])
		switch {
		case size == 0:
			return -1
		case r >= 0xe000 && r <= 0xffff:
			return r + utf8.MaxRune
		}
		return r
	}
	return cmp.Compare(rank(a), rank(b))
}

// rangeName hashes a shard's bounds, in arithmetic that is exact in JavaScript's numbers.
func rangeName(start, end string) string {
	const multiplier, prime = 257, 17592186044399
	var sum int64
	for _, b := range []byte(start + " " + end) {
		sum = (sum*multiplier + int64(b)) % prime
	}
	return strconv.FormatInt(sum, 36)
}
