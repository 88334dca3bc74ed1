// Package tiled reads orthogonal maps saved by the Tiled editor, up to version 1.12.
//
// [Load] reads a map from an [io/fs.FS], in XML or JSON, with the tilesets,
// templates and images that it refers to. The result is resolved: defaults are
// filled in, templates are applied and images are decoded. Nothing in it is
// computed later, so goroutines may share a Map that none of them changes.
//
// An image may be a PNG, JPEG, GIF, BMP or WebP file, or an Aseprite file, which gives its first frame.
//
// Lengths are in the map's pixels, with y pointing down, and every number is finite.
package tiled

import (
	"image"
	"image/color"
	"sort"
)

// Map is a Tiled map with everything that it refers to.
type Map struct {
	Class                 string
	Width, Height         int // the declared size in cells, which means nothing if Infinite
	TileWidth, TileHeight int // the size of a cell in pixels
	Infinite              bool
	// Bounds is the map's extent in Tiled's cell coordinates. For an infinite
	// map it covers the 16 × 16 blocks that hold a tile, on hidden layers too,
	// and is empty if there are none.
	Bounds         image.Rectangle
	RenderOrder    RenderOrder
	Background     color.NRGBA // transparent if the map has none
	ParallaxOrigin Point
	Properties     Properties
	Tilesets       []*Tileset // in order of FirstGID
	Layers         []*Layer   // the top of the layer tree, back to front; see also Leaves
	Warnings       []*Error   // what was read but will not look as it does in Tiled
	Files          []string   // the fs path of every file that was read, once each, the map first
}

// Point is a position, a distance or a pair of factors.
type Point struct{ X, Y float64 }

// Rect is a rectangle, given by its top left corner and its size.
type Rect struct{ X, Y, Width, Height float64 }

// RenderOrder is the order in which a layer's cells are drawn, a row at a time.
type RenderOrder string

// The render orders.
const (
	RightDown RenderOrder = "right-down"
	RightUp   RenderOrder = "right-up"
	LeftDown  RenderOrder = "left-down"
	LeftUp    RenderOrder = "left-up"
)

// GID is a tile's number among all of a map's tilesets, with its flips in the
// top bits. Zero is no tile.
type GID uint32

// The flip bits of a GID. To draw a tile, swap its axes first (FlipDiagonal),
// then mirror it horizontally, then vertically.
const (
	FlipHorizontal GID = 0x80000000
	FlipVertical   GID = 0x40000000
	FlipDiagonal   GID = 0x20000000

	hexagonalTurn GID = 0x10000000 // means nothing on an orthogonal map
)

// Flips returns only the flip bits of g.
func (g GID) Flips() GID { return g & (FlipHorizontal | FlipVertical | FlipDiagonal) }

// Unflipped returns g without its flip bits.
func (g GID) Unflipped() GID { return g & (hexagonalTurn - 1) }

// tidy clears the bits that mean nothing: the hexagonal turn, and flips of no tile.
func (g GID) tidy() GID {
	if g.Unflipped() == 0 {
		return 0
	}
	return g &^ hexagonalTurn
}

// Tile returns the tile that gid stands for, whatever its flips, or nil if
// there is none. Every GID but zero in the map's layers and objects has a tile.
func (m *Map) Tile(gid GID) *Tile {
	gid = gid.Unflipped()
	set := m.tilesetFor(gid)
	if set == nil {
		return nil
	}
	return set.Tile(int(gid - set.FirstGID))
}

func (m *Map) tilesetFor(unflipped GID) *Tileset {
	after := sort.Search(len(m.Tilesets), func(i int) bool { return m.Tilesets[i].FirstGID > unflipped })
	if after == 0 {
		return nil
	}
	return m.Tilesets[after-1]
}
