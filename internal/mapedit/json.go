package mapedit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/tiled"
)

type jsonTree struct {
	before, after string // white space
	top           *jsonValue
}

func parseJSON(text string) tree {
	inner := strings.Trim(text, jsonSpace)
	before, after, _ := strings.Cut(text, inner)
	return jsonTree{before, after, &jsonValue{text: inner}}
}

func (t jsonTree) root() node { return jsonNode{jsonValue: t.top} }

func (t jsonTree) text() []byte { return []byte(t.before + t.top.String() + t.after) }

type jsonNode struct {
	*jsonValue
	name string // of one that is blank
}

func (n jsonNode) get(name string) (text string, ok bool) {
	value := n.member(name)
	if value == nil {
		return "", false
	}
	if json.Unmarshal([]byte(value.text), &text) != nil {
		text = value.text
	}
	return text, true
}

func (n jsonNode) set(name string, value attribute) { n.put(name, value.json) }

func (n jsonNode) unset(name string) {
	if at := n.index(name); at >= 0 {
		n.deleteAt(at)
	}
}

var jsonLayerTypes = []tiled.LayerKind{tiled.TileLayer, tiled.ObjectLayer, tiled.ImageLayer, tiled.GroupLayer}

func (n jsonNode) list(kind listKind) (found []node) {
	if array := n.member(string(kind)); array != nil {
		for _, entry := range array.entries() {
			child := jsonNode{jsonValue: entry.value}
			if kind != layers || slices.Contains(jsonLayerTypes, tiled.LayerKind(textOf(child, "type"))) {
				found = append(found, child)
			}
		}
	}
	return found
}

// jsonDefaults is what Tiled always writes, and other programs therefore count on.
var jsonDefaults = map[string]string{
	"object":      `{"height":0,"name":"","rotation":0,"visible":true,"width":0,"x":0,"y":0}`,
	"tilelayer":   `{"name":"","opacity":1,"type":"tilelayer","visible":true,"x":0,"y":0}`,
	"objectgroup": `{"draworder":"topdown","name":"","objects":[],"opacity":1,"type":"objectgroup","visible":true,"x":0,"y":0}`,
}

func (n jsonNode) insert(kind listKind, after, child node) {
	array, added, at := n.member(string(kind)), child.(jsonNode), 0
	if array == nil || array.text[0] != '[' {
		array = n.put(string(kind), "[]")
	}
	if after != nil {
		at = array.place(after) + 1
	}
	array.insertAt(at, &jsonEntry{value: added.jsonValue})
	added.putDefaults(added.name)
}

func (n jsonNode) putDefaults(name string) {
	for _, entry := range (&jsonValue{text: cmp.Or(jsonDefaults[name], "{}")}).entries() {
		n.put(entry.key, entry.value.text)
	}
}

// place searches from the end, where most things are added.
func (v *jsonValue) place(child node) int {
	for i, entry := range slices.Backward(v.entries()) {
		if entry.value == child.(jsonNode).jsonValue {
			return i
		}
	}
	return -1
}

func (n jsonNode) remove(kind listKind, child node) {
	array := n.member(string(kind))
	if array.deleteAt(array.place(child)); (xmlWrappers[kind] != "" || kind == tiles) && len(array.parts) == 0 {
		n.unset(string(kind))
	}
}

func (n jsonNode) blank(name string) node { return jsonNode{&jsonValue{text: "{}"}, name} }

func (n jsonNode) clone() node { return jsonNode{jsonValue: &jsonValue{text: n.String()}} }

func (n jsonNode) size() int { return len(n.entries()) }

func (n jsonNode) addShapes() node {
	shapes := jsonNode{jsonValue: n.put("objectgroup", "{}")}
	shapes.putDefaults("objectgroup")
	shapes.set("draworder", word("index"))
	return shapes
}

func (n jsonNode) dropShapes() { n.unset("objectgroup") }

func (n jsonNode) setShape(shape tiled.Shape, points []tiled.Point) {
	var items []string
	for _, p := range points {
		items = append(items, fmt.Sprintf(`{"x":%s, "y":%s}`, number(p.X).json, number(p.Y).json))
	}
	if items == nil {
		n.put(string(shape), "true")
	} else {
		n.put(string(shape), "["+strings.Join(items, ", ")+"]")
	}
}

func (n jsonNode) setValue(p tiled.Property) {
	n.set("type", word(string(p.Type)))
	switch p.Type {
	case tiled.TypeInt, tiled.TypeFloat, tiled.TypeObject, tiled.TypeBool:
		n.put("value", p.Value)
	default:
		n.put("value", quote(p.Value))
	}
}

func (n jsonNode) format() cellFormat {
	return cellFormat{textOf(n, "encoding"), textOf(n, "compression")}
}

func (n jsonNode) data() node { return n }

func (n jsonNode) setCells(was, now grid, format cellFormat) {
	if format.encoding == "base64" {
		n.put("data", quote(format.base64(now)))
		return
	}
	data := n.member("data")
	if data == nil {
		data = n.put("data", "[]")
	}
	if patched := patchCSV(data.text, was, now); patched != "" {
		data.text = patched
	} else if data.margin == "" {
		data.text = "[" + writeCSV(now, ",", ",") + "]"
	} else {
		data.text = "[" + writeCSV(now, ", ", ","+data.margin+"   ") + "]"
	}
}

func (n jsonNode) dropCells() {
	n.unset("data")
	n.put(string(chunks), "[]")
}
