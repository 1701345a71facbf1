package assess

import (
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// schedules returns when the project, and each provider, stops supporting each series.
func schedules(project *kb.Project) (all []plan.Schedule) {
	for _, support := range project.Support {
		schedule := plan.Schedule{Ends: map[string]plan.Ends{}}
		if support.Managed {
			schedule.Provider, schedule.Name = abbreviation(support.Name), support.Name
		}
		for _, cycle := range support.Cycles {
			if !cycle.Ended {
				schedule.Ends[cycle.Series.String()] = plan.Ends{EOL: cycle.End, Extended: cycle.Extended}
			}
		}
		all = append(all, schedule)
	}
	return all
}

// abbreviation returns what a provider puts into its versions: eks for Amazon EKS, and gke for Google Kubernetes Engine.
func abbreviation(name string) string {
	words, initials := strings.Fields(name), ""
	for _, word := range words {
		if len(words) == 1 || len(word) > 1 && word == strings.ToUpper(word) {
			return strings.ToLower(word)
		}
		initials += string([]rune(word)[0])
	}
	return strings.ToLower(initials)
}
