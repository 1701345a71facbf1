package manifest

import (
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// What a cluster prints holds documents in other forms: escaped in strings, packed by Helm, and counted as requests.

// maxEmbedding is a document in a string in a document in a string.
const maxEmbedding = 2

var (
	needlessEscape = regexp.MustCompile(`\\(?:/|u00[2-7][0-9a-fA-F]|\\)`)
	// packedStart is gzip in base64, once as a ConfigMap holds it and twice as a Secret does.
	packedStart = regexp.MustCompile(`^(?:H4sI|SDRzS)`)
	// sample is a line of what a server exposes, which nobody wrote and which goes by itself.
	sample       = regexp.MustCompile(`^[a-z]\w*_\w+(?:\{.*\})? [0-9.e+-]+$`)
	requestLabel = regexp.MustCompile(`\b(group|version|resource|removed_release)="([\w.-]*)"`)
)

// unescape undoes the escapes that some writers of JSON put on plain characters.
func unescape(line string) string {
	if !strings.Contains(line, `\/`) && !strings.Contains(line, `\u00`) {
		return line
	}
	return needlessEscape.ReplaceAllStringFunc(line, func(escape string) string {
		code, _ := strconv.ParseUint(strings.TrimPrefix(escape, `\u`), 16, 8)
		switch {
		case escape == `\/`:
			return "/"
		case code == 0 || code == '"' || code == '\\':
			return escape
		}
		return string(rune(code))
	})
}

// closingQuote returns where the string that opens at a place ends, or the line's length.
func closingQuote(line string, at int) int {
	for at++; at < len(line) && line[at] != '"'; at++ {
		if line[at] == '\\' {
			at++
		}
	}
	return min(at, len(line))
}

// scanEmbedded reads a quoted string of several lines as a document, all of it on this line.
func (s *scanner) scanEmbedded(quoted string) bool {
	var text string
	if s.depth >= maxEmbedding || !strings.Contains(quoted, `\n`) || json.Unmarshal([]byte(quoted), &text) != nil {
		return false
	}
	inner := &scanner{file: s.file, rules: s.rules, wanted: s.wanted, depth: s.depth + 1, number: s.number, command: s.command}
	for _, use := range inner.scanText(text) {
		use.Accepted = cmp.Or(use.Accepted, s.comments.reason)
		s.add(use)
	}
	return true
}

// scanPacked notes a Helm release that starts at a word, and returns how far past the word it goes on.
func (s *scanner) scanPacked(w word, code string) int {
	if s.holder != "release" || !packedStart.MatchString(w.text) {
		return 0
	}
	end := w.at
	for end < len(code) && (isWordByte(code[end]) || code[end] == '+' || code[end] == '=') {
		end++
	}
	use := s.use(packed, "release")
	use.Value = code[w.at:end]
	s.add(use)
	return end - w.at - len(w.text)
}

// scanRequest reads a server's count of requests to an API version that is going.
func (s *scanner) scanRequest(code string) bool {
	if !strings.Contains(code, `removed_release="`) || len(code) > maxReason {
		return false
	}
	labels := map[string]string{}
	for _, m := range requestLabel.FindAllStringSubmatch(code, -1) {
		labels[m[1]] = m[2]
	}
	if labels["resource"] == "" || labels["version"] == "" {
		return false
	}
	use := s.use(names.API, strings.TrimPrefix(labels["group"]+"/"+labels["version"], "/"))
	use.Kind, use.Value = labels["resource"], labels["removed_release"]
	s.add(use)
	return true
}

// unpack returns what the manifests of a Helm release use, if it is the deployed revision.
func (in *Input) unpack(record Use) ([]Use, error) {
	var encoded io.Reader = strings.NewReader(record.Value)
	if !strings.HasPrefix(record.Value, "H4sI") {
		encoded = base64.NewDecoder(base64.StdEncoding, encoded)
	}
	unzipped, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, encoded))
	if err != nil {
		return nil, err
	}
	var release struct {
		Name, Namespace, Manifest string
		Info                      struct{ Status string }
		Hooks                     []struct{ Manifest string }
	}
	if err := json.NewDecoder(io.LimitReader(unzipped, MaxBytes)).Decode(&release); err != nil || release.Info.Status != "deployed" {
		return nil, err
	}
	manifests := []string{release.Manifest}
	for _, hook := range release.Hooks {
		manifests = append(manifests, hook.Manifest)
	}
	s := &scanner{file: record.Place.File, rules: in.rules, wanted: in.wanted, depth: 1, number: record.Place.Line}
	uses := lists.Where(s.scanText(strings.Join(manifests, "\n---\n")), func(use Use) bool { return use.Type != packed })
	for i := range uses {
		uses[i].Helm = strings.TrimPrefix(release.Namespace+"/"+release.Name, "/")
	}
	return uses, nil
}
