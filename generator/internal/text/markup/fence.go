package markup

import "strings"

// Fence is the run of backticks or tildes that opens a code block, or "" for none.
// It serves those who read Markdown line by line, where a parser would let one unclosed block swallow the rest.
type Fence string

// OpeningFence returns the fence that a line would open. Any indentation is allowed, as the line may be in a list.
func OpeningFence(line string) Fence {
	line = strings.TrimSpace(line)
	if !strings.HasPrefix(line, "```") && !strings.HasPrefix(line, "~~~") {
		return ""
	}
	info := strings.TrimLeft(line, line[:1])
	if strings.Contains(info, "`") { // inline code
		return ""
	}
	return Fence(line[:len(line)-len(info)])
}

// IsClosedBy reports whether a line ends the block that the fence opened.
func (f Fence) IsClosedBy(line string) bool {
	line = strings.TrimSpace(line)
	return f != "" && strings.HasPrefix(line, string(f)) && strings.Trim(line, string(f[:1])) == ""
}

// Take moves past a line, and reports whether it belongs to a code block, fences included.
func (f *Fence) Take(line string) bool {
	if *f == "" {
		*f = OpeningFence(line)
		return *f != ""
	}
	if f.IsClosedBy(line) {
		*f = ""
	}
	return true
}
