package mapedit

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/beevik/etree"

	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/tiled"
)

type xmlTree struct {
	*etree.Document
	crlf bool
}

func parseXML(data []byte) (tree, error) {
	text, err := files.XMLText(data)
	if err != nil {
		return nil, err
	}
	t := xmlTree{etree.NewDocument(), bytes.Contains(text, []byte("\r\n"))}
	t.ReadSettings = etree.ReadSettings{PreserveCData: true, PreserveDuplicateAttrs: true}
	t.WriteSettings = etree.WriteSettings{CanonicalText: true, CanonicalAttrVal: true}
	if err := t.ReadFromBytes(text); err != nil {
		return nil, err
	}
	return t, nil
}

func (t xmlTree) root() node { return xmlNode{t.Root()} }

func (t xmlTree) text() []byte {
	text, _ := t.WriteToBytes() // writing to memory cannot fail
	if t.crlf {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\n"), []byte("\r\n"))
	}
	return text
}

type xmlNode struct{ *etree.Element }

func (n xmlNode) get(name string) (string, bool) {
	return n.SelectAttrValue(name, ""), n.SelectAttr(name) != nil
}

// attributeOrder is the order in which Tiled writes the attributes that an edit may add.
var attributeOrder = []string{"firstgid", "source", "id", "template", "name", "type", "class", "gid", "x", "y", "width", "height", "value", "probability"}

func (n xmlNode) set(name string, value attribute) {
	isNew := !has(n, name)
	added := *n.CreateAttr(name, value.xml)
	if rank := slices.Index(attributeOrder, name); isNew && rank >= 0 {
		if at := slices.IndexFunc(n.Attr, func(a etree.Attr) bool { return slices.Index(attributeOrder, a.Key) > rank }); at >= 0 {
			n.Attr = slices.Insert(n.Attr[:len(n.Attr)-1], at, added)
		}
	}
}

func (n xmlNode) unset(name string) { n.RemoveAttr(name) }

var xmlTags = map[listKind][]string{
	tilesets: {"tileset"}, layers: {"layer", "objectgroup", "imagelayer", "group"},
	objects: {"object"}, chunks: {"chunk"}, properties: {"property"},
	tiles: {"tile"}, frames: {"frame"}, wangSets: {"wangset"}, wangColours: {"wangcolor"}, wangTiles: {"wangtile"}, oldTerrains: {"terrain"},
}

// xmlWrappers is the element that holds a list, for those that have one.
var xmlWrappers = map[listKind]string{properties: "properties", frames: "animation", wangSets: "wangsets", oldTerrains: "terraintypes"}

// xmlFollowers is what a list must come before.
var xmlFollowers = map[listKind][]string{tilesets: xmlTags[layers], tiles: {"wangsets"}, wangColours: {"wangtile"}}

func (n xmlNode) list(kind listKind) (found []node) {
	for child := range n.ChildElementsSeq() {
		if child.Tag == xmlWrappers[kind] {
			found = append(found, xmlNode{child}.list(kind)...)
		} else if slices.Contains(xmlTags[kind], child.Tag) {
			found = append(found, xmlNode{child})
		}
	}
	return found
}

func (n xmlNode) insert(kind listKind, after, child node) {
	parent, element := n.Element, child.(xmlNode).Element
	if after != nil {
		sibling := after.(xmlNode)
		insertLine(sibling.Parent(), sibling.Index()+1, element)
		return
	}
	if kind == properties {
		if parent = n.SelectElement("properties"); parent == nil {
			parent = etree.NewElement("properties")
			insertLine(n.Element, 0, parent)
		}
	} else if wrapper := xmlWrappers[kind]; wrapper != "" {
		parent = n.child(wrapper).Element
	}
	at := len(parent.Child)
	for next := range parent.ChildElementsSeq() {
		if slices.Contains(xmlTags[kind], next.Tag) || slices.Contains(xmlFollowers[kind], next.Tag) {
			at = min(at, next.Index())
		}
	}
	insertLine(parent, beforeSpace(parent, at), element)
}

// beforeSpace steps back from a place among an element's children over the white space that leads up to it.
func beforeSpace(parent *etree.Element, at int) int {
	if spaceAt(parent, at-1) != "" {
		return at - 1
	}
	return at
}

func spaceAt(parent *etree.Element, at int) string {
	if at >= 0 && at < len(parent.Child) {
		if text, ok := parent.Child[at].(*etree.CharData); ok && strings.TrimSpace(text.Data) == "" {
			return text.Data
		}
	}
	return ""
}

// margin returns the line end and indentation before an element, or "" if it does not start a line.
func margin(e *etree.Element) string {
	if e.Parent() == nil || e.Parent().Parent() == nil {
		return "\n"
	}
	space := spaceAt(e.Parent(), e.Index()-1)
	if at := strings.LastIndexByte(space, '\n'); at >= 0 {
		return space[at:]
	}
	return ""
}

// innerMargin returns the margin for a new child: its siblings', or else one more space than its parent's, as in Tiled.
func innerMargin(parent *etree.Element) string {
	for sibling := range parent.ChildElementsSeq() {
		return margin(sibling)
	}
	if outer := margin(parent); outer != "" {
		return outer + " "
	}
	return ""
}

// insertLine inserts an element on a line of its own, if its neighbours have theirs.
func insertLine(parent *etree.Element, at int, child *etree.Element) {
	space := innerMargin(parent)
	if len(parent.Child) == 0 {
		parent.CreateText(margin(parent))
	}
	parent.InsertChildAt(at, child)
	parent.InsertChildAt(at, etree.NewText(space))
}

func (n xmlNode) remove(_ listKind, child node) { removeLine(child.(xmlNode).Element) }

func removeLine(e *etree.Element) {
	parent, at := e.Parent(), e.Index()
	parent.RemoveChildAt(at)
	if spaceAt(parent, at-1) != "" {
		parent.RemoveChildAt(at - 1)
	}
	if len(parent.Child) == 1 && spaceAt(parent, 0) != "" {
		parent.RemoveChildAt(0)
	}
	if len(parent.Child) == 0 && slices.Contains(slices.Collect(maps.Values(xmlWrappers)), parent.Tag) {
		removeLine(parent)
	}
}

func (n xmlNode) blank(name string) node {
	if name == string(tiled.TileLayer) {
		name = "layer"
	}
	return xmlNode{etree.NewElement(name)}
}

func (n xmlNode) clone() node { return xmlNode{n.Copy()} }

func (n xmlNode) size() int { return len(n.Attr) + len(n.ChildElements()) }

func (n xmlNode) addShapes() node {
	shapes := n.child("objectgroup")
	shapes.set("draworder", word("index"))
	return shapes
}

func (n xmlNode) dropShapes() {
	for _, e := range n.SelectElements("objectgroup") {
		removeLine(e)
	}
}

// child returns the element with a tag, which it adds at the end if there is none.
func (n xmlNode) child(tag string) xmlNode {
	e := n.SelectElement(tag)
	if e == nil {
		e = etree.NewElement(tag)
		insertLine(n.Element, beforeSpace(n.Element, len(n.Child)), e)
	}
	return xmlNode{e}
}

func (n xmlNode) setShape(shape tiled.Shape, points []tiled.Point) {
	element := n.child(string(shape))
	var pairs []string
	for _, p := range points {
		pairs = append(pairs, number(p.X).xml+","+number(p.Y).xml)
	}
	if pairs != nil {
		element.CreateAttr("points", strings.Join(pairs, " "))
	}
}

func (n xmlNode) setValue(p tiled.Property) {
	if p.Type != tiled.TypeString || has(n, "type") {
		n.set("type", word(string(p.Type)))
	}
	n.Child = nil
	if strings.Contains(p.Value, "\n") {
		n.unset("value")
		n.SetText(p.Value)
	} else {
		n.set("value", word(p.Value))
	}
}

func (n xmlNode) format() cellFormat {
	data := xmlNode{n.SelectElement("data").NotNil()}
	return cellFormat{textOf(data, "encoding"), textOf(data, "compression")}
}

func (n xmlNode) data() node {
	isNew, data := n.SelectElement("data") == nil, n.child("data")
	if isNew {
		data.set("encoding", word("csv"))
	}
	return data
}

func (n xmlNode) setCells(was, now grid, format cellFormat) {
	old := n.Text()
	switch tiles := n.SelectElements("tile"); {
	case format.encoding == "base64":
		inner := strings.TrimSpace(old)
		before, after, _ := strings.Cut(old, inner)
		if inner == "" {
			before, after = innerMargin(n.Element), margin(n.Element)
		}
		n.SetText(before + format.base64(now) + after)
	case format.encoding == "csv" || tiles == nil && strings.TrimSpace(old) != "":
		n.SetText(cmp.Or(patchCSV(old, was, now), "\n"+writeCSV(now, ",", ",\n")+"\n"))
	default:
		n.setTiles(tiles, was, now)
	}
}

// setTiles writes cells in the oldest way, as an element each.
func (n xmlNode) setTiles(tiles []*etree.Element, was, now grid) {
	if len(tiles) != len(now.cells) || was.bounds != now.bounds {
		space := innerMargin(n.Element)
		n.Child, tiles, was = nil, nil, grid{}.cut(now.bounds)
		for range now.cells {
			n.CreateText(space)
			tiles = append(tiles, n.CreateElement("tile"))
		}
		n.CreateText(margin(n.Element))
	}
	for i, gid := range now.cells {
		switch gid {
		case was.cells[i]:
		case 0:
			tiles[i].RemoveAttr("gid")
		default:
			tiles[i].CreateAttr("gid", number(gid).xml)
		}
	}
}

func (n xmlNode) dropCells() { n.Child = nil }
