package manifest

import (
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/tree"
)

var (
	// objectKey shows that a text could hold a manifest, or an answer of Prometheus's API.
	objectKey = regexp.MustCompile(`(?im)^[ \t{"'-]*(?:apiVersion|kind)["']?[ \t]*:|"apiVersion"|"resultType"`)
	script    = regexp.MustCompile(`\A#!|<<-?[ \t]*["']?[A-Z]`)
	// terraformType declares an object or a release in Terraform's own terms.
	terraformType = regexp.MustCompile(`(?m)^\s*resource\s+"(?:kubernetes|kubectl|helm)_`)
	clientCode    = regexp.MustCompile(`(?i)api_?version|k8s\.io/|kubernetes`)

	sourceExtensions = strings.Fields(".go .py .js .mjs .cjs .jsx .ts .tsx .java .kt .scala .cs .rb .rs .php .c .cc .cpp .h .proto")
)

// reader reads one file, or one Helm release in it.
type reader struct {
	*Input
	file      string
	uses      []Use
	unchecked []Unchecked
	revisions []revision
	template  bool // the file is one
}

func (r *reader) readFile(text string) {
	src, in := &source{text: text}, scope{owner: r.programs.ofFile(r.file)}
	switch extension := strings.ToLower(path.Ext(r.file)); {
	case slices.Contains(sourceExtensions, extension):
		r.readCode(src)
		return
	case extension == ".yaml", extension == ".yml":
		in.mustParse = func(string) bool { return true }
	case extension == ".json", extension == "" && !script.MatchString(text):
		in.mustParse = objectKey.MatchString
	case extension == ".tf":
		if at := terraformType.FindStringIndex(text); at != nil {
			r.skip(src, at[1], Terraform)
		}
	}
	r.read(src, in)
}

// readCode says that a program's source is not checked. Whole objects in its strings are still worth a line.
func (r *reader) readCode(src *source) {
	if !clientCode.MatchString(src.text) {
		return
	}
	if objectKey.MatchString(src.text) {
		r.readText(src, tree.Span{To: len(src.text)}, scope{doubt: InCode})
		r.uses = slices.DeleteFunc(r.uses, func(use Use) bool { return use.Type != names.API || use.Kind == "" })
	}
	r.unchecked, r.template = []Unchecked{{Place: Place{File: r.file}, Why: SourceCode}}, false
}

// read parses what can be parsed of a text, and reads the rest by its indentation.
func (r *reader) read(src *source, in scope) {
	for _, at := range src.findAcceptances() {
		if place := r.place(src, at, acceptMark); !slices.Contains(r.Unexplained, place) {
			r.Unexplained = append(r.Unexplained, place)
		}
	}
	for span := range tree.Documents(src.text) {
		text := span.Of(src.text)
		err := r.parse(src, span, in)
		var syntax tree.SyntaxError
		switch {
		case err == nil:
			continue
		case errors.Is(err, tree.ErrTooLarge):
			if objectKey.MatchString(text) {
				r.skip(src, span.From, TooLarge)
			}
		case templateMark.MatchString(text): // its blocks may reach over several documents
			r.readText(src, tree.Span{From: span.From, To: len(src.text)}, in)
			return
		case errors.As(err, &syntax) && in.mustParse != nil && in.mustParse(text):
			r.skip(src, min(syntax.At, span.To-1), Invalid)
		}
		r.readText(src, span, in)
	}
}

// errPlainText is for a script or prose, which YAML takes for one long string.
var errPlainText = errors.New("no mapping and no list")

func (r *reader) parse(src *source, span tree.Span, in scope) error {
	roots, err := tree.Parse(src.text, span)
	if errors.Is(err, tree.ErrTooLarge) {
		return r.parseItems(src, span, in)
	}
	if err != nil {
		return err
	}
	if slices.ContainsFunc(roots, func(root *tree.Node) bool { return root.Kind == tree.Scalar && root.Text != "" }) {
		return errPlainText
	}
	for _, root := range roots {
		r.walkDocument(src, span, root, in)
	}
	return nil
}

// parseItems reads a list of a cluster's objects one at a time, which keeps memory low.
func (r *reader) parseItems(src *source, span tree.Span, in scope) error {
	header, items := tree.Items(src.text, span, "items")
	list, err := tree.Parse(header, tree.Span{To: len(header)})
	if err != nil || len(list) != 1 {
		return tree.ErrTooLarge
	}
	in = in.amongItemsOf(list[0])
	for _, item := range items {
		if err := r.parse(src, item, in); err != nil {
			r.skip(src, item.From, Invalid)
			r.readText(src, item, in)
		}
	}
	return nil
}

// readText reads a template, a script or a fragment.
func (r *reader) readText(src *source, span tree.Span, in scope) {
	text := norm.NFKC.String(span.Of(src.text))
	var branches []branch
	if in.inTemplate = strings.Contains(text, "{") && templateMark.MatchString(text); in.inTemplate || strings.Contains(text, "#") {
		code := []byte(text)
		if in.inTemplate {
			branches = blankStatements(code)
			r.template = r.template || objectKey.Match(code)
		}
		blankComments(code)
		text = string(code)
	}
	plain := src.rewritten(span.From, text)
	plain.branches = branches
	for document := range tree.Documents(text) {
		for piece := range tree.Pieces(text, document) {
			r.walkDocument(plain, piece, tree.Outline(text, piece), in)
		}
	}
}

func (r *reader) place(src *source, at int, word string) Place {
	use := Use{Place: Place{File: r.file}}
	src.locate(&use, at, word)
	return use.Place
}

// skip notes a part of the file that was not understood. A comment can accept that, as it can a finding.
func (r *reader) skip(src *source, at int, why Reason) {
	use := Use{Place: Place{File: r.file}}
	src.locate(&use, at, "")
	skipped := Unchecked{Place: Place{File: r.file, Line: use.Place.Line}, Why: why, Accepted: use.Accepted}
	if n := len(r.unchecked); !use.Doubt.Excuses() && (n == 0 || r.unchecked[n-1] != skipped) {
		r.unchecked = append(r.unchecked, skipped)
	}
}

// add keeps a use, if it is wanted. word is what stands at its offset.
func (r *reader) add(use Use, in scope, at int, word string) {
	use.Object, use.OfKind, use.OfAPI, use.Doubt = in.object.name, in.object.kind, in.object.version, use.Doubt.or(in.doubt)
	if r.wanted != nil && !r.wanted(use) {
		return
	}
	if instead := r.rules.Instead[use.Name]; instead != "" && strings.Contains(in.document, instead) {
		use.Doubt = use.Doubt.or(Paired)
	}
	if use.Text == "" {
		if use.Text = use.Name; use.Value != "" && (use.Type == names.Gate || use.Type == names.Setting) {
			use.Text += "=" + use.Value
		}
	}
	for _, text := range []*string{&use.Name, &use.Kind, &use.Value, &use.Text, &use.Under, &use.Object, &use.OfKind, &use.OfAPI} {
		*text = strings.Clone(*text) // to let go of the file
	}
	use.Place.File = r.file
	in.src.locate(&use, at, word)
	r.uses = append(r.uses, use)
}
