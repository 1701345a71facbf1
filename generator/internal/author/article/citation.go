package article

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
)

// citation is the "(#128184, @author) [SIG Storage]" that ends an entry.
type citation struct {
	prs      []content.PR
	author   content.Handle
	typed    string
	rest     string   // the entry without it
	leftOut  []string // what it says that a guide has no place for
	conflict string   // a link whose text and address name different PRs
}

const (
	invisible = `[\p{Cf}\x{fff0}-\x{fff8}]*`
	prToken   = `\[[^\[\]]*\]\(https?://[^\s()]+/pull/\d+[^\s()]*\)|<?https?://[^\s(),]+/pull/\d+[\w/]*>?|(?:PR:? ?)?(?:[\w.-]+/[\w.-]+)?#` + invisible + `\d+`
	handle    = `@` + invisible + `[\w-]+(?:\[bot\])?`
	whoToken  = `\[` + handle + `\]\([^\s()]+\)|` + "`" + handle + "`|" + handle
	token     = `(?:` + prToken + `|` + whoToken + `)`
	tokens    = token + `(?:[\s,、､]*` + token + `)*`
	kep       = `[,、]\s*(?:\[KEP[ -]#?\d+\]\([^\s()]+\)|KEP[ -]#?\d+)`
	bracketed = `\(\s*` + tokens + `(?:\s*[,、]\s*[A-Za-z][\w-]*)?(?:\s*` + kep + `)*\s*\)`
	sigList   = `(?:\s*\\?\[(?i:sig)[ /][^\[\]]*\])*`
)

var (
	tokenPattern = regexp.MustCompile(token)
	// In each of these, group 1 is the citation, 2 the SIGs, and 3 what closes the sentence after them.
	lastBrackets = regexp.MustCompile(`\s*(` + bracketed + `)(` + sigList + `)\s*([.。｡]?)\s*$`)
	closing      = regexp.MustCompile(`\s*((?:` + bracketed + `\s*)+)(` + sigList + `)\s*([.。｡]?)\s*$`)
	unbracketed  = regexp.MustCompile(`(?:^|\s+|\B)(` + tokens + `)(` + sigList + `)\s*()$`)
	midway       = regexp.MustCompile(`[ \t]*(` + bracketed + `)(` + sigList + `)()`)
	opening      = regexp.MustCompile(`^(` + tokens + `)()(?::\s*|\s+)()`)

	numberInText  = regexp.MustCompile(`(?:([\w.-]+/[\w.-]+))?#` + invisible + `(\d+)`)
	numberInURL   = regexp.MustCompile(`(https?://[^\s()]+)/pull/(\d+)`)
	kepInCitation = regexp.MustCompile(kep)
	bareHandle    = regexp.MustCompile(`[,、]\s*([A-Za-z][\w-]*\s*\))`)
	handleInText  = regexp.MustCompile(`@` + invisible + `([\w-]+(?:\[bot\])?)`)
)

// cites reports whether text ends with a PR number in brackets, which marks an entry wherever it stands.
func (im *importer) cites(text string) bool { return len(im.citation(text, closing).prs) > 0 }

// citation reads the citation in the first of the forms that text has.
func (im *importer) citation(text string, forms ...*regexp.Regexp) citation {
	if !strings.ContainsAny(text, "#＃/") {
		return citation{rest: text}
	}
	// The patterns are slow, and no citation is anywhere near this long.
	const longest = 4096
	if cut := len(text) - longest; cut > 0 {
		for !utf8.RuneStart(text[cut]) {
			cut++
		}
		c := im.citation(text[cut:], slices.DeleteFunc(slices.Clone(forms), func(form *regexp.Regexp) bool { return form == opening })...)
		c.rest = text[:cut] + c.rest
		return c
	}
	// Narrowing keeps the number of characters, so places in one text are places in the other.
	narrow := strings.Map(func(r rune) rune {
		if p := width.LookupRune(r); p.Kind() == width.EastAsianFullwidth && p.Narrow() != 0 {
			return p.Narrow()
		}
		return r
	}, text)
	original := func(from, to int) string {
		return string([]rune(text)[utf8.RuneCountInString(narrow[:from]):utf8.RuneCountInString(narrow[:to])])
	}
	for _, form := range forms {
		m := findOutsideLink(form, narrow)
		if m == nil {
			continue
		}
		if c := im.readTokens(narrow[m[2]:m[3]]); len(c.prs) > 0 {
			before := original(0, m[0])
			c.typed = original(m[2], m[5])
			if !strings.HasSuffix(before, "。") && !strings.HasSuffix(before, ".") {
				before += original(m[6], m[7])
			}
			if keps := kepInCitation.FindAllString(narrow[m[2]:m[3]], -1); keps != nil { // a guide names a KEP in its text
				before += " (" + strings.TrimLeft(strings.Join(keps, ""), ",、 ") + ")"
			}
			c.rest = strings.TrimRightFunc(before+original(m[1], len(narrow)), unicode.IsSpace)
			if sigs := strings.TrimSpace(original(m[4], m[5])); sigs != "" {
				c.leftOut = append(c.leftOut, sigs)
			}
			return c
		}
	}
	return citation{rest: text}
}

// findOutsideLink passes over brackets that only end a link, as in [text](https://…/pull/1).
func findOutsideLink(form *regexp.Regexp, text string) []int {
	m := form.FindStringSubmatchIndex(text)
	if m == nil || !strings.HasSuffix(text[:m[2]], "]") || !strings.HasPrefix(text[m[2]:], "(http") {
		return m
	}
	end := m[2] + strings.IndexByte(text[m[2]:], ')')
	return form.FindStringSubmatchIndex(strings.Repeat("x", end) + text[end:])
}

// readTokens returns no PRs if any of them belongs to another repository.
func (im *importer) readTokens(text string) citation {
	var c citation
	for _, token := range tokenPattern.FindAllString(bareHandle.ReplaceAllString(kepInCitation.ReplaceAllString(text, ""), ", @$1"), -1) {
		inText, inURL := numberInText.FindStringSubmatch(token), numberInURL.FindStringSubmatch(token)
		number := inText
		if inURL != nil {
			number = inURL
			if inText != nil && inText[2] != inURL[2] {
				c.conflict += token
			}
			if label, _, linked := strings.Cut(token, "]("); linked && inText == nil && lettersAndDigits(label) != inURL[2] {
				return citation{} // the link's text is part of the sentence
			}
		}
		if number == nil {
			var author content.Handle
			if c.author != "" || author.UnmarshalText([]byte(handleInText.FindStringSubmatch(token)[1])) != nil {
				c.leftOut = append(c.leftOut, token)
			} else {
				c.author = author
			}
			continue
		}
		pr, err := content.ParsePR(number[2])
		if repo := strings.ToLower(im.Project.Repo); err != nil || repo != "" && !strings.HasSuffix(repo, strings.ToLower(number[1])) {
			return citation{}
		}
		if !slices.Contains(c.prs, content.PR(pr)) {
			c.prs = append(c.prs, content.PR(pr))
		}
	}
	return c
}
