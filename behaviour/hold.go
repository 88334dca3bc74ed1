package behaviour

import (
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
