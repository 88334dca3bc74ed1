package platformer

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

const (
	ladderLetGoTicks = 12
	ladderGrip       = 3 * fix.One // how far from the hero's middle a ladder can be taken
)

// ladderAt returns the middle of the ladder that the hero's middle is at, anywhere from y = top to y = bottom.
// Between two ladders it returns the hero's own middle.
func (h *Hero) ladderAt(w *sim.World, top, bottom fix.Num) (x fix.Num, found bool) {
	middle := h.Centre().X
	for col := content.CellOf(middle - ladderGrip); col <= content.CellOf(middle+ladderGrip-1); col++ {
		for row := content.CellOf(top); row <= content.CellOf(bottom-1); row++ {
			if !w.StackAt(col, row).Has(parts.Ladder) {
				continue
			}
			if found {
				return middle, true
			}
			x, found = content.CellBox(col, row).Centre().X, true
			break
		}
	}
	return x, found
}

func (h *Hero) reachesLadder(w *sim.World) bool {
	direction := w.Axis(sim.Up, sim.Down)
	if direction == 0 || h.ladderTicks > 0 {
		return false
	}
	top, bottom := h.Pos.Y, h.Feet().Y
	if direction > 0 && h.Grounded {
		top, bottom = bottom, bottom+1
		// The foot of a ladder may be sunk in the ground.
		if x, found := h.ladderAt(w, top, bottom); !found || !physics.Clear(w, h.Box().Add(fix.Vec{X: x - h.Centre().X, Y: 1})) {
			return false
		}
	}
	_, found := h.ladderAt(w, top, bottom)
	return found
}

func (h *Hero) climb(w *sim.World, r *rules) {
	feet := h.Feet().Y
	across, up := w.Axis(sim.Left, sim.Right), w.Axis(sim.Up, sim.Down)
	h.Vel = fix.Vec{X: across.Times(r.climbSpeed), Y: up.Times(r.climbSpeed)}
	if x, found := h.ladderAt(w, h.Pos.Y, feet+1); found && across == 0 && up != 0 {
		// Drawing the hero to the middle gets them into a shaft one tile wide.
		h.Vel.X = (x - h.Centre().X).Clamp(-r.climbSpeed, r.climbSpeed)
	}
	var options physics.MoveOptions
	_, below := h.ladderAt(w, feet, feet+r.climbSpeed+1)
	if below {
		options.Drop = r.climbSpeed + 1
	}
	h.Grounded = false
	if h.MoveWith(w, options).Ceiling && w.Pressed(sim.Up) {
		w.Sound("bump")
	}
	h.turn(across)
	h.Vel.X = across.Times(h.Vel.X.Abs())
	if up != 0 && h.Age%16 == 0 {
		w.Sound("climb")
	}
	if _, on := h.ladderAt(w, h.Pos.Y, h.Feet().Y+fix.Num(oneIf(up > 0))); on && (!h.Grounded || below && up > 0 && across == 0) {
		return
	}
	h.state, h.Vel.Y = free, 0
	if ground, found := physics.GroundBelow(w, h.Box(), r.climbSpeed); found {
		h.Pos.Y, h.Grounded = ground-h.Size.Y, true
	}
}
