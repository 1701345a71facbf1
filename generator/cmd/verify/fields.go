package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// leastFieldsRight is the goal, among the offers of fields that a release has.
const leastFieldsRight = 0.98

// fieldResult counts what one release's server did with the fields.
type fieldResult struct {
	name     string
	outcomes map[string]int
	wrong    []string
}

// checkFields offers each sample to the server of each release, one server at a time.
func checkFields(h *history.History, releases []*release, dir string) (results []fieldResult, err error) {
	if releases == nil {
		return nil, errors.New("conda-forge has no release from -fields-from on")
	}
	etcd, err := installEtcd(dir)
	if err != nil {
		return nil, err
	}
	offers, err := offersFor(h, releases[0].version, releases[len(releases)-1].version)
	if err != nil {
		return nil, err
	}
	for _, r := range releases {
		outcomes, err := r.offerAll(offers, etcd)
		if err := errors.Join(err, r.save()); err != nil {
			return nil, err
		}
		result := fieldResult{name: r.version.String(), outcomes: map[string]int{}}
		for field, outcome := range outcomes {
			word, _, _ := strings.Cut(outcome, ":")
			result.outcomes[word]++
			if use := field.PhaseIn(r.version).Use; !agrees(use, field.Server, word) {
				result.wrong = append(result.wrong, fmt.Sprintf("%s: the history has it %s, but it is %s", field.Name, use, outcome))
			}
		}
		slices.Sort(result.wrong)
		results = append(results, result)
	}
	return results, nil
}

func agrees(use history.Use, server kb.Handling, outcome string) bool {
	switch outcome {
	case kept:
		return use == history.On || use == history.Ungated || use == history.Off && server == kb.Keeps
	case unknown:
		return use == history.Absent
	}
	return use == history.Off && server != kb.Keeps || use == history.Refused
}

// offersFor returns an offer for each sample. It is an error if a sampled kind has a field without one
// that has a gate of its own and exists in some of the releases.
func offersFor(h *history.History, first, last kb.Version) (map[*history.Timeline]offer, error) {
	kinds, err := readSamples()
	if err != nil {
		return nil, err
	}
	offers := map[*history.Timeline]offer{}
	var problems []error
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		for name := range kinds[kind].Fields {
			found := lists.Where(h.Find(names.Field, name), func(t *history.Timeline) bool { return t.Program == "" })
			if found == nil {
				return nil, fmt.Errorf("samples.yaml has %s, which the history lacks", name)
			}
			offers[found[0]], err = newOffer(kind, kinds[kind], found[0])
			problems = append(problems, err)
		}
	}
	for _, t := range h.Timelines {
		_, offered := offers[t]
		sampled := slices.ContainsFunc(t.Kinds, func(kind string) bool { return kinds[kind].URL != "" })
		if t.GateSource != nil && sampled && !offered && (t.PhaseIn(first).Use != history.Absent || t.PhaseIn(last).Use != history.Absent) {
			problems = append(problems, fmt.Errorf("%s has a gate, and needs a sample in samples.yaml", t.Name))
		}
	}
	return offers, errors.Join(problems...)
}

// offerAll starts the release's server only if some offer has no answer yet.
func (r *release) offerAll(offers map[*history.Timeline]offer, etcd string) (outcomes map[*history.Timeline]string, err error) {
	var server *apiServer
	outcomes = map[*history.Timeline]string{}
	for field, o := range offers {
		question, _ := json.Marshal(o) // it was read from JSON
		if outcomes[field] = r.answers[string(question)]; outcomes[field] != "" {
			continue
		}
		if server == nil {
			log.Printf("Offering fields to the kube-apiserver of %s.", r.version)
			if server, err = startAPIServer(r, etcd); err != nil {
				return nil, err
			}
			defer server.stop()
		}
		if outcomes[field], err = o.to(server); err != nil {
			return nil, fmt.Errorf("%s in %s: %w", field.Name, r.version, err)
		}
		r.answers[string(question)] = outcomes[field]
	}
	return outcomes, nil
}

// reportFields prints what is wrong and a table of the counts, and returns whether the goal is met.
func reportFields(results []fieldResult) bool {
	total := fieldResult{name: "all", outcomes: map[string]int{}}
	for _, r := range results {
		for _, wrong := range r.wrong {
			fmt.Println(r.name, wrong)
		}
		for outcome, n := range r.outcomes {
			total.outcomes[outcome] += n
		}
		total.wrong = append(total.wrong, r.wrong...)
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "fields\tkept\tdropped\trefused\tnot there\twrong\t")
	for _, r := range append(results, total) {
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%d\t\n", r.name, r.outcomes[kept], r.outcomes[dropped], r.outcomes[refused], r.outcomes[unknown], len(r.wrong))
	}
	table.Flush()
	offered := total.outcomes[kept] + total.outcomes[dropped] + total.outcomes[refused]
	return float64(offered-len(total.wrong)) >= leastFieldsRight*float64(offered)
}
