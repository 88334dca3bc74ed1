package behaviour

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// holding is a verb that holds the world still. The verbs after it in its list wait until it has ended.
type holding interface {
	// step plays a tick, and reports whether that was the last.
	step(w *sim.World, e *Enemy) (done bool)
	awaits(w *sim.World, e *Enemy) sim.Buttons
	draw(p gfx.Painter, e *Enemy)
}

// pause is where an enemy has stopped in its state's list of verbs.
type pause struct {
	verb   uint8  // one more than its place in the list; 0 if the enemy has not stopped
	choice uint8  // in a conversation
	point  uint16 // its line, or the part of a look
	since  int32  // the enemy's Age when it came to that
}

// holds declares that a verb holds the world still, and returns its action. begin gives the point to start at.
func (a Args) holds(h holding, begin func(w *sim.World) (point uint16, ok bool)) Action {
	a.verb.hold, a.verb.waits = h, true
	return func(w *sim.World, e *Enemy) {
		if w.Holding() != nil {
			e.retry = true
		} else if w.Outcome() == sim.Playing {
			if point, ok := begin(w); ok && w.Hold(&e.Actor) {
				e.reach(point)
			}
		}
	}
}

func (e *Enemy) reach(point uint16) { e.pause.point, e.pause.choice, e.pause.since = point, 0, e.Age }

func (e *Enemy) ticksAtPoint() int { return int(e.Age - e.pause.since) }

func (e *Enemy) holding(w *sim.World) holding { return e.current(w).verbs[e.pause.verb-1].hold }

// WhileHolding implements sim.Holder.
func (e *Enemy) WhileHolding(w *sim.World) {
	e.entered++              // its animation goes on, but not its state's clock
	physics.FindPlatforms(w) // as the rules would have, for the verbs that follow
	if e.holding(w).step(w, e) && w.Holding() == &e.Actor {
		w.Release(&e.Actor)
		e.act(w, e.table(w), int(e.pause.verb))
	}
}

// Awaits implements sim.Holder.
func (e *Enemy) Awaits(w *sim.World) (buttons sim.Buttons, point int) {
	return e.holding(w).awaits(w, e), int(e.pause.verb)<<24 | int(e.pause.choice)<<16 | int(e.pause.point)
}

// DrawStatus draws what the enemy is holding the world still for.
func (e *Enemy) DrawStatus(p gfx.Painter) { e.holding(p.World).draw(p, e) }

// cutaway is the verb "look": the view slides to a place, stays while things go on, and slides back.
type cutaway struct {
	at        *fix.Vec // nil for the enemy itself
	ticks     int
	fromAbove bool
}

// The parts of a cutaway.
const (
	lookingAway = iota
	staying
	lookingBack
)

func lookAt(a Args) Action {
	a.Every(Once)
	g := &cutaway{ticks: a.Get("ticks").Int(60, 0, 3600), fromAbove: a.reader.setting.FromAbove}
	if object := a.Object("at"); object != nil {
		g.at = new(object.Box.Centre())
	}
	return a.holds(g, func(*sim.World) (uint16, bool) { return lookingAway, true })
}

func (g *cutaway) step(w *sim.World, e *Enemy) (done bool) {
	switch e.pause.point {
	case lookingAway:
		from, at := w.View(), e.Centre()
		if g.at != nil {
			at = *g.at
		}
		w.MoveViewWithin(at.Sub(from.Size().Half()), w.Room.Bounds)
		if slideView(w, from.Min, w.View().Min) {
			e.reach(staying)
		}
	case staying:
		if e.ticksAtPoint() > g.ticks {
			e.reach(lookingBack)
		}
		g.updateThings(w)
	default:
		return slideView(w, w.View().Min, w.HeldView())
	}
	return false
}

// slideView moves the view a part of the way, and reports whether it has arrived.
func slideView(w *sim.World, from, to fix.Vec) bool {
	const ease, slowest, fastest = 8, fix.One, 24 * fix.One
	toward := func(from, to fix.Num) fix.Num { return from.Toward(to, ((to-from).Abs()/ease).Clamp(slowest, fastest)) }
	w.MoveView(fix.Vec{X: toward(from.X, to.X), Y: toward(from.Y, to.Y)})
	return w.View().Min == to
}

// updateThings lets a gate open, or a lift move, while the player and the enemies stand still.
func (g *cutaway) updateThings(w *sim.World) {
	if g.fromAbove {
		w.Update(sim.PhasePlatform)
		physics.FindPlatforms(w)
	} else {
		physics.StepPlatforms(w)
	}
	for a := range w.InPhase(sim.PhaseCast) {
		if e := sim.As[Enemy](w, a); e != nil && e.table(w).thing && a != w.Holding() {
			w.UpdateOne(a)
		}
	}
}

func (*cutaway) awaits(*sim.World, *Enemy) sim.Buttons { return 0 }

// draw slides in the black bars of a cutscene.
func (*cutaway) draw(p gfx.Painter, e *Enemy) {
	const mostHeight = 18
	size, height := p.World.View().Size(), mostHeight
	switch e.pause.point {
	case lookingAway:
		height = min(2*e.ticksAtPoint(), height)
	case lookingBack:
		height = max(height-e.ticksAtPoint(), 0)
	}
	bar := fix.Box{Max: fix.Vec{X: size.X, Y: fix.Int(height)}}
	p.Fill(bar, gfx.RGB(inkColour))
	p.Fill(bar.Add(fix.Vec{Y: size.Y - bar.Max.Y}), gfx.RGB(inkColour))
}
