package format

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const (
	reasonIgnored = "headings that site.yaml says mean nothing"

	// labelLevel is below any real heading.
	labelLevel = 7
	// maxAddressBytes keeps a file from growing without bound as its links are written out.
	maxAddressBytes = 500
)

var (
	markdownExtensions = []string{".md", ".markdown", ".mdx", ".mdown", ".mkd", ".mkdn"}
	// otherMarkup is a directive, link or role of reStructuredText, a heading of AsciiDoc or RDoc, or the start of JSON or XML.
	otherMarkup = regexp.MustCompile("(?m)^\\.\\. [\\w_|]|>`_|:\\w+:`|^={1,4} +\\w|\\A\\s*(?:\\[\\s*\\{|\\{|<\\?xml|<!DOCTYPE)")
	// labelLine is a line that stands in for a heading: "**Bug fixes**" or "FEATURES:".
	labelLine = regexp.MustCompile(`^(?:(?:\*\*|__)[^*_\n]{2,40}(?:\*\*|__):?|[*_][^*_\n]{2,40}(?::[*_]|[*_]:)|\pL[\pL /&-]{1,40}:)$`)
	// tomlFrontMatter is Hugo's other kind. Only its plain keys are read.
	tomlFrontMatter = regexp.MustCompile(`(?s)\A\s*\+\+\+ *\n.*?\n\+\+\+ *(?:\n|\z)`)
	tomlKey         = regexp.MustCompile(`(?m)^(title|version|date|draft) *= *(.*)$`)

	referenceDefinition = regexp.MustCompile(`(?m)^ {0,3}\[([^\[\]\n]+)\]:[ \t]*<?([^\s>]+)>?(?:[ \t]+["'(][^\n]*)?[ \t]*$`)
	reference           = regexp.MustCompile(`\[([^\[\]\n]+)\](?:\[([^\[\]\n]*)\]|(\())?`)
	// pointer is a line of a table of contents, or a link to a release's commits or to an older changelog.
	pointer = regexp.MustCompile(`(?i)^\[[^\n]*\]\(#[^()\s]*\)(?:\n|$)|^\W*(?:full change ?log|all commits)\W+https?://\S+$|^(?:previous|older|earlier) change ?logs? [^\n]*\)\.?$`)
)

// IsMarkdown reports whether a file is Markdown. A name such as NEWS or CHANGES.txt does not tell, so then its text does.
func IsMarkdown(name string, data []byte) bool {
	switch extension := strings.ToLower(path.Ext(name)); {
	case slices.Contains(markdownExtensions, extension):
		return true
	case extension != "" && extension != ".txt" && !names.HasDigit(extension):
		return false
	}
	return !otherMarkup.Match(data)
}

// checkMarkdown refuses what would be read as nonsense: to a Markdown reader, a comment in TOML is a heading.
func checkMarkdown(file File) error {
	switch {
	case IsMarkdown(file.Path, file.Data):
		return nil
	case strings.Contains(string(file.Data), `"tag_name"`):
		return Refusal{"it is not Markdown, but an answer of GitHub's API", "use format: github-releases"}
	}
	return Refusal{"it is not Markdown", useEntries + ", or list the file under exclude"}
}

// readMarkdown returns the front matter and the blocks of an ordinary changelog.
func (r *Result) readMarkdown(file File) (front node, blocks []block, err error) {
	if err := checkMarkdown(file); err != nil {
		return front, nil, err
	}
	front, body, err := parseFrontMatter(file)
	if toml := tomlFrontMatter.FindString(body); toml != "" {
		var yaml strings.Builder
		for _, m := range tomlKey.FindAllStringSubmatch(toml, -1) {
			yaml.WriteString(m[1] + ": " + m[2] + "\n")
		}
		front, err = parseYAML(File{Path: file.Path, Data: []byte(yaml.String())})
		body = body[len(toml):]
	}
	above := strings.Count(string(file.Data), "\n") - strings.Count(body, "\n")
	return front, r.changelogBlocks(file, strings.Repeat("\n", above)+body), err
}

// changelogBlocks turns the lines that stand in for headings into headings.
func (r *Result) changelogBlocks(file File, markdown string) (blocks []block) {
	written := r.blocksOf(file, inlineReferences(markdown))
	inProse := false
	for i, b := range written {
		if i+1 < len(written) {
			b = asLabel(file, b, written[i+1])
		}
		switch {
		case b.level > 0:
			m := meaningOf(b, changelogTitles)
			inProse = b.level == labelLevel && (m.prose != "" || m.notInLists)
		case inProse && !b.isItem && written[i-1].isItem: // such a line speaks for one list, and must not hide the entries below
			blocks, inProse = append(blocks, block{level: labelLevel, line: b.line, setting: config.MeansChanges}), false
		}
		blocks = append(blocks, b)
	}
	return blocks
}

// asLabel returns a paragraph as a heading if site.yaml names it, if it is only a version, or if it is a label above a list.
func asLabel(file File, b, next block) block {
	if b.level > 0 || b.isItem || len(b.text) > config.MaxNameLength || strings.Contains(b.text, "\n") {
		return b
	}
	label := heading(labelLevel, strings.Trim(b.text, "*_:# "), b.line)
	label.setting = file.Settings.Headings.Of(label.title)
	title, hasNumber := releaseTitleOf(label.title, file)
	switch {
	case label.setting != "", !file.Settings.NamedReleases.Of(label.title).IsZero():
	case hasNumber && title.name == "" && title.bare && next.level == 0 && dateLineIn([]block{b}) == "" && !onlyALink.MatchString(b.text):
	case next.isItem && labelLine.MatchString(b.text) && (strings.ContainsAny(b.text[:1], "*_") || meaningOf(label, changelogTitles) != meaning{}):
	default:
		return b
	}
	return label
}

// blocksOf outlines a changelog, reports its slips, and gives its headings the meanings that site.yaml has for them.
func (r *Result) blocksOf(file File, markdown string) []block {
	blocks, slips := outlineWithSlips(markdown)
	r.LeftOut = append(r.LeftOut, slips...)
	for i, b := range blocks {
		if b.level > 0 {
			blocks[i].setting = file.Settings.Headings.Of(b.title)
		}
	}
	return blocks
}

// withoutIgnored drops each heading that means nothing, with all that stands under it.
func (r *Result) withoutIgnored(blocks []block) (kept []block) {
	for i := 0; i < len(blocks); i++ {
		b := blocks[i]
		if b.setting != config.MeansNothing {
			kept = append(kept, b)
			continue
		}
		from := i + 1
		for i+1 < len(blocks) && (blocks[i+1].level == 0 || blocks[i+1].level > b.level) {
			i++
		}
		r.leaveOutText(reasonIgnored, b.title, markdownOf(blocks[from:i+1]))
	}
	return kept
}

func isPointer(b block) bool {
	return b.level == 0 && len(b.text) <= maxEntryBytes && pointer.MatchString(b.text)
}

func (r *Result) withoutPointers(v kb.Version, blocks []block) []block {
	r.omit(reasonPointer, v, lists.Where(blocks, isPointer))
	return lists.Where(blocks, func(b block) bool { return !isPointer(b) })
}

// inlineReferences writes each link's address beside it, as an entry is shown without the file's definitions.
func inlineReferences(markdown string) string {
	addresses := map[string]string{}
	for _, m := range referenceDefinition.FindAllStringSubmatch(markdown, -1) {
		addresses[strings.ToLower(m[1])] = m[2]
	}
	if len(addresses) == 0 {
		return markdown
	}
	var text strings.Builder
	for line := range strings.Lines(referenceDefinition.ReplaceAllString(markdown, "")) {
		text.WriteString(reference.ReplaceAllStringFunc(line, func(link string) string {
			m := reference.FindStringSubmatch(link)
			if address := addresses[strings.ToLower(cmp.Or(m[2], m[1]))]; address != "" && m[3] == "" && len(address) < maxAddressBytes {
				return "[" + m[1] + "](" + address + ")"
			}
			return link
		}))
	}
	return text.String()
}
