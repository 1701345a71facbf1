package diag

import (
	"fmt"
	"path"
	"strings"
)

var (
	escapeData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	escapeProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// Annotation writes a finding as one workflow command of GitHub Actions.
// dir is the site's folder within the repository.
func Annotation(d Diagnostic, dir string) string {
	// GitHub annotates ten findings of a sort at most, and its log shows only the messages of the others.
	file := Printable(path.Join(dir, d.File))
	message := fmt.Sprintf("%s:%d: %s", file, max(d.Line, 1), Printable(d.Message))
	if source := strings.TrimSpace(d.Source); source != "" {
		message += "\n| " + Printable(Shorten(source, 160))
	}
	if d.Suggestion != "" {
		message += "\nfix: " + Printable(d.Suggestion)
	}
	return fmt.Sprintf("::%s file=%s,line=%d,title=%s::%s", d.Severity,
		escapeProperty.Replace(file), max(d.Line, 1),
		escapeProperty.Replace(d.Rule), escapeData.Replace(message))
}

// Notice writes a remark that belongs to no file as a workflow command.
func Notice(title, message string) string {
	return "::notice title=" + escapeProperty.Replace(title) + "::" + escapeData.Replace(Printable(message))
}
