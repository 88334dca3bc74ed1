package platformer

import (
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

// heroState says which rules move the hero while the level is being played.
type heroState uint8

const (
	free     heroState = iota // on the ground or in the air
	climbing                  // on a ladder
	grabbed                   // moved by a plane, and by nothing else
	swimming                  // afloat or under water
	dashing
	sliding // down a wall
	kicking // off a wall, until it can be steered again
)

// Update is the hero's state machine. First the guards choose a state, from top to bottom; then that state moves it.
func (h *Hero) Update(w *sim.World) {
	r := rulesOf(w)
	h.descending = false
	switch w.Outcome() {
	case sim.Lost:
		h.tumble(w, r)
		return
	case sim.Won:
		h.cheer(w, r)
		return
	}
	switch h.Recover(); {
	case h.Crushed:
		h.Lose(w)
	case h.state != grabbed:
		h.fitSize(w, r)
		h.countForgiveness(w, r)
		var has ability
		if r.possible != 0 {
			has = r.abilitiesIn(w)
		}
		h.chooseState(w, r, has)
		h.move(w, r, has)
		if r.possible&weapons != 0 && h.inPlay(w) {
			h.useArms(w, r, has)
		}
	}
	h.Play(h.pose(w, r))
}

func (h *Hero) chooseState(w *sim.World, r *rules, has ability) {
	if r.hasTerrain(w) {
		h.chooseSwimming(w, r)
	}
	if h.state == swimming {
		return
	}
	if h.bufferTicks > 0 && h.Grounded && h.state != dashing && w.Held(sim.Down) && physics.Clear(w, h.Box().Add(fix.Vec{Y: 1})) {
		h.dropThrough()
	}
	if (h.state == free || h.state == sliding) && h.reachesLadder(w) {
		h.state, h.jump, h.dropping, h.skidding = climbing, plainJump, false, false
	}
	if h.state == climbing && h.bufferTicks > 0 {
		h.state, h.ledgeTicks, h.ladderTicks = free, 1, ladderLetGoTicks
	}
	if r.possible != 0 {
		h.chooseAbility(w, r, has)
	}
}

func (h *Hero) move(w *sim.World, r *rules, has ability) {
	switch h.feetBefore = h.Feet().Y; h.state {
	case free:
		h.runAndJump(w, r)
	case climbing:
		h.climb(w, r)
	case swimming:
		h.swim(w, r, has)
	case dashing:
		h.dashAhead(w, r)
	case sliding:
		h.slideDown(w, r)
	case kicking:
		h.flyFromWall(w, r)
	}
	if physics.FellOut(w, &h.Actor) {
		h.Lose(w)
	}
}

func (h *Hero) runAndJump(w *sim.World, r *rules) {
	h.accelerate(w, r)
	if h.bufferTicks > 0 && h.ledgeTicks > 0 {
		h.takeOff(w, r)
	}
	h.fly(w, r)
}

// fly is the move in x and in y, and gravity.
func (h *Hero) fly(w *sim.World, r *rules) {
	options := physics.MoveOptions{Nudge: r.cornerNudge}
	if h.dropping {
		options.Drop = h.dropTo - h.feetBefore
	}
	fallSpeed := h.Vel.Y
	h.descending = !h.Grounded && fallSpeed > 0
	contacts := h.MoveWith(w, options)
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
	if r.possible != 0 {
		h.countAbilities(w, r)
	}
}

func (h *Hero) accelerate(w *sim.World, r *rules) {
	direction := w.Axis(sim.Left, sim.Right)
	top, acceleration := r.walkSpeed, r.walkAcceleration
	if w.Held(Run) {
		top, acceleration = r.runSpeed, r.runAcceleration
	}
	slowing, braking, icy := fix.Num(0), r.reversing, h.onIce(w, r)
	switch {
	case icy:
		slowing, braking, acceleration = r.iceSlowing, r.iceAcceleration, min(acceleration, r.iceAcceleration)
	case h.Grounded:
		slowing = r.slowing
	case h.jump == wallKick:
		top = r.kickAcross // so that a run does not widen the shaft that can be climbed
	}
	reversing := direction.Times(h.Vel.X) < 0
	if icy && direction.Times(h.Vel.X) <= 0 && h.Vel.X.Abs() > fix.Half && h.Age%8 == 0 {
		w.Sound("slip")
		w.Effect("frost", h.Feet())
	} else if reversing && !icy && h.Grounded && !h.skidding && h.Vel.X.Abs() > r.walkSpeed {
		w.Sound("skid")
		w.Effect("dust", h.Feet())
	}
	h.skidding = reversing && h.Grounded
	switch {
	case direction == 0:
		h.Vel.X = h.Vel.X.Toward(0, slowing)
	case reversing:
		h.Vel.X = h.Vel.X.Toward(direction.Times(top), braking)
	case h.Vel.X.Abs() > top:
		h.Vel.X = h.Vel.X.Toward(direction.Times(top), slowing)
	default:
		h.Vel.X = h.Vel.X.Toward(direction.Times(top), acceleration)
	}
	h.turn(direction)
}

func (h *Hero) takeOff(w *sim.World, r *rules) {
	kind := plainJump
	if h.Vel.X.Abs() >= r.fastJumpFrom {
		kind = fastJump
	}
	h.leap(kind, lentSpeed(r.jumps[kind].speed, h.rising(w)))
	h.bufferTicks = 0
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
		h.jump = plainJump
		return
	}
	arc := &r.jumps[h.jump]
	if h.Vel.Y < 0 && h.floats(w) {
		h.Vel.Y = min(h.Vel.Y+arc.heldGravity, r.maxFall)
	} else {
		h.Vel.Y = min(h.Vel.Y+arc.gravity, r.maxFall)
	}
}

// floats reports whether a rise has the lighter of its two gravities.
func (h *Hero) floats(w *sim.World) bool {
	return w.Held(sim.Jump) || h.jump == thrown || h.jump == wallKick
}
