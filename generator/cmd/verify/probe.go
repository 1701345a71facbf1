package main

import (
	"regexp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
)

// stopper follows a flag under test, so that the program never starts.
const stopper = "--no-such-flag"

var (
	anyHelp    = regexp.MustCompile(`(?s).*--help.*`)
	flagInHelp = regexp.MustCompile(`(?m)^ {2,6}(?:-\w, )?(--[a-z][\w-]*)`)
	gateInHelp = regexp.MustCompile(`(\w+)=true\|false \((?:(ALPHA|BETA|DEPRECATED) - )?default=(true|false)\)`)
	flagAnswer = regexp.MustCompile(`unknown flag: --[\w-]+|invalid argument`)
	gateAnswer = regexp.MustCompile(`(?m)unrecognized feature gate|feature is locked to (?:true|false)|feature is PreAlpha|^\w+ v\d+\.\d+`)
)

// flagsInHelp returns the flags that a program shows.
func (r *release) flagsInHelp(program string) (flags []string, err error) {
	help, err := r.ask(program+" --help", anyHelp)
	for _, m := range flagInHelp.FindAllStringSubmatch(help, -1) {
		flags = append(flags, names.FlagName(m[1]))
	}
	return flags, err
}

// takesFlag asks a program about a flag that it may hide. It names the first flag that it does not know.
func (r *release) takesFlag(program, flag string) (bool, error) {
	answer, err := r.ask(program+" "+flag+"=x "+stopper, flagAnswer)
	return strings.HasSuffix(answer, stopper) || answer == "invalid argument", err
}

// gatesInHelp returns the gates that a command shows, with their stage and default.
func (r *release) gatesInHelp(command string) (map[string]history.State, error) {
	help, err := r.ask(command+" --help", anyHelp)
	gates := map[string]history.State{}
	for _, m := range gateInHelp.FindAllStringSubmatch(help, -1) {
		gates[m[1]] = history.State{Stage: kb.Stage(strings.ToLower(m[2])), Default: new(m[3] == "true")}
	}
	return gates, err
}

// hiddenGate asks a program about a gate that its help does not show. The state is nil if it refuses the name,
// and has a default only if the gate is locked.
func (r *release) hiddenGate(program, gate string) (*history.State, error) {
	for _, value := range []string{"false", "true"} {
		answer, err := r.ask(program+" --feature-gates="+gate+"="+value+" --version", gateAnswer)
		if lockedTo, locked := strings.CutPrefix(answer, "feature is locked to "); locked {
			return &history.State{Locked: true, Default: new(lockedTo == "true")}, nil
		}
		if err != nil || strings.Contains(answer, "feature") {
			return nil, err
		}
	}
	return &history.State{}, nil
}
