package tiled

import (
	"cmp"
	"image/color"
	"strings"

	"github.com/tickcade/tickcade/internal/files"
)

// readObjects reads the objects of a layer of m, or the shapes of a tile if m is nil.
func (l *loader) readObjects(parent *element, m *Map) []*Object {
	var objects []*Object
	for e := range parent.each("object") {
		o := l.readObject(e)
		if gid := l.gid(e); gid != 0 && m != nil {
			if o.Shape, o.GID, o.Tile = ShapeTile, gid, m.Tile(gid); o.Tile == nil {
				l.fail(e, "%s", unknownTile(m, gid))
			}
		}
		if l.err != nil {
			return nil
		}
		if tile := o.Tile; tile != nil {
			o.Class = cmp.Or(o.Class, tile.Class)
			o.Properties = l.inherit(e, tile.Properties, o.Properties)
			o.Width = cmp.Or(o.Width, float64(tile.Rect.Dx()))
			o.Height = cmp.Or(o.Height, float64(tile.Rect.Dy()))
			l.notePlaced(e, tile)
			l.tileObjects = append(l.tileObjects, o)
		}
		objects = append(objects, o)
	}
	return objects
}

// readObject reads an object over its template, leaving its own gid to the
// caller, who knows which tilesets that counts in.
func (l *loader) readObject(e *element) *Object {
	o := &Object{Shape: ShapeRectangle, Visible: true, Opacity: 1}
	if ref := e.get("template"); ref != "" {
		name := files.Resolve(e.file, ref)
		if template := l.template(e, name); template != nil {
			*o = *template
			o.Template = name
		}
	}
	o.ID, o.Line = l.whole(e, "id", 0, 0, maxNumber), e.line
	o.Name, o.Class = cmp.Or(e.get("name"), o.Name), cmp.Or(e.class(), o.Class)
	o.X, o.Y = l.number(e, "x", 0), l.number(e, "y", 0)
	o.Width, o.Height = l.number(e, "width", o.Width), l.number(e, "height", o.Height)
	o.Rotation = l.number(e, "rotation", o.Rotation)
	o.Visible, o.Opacity = l.flag(e, "visible", o.Visible), l.opacity(e, o.Opacity)
	o.Properties = l.inherit(e, o.Properties, l.readProperties(e))
	for _, child := range e.children {
		switch shape := Shape(child.name); shape {
		case ShapeEllipse, ShapeCapsule, ShapePoint:
			o.Shape, o.Points, o.Text = shape, nil, nil
		case ShapePolygon, ShapePolyline:
			o.Shape, o.Points, o.Text = shape, l.readPoints(child), nil
		case ShapeText:
			o.Shape, o.Points, o.Text = shape, nil, l.readText(child)
		}
	}
	return o
}

// template returns the object in a template file, with only the flips in its GID.
func (l *loader) template(from *element, name string) *Object {
	if l.templates[name] == nil {
		l.open(from, name, "template", func(root *element) { l.templates[name] = l.readTemplate(root) })
	}
	return l.templates[name]
}

func (l *loader) readTemplate(root *element) *Object {
	e := root.child("object")
	if e == nil {
		l.fail(root, "the template holds no object; save it again from Tiled")
		return nil
	}
	o, gid := l.readObject(e), l.gid(e)
	if gid == 0 {
		return o
	}
	o.Shape, o.GID, o.Tile = ShapeTile, gid.Flips(), nil
	if ref := root.child("tileset"); ref != nil {
		if set := l.readTileset(ref); set != nil {
			o.Tile = set.Tile(int(gid.Unflipped()) - l.whole(ref, "firstgid", 1, 1, maxGID))
		}
	}
	if o.Tile == nil {
		l.fail(e, "tile id %d is not in the template's tileset; choose its tile again in Tiled", gid.Unflipped())
	}
	return o
}

// numberTileObjects gives objects from templates their GID in the map. As in
// Tiled, a template's tileset joins the map if the map does not list it.
func (l *loader) numberTileObjects(root *element, m *Map) {
	for _, o := range l.tileObjects {
		set := o.Tile.Tileset
		if set.FirstGID == 0 {
			set.FirstGID = 1
			if n := len(m.Tilesets); n > 0 {
				set.FirstGID = m.Tilesets[n-1].endGID()
			}
			m.Tilesets = append(m.Tilesets, set)
		}
		if o.GID.Unflipped() == 0 {
			o.GID += set.FirstGID + GID(o.Tile.ID)
		}
		if l.err == nil && m.Tile(o.GID) != o.Tile {
			l.fail(root, "tileset %.80q has no room for the tile of object %d among the map's tile ids; save the map again from Tiled",
				set.Name, o.ID)
		}
	}
}

// endGID returns the first GID past the tileset's own.
func (s *Tileset) endGID() GID {
	if len(s.Tiles) == 0 {
		return s.FirstGID + 1
	}
	return s.FirstGID + GID(s.Tiles[len(s.Tiles)-1].ID) + 1
}

func (l *loader) readPoints(e *element) []Point {
	var points []Point
	for pair := range strings.FieldsSeq(e.get("points")) {
		if !l.spend(e, 1, pointCost) {
			break
		}
		x, y, _ := strings.Cut(pair, ",")
		points = append(points, Point{l.parseNumber(e, "a point's x", x), l.parseNumber(e, "a point's y", y)})
	}
	return points
}

func (l *loader) readText(e *element) *Text {
	colour, ok := parseColour(e.get("color"))
	if !ok {
		colour = color.NRGBA{A: 255}
	}
	return &Text{
		Text:       string(e.text),
		FontFamily: cmp.Or(e.get("fontfamily"), "sans-serif"),
		PixelSize:  l.whole(e, "pixelsize", 16, 0, files.MaxImageSide),
		Colour:     colour,
		Bold:       l.flag(e, "bold", false),
		Italic:     l.flag(e, "italic", false),
		Underline:  l.flag(e, "underline", false),
		Strikeout:  l.flag(e, "strikeout", false),
		Wrap:       l.flag(e, "wrap", false),
		Kerning:    l.flag(e, "kerning", true),
		HAlign:     oneOf(e.get("halign"), "left", "center", "right", "justify"),
		VAlign:     oneOf(e.get("valign"), "top", "center", "bottom"),
	}
}
