// Package ldtk reads projects saved by the LDtk level editor, from version 1.0.
//
// [Load] reads a project from an [io/fs.FS], with its separate level files and
// the images that its levels show. LDtk saves the tiles that its rules place, so
// an auto layer is read like any other. [Level.Draw] draws a level as LDtk
// exports it. Nothing is computed later, so goroutines may share a Project that
// none of them changes.
//
// Lengths are in pixels, with y pointing down.
package ldtk

import (
	"image"
	"image/color"

	"github.com/tickcade/tickcade/internal/files"
)

// Ending ends the name of a project's file, and LevelEnding that of a level which is saved apart from it.
const (
	Ending      = ".ldtk"
	LevelEnding = ".ldtkl"
)

// Project is an LDtk project with everything that its levels refer to.
type Project struct {
	GridSize int      // the default for new layers
	Worlds   []*World // a project without multiple worlds has one, named "World"
	Tilesets []*Tileset
	Warnings []*Error // what was read but will not look as it does in LDtk
	Files    []string // the fs path of every file that was read, once each, the project first
}

// Layout is how a world arranges its levels.
type Layout string

// The layouts. In the linear ones, levels have an order but no place.
const (
	Free             Layout = "Free"
	GridVania        Layout = "GridVania"
	LinearHorizontal Layout = "LinearHorizontal"
	LinearVertical   Layout = "LinearVertical"
)

// World is a set of levels.
type World struct {
	Name, IID string
	Layout    Layout
	Levels    []*Level
}

// Level is one level. An IID stays the same through every edit, renaming included.
type Level struct {
	Name, IID  string
	World      *World
	File       string      // the fs path of the file that holds its layers
	Size       image.Point // not always a whole number of cells
	At         image.Point // of its top left corner in a Free or GridVania world
	Depth      int         // levels of a greater depth lie above it
	Colour     color.NRGBA // behind everything
	Background *Background // nil if it has no image
	Layers     []*Layer    // back to front, which is the reverse of the file's order
	Fields     []Field
	Neighbours []Neighbour
}

// Neighbour is a level that touches or overlaps another.
type Neighbour struct {
	Level *Level
	// Side is "n", "s", "e" or "w"; "nw" and the like for a corner; "o" for an
	// overlap; or "<" or ">" for a lower or greater depth.
	Side string
}

// Background is a level's image. The part Crop of it is scaled, and drawn with its top left corner on At.
type Background struct {
	Image  *image.NRGBA
	Crop   struct{ X, Y, Width, Height float64 }
	Scale  Factors
	At     image.Point
	Repeat bool // copies of it cover the level
}

// Factors is a pair of fractions or multipliers.
type Factors struct{ X, Y float64 }

// LayerKind says what a layer holds.
type LayerKind string

// The kinds of layer.
const (
	IntGrid   LayerKind = "IntGrid" // values, and the tiles that its rules place
	Tiles     LayerKind = "Tiles"
	AutoLayer LayerKind = "AutoLayer"
	Entities  LayerKind = "Entities"
)

// Layer is one layer of a level.
type Layer struct {
	Name, IID string
	Kind      LayerKind
	GridSize  int         // the side of a cell
	Size      image.Point // in cells
	Offset    image.Point // moves all that it holds
	Visible   bool
	Opacity   float64 // from 0 to 1; it applies to each tile in turn
	// Parallax is how much of the camera's movement it follows: 0 scrolls with
	// the level and 1 stands still. If Scaled, it shrinks by Parallax.X too.
	Parallax Factors
	Scaled   bool

	// An IntGrid has a number for each cell, a row at a time. Zero is empty.
	Cells  []int32
	Values []Value // what the numbers stand for

	Tileset *Tileset // of its Tiles; nil if it has none
	Tiles   []Tile   // back to front; several may lie in one cell, and between cells

	Entities []*Entity
}

// Value is one of the values of an IntGrid.
type Value struct {
	Number int32
	Name   string // may be empty
	Group  string // the name of its group, if it has one
	Colour color.NRGBA
}

// Tile is a tile that has been placed. It is a square of its tileset's TileSize.
type Tile struct {
	ID           int
	At           image.Point // its top left corner, without the layer's Offset
	From         image.Point // its top left corner in the tileset's image
	FlipX, FlipY bool
	Opacity      float64
}

// Tileset is an image that is cut into tiles.
type Tileset struct {
	Name     string
	File     string // the fs path of its image; empty for LDtk's own icons
	TileSize int
	// Image is nil if no level shows it, or if there is none to read.
	Image *image.NRGBA
	Tags  map[int][]string // the enum values that each tile is tagged with, by its ID
	Data  map[int]string   // each tile's custom data
}

// Region is a part of a tileset's image.
type Region struct {
	Tileset *Tileset
	Rect    image.Rectangle
}

// Entity is an entity that has been placed.
type Entity struct {
	Name, IID string // the name is that of its definition
	Level     *Level
	At        image.Point     // of its pivot, without the layer's Offset
	Rect      image.Rectangle // likewise
	Tags      []string
	Tile      *Region // what LDtk shows it as; may be nil
	Fields    []Field
}

// Field is a custom field of an entity or a level.
type Field struct {
	Name string
	// Type is "Int", "Float", "Bool", "String", "Multilines", "Color",
	// "FilePath", "Point", "Tile" or "EntityRef", or an enum such as
	// "LocalEnum.Item". For an array it is that of the items.
	Type  string
	Array bool
	Items []Item // without those that are null; at most one, unless it is an Array
}

// Item is one value of a field. Its field's Type says which part is set.
type Item struct {
	// Text is a number, "true" or "false", a string, "#rrggbb", an enum's value or a file's fs path.
	Text   string
	Cell   image.Point // of a Point, in the cells of its entity's layer
	Tile   *Region
	Entity *Entity // nil if the entity no longer exists
}

// Error is a fault in a file, or a warning about one.
type Error struct {
	File    string // the fs path
	Line    int    // from 1, or 0 if unknown
	Place   string // such as `level "Cave", layer "Walls"`; may be empty
	Message string // the cause and the cure

	cause error
}

// Error returns "file:line: place: message", without the parts that are unknown.
func (e *Error) Error() string { return files.Describe(e.File, e.Line, e.Place, e.Message) }

// Unwrap returns the error from reading a file, if that was the cause, so that
// a missing file matches [io/fs.ErrNotExist].
func (e *Error) Unwrap() error { return e.cause }
