package tiled

import (
	"cmp"
	"image"
	"slices"
	"time"
)

// Tileset is a set of tiles, cut from one image or collected from many.
type Tileset struct {
	Name, Class           string
	File                  string // the fs path of the file that holds it: the map's, if it is embedded
	FirstGID              GID    // the GID of tile 0 in the map; zero from LoadTileset
	TileWidth, TileHeight int
	Margin, Spacing       int
	Columns               int         // worked out from the image's real size; 0 for a collection
	Image                 *Image      // nil for a collection
	TileOffset            image.Point // moves every tile when it is drawn
	// ObjectAlignment is the point of a tile object that its X and Y give, as
	// a fraction of its size: (0,0) is top left, and the default is (0,1).
	ObjectAlignment Point
	// RenderAtGridSize draws a tile in a layer at the size of a cell, not at its own.
	RenderAtGridSize bool
	// PreserveAspect centres a tile that is drawn at another size, in place of stretching it.
	PreserveAspect bool
	Properties     Properties
	Tiles          []*Tile // every tile, in order of ID; a collection's IDs may have gaps

	TerrainSets     []*TerrainSet
	Transformations Transformations
}

// Tile returns the tile with an ID, or nil if there is none.
func (s *Tileset) Tile(id int) *Tile {
	if id >= 0 && id < len(s.Tiles) && s.Tiles[id].ID == id {
		return s.Tiles[id]
	}
	i, found := slices.BinarySearchFunc(s.Tiles, id, func(t *Tile, id int) int { return cmp.Compare(t.ID, id) })
	if !found {
		return nil
	}
	return s.Tiles[i]
}

// Tile is one tile of a tileset.
type Tile struct {
	Tileset    *Tileset
	ID         int // within the tileset
	Class      string
	Properties Properties
	// The tile's picture is the part Rect of Image. Image is nil for a tile
	// that its tileset describes but has no picture for.
	Image     *Image
	Rect      image.Rectangle
	Animation []Frame
	Shapes    []*Object // drawn in the collision editor, from the picture's top left corner
	// Probability is how often it is chosen, against other tiles of a terrain that fit as well. The default is 1.
	Probability float64
}

// Frame is one step of a tile's animation.
type Frame struct {
	Tile     *Tile // never nil
	Duration time.Duration
}

// Image is a decoded picture, shared by all that use the same file and colour key.
type Image struct {
	File   string       // its fs path; empty if it is embedded in another file
	Pixels *image.NRGBA // starts at (0,0), with the colour key made transparent
}
