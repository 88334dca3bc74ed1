package tiled

import (
	"bytes"
	"cmp"
	"fmt"
	"iter"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// element is a node of a parsed file. XML and JSON both parse to this one
// shape, that of the XML without its <properties> and <animation> wrappers, so
// that each of Tiled's rules is written once.
type element struct {
	name        string
	file        string
	line, depth int
	attributes  []attribute
	text        []byte
	parent      *element
	children    []*element
}

type attribute struct{ name, value string }

// newElement adds an element to parent, which is nil for the root of a file.
func (l *loader) newElement(src *source, parent *element, name string) *element {
	e := &element{name: name, file: src.file, line: src.line(), parent: parent}
	if parent != nil {
		e.depth = parent.depth + 1
		parent.children = append(parent.children, e)
	}
	l.count(e)
	return e
}

func (l *loader) setAttribute(e *element, name, value string) {
	if l.spend(e, 1, attributeCost+len(value)) {
		e.attributes = append(e.attributes, attribute{name, value})
	}
}

// get returns an attribute, or "" if it is absent.
func (e *element) get(name string) string {
	for _, a := range e.attributes {
		if a.name == name {
			return a.value
		}
	}
	return ""
}

// class reads the class of a tile or an object, which only Tiled 1.9 saves as "class".
func (e *element) class() string { return cmp.Or(e.get("class"), e.get("type")) }

func (e *element) each(name string) iter.Seq[*element] {
	return func(yield func(*element) bool) {
		for _, child := range e.children {
			if child.name == name && !yield(child) {
				return
			}
		}
	}
}

func (e *element) child(name string) *element {
	for child := range e.each(name) {
		return child
	}
	return nil
}

var layerKinds = map[string]LayerKind{
	"layer": TileLayer, "objectgroup": ObjectLayer, "imagelayer": ImageLayer, "group": GroupLayer,
}

// isLayer tells a layer from the <objectgroup> that holds a tile's shapes.
func (e *element) isLayer() bool {
	return layerKinds[e.name] != "" && e.parent != nil && e.parent.name != "tile"
}

// place names an element as someone would look for it in Tiled.
func (e *element) place() string {
	var parts []string
	for ; e != nil; e = e.parent {
		name, id := e.get("name"), e.get("id")
		switch {
		case e.isLayer() && name == "":
			parts = append(parts, strings.TrimSpace("layer "+id))
		case e.isLayer():
			parts = append(parts, fmt.Sprintf("layer %.80q", name))
		case e.name == "object" || e.name == "tile":
			parts = append(parts, strings.TrimSpace(e.name+" "+id))
		case (e.name == "tileset" || e.name == "property") && name != "":
			parts = append(parts, fmt.Sprintf("%s %.80q", e.name, name))
		}
		if e.isLayer() || e.name == "object" && id != "" && e.parent != nil && e.parent.isLayer() {
			break // these are known by their own name or number
		}
	}
	slices.Reverse(parts)
	return strings.Join(parts, ", ")
}

// pathTo returns another file's path as the element's own file would write it.
func (e *element) pathTo(name string) string {
	relative, err := filepath.Rel(path.Dir(e.file), name)
	if err != nil {
		return name
	}
	return filepath.ToSlash(relative)
}

// source is the text of a file and a position in it.
type source struct {
	file           string
	data           []byte
	pos            int
	counted, lines int // data[:counted] holds this many line ends
}

func (s *source) line() int {
	s.lines += bytes.Count(s.data[s.counted:s.pos], []byte("\n"))
	s.counted = s.pos
	return s.lines + 1
}

// here stands for the current position, in an error about the text itself.
func (s *source) here() *element { return &element{file: s.file, line: s.line()} }

// number reads an attribute that holds a length or a factor.
func (l *loader) number(e *element, name string, otherwise float64) float64 {
	text := e.get(name)
	if text == "" {
		return otherwise
	}
	return l.parseNumber(e, name, text)
}

func (l *loader) parseNumber(e *element, name, text string) float64 {
	f, ok := parseFinite(text)
	if !ok || f < -maxNumber || f > maxNumber {
		l.fail(e, "%s is %.40q; make it a number, such as 1.5, within the limit of ±%d", name, text, maxNumber)
		return 0
	}
	return f
}

// whole reads an attribute that holds a whole number from lo to hi. It gives lo after an error.
func (l *loader) whole(e *element, name string, otherwise, lo, hi int) int {
	text := e.get(name)
	if text == "" && otherwise >= lo {
		return otherwise
	}
	n, ok := parseWhole(text)
	if ok && n >= lo && n <= hi {
		return n
	}
	found := "missing"
	if text != "" {
		found = fmt.Sprintf("%.40q", text)
	}
	l.fail(e, "%s is %s; make it a whole number from %d to the limit of %d", name, found, lo, hi)
	return lo
}

// required is the default of an attribute that whole must find.
const required = -maxNumber - 1

func (l *loader) flag(e *element, name string, otherwise bool) bool {
	text := e.get(name)
	if text == "" {
		return otherwise
	}
	value, err := strconv.ParseBool(strings.TrimSpace(text))
	if err != nil {
		l.fail(e, "%s is %.40q; make it 1 or 0 (true or false in JSON)", name, text)
	}
	return value
}

func (l *loader) opacity(e *element, otherwise float64) float64 {
	return min(max(l.number(e, "opacity", otherwise), 0), 1)
}

func (l *loader) gid(e *element) GID {
	text := cmp.Or(strings.TrimSpace(e.get("gid")), "0")
	n, err := strconv.ParseUint(text, 10, 32)
	if err != nil {
		l.fail(e, "gid is %.40q, which is not a tile number; choose the tile again in Tiled", text)
	}
	return GID(n).tidy()
}
