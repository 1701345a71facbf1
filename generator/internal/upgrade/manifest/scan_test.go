package manifest

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding/unicode"
)

var rules = Rules{map[string]string{
	"kube-apiserver": "kube-apiserver", "apiServer": "kube-apiserver", "kube-controller-manager": "kube-controller-manager", "controllerManager": "kube-controller-manager",
	"kubelet": "kubelet", "kubeletExtraArgs": "kubelet", "kubelet-arg": "kubelet", "KUBELET_EXTRA_ARGS": "kubelet", "kubeadm": "kubeadm", "kubectl": "kubectl",
}, []string{"oldVolume"}, map[string][]string{"OldPlugin": {"--plugins", "plugins"}}}

func scanText(name, text string) []Use { return (&scanner{file: name, rules: rules}).scanText(text) }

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

func describe(uses []Use) string {
	var b strings.Builder
	for _, u := range uses {
		if u.IsLabel {
			u.Type = "label"
		}
		details := []string{strconv.Itoa(u.Place.Line), string(u.Type), u.Name, u.Kind, u.Program, u.Value, u.Object, string(u.Doubt), u.Accepted}
		fmt.Fprintln(&b, strings.Join(strings.Fields(strings.Join(details, " ")), " "))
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
			if got, want := readAll(t, saved).Uses, readAll(t, text).Uses; len(want) == 0 || !slices.Equal(got, want) {
				t.Errorf("%s: got %v, want %v", name, got, want)
			}
		}
	}
}

func readAll(t *testing.T, text string) *Input {
	t.Helper()
	in, err := rules.Read(t.Context(), Request{Paths: []string{"-"}, Stdin: strings.NewReader(text)})
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func TestAFileThatCannotBeCheckedDoesNotEndAFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	err := errors.Join(os.WriteFile("huge.yaml", nil, 0o644), os.Truncate("huge.yaml", MaxBytes+1), os.Symlink("kept.env", "link.env"),
		os.WriteFile("data.bin", []byte{0, 1}, 0o644), os.WriteFile("logo.PNG", []byte{0, 1}, 0o644), os.WriteFile("kept.env", []byte("--some-flag"), 0o644))
	if err != nil {
		t.Fatal(err)
	}
	in, err := rules.Read(t.Context(), Request{Paths: []string{"."}})
	if want := ([]Skipped{{"data.bin", NotText}, {"huge.yaml", TooLarge}, {"link.env", Linked}}); err != nil || !slices.Equal(in.Skipped, want) || len(in.Uses) != 1 {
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
		for _, use := range scanText("f", text) {
			if use.Name == "" || use.Place.Line < 1 || use.Place.Line > strings.Count(text, "\n")+1 {
				t.Errorf("impossible use %+v", use)
			}
		}
	})
}
