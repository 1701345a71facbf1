//go:build js

// The program checks a reader's files in a Web Worker. It sets the global `checker`, which worker.ts in the theme calls.
// Each function returns a string, or an Error.
package main

import (
	"bytes"
	"encoding/json"
	"strings"
	"syscall/js"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/output"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

func main() {
	s := &session{}
	js.Global().Set("checker", map[string]any{"load": expose(s.load), "begin": expose(s.begin), "read": expose(s.read), "check": expose(s.check)})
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

// session keeps what it has scanned, so that another filter or one more file does not read the files again.
type session struct {
	output.PageChecker
	from, to kb.Version
	wanted   manifest.Filter
	groups   map[int]*manifest.Input // a group is a file or a folder that the reader can remove as one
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

// begin(json) sets the range, and forgets every file. Only the uses that matter in a range are kept: all those of
// a large file would not fit in memory.
func (s *session) begin(args []js.Value) (string, error) {
	var way struct {
		From, To kb.Version
		Hops     map[kb.Version]plan.Hop
	}
	if err := decode(args[0], &way); err != nil {
		return "", err
	}
	s.from, s.to, s.Data.Hops = way.From, way.To, way.Hops
	s.wanted, s.groups = s.Data.Wanted(way.From, way.To), map[int]*manifest.Input{}
	return "", nil
}

// read(group, name, content) scans one file. content is its bytes, or the manifest.Reason why there are none.
func (s *session) read(args []js.Value) (string, error) {
	group, name, content := args[0].Int(), args[1].String(), args[2]
	if s.groups[group] == nil {
		s.groups[group] = s.Data.Rules.NewInput(s.wanted)
	}
	input := s.groups[group]
	if content.Type() == js.TypeString {
		input.Skip(name, manifest.Reason(content.String()))
		return "", nil
	}
	data := make([]byte, content.Length())
	js.CopyBytesToGo(data, content)
	if reason, err := input.Scan(name, bytes.NewReader(data), !strings.Contains(name, "/")); err != nil {
		input.Skip(name, reason)
	}
	return "", nil
}

type request struct {
	Groups []int
	Filter plan.Filter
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
	s.groups = kept
	input := manifest.Join(parts)
	result.Notices = s.Formatter.InputNotices(input)
	accept, err := check.AcceptancesIn(input.IgnoreFiles)
	if err != nil { // the reader has to mend it, and until then it accepts nothing
		result.Notices = append(result.Notices, err.Error())
	}
	if input.Files == 0 {
		result.Notices = append(result.Notices, s.Formatter.UncheckedNotices(input.Unchecked)...)
	} else {
		p, err := s.Data.Plan(plan.Request{From: s.from, To: s.to, Filter: req.Filter, Input: input, Accept: accept})
		if err != nil {
			return "", err
		}
		result.Verdict = new(s.Formatter.PageVerdict(p))
	}
	encoded, err := json.Marshal(result)
	return string(encoded), err
}
