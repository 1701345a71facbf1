package manifest

import (
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
)

var (
	// templateMark is a template's syntax outside quotes, where it makes YAML invalid: Go's, Jinja's, Terraform's or ERB's.
	templateMark = regexp.MustCompile(`(?m)^[^"'#\n]*(?:\{\{|\{%|%\{|<%)|^[ \t-]*(?:\{#|\$[{(A-Z_])|\{[^"'\n]*\$\{|\[[^"'\n]*\$\{`)
	// statement is what a template does not print: a comment, or the start, a branch or the end of a block.
	statement = regexp.MustCompile(`\{\{-?\s*/\*(?s:.*?)\*/\s*-?\}\}|\{#[-\s](?s:.*?)#\}|` +
		`\{\{-?\s*(if|else|end|with|range|define|block)\b((?s:.*?))\}\}|` +
		`\{%[-+]?\s*(\w+)((?s:.*?))%\}|%\{~?\s*(\w+)(.*?)\}`)
	versionTest = regexp.MustCompile(`(?i)capabilities|semverCompare|kube(?:rnetes)?_?(?:target_?)?version|k8s_?ver`)
	// These are true of a cluster that is old, and of one that is new.
	asksForOlder = regexp.MustCompile(`<|\b(?:lt|le)\b|\bnot\b.*\.Has\b`)
	asksForNewer = regexp.MustCompile(`>|\^|\b(?:gt|ge)\b|\.Has\b`)
)

// branch is a part of a template that is printed only for some versions of the cluster.
type branch struct {
	from, to  int
	condition string
	earlier   string // the conditions of the branches before it
}

// excuse tells the branches that a newer cluster does not reach from those that it may.
func (b branch) excuse(use *Use) {
	// If the cluster lacks this very API, a test for it fails.
	_, asked, _ := strings.Cut(b.condition, ".Has")
	probesItself := use.Name != "" && strings.Contains(asked, use.Name) || use.Kind != "" && strings.Contains(asked, "/"+use.Kind)
	probed := probe.FindAllStringSubmatch(b.earlier, maxBranches)
	switch {
	case probesItself, asksForOlder.MatchString(b.condition):
		use.Doubt = use.Doubt.or(Bypassed)
	case probed != nil && use.Type == names.API: // it is reached unless the target has one of those versions
		for _, m := range probed {
			use.Or = strings.TrimSpace(use.Or + " " + m[1])
		}
		use.Doubt = Guarded.or(use.Doubt)
	case asksForNewer.MatchString(b.earlier) && !asksForOlder.MatchString(b.earlier):
		use.Doubt = use.Doubt.or(Bypassed)
	default:
		use.Doubt = Guarded.or(use.Doubt)
	}
}

// blankStatements puts spaces in the place of a template's statements, so that all of its branches are left to read.
// It returns the branches that test the cluster's version.
func blankStatements(code []byte) (branches []branch) {
	var open []branch
	end := func(at int) (last branch) {
		if len(open) > 0 {
			last, open = open[len(open)-1], open[:len(open)-1]
		}
		if last.to = at; versionTest.MatchString(last.condition + last.earlier) {
			branches = append(branches, last)
		}
		return last
	}
	for _, m := range statement.FindAllSubmatchIndex(code, -1) {
		word, condition := "", ""
		for group := range slices.Chunk(m[2:], 4) {
			if group[0] >= 0 {
				word, condition = string(code[group[0]:group[1]]), string(code[group[2]:group[3]])
			}
		}
		switch word {
		case "if", "with", "range", "define", "block", "for":
			open = append(open, branch{from: m[1], condition: condition})
		case "else", "elif":
			last := end(m[0])
			open = append(open, branch{from: m[1], condition: condition, earlier: last.earlier + last.condition})
		case "end", "endif", "endfor", "endwith", "endblock":
			end(m[0])
		}
		blank(code[m[0]:m[1]])
	}
	return branches
}
