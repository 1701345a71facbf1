package translate

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/cache"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// exported is what a message held when it was exported. It tells an import which side has changed since.
//
// It travels as a translator's comment, because msgmerge keeps those with their translation.
// msgmerge drops unknown flags, and takes every other comment from the newer export.
type exported struct {
	id, text string // hashes
	outdated bool
}

var exportedPattern = regexp.MustCompile(`enpitsu: exported ([0-9a-f]{8}):([0-9a-f]{8})( outdated)?`)

// id is a hash of what a message translates.
func (m message) id() string { return kb.HashOf(m.context + " " + m.source) }

// asExported is the record of the unit as the site has it now.
func (u unit) asExported(lang string) exported {
	return exported{message{context: u.context(), source: u.source}.id(), kb.HashOf(u.Prose[lang].Markdown), u.IsStaleIn(lang)}
}

func (e exported) String() string {
	comment := "enpitsu: exported " + e.id + ":" + e.text
	if e.outdated {
		comment += " outdated"
	}
	return comment
}

// wasExported reports whether one of a message's records fits. msgcat and people may give it several.
func (m message) wasExported(fits func(exported) bool) bool {
	return slices.ContainsFunc(exportedPattern.FindAllStringSubmatch(strings.Join(m.comments, "\n"), -1), func(found []string) bool {
		return fits(exported{found[1], found[2], found[3] != ""})
	})
}

// importLog has a hash of the text that the site last took from each message of one PO file, by the message's id.
// With it, a translator can correct the file and import it again. Losing it only causes refusals.
type importLog struct {
	name  string
	taken map[string]string
}

func readImportLog(root, poFile, lang string) importLog {
	log := importLog{cache.Dir + "/translate/" + kb.HashOf(filepath.Clean(poFile)) + "." + lang + ".json", nil}
	data, _ := os.ReadFile(filepath.Join(root, log.name))
	if json.Unmarshal(data, &log.taken) != nil || log.taken == nil {
		log.taken = map[string]string{}
	}
	return log
}

func (log importLog) save(dir string) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	data, _ := json.Marshal(log.taken) // strings always can be
	return yamlfile.Save(root, log.name, data)
}
