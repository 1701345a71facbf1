package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net/http"
	"path"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/tree"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// verdictScore counts how often the verdict on a file agrees with a server.
type verdictScore struct {
	right int
	wrong []string
}

func (s *verdictScore) note(agrees bool, format string, args ...any) {
	if agrees {
		s.right++
	} else {
		s.wrong = append(s.wrong, fmt.Sprintf(format, args...))
	}
}

// checkVerdicts compares the verdict with each release's server: on the examples of the `detect` rules, and on which API versions it serves.
func checkVerdicts(h *history.History, planner *plan.Data, releases []*release, dir string) (passed bool, err error) {
	etcd, err := installEtcd(dir)
	if err != nil {
		return false, err
	}
	var examples, versions verdictScore
	for _, r := range releases {
		log.Printf("Offering the rules' examples to the kube-apiserver of %s.", r.version)
		server, err := startAPIServer(r, etcd)
		if err != nil {
			return false, err
		}
		t := serverTrial{server, planner, r.version}
		err = errors.Join(t.examples(h.Project, &examples), t.versions(h, &versions))
		if server.stop(); err != nil {
			return false, err
		}
	}
	for _, wrong := range append(examples.wrong, versions.wrong...) {
		fmt.Println(wrong)
	}
	fmt.Printf("Examples of rules: %d right, %d wrong. API versions served by default: %d right, %d wrong.\n", examples.right, len(examples.wrong), versions.right, len(versions.wrong))
	return examples.wrong == nil && versions.wrong == nil, nil
}

type serverTrial struct {
	server  *apiServer
	planner *plan.Data
	version kb.Version
}

func (t serverTrial) findings(file string) ([]check.Finding, error) {
	input := t.planner.Rules.NewInput(nil)
	_, err := input.Scan("example", strings.NewReader(file), true)
	return check.Checker{Table: t.planner.Table, From: t.version.Series().Previous(), To: t.version}.Findings(input.Uses), err
}

// collection returns where the server takes new objects of a kind, or "" if it does not serve that version of it.
func (t serverTrial) collection(apiVersion, kind string) (string, error) {
	root := "/apis/" + apiVersion
	if !strings.Contains(apiVersion, "/") {
		root = "/api/" + apiVersion
	}
	status, body, err := t.server.send(http.MethodGet, root, nil)
	if err != nil || status != http.StatusOK {
		return "", err
	}
	var discovery struct {
		Resources []struct {
			Name, Kind string
			Namespaced bool
		}
	}
	err = json.Unmarshal(body, &discovery)
	for _, r := range discovery.Resources {
		switch {
		case r.Kind != kind || strings.Contains(r.Name, "/"):
		case r.Namespaced:
			return path.Join(root, "namespaces/default", r.Name), nil
		default:
			return path.Join(root, r.Name), nil
		}
	}
	return "", err
}

func (t serverTrial) examples(project *kb.Project, score *verdictScore) (err error) {
	for c := range project.Changes() {
		for _, e := range c.Entries {
			for _, d := range e.Detect {
				err = errors.Join(err, t.example(c.ID()+" finds", d.Finds, score), t.example(c.ID()+" passes", d.Passes, score))
			}
		}
	}
	return err
}

// example passes over what no server takes, such as a configuration file, and over what only a node or an update refuses.
func (t serverTrial) example(name, file string, score *verdictScore) error {
	roots, _ := tree.Parse(file, tree.Span{To: len(file)}) // enpitsu check reports one that is not valid
	if len(roots) != 1 || roots[0].Get("metadata") == nil || roots[0].Get("status") != nil {
		return nil
	}
	url, err := t.collection(roots[0].Get("apiVersion").String(), roots[0].Get("kind").String())
	if url == "" {
		return err
	}
	status, body, sendErr := t.server.send(http.MethodPost, url+"?fieldValidation=Strict&dryRun=All", roots[0].Value())
	findings, err := t.findings(file)
	blocked := len(findings) > 0 && findings[0].Severity == check.Blocker
	if refused := status != http.StatusCreated; refused || !blocked || !refusedLater[findings[0].Name] {
		score.note(refused == blocked, "%s %s: blocked is %t, but the server says %d %.300s", t.version, name, blocked, status, body)
	}
	return errors.Join(sendErr, err)
}

// refusedLater are the findings that a server's answer to a new object cannot show.
var refusedLater = map[string]bool{
	"volumes.gitRepo": true, // the kubelet refuses it
	"#124061":         true, // the CRD is stored, and never established
}

// versions asks for each kind in each alpha and beta version that the definitions have ever had.
func (t serverTrial) versions(h *history.History, score *verdictScore) error {
	checker := check.Checker{Table: t.planner.Table, From: t.version.Series().Previous(), To: t.version}
	for _, l := range h.OfType(names.API) {
		version, kind := l.API()
		if !names.IsUnstable(version) || l.Text == "" || l.Unstored { // a configuration file, or a request
			continue
		}
		url, err := t.collection(version, kind)
		if err != nil {
			return err
		}
		finding, _ := checker.Judge(manifest.Use{Type: names.API, Name: version, Kind: kind})
		served := finding.Severity != check.Blocker && finding.Effect != check.Off
		score.note(served == (url != ""), "%s %s: the verdict has it served: %t, and the server does not agree", t.version, l.Name, served)
	}
	return nil
}
