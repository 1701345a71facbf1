package content

import (
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

func problem(text []byte, isNot, suggestion string) error {
	return yamlfile.Problem{Message: fmt.Sprintf("%q is not %s", text, isNot), Suggestion: suggestion}
}

// PR is a pull request's number.
type PR int

var prPattern = regexp.MustCompile(`^#?(\d{1,9})$`)

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *PR) UnmarshalText(text []byte) error {
	if m := prPattern.FindSubmatch(text); m != nil {
		if n, _ := strconv.Atoi(string(m[1])); n > 0 {
			*p = PR(n)
			return nil
		}
	}
	return problem(text, "a PR number", "write its digits, as in 128184; list several as [1, 2] under also")
}

// Slug names a change that has no PR.
type Slug string

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Slug) UnmarshalText(text []byte) error {
	if prPattern.Match(text) {
		return problem(text, "a name but a number", "write it as pr:")
	}
	if name := strings.ToLower(string(text)); config.IsName(name) {
		*s = Slug(name)
		return nil
	}
	return problem(text, "usable in a URL", "use up to 64 lower-case letters, digits and hyphens")
}

// Key names a change by its PR or its id.
type Key string

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *Key) UnmarshalText(text []byte) error {
	key, err := ParseKey(string(text))
	if *k = Key(key); err != nil {
		return problem(text, "a PR number or a change's id", "list them as [128184, 130000]")
	}
	return nil
}

// SIG is a SIG's name.
type SIG string

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *SIG) UnmarshalText(text []byte) error {
	name, err := ParseSIG(string(text))
	if *s = SIG(name); err != nil {
		return problem(text, "a SIG's name", "write it as a guide's file is named, such as api-machinery")
	}
	return nil
}

// Handle is an account name.
type Handle string

var handlePattern = regexp.MustCompile(`^@?([\p{L}\p{N}_][\p{L}\p{N}_.-]{0,63}(?:\[bot\])?)$`)

// UnmarshalText implements encoding.TextUnmarshaler.
func (h *Handle) UnmarshalText(text []byte) error {
	m := handlePattern.FindSubmatch(text)
	if m == nil {
		return problem(text, "a handle", "write an account name such as octo-cat; list several as [a, b]")
	}
	*h = Handle(m[1])
	return nil
}

// Date is a day, as YYYY-MM-DD.
type Date string

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Date) UnmarshalText(text []byte) error {
	day, err := time.Parse("2006-1-2", strings.ReplaceAll(string(text), "/", "-"))
	if err != nil {
		return problem(text, "a date", "write it as YYYY-MM-DD")
	}
	*d = Date(day.Format(time.DateOnly))
	return nil
}

// Hash identifies an official text.
type Hash string

var hashPattern = regexp.MustCompile(`^[0-9a-fA-F]{8}$`)

// UnmarshalText implements encoding.TextUnmarshaler.
func (h *Hash) UnmarshalText(text []byte) error {
	if !hashPattern.Match(text) {
		return problem(text, "a hash of eight hexadecimal digits", "remove it, or restore what enpitsu wrote")
	}
	*h = Hash(strings.ToLower(string(text)))
	return nil
}

// Identifier names a gate, a metric or a label.
type Identifier string

// UnmarshalText implements encoding.TextUnmarshaler.
func (i *Identifier) UnmarshalText(text []byte) error {
	if !names.NamePattern.Match(text) {
		return problem(text, "an identifier", "write one name, of letters, digits and underscores")
	}
	*i = Identifier(text)
	return nil
}

// LinkURL is an http or https address.
type LinkURL string

// UnmarshalText implements encoding.TextUnmarshaler.
func (l *LinkURL) UnmarshalText(text []byte) error {
	if u, err := url.Parse(string(text)); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return problem(text, "a web address", "start it with https://")
	}
	*l = LinkURL(text)
	return nil
}

// ParsePR reads a PR number as people type it: 128184, #128184, or in full-width digits.
func ParsePR(s string) (int, error) {
	var pr PR
	err := pr.UnmarshalText([]byte(yamlfile.Fold(s)))
	return int(pr), err
}

var prAddress = regexp.MustCompile(`^https?://.*/pull/(\d+)(?:[/?#].*)?$`)

// ParseKey reads what names a change: a PR's number or address, or the id of a change that has none.
func ParseKey(s string) (string, error) {
	folded := prAddress.ReplaceAllString(yamlfile.Fold(s), "$1")
	if pr, err := ParsePR(folded); err == nil {
		return strconv.Itoa(pr), nil
	}
	var slug Slug
	if slug.UnmarshalText([]byte(folded)) != nil || strings.Trim(folded, "0123456789") == "" {
		return "", fmt.Errorf("%q is neither a PR number such as 128184 nor a change's id", s)
	}
	return string(slug), nil
}

// ParseRelease reads a release as people type it: 1.33, v1.33.0, or in full-width digits.
func ParseRelease(s string) (kb.Version, error) { return kb.ParseVersion(yamlfile.Fold(s)) }

// ParseSIG reads a SIG as people type it: storage, SIG-Storage, sig/storage or "API Machinery".
func ParseSIG(s string) (string, error) {
	sig := strings.NewReplacer(" ", "-", "_", "-").Replace(strings.ToLower(yamlfile.Fold(s)))
	sig = strings.TrimPrefix(strings.TrimPrefix(sig, "sig/"), "sig-")
	if !config.IsName(sig) {
		return "", fmt.Errorf("%q is not a SIG's name such as storage or api-machinery", s)
	}
	return sig, nil
}
