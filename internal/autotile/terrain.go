// Package autotile chooses tiles that fit their neighbours, by the terrain sets of a map's tilesets.
//
// All that it knows is in the tiles themselves, so a map stays an ordinary Tiled map. A set is painted in one of two ways.
// In an edge set, or a mixed one of the usual 47-tile sort, each cell has one terrain, and its tile shows which of its
// neighbours share that: see cells.go. In a corner set, terrains change in the middle of a tile, so a painted cell
// gives its corners to the cells around it: see corners.go.
package autotile

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/tiled"
)

// Sides is the way to each of a cell's neighbours, in the order of tiled.Marks.
var Sides = [8]image.Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// Tiler knows the terrains of some tilesets. It belongs to one goroutine.
type Tiler struct {
	tiles   *tiled.Map           // has only the tilesets
	known   map[tiled.GID]*piece // every tile that has been met, with its flips
	brushes []Brush
}

// Brush is a terrain, and the tile with which to paint it.
type Brush struct {
	tiled.Terrain
	GID tiled.GID
	// Surface is a tile from the top of it, which is easier to know it by.
	Surface tiled.GID
}

// set is a terrain set, ready to choose from.
type set struct {
	*tiled.TerrainSet
	byCell  bool // each cell has one terrain
	pieces  []*piece
	meets   map[[2]uint8]bool // a tile of the first terrain shows the second; in a corner set, a tile has both
	outside map[uint8]uint8   // what a terrain's tiles show where it ends
	nearest map[wish][]*piece
}

// piece is a tile, flipped or not.
type piece struct {
	gid     tiled.GID
	tile    *tiled.Tile
	set     *set // nil if it is of no terrain
	marks   tiled.Marks
	terrain uint8 // that of its middle
	weight  float64
}

// New returns a Tiler for a map's tilesets.
func New(tilesets []*tiled.Tileset) *Tiler {
	t := &Tiler{tiles: &tiled.Map{Tilesets: tilesets}, known: map[tiled.GID]*piece{}}
	for _, tileset := range tilesets {
		for _, terrains := range tileset.TerrainSets {
			t.add(tileset, terrains)
		}
	}
	return t
}

// Tilesets returns those that the Tiler was made for.
func (t *Tiler) Tilesets() []*tiled.Tileset { return t.tiles.Tilesets }

// Brushes lists the terrains that have tiles.
func (t *Tiler) Brushes() []Brush { return t.brushes }

// BrushOf returns the terrain that a tile paints, and whether it is of one.
func (t *Tiler) BrushOf(gid tiled.GID) (Brush, bool) {
	if p := t.piece(gid); p != nil && p.set != nil {
		return p.set.brush(p.terrain)
	}
	return Brush{}, false
}

// Alike reports whether two tiles are the same, or of one terrain.
func (t *Tiler) Alike(a, b tiled.GID) bool {
	if a == b || a == 0 || b == 0 {
		return a == b
	}
	p, q := t.piece(a), t.piece(b)
	return p.set != nil && p.set == q.set && p.terrain == q.terrain
}

func (t *Tiler) add(tileset *tiled.Tileset, terrains *tiled.TerrainSet) {
	s := &set{TerrainSet: terrains, meets: map[[2]uint8]bool{}, outside: map[uint8]uint8{}, nearest: map[wish][]*piece{}}
	for _, tile := range tileset.Tiles {
		marks := s.masked(terrains.Marks[tile.ID])
		if lone := Lone(terrains, tile); marks != (tiled.Marks{}) || lone != 0 {
			s.pieces = append(s.pieces, &piece{gid: tileset.FirstGID + tiled.GID(tile.ID), tile: tile, set: s, marks: marks, terrain: lone})
		}
	}
	s.findTerrains()
	for _, p := range s.pieces {
		if t.known[p.gid] == nil { // a tile that is in two sets is painted as the first's
			t.known[p.gid] = p
		}
		for _, flips := range allowedFlips(tileset.Transformations) {
			s.pieces = append(s.pieces, p.flipped(flips))
		}
	}
	for i := range terrains.Terrains {
		if brush, ok := s.brush(uint8(i + 1)); ok {
			t.brushes = append(t.brushes, brush)
		}
	}
}

// Lone returns the terrain whose lone block a tile is, or 0. Such a tile has no marks, and Tiled does not save a tile
// without any, so it is known by being its terrain's picture.
func Lone(terrains *tiled.TerrainSet, tile *tiled.Tile) uint8 {
	marks, listed := terrains.Marks[tile.ID]
	at := slices.IndexFunc(terrains.Terrains, func(t tiled.Terrain) bool { return t.Picture != nil && t.Picture.ID == tile.ID })
	switch {
	case marks != tiled.Marks{} || terrains.Kind == tiled.CornerTerrain:
		return 0
	case at < 0 && len(terrains.Terrains) == 1 && (listed || terrains.Picture != nil && terrains.Picture.ID == tile.ID):
		return 1
	}
	return uint8(at + 1)
}

// Has reports whether a kind of set marks a side.
func Has(kind tiled.TerrainKind, side int) bool {
	return kind == tiled.MixedTerrain || side%2 == 1 == (kind == tiled.CornerTerrain)
}

func (s *set) masked(marks tiled.Marks) tiled.Marks {
	for side := range marks {
		if !Has(s.Kind, side) {
			marks[side] = 0
		}
	}
	return marks
}

// findTerrains works out how the set is painted, and which terrain each tile belongs to.
func (s *set) findTerrains() {
	// In a 47-tile set, a terrain reaches a corner only if it has both edges beside that. So of two terrains, the one
	// that has an edge where the other has the corner lies on top.
	var above [256]int
	s.byCell = s.Kind != tiled.CornerTerrain
	for _, p := range s.pieces {
		for edge := 0; edge < 8 && s.Kind == tiled.MixedTerrain; edge += 2 {
			for _, corner := range [2]uint8{p.marks[edge+1], p.marks[(edge+7)%8]} {
				if corner != p.marks[edge] {
					above[p.marks[edge]]++
					above[corner]--
					s.byCell = s.byCell && p.marks[edge] != 0
				}
			}
		}
	}
	for _, p := range s.pieces {
		var share [256]int
		for _, mark := range p.marks {
			share[mark]++
		}
		rank := &share
		if s.byCell {
			rank = &above
		}
		p.weight = p.tile.Probability
		for _, mark := range p.marks {
			if mark == 0 {
				continue
			}
			if p.weight *= s.Terrains[mark-1].Probability; p.terrain == 0 || rank[mark] > rank[p.terrain] || rank[mark] == rank[p.terrain] && mark > p.terrain {
				p.terrain = mark
			}
		}
		s.noteMeetings(p)
	}
}

func (s *set) noteMeetings(p *piece) {
	for side, mark := range p.marks {
		if !Has(s.Kind, side) || mark == p.terrain {
			continue
		}
		s.meets[[2]uint8{p.terrain, mark}] = true
		if !s.byCell {
			s.meets[[2]uint8{mark, p.terrain}] = true
		}
		if was, known := s.outside[p.terrain]; !known || mark < was {
			s.outside[p.terrain] = mark
		}
	}
}

func (s *set) brush(terrain uint8) (Brush, bool) {
	best := s.choices(wish{terrain: terrain, marks: s.full(terrain)})
	if best == nil {
		return Brush{}, false
	}
	usual := best[0]
	for _, p := range best {
		if p.weight > usual.weight {
			usual = p
		}
	}
	top := s.full(terrain)
	top[7], top[0], top[1] = 0, 0, 0
	return Brush{s.Terrains[terrain-1], usual.gid, s.choices(wish{terrain: terrain, marks: top})[0].gid}, true
}

func (s *set) full(terrain uint8) tiled.Marks {
	return s.masked(tiled.Marks{terrain, terrain, terrain, terrain, terrain, terrain, terrain, terrain})
}

// piece returns nil for no tile.
func (t *Tiler) piece(gid tiled.GID) *piece {
	p := t.known[gid]
	switch {
	case p != nil || gid.Unflipped() == 0:
		return p
	case gid.Flips() != 0:
		p = t.piece(gid.Unflipped()).flipped(gid.Flips())
	default:
		p = &piece{gid: gid, tile: t.tiles.Tile(gid)}
		p.marks = filledSides(p.tile)
	}
	t.known[gid] = p
	return p
}

// filledSides marks with 1 the corners that a slope's polygon reaches, and the edges between two such.
func filledSides(tile *tiled.Tile) (marks tiled.Marks) {
	if tile == nil {
		return marks
	}
	for _, shape := range tile.Shapes {
		for corner := 1; corner < 8; corner += 2 {
			at := tiled.Point{X: float64(max(Sides[corner].X, 0)*tile.Rect.Dx()) - shape.X, Y: float64(max(Sides[corner].Y, 0)*tile.Rect.Dy()) - shape.Y}
			if slices.Contains(shape.Points, at) {
				marks[corner] = 1
			}
		}
	}
	for edge := 0; edge < 8; edge += 2 {
		marks[edge] = marks[edge+1] & marks[(edge+7)%8]
	}
	return marks
}

func (p *piece) flipped(flips tiled.GID) *piece {
	twin := *p
	twin.gid |= flips
	for side, way := range Sides {
		if flips&tiled.FlipDiagonal != 0 {
			way.X, way.Y = way.Y, way.X
		}
		if flips&tiled.FlipHorizontal != 0 {
			way.X = -way.X
		}
		if flips&tiled.FlipVertical != 0 {
			way.Y = -way.Y
		}
		twin.marks[slices.Index(Sides[:], way)] = p.marks[side]
	}
	return &twin
}

func allowedFlips(allowed tiled.Transformations) (all []tiled.GID) {
	const h, v, d = tiled.FlipHorizontal, tiled.FlipVertical, tiled.FlipDiagonal
	switch mirrors := allowed.FlipHorizontally || allowed.FlipVertically; {
	case allowed.Rotate && mirrors:
		return []tiled.GID{h, v, h | v, d, d | h, d | v, d | h | v}
	case allowed.Rotate:
		return []tiled.GID{d | h, h | v, d | v}
	case allowed.FlipHorizontally && allowed.FlipVertically:
		return []tiled.GID{h, v, h | v}
	case allowed.FlipHorizontally:
		return []tiled.GID{h}
	case allowed.FlipVertically:
		return []tiled.GID{v}
	}
	return nil
}
