// Package tomledit changes values in a TOML file, and keeps the rest byte for byte: comments, layout, line ends and
// encoding. A path is the keys that lead to a value, with an index such as "0" for each item of a list.
package tomledit

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/tickcade/tickcade/internal/files"
)

// File is a TOML file that is being edited. After an edit fails, the others do nothing, and Bytes has the error.
// Its work grows with the square of a table's keys, so check a user's file against content's limits first.
type File struct {
	source   string
	top      *Node
	encoding encoding.Encoding
	newline  string
	err      error
}

// Parse reads a file.
func Parse(data []byte) (*File, error) {
	f := &File{source: string(files.Text(data)), encoding: encoding.Nop, newline: "\n"}
	switch {
	case bytes.HasPrefix(data, []byte("\ufeff")):
		f.encoding = unicode.UTF8BOM
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		f.encoding = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		f.encoding = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	if strings.HasSuffix(f.source[:lineEnd(f.source, 0)], "\r\n") {
		f.newline = "\r\n"
	}
	if f.err = f.check(); f.err == nil {
		f.top, f.err = parse(f.source)
	}
	return f, f.err
}

func (f *File) check() error { return toml.Unmarshal([]byte(f.source), new(struct{})) }

// Bytes returns the file as it stands.
func (f *File) Bytes() ([]byte, error) {
	if f.err == nil {
		f.err = f.check()
	}
	if f.err != nil {
		return nil, f.err
	}
	return f.encoding.NewEncoder().Bytes([]byte(f.source))
}

// Get returns what lies at a path, or nil. With no path it is the top table.
func (f *File) Get(path ...string) *Node { return f.top.Get(path...) }

// Spelled returns a path with its keys as the file has them, as far as Find can follow it.
func (f *File) Spelled(path ...string) []string {
	path, n := slices.Clone(path), f.top
	for i, key := range path {
		if n = n.Find(key); n != nil {
			path[i] = n.Key
		}
	}
	return path
}

// Set gives a path a value, and makes the tables on the way. Of a list or a table that is there, it rewrites only the
// parts that differ. The index after a list's last adds an item.
func (f *File) Set(value Value, path ...string) {
	if wanted := f.read(value); wanted != nil {
		f.set(wanted, path)
	}
}

func (f *File) read(value Value) *Node {
	top, err := parse("value = " + string(value))
	if f.err == nil && err != nil {
		f.err = fmt.Errorf("%.40q is not a TOML value: %w", value, err)
	}
	if f.err != nil {
		return nil
	}
	return top.Get("value")
}

func (f *File) set(wanted *Node, path []string) {
	switch old := f.Get(path...); {
	case wanted.equal(old):
	case old == nil:
		f.add(wanted, path)
	case old.IsText() && wanted.IsText():
		f.splice(old.value, f.requote(old, wanted))
	case old.isTable() && wanted.isTable():
		for _, field := range wanted.children {
			f.set(field, inside(path, field.Key))
		}
		for _, field := range old.children {
			if wanted.Get(field.Key) == nil {
				f.Delete(inside(path, field.Key)...)
			}
		}
		if f.Get(path...) == nil { // it was written only by way of its fields
			f.add(wanted, path)
		}
	case old.IsList() && wanted.IsList() && canMerge(old, wanted):
		f.setItems(old.children, wanted.children, path)
	case old.form <= inline:
		f.splice(old.value, f.withNewlines(string(wanted.Value())))
	case old.parent == nil || old.parent.IsList():
		f.err = fmt.Errorf("%s must stay a table", dottedKey(path...))
	default:
		f.Delete(path...)
		f.add(wanted, path)
	}
}

// canMerge is false if a list's present form cannot hold the items, or if one line is to become several.
func canMerge(old, wanted *Node) bool {
	if old.form == sectionList {
		return len(wanted.children) > 0 && !slices.ContainsFunc(wanted.children, func(item *Node) bool { return !item.isTable() })
	}
	return strings.Contains(old.source, "\n") || !strings.Contains(wanted.source, "\n")
}

// setItems leaves alone the items that match at either end, so that their comments stay with them.
func (f *File) setItems(old, wanted []*Node, path []string) {
	first := 0
	for ; len(old) > 0 && len(wanted) > 0 && old[0].equal(wanted[0]); first++ {
		old, wanted = old[1:], wanted[1:]
	}
	for len(old) > 0 && len(wanted) > 0 && old[len(old)-1].equal(wanted[len(wanted)-1]) {
		old, wanted = old[:len(old)-1], wanted[:len(wanted)-1]
	}
	for i, item := range wanted {
		if i < len(old) {
			f.set(item, inside(path, strconv.Itoa(first+i)))
		} else {
			f.insert(f.Get(path...), first+i, item)
		}
	}
	for i := len(old) - 1; i >= len(wanted); i-- {
		f.Delete(inside(path, strconv.Itoa(first+i))...)
	}
}

// requote writes a string in the quotes of another if it can, and each line with the end that it had.
func (f *File) requote(old, wanted *Node) string {
	opening := old.source[:1]
	if strings.HasPrefix(old.source, strings.Repeat(opening, 3)) {
		opening = old.source[:3]
	}
	written := opening + wanted.text + opening
	if len(opening) == 3 && strings.TrimSpace(old.source[3:lineEnd(old.source, 3)]) == "" {
		written = opening + "\n" + wanted.text + opening
	}
	if top, err := parse("value = " + written); err != nil || !wanted.equal(top.Get("value")) || len(top.children) > 1 {
		written = string(wanted.Value())
	}
	was, lines := strings.Split(old.source, "\n"), strings.Split(written, "\n")
	for i := range lines[1:] {
		if i < len(was)-1 && strings.HasSuffix(was[i], "\r") || i >= len(was)-1 && f.newline != "\n" {
			lines[i] += "\r"
		}
	}
	return strings.Join(lines, "\n")
}

// Rename gives the last key of a path another name.
func (f *File) Rename(name string, path ...string) {
	if n := f.Get(path...); n != nil && n.Key != name {
		for _, key := range slices.Backward(n.keys) {
			f.splice(key, dottedKey(name))
		}
	}
}

// splice replaces a stretch of the file.
func (f *File) splice(old span, with string) {
	if f.err != nil {
		return
	}
	source := f.source[:old.start] + with + f.source[old.end:]
	top, err := parse(source)
	if f.err = err; err == nil {
		f.source, f.top = source, top
	}
}

func (f *File) withNewlines(text string) string { return strings.ReplaceAll(text, "\n", f.newline) }

func inside(path []string, key string) []string { return append(slices.Clip(path), key) }
