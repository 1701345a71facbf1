package content

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// FrontMatter opens a note or text that is a Markdown file of its own.
type FrontMatter struct {
	Credit   `yaml:",inline"`
	Date     Date `yaml:"date,omitempty" doc:"When it was written, as YYYY-MM-DD."`
	BasedOn  Hash `yaml:"based_on,omitempty" doc:"Hash of the official text that a text was written against."`
	Replaces Hash `yaml:"replaces,omitempty" doc:"Hash of the wording that a text corrects."`
	Pairing  `yaml:",inline"`
	Symptoms []yamlfile.Text `yaml:"symptoms,omitempty" doc:"Messages that people see when the change hits them."`
	Ignore   []string        `yaml:"ignore,omitempty" doc:"Warnings of check to silence in this file."`
}

var (
	noteFileName = regexp.MustCompile(`^([\p{L}\p{N}][\p{L}\p{N}_.\[\]-]*-[\p{L}\p{N}_][\p{L}\p{N}_.\[\]-]*)\.([A-Za-z0-9-]+)\.(?i:md)$`)
	// numbered is how the name of a file that was meant as a note starts, however it goes on.
	numbered = regexp.MustCompile(`^#?[0-9]{1,9}[-_.]`)
)

// mayBeNoteFile accepts what stands in the folders for such files, and Markdown that is named like one. Images may stand anywhere.
func mayBeNoteFile(name string) bool {
	folder, base := strings.ToLower(path.Base(path.Dir(name))), yamlfile.Fold(path.Base(name))
	switch strings.ToLower(path.Ext(name)) {
	case ".md", ".markdown":
		return folder == kb.NotesFolder || folder == kb.TextsFolder || numbered.MatchString(base)
	case ".txt", "":
		return (folder == kb.NotesFolder || folder == kb.TextsFolder) && numbered.MatchString(base)
	}
	return false
}

// notePath is what the path of such a file says.
type notePath struct {
	Location
	folder, stem, lang string
}

func (f notePath) path() string {
	return path.Join(Dir, f.Project, f.Version.String(), f.folder, f.stem+"."+f.lang+".md")
}

func locateNoteFile(name string, projects, languages []string) (f notePath, message, suggestion string) {
	const form = "name it content/<project>/<release>/notes/<pr>-<handle>.<language>.md"
	parts := strings.Split(name, "/")
	if len(parts) != 5 || !strings.EqualFold(parts[3], kb.NotesFolder) && !strings.EqualFold(parts[3], kb.TextsFolder) {
		return f, "enpitsu reads no note at this place", form
	}
	if f.Location, message, suggestion = locate(path.Join(append(parts[:3:3], kb.General+".yaml")...), projects); f.Version.IsZero() {
		return f, message, suggestion
	}
	m := noteFileName.FindStringSubmatch(yamlfile.Fold(parts[4]))
	if m == nil {
		return f, "the name does not give a change, an author and a language", form
	}
	i := slices.IndexFunc(languages, func(lang string) bool { return strings.EqualFold(lang, m[2]) })
	if i < 0 {
		return f, "the site has no language " + m[2], diag.Suggest(m[2], languages)
	}
	switch f.folder, f.stem, f.lang = strings.ToLower(parts[3]), m[1], languages[i]; {
	case strings.Contains(f.stem, kb.UnknownHandle):
		return f, "the name still has " + kb.UnknownHandle, "rename it with your own handle"
	case f.path() != name:
		return f, "the path is not in its plain form", "rename it to " + f.path()
	}
	return f, "", ""
}

func parseNoteFile(name string, data []byte, languages []string) (front FrontMatter, body yamlfile.Text, findings diag.List) {
	text, findings := yamlfile.Normalize(name, data)
	if findings != nil {
		return front, body, findings
	}
	page := yamlfile.SplitFrontMatter(text)
	doc := yamlfile.Parse(name, page.YAMLInPlace())
	doc.Decode(languages, &front)
	checkSymptoms(doc, front.Symptoms)
	body.Value = yamlfile.CleanText(page.Body)
	body.Line = 1 + strings.Count(page.Front()+page.Body[:max(strings.Index(page.Body, body.Value), 0)], "\n")
	switch {
	case body.Value == "":
		doc.Errorf(body.Line, "missing-key", "write it below any front matter, or remove the file", "the file has no text")
	case page.Unclosed:
		doc.Errorf(body.Line, "syntax", "end it with a line of ---", "the front matter is not closed")
	}
	return front, body, doc.Findings
}

// readNoteFiles makes one note or text of the files that differ only in language.
func readNoteFiles(fsys fs.FS, names, projects, languages []string) (notes []*kb.NoteFile, findings diag.List) {
	byStem, pairing := map[notePath]*kb.NoteFile{}, map[*kb.NoteFile]Pairing{}
	for _, name := range names {
		at, message, suggestion := locateNoteFile(name, projects, languages)
		if message != "" {
			findings = append(findings, misnamed(name, message, suggestion))
			continue
		}
		data, found := yamlfile.Load(fsys, name)
		front, body, more := parseNoteFile(name, data, languages)
		if found == nil {
			found = more
		}
		if findings = append(findings, found...); body.Value == "" {
			continue
		}
		lang := at.lang
		at.lang = ""
		note := byStem[at]
		if note == nil {
			note = &kb.NoteFile{File: name, Project: at.Project, Version: at.Version, Stem: at.stem, Role: roleOfFolder[at.folder], Text: kb.Prose{}}
			notes, byStem[at], pairing[note] = append(notes, note), note, Pairing{map[yamlfile.Lang]Hash{}}
		}
		passage := scope{file: name}.prose(front.Credit, Prose{yamlfile.Lang(lang): body}, Pairing{})[lang]
		passage.BasedOn, passage.Replaces = string(front.BasedOn), string(front.Replaces)
		note.Text[lang], note.Date, note.Ignore = passage, cmp.Or(note.Date, string(front.Date)), lists.Union(note.Ignore, front.Ignore...)
		note.Symptoms = lists.Union(note.Symptoms, symptomsOf(front.Symptoms)...)
		maps.Copy(pairing[note].Paired, front.Paired)
	}
	for _, note := range notes {
		pairing[note].mark(note.Text)
	}
	return notes, findings
}

var roleOfFolder = map[string]kb.Role{kb.NotesFolder: kb.AsNote, kb.TextsFolder: kb.AsText}

// misnamed is an error only where the file was surely meant as a note: a site may keep other Markdown in content/.
func misnamed(name, message, suggestion string) diag.Diagnostic {
	d := diag.Diagnostic{File: name, Line: 1, Severity: diag.Warning, Rule: "file-name", Message: message, Suggestion: suggestion}
	if parts := strings.Split(name, "/"); len(parts) == 5 && numbered.MatchString(yamlfile.Fold(parts[4])) {
		d.Severity = diag.Error
	}
	return d
}
