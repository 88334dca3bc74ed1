package adventure

import (
	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// heroState is what the hero is doing. Each but walking lasts for some ticks, and cannot be steered.
type heroState uint8

const (
	walking heroState = iota
	swinging
	shooting
	dashing
	hopping // over a ledge, or off a spring
	reeling // from a hit
	falling
)

var statePoses = [...]string{swinging: "attack", shooting: "shoot", dashing: "dash", hopping: "hop", reeling: "hurt", falling: "fall"}

const (
	bufferTicks = 6 // for which a press waits until the hero is free
	knockTicks  = 10
	aimTicks    = 6 // that a shot holds the hero still
	fallTicks   = 36
	leanTicks   = 4 // against a ledge, before the hop
	shortestHop = 14
	longestHop  = 8 * content.TileSide
	diagonal    = fix.One * 7071 / 10000
)

// Update implements sim.Behaviour.
func (h *Hero) Update(w *sim.World) {
	r := rulesOf(w.Stage)
	if h.Recover(); w.Outcome() != sim.Playing {
		h.Vel = fix.Vec{}
		h.Play(h.State(w))
		return
	}
	h.countTimers(w)
	if h.state != walking && h.ticks == h.lasts {
		h.finish(w, r)
	}
	if h.state == walking {
		h.choose(w, r)
	}
	if h.pushing = false; h.state == walking {
		h.walk(w, r) // which may begin a hop
	}
	switch h.state {
	case swinging, shooting:
		h.stride(w, r, fix.Vec{})
	case dashing:
		h.Vel = h.Ahead(r.dash.Stride(h.lasts - h.ticks))
		h.move(w, r)
	case hopping:
		h.Vel = share(h.leap, h.ticks, h.lasts)
		physics.Fly(w, &h.Actor, h.Vel)
	case reeling:
		h.Vel = share(h.leap, h.ticks, h.lasts)
		physics.Walk(w, &h.Actor, h.Vel, h.barrier(w))
	case walking, falling:
	}
	if h.state != walking {
		h.ticks++
	}
	if h.state == dashing && isOutOfDepth(w, &h.Actor) {
		h.fall(w)
	} else if h.state != dashing && h.onFloor(w) {
		h.feelFloor(w)
	}
	h.Play(h.State(w))
}

// share returns one tick's part of a move. The parts add up to exactly the whole.
func share(whole fix.Vec, tick, ticks uint8) fix.Vec {
	upTo := func(n fix.Num) fix.Vec {
		return fix.Vec{X: whole.X.Scale(n, fix.Num(ticks)), Y: whole.Y.Scale(n, fix.Num(ticks))}
	}
	return upTo(fix.Num(tick) + 1).Sub(upTo(fix.Num(tick)))
}

func (h *Hero) countTimers(w *sim.World) {
	buffer := func(ticks uint8, pressed bool) uint8 {
		if pressed {
			return bufferTicks
		}
		return max(ticks, 1) - 1
	}
	h.attackBuffer, h.dashBuffer = buffer(h.attackBuffer, w.Pressed(attackButton)), buffer(h.dashBuffer, w.Pressed(dashButton))
	h.fireBuffer = buffer(h.fireBuffer, w.Pressed(sim.Fire))
	h.dashRest, h.shotRest = buffer(h.dashRest, false), buffer(h.shotRest, false)
	// A new heart fills them all.
	if most := int32(mostHearts(w)); most != h.most {
		if h.Lives = min(h.Lives, most); most > h.most {
			h.Lives = most
		}
		h.most = most
	}
}

func (h *Hero) enter(state heroState, ticks uint8) {
	h.state, h.ticks, h.lasts, h.leaning = state, 0, ticks, 0
	h.Ghost = state == hopping || state == falling
	h.Restart(statePoses[state])
}

// finish ends a state that has run its time.
func (h *Hero) finish(w *sim.World, r *rules) {
	switch h.state {
	case dashing:
		h.dashRest, h.Vel = r.dash.Rest, h.Ahead(r.walkSpeed)
	case hopping:
		w.Sound("land")
		w.Effect("dust", h.Feet())
		h.Vel = fix.Vec{}
	case reeling:
		h.Vel = fix.Vec{}
	case falling:
		if h.climbOut(w, r); w.Outcome() != sim.Playing {
			return
		}
	}
	h.state, h.ticks, h.lasts, h.leap, h.Ghost = walking, 0, 0, fix.Vec{}, false
}

// choose turns a hero who is free, and starts whatever has been asked for.
func (h *Hero) choose(w *sim.World, r *rules) {
	// On a diagonal the hero keeps facing the way that was held first.
	if way := heldWay(w); way.X == 0 || way.Y == 0 || h.Ahead(1).X != way.X && h.Ahead(1).Y != way.Y {
		h.Turn(way)
	}
	switch {
	case h.swimming:
	case h.attackBuffer > 0 && w.Variable(swordVariable) != 0:
		h.attackBuffer = 0
		h.enter(swinging, r.SwordTicks)
		swing(w, h)
	case h.dashBuffer > 0 && h.dashRest == 0 && w.Variable(dashVariable) != 0:
		h.dashBuffer = 0
		h.enter(dashing, r.dash.Ticks)
		w.Sound("dash")
		w.Effect("dust", h.Feet())
	case (h.fireBuffer > 0 || w.Held(sim.Fire)) && h.shotRest == 0 && w.Variable(shootVariable) != 0:
		h.fireBuffer, h.shotRest = 0, r.ShotTicks
		h.enter(shooting, min(aimTicks, r.ShotTicks))
		r.Fire(w, &h.Actor, h.Centre())
	}
}

// heldWay returns the signs of the directions that are held.
func heldWay(w *sim.World) fix.Vec {
	return fix.Vec{X: w.Axis(sim.Left, sim.Right).Times(1), Y: w.Axis(sim.Up, sim.Down).Times(1)}
}

func (h *Hero) walk(w *sim.World, r *rules) {
	way, speed := heldWay(w), r.walkSpeed
	if h.swimming {
		speed = r.swimSpeed
	}
	if way.X != 0 && way.Y != 0 {
		speed = speed.Mul(diagonal)
	}
	stopped := h.stride(w, r, fix.Vec{X: way.X * speed, Y: way.Y * speed})
	h.pushing = stopped != fix.Vec{} && stopped == way
	for _, against := range [...]fix.Vec{{X: stopped.X}, {Y: stopped.Y}} {
		if over, ok := h.overLedge(w, against); ok {
			if h.leaning++; h.leaning >= leanTicks {
				h.Turn(against)
				h.hop(w, over, shortestHop+over.Len().Floor()/4)
			}
			return
		}
	}
	h.leaning = 0
}

// stride moves at a speed, or on ice changes toward it. It returns what move does.
func (h *Hero) stride(w *sim.World, r *rules, vel fix.Vec) (stopped fix.Vec) {
	if hasTerrain(w) && floorUnder(w, &h.Actor)&ice != 0 {
		vel = fix.Vec{X: h.Vel.X.Toward(vel.X, r.iceAcceleration), Y: h.Vel.Y.Toward(vel.Y, r.iceAcceleration)}
	}
	h.Vel = vel
	return h.move(w, r)
}

// move goes by Vel, round corners and along slopes. It returns the signs of the ways in which the hero was stopped.
func (h *Hero) move(w *sim.World, r *rules) (stopped fix.Vec) {
	if h.Vel == (fix.Vec{}) {
		return stopped
	}
	from := h.Pos
	x, y := physics.Walk(w, &h.Actor, h.Vel, h.barrier(w))
	if (x || y) && (h.Vel.X == 0 || h.Vel.Y == 0) && h.slip(w, r, h.Vel.Sub(h.Pos.Sub(from))) {
		return stopped
	}
	if x {
		stopped.X, h.Vel.X = h.Vel.X.Sign().Times(1), 0
	}
	if y {
		stopped.Y, h.Vel.Y = h.Vel.Y.Sign().Times(1), 0
	}
	return stopped
}

// slip turns what is left of a straight move aside, if a small step would get it past what has stopped it.
func (h *Hero) slip(w *sim.World, r *rules, left fix.Vec) bool {
	ahead, box := fix.Vec{X: left.X.Sign().Times(fix.Half), Y: left.Y.Sign().Times(fix.Half)}, h.Box()
	if _, hops := h.overLedge(w, ahead); hops || h.facesSolid(w, ahead) {
		return false
	}
	aside := func(by fix.Num) fix.Vec {
		return fix.Vec{X: ahead.Y.Abs().Sign().Times(by), Y: ahead.X.Abs().Sign().Times(by)}
	}
	free := func(box fix.Box) bool { return isOpen(w, box) && !barsHero(w, box) }
	passes := func(by fix.Num) bool {
		there := box.Add(aside(by))
		return free(there.Add(ahead)) && free(box.Union(there))
	}
	for by := fix.One; by <= r.cornerNudge; by += fix.One {
		side, other := passes(by), passes(-by)
		if side && other {
			return false // it is a post, met squarely
		}
		if side || other {
			speed := left.Len().Mul(diagonal)
			step := min(by, max(speed, fix.Half))
			if other {
				step = -step
			}
			physics.Walk(w, &h.Actor, aside(step), h.barrier(w))
			physics.Walk(w, &h.Actor, left.WithLen(speed), h.barrier(w))
			return true
		}
	}
	return false
}

// facesSolid reports whether the middle of the hero is against a solid actor, which they then mean to push or to open.
func (h *Hero) facesSolid(w *sim.World, ahead fix.Vec) bool {
	const reach = heroSide + 1 // in halves of a unit
	middle := fix.BoxAt(h.Centre().Add(fix.Vec{X: ahead.X * reach, Y: ahead.Y * reach}), fix.Vec{}).Grow(1)
	for a := range w.InPhase(sim.PhasePlatform) {
		if a.Box().Overlaps(middle) && physics.SurfaceOf(w, a) == content.BlocksAll {
			return true
		}
	}
	return false
}

// overLedge returns the hop that takes the hero over the ledges just ahead, if they all go that way and there is room.
func (h *Hero) overLedge(w *sim.World, toward fix.Vec) (over fix.Vec, ok bool) {
	if toward == (fix.Vec{}) || !hasTerrain(w) {
		return over, false
	}
	step := toward.WithLen(fix.One)
	for over = step; over.Len() <= longestHop; over = over.Add(step) {
		box, ledges := h.Box().Add(over), false
		for tile := range parts.Tiles(w, box, ledgeRole) {
			if ledges = true; wayOf(tile.Choice, fix.One) != step {
				return over, false
			}
		}
		if !ledges {
			return over, over != step && isOpen(w, box.Union(h.Box())) && !barsHero(w, box)
		}
	}
	return over, false
}

func (h *Hero) hop(w *sim.World, by fix.Vec, ticks int) {
	h.leap, h.swimming = by, false
	h.enter(hopping, uint8(ticks))
	w.Sound("hop")
}

// feelFloor lets the hero fall or swim, and remembers firm ground.
func (h *Hero) feelFloor(w *sim.World) {
	const margin = 2 * fix.One
	var near, under footing
	if hasTerrain(w) {
		if near = floorIn(w, h.Box().Grow(margin)) &^ ice; near != 0 {
			under = floorUnder(w, &h.Actor)
		}
	}
	if under&water != 0 && !h.swimming {
		w.Sound("splash")
	}
	switch h.swimming = under&water != 0; {
	case under&pit != 0, h.swimming && w.Variable(swimVariable) == 0:
		h.fall(w)
	case near&^ledge == 0 || near == water && !h.swimming && floorIn(w, h.Box()) == 0:
		if h.firm != h.Pos && !h.mayBeThrown(w) {
			h.firm = h.Pos
		}
	}
}

// mayBeThrown reports whether the hero is at something like a spring, which would throw them straight back after a fall,
// or at the room's edge, beyond which one may lie.
func (h *Hero) mayBeThrown(w *sim.World) bool {
	box := h.Box().Grow(2 * fix.One)
	for a := range w.Actors() {
		if a.Box().Overlaps(box) && w.Kind(a).Powers&sim.MovesPlayer != 0 && !behaviour.Pushable(w.Kind(a)) {
			return true
		}
	}
	return len(w.Room.Neighbours) > 0 && h.Box().Union(w.Room.Bounds) != w.Room.Bounds
}

func (h *Hero) fall(w *sim.World) {
	if h.state != falling && w.Outcome() == sim.Playing {
		h.Vel, h.swimming = fix.Vec{}, false
		h.enter(falling, fallTicks)
		w.NoteHarm()
		w.Sound("fall")
	}
}

// climbOut takes a heart, however safe the hero was, and puts them back on firm ground.
func (h *Hero) climbOut(w *sim.World, r *rules) {
	h.EndSafety()
	if h.TakeHit(w, r.safeTicks); !h.LoseLives(1) {
		h.Lose(w)
		return
	}
	if h.Pos = h.firm; !isOpen(w, h.Box()) || floorUnder(w, &h.Actor)&pit != 0 {
		h.Pos = h.entry
	}
	for a := range w.InPhase(sim.PhasePlatform) { // a gate may have shut on both places
		if a.Box().Overlaps(h.Box()) && physics.SurfaceOf(w, a) == content.BlocksAll {
			physics.Eject(w, &h.Actor, a.Box())
		}
	}
	w.Sound("hurt")
	w.Effect("poof", h.Centre())
}
