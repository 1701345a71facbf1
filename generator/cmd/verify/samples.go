package main

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"reflect"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
)

//go:embed samples.yaml
var samplesFile []byte

// kindSamples is one kind in samples.yaml.
type kindSamples struct {
	URL          string
	Base         any
	Subresources map[string]string // by the start of the paths that only they can set
	Fields       map[string]any    // what to lay over Base, by field; a list has a form for each era of the API
}

func readSamples() (kinds map[string]kindSamples, err error) {
	data, err := yaml.YAMLToJSON(samplesFile) // so that numbers have the type that they have in an answer
	if err != nil {
		return nil, err
	}
	return kinds, json.Unmarshal(data, &kinds)
}

// offer is an object that sets one field.
type offer struct {
	URL, Subresource, Path string
	Base                   any
	Overlays               []any // the first that a release knows counts
}

// newOffer finds a field in its sample by the history's paths, which tests those too.
func newOffer(kind string, samples kindSamples, field *history.Timeline) (offer, error) {
	o := offer{URL: samples.URL, Base: samples.Base, Overlays: []any{samples.Fields[field.Name]}}
	if forms, isList := o.Overlays[0].([]any); isList {
		o.Overlays = forms
	}
	for _, o.Path = range field.PathsIn(kind) {
		if valueAt(o.Overlays[0], o.Path) == nil {
			continue
		}
		for start, subresource := range samples.Subresources {
			if strings.HasPrefix(o.Path, start) {
				o.Subresource = subresource
			}
		}
		return o, nil
	}
	return o, fmt.Errorf("the sample of %s sets none of its paths in %s: %v", field.Name, kind, field.PathsIn(kind))
}

// What a server does with a field. A refusal is followed by the server's message.
const (
	kept    = "kept"
	dropped = "dropped"
	refused = "refused"
	unknown = "unknown" // the release has no such field
)

// to sends the offer to a server, and returns what became of the field.
func (o offer) to(s *apiServer) (outcome string, err error) {
	for _, top := range o.Overlays {
		if outcome, err = o.send(s, top); outcome != unknown {
			break
		}
	}
	return outcome, err
}

func (o offer) send(s *apiServer, top any) (string, error) {
	method, url, base := http.MethodPost, o.URL, overlay(o.Base, map[string]any{"metadata": map[string]any{"generateName": "sample-"}})
	if o.Subresource == "status" { // a status may be valid only beside some spec, and creating an object ignores the status itself
		base = overlay(base, top)
	}
	if o.Subresource != "" {
		status, body, err := s.send(method, url, base)
		if err != nil || status != http.StatusCreated || json.Unmarshal(body, &base) != nil {
			return "", fmt.Errorf("creating the base object at %s: %d %.300s %w", url, status, body, err)
		}
		method, url = http.MethodPut, fmt.Sprint(url, "/", valueAt(base, "metadata.name"), "/", o.Subresource)
	}
	status, body, err := s.send(method, url+"?fieldValidation=Strict&dryRun=All", overlay(base, top))
	if err != nil {
		return "", err
	}
	var answer any
	if err := json.Unmarshal(body, &answer); err != nil {
		return "", fmt.Errorf("%s: %d %.300s", url, status, body)
	}
	message, stored := fmt.Sprint(valueAt(answer, "message")), valueAt(answer, o.Path)
	switch {
	case status == http.StatusBadRequest && strings.Contains(message, "unknown field"):
		return unknown, nil
	case status == http.StatusUnprocessableEntity:
		_, why, _ := strings.Cut(message, " is invalid: ")
		return refused + ": " + why, nil
	case status >= http.StatusBadRequest:
		return "", fmt.Errorf("%s: %d %s", url, status, message)
	case reflect.DeepEqual(overlay(stored, valueAt(top, o.Path)), stored): // the server may add defaults
		return kept, nil
	}
	return dropped, nil
}

// valueAt follows a path, through the first item of each list.
func valueAt(value any, path string) any {
	for _, key := range history.Keys(path) {
		if list, isList := value.([]any); isList && len(list) > 0 {
			value = list[0]
		}
		object, _ := value.(map[string]any)
		value = object[key]
	}
	return value
}

// overlay returns base with top laid over it: objects by key, and lists by position.
func overlay(base, top any) any {
	switch top := top.(type) {
	case map[string]any:
		object, _ := base.(map[string]any)
		merged := map[string]any{}
		maps.Copy(merged, object)
		for key, value := range top {
			merged[key] = overlay(merged[key], value)
		}
		return merged
	case []any:
		list, _ := base.([]any)
		merged := make([]any, max(len(list), len(top)))
		copy(merged, list)
		for i, value := range top {
			merged[i] = overlay(merged[i], value)
		}
		return merged
	}
	return top
}
