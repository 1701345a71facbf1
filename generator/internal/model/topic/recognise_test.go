package topic_test

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/property"
)

const vocabulary = "Adds the `QuickStart`, `DryRun` and `EndpointSlice` feature gates, the `oven_heat_seconds` metric, " +
	"`--max-heat-level` and `--help`. See KEP-42 and CVE-2031-12345."

// linked returns a text with each link as [text](type/slug). Backticks cut it into runs, as Markdown does.
func linked(c *topic.Catalog, text string) string {
	runs := strings.Split(text, "`")
	var paragraph []markup.Run
	for i, run := range runs {
		paragraph = append(paragraph, markup.Run{Text: run, Code: i%2 == 1})
	}
	var out []string
	for i, run := range runs {
		var b strings.Builder
		done := 0
		for _, link := range c.Links(paragraph)[i] {
			b.WriteString(run[done:link.Start] + "[" + run[link.Start:link.End] + "](" + namesOf([]*topic.Topic{link.Topic}) + ")")
			done = link.End
		}
		out = append(out, b.String()+run[done:])
	}
	return strings.Join(out, "`")
}

func TestLinksNamesAndLeavesWordsAlone(t *testing.T) {
	c := newSite().release("1.0", vocabulary, "For a Service, Job, Node, PVC, PersistentVolume, NetworkPolicy and the Event API.").catalog(t)
	marks := regexp.MustCompile(`\[([^]]*)\]\([^)]*\)`)
	for _, want := range []string{
		"The service runs a job on a node.",
		"Service is restored. Node reboots: Job done.",
		"Deleting a [Service](api/service) stops its [Jobs](api/job).",
		"`[Service](api/service)` is cached. [Job](api/job) objects are not.",
		"Ask SIG Node about the Service Account of the Job Board.",
		"A Node-local cache, a NodePort and spec.Service are other things.",
		"[Service](api/service)を消すと[Job](api/job)も止まります。",
		"Both [endpointslices](api/endpointslice) and [NetworkPolicies](api/networkpolicy) shrink.",
		"EndpointSliceMirroring and endpointslice-controller are longer names.",
		"A [PersistentVolumeClaim](api/persistentvolumeclaim), or [PVC](api/persistentvolumeclaim), but not pvc.",
		"Set `spec.persistentVolumeClaim` or persistentVolumeClaim.",
		"An Event is sent through the [Event](api/event) API.",
		"Drops `events/v1` `[Events](api/event)` and `events/v1beta1` ([Event](api/event)).",
		"A `Headless` [Service](api/service) has no address.",
		"The `[EndpointSlice](gate/endpointslice)` feature gate turns on the `[EndpointSlice](api/endpointslice)` API.",
		"`[EndpointSlice](gate/endpointslice)`フィーチャーゲートが必要です。",
		"Pass `--feature-gates=[EndpointSlice](gate/endpointslice)=true,[QuickStart](gate/quickstart)=false`.",
		"[QuickStart](gate/quickstart), once [QuikStart](gate/quickstart), but not QuickStarter or opts.QuickStart.",
		"The DryRun option outlives the [DryRun](gate/dryrun) feature gate.",
		"Plot [oven_heat_seconds_bucket](metric/oven_heat_seconds), not big_oven_heat_seconds.",
		"Use [--max-heat-level](flag/max-heat-level)=3, not --max-heat, --max-heat-levels or --help.",
		"The `[max-heat-level](flag/max-heat-level)` flag.",
		"[KEP-42](kep/42), [KEP #42](kep/42), KEP-421 and [cve-2031-12345](cve/cve-2031-12345).",
		"See https://example.org/EndpointSlice/QuickStart for more.",
	} {
		expect(t, "links", linked(c, marks.ReplaceAllString(want, "$1")), want)
	}
}

func TestFindsNamesByShapeAndCompany(t *testing.T) {
	for text, want := range map[string]string{
		"Removed feature gates:\n- `OldOne`\n- `OldTwo`":                      "gate/oldone gate/oldtwo",
		"With the `OldOne` feature gate PodSpec grows.":                       "gate/oldone",
		"The `Alpha` feature gate and the DRA feature gate.":                  "",
		"The `cake_size` metric gains the `top_icing_colour` label.":          "metric/cake_size",
		"A metric such as `cakes_baked_total{tin_shape_name=\"round\"}`.":     "metric/cakes_baked_total",
		"Set tcp_keep_alive and no_such_thing_total.":                         "",
		"The `oven_*_total` and `oven_door_{open,shut}_total` metrics.":       "",
		"The `mixer` flag --speed and the `--bowl-*` flags.":                  "flag/speed",
		"Faster EndpointSliceMirroring.":                                      "api/endpointslice",
		"The ENDPOINTSLICE cache, and fewer endpoint slices.":                 "api/endpointslice",
		"Tidies PersistentVolumeClaimSpec.":                                   "api/persistentvolumeclaim",
		"ＥｎｄｐｏｉｎｔＳｌｉｃｅ and `bakes\\_done\\_total`.":                           "api/endpointslice metric/bakes_done_total",
		"The `endpoint_slice_syncs_total` metric.":                            "metric/endpoint_slice_syncs_total api/endpointslice",
		"Nothing but --" + strings.Repeat("x", 300) + " and `--../../etc` is": "",
	} {
		c := newSite().release("1.0", text).catalog(t)
		expect(t, text, namesOf(c.Named(c.Project.ByPR(1)[0])), want)
	}
}

func TestKeepsNotesApartFromWhatAChangeNames(t *testing.T) {
	c := newSite().release("1.0", "Speeds up a Service.").file("1.0/node.yaml", `
changes:
  - pr: 1
    text: {ja: "`+"`FastPath`"+`フィーチャーゲートで速くなります。"}
    metrics: [{name: oven_heat}]
    notes: [{en: "A Service has an EndpointSlice too."}]
`).catalog(t)
	change := c.Project.ByPR(1)[0]
	expect(t, "named", namesOf(c.Named(change)), "metric/oven_heat api/service gate/fastpath")
	expect(t, "on the page", len(c.Find(names.API, "ENDPOINTSLICE").Changes), 1)
	if c.Find(names.API, "Job") != nil {
		t.Error("a kind that nothing names has a page")
	}
}

func TestAnyTextGivesOrderedLinksAndSafePaths(t *testing.T) {
	pieces := strings.Fields("Service EndpointSlice QuickStart feature gate gates metric KEP - -- _ . / ` * , and # 42 = true { " +
		"の 、 a_b_total --x-y https:// Removed to beta CVE-2031-12345 İ \xff")
	pieces = append(pieces, " ", " ", " ", "\n")
	text := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 30), func(parts []string) string { return strings.Join(parts, "") })
	safe := regexp.MustCompile(`^p/topics/[a-z]+/[a-z0-9][a-z0-9_-]*/$`)
	property.Check(t, func(rt *rapid.T) {
		run := text.Draw(rt, "run")
		c := newSite().release("1.0", vocabulary, run).catalog(t)
		done := 0
		paragraph := []markup.Run{{Text: text.Draw(rt, "before")}, {Text: run, Code: rapid.Bool().Draw(rt, "code")}, {Text: text.Draw(rt, "after")}}
		for _, link := range c.Links(paragraph)[1] {
			if link.Start < done || link.End <= link.Start || link.End > len(run) || c.Find(link.Topic.Type, link.Topic.Name) != link.Topic {
				rt.Fatalf("bad link %+v", link)
			}
			done = link.End
		}
		for _, found := range c.Topics {
			if !safe.MatchString(found.Path()) {
				rt.Fatalf("unsafe path %q", found.Path())
			}
		}
	})
}
