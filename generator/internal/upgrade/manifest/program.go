package manifest

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/tree"
)

// Program is one of the project's programs, as files name it.
type Program struct {
	Name      string
	Keys      []string `json:",omitempty"` // the keys, variables and API groups that hold its flags and gates
	EnvPrefix string   `json:",omitempty"` // of the environment variables that stand for its flags
}

// owner is whose flags and gates are. The zero value is nobody that the file names.
type owner struct {
	program string
	doubt   Doubt
}

func (o owner) isKnown() bool { return o.program != "" && o.doubt == "" }

// settingsWords end the name of something that holds a program's settings, as in KUBELET_EXTRA_ARGS.
var settingsWords = regexp.MustCompile(`(?:extra|custom|additional|config|configuration|command|cmd|feature|gates|args?|arguments|flags|opts|options)+$`)

// letters drops what differs between kube-proxy, kubeProxy and KUBE_PROXY.
func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// programs tells whose settings a key, a variable or a flag holds. It remembers its answers, as keys repeat.
type programs struct {
	list  []Program
	named map[string]owner
}

// maxRemembered bounds the memory that a file of many different keys can take.
const maxRemembered = 20_000

// called returns the program that has this name, or "".
func (p *programs) called(name string) string {
	for _, program := range p.list {
		if strings.EqualFold(program.Name, name) {
			return program.Name
		}
	}
	return ""
}

// within returns the program whose name is part of a text such as a kind, or "".
func (p *programs) within(text string) string {
	text = letters(text)
	for _, program := range p.list {
		if strings.Contains(text, letters(program.Name)) {
			return program.Name
		}
	}
	return ""
}

// holder returns the owner of what a key, a variable or a flag holds, given the owner around it.
func (p *programs) holder(name string, around owner) (found owner, named bool) {
	found, remembered := p.named[name]
	if !remembered {
		if found = p.match(name); len(p.named) < maxRemembered {
			p.named[strings.Clone(name)] = found
		}
	}
	switch {
	case found.program == "":
		return around, false
	case around.isKnown(): // in an installer's file, "scheduler" can only be the project's
		found.doubt = ""
	}
	return found, true
}

func (p *programs) match(name string) (found owner) {
	whole := letters(name)
	subject := settingsWords.ReplaceAllString(whole, "")
	for _, program := range p.list {
		for _, spelling := range append([]string{program.Name}, program.Keys...) {
			key := letters(spelling)
			if whole != key && subject != key && (subject == whole || !strings.HasSuffix(subject, key)) {
				continue
			}
			// A key such as "scheduler" is in many projects' files, unless it says more or a program's name comes with it.
			if subject != whole && whole == key || strings.Contains(spelling, ".") || p.within(whole) != "" {
				return owner{program: program.Name}
			}
			found = owner{program.Name, Guessed}
		}
	}
	return found
}

// ofFile returns the owner that a file's name gives, as kubelet.env does, or a chart's values.yaml.
func (p *programs) ofFile(name string) owner {
	stem, _, _ := strings.Cut(path.Base(name), ".")
	if slices.Contains(strings.FieldsFunc(strings.ToLower(path.Base(name)), func(r rune) bool { return !unicode.IsLetter(r) }), "values") {
		return owner{doubt: Foreign}
	}
	return owner{program: p.called(stem)}
}

// ofImage returns the owner of the arguments in a mapping that may be a container.
func (p *programs) ofImage(image *tree.Node, around owner) owner {
	reference := cmp.Or(image.String(), image.Get("repository").String(), image.Get("name").String())
	name, _, _ := strings.Cut(strings.ReplaceAll(path.Base(reference), "@", ":"), ":")
	withoutArchitecture := name[:max(strings.LastIndex(name, "-"), 0)]
	switch program := cmp.Or(p.called(name), p.called(withoutArchitecture)); {
	case program != "" && (program == name || slices.Contains([]string{"amd64", "arm64", "arm", "ppc64le", "s390x"}, name[len(withoutArchitecture)+1:])):
		return owner{program: program}
	case reference == "" || around.isKnown():
		return around
	case strings.ContainsAny(name, "{$") && p.within(name) != "":
		return owner{p.within(name), Guessed}
	}
	return owner{doubt: Foreign}
}

// flagOfVariable returns the program and the flag that an environment variable stands for, if it stands for one.
func (p *programs) flagOfVariable(name string) (program, flag string) {
	for _, program := range p.list {
		if rest, found := strings.CutPrefix(name, program.EnvPrefix); found && program.EnvPrefix != "" {
			return program.Name, strings.ToLower(rest)
		}
	}
	return "", ""
}
