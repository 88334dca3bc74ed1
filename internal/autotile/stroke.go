package autotile

import (
	"image"

	"github.com/tickcade/tickcade/tiled"
)

// Stroke is some cells to be painted.
type Stroke struct {
	Area image.Rectangle
	// Tile returns what a cell of the area gets, which is zero to erase it, and whether it is painted at all.
	Tile func(cell image.Point) (gid tiled.GID, painted bool)
	// Exact keeps each tile that fits, as for a block that was copied. Otherwise a tile stands only for its terrain.
	Exact bool
}

// Solid returns a stroke of one tile over an area.
func Solid(area image.Rectangle, gid tiled.GID) Stroke {
	return Stroke{Area: area, Tile: func(image.Point) (tiled.GID, bool) { return gid, true }}
}

// reach is how many cells from a stroke tiles may change, to lead from one terrain through others.
const reach = 4

// patch is the part of a layer that a stroke can change.
type patch struct {
	area    image.Rectangle
	limits  image.Rectangle // of the map; empty if it has none
	pieces  []*piece
	painted []bool
}

func (p *patch) index(cell image.Point) int {
	return (cell.Y-p.area.Min.Y)*p.area.Dx() + cell.X - p.area.Min.X
}

// Apply works out a layer's tiles after a stroke, in an area outside which nothing changes. It takes time in proportion
// to the stroke, and changes nothing itself. Terrain runs on past limits, which are the map's bounds, or empty for none.
func (t *Tiler) Apply(layer *tiled.Layer, limits image.Rectangle, s Stroke) (image.Rectangle, func(cell image.Point) tiled.GID) {
	p := &patch{area: s.Area.Inset(-reach), limits: limits}
	if !limits.Empty() {
		s.Area, p.area = s.Area.Intersect(limits), p.area.Intersect(limits)
	}
	if s.Area.Empty() {
		p.area = image.Rectangle{}
	}
	p.pieces, p.painted = make([]*piece, p.area.Dx()*p.area.Dy()), make([]bool, p.area.Dx()*p.area.Dy())
	before := func(cell image.Point) *piece { return t.piece(layer.At(cell.X, cell.Y)) }
	for cell := range cellsOf(p.area) {
		at := p.index(cell)
		if p.pieces[at] = before(cell); !cell.In(s.Area) {
			continue
		}
		if gid, painted := s.Tile(cell); painted {
			p.pieces[at], p.painted[at] = t.piece(gid), true
		}
	}
	// present is the tile that a cell keeps if it fits.
	present := func(cell image.Point) *piece {
		if at := p.index(cell); s.Exact || !p.painted[at] {
			return p.pieces[at]
		}
		return before(cell)
	}
	p.fitCorners(s, present)
	p.fitCells(s.Area.Inset(-1).Intersect(p.area), present)
	return p.area, func(cell image.Point) tiled.GID {
		if found := p.pieces[p.index(cell)]; found != nil {
			return found.gid
		}
		return 0
	}
}

func cellsOf(r image.Rectangle) func(yield func(image.Point) bool) {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}
