package cve

import (
	"cmp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
)

// DescribeReach lists the sources of advisories and how recent each is, or says that there are none.
func DescribeReach(words locale.Strings, reaches []Reach) string {
	var sources []string
	for _, reach := range reaches {
		sources = append(sources, reach.Source+" ("+cmp.Or(reach.Date, words.Get("cve_undated"))+")")
	}
	if sources == nil {
		return words.Get("cve_no_sources")
	}
	return words.Get("cve_reach", "sources", strings.Join(sources, words.Get("separator")))
}
