// Verify compares a project's history of flags, gates and fields, and the planner's verdicts, with what its real programs accept.
// `make verify` runs it, and docs/history.md has its method and figures.
//
// It installs each minor release that conda-forge has, and runs the programs to parse their flags.
// For fields it starts each recent kube-apiserver with an etcd, on loopback.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/assess"
)

func main() {
	project := flag.String("project", "", "the project's `ID` in site.yaml")
	packages := flag.String("packages", "", "the conda-forge `PACKAGES` that hold its programs, separated by commas")
	gatesOf := flag.String("gates-of", "", "the `PROGRAM` that checks its gates before it prints its version")
	listers := flag.String("gate-lists", "", "further `COMMANDS` whose help lists gates of their own, separated by commas")
	dir := flag.String("dir", "", "the `FOLDER` that keeps the programs and their answers")
	var fieldsFrom kb.Version
	flag.TextVar(&fieldsFrom, "fields-from", kb.Version{}, "offer fields to the kube-apiserver of this `RELEASE` and each later one")
	onlyFields := flag.Bool("only-fields", false, "leave out flags, gates, and the releases before -fields-from")
	flag.Parse()
	log.SetFlags(0)
	site, findings := build.Load(".")
	if err := findings.Err(); err != nil {
		log.Fatal(err)
	}
	catalog := site.Topics.Of(*project)
	if catalog == nil || len(catalog.Project.Records) == 0 {
		log.Fatalf("%q has no records; run make sync first", *project)
	}
	var oldest kb.Version
	if *onlyFields {
		oldest = fieldsFrom
	}
	releases, err := install(strings.Split(*packages, ","), *dir, oldest)
	if err != nil {
		log.Fatal(err)
	}
	passed, planner := true, assess.New(catalog, site.KB.Languages).PlanData(catalog.Project.Language)
	if !*onlyFields {
		c := comparison{history: catalog.History, planner: planner, gatesOf: *gatesOf, gateLists: strings.Split(*listers, ",")}
		results, err := c.run(releases)
		if err != nil {
			log.Fatal(err)
		}
		wrong := report(results)
		passed = reportPlanner(results) && wrong == 0
	}
	if !fieldsFrom.IsZero() {
		servers := lists.Where(releases, func(r *release) bool { return r.version.Compare(fieldsFrom) >= 0 })
		results, err := checkFields(catalog.History, servers, *dir)
		if err != nil {
			log.Fatal(err)
		}
		agrees, err := checkVerdicts(catalog.History, planner, servers, *dir)
		if err != nil {
			log.Fatal(err)
		}
		passed = reportFields(results) && agrees && passed
	}
	if !passed {
		os.Exit(1)
	}
}

// report prints what is wrong and a table of the counts, and returns how many things are wrong.
func report(results []result) int {
	total := result{name: "all"}
	for _, r := range results {
		for _, wrong := range append(r.flags.wrong, r.gates.wrong...) {
			fmt.Println(r.name, wrong)
		}
		total.flags.add(r.flags)
		total.gates.add(r.gates)
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "release\tflags right\twrong\tunknown\tgates right\twrong\tunknown\t")
	for _, r := range append(results, total) {
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%d\t%d\t\n", r.name,
			r.flags.right, len(r.flags.wrong), r.flags.unknown, r.gates.right, len(r.gates.wrong), r.gates.unknown)
	}
	table.Flush()
	return len(total.flags.wrong) + len(total.gates.wrong)
}

// reportPlanner prints the lines that the planner misjudges and a table of the counts, and returns whether it meets its goals.
func reportPlanner(results []result) bool {
	var flags, gates, all score
	for _, r := range results {
		for _, line := range slices.Concat(r.flagLines.missed, r.flagLines.wrong, r.gateLines.missed, r.gateLines.wrong) {
			fmt.Println(r.name, line)
		}
		flags.add(r.flagLines)
		gates.add(r.gateLines)
	}
	all.add(flags)
	all.add(gates)
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "planner\trefused\tblocked\tnot there yet\tblocked\taccepted\tblocked\t")
	for i, s := range []score{flags, gates, all} {
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%d\t%d\t\n", []string{"flags", "gates", "all"}[i], s.refused, s.caught, s.early, s.foreseen, s.accepted, len(s.wrong))
	}
	table.Flush()
	return all.meetsGoals()
}
