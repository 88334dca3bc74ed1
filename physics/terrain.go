package physics

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// terrain is all that can stop one move: the tiles, the map's sides and top, and the platforms near by.
type terrain struct {
	grid   *content.Grid
	bounds *fix.Box
	decks  []*deck
	// ledgesFrom is the y above which one-way surfaces are ignored.
	ledgesFrom fix.Num
	// joined is the world, if the move may pass into its room's neighbours. floored then closes the rest of the bottom.
	joined  *sim.World
	floored bool
	// over is the world, if the move may not pass into them but can stand on their top row.
	over *sim.World
}

func tilesOf(grid *content.Grid, room *content.Room) terrain {
	return terrain{grid: grid, bounds: &room.Bounds, ledgesFrom: -fix.Max}
}

// terrainFor returns the terrain for a move that stays within a region. The actor may be nil. If it is not, it can
// leave the room only if it is the player.
func terrainFor(w *sim.World, a *sim.Actor, region fix.Box) terrain {
	t := tilesOf(&w.Grid, w.Room.Room)
	if w.Count(sim.PhasePlatform) > 0 {
		t.decks = sim.Scratch[deckList](w).near(region, a)
	}
	t.join(w, a)
	return t
}

// join adds the room's neighbours, as they are to an actor.
func (t *terrain) join(w *sim.World, a *sim.Actor) {
	switch {
	case len(w.Room.Neighbours) == 0:
	case a == nil || a == w.Player():
		t.joined = w
	default:
		t.over = w
	}
}

// beyond returns what is in a cell that the room's own grid has as empty. Past the map's sides and top, whatever is no
// neighbour is a wall.
func (t *terrain) beyond(col, row int) (content.Cell, *content.Grid) {
	g := t.grid
	if g.Index(col, row) >= 0 {
		return 0, g
	}
	if cell, neighbour := t.joined.Beyond(col, row); neighbour != nil {
		return cell, neighbour
	}
	if bottom := g.Row + g.Rows; row >= bottom && !t.floored {
		// A pit that lies on the seam with a neighbour is open under both.
		if _, beside := t.joined.Beyond(col, bottom-1); beside != nil || g.Index(col, g.Row) >= 0 {
			return 0, g
		}
	}
	return content.CellFull, g
}

// flags returns the flags of all the cells that a box overlaps.
func (t *terrain) flags(box fix.Box) (flags content.Cell) {
	g := t.grid
	left, right := max(content.CellOf(box.Min.X)-g.Col, 0), min(content.CellOf(box.Max.X-1)-g.Col, g.Cols-1)
	top, bottom := max(content.CellOf(box.Min.Y)-g.Row, 0), min(content.CellOf(box.Max.Y-1)-g.Row, g.Rows-1)
	for row := top; row <= bottom; row++ {
		for i := row*g.Cols + left; i <= row*g.Cols+right; i++ {
			flags |= g.Cells[i]
		}
	}
	return flags
}

// extent gathers the box around some solid pieces.
type extent struct {
	fix.Box
	found bool
}

func (e *extent) add(piece fix.Box) {
	if e.found {
		piece = piece.Union(e.Box)
	}
	e.Box, e.found = piece, true
}

// solids returns the extent of every solid piece that a box overlaps: whole cells, single columns of shaped cells,
// solid platforms, and what lies beyond the map's sides and top.
func (t *terrain) solids(box fix.Box) (e extent) {
	for row := content.CellOf(box.Min.Y); row <= content.CellOf(box.Max.Y-1); row++ {
		for col := content.CellOf(box.Min.X); col <= content.CellOf(box.Max.X-1); col++ {
			cell, grid := t.grid.At(col, row), t.grid
			if t.joined != nil && cell == 0 {
				cell, grid = t.beyond(col, row)
			}
			if cell&content.CellFull != 0 {
				e.add(content.CellBox(col, row))
			} else if cell&content.CellShaped != 0 {
				e.addColumns(&grid.Stack(cell).Solid, content.CellBox(col, row).Min, box)
			}
		}
	}
	for _, d := range t.decks {
		if d.solid && d.box.Overlaps(box) {
			e.add(d.box)
		}
	}
	if t.joined == nil && (box.Min.X < t.bounds.Min.X || box.Max.X > t.bounds.Max.X || box.Min.Y < t.bounds.Min.Y) {
		e.addOutside(*t.bounds, box)
	}
	return e
}

func (e *extent) addColumns(shape *content.Shape, corner fix.Vec, box fix.Box) {
	for x := max((box.Min.X - corner.X).Floor(), 0); x < min((box.Max.X-corner.X).Ceil(), content.TileUnits); x++ {
		top, bottom := corner.Y+shape.Top[x], corner.Y+shape.Bottom[x]
		if top < bottom && top < box.Max.Y && box.Min.Y < bottom {
			left := corner.X + fix.Int(x)
			e.add(fix.Box{Min: fix.Vec{X: left, Y: top}, Max: fix.Vec{X: left + fix.One, Y: bottom}})
		}
	}
}

func (e *extent) addOutside(bounds, box fix.Box) {
	// Each piece reaches well past the box, so that nothing takes it for a step or a corner.
	around := box.Grow(content.TileSide)
	if piece := around; box.Min.X < bounds.Min.X {
		piece.Max.X = bounds.Min.X
		e.add(piece)
	}
	if piece := around; box.Max.X > bounds.Max.X {
		piece.Min.X = bounds.Max.X
		e.add(piece)
	}
	if piece := around; box.Min.Y < bounds.Min.Y {
		piece.Max.Y = bounds.Min.Y
		e.add(piece)
	}
}

// floor returns the highest surface, solid or one-way, from y = from to y = to, under any part of left to right.
func (t *terrain) floor(left, right, from, to fix.Num) (y fix.Num, found bool) {
	y = to + 1
	ledgesFrom := max(from, t.ledgesFrom)
	for row := content.CellOf(from); row <= content.CellOf(to) && y > to; row++ {
		top := fix.Num(row) * content.TileSide
		for col := content.CellOf(left); col <= content.CellOf(right-1); col++ {
			cell, grid := t.grid.At(col, row), t.grid
			if t.joined != nil && cell == 0 {
				cell, grid = t.beyond(col, row)
			} else if t.over != nil && top == t.bounds.Max.Y {
				cell, grid = t.over.Beyond(col, row)
			}
			switch {
			case cell&content.CellRough != 0:
				stack, x := grid.Stack(cell), fix.Num(col)*content.TileSide
				y = min(y, top+highestTop(&stack.Solid, left-x, right-x, from-top))
				y = min(y, top+highestTop(&stack.Ledge, left-x, right-x, ledgesFrom-top))
			case cell&content.CellFull != 0 && top >= from, cell&content.CellLedge != 0 && top >= ledgesFrom:
				y = min(y, top)
			}
		}
	}
	for _, d := range t.decks {
		if top := d.box.Min.Y; d.box.Min.X < right && left < d.box.Max.X && top >= from && (d.solid || top >= ledgesFrom) {
			y = min(y, top)
		}
	}
	return y, y <= to
}

// nowhere is further down than any move goes, yet safe to add to a coordinate.
const nowhere = fix.Max / 2

// highestTop returns the highest top of a shape's columns from left to right that is not above from.
func highestTop(shape *content.Shape, left, right, from fix.Num) fix.Num {
	highest := nowhere
	for x := max(left.Floor(), 0); x < min(right.Ceil(), content.TileUnits); x++ {
		if top := shape.Top[x]; top >= from && top < shape.Bottom[x] {
			highest = min(highest, top)
		}
	}
	return highest
}

// Clear reports whether a box is free of solid tiles and solid platforms, and within the map's sides and top or in a
// neighbouring room.
func Clear(w *sim.World, box fix.Box) bool {
	t := terrainFor(w, nil, box)
	return !t.solids(box).found
}

// GroundBelow returns the y of the highest surface under a box that is at most reach below it.
func GroundBelow(w *sim.World, box fix.Box, reach fix.Num) (y fix.Num, found bool) {
	t := terrainFor(w, nil, box.Grow(reach+fix.One))
	return t.floor(box.Min.X, box.Max.X, box.Max.Y, box.Max.Y+reach)
}
