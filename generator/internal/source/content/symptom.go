package content

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

const (
	// Search puts a change first for every message that contains its symptom, so "not found" must not be one.
	minSymptomLetters = 12
	// A longer one is a whole log line, which no other reader's line will contain.
	maxSymptomLength = 200
)

// CheckSymptom says why a text cannot be a symptom, or returns nil.
func CheckSymptom(text string) error {
	switch letters := len(lists.Where([]rune(text), unicode.IsLetter)); {
	case strings.ContainsFunc(text, unicode.IsControl):
		return errors.New("a symptom is one line")
	case letters < minSymptomLetters:
		return fmt.Errorf("a symptom of fewer than %d letters would match unrelated messages", minSymptomLetters)
	case utf8.RuneCountInString(text) > maxSymptomLength:
		return fmt.Errorf("a symptom has at most %d characters", maxSymptomLength)
	}
	return nil
}

// SymptomAdvice goes with an error of CheckSymptom.
const SymptomAdvice = "keep the part that identifies the message, and write … for a name in it"

func checkSymptoms(doc *yamlfile.Document, symptoms []yamlfile.Text) {
	for _, s := range symptoms {
		if err := CheckSymptom(strings.TrimSpace(s.Value)); err != nil && !doc.HasErrorAt(s.Line) {
			doc.Errorf(s.Line, "wrong-value", SymptomAdvice, "%v", err)
		}
	}
}

// Symptoms returns messages as a file holds them.
func Symptoms(messages []string) []yamlfile.Text {
	return each(messages, func(message string) yamlfile.Text { return yamlfile.Text{Value: message} })
}

func symptomsOf(texts []yamlfile.Text) []string {
	return each(texts, func(t yamlfile.Text) string { return strings.TrimSpace(t.Value) })
}
