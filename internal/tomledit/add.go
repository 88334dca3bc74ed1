package tomledit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// add writes a value that is missing, in the style of what is around it.
func (f *File) add(wanted *Node, path []string) {
	parent := f.top
	for parent.Get(path[0]) != nil {
		parent, path = parent.Get(path[0]), path[1:]
	}
	value := wanted.Value()
	for _, key := range slices.Backward(path[1:]) {
		value = Table(Field{key, value})
	}
	key, made := path[0], f.read(value)
	switch last := len(parent.children) - 1; {
	case made == nil:
	case parent.IsList() && key == strconv.Itoa(last+1):
		f.insert(parent, last+1, made)
	case !parent.isTable():
		f.err = fmt.Errorf("%s has no place for %q", dottedKey(parent.keysFrom(nil)...), key)
	case made.isTable() && (parent.form == implied || parent.form == section && (parent == f.top || last >= 0 && parent.children[last].form == section)):
		keys := append(parent.keysFrom(nil), key)
		for _, deeper := range path[1:max(len(path)-1, 1)] {
			keys, made = append(keys, deeper), made.Get(deeper)
		}
		f.addLines(f.after(parent), "\n["+dottedKey(keys...)+"]\n"+entries(made))
	case parent.form == implied:
		f.addLines(f.after(parent), "\n["+dottedKey(parent.keysFrom(nil)...)+"]\n"+dottedKey(key)+" = "+string(value)+"\n")
	default:
		f.addEntry(parent, key, value)
	}
}

func entries(table *Node) (lines string) {
	for _, field := range table.children {
		lines += dottedKey(field.Key) + " = " + string(field.Value()) + "\n"
	}
	return lines
}

// after returns the start of the line that follows all of a node.
func (f *File) after(n *Node) (end int) {
	if n == f.top {
		return len(f.source)
	}
	for _, statement := range n.statements() {
		end = max(end, lineEnd(f.source, statement.whole.end))
	}
	return end
}

// addLines adds whole lines at the start of a line, or at the end of the file.
func (f *File) addLines(at int, lines string) {
	if at == 0 {
		lines = strings.TrimPrefix(lines, "\n")
	} else if f.source[at-1] != '\n' {
		lines = "\n" + lines
	}
	f.splice(span{at, at}, f.withNewlines(lines))
}

// ownEntries returns the keys with values that are written in a table's braces or under its header, in order.
func ownEntries(table *Node) (own []*Node) {
	for _, child := range table.children {
		if child.form <= inline {
			own = append(own, child)
		} else if child.form == dotted {
			own = append(own, ownEntries(child)...)
		}
	}
	slices.SortFunc(own, func(a, b *Node) int { return a.whole.start - b.whole.start })
	return own
}

func host(table *Node) *Node {
	for table.form == dotted {
		table = table.parent
	}
	return table
}

func (f *File) addEntry(table *Node, key string, value Value) {
	home := host(table)
	entry, own := dottedKey(append(table.keysFrom(home), key)...)+" = "+string(value), ownEntries(home)
	switch {
	case home.form == inline:
		f.addBetweenBrackets(home, own, len(own), entry)
	case len(own) > 0:
		last := own[len(own)-1].whole
		before := f.source[lineStart(f.source, last.start):last.start]
		if strings.Contains(entry, "\n") && strings.Contains(f.source[last.start:last.end], "\n") {
			before = "\n" + before
		}
		f.addLines(lineEnd(f.source, last.end), before+entry+"\n")
	case home != f.top:
		f.addLines(lineEnd(f.source, home.whole.end), entry+"\n")
	default: // below the comments that open the file
		at := 0
		for strings.HasPrefix(f.source[at:], "#") {
			at = lineEnd(f.source, at)
		}
		if strings.HasPrefix(f.source[at:], "[") {
			entry += "\n"
		}
		f.addLines(at, entry+"\n")
	}
}

// insert adds an item to a list, before the one at an index.
func (f *File) insert(to *Node, index int, item *Node) {
	switch lines := "[[" + dottedKey(to.keysFrom(nil)...) + "]]\n" + entries(item); {
	case f.err != nil:
	case to.form == list:
		f.addBetweenBrackets(to, to.children, index, string(item.Value()))
	case !item.isTable():
		f.err = fmt.Errorf("%s holds only tables", dottedKey(to.keysFrom(nil)...))
	case index == 0:
		f.addLines(lineStart(f.source, to.children[0].whole.start), lines+"\n")
	default:
		f.addLines(f.after(to.children[index-1]), "\n"+lines)
	}
}

// comma returns where the comma after an item is, or -1.
func (f *File) comma(item *Node) int {
	if at := skip(f.source, item.whole.end, " \t\r\n"); f.source[at] == ',' {
		return at
	}
	return -1
}

// ownsLines reports whether nothing but a comma and a comment shares an item's lines.
func (f *File) ownsLines(item *Node) bool {
	end := lineEnd(f.source, item.whole.end)
	rest := strings.TrimLeft(f.source[item.whole.end:end], " \t,\r\n")
	return strings.TrimSpace(f.source[lineStart(f.source, item.whole.start):item.whole.start]) == "" &&
		(rest == "" || rest[0] == '#') && f.comma(item) < end
}

// addBetweenBrackets adds an item to those of a list or an inline table.
func (f *File) addBetweenBrackets(to *Node, items []*Node, index int, item string) {
	put := func(at int, text string) { f.splice(span{at, at}, f.withNewlines(text)) }
	if len(items) == 0 {
		if to.source == "{}" {
			item = " " + item + " "
		}
		put(to.value.start+1, item)
		return
	}
	beside := items[max(index-1, 0)]
	line := lineStart(f.source, beside.whole.start)
	switch indented, ownsLines := f.source[line:beside.whole.start]+item, f.ownsLines(beside); {
	case index == 0 && ownsLines:
		put(line, indented+",\n")
	case index == 0:
		put(beside.whole.start, item+", ")
	case !ownsLines:
		put(beside.whole.end, ", "+item)
	case f.comma(beside) >= 0:
		put(lineEnd(f.source, beside.whole.end), indented+",\n")
	default:
		rest := span{beside.whole.end, lineEnd(f.source, beside.whole.end)}
		f.splice(rest, ","+f.source[rest.start:rest.end]+f.withNewlines(indented+"\n"))
	}
}

// Delete removes what lies at a path, if anything does. A comment goes with it only if it ends the same line.
func (f *File) Delete(path ...string) {
	n := f.Get(path...)
	if n == nil {
		return
	}
	statements := n.statements()
	slices.SortFunc(statements, func(a, b *Node) int { return b.whole.start - a.whole.start })
	for _, statement := range statements { // from the last, so that the places of the others hold
		if f.err != nil {
			return
		}
		if home := host(statement.parent); home.form == list || home.form == inline {
			f.deleteBetweenBrackets(statement)
			continue
		}
		lines := span{lineStart(f.source, statement.whole.start), lineEnd(f.source, statement.whole.end)}
		above, below := lineStart(f.source, max(lines.start-1, 0)), f.source[lines.end:lineEnd(f.source, lines.end)]
		if strings.TrimSpace(f.source[above:lines.start]+below) == "" { // it leaves no double gap
			lines.start = above
		}
		f.splice(lines, "")
	}
}

func (f *File) deleteBetweenBrackets(item *Node) {
	gone, comma := item.whole, f.comma(item)
	before := strings.TrimRight(f.source[:gone.start], " \t")
	switch {
	case f.ownsLines(item):
		f.splice(span{len(before), lineEnd(f.source, gone.end)}, "")
	case comma >= 0:
		between, rest := strings.TrimLeft(f.source[gone.end:comma], " \t"), strings.TrimLeft(f.source[comma+1:], " \t")
		f.splice(span{gone.start, len(f.source) - len(rest)}, between)
	default:
		f.splice(span{len(strings.TrimSuffix(before, ",")), gone.end}, "")
	}
}
