package kb

import (
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// The folders of a release that hold a note, or a change's wording, as a file of its own.
const (
	NotesFolder = "notes"
	TextsFolder = "texts"
)

// UnknownHandle is the placeholder in a file's name when the writer's handle is not known.
const UnknownHandle = "YOUR-HANDLE"

// FileFor returns the path of a note file, from the site's root. nth is 1 for a writer's first file on the change, 2 for the second, and so on.
func FileFor(project string, v Version, folder, key, handle string, nth int, lang string) string {
	if nth > 1 {
		handle += "--" + strconv.Itoa(nth) // no account's name has two hyphens together
	}
	return path.Join("content", project, v.String(), folder, key+"-"+handle+"."+lang+".md")
}

// NoteFile is a note, or a change's wording, that is stored outside any guide, in one Markdown file for each language.
type NoteFile struct {
	File     string // the first of them; slash-separated, from the site's root
	Project  string
	Version  Version
	Stem     string // the part of the file names before the language, such as 128184-aoi
	Role     Role   // AsNote or AsText
	Text     Prose
	Date     string
	Symptoms []string
	Ignore   []string // warnings silenced in these files

	// Set by Join.
	PR     int
	Slug   string // where there is no PR
	Change *Change
}

// Key is the PR number or slug that the files are named after.
func (f *NoteFile) Key() string { return key(f.PR, f.Slug) }

var (
	ordinal    = regexp.MustCompile(`--[0-9]+$`)
	startsAsPR = regexp.MustCompile(`^([0-9]{1,9})-(.+)$`)
)

// splitStem splits a file name's stem into the change and the author. Both a slug and a handle may contain
// hyphens, so it takes the longest prefix that is a slug in the release.
func (r *Release) splitStem(stem string) (pr int, slug, handle string) {
	stem = ordinal.ReplaceAllString(stem, "")
	for at := len(stem); at > 0; {
		if at = strings.LastIndex(stem[:at], "-"); at > 0 {
			if c := r.ChangeOrSection(strings.ToLower(stem[:at])); c != nil && c.PR == 0 {
				return 0, c.Slug, stem[at+1:]
			}
		}
	}
	if m := startsAsPR.FindStringSubmatch(stem); m != nil {
		pr, _ = strconv.Atoi(m[1]) // the pattern takes only digits
		return pr, "", m[2]
	}
	at := strings.LastIndex(stem, "-")
	return 0, strings.ToLower(stem[:at]), stem[at+1:]
}

// joinNoteFiles attaches each note file to its change. Unlike a guide, a note file sets no SIG, and no field of the change but its symptoms.
func (r *Release) joinNoteFiles() {
	for _, f := range r.NoteFiles {
		var handle string
		f.PR, f.Slug, handle = r.splitStem(f.Stem)
		if f.Change = r.ChangeOrSection(f.Key()); f.Change == nil {
			f.Change = r.add(f.PR, f.Slug)
			f.Change.settleFacts()
		}
		f.Change.Symptoms = lists.Union(f.Change.Symptoms, f.Symptoms...)
		if f.Role == AsNote {
			f.Change.Notes = append(f.Change.Notes, &Note{Text: f.Text, Date: f.Date, NoteFile: f, Line: 1, Release: r})
		} else {
			f.Change.Wordings = append(f.Change.Wordings, Wording{NoteFile: f, Text: f.Text})
		}
		for lang, passage := range f.Text {
			if passage.By == nil {
				passage.By = []string{handle}
				f.Text[lang] = passage
			}
		}
	}
}
