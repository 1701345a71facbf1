package manifest

import (
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/tree"
)

// The limits on one revision. Helm stores at most 1 MiB, which is compressed.
const (
	maxReleaseBytes = 16 << 20
	maxHooks        = 1000
)

// These start gzip in base64: once as a ConfigMap holds it, and twice as a Secret does.
const packedOnce, packedTwice = "H4sI", "SDRzS"

// revision is one revision of a Helm release, with what its manifests use.
type revision struct {
	release string // namespace/name
	number  int
	status  string
	found   *reader
}

func isHelmRecord(entry *tree.Node, in scope) bool {
	return strings.HasPrefix(entry.Text, packedOnce) || strings.HasPrefix(entry.Text, packedTwice) ||
		in.key == "data" && strings.Contains(in.object.name, "sh.helm.release.")
}

type helmRecord struct {
	Name, Namespace, Manifest string
	Version                   int
	Info                      struct{ Status string }
	Hooks                     []struct{ Manifest string }
}

func decodeHelmRecord(text string) (record helmRecord, err error) {
	var encoded io.Reader = strings.NewReader(text)
	if !strings.HasPrefix(text, packedOnce) {
		encoded = base64.NewDecoder(base64.StdEncoding, encoded)
	}
	unzipped, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, encoded))
	if err != nil {
		return record, err
	}
	data, err := io.ReadAll(io.LimitReader(unzipped, maxReleaseBytes+1))
	if len(data) > maxReleaseBytes {
		return record, tree.ErrTooLarge
	}
	if err = cmp.Or(err, json.Unmarshal(data, &record)); len(record.Hooks) > maxHooks {
		return record, tree.ErrTooLarge
	}
	return record, err
}

// unpack reads the manifests in one of Helm's records.
func (r *reader) unpack(entry *tree.Node, in scope) {
	record, err := decodeHelmRecord(entry.Text)
	switch {
	case errors.Is(err, tree.ErrTooLarge), in.depth > 0:
		r.skip(in.src, entry.At, TooLarge)
		return
	case err != nil:
		r.skip(in.src, entry.At, Damaged)
		return
	}
	manifests := []string{record.Manifest}
	for _, hook := range record.Hooks {
		manifests = append(manifests, hook.Manifest)
	}
	inner := &reader{Input: r.Input, file: r.file}
	inner.read(&source{text: unixLines.Replace(strings.Join(manifests, "\n---\n")), outer: in.src, holder: entry, packed: true}, scope{depth: 1, mustParse: objectKey.MatchString})
	r.revisions = append(r.revisions, revision{strings.TrimPrefix(record.Namespace+"/"+record.Name, "/"), record.Version, record.Info.Status, inner})
}

// addRevisions keeps the revision of each release that Helm upgrades from: the newest that is deployed, or else the newest.
func (r *reader) addRevisions() {
	rank := func(v revision) int { return slices.Index([]string{"deployed"}, v.status) }
	best := map[string]revision{}
	for _, v := range r.revisions {
		if have, ok := best[v.release]; !ok || cmp.Or(rank(v)-rank(have), v.number-have.number) >= 0 {
			best[v.release] = v
		}
	}
	for _, v := range r.revisions {
		// Releases of one name in several clusters may have the same revision.
		if chosen := best[v.release]; v.number != chosen.number || v.status != chosen.status || v.status == "uninstalled" {
			continue
		}
		for _, use := range v.found.uses {
			use.Helm = v.release
			r.uses = append(r.uses, use)
		}
		r.unchecked = append(r.unchecked, v.found.unchecked...)
	}
}
