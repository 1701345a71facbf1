package article

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
)

// stamp is the comment that ends an exported article. It records what export wrote,
// which tells a later edit of the article from a later change of the guide.
type stamp struct {
	Guide  string `json:"guide"`
	Lang   string `json:"lang"`
	Sum    string `json:"sum"`    // of the whole body
	Pieces []byte `json:"pieces"` // the digest of each, in order
}

var stampComment = regexp.MustCompile(`<!-- enpitsu wrote (\{[^<>\n]*\}) -->`)

// digest is two bytes of the hash of a piece's place, then four of its value's.
type digest [6]byte

func (d digest) place() [2]byte { return [2]byte(d[:2]) }

func (p piece) digest() digest {
	if p.place == generatedPlace { // a formatter may prefer other bullets
		p.value = otherBullet.ReplaceAllString(p.value, "$1- ")
	}
	place, value := sha256.Sum256([]byte(p.place)), sha256.Sum256([]byte(p.place+"\n"+trimmed(p.value)))
	return digest(slices.Concat(place[:2], value[:4]))
}

var (
	spaceAtLineEnd = regexp.MustCompile(`(?m)[ \t]+$`)
	otherBullet    = regexp.MustCompile(`(?m)^( *)[*+] `)
)

// trimmed removes the white space that editors and the platforms add and remove on their own.
func trimmed(text string) string {
	return strings.Trim(spaceAtLineEnd.ReplaceAllString(text, ""), "\n")
}

// bodySum leaves out the front matter, which the platforms' tools rewrite.
func bodySum(article string) string {
	_, body := cutFrontMatter(article)
	sum := sha256.Sum256([]byte(trimmed(body)))
	return hex.EncodeToString(sum[:8])
}

// guideID names a guide, or with content.ReleaseName, an overview.
func guideID(at content.Location) string {
	return at.Project + "/" + at.Version.String() + "/" + at.SIG
}

func (s stamp) location() (content.Location, bool) {
	parts := append(strings.Split(s.Guide, "/"), "", "")
	version, err := kb.ParseVersion(parts[1])
	sig := content.SIG(content.ReleaseName)
	if err == nil && parts[2] != content.ReleaseName {
		err = sig.UnmarshalText([]byte(parts[2])) // it becomes a file's name
	}
	return content.Location{Project: parts[0], Version: version, SIG: string(sig)}, err == nil
}

func (s stamp) comment() string { return "<!-- enpitsu wrote " + asJSON(s) + " -->" }

// cutStamp leaves the stamp's line in place, so that line numbers hold. A damaged stamp stays, as any other comment.
func cutStamp(article string) (string, *stamp) {
	all := stampComment.FindAllStringSubmatchIndex(article, -1)
	if all == nil {
		return article, nil
	}
	m, s := all[len(all)-1], new(stamp)
	if json.Unmarshal([]byte(article[m[2]:m[3]]), s) != nil || len(s.Pieces)%len(digest{}) != 0 {
		return article, nil
	}
	return article[:m[0]] + article[m[1]:], s
}

func (s stamp) digests() (all []digest) {
	for d := range slices.Chunk(s.Pieces, len(digest{})) {
		all = append(all, digest(d))
	}
	return all
}

// Exported is a guide as it would be published now.
type Exported struct {
	Text   string
	stamp  stamp
	pieces []piece
}

// stamped reads the article back, as its pieces must be those that import will find in it.
func (x *exporter) stamped(article string, options Options) Exported {
	pieces := parse(article, options).pieces
	passages := map[string][]*piece{}
	s := stamp{Guide: guideID(options.location()), Lang: x.lang, Sum: bodySum(article)}
	for i, p := range pieces {
		d := p.digest()
		if s.Pieces = append(s.Pieces, d[:]...); p.isPassage() {
			passages[p.place] = append(passages[p.place], &pieces[i])
		}
	}
	for place, sources := range x.sources {
		// The counts differ if a note reads back as two, as one with a pencil mark inside it does.
		for i := 0; i < len(sources) && len(sources) == len(passages[place]); i++ {
			passages[place][i].source = sources[i]
		}
	}
	return Exported{article + "\n" + s.comment() + "\n", s, pieces}
}
