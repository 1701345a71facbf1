package format

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

const (
	reasonBareNumber = "documentation PRs that the changelog lists by number alone"
	reasonThanks     = "closing lines of thanks"
)

var (
	// "(#1)", "(#1) (#2)" or "(#1 #2)", then perhaps a remark in brackets or a stray one.
	prTail     = regexp.MustCompile(`((?:\s*\(#\d{1,9}(?:,? #\d{1,9})*\))+)(\s+\([^()]*\))?[\].\s]*$`)
	prNumber   = regexp.MustCompile(`#(\d{1,9})`)
	areaPrefix = regexp.MustCompile(`^\[?([\w-]+(?:[ /][\w-]+){0,7})\]?: `)
	thanksLine = regexp.MustCompile(`^_?Thanks to [^\n]*$`)
	bookLine   = regexp.MustCompile(`^(?::book:|📖)`)
)

// areaNames gives one spelling for an area's lower-case variants, slips and abbreviations.
var areaNames = func() map[string]string {
	names := map[string]string{
		"capbk": "CABPK", "kubeadmcontrolplane": "KCP", "test": "Testing",
		"md": "MachineDeployment", "ms": "MachineSet", "mp": "MachinePool", "mhc": "MachineHealthCheck",
	}
	for _, name := range []string{
		"API", "Bootstrap", "CABPK", "CAPD", "CAPIM", "CI", "Cluster", "ClusterCache", "ClusterCacheTracker",
		"ClusterClass", "ClusterResourceSet", "Conditions", "Dependency", "Devtools", "Documentation", "Framework",
		"GitHub", "IPAM", "KCP", "Logging", "Machine", "MachineDeployment", "MachineHealthCheck", "MachinePool",
		"MachineSet", "Metrics", "Misc", "Release", "Runtime SDK", "Security", "Testing", "clusterctl", "e2e", "util",
	} {
		names[strings.ToLower(name)] = name
	}
	return names
}()

var clusterAPITitles = []title{
	titled(`dependencies.*`, meaning{omitted: reasonDependencies}),
	titled(`other changes`, meaning{prose: kb.Themes}),
	titled(`overview`, meaning{omitted: reasonStatistics}),
	titled(`deprecations?`, meaning{prose: kb.Warning}), // it tells of entries that stand further down, and of some that do not
}

func readClusterAPI(file File, result *Result) error {
	if err := checkMarkdown(file); err != nil {
		return err
	}
	release := result.releaseOfFile(file)
	if release == nil {
		return nil
	}
	blocks := result.withoutIgnored(result.blocksOf(file, string(file.Data)))
	if !slices.ContainsFunc(blocks, func(b block) bool { return b.level > 0 }) {
		return errors.New(`it has no heading such as "## :bug: Bug Fixes"`)
	}
	blocks = slices.DeleteFunc(blocks, func(b block) bool {
		switch {
		case b.level > 0 || b.isItem:
			return false
		case bookLine.MatchString(b.text):
			for _, m := range prNumber.FindAllStringSubmatch(b.text, -1) {
				result.leaveOut(reasonBareNumber, entryName(release.Version, number(m[1])))
			}
			return true
		case thanksLine.MatchString(b.text):
			result.leaveOutText(reasonThanks, release.Version.String(), b.text)
			return true
		}
		return false
	})
	entries := func(b block) []kb.Official {
		if !b.isItem {
			return nil
		}
		return []kb.Official{clusterAPIEntry(b.text)}
	}
	walker{result, release, clusterAPITitles, entries, func(part) bool { return false }, false}.walk(blocks, meaning{}, place{})
	return nil
}

// clusterAPIEntry reads "Area[/Area]: text (#N)". The areas stay in the text, which often needs them as its subject.
func clusterAPIEntry(item string) kb.Official {
	var entry kb.Official
	first, details, _ := strings.Cut(item, "\n")
	if m := prTail.FindStringSubmatch(first); m != nil {
		first = first[:len(first)-len(m[0])] + m[2]
		for _, pr := range prNumber.FindAllStringSubmatch(m[1], -1) {
			if entry.PR != 0 {
				entry.Also = append(entry.Also, entry.PR) // the last is the backport, and so this release's
			}
			entry.PR = number(pr[1])
		}
	}
	if m := areaPrefix.FindStringSubmatch(first); m != nil {
		for area := range strings.SplitSeq(m[1], "/") {
			if name, known := areaNames[strings.ToLower(area)]; known {
				area = name
			}
			if !slices.Contains(entry.Areas, area) {
				entry.Areas = append(entry.Areas, area)
			}
		}
		entry.Component = entry.Areas[0]
	}
	entry.Text = first + "\n" + details
	return entry
}
