package platformer

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

const (
	bumpable    = content.Brick | content.Prize | content.HeartBlock
	brickPoints = 50
)

// bump works the block that the hero's head has hit. Of two it takes the one nearer the hero's middle, or both if they
// are as near.
func (h *Hero) bump(w *sim.World, r *rules) {
	w.Sound("bump")
	crown := fix.Box{Min: fix.Vec{X: h.Pos.X, Y: h.Pos.Y - 1}, Max: fix.Vec{X: h.Pos.X + h.Size.X, Y: h.Pos.Y}}
	row, first, last := content.CellOf(crown.Min.Y), content.CellOf(crown.Min.X), content.CellOf(crown.Max.X-1)
	distance := func(col int) fix.Num {
		if rolesTouching(w.Grid.Stack(w.Grid.At(col, row)), crown, col, row)&bumpable == 0 {
			return fix.Max
		}
		return (content.CellBox(col, row).Centre().X - h.Centre().X).Abs()
	}
	nearest := fix.Max - 1
	for col := first; col <= last; col++ {
		nearest = min(nearest, distance(col))
	}
	for col := first; col <= last; col++ {
		if distance(col) == nearest {
			h.bumpTile(w, r, col, row)
		}
	}
	for a := range w.InPhase(sim.PhasePlatform) {
		if bumper, ok := sim.Is[Bumper](w, a); ok && a.Box().Overlaps(crown) {
			bumper.Bump(w, h)
		}
	}
}

func (h *Hero) bumpTile(w *sim.World, r *rules, col, row int) {
	stack, box := w.Grid.Stack(w.Grid.At(col, row)), content.CellBox(col, row)
	switch {
	case stack.Roles&content.Prize != 0:
		w.RemoveTile(col, row, content.Prize)
		h.givePrize(w, stack, w.Grid.TileBox(col, row, content.Prize))
	case stack.Roles&content.HeartBlock != 0:
		h.Heal(w)
	case h.Big && h.Size == r.big:
		w.RemoveTile(col, row, content.Brick)
		h.broken++
		w.AddScore(brickPoints)
		w.Sound("break")
		w.Effect("shards", w.Grid.TileBox(col, row, content.Brick).Centre())
		return
	}
	w.Emit(sim.Event{Kind: sim.EventBump, At: box.Centre()})
}

func (h *Hero) givePrize(w *sim.World, stack *content.Stack, block fix.Box) {
	top := fix.Vec{X: block.Centre().X, Y: block.Min.Y}
	if stack.Item() == "gem" {
		h.takeGem(w, valueOf(stack, content.Prize), top)
		w.Effect("gem-pop", top)
		return
	}
	w.Sound("sprout")
	item := w.Spawn(stack.Item(), top)
	if item != nil && physics.Clear(w, item.Box()) {
		if mushroom := sim.As[Mushroom](w, item); mushroom != nil {
			mushroom.sprout(h)
			h.sprouted++
		}
		return
	}
	// With no room on the block or in the world, the hero gets it at once.
	if item != nil {
		w.Remove(item)
	}
	if stack.Item() == "heart" {
		h.Heal(w)
	} else {
		h.Grow(w)
	}
}
