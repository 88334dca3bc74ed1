package sim

import "github.com/tickcade/tickcade/fix"

// Holder is a Behaviour that can hold the world still, as for a conversation or a cutscene.
type Holder interface {
	// WhileHolding is all that runs on a tick, until the actor calls World.Release or leaves the world.
	WhileHolding(w *World)
	// Awaits tells a search which buttons would do something now, and which point of the hold this is. With no buttons,
	// the hold ends by itself.
	Awaits(w *World) (buttons Buttons, point int)
}

// hold is the state of a hold.
type hold struct {
	by   Ref
	view fix.Vec // where the view was, and goes back to
}

// Hold lets an actor that is a Holder hold the world still, from the next tick. The clock stops too. It reports false
// if another is doing so, or the level has ended.
func (w *World) Hold(a *Actor) bool {
	if _, able := Is[Holder](w, a); !able || w.head.hold.by != (Ref{}) || w.head.outcome != Playing {
		return false
	}
	w.head.hold.by = a.ref
	w.head.hold.view = w.View().Min
	return true
}

// Holding returns the actor that holds the world still, or nil.
func (w *World) Holding() *Actor {
	if w.head.hold.by == (Ref{}) || w.head.outcome != Playing {
		return nil
	}
	return w.Get(w.head.hold.by)
}

// HeldView returns where the view's corner was as the world came to a stand.
func (w *World) HeldView() fix.Vec { return w.head.hold.view }

// Release lets the world go on, if an actor was holding it.
func (w *World) Release(a *Actor) {
	if w.head.hold.by == a.ref {
		w.head.hold, w.variablesChanged = hold{}, true // its own "if" has been waiting
	}
}

func (w *World) stepHeld(a *Actor) {
	holder, _ := Is[Holder](w, a)
	a.Age++
	holder.WhileHolding(w)
}
