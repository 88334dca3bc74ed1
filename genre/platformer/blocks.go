package platformer

import (
	"math"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

const brickPoints = 50

// bumpable is the roles that answer to the hero's head. Of several in one cell, the first does.
var bumpable = [...]string{parts.Prize, parts.HeartBlock, parts.Brick}

// bump works the block that the hero's head has hit. Of two it takes the one nearer the hero's middle, or both if they
// are as near.
func (h *Hero) bump(w *sim.World, r *rules) {
	w.Sound("bump")
	crown := fix.Box{Min: fix.Vec{X: h.Pos.X, Y: h.Pos.Y - 1}, Max: fix.Vec{X: h.Pos.X + h.Size.X, Y: h.Pos.Y}}
	distance := func(tile sim.Contact) fix.Num {
		if !slices.Contains(bumpable[:], tile.Role) {
			return fix.Max
		}
		return (tile.Box().Centre().X - h.Centre().X).Abs()
	}
	nearest, bumped := fix.Max-1, math.MinInt
	for tile := range w.TilesTouching(crown, content.CellAny) {
		nearest = min(nearest, distance(tile))
	}
	for tile := range w.TilesTouching(crown, content.CellAny) {
		if distance(tile) == nearest && tile.Col != bumped {
			bumped = tile.Col
			h.bumpTile(w, r, tile.Col, tile.Row)
		}
	}
	for a := range w.InPhase(sim.PhasePlatform) {
		if bumper, ok := sim.Is[Bumper](w, a); ok && a.Box().Overlaps(crown) {
			bumper.Bump(w, h)
		}
	}
}

func (h *Hero) bumpTile(w *sim.World, r *rules, col, row int) {
	stack := w.StackAt(col, row)
	role := bumpable[slices.IndexFunc(bumpable[:], stack.Has)]
	room, cell := w.Locate(col, row)
	shift := content.CellBox(col-cell.X, row-cell.Y).Min
	switch block := room.Grid.TileBox(cell.X, cell.Y, role).Add(shift); {
	case role == parts.Prize:
		w.RemoveTile(col, row, role)
		h.givePrize(w, stack, block)
	case role == parts.HeartBlock:
		h.Heal(w)
	case h.Big && h.Size == r.big:
		w.RemoveTile(col, row, role)
		h.broken++
		w.AddScore(brickPoints)
		w.Sound("break")
		w.Effect("shards", block.Centre())
		return
	}
	w.Emit(sim.Event{Kind: sim.EventBump, At: content.CellBox(room.Grid.Home(cell.X, cell.Y, role)).Centre().Add(shift)})
}

func (h *Hero) givePrize(w *sim.World, stack *content.Stack, block fix.Box) {
	top := fix.Vec{X: block.Centre().X, Y: block.Min.Y}
	gift := stack.Tile(parts.Prize).Choice
	if gift == "gem" {
		h.TakeGem(w, stack.Sum(parts.Prize), top)
		w.Effect("gem-pop", top)
		return
	}
	w.Sound("sprout")
	item := w.Spawn(gift, top)
	_, neighbour := w.Beyond(content.CellOf(top.X), content.CellOf(top.Y-1))
	if item != nil && neighbour == nil && physics.Clear(w, item.Box()) {
		if mushroom := sim.As[Mushroom](w, item); mushroom != nil {
			mushroom.sprout(h)
			h.sprouted++
		}
		return
	}
	// With no space on the block or in the world, or if the block's top is in the next room, the hero gets it at once.
	if item != nil {
		w.Remove(item)
	}
	if gift == "heart" {
		h.Heal(w)
	} else {
		h.Grow(w)
	}
}
