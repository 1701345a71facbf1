package names

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

var (
	// kepName takes "KEP-127", "KEP #127" and "KEP 127".
	kepName   = regexp.MustCompile(`^(?i:KEP)(?:-|[ :]{0,2}#?)([1-9]\d{1,4})\b`)
	kepInText = regexp.MustCompile(`\b` + kepName.String()[len("^"):])
	// kepAddress takes the short links, a KEP's folder and its tracking issue. A number with a leading zero or of
	// eight digits is an older serial or a date, and a pull request to the enhancements repository has a number of its own.
	kepAddress = regexp.MustCompile(`(?:\b(?:kep|features)\.k8s\.io|/enhancements/issues?|/keps(?:/[a-z][\w-]*)+)/([1-9]\d{0,4})\b`)
)

// KEPName is how a KEP is written.
func KEPName(number int) string { return "KEP-" + strconv.Itoa(number) }

// KEPURL is a KEP's short link.
func KEPURL(number int) string { return "https://kep.k8s.io/" + strconv.Itoa(number) }

// LinkedKEPs returns the KEPs whose addresses a text holds.
func LinkedKEPs(text string) (numbers []int) {
	if !strings.Contains(text, "kep") && !strings.Contains(text, "/enhancements/") && !strings.Contains(text, "features.") {
		return nil
	}
	for _, m := range kepAddress.FindAllStringSubmatch(text, -1) {
		n, _ := strconv.Atoi(m[1]) // the pattern takes only digits
		numbers = append(numbers, n)
	}
	return numbers
}

// NamedKEPs returns the KEPs that a text links to or names, each once.
func NamedKEPs(text string) []int {
	numbers := LinkedKEPs(text)
	for _, m := range kepInText.FindAllStringSubmatch(text, -1) {
		n, _ := strconv.Atoi(m[1]) // the pattern takes only digits
		numbers = append(numbers, n)
	}
	return lists.Union(nil, numbers...)
}

// KEPAt returns the number of the KEP that is named from word i on, and where the naming ends.
func (p Passage) KEPAt(i int) (number string, end int) {
	w := p.Words[i]
	if len(w.Text) < 3 || !strings.EqualFold(w.Text[:3], "kep") {
		return "", 0
	}
	if m := kepName.FindStringSubmatch(p.Text[w.Start:min(len(p.Text), w.Start+16)]); m != nil {
		return m[1], w.Start + len(m[0])
	}
	return "", 0
}
