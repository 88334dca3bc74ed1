package platformer

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// ability is a set of the things that the hero can do while a variable is not 0.
type ability uint8

const (
	doubleJump ability = 1 << iota
	wallJump
	dash
	dive
	sword
	shoot

	weapons = sword | shoot
)

// abilityNames is their variables, in the same order.
var abilityNames = [...]string{"double-jump", "wall-jump", "dash", "dive", "sword", "shoot"}

// findAbilities notes those that the hero can ever have in the level.
func (r *rules) findAbilities() {
	for i, name := range abilityNames {
		if r.stage.MaySet(name) {
			r.possible, r.abilityIDs[i] = r.possible|1<<i, r.stage.VariableID(name)
		}
	}
}

// abilitiesIn returns those that the hero has now.
func (r *rules) abilitiesIn(w *sim.World) (has ability) {
	for i := 0; r.possible>>i != 0; i++ {
		if r.possible>>i&1 != 0 && w.ValueOf(r.abilityIDs[i]) != 0 {
			has |= 1 << i
		}
	}
	return has
}

const (
	// wallReach is how far from a wall the hero can kick off it.
	wallReach = 2 * fix.One
	// landingTicks is how near a landing must be for a press of jump to wait for the ground.
	landingTicks = 2
)

// countAbilities runs the abilities' timers, and gives back what a landing does.
func (h *Hero) countAbilities(w *sim.World, r *rules) {
	h.wallTicks, h.dashTicks, h.dashBuffer = countDown(h.wallTicks), countDown(h.dashTicks), countDown(h.dashBuffer)
	if h.state != dashing && (h.Grounded || h.state == climbing || h.state == swimming) {
		h.spent, h.wallTicks = 0, 0
	}
	if w.Pressed(Dash) {
		h.dashBuffer = shortTicks(r.bufferTicks + 2)
	}
}

func countDown(ticks uint8) uint8 { return max(ticks, 1) - 1 }

func shortTicks(ticks int16) uint8 { return uint8(min(ticks, 255)) }

// chooseAbility is the guards of the states that need a variable.
func (h *Hero) chooseAbility(w *sim.World, r *rules, has ability) {
	switch {
	case h.state == dashing && (h.dashTicks <= r.dash.Rest || h.bufferTicks > 0 && h.ledgeTicks > 0):
		h.endDash(w, r)
	case h.state == kicking && (h.Grounded || h.Vel.X == 0 || h.kickTicks == 0):
		h.state = free
	}
	if h.state == climbing || h.state == swimming || h.state == dashing {
		return
	}
	if has&wallJump != 0 && !h.Grounded {
		h.feelForWall(w, r)
	} else if h.state == sliding {
		h.state = free
	}
	switch left := has &^ h.spent; {
	case h.dashBuffer > 0 && left&dash != 0 && h.dashTicks == 0:
		h.startDash(w, r)
	case h.bufferTicks == 0 || h.ledgeTicks > 0 || h.aboutToLand(w): // it is no jump, or a plain one
	case h.wallTicks > 0:
		h.kickOffWall(w, r)
	case left&doubleJump != 0 && -h.Vel.Y < r.jumps[airJump].speed:
		h.jumpInAir(w, r)
	}
}

func (h *Hero) aboutToLand(w *sim.World) bool {
	if h.Vel.Y <= 0 || h.dropping || h.bufferTicks <= landingTicks {
		return false
	}
	_, near := physics.GroundBelow(w, h.Box(), landingTicks*h.Vel.Y)
	return near
}

func (h *Hero) jumpInAir(w *sim.World, r *rules) {
	h.leap(airJump, r.jumps[airJump].speed)
	h.spent, h.bufferTicks = h.spent|doubleJump, 0
	w.Sound("double-jump")
	w.Effect("air-ring", h.Feet())
}

// wallBeside reports whether a wall is within reach. A step at the feet or a corner at the head is none.
func (h *Hero) wallBeside(w *sim.World, side fix.Sign) bool {
	box := h.Box().Add(fix.Vec{X: side.Times(wallReach)})
	box.Min.Y, box.Max.Y = box.Min.Y+h.Size.Y/4, box.Max.Y-h.Size.Y/4
	return side.Times(h.Vel.X) >= 0 && !physics.Clear(w, box)
}

// feelForWall notes a wall to kick off, and slides down it if the hero falls against it.
func (h *Hero) feelForWall(w *sim.World, r *rules) {
	held, side := w.Axis(sim.Left, sim.Right), h.Facing()
	if h.state == sliding {
		side = h.wall
	}
	if !h.wallBeside(w, side) {
		if side = -side; !h.wallBeside(w, side) {
			if h.state == sliding {
				h.state = free
			}
			return
		}
	}
	if h.wall, h.wallTicks = side, 1; h.Vel.Y < 0 {
		return
	}
	h.wallTicks = shortTicks(r.ledgeTicks + 1)
	// After a kick the hero takes hold of the next wall unasked, so that jump alone climbs a shaft.
	if held == side || held == 0 && !w.Held(sim.Down) && (h.state == sliding || h.jump == wallKick) {
		h.state, h.jump = sliding, plainJump
	} else if h.state == sliding {
		h.state = free
	}
}

// hand returns where the hero touches the wall.
func (h *Hero) hand() fix.Vec { return h.Centre().Add(fix.Vec{X: h.wall.Times(h.Size.X / 2)}) }

func (h *Hero) slideDown(w *sim.World, r *rules) {
	h.Vel.Y = min(h.Vel.Y, r.slideSpeed)
	h.runAndJump(w, r)
	if h.turn(-h.wall); h.Grounded {
		h.state = free
	} else if h.Age%8 == 0 {
		w.Sound("wall-slide")
		w.Effect("grit", h.hand())
	}
}

func (h *Hero) kickOffWall(w *sim.World, r *rules) {
	h.leap(wallKick, r.jumps[wallKick].speed)
	h.state, h.kickTicks, h.bufferTicks, h.Vel.X = kicking, r.kickTicks, 0, -h.wall.Times(r.kickAcross)
	h.turn(-h.wall)
	w.Sound("wall-jump")
	w.Effect("dust", h.hand())
}

// flyFromWall ignores left and right, since a player is still holding toward the wall as they kick off it.
func (h *Hero) flyFromWall(w *sim.World, r *rules) {
	h.kickTicks = countDown(h.kickTicks)
	h.fly(w, r)
}

func (h *Hero) startDash(w *sim.World, r *rules) {
	way := w.Axis(sim.Left, sim.Right)
	if h.state == sliding {
		way = -h.wall
	}
	h.Face(way)
	h.state, h.jump, h.spent, h.dashTicks = dashing, plainJump, h.spent|dash, r.dash.Ticks+r.dash.Rest
	h.dashBuffer, h.wallTicks, h.dropping, h.skidding, h.hopped = 0, 0, false, false, false
	w.Sound("dash")
	w.Effect("dust", h.Feet())
}

// dashAhead moves by this tick's share of the dash. It leaves Vel as that of a run, for whatever cuts the dash short.
func (h *Hero) dashAhead(w *sim.World, r *rules) {
	left := h.dashTicks - r.dash.Rest
	h.Vel = h.Ahead(r.dash.Stride(left))
	if !h.Grounded && !h.hopped {
		h.hopOverCorner(w, r)
	}
	if h.Move(w).Wall {
		h.state, h.dashTicks = free, r.dash.Rest
		return
	}
	if h.Vel.X = h.Facing().Times(r.runSpeed); h.bufferTicks > 0 {
		h.bufferTicks++ // a press of jump waits for the end
	}
	if left%3 == 0 {
		w.Effect("streak", h.Centre())
	}
}

// hopOverCorner lifts feet that would clip a ledge by no more than the corner nudge, once in a dash.
func (h *Hero) hopOverCorner(w *sim.World, r *rules) {
	ahead := h.Box().Union(h.Box().Add(h.Vel))
	if physics.Clear(w, ahead) {
		return
	}
	for lift := fix.One; lift <= r.cornerNudge; lift += fix.One {
		if physics.Clear(w, ahead.Add(fix.Vec{Y: -lift})) {
			h.Pos.Y, h.hopped = h.Pos.Y-lift, true
			return
		}
	}
}

// endDash leaves the hero walking or running on if they hold ahead, and otherwise stops them dead.
func (h *Hero) endDash(w *sim.World, r *rules) {
	h.state, h.dashTicks = free, r.dash.Rest
	if w.Axis(sim.Left, sim.Right) != h.Facing() {
		h.Vel.X = 0
	} else if !w.Held(Run) {
		h.Vel.X = h.Facing().Times(r.walkSpeed)
	}
}

// turn faces a way, unless a swing of the sword holds the hero to theirs.
func (h *Hero) turn(way fix.Sign) {
	if !h.arms.swings() {
		h.Face(way)
	}
}
