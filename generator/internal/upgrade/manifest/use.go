// Package manifest finds the API versions, flags, gates, metrics and settings that a reader's files use.
// It knows nothing of releases: package check decides whether a use is a problem.
package manifest

import (
	"strconv"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
)

// Place is a line of the reader's files.
type Place struct {
	File string
	Line int
}

func (p Place) String() string { return p.File + ":" + strconv.Itoa(p.Line) }

// Use is one name on one line of the reader's files.
type Use struct {
	Place   Place
	Type    names.Type
	Name    string
	Kind    string // of an API version, if the file gives one; in a request metric, the resource
	Program string // that receives the flag or gate, if the file names one
	Value   string // of a gate or a setting; in a request metric, the release that removes the API
	Text    string // the name and its value. Never the rest of the line, which may hold a secret
	IsLabel bool   // a setting with a domain: a label, annotation, taint or provisioner

	Object   string // namespace/name of the object that holds it
	OfKind   string // that object's kind
	OfAPI    string // that object's API version
	Under    string // the key above a setting's key
	Or       string // the API versions of all of a template's branches, separated by spaces
	Helm     string // namespace/name of the Helm release that holds it
	Accepted string // the reason in an enpitsu:ignore comment
	Doubt    Doubt
	InJSON   bool // an apiVersion that opens a one-line JSON object, as in kubectl's last-applied annotation

	TopOfText bool // the key is at the top of a text, as of a file that a ConfigMap holds
}

// The scanner lists these beside the names, so that the same rules of scope apply. Input takes them out again.
const (
	packed      names.Type = "packed"      // a Helm release; its Value is the encoded record
	unexplained names.Type = "unexplained" // an enpitsu:ignore comment without a reason
	templated   names.Type = "templated"   // an apiVersion that a template computes
)

// Doubt is why a name may not mean here what it means elsewhere.
type Doubt string

// The doubts. They are part of the command's JSON.
const (
	Foreign  Doubt = "foreign"  // it is in a container whose image is not one of the project's programs
	Stranger Doubt = "stranger" // it follows a command that is not one of the project's programs
	Loose    Doubt = "loose"    // a gate outside a list of gates, or a metric in a relabelling pattern
)

// Filter reports whether a use is worth keeping; most in a large input are not. It is asked when only
// the use's type, name and kind are known, and again, with complete set, when its object is known too.
// A nil Filter keeps everything.
type Filter func(use Use, complete bool) bool

func (f Filter) keeps(use Use, complete bool) bool {
	return f == nil || use.Type == templated || use.Type == packed || use.Type == unexplained || f(use, complete)
}
