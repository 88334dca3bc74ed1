package platformer

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

const (
	// mostAfloat is how much of the hero is above the water at rest, or half if that is less.
	mostAfloat = 12 * fix.One
	// nearSurface is how deep the hero can be and still jump out.
	nearSurface = 8 * fix.One
	// plunge is the most speed that a fall keeps, so that only a dive takes the head under.
	plunge = fix.One
	// buoyancy is how fast the water changes a vertical speed.
	buoyancy = fix.One / 4
)

// waterline returns the point of the hero that floats at the surface.
func (h *Hero) waterline() fix.Vec {
	return fix.Vec{X: h.Centre().X, Y: h.Pos.Y + min(h.Size.Y/2, mostAfloat)}
}

// depth returns how far the waterline is below the surface, as far as a tile or more, and whether it is in water at all.
func (h *Hero) depth(w *sim.World) (depth fix.Num, wet bool) {
	at := h.waterline()
	row := content.CellOf(at.Y)
	// A middle that is on the line between two cells is in both, or a mirrored level would play differently.
	for col := content.CellOf(at.X - 1); col <= content.CellOf(at.X); col++ {
		top := waterTop(w, col, row)
		if top == 0 {
			top = waterTop(w, col, row-1) - content.TileSide
		}
		if below := at.Y - content.CellBox(col, row).Min.Y - top; below >= 0 {
			depth, wet = max(depth, below), true
		}
	}
	return depth, wet
}

// waterTop returns how far down a cell its water begins. The surface is level, whatever waves the tile's shape has.
func waterTop(w *sim.World, col, row int) fix.Num {
	top := content.TileSide
	if tile := w.StackAt(col, row).Tile(parts.Water); tile != nil {
		for x, y := range tile.Shape.Top {
			if y < tile.Shape.Bottom[x] {
				top = min(top, y)
			}
		}
	}
	return top
}

// chooseSwimming is the guards into and out of the water.
func (h *Hero) chooseSwimming(w *sim.World, r *rules) {
	depth, wet := h.depth(w)
	leaving := h.Vel.Y < 0 && (depth <= nearSurface || h.jump == thrown) || h.state == climbing && w.Held(sim.Up)
	switch {
	case h.state != swimming && wet && !leaving:
		if h.Vel.Y > plunge {
			h.splash(w, depth)
		}
		h.state, h.jump, h.dropping, h.skidding, h.ledgeTicks = swimming, plainJump, false, false, 0
		h.Vel.Y = h.Vel.Y.Clamp(-r.swimSpeed, plunge)
	case h.state != swimming:
	case !wet:
		h.state = free
	case depth > nearSurface:
	case h.bufferTicks > 0:
		h.state, h.ledgeTicks = free, 1
		h.splash(w, depth)
	case w.Held(sim.Up) && h.reachesLadder(w):
		h.state = climbing
	}
}

func (h *Hero) splash(w *sim.World, depth fix.Num) {
	w.Sound("plunge")
	w.Effect("spray", h.waterline().Sub(fix.Vec{Y: depth}))
}

func (h *Hero) swim(w *sim.World, r *rules, has ability) {
	across := w.Axis(sim.Left, sim.Right)
	depth, _ := h.depth(w)
	var options physics.MoveOptions
	sinking := -r.floatSpeed
	switch {
	case has&dive != 0 && w.Held(sim.Down):
		sinking, options.Drop = r.swimSpeed, r.swimSpeed+plunge
	case w.Held(sim.Up | sim.Jump):
		sinking = -r.swimSpeed
	}
	h.Vel.X = h.Vel.X.Toward(across.Times(r.swimSpeed), r.swimAcceleration)
	h.Vel.Y = max(h.Vel.Y.Toward(sinking, buoyancy), -depth)
	h.turn(across)
	h.MoveWith(w, options)
	switch under := depth > nearSurface; {
	case h.Age%24 != 0:
	case under:
		w.Sound("bubble")
		w.Effect("bubble", fix.Vec{X: h.Centre().X + h.Facing().Times(h.Size.X/2), Y: h.Pos.Y + 4*fix.One})
	case across != 0:
		w.Sound("swim")
		w.Effect("ripple", h.waterline().Sub(fix.Vec{Y: depth}))
	}
}

func (h *Hero) swimmingPose(w *sim.World, r *rules) string {
	switch depth, _ := h.depth(w); {
	case r.abilitiesIn(w)&dive != 0 && (w.Held(sim.Down) || depth > nearSurface && w.Held(sim.Left|sim.Right)):
		return "dive"
	case w.Axis(sim.Left, sim.Right) != 0:
		return "swim"
	}
	return "float"
}
