package scaffold

import (
	"io/fs"
	"regexp"

	"github.com/enpitsu-kb/enpitsu/themes"
)

// starterFile is not named like a language, so no build reads it.
const starterFile = "themes/pencil/i18n/new-language.yaml.example"

const starterHead = `# To add a language, list it in site.yaml, copy this file to its code, such as ko.yaml, and translate the texts.
# Keep each {placeholder}. A key that you remove is shown in English.
`

// ownName is left out, or an unfinished copy would call itself English. The language switch knows each language's own name.
var ownName = regexp.MustCompile(`(?m)^language_name:.*\n`)

// starterStrings returns the interface strings to translate, which a binary's user has no other copy of.
func starterStrings() ([]byte, error) {
	english, err := fs.ReadFile(themes.FS, "pencil/i18n/en.yaml")
	return append([]byte(starterHead), ownName.ReplaceAll(english, nil)...), err
}
