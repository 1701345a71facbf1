//go:build js

// The program checks a reader's files in a Web Worker. It sets the global `checker`, which worker.ts in the theme calls.
// Each function returns a string, or an Error.
package main

import (
	"bytes"
	"encoding/json"
	"syscall/js"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/output"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

func main() {
	s := &session{groups: map[int]*manifest.Input{}}
	js.Global().Set("checker", map[string]any{"load": expose(s.load), "read": expose(s.read), "check": expose(s.check)})
	select {}
}

func expose(call func(args []js.Value) (string, error)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		result, err := call(args)
		if err != nil {
			return js.Global().Get("Error").New(err.Error())
		}
		return result
	})
}

// session keeps what it has scanned, so that another range or filter does not read the files again.
type session struct {
	output.PageChecker
	groups map[int]*manifest.Input // a group is a file or a folder that the reader can remove as one
}

// load(json) takes the site's checker.json.
func (s *session) load(args []js.Value) (string, error) {
	return "", decode(args[0], &s.PageChecker)
}

// decode refuses unknown keys: data from another release of enpitsu could give a wrong verdict.
func decode(text js.Value, into any) error {
	decoder := json.NewDecoder(bytes.NewBufferString(text.String()))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

// read(group, name, content) scans one file. content is its bytes, or the manifest.Reason why there are none.
func (s *session) read(args []js.Value) (string, error) {
	group, name, content := args[0].Int(), args[1].String(), args[2]
	if s.groups[group] == nil {
		s.groups[group] = s.Data.Rules.NewInput(nil)
	}
	input := s.groups[group]
	if content.Type() == js.TypeString {
		input.Skip(name, manifest.Reason(content.String()))
		return "", nil
	}
	data := make([]byte, content.Length())
	js.CopyBytesToGo(data, content)
	if reason, err := input.Scan(name, bytes.NewReader(data)); err != nil {
		input.Skip(name, reason)
	}
	return "", nil
}

type request struct {
	Groups   []int
	From, To kb.Version
	Filter   plan.Filter
	Hops     map[kb.Version]plan.Hop
}

type answer struct {
	Files   []int               `json:"files"` // how many of each group were read
	Notices []string            `json:"notices,omitempty"`
	Verdict *output.PageVerdict `json:"verdict,omitempty"` // none if no file could be read
}

// check(json) judges some groups, and forgets the others.
func (s *session) check(args []js.Value) (string, error) {
	var req request
	if err := decode(args[0], &req); err != nil {
		return "", err
	}
	var result answer
	var parts []*manifest.Input
	kept := map[int]*manifest.Input{}
	for _, group := range req.Groups {
		kept[group] = s.groups[group]
		parts, result.Files = append(parts, kept[group]), append(result.Files, kept[group].Files)
	}
	s.groups, s.Data.Hops = kept, req.Hops
	input := manifest.Join(parts)
	if result.Notices = s.Formatter.InputNotices(input); input.Files > 0 {
		p, err := s.Data.Plan(plan.Request{From: req.From, To: req.To, Filter: req.Filter, Input: input})
		if err != nil {
			return "", err
		}
		result.Verdict = new(s.Formatter.PageVerdict(p))
	}
	encoded, err := json.Marshal(result)
	return string(encoded), err
}
