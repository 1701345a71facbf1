package format

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const (
	reasonNoKEPNumber = "KEPs without a number, such as the template"
	reasonBadKEP      = "KEPs that are not valid YAML"

	// What a KEP still says where its authors left the template as it was.
	templateTitle  = "KEP Template"
	templateGate   = "MyFeature"
	templateMetric = "my_feature_metric"
)

var (
	templateMilestones = map[kb.Stage]kb.Version{kb.Alpha: {Major: 1, Minor: 19}, kb.Beta: {Major: 1, Minor: 20}, kb.GA: {Major: 1, Minor: 22}}
	milestoneKeys      = map[kb.Stage]string{kb.Alpha: "alpha", kb.Beta: "beta", kb.GA: "stable", kb.Deprecated: "deprecated", kb.Removed: "removed"}

	kepFolder = regexp.MustCompile(`^(\d{1,5})-(.+)$`)
	kepStatus = regexp.MustCompile(`^(provisional|implementable|implemented|deferred|rejected|withdrawn|replaced|superseded|removed)(?: |$)`)
)

// readKEP never fails: hundreds of people keep these files, and one slip must not stop a sync.
func readKEP(file File, result *Result) error {
	if IsKEPText(file.Path) {
		result.readmes = append(result.readmes, readme{path.Dir(file.Path), file.Source.URL, summaryOf(file)})
		return nil
	}
	folder := path.Base(path.Dir(file.Path))
	doc, err := parseYAML(file)
	if err != nil {
		result.loseRecord(file, reasonBadKEP, fmt.Sprintf("%s, %v", folder, err), "")
		return nil
	}
	kep := kb.KEP{
		Number: number(keyNumber.FindString(doc.get("kep-number").text())), Title: doc.get("title").text(),
		SIG: sigID(doc.get("owning-sig").text()), Milestones: map[kb.Stage]kb.Version{}, Source: file.Source, Folder: path.Dir(file.Path),
	}
	slug := folder
	if m := kepFolder.FindStringSubmatch(folder); m != nil { // links go by the folder, so it outranks the key
		kep.Number, slug = number(m[1]), m[2]
	}
	if kep.Number == 0 {
		result.leaveOut(reasonNoKEPNumber, folder)
		return nil
	}
	untouched := kep.Title == templateTitle
	if untouched || kep.Title == "" {
		kep.Title = strings.ReplaceAll(slug, "-", " ")
	}
	if m := kepStatus.FindStringSubmatch(strings.ToLower(doc.get("status").text())); m != nil {
		kep.Status = m[1]
	}
	for _, item := range doc.get("feature-gates").items() {
		name := cmp.Or(item.get("name").text(), item.text())
		if name == templateGate {
			untouched = true
		} else if isGateName(name) {
			kep.Gates = lists.Union(kep.Gates, strings.ToUpper(name[:1])+name[1:])
		}
	}
	for _, item := range doc.get("metrics").items() {
		name := cmp.Or(item.get("name").text(), item.text())
		if end := strings.IndexAny(name, " {("); end >= 0 { // its labels, or a remark
			name = name[:end]
		}
		if name != "" && names.MetricPattern.MatchString(name) && names.ShapeOf(name) == names.Snake && name != templateMetric {
			kep.Metrics = lists.Union(kep.Metrics, name)
		}
	}
	for stage, key := range milestoneKeys {
		if v := doc.get("milestone").get(key).release(); v.Minor > 0 {
			kep.Milestones[stage] = v
		}
	}
	if untouched && maps.Equal(kep.Milestones, templateMilestones) {
		clear(kep.Milestones)
	}
	result.KEPs = append(result.KEPs, kep)
	return nil
}

// isGateName is false for "N/A", "TBD", "None" and a sentence. Some KEPs start a gate with a small letter.
func isGateName(name string) bool {
	return names.KindPattern.MatchString(name) && name != strings.ToLower(name) && name != strings.ToUpper(name) && name != "None"
}
