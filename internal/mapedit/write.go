package mapedit

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/tiled"
)

// writer carries the differences between the map as it was opened and as it stands into the file's tree.
type writer struct {
	*Document
	classKey    string                 // what this file calls an object's class
	format      cellFormat             // for new layers
	objectNodes map[*tiled.Object]node // by origin
	copies      map[*tiled.Object]node // for duplicates, taken before their originals are changed
}

// Bytes returns the map's file as it stands. For a map that is as it was opened, that is the very same text.
func (d *Document) Bytes() ([]byte, error) {
	t, err := d.parse()
	if err != nil {
		return nil, err
	}
	unchanged, root := t.text(), t.root()
	w := writer{Document: d, objectNodes: map[*tiled.Object]node{}, copies: map[*tiled.Object]node{}}
	w.survey(root, d.base.Layers)
	if strings.HasPrefix(textOf(root, "version"), "1.9") {
		w.classKey = cmp.Or(w.classKey, "class")
	}
	w.classKey = cmp.Or(w.classKey, "type")
	for object := range d.Objects() {
		if origin := d.objectOrigin[object]; origin != nil && origin.ID != object.ID {
			w.copies[object] = w.objectNodes[origin].clone()
		}
	}
	w.writeMap(root)
	return changedText(d.text, unchanged, t.text()), nil
}

// survey finds each object's node, and the file's habits.
func (w *writer) survey(parent node, base []*tiled.Layer) {
	for i, n := range parent.list(layers) {
		switch layer := base[i]; layer.Kind {
		case tiled.TileLayer:
			if !gridOf(layer).empty() || w.format == (cellFormat{}) {
				w.format = n.format()
			}
		case tiled.GroupLayer:
			w.survey(n, layer.Layers)
		case tiled.ObjectLayer:
			for j, object := range n.list(objects) {
				w.objectNodes[layer.Objects[j]], w.classKey = object, cmp.Or(w.classKey, classKeyOf(object))
			}
		}
	}
}

func classKeyOf(object node) string {
	switch {
	case has(object, "class"):
		return "class"
	case has(object, "type"):
		return "type"
	}
	return ""
}

// update sets an attribute only if its value has changed, so that the rest keep their spelling.
func update[T comparable](n node, name string, was, now T, spell func(T) attribute) {
	if was != now {
		n.set(name, spell(now))
	}
}

func (w *writer) writeMap(root node) {
	was, now := w.base, w.Map
	update(root, "width", was.Width, now.Width, number)
	update(root, "height", was.Height, now.Height, number)
	w.writeProperties(root, was.Properties, now.Properties, nil)
	w.writeTilesets(root)
	w.writeLayers(root, was.Layers, now.Layers)
	if w.nextLayerID != w.firstLayerID {
		root.set("nextlayerid", number(w.nextLayerID))
	}
	if w.nextObjectID != w.firstObjectID {
		root.set("nextobjectid", number(w.nextObjectID))
	}
}

// writeTilesets lists those that were added, and those that came with a template if they have been painted with.
func (w *writer) writeTilesets(root node) {
	listed := root.list(tilesets)
	unlisted, last := w.Map.Tilesets[len(listed):], lastOf(listed)
	for i, set := range unlisted {
		// The numbers of a tileset depend on those before it.
		if !slices.ContainsFunc(unlisted[i:], func(s *tiled.Tileset) bool { return w.added[s] || usesTileset(w.Map, s) }) {
			break
		}
		n := root.blank("tileset")
		root.insert(tilesets, last, n)
		n.set("firstgid", number(set.FirstGID))
		n.set("source", word(reference(w.name(), set.File)))
		last = n
	}
}

func lastOf(nodes []node) node {
	if len(nodes) == 0 {
		return nil
	}
	return nodes[len(nodes)-1]
}

// reference returns a path of the file system as another file would write it.
func reference(from, name string) string {
	relative, err := filepath.Rel(path.Dir(from), name)
	if err != nil || name == "" || strings.Contains(name, "://") {
		return name
	}
	return filepath.ToSlash(relative)
}

func (w *writer) writeLayers(parent node, base, live []*tiled.Layer) {
	nodes, kept := parent.list(layers), make([]bool, len(base))
	var last node
	for _, layer := range live {
		origin := w.layerOrigin[layer]
		if at := slices.Index(base, origin); at >= 0 {
			last, kept[at] = nodes[at], true
		} else {
			last, origin = w.addLayer(parent, last, layer), newLayer(layer.Kind)
		}
		w.writeLayer(last, origin, layer)
	}
	for at, n := range nodes {
		if !kept[at] {
			parent.remove(layers, n)
		}
	}
}

func (w *writer) addLayer(parent, after node, layer *tiled.Layer) node {
	n := parent.blank(string(layer.Kind))
	parent.insert(layers, after, n)
	n.set("id", number(layer.ID))
	if layer.Kind != tiled.TileLayer {
		return n
	}
	n.set("width", number(w.Map.Width))
	n.set("height", number(w.Map.Height))
	data := n.data()
	if w.format.encoding == "base64" {
		data.set("encoding", word("base64"))
		if w.format.compression != "" {
			data.set("compression", word(w.format.compression))
		}
	}
	if w.Map.Infinite {
		data.dropCells()
	}
	return n
}

func (w *writer) writeLayer(n node, was, now *tiled.Layer) {
	update(n, "name", was.Name, now.Name, word)
	update(n, "class", was.Class, now.Class, word)
	update(n, "visible", was.Visible, now.Visible, flag)
	if was.Offset != now.Offset {
		n.set("offsetx", number(now.Offset.X))
		n.set("offsety", number(now.Offset.Y))
	}
	switch now.Kind {
	case tiled.TileLayer:
		before, after := gridOf(was), gridOf(now)
		if w.Map.Infinite { // the live layer may have room to spare
			before = before.cut(after.bounds)
		}
		if !before.equal(after) {
			w.writeCells(n, before, after)
		}
	case tiled.ObjectLayer:
		w.writeObjects(n, was.Objects, now.Objects)
	case tiled.GroupLayer:
		w.writeLayers(n, was.Layers, now.Layers)
	}
}

func (w *writer) writeObjects(layer node, base, live []*tiled.Object) {
	kept := map[*tiled.Object]bool{}
	var last node
	for _, object := range live {
		origin := w.objectOrigin[object]
		n := w.objectNodes[origin]
		switch {
		case origin == nil:
			n, origin = layer.blank("object"), newObject()
			layer.insert(objects, last, n)
			n.set("x", number(0))
			n.set("y", number(0))
		case w.copies[object] != nil:
			n = w.copies[object]
			layer.insert(objects, last, n)
		default:
			kept[origin] = true
		}
		w.writeObject(n, origin, object)
		last = n
	}
	for _, origin := range slices.Backward(base) {
		if !kept[origin] {
			layer.remove(objects, w.objectNodes[origin])
		}
	}
}

func (w *writer) writeObject(n node, was, now *tiled.Object) {
	update(n, "id", was.ID, now.ID, number)
	update(n, "name", was.Name, now.Name, word)
	if was.Class != now.Class {
		n.set(cmp.Or(classKeyOf(n), w.classKey), word(now.Class))
		if has(n, "class") && has(n, "type") {
			n.set("type", word(now.Class))
		}
	}
	update(n, "gid", was.GID, now.GID, number)
	update(n, "x", was.X, now.X, number)
	update(n, "y", was.Y, now.Y, number)
	if was.Width != now.Width || was.Height != now.Height { // Tiled takes both from a template, or neither
		n.set("width", number(now.Width))
		n.set("height", number(now.Height))
	}
	update(n, "rotation", was.Rotation, now.Rotation, number)
	update(n, "opacity", was.Opacity, now.Opacity, number)
	update(n, "visible", was.Visible, now.Visible, flag)
	if !slices.EqualFunc(was.Properties, now.Properties, sameProperty) {
		w.writeProperties(n, was.Properties, now.Properties, w.inheritance(now).Properties)
	}
	if was.Shape != now.Shape && now.Tile == nil || !slices.Equal(was.Points, now.Points) {
		n.setShape(now.Shape, now.Points)
	}
}

// writeProperties leaves out of the file a changed property that has gone back to its inherited value.
func (w *writer) writeProperties(owner node, was, now, inherited tiled.Properties) {
	find := func(name string) node {
		for _, n := range slices.Backward(owner.list(properties)) {
			if textOf(n, "name") == name {
				return n
			}
		}
		return nil
	}
	holds := func(list tiled.Properties, p tiled.Property) bool {
		return slices.ContainsFunc(list, func(other tiled.Property) bool { return sameProperty(p, other) })
	}
	for _, p := range now {
		if holds(was, p) {
			continue
		}
		n := find(p.Name)
		if from, ok := inherited.Get(p.Name); ok && sameProperty(from, p) {
			if n != nil {
				owner.remove(properties, n)
			}
			continue
		}
		if n == nil {
			n = owner.blank("property")
			owner.insert(properties, lastOf(owner.list(properties)), n)
			n.set("name", word(p.Name))
		}
		if p.CustomType == "" {
			n.unset("propertytype")
		} else {
			n.set("propertytype", word(p.CustomType))
		}
		if p.Type == tiled.TypeFile {
			p.Value = reference(w.name(), p.Value)
		}
		n.setValue(p)
	}
	for _, p := range was {
		if _, still := now.Get(p.Name); !still && find(p.Name) != nil {
			owner.remove(properties, find(p.Name))
		}
	}
}
