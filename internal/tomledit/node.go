package tomledit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/tickcade/tickcade/content"
)

// form is how a node is written.
type form uint8

const (
	text        form = iota
	scalar           // any other single value
	list             // [a, b]
	inline           // { a = b }
	section          // under a [header] or a [[header]], or at the top of the file
	sectionList      // all the [[headers]] of one name
	implied          // only as the start of longer headers
	dotted           // only as the start of longer keys
)

type span struct{ start, end int }

// Node is a value in a File, as it was before any later edit. A nil Node is one that is missing.
type Node struct {
	Key string // in a list, its index

	form     form
	text     string
	source   string
	parent   *Node
	children []*Node
	value    span
	whole    span   // with its key; or a section's header
	keys     []span // wherever its key is written
}

// Get returns what lies at a path of keys and indexes, or nil.
func (n *Node) Get(path ...string) *Node {
	for _, key := range path {
		at := slices.IndexFunc(n.Fields(), func(child *Node) bool { return child.Key == key })
		if at < 0 {
			return nil
		}
		n = n.children[at]
	}
	return n
}

// Find is Get for keys as the game reads them, in any form that content.Normal makes the same.
func (n *Node) Find(path ...string) *Node {
	for _, key := range path {
		at := slices.IndexFunc(n.Fields(), func(child *Node) bool { return content.SameName(child.Key, key) })
		if at < 0 {
			return nil
		}
		n = n.children[at]
	}
	return n
}

// Fields returns what a table or a list holds, in order.
func (n *Node) Fields() []*Node {
	if n == nil {
		return nil
	}
	return n.children
}

// Items returns what a list holds. Any other value counts as a list of itself.
func (n *Node) Items() []*Node {
	if n == nil || n.IsList() {
		return n.Fields()
	}
	return []*Node{n}
}

// IsList reports whether it is a list, in brackets or of [[headers]].
func (n *Node) IsList() bool { return n != nil && (n.form == list || n.form == sectionList) }

// IsText reports whether it is a string.
func (n *Node) IsText() bool { return n != nil && n.form == text }

func (n *Node) isTable() bool { return n != nil && n.form > list && n.form != sectionList }

// Text returns a string, with "\n" between its lines, or a number or a boolean as it is written.
func (n *Node) Text() string {
	if n == nil {
		return ""
	}
	return n.text
}

// Number returns a number, or otherwise.
func (n *Node) Number(otherwise float64) float64 {
	if n == nil || n.form != scalar {
		return otherwise
	}
	if whole, err := strconv.ParseInt(n.text, 0, 64); err == nil {
		return float64(whole)
	}
	if number, err := strconv.ParseFloat(strings.ReplaceAll(n.text, "_", ""), 64); err == nil {
		return number
	}
	return otherwise
}

// Int is Number for a whole one.
func (n *Node) Int(otherwise int) int { return int(n.Number(float64(otherwise))) }

// Value returns the node in a form that can be set elsewhere.
func (n *Node) Value() Value {
	if n.form <= inline {
		return Value(strings.ReplaceAll(n.source, "\r\n", "\n"))
	}
	items, fields := make([]Value, len(n.children)), make([]Field, len(n.children))
	for i, child := range n.children {
		items[i] = child.Value()
		fields[i] = Field{child.Key, items[i]}
	}
	if n.IsList() {
		return List(items...)
	}
	return Table(fields...)
}

func (n *Node) equal(other *Node) bool {
	switch {
	case other == nil || n.IsList() != other.IsList() || n.isTable() != other.isTable() || n.IsText() != other.IsText():
		return false
	case n.IsList():
		return slices.EqualFunc(n.children, other.children, (*Node).equal)
	case n.isTable():
		return len(n.children) == len(other.children) && !slices.ContainsFunc(n.children, func(c *Node) bool { return !c.equal(other.Get(c.Key)) })
	}
	return n.text == other.text || n.Number(0) == other.Number(1) && n.Number(1) == other.Number(0)
}

// statements returns the headers, the keys with values and the items that make up the node.
func (n *Node) statements() (all []*Node) {
	if n.whole != (span{}) {
		all = append(all, n)
	}
	if n.form > inline {
		for _, child := range n.children {
			all = append(all, child.statements()...)
		}
	}
	return all
}

// keysFrom returns the keys that lead to the node from an ancestor, or from the top for nil, without indexes.
func (n *Node) keysFrom(ancestor *Node) []string {
	switch {
	case n == ancestor || n.parent == nil:
		return nil
	case n.parent.IsList():
		return n.parent.keysFrom(ancestor)
	}
	return append(n.parent.keysFrom(ancestor), n.Key)
}

func (n *Node) add(key string, f form) *Node {
	if n.IsList() {
		key = strconv.Itoa(len(n.children))
	}
	n.children = append(n.children, &Node{Key: key, form: f, parent: n})
	return n.children[len(n.children)-1]
}

// parse returns the top table of a text.
func parse(source string) (*Node, error) {
	var parser unstable.Parser
	parser.Reset([]byte(source))
	top := &Node{form: section}
	for current := top; parser.NextExpression(); {
		expression := parser.Expression()
		if expression.Kind == unstable.KeyValue {
			current.addEntry(source, expression)
			continue
		}
		var keys span
		if current, keys = top.descend(expression, implied); expression.Kind == unstable.ArrayTable {
			current.form = sectionList
			current = current.add("", section)
		}
		current.form, current.whole = section, keys
	}
	return top, parser.Error()
}

// descend follows a dotted key and makes what is missing. It also returns where the key is written.
func (n *Node) descend(expression *unstable.Node, made form) (_ *Node, written span) {
	for keys := expression.Key(); keys.Next(); {
		if n.form == sectionList {
			n = n.children[len(n.children)-1]
		}
		key, raw := string(keys.Node().Data), keys.Node().Raw
		if child := n.Get(key); child != nil {
			n = child
		} else {
			n = n.add(key, made)
		}
		place := span{int(raw.Offset), int(raw.Offset + raw.Length)}
		if n.keys = append(n.keys, place); written == (span{}) {
			written = place
		}
		written.end = place.end
	}
	return n, written
}

func (n *Node) addEntry(source string, entry *unstable.Node) (end int) {
	child, keys := n.descend(entry, dotted)
	child.fill(source, entry.Value(), skipFiller(source, keys.end))
	child.whole.start = keys.start
	return child.whole.end
}

// fill reads a value that starts at an offset. The parser gives no range for a list or a table, so their ends are sought.
func (n *Node) fill(source string, value *unstable.Node, start int) {
	end := start + 1
	switch items := value.Children(); value.Kind {
	case unstable.Array:
		for n.form = list; items.Next(); {
			item := n.add("", scalar)
			item.fill(source, items.Node(), skipFiller(source, end))
			end = item.value.end
		}
		end = skipFiller(source, end) + 1
	case unstable.InlineTable:
		for n.form = inline; items.Next(); {
			end = n.addEntry(source, items.Node())
		}
		end = skipFiller(source, end) + 1
	case unstable.String:
		n.form, n.text, end = text, strings.ReplaceAll(string(value.Data), "\r\n", "\n"), start+int(value.Raw.Length)
	default:
		n.form, n.text, end = scalar, string(value.Data), start+int(value.Raw.Length)
	}
	n.value, n.whole, n.source = span{start, end}, span{start, end}, source[start:end]
}

// skipFiller returns the next place at which a key or a value starts, or a bracket closes.
func skipFiller(source string, at int) int { return skip(source, at, " \t\r\n,=") }

// skip passes over comments and some characters.
func skip(source string, at int, characters string) int {
	for ; at < len(source); at++ {
		if source[at] == '#' {
			at = lineEnd(source, at) - 1
		} else if strings.IndexByte(characters, source[at]) < 0 {
			break
		}
	}
	return at
}

func lineStart(source string, at int) int { return strings.LastIndexByte(source[:at], '\n') + 1 }

// lineEnd returns where the next line starts.
func lineEnd(source string, at int) int {
	if n := strings.IndexByte(source[at:], '\n'); n >= 0 {
		return at + n + 1
	}
	return len(source)
}
