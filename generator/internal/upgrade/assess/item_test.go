package assess

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

var components = []kb.Component{
	{Name: "kube-apiserver", Also: []string{"API server"}, Keys: []string{"apiServer"}, Prefixes: []string{"apiserver_", "etcd_"}},
	{Name: "kube-controller-manager", Keys: []string{"controllerManager"}},
	{Name: "kubelet", Keys: []string{"kubeletExtraArgs", "kubelet-arg", "KUBELET_EXTRA_ARGS"}},
	{Name: "kubeadm", Tool: true, APIGroup: "kubeadm.k8s.io"},
	{Name: "kubectl", Tool: true},
	{Name: "client-go", Library: true, Prefixes: []string{"clientgo_"}},
}

// hopOf plans a release that has these official entries and one guide.
func hopOf(official []kb.Official, entries ...*kb.Entry) []item {
	version := kb.Version{Major: 1, Minor: 2}
	upstream := &kb.Upstream{Releases: []kb.OfficialRelease{{Version: version, Entries: official}}}
	content := kb.Content{Guides: []*kb.Guide{{Project: "p", Version: version, SIG: "s", Entries: entries}}}
	for _, e := range entries {
		e.Guide = content.Guides[0]
	}
	names := map[names.Type][]string{names.API: {"CogWheel", "WormGear"}, names.Gate: {"OldTeeth", "NewTeeth"}}
	content.Topics = map[string]*kb.TopicList{"p": {Names: names, Components: components}}
	base := kb.Join([]string{"en"}, []kb.ProjectInfo{{ID: "p", Language: "en"}}, map[string]*kb.Upstream{"p": upstream}, content)
	return New(topic.New(base).Of("p"), base.Languages).assessRelease(version)
}

// assessed returns an entry's group, and each name that it does more to than mention.
func assessed(text string) string {
	official := kb.Official{PR: 1}
	text, fix := strings.CutPrefix(text, "[bug] ")
	if fix {
		official.Kinds = []kb.Kind{kb.KindBug}
	}
	official.Text = text
	item := hopOf([]kb.Official{official})[0]
	var effects []string
	for _, step := range item.steps {
		effect := effectOf(step)
		if step.Timeline.Type == names.Gate {
			if effect = moveOf(step).Effect(); effect == check.Named {
				effect = history.Changed
			}
		}
		effects = append(effects, fmt.Sprintf(", %s %s", step.Timeline.Name, effect))
	}
	slices.Sort(effects)
	return string(item.Group) + strings.Join(effects, "")
}

func TestWordingGivesTheGroupAndTheEffects(t *testing.T) {
	data, err := os.ReadFile("testdata/wording.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, example := range strings.Split(strings.TrimSpace(string(data)), "\n\n")[1:] {
		text, want, _ := strings.Cut(example, "\n=> ")
		if got := assessed(text); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestWhatMattersMostComesFirst(t *testing.T) {
	developers := []kb.Audience{"developer"}
	hop := hopOf([]kb.Official{
		{PR: 1, Text: "Removed the `--spin-back` flag of the test runner."},
		{PR: 2, Text: "Plugins must be rebuilt.", Urgent: true},
		{PR: 3, Text: "Grease every cog before upgrading."},
		{PR: 4, Text: "Removed the `--spin-fast` flag."},
		{PR: 5, Text: "State moves on disk.", Urgent: true},
		{PR: 6, Text: "`gears.example.org/v1beta1` is no longer served."},
	}, &kb.Entry{PR: 1, Urgent: new(true), Audience: developers}, &kb.Entry{PR: 2, Audience: developers},
		&kb.Entry{PR: 4, Urgent: new(true)}, &kb.Entry{PR: 6, Urgent: new(true)})
	var got []int
	for _, item := range hop {
		got = append(got, item.PR)
	}
	if want := []int{6, 5, 4, 3, 2, 1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestProgramsComeFromTheList(t *testing.T) {
	list := &kb.TopicList{Components: components}
	got := fmt.Sprint(list.ProgramsIn("The API Server, Kubelet and client-go, but not kube-proxy."), newPrograms(components).namespaces)
	if want := "[kube-apiserver kubelet] [apiserver_]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzAssess(f *testing.F) {
	f.Add("kubeadm: Removed the following:\n- `--a-b` -> İ v1beta1 CogWheel")
	f.Add("The OldTeeth gate, and the batch.v1beta1 API, will be removed in favor of x_y_total.")
	f.Fuzz(func(t *testing.T, text string) {
		if group, _, _ := strings.Cut(assessed(text), ","); plan.Group(group).Rank() < 0 {
			t.Errorf("no group for %q", text)
		}
	})
}
