package tiled

import "image/color"

// Shape is the kind of an object.
type Shape string

// The shapes.
const (
	ShapeRectangle Shape = "rectangle"
	ShapeEllipse   Shape = "ellipse"
	ShapeCapsule   Shape = "capsule"
	ShapePoint     Shape = "point"
	ShapePolygon   Shape = "polygon"
	ShapePolyline  Shape = "polyline"
	ShapeText      Shape = "text"
	ShapeTile      Shape = "tile"
)

// Object is an object in a layer, or a collision shape of a tile. Its class and
// properties include those that it inherits: its own win over its template's,
// and those over its tile's.
type Object struct {
	ID            int
	Name, Class   string
	Line          int // where it starts in its file, or 0 if unknown
	Shape         Shape
	X, Y          float64 // as Tiled shows them; see also Rect
	Width, Height float64 // a tile object saved without a size has its tile's
	Rotation      float64 // degrees clockwise about (X,Y)
	Visible       bool
	Opacity       float64 // from 0 to 1
	Properties    Properties
	Template      string  // the fs path of its template, if it has one
	Points        []Point // of a polygon or polyline, from (X,Y)
	Text          *Text   // of a text object
	Tile          *Tile   // of a tile object
	GID           GID     // of a tile object, in the map's numbering, with its flips
}

// Rect returns the object's rectangle before rotation: a tile object's is
// placed by its tileset's ObjectAlignment, and a polygon's or polyline's is the
// box around its points. Layer offsets and the tileset's TileOffset are left out.
func (o *Object) Rect() Rect {
	r := Rect{o.X, o.Y, o.Width, o.Height}
	switch {
	case o.Tile != nil:
		// The conversions stop a fused multiply-add, which rounds differently.
		align := o.Tile.Tileset.ObjectAlignment
		r.X -= float64(align.X * o.Width)
		r.Y -= float64(align.Y * o.Height)
	case len(o.Points) > 0:
		lo, hi := o.Points[0], o.Points[0]
		for _, p := range o.Points {
			lo = Point{min(lo.X, p.X), min(lo.Y, p.Y)}
			hi = Point{max(hi.X, p.X), max(hi.Y, p.Y)}
		}
		r = Rect{o.X + lo.X, o.Y + lo.Y, hi.X - lo.X, hi.Y - lo.Y}
	}
	return r
}

// Text is the words and style of a text object.
type Text struct {
	Text                               string
	FontFamily                         string
	PixelSize                          int
	Colour                             color.NRGBA
	Bold, Italic, Underline, Strikeout bool
	Wrap, Kerning                      bool
	HAlign                             string // "left", "center", "right" or "justify"
	VAlign                             string // "top", "center" or "bottom"
}
