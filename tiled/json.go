package tiled

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"
)

// jsonChildren gives the element for each key that holds an object or an array of them.
var jsonChildren = map[string]string{
	"tilesets": "tileset", "tileset": "tileset", "tileoffset": "tileoffset", "tiles": "tile", "animation": "frame",
	"layers": "layer", "objectgroup": "objectgroup", "chunks": "chunk",
	"objects": "object", "object": "object", "text": "text", "properties": "property",
	"propertyTypes": "propertytype", "members": "property",
	"transformations": "transformations", "wangsets": "wangset", "colors": "wangcolor", "wangtiles": "wangtile", "terrains": "terrain",
}

// parseJSON parses a file that starts with a brace. One that does not say what
// it holds is taken for a kind.
func (l *loader) parseJSON(file string, data []byte, kind string) *element {
	c := &jsonCursor{source: source{file: file, data: data}, loader: l}
	if !json.Valid(data) {
		err := json.Unmarshal(data, &struct{}{})
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			c.pos = max(int(syntax.Offset)-1, 0)
		}
		l.fail(c.here(), "the JSON is damaged (%v); mend it, or save the file again from Tiled", err)
		return nil
	}
	if !utf8.Valid(data) {
		l.fail(&element{file: file}, "the text is not UTF-8; save the file as UTF-8")
		return nil
	}
	c.peek()
	root := c.element(nil, kind)
	root.name = cmp.Or(root.get("type"), kind)
	return root
}

func (c *jsonCursor) element(parent *element, name string) *element {
	e := c.newElement(&c.source, parent, name)
	if c.peek() != '{' {
		c.fail(e, "each %s must be a JSON object, in braces; save the file again from Tiled", name)
	}
	for key := range c.entries() {
		c.member(e, key)
	}
	if c.err == nil {
		c.reshape(e)
	}
	return e
}

func (c *jsonCursor) member(e *element, key string) {
	first := c.peek()
	switch child := jsonChildren[key]; {
	case key == "value":
		c.value(e)
	case key == "data" && first == '[':
		cells := c.raw()
		e.text = cells[1 : len(cells)-1]
	case (key == "wangid" || key == "terrain") && first == '[':
		list := c.raw()
		c.setAttribute(e, key, string(list[1:len(list)-1]))
	case key == "data" || key == "text" && e.name == "text":
		e.text = c.scalar()
	case key == "ellipse" || key == "capsule" || key == "point":
		if first == 't' {
			c.newElement(&c.source, e, key)
		}
	case (key == "polygon" || key == "polyline") && first == '[':
		c.setAttribute(c.newElement(&c.source, e, key), "points", c.points())
	case first != '{' && first != '[':
		c.setAttribute(e, key, string(c.scalar()))
	case first == '{' && c.oldMember(e, key):
	case first == '{' && child != "":
		c.element(e, child)
	case child != "":
		for range c.entries() {
			c.element(e, child)
		}
	}
}

// value reads the value of a property, a member or an item.
func (c *jsonCursor) value(e *element) {
	kind := c.valueType()
	c.setAttribute(e, "valuetype", string(kind))
	if kind != TypeClass && kind != TypeList {
		c.setAttribute(e, "value", string(c.scalar()))
		return
	}
	for name := range c.entries() {
		if kind == TypeList && c.peek() == '{' {
			c.element(e, "item")
			continue
		}
		member := c.newElement(&c.source, e, "property")
		c.setAttribute(member, "name", name)
		if c.err == nil {
			c.value(member)
		}
	}
}

// points reads an array of points into the form that XML has.
func (c *jsonCursor) points() string {
	var text []byte
	for range c.entries() {
		x, y := []byte("0"), []byte("0")
		for key := range c.entries() {
			switch key {
			case "x":
				x = c.scalar()
			case "y":
				y = c.scalar()
			}
		}
		text = fmt.Appendf(text, "%s,%s ", x, y)
	}
	return string(text)
}

// reshape moves what JSON keeps in plain keys to where XML has it.
func (c *jsonCursor) reshape(e *element) {
	c.joinOldMembers(e)
	if file := e.get("image"); file != "" {
		e.children = append(e.children, &element{
			name: "image", file: e.file, line: e.line, parent: e,
			attributes: []attribute{{"source", file}, {"trans", e.get("transparentcolor")}},
		})
	}
	if e.name != "layer" {
		return
	}
	if kind := e.get("type"); kind != string(TileLayer) {
		e.name = "unknown"
		if layerKinds[kind] != "" {
			e.name = kind
		}
		return
	}
	data := &element{name: "data", file: e.file, line: e.line, parent: e, attributes: e.attributes, text: e.text, children: e.children}
	e.children = append(e.children, data)
}
