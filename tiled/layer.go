package tiled

import (
	"image"
	"image/color"
	"slices"
)

// LayerKind says what a layer holds.
type LayerKind string

// The kinds of layer.
const (
	TileLayer   LayerKind = "tilelayer"
	ObjectLayer LayerKind = "objectgroup"
	ImageLayer  LayerKind = "imagelayer"
	GroupLayer  LayerKind = "group"
)

// Appearance is what a group layer passes on to the layers inside it.
type Appearance struct {
	Visible  bool
	Opacity  float64     // from 0 to 1
	Tint     color.NRGBA // opaque white if there is none
	Offset   Point
	Parallax Point // (1,1) scrolls with the map
}

// Layer is a layer of any kind. The fields of the other kinds are zero.
type Layer struct {
	Kind        LayerKind
	ID          int
	Name, Class string
	Line        int // where it starts in the map's file, or 0 if unknown
	Appearance      // its own, without its groups'
	Properties  Properties

	// A TileLayer has a GID for each cell of Bounds, a row at a time.
	Bounds image.Rectangle
	Cells  []GID

	// An ObjectLayer has Objects, in the file's order. They are drawn in that
	// order, or by ascending Y if TopDown is set.
	Objects []*Object
	TopDown bool
	Colour  color.NRGBA // what Tiled outlines shapes with; transparent if not set

	// An ImageLayer has an Image, which is nil if the layer is empty.
	Image            *Image
	RepeatX, RepeatY bool

	// A GroupLayer has Layers, back to front.
	Layers []*Layer
}

// At returns the GID in a cell, or zero outside the layer's Bounds.
func (l *Layer) At(col, row int) GID {
	if !image.Pt(col, row).In(l.Bounds) {
		return 0
	}
	return l.Cells[(row-l.Bounds.Min.Y)*l.Bounds.Dx()+col-l.Bounds.Min.X]
}

// Leaf is a layer that is not a group, as its groups make it appear.
type Leaf struct {
	*Layer
	// Appearance combines the layer's own with its groups': offsets add, the
	// other numbers multiply, and a hidden group hides all that it holds.
	Appearance
	Groups []*Layer // the groups that hold it, outermost first
}

// Leaves returns every layer that is not a group, hidden or not, back to front.
func (m *Map) Leaves() []Leaf {
	return appendLeaves(nil, m.Layers, nil, plainAppearance())
}

func appendLeaves(leaves []Leaf, layers, groups []*Layer, outer Appearance) []Leaf {
	for _, layer := range layers {
		look := layer.within(outer)
		if layer.Kind == GroupLayer {
			leaves = appendLeaves(leaves, layer.Layers, slices.Concat(groups, []*Layer{layer}), look)
		} else {
			leaves = append(leaves, Leaf{Layer: layer, Appearance: look, Groups: groups})
		}
	}
	return leaves
}

func plainAppearance() Appearance {
	return Appearance{Visible: true, Opacity: 1, Tint: color.NRGBA{255, 255, 255, 255}, Parallax: Point{1, 1}}
}

func (a Appearance) within(outer Appearance) Appearance {
	mul := func(x, y uint8) uint8 { return uint8((int(x)*int(y) + 127) / 255) }
	return Appearance{
		Visible: a.Visible && outer.Visible,
		Opacity: a.Opacity * outer.Opacity,
		Tint: color.NRGBA{
			mul(a.Tint.R, outer.Tint.R), mul(a.Tint.G, outer.Tint.G),
			mul(a.Tint.B, outer.Tint.B), mul(a.Tint.A, outer.Tint.A),
		},
		Offset:   Point{a.Offset.X + outer.Offset.X, a.Offset.Y + outer.Offset.Y},
		Parallax: Point{a.Parallax.X * outer.Parallax.X, a.Parallax.Y * outer.Parallax.Y},
	}
}
