package tree

import (
	"regexp"
	"strings"
)

var (
	// entryStart is a key and its colon. A key may hold a template's expression, or be quoted as in JSON.
	entryStart = regexp.MustCompile(`^(?:"([^"]*)" ?:|'([^']*)' ?:|((?:[\w./+-]|\{\{[^}]*\}\})+) ?:(?:[ \t]|$))[ \t]*`)
	blockMark  = regexp.MustCompile(`^[|>][-+\d]*$`)
	// opener is a value that leaves all to the lines below: nothing, an anchor or a tag, or a bracket of JSON.
	opener = regexp.MustCompile(`^(?:[&!]\S*|[{\[])?$`)
	// onlyExpressions is a line that a template indents at will, so it says nothing of the structure.
	onlyExpressions = regexp.MustCompile(`^(?:\{\{.*?\}\}[ \t]*)+$`)
	expression      = regexp.MustCompile(`\{\{.*?\}\}|\$\{.*?\}`)
)

// level is a mapping or a list that is open.
type level struct {
	node   *Node
	column int // of its key or dash; a line belongs to it if it starts further right
}

type outliner struct {
	text    string
	levels  []level
	margins margins
	loose   *Node // the lines just before, if they are no YAML
	block   *Node // the "|" value that these lines belong to
	indent  int   // of the key of that value
}

// Outline reads a document by its indentation alone, and never fails. It is for what has no comments left and is
// not valid: templates, scripts, fragments. Lines that are no key and no item become scalars without a key.
func Outline(text string, document Span) *Node {
	root := &Node{Kind: Mapping, At: document.From}
	o := &outliner{text: text, levels: []level{{root, -1}}}
	for line, content := range lines(text, document) {
		content = strings.TrimRight(content, " \t\n")
		if body := strings.TrimLeft(content, " \t"); body != "" {
			o.take(Span{line.From, line.From + len(content)}, body)
		}
	}
	o.endBlock()
	return root
}

func (o *outliner) take(line Span, body string) {
	at := line.To - len(body)
	isExpression := body[0] == '{' && onlyExpressions.MatchString(body)
	column := o.levels[len(o.levels)-1].column + 1
	if !isExpression {
		column = o.margins.column(o.text[line.From:at], body)
	}
	if o.block != nil && (column > o.indent || isExpression) {
		if o.block.Text == "" {
			o.block.TextAt = line.From
		}
		o.block.Text = o.text[o.block.TextAt:line.To]
		return
	}
	o.endBlock()
	for startsWithMark(body, "-") {
		rest := strings.TrimLeft(body[1:], " \t")
		o.openItem(column, at)
		column, at, body = column+len(body)-len(rest), at+len(body)-len(rest), rest
		if !startsWithMark(body, "-") && !entryStart.MatchString(body) {
			o.setValue(at, body)
			return
		}
	}
	switch m := entryStart.FindStringSubmatch(body); {
	case m != nil:
		o.open(column, &Node{Key: m[1] + m[2] + m[3], At: at}, Mapping)
		o.setValue(at+len(m[0]), body[len(m[0]):])
	case body == "{" && o.parent(column) != o.levels[0].node: // an item of a list in JSON
		o.open(column, &Node{At: at}, List)
	case o.loose == nil && body[0] == '{' && strings.HasSuffix(strings.TrimSuffix(body, ","), "}") && !strings.HasPrefix(body, "{{"):
		o.open(column, &Node{At: at}, List)
		o.setValue(at, body)
	case o.loose != nil:
		o.loose.Text = o.text[o.loose.TextAt:line.To]
	case isExpression:
		root := o.levels[0].node
		root.Children = append(root.Children, &Node{At: at, TextAt: at, Text: body, IsString: true})
	default:
		o.addLoose(column, &Node{At: at, TextAt: at, Text: body, IsString: true, IsBlock: true})
	}
}

// parent closes the levels that a line at a column has left, and returns the one that it is in.
func (o *outliner) parent(column int) *Node {
	for o.levels[len(o.levels)-1].column >= column || len(o.levels) > maxDepth {
		o.levels = o.levels[:len(o.levels)-1]
	}
	return o.levels[len(o.levels)-1].node
}

func (o *outliner) open(column int, node *Node, parentKind Kind) {
	parent := o.parent(column)
	if parent.Kind != Mapping {
		parent.Kind = parentKind
	}
	parent.Children, o.levels, o.loose = append(parent.Children, node), append(o.levels, level{node, column}), nil
}

// openItem allows for a dash that stands in the column of its list's key.
func (o *outliner) openItem(column, at int) {
	o.parent(column + 1)
	if last := &o.levels[len(o.levels)-1]; last.column == column && last.node.Key != "" && last.node.Kind != Mapping {
		item := &Node{At: at}
		last.node.Kind, last.node.Children = List, append(last.node.Children, item)
		o.levels, o.loose = append(o.levels, level{item, column}), nil
		return
	}
	if last := len(o.levels) - 1; o.levels[last].column == column && o.levels[last-1].column == column {
		o.levels = o.levels[:last] // the item before
		o.openItem(column, at)
		return
	}
	o.open(column, &Node{At: at}, List)
}

// addLoose puts lines that are no YAML where they stand. Below a key that has no value yet, they are its value.
func (o *outliner) addLoose(column int, text *Node) {
	parent := o.parent(column)
	if o.loose = text; parent.Kind == Scalar && parent.Text != "" { // they go on from the line above
		o.loose, parent.IsBlock, parent.Text = parent, true, o.text[parent.TextAt:text.At+len(text.Text)]
		return
	}
	if parent.Kind == Scalar {
		parent.Kind = List
	}
	parent.Children = append(parent.Children, text)
}

func (o *outliner) setValue(at int, value string) {
	last := o.levels[len(o.levels)-1]
	node := last.node
	node.TextAt, value = at, strings.TrimSuffix(value, ",")
	switch {
	case opener.MatchString(value):
	case blockMark.MatchString(value):
		node.IsString, node.IsBlock, o.block, o.indent = true, true, node, last.column
	case value[0] == '[' || value[0] == '{' && !strings.HasPrefix(value, "{{"):
		o.setFlow(node, value)
	case len(value) > 1 && strings.ContainsRune(`"'`, rune(value[0])) && value[len(value)-1] == value[0]:
		node.Text, node.TextAt, node.IsString = value[1:len(value)-1], at+1, true
	default:
		node.Text = value
	}
}

// setFlow parses a value in brackets. A template's expressions would be brackets too, so they are masked.
func (o *outliner) setFlow(node *Node, value string) {
	masked := expression.ReplaceAllStringFunc(value, func(found string) string { return strings.Repeat("$", len(found)) })
	parsed, err := Parse(masked, Span{0, len(masked)})
	if err != nil || len(parsed) != 1 {
		node.Text = value
		return
	}
	node.Kind, node.Children = parsed[0].Kind, parsed[0].Children
	shift(node.Children, node.TextAt)
}

func shift(nodes []*Node, by int) {
	for _, node := range nodes {
		node.At, node.TextAt = node.At+by, node.TextAt+by
		shift(node.Children, by)
	}
}

// endBlock takes the margin off a block's lines, so that they can be read as a file of their own.
func (o *outliner) endBlock() {
	if o.block == nil {
		return
	}
	margin := ""
	for line := range strings.Lines(o.block.Text) {
		if body := strings.TrimLeft(line, " \t"); body != "\n" && !strings.HasPrefix(body, "{{") {
			margin = line[:len(line)-len(body)]
			break
		}
	}
	o.block.Text = strings.ReplaceAll(strings.TrimPrefix(o.block.Text, margin), "\n"+margin, "\n")
	o.block = nil
}
