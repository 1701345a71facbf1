package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"log"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

const (
	latency = 50 * time.Millisecond
	// patience is how long a page may take before it counts as having no answer.
	patience = 15 * time.Second
)

var (
	//go:embed queries.txt
	queriesText string
	//go:embed harness.js
	harness string
)

// contender gives the address of a search in a language.
type contender func(lang, query string) string

func ourPage(folder string) contender {
	return func(lang, query string) string { return folder + "/" + lang + "/search/?q=" + url.QueryEscape(query) }
}

func theirPage(lang, query string) string {
	return theirFolder + "/" + lang + ".html?q=" + url.QueryEscape(query)
}

// hitsOnly tells the harness not to wait for counts.
func hitsOnly(page contender) contender {
	return func(lang, query string) string { return page(lang, query) + "#hits" }
}

// samples are one contender's measurements of one query.
type samples struct {
	bytes, requests float64
	shown           []string  // IDs, from the top
	cold, slow      []float64 // in milliseconds
}

type outcome struct {
	query                 string
	ours, theirs, tenfold samples
}

type tab struct {
	ctx  context.Context
	host *host
	url  string
}

// At a desktop's width our page shows its counts.
const width, height = 1280, 900

// openTab serves dir to a browser.
func openTab(chromium, dir string) (t tab, stop func(), err error) {
	h := &host{dir: dir}
	server := httptest.NewServer(h)
	ctx, stopBrowser := chromedp.NewExecAllocator(context.Background(), browser.Options(chromium)...)
	ctx, closeTab := chromedp.NewContext(ctx, chromedp.WithErrorf(func(string, ...any) {}))
	if err = chromedp.Do(ctx, chromedp.EmulateViewport(width, height)); err == nil {
		_, err = chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: harness})
	}
	return tab{ctx, h, server.URL}, func() { closeTab(); stopBrowser(); server.Close() }, err
}

// measureQueries alternates between the contenders, so that a busy machine slows both alike.
func (t tab) measureQueries(rounds int) (outcomes []outcome, err error) {
	for line := range strings.Lines(queriesText) {
		lang, query, _ := strings.Cut(strings.TrimSpace(line), " ")
		if lang == "#" {
			continue
		}
		o := outcome{query: query}
		visit := func(into *samples, page contender, delay time.Duration) {
			if err == nil {
				err = t.visit(into, page(lang, query), delay)
			}
		}
		// These first visits also have the host compress the files, which a real one has done long before.
		visit(&o.tenfold, ourPage(tenfoldFolder), 0)
		visit(&samples{}, theirPage, 0)
		visit(&samples{}, ourPage(siteFolder), 0)
		for range rounds {
			for _, delay := range []time.Duration{0, latency} {
				visit(&o.theirs, theirPage, delay)
				visit(&o.ours, ourPage(siteFolder), delay)
			}
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", query, err)
		}
		outcomes = append(outcomes, o)
	}
	return outcomes, nil
}

func (t tab) visit(into *samples, address string, delay time.Duration) error {
	if err := chromedp.Do(t.ctx, chromedp.Navigate("about:blank")); err != nil {
		return err
	}
	t.host.latency.Store(int64(delay))
	t.host.bytes.Store(0)
	t.host.requests.Store(0)
	if err := chromedp.Do(t.ctx, chromedp.Navigate(t.url+"/"+address)); err != nil {
		return err
	}
	type answer struct {
		Time  float64  `json:"time"`
		Shown []string `json:"shown"`
	}
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	got, err := chromedp.Run(ctx, chromedp.Evaluate[answer]("answer", chromedp.EvalAwaitPromise))
	into.bytes, into.requests, into.shown = float64(t.host.bytes.Load()), float64(t.host.requests.Load()), got.Shown
	if delay == 0 {
		into.cold = append(into.cold, got.Time)
	} else {
		into.slow = append(into.slow, got.Time)
	}
	return err
}

// answers counts the held-out questions that have a right answer in the first five.
type answers struct{ asked, ours, theirs int }

func (t tab) askQuestions() (a answers, err error) {
	text, err := os.ReadFile(filepath.Join("generator", "internal", "site", "search", "testdata", "questions-held-out.tsv"))
	if err != nil {
		return a, err
	}
	for line := range strings.Lines(string(text)) {
		fields := strings.SplitN(strings.TrimSpace(line), "\t", 3)
		isRight := func(id string) bool { return slices.Contains(strings.Fields(fields[1]), id) }
		for count, page := range map[*int]contender{&a.ours: ourPage(siteFolder), &a.theirs: theirPage} {
			var got samples
			if err := t.visit(&got, hitsOnly(page)(fields[0], fields[2]), 0); errors.Is(err, context.DeadlineExceeded) {
				log.Printf("no answer at %s", page(fields[0], fields[2]))
			} else if err != nil {
				return a, fmt.Errorf("question %d: %w", a.asked+1, err)
			}
			if slices.ContainsFunc(got.shown[:min(len(got.shown), 5)], isRight) {
				*count++
			}
		}
		a.asked++
	}
	return a, nil
}
