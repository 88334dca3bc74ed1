package mapedit

import (
	"bytes"
	"strconv"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/tiled"
)

// tree is a parsed file, which gives back its own text wherever it has not been changed.
type tree interface {
	root() node
	text() []byte
}

// node is an XML element or a JSON object: a map, a layer, an object and so on. It hides how each format spells things.
type node interface {
	// get returns an attribute, and whether it is there.
	get(name string) (string, bool)
	set(name string, value attribute)
	unset(name string)

	// list returns the nodes of one kind that this one holds.
	list(kind listKind) []node
	// insert adds a node after one of that list, or before them all if after is nil.
	insert(kind listKind, after, child node)
	remove(kind listKind, child node)
	// blank returns a new node for insert: a "tileset", "object", "chunk" or "property", or a tiled.LayerKind.
	blank(name string) node
	clone() node
	// size counts its attributes and the nodes that it holds.
	size() int

	// addShapes gives a tile an empty layer for collision shapes, and dropShapes takes that away.
	addShapes() node
	dropShapes()

	setShape(shape tiled.Shape, points []tiled.Point)
	setValue(p tiled.Property)

	// format returns how a tile layer's cells are written.
	format() cellFormat
	// data returns the node that has a tile layer's format, and its cells or its chunks. It adds one if it must.
	data() node
	// setCells writes cells in place of those that were there.
	setCells(was, now grid, format cellFormat)
	dropCells()
}

// listKind is a list's key in JSON.
type listKind string

const (
	tilesets   listKind = "tilesets"
	layers     listKind = "layers"
	objects    listKind = "objects"
	chunks     listKind = "chunks"
	properties listKind = "properties"

	tiles       listKind = "tiles"
	frames      listKind = "animation"
	wangSets    listKind = "wangsets"
	wangColours listKind = "colors"
	wangTiles   listKind = "wangtiles"
	oldTerrains listKind = "terrains"
	worldMaps   listKind = "maps"
)

// attribute is a value as each format spells it.
type attribute struct{ xml, json string }

func word(text string) attribute { return attribute{text, quote(text)} }

func number[N int | float64 | tiled.GID](n N) attribute {
	text := strconv.FormatFloat(float64(n), 'f', -1, 64)
	return attribute{text, text}
}

func flag(on bool) attribute {
	if on {
		return attribute{"1", "true"}
	}
	return attribute{"0", "false"}
}

func textOf(n node, name string) string {
	text, _ := n.get(name)
	return text
}

func has(n node, name string) bool {
	_, ok := n.get(name)
	return ok
}

// whole returns an attribute that holds a whole number, or zero.
func whole(n node, name string) int {
	value, _ := tiled.Property{Value: textOf(n, name)}.Int()
	return value
}

// parse parses the file as it was opened.
func (d *Document) parse() (tree, error) { return parse(d.text, d.project.Name(d.name())) }

func parse(data []byte, name string) (tree, error) {
	text := files.Text(data)
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return parseJSON(string(text)), nil
	}
	t, err := parseXML(data)
	if err != nil {
		return nil, content.Problem{File: name, Message: "the XML is damaged (" + err.Error() + "); mend it, or save the file again from Tiled"}
	}
	return t, nil
}

// changedText returns a file's new contents, given its tree's text before and after some edits.
func changedText(original, before, after []byte) []byte {
	if bytes.Equal(before, after) {
		return original
	}
	if mark := []byte("\ufeff"); bytes.HasPrefix(original, mark) {
		return append(mark, after...)
	}
	return after
}
