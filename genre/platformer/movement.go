package platformer

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

const (
	// dropDepth takes the feet past a one-way slope, yet stops short of a ledge one tile further down.
	dropDepth = 12 * fix.One
	// hardLanding is the speed of a fall that raises dust.
	hardLanding = 3 * fix.One
)

// move is the hero's tick: input, acceleration, jump, the move in x and in y, gravity.
func (h *Hero) move(w *sim.World, r *rules) {
	h.feetBefore = h.Feet().Y
	h.countForgiveness(w, r)
	if h.bufferTicks > 0 && h.Grounded && w.Held(sim.Down) && physics.Clear(w, h.Box().Add(fix.Vec{Y: 1})) {
		h.dropThrough()
	}
	h.reachForLadder(w)
	if h.climbing && h.bufferTicks == 0 {
		h.climb(w, r)
		return
	}
	h.accelerate(w, r)
	if h.bufferTicks > 0 && (h.ledgeTicks > 0 || h.climbing) {
		h.jump(w, r)
	}

	manner := physics.Manner{Nudge: r.cornerNudge}
	if h.dropping {
		manner.Drop = h.dropTo - h.feetBefore
	}
	fallSpeed := h.Vel.Y
	h.descending = !h.Grounded && fallSpeed > 0
	contacts := h.MoveWith(w, manner)
	h.dropping = h.dropping && !h.Grounded && h.Feet().Y < h.dropTo && h.Vel.Y >= 0
	if contacts.Ceiling {
		h.bump(w, r)
	}
	if contacts.Landed && fallSpeed >= hardLanding {
		w.Sound("land")
		w.Effect("dust", h.Feet())
	}
	h.applyGravity(w, r)
}

func (h *Hero) countForgiveness(w *sim.World, r *rules) {
	h.ledgeTicks, h.bufferTicks, h.ladderTicks = max(h.ledgeTicks-1, 0), max(h.bufferTicks-1, 0), max(h.ladderTicks-1, 0)
	if h.Grounded {
		h.ledgeTicks = r.ledgeTicks + 1 // this tick, which may be the one that leaves the ledge, and those after it
	}
	if w.Pressed(sim.Jump) {
		h.bufferTicks = r.bufferTicks + 2 // those before landing, the one that lands, and the one that jumps
	}
}

func (h *Hero) accelerate(w *sim.World, r *rules) {
	direction := w.Axis(sim.Left, sim.Right)
	top, acceleration := r.walkSpeed, r.walkAcceleration
	if w.Held(sim.Run) {
		top, acceleration = r.runSpeed, r.runAcceleration
	}
	slowing := fix.Num(0)
	if h.Grounded {
		slowing = r.slowing
	}
	reversing := direction*h.Vel.X < 0
	if reversing && h.Grounded && !h.skidding && h.Vel.X.Abs() > r.walkSpeed {
		w.Sound("skid")
		w.Effect("dust", h.Feet())
	}
	h.skidding = reversing && h.Grounded
	switch {
	case direction == 0:
		h.Vel.X = h.Vel.X.Toward(0, slowing)
	case reversing:
		h.Vel.X = h.Vel.X.Toward(direction*top, r.reversing)
	case h.Vel.X.Abs() > top:
		h.Vel.X = h.Vel.X.Toward(direction*top, slowing)
	default:
		h.Vel.X = h.Vel.X.Toward(direction*top, acceleration)
	}
	h.Face(direction)
}

func (h *Hero) jump(w *sim.World, r *rules) {
	if h.climbing {
		h.ladderTicks = ladderLetGoTicks
	}
	fast := h.Vel.X.Abs() >= r.fastJumpFrom
	speed := r.jump.speed
	if fast {
		speed = r.fastJump.speed
	}
	h.Launch(lentSpeed(speed, h.rising(w)))
	h.fast, h.bufferTicks = fast, 0
	w.Sound("jump")
}

// lentSpeed returns the speed of a jump from a rising platform. A quick one would catch an ordinary jump at once.
func lentSpeed(jump, rising fix.Num) fix.Num { return max(jump, jump/2+rising) }

// rising returns how fast the platform underfoot is going up. Being shoved up a slope does not count.
func (h *Hero) rising(w *sim.World) (speed fix.Num) {
	if h.Ride.Y < 0 {
		for a := range w.InPhase(sim.PhasePlatform) {
			if p := sim.As[physics.Platform](w, a); p != nil && p.Carries(&h.Actor) {
				speed = max(speed, -p.Vel.Y)
			}
		}
	}
	return speed
}

func (h *Hero) dropThrough() {
	h.dropping, h.dropTo = true, h.Feet().Y+dropDepth
	h.Grounded, h.bufferTicks, h.ledgeTicks = false, 0, 0
	h.Vel.Y = max(h.Ride.Y, 0) // or a quick platform would get ahead and catch the hero again
}

func (h *Hero) applyGravity(w *sim.World, r *rules) {
	if h.Grounded {
		h.fast = false
		return
	}
	arc := r.jump
	if h.fast {
		arc = r.fastJump
	}
	if h.Vel.Y < 0 && w.Held(sim.Jump) {
		h.Vel.Y = min(h.Vel.Y+arc.heldGravity, r.maxFall)
	} else {
		h.Vel.Y = min(h.Vel.Y+arc.gravity, r.maxFall)
	}
}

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
			if w.Grid.At(col, row)&content.CellLadder == 0 {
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

func (h *Hero) reachForLadder(w *sim.World) {
	direction := w.Axis(sim.Up, sim.Down)
	if h.climbing || direction == 0 || h.ladderTicks > 0 {
		return
	}
	top, bottom := h.Pos.Y, h.Feet().Y
	if direction > 0 && h.Grounded {
		top, bottom = bottom, bottom+1
		// The foot of a ladder may be sunk in the ground.
		if x, found := h.ladderAt(w, top, bottom); !found || !physics.Clear(w, h.Box().Add(fix.Vec{X: x - h.Centre().X, Y: 1})) {
			return
		}
	}
	if _, h.climbing = h.ladderAt(w, top, bottom); h.climbing {
		h.fast, h.dropping, h.skidding = false, false, false
	}
}

func (h *Hero) climb(w *sim.World, r *rules) {
	feet := h.Feet().Y
	across, up := w.Axis(sim.Left, sim.Right), w.Axis(sim.Up, sim.Down)
	h.Vel = fix.Vec{X: across * r.climbSpeed, Y: up * r.climbSpeed}
	if x, found := h.ladderAt(w, h.Pos.Y, feet+1); found && across == 0 && up != 0 {
		// Drawing the hero to the middle gets them into a shaft one tile wide.
		h.Vel.X = (x - h.Centre().X).Clamp(-r.climbSpeed, r.climbSpeed)
	}
	var manner physics.Manner
	_, below := h.ladderAt(w, feet, feet+r.climbSpeed+1)
	if below {
		manner.Drop = r.climbSpeed + 1
	}
	h.Grounded = false
	if h.MoveWith(w, manner).Ceiling && w.Pressed(sim.Up) {
		w.Sound("bump")
	}
	h.Face(across)
	h.Vel.X = across * h.Vel.X.Abs()
	if up != 0 && h.Age%16 == 0 {
		w.Sound("climb")
	}
	if _, on := h.ladderAt(w, h.Pos.Y, h.Feet().Y+fix.Num(oneIf(up > 0))); on && (!h.Grounded || below && up > 0 && across == 0) {
		return
	}
	h.climbing, h.Vel.Y = false, 0
	if ground, found := physics.GroundBelow(w, h.Box(), r.climbSpeed); found {
		h.Pos.Y, h.Grounded = ground-h.Size.Y, true
	}
}
