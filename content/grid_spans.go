package content

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/fix"
)

// maxSpread bounds the work and memory that tiles larger than the grid can ask for.
const maxSpread = 1 << 22

type cellRole struct {
	index int
	role  string
}

// Span returns the cells, as places in Cells, of the Whole or Removable tile that covers a cell and others too.
// The first is the cell that it is painted in. It returns nil for a tile that keeps to one cell.
func (g *Grid) Span(index int, role string) []int { return g.spans[cellRole{index, role}] }

// Home returns the cell in which the tile that has a role in a cell is painted.
func (g *Grid) Home(col, row int, role string) (homeCol, homeRow int) {
	if span := g.Span(g.Index(col, row), role); span != nil {
		return g.Col + span[0]%g.Cols, g.Row + span[0]/g.Cols
	}
	return col, row
}

// isHome reports whether the tile that has a role in a cell is painted there, so that each tile is counted once.
func (g *Grid) isHome(index int, role string) bool {
	span := g.Span(index, role)
	return span == nil || span[0] == index
}

// TileBox returns the box around all the cells of the tile that has a role in a cell.
func (g *Grid) TileBox(col, row int, role string) fix.Box {
	box := CellBox(col, row)
	for _, index := range g.Span(g.Index(col, row), role) {
		box = box.Union(CellBox(g.Col+index%g.Cols, g.Row+index/g.Cols))
	}
	return box
}

// tilePieces is a tile with a role, cut up by the grid.
type tilePieces struct {
	home   *RoleTile // in the cell that it is painted in, where its shape may be empty
	others []piece
}

// piece is the part of a tile's shape that lies in one cell.
type piece struct {
	offset image.Point // from the cell that the tile is painted in
	shape  Shape
}

// largeTile is a painted tile that has pieces in other cells.
type largeTile struct {
	home image.Point
	*tilePieces
}

// spread adds the outer pieces of large tiles, once every tile has its own cell. A role that acts as one thing belongs, in
// each cell, to one tile only, since overlapping tiles would otherwise be taken in a chain.
func (b *gridBuilder) spread() {
	g := b.grid
	for _, tile := range b.large {
		home, part := g.Index(tile.home.X, tile.home.Y), *tile.tilePieces.home
		role := part.Role
		span, rules := g.Span(home, role), b.room.Roles.Named(role)
		whole := rules.Whole || rules.Removable
		if stack := g.Stack(g.Cells[home]); whole && stack.Has(role) {
			part.Number, part.Choice = stack.Sum(role), stack.Tile(role).Choice
		}
		for _, piece := range tile.others {
			at := tile.home.Add(piece.offset)
			index := g.Index(at.X, at.Y)
			if index < 0 {
				continue
			}
			part := part
			part.Shape = piece.shape
			switch others := g.Span(index, role); {
			case !whole:
			case others != nil && others[0] == home: // two layers have a tile in one cell, and they go together
				part.Number = 0
			case g.Stack(g.Cells[index]).Has(role):
				continue
			case span == nil:
				span = []int{home, index}
			default:
				span = append(span, index)
			}
			g.Cells[index] = b.pileOn(g.Cells[index], b.shared(part))
		}
		for _, index := range span {
			g.spans[cellRole{index, role}] = slices.Clip(span)
		}
	}
}

// shared returns one address for all tiles that are alike.
func (b *gridBuilder) shared(tile RoleTile) *RoleTile {
	if b.alike[tile] == nil {
		b.alike[tile] = new(tile)
	}
	return b.alike[tile]
}

// openInnerLedges leaves a tile that blocks from above, and is several cells tall, with only its top to stand on.
func openInnerLedges(pieces []piece) {
	whole := map[image.Point]Shape{}
	for _, p := range pieces {
		whole[p.offset] = p.shape
	}
	for i := range pieces {
		above, shape := whole[pieces[i].offset.Sub(image.Pt(0, 1))], &pieces[i].shape
		for x := range TileUnits {
			if above.Bottom[x] == TileSide && shape.Top[x] == 0 {
				shape.Bottom[x] = 0
			}
		}
	}
}
