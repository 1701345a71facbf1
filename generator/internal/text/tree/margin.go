package tree

import "strings"

// margins turns indentation into columns. Where tabs and spaces are mixed nobody can know how
// wide a tab was, so a line is placed by the one before it.
type margins struct {
	columns map[string]int // of each margin, as last seen
	last    string
	inside  int // a column within the block that the last line opens, or 0
}

func (m *margins) column(margin, body string) int {
	if m.columns == nil {
		m.columns = map[string]int{}
	}
	previous := m.columns[m.last]
	column, seen := m.columns[margin]
	deeper, shallower := strings.HasPrefix(margin, m.last), strings.HasPrefix(m.last, margin)
	switch {
	case deeper, shallower && !seen && margin != "":
		column = previous + len(margin) - len(m.last)
	case shallower:
	case m.inside > 0:
		column = m.inside
	case !seen:
		column = previous
	}
	m.columns[margin], m.last, m.inside = column, margin, 0
	if strings.HasSuffix(strings.TrimRight(body, " \t"), ":") {
		m.inside = column + len(body) - len(strings.TrimLeft(body, "- \t")) + 1
	}
	return column
}
