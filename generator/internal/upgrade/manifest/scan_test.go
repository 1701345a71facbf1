package manifest

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding/unicode"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/tree"
)

var rules = &Rules{
	Programs: []Program{
		{Name: "kube-apiserver", Keys: []string{"apiServer"}}, {Name: "kube-controller-manager", Keys: []string{"controllerManager"}},
		{Name: "kubelet"}, {Name: "kubeadm"}, {Name: "kubectl"}, {Name: "store", EnvPrefix: "STORE_"},
	},
	Kinds:   map[string]Kind{"pod": {Type: "Pod"}, "clusterconfiguration": {Type: "kubeadm:ClusterConfiguration", Program: "kubeadm"}},
	Domains: []string{"k8s.io"},
	Fields:  map[string]map[string]Field{"Pod": {"spec": {Holds: []string{"PodSpec"}}}, "PodSpec": {"os": {Watched: true}}},
	Keys:    []string{"oldVolume"}, Values: map[string][]string{"OldPlugin": {"--plugins", "plugins"}},
}

func scanText(name, text string) *Input {
	in := rules.NewInput(nil)
	_, _ = in.Scan(name, strings.NewReader(text), false) // what is no text gives no uses
	return in
}

// scanSamples returns the sample files by name, and what is to be found in each.
func scanSamples(t testing.TB) (files, want map[string]string) {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/scan.txtar")
	if err != nil || len(archive.Files) == 0 {
		t.Fatalf("no samples: %v", err)
	}
	files, want = map[string]string{}, map[string]string{}
	for _, f := range archive.Files {
		if name, isWant := strings.CutSuffix(f.Name, ".want"); isWant {
			want[name] = string(f.Data)
		} else {
			files[name] = string(f.Data)
		}
	}
	return files, want
}

func describe(in *Input) string {
	var b strings.Builder
	for _, u := range in.Uses {
		if u.IsLabel {
			u.Type = "label"
		}
		details := []string{strconv.Itoa(u.Place.Line), string(u.Type), u.Name, u.Kind, u.Program, u.Value, u.Object, u.Helm, string(u.Doubt), u.Accepted}
		fmt.Fprintln(&b, strings.Join(strings.Fields(strings.Join(details, " ")), " "))
	}
	for _, u := range in.Unchecked {
		fmt.Fprintln(&b, strings.TrimSpace(fmt.Sprintln(u.Place.Line, "unchecked", u.Why, u.Accepted)))
	}
	for _, place := range in.Unexplained {
		fmt.Fprintln(&b, place.Line, "unexplained")
	}
	return b.String()
}

func TestScanFindsNames(t *testing.T) {
	files, want := scanSamples(t)
	for name, text := range files {
		if got := describe(scanText(name, text)); got != want[name] {
			t.Errorf("%s: got\n%swant\n%s", name, got, want[name])
		}
	}
}

func TestWindowsFilesGiveTheSameNames(t *testing.T) {
	files, _ := scanSamples(t)
	for name, text := range files {
		windows := "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(windows)
		for _, saved := range []string{windows, wide} {
			if got, want := describe(scanText(name, saved)), describe(scanText(name, text)); want == "" || got != want {
				t.Errorf("%s: got %v, want %v", name, got, want)
			}
		}
	}
}

func TestAUseHasTheColumnOfItsWord(t *testing.T) {
	files, _ := scanSamples(t)
	for name, text := range files {
		lines := strings.Split(text, "\n")
		for _, use := range scanText(name, text).Uses {
			at := use.Place
			word := string([]rune(lines[at.Line-1])[at.Column-1:][:at.Width])
			if at.Width > 0 && !strings.Contains(letters(use.Name+use.Value+use.Text), letters(word)) && !strings.Contains(word, use.Name) {
				t.Errorf("%s:%d:%d has %q, not %s", name, at.Line, at.Column, word, use.Text)
			}
		}
	}
}

func TestALargeListIsReadItemByItem(t *testing.T) {
	const items = 40
	filler := strings.Repeat("x", tree.MaxBytes/items)
	for name, text := range map[string]string{
		"list.yaml": "apiVersion: v1\nitems:\n" + strings.Repeat("- metadata: {name: a, uid: "+filler+"}\n  spec: {os: linux}\n", items) + "kind: PodList\n",
		"list.json": `{"apiVersion":"v1","items":[{}` + strings.Repeat(`,{"metadata":{"uid":"`+filler+`"},"spec":{"os":"linux"}}`, items) + `],"kind":"PodList"}`,
	} {
		in := scanText(name, text)
		if got := strings.Count(describe(in), " field os"); got != items || in.Unchecked != nil {
			t.Errorf("%s: %d fields, and %v", name, got, in.Unchecked)
		}
	}
	if got := describe(scanText("one.yaml", "apiVersion: a/v1\nkind: Big\ndata: "+strings.Repeat(filler, items+1))); got != "1 api a/v1 Big\n1 unchecked large\n" {
		t.Errorf("one large object: got %s", got)
	}
}

func TestAFileThatCannotBeCheckedDoesNotEndAFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	err := errors.Join(os.WriteFile("huge.yaml", nil, 0o644), os.Truncate("huge.yaml", MaxBytes+1), os.Symlink("kept.env", "inner.env"), os.Symlink("..", "link"), os.WriteFile("latin.yaml", []byte("a: \xe9"), 0o644),
		os.WriteFile("data.bin", []byte{0, 1}, 0o644), os.WriteFile("logo.PNG", []byte{0, 1}, 0o644), os.WriteFile("kept.env", []byte("--some-flag"), 0o644))
	if err != nil {
		t.Fatal(err)
	}
	in, err := rules.Read(t.Context(), Request{Paths: []string{"."}})
	if want := "[{data.bin binary } {huge.yaml large } {latin.yaml encoding } {link link }]"; err != nil || fmt.Sprint(in.Unchecked) != want || len(in.Uses) != 1 {
		t.Errorf("got %+v, %v", in, err)
	}
	if _, err := rules.Read(t.Context(), Request{Paths: []string{"huge.yaml"}}); err == nil || !strings.Contains(err.Error(), "64 MiB") {
		t.Errorf("a file that is named: got %v", err)
	}
}

// Give -fuzztime a count, such as 500000x: up to Go 1.26 a duration can end in a false FAIL (go.dev/issue/75804).
func FuzzScan(f *testing.F) {
	files, _ := scanSamples(f)
	for _, text := range files {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, use := range scanText("f", text).Uses {
			if use.Name == "" || use.Place.Line < 1 || use.Place.Line > strings.Count(text, "\n")+strings.Count(text, "\r")+1 {
				t.Errorf("impossible use %+v", use)
			}
		}
	})
}
