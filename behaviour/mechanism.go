package behaviour

import (
	"slices"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Idle implements sim.Mechanism.
func (e *Enemy) Idle(w *sim.World) bool {
	s := e.current(w)
	return e.StateTicks() >= s.settled && e.isStill(w) && !slices.ContainsFunc(s.exits, func(x transition) bool { return x.isComing(w, e) })
}

// Inert reports whether, from its last update on, it is mere ground to a player who stands on it and then leaves.
func (e *Enemy) Inert(w *sim.World) bool {
	t, s := e.table(w), e.current(w)
	if e.Harmful || t.feelsHits || s.prompts != nil || e.StateTicks()+1 < s.settled || !e.isStill(w) {
		return false
	}
	return !slices.ContainsFunc(s.exits, func(x transition) bool {
		resets := x.onLeaving && slices.Equal(x.targets, t.start[len(t.start)-1].targets) // as a door that was tried does
		return !resets && x.isComing(w, e)
	})
}

// isComing reports whether the transition holds, or may come to with nothing done.
func (x *transition) isComing(w *sim.World, e *Enemy) bool {
	return x.only.Holds(w) && (x.test == nil || x.needs == Presence || x.test(w, e) != x.unless)
}

// isStill reports whether it is not moving, and has no verb that acts for ever.
func (e *Enemy) isStill(w *sim.World) bool {
	t, s := e.table(w), e.current(w)
	if t.driven || s.gone || e.Vel != (fix.Vec{}) {
		return false
	}
	endless := 0
	for _, v := range s.verbs {
		if v.end() == 0 {
			endless++
		}
	}
	parked := s.parks && endless == 1 && s.arrived(w, e)
	return parked || t.pushable || !s.moves && endless == 0
}

// Stage implements sim.Mechanism.
func (e *Enemy) Stage(w *sim.World) int {
	s := e.current(w)
	if (s.parks || s.settled > 1) && e.Idle(w) {
		return 2*int(e.state) + 1
	}
	return 2 * int(s.loop)
}

// HasStages implements sim.Mechanism.
func (e *Enemy) HasStages(kind *sim.Kind) bool {
	t, _ := kind.Data.(*table)
	if t == nil || !t.thing || t.mortal || t.pushable {
		return false
	}
	loops := map[uint16]bool{}
	parks, isSlow := false, false
	for _, s := range t.states {
		if !s.gone {
			loops[s.loop], parks = true, parks || s.parks
			isSlow = isSlow || s.settled > 1 || slices.ContainsFunc(s.exits, func(x transition) bool { return x.test != nil && x.needs == Presence })
		}
	}
	// What only sets a variable at once has no more to it than that variable.
	return parks || len(loops) > 1 && (isSlow || !kind.Powers.Within(sim.SetsVariables))
}

// findLoops gives each state the first of those that it can go to and come back from.
func (t *table) findLoops() {
	reaches := make([][]bool, len(t.states))
	for i := range t.states {
		reaches[i] = make([]bool, len(t.states))
		reaches[i][i] = true
		t.reach(t.states[i].exits, reaches[i])
		for first := i; first >= 0; first-- {
			if reaches[i][first] && reaches[first][i] {
				t.states[i].loop = uint16(first)
			}
		}
	}
}
