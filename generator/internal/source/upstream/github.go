package upstream

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/upstream/format"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

const (
	// maxPages, of 100 releases each, ends a server's endless list.
	maxPages = 100
	// secondaryLimitPause is what GitHub asks for where it names no time.
	secondaryLimitPause = time.Minute

	tokenAdvice = "put a token in GH_TOKEN or GITHUB_TOKEN; for a host other than github.com, in GH_ENTERPRISE_TOKEN, with the host in GH_HOST"
)

var (
	// oneAtATime keeps the requests of all sources in a row, as GitHub asks.
	oneAtATime sync.Mutex
	nextLink   = regexp.MustCompile(`<([^<>]*)>\s*;\s*rel="next"`)
	// errCutShort is GitHub's answer to a page past the number of results that it gives.
	errCutShort = errors.New("GitHub lists no more of them")
)

// gitHub asks the REST API of a repository's host.
type gitHub struct {
	first    *url.URL // the first page of its releases
	token    string
	patience time.Duration
}

// newGitHub finds the API from the repository's address. As site.yaml can name any
// host, a token goes only to the one that the environment gives it for.
func newGitHub(source config.Source, patience time.Duration) (*gitHub, error) {
	repo, err := url.Parse(source.Git)
	if err != nil || repo.Scheme != "https" && repo.Scheme != "http" {
		return nil, format.Refusal{Message: "its releases can only be asked for at a web address", Fix: "write git like https://github.com/owner/repo"}
	}
	host := strings.ToLower(repo.Host)
	g := &gitHub{patience: patience, first: &url.URL{Scheme: repo.Scheme, Host: host, Path: "/repos/" + source.Name() + "/releases", RawQuery: "per_page=100"}}
	switch {
	case strings.TrimPrefix(host, "www.") == "github.com":
		g.first.Scheme, g.first.Host, g.token = "https", "api.github.com", cmp.Or(os.Getenv("GH_TOKEN"), os.Getenv("GITHUB_TOKEN"))
		return g, nil
	case strings.HasSuffix(host, ".ghe.com"):
		g.first.Host = "api." + host
	default:
		g.first.Path = "/api/v3" + g.first.Path
	}
	if strings.EqualFold(os.Getenv("GH_HOST"), host) && (repo.Scheme == "https" || net.ParseIP(repo.Hostname()).IsLoopback()) {
		g.token = os.Getenv("GH_ENTERPRISE_TOKEN")
	}
	return g, nil
}

// RoundTrip sends a request, unless a redirect or a link to the next page has led to another host.
func (g *gitHub) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Scheme != g.first.Scheme || !strings.EqualFold(request.URL.Host, g.first.Host) {
		return nil, format.Refusal{Message: "the answer leads to another host, " + request.URL.Host, Fix: "if the repository has moved, write its new address in git"}
	}
	request = request.Clone(request.Context())
	request.Header.Set("Accept", "application/vnd.github+json")
	request.Header.Set("X-GitHub-Api-Version", "2022-11-28")
	request.Header.Set("User-Agent", "enpitsu")
	if token := strings.TrimSpace(g.token); token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	return http.DefaultTransport.RoundTrip(request)
}

// releases returns every page as one list. With errCutShort, it returns those that GitHub gave.
func (g *gitHub) releases(ctx context.Context) ([]format.GitHubRelease, error) {
	oneAtATime.Lock()
	defer oneAtATime.Unlock()
	var all []format.GitHubRelease
	size := 0
	for n, address := 0, g.first.String(); address != ""; n++ {
		if n == maxPages || size > maxSourceBytes {
			return nil, fmt.Errorf("its releases go past the limit of %d pages and %d MB", maxPages, maxSourceBytes>>20)
		}
		var page []format.GitHubRelease
		var next string
		if err := withRetries(ctx, func() (err error) { page, next, err = g.page(ctx, address); return err }); err != nil {
			return all, err
		}
		for _, release := range page {
			size += len(release.Body)
		}
		all, address = append(all, page...), next
	}
	return all, nil
}

func (g *gitHub) page(ctx context.Context, address string) (releases []format.GitHubRelease, next string, err error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	timer := time.AfterFunc(g.patience, func() { stop(fmt.Errorf("timed out: nothing came from the server for %s", g.patience)) })
	defer timer.Stop()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, "", err
	}
	response, err := (&http.Client{Transport: g}).Do(request)
	if err != nil {
		return nil, "", cmp.Or(context.Cause(ctx), err)
	}
	defer response.Body.Close()
	body := io.LimitReader(watched{response.Body, func() { timer.Reset(g.patience) }}, maxSourceBytes)
	if response.StatusCode != http.StatusOK {
		return nil, "", g.failure(response, body)
	}
	if err := json.NewDecoder(body).Decode(&releases); err != nil {
		return nil, "", cmp.Or(context.Cause(ctx), fmt.Errorf("the answer is not GitHub's list of releases: %w", err))
	}
	if m := nextLink.FindStringSubmatch(strings.Join(response.Header.Values("Link"), ",")); m != nil {
		next = m[1]
	}
	return releases, next, nil
}

// watched tells of each read, so that a slow answer is not taken for a stalled one.
type watched struct {
	io.Reader
	alive func()
}

func (w watched) Read(data []byte) (int, error) {
	w.alive()
	return w.Reader.Read(data)
}

func (g *gitHub) failure(response *http.Response, body io.Reader) error {
	var answer struct{ Message string }
	_ = json.NewDecoder(body).Decode(&answer) // the status is enough without it
	message := strings.TrimSuffix(fmt.Sprintf("HTTP %d: %s", response.StatusCode, diag.Shorten(answer.Message, 200)), ": ")
	pause, limited := rateLimitPause(response, answer.Message)
	switch {
	case limited && pause <= g.patience:
		return retryLater{format.Refusal{Message: message, Fix: "sync later, or " + tokenAdvice}, pause}
	case limited:
		return format.Refusal{Message: fmt.Sprintf("GitHub's rate limit is used up for another %s", pause.Round(time.Second)), Fix: "sync then, or " + tokenAdvice}
	case response.StatusCode == http.StatusUnprocessableEntity && strings.Contains(answer.Message, "Only the first"):
		return errCutShort
	case response.StatusCode == http.StatusUnauthorized && g.token != "":
		return format.Refusal{Message: message, Fix: "the token in the environment was refused; renew it, or unset it"}
	case response.StatusCode < http.StatusInternalServerError && response.StatusCode != http.StatusRequestTimeout:
		return format.Refusal{Message: message, Fix: "check the address; for a private repository, " + tokenAdvice}
	}
	return errors.New(message)
}

// rateLimitPause returns how long GitHub asks to be left alone, by the order of its documentation.
func rateLimitPause(response *http.Response, message string) (pause time.Duration, limited bool) {
	if response.StatusCode != http.StatusForbidden && response.StatusCode != http.StatusTooManyRequests {
		return 0, false
	}
	if seconds, err := strconv.Atoi(response.Header.Get("Retry-After")); err == nil {
		return time.Duration(seconds) * time.Second, true
	}
	if reset, err := strconv.ParseInt(response.Header.Get("X-RateLimit-Reset"), 10, 64); err == nil && response.Header.Get("X-RateLimit-Remaining") == "0" {
		return time.Until(time.Unix(reset+1, 0)), true
	}
	return secondaryLimitPause, response.StatusCode == http.StatusTooManyRequests || strings.Contains(message, "rate limit")
}
