package prove

import (
	"fmt"
	"maps"
	"slices"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Exploring has no losses. But a retry puts the player at the checkpoint itself, standing still, which may be over a pit.

// addBadRetries adds a trap for each checkpoint that can be touched, and at which a retry cannot be won. If the retry
// falls into a trap that is known, that one becomes the worse.
func (x *explorer) addBadRetries(traps []Trap, h hopes) []Trap {
	for _, r := range x.study.rooms {
		for _, t := range r.things {
			known := slices.ContainsFunc(traps, func(other Trap) bool { return other.Checkpoint && other.Room == r.Room })
			if !t.declares(sim.Saves) || known || x.stopped != "" || x.err != nil {
				continue
			}
			at := x.nearestTo(t)
			if at == none {
				continue
			}
			landing, explored := x.retryLanding(t, at, h)
			if explored {
				continue
			}
			if trap, found := x.tryRetry(t, at); found {
				isLanding := func(s Spot) bool { return s.Room == landing.Room && feetCell(s.At) == feetCell(landing.At) }
				if i := slices.IndexFunc(traps, func(other Trap) bool { return slices.ContainsFunc(other.Ground, isLanding) }); i >= 0 {
					trap.Cause, trap.CausedAt, trap.Ground = traps[i].Cause, traps[i].CausedAt, traps[i].Ground
					traps = slices.Delete(traps, i, i+1)
				}
				trap.From = leadInTo(trap.Route, trap.CausedAt)
				traps = append(traps, trap)
			}
		}
	}
	return traps
}

// nearestTo returns the first situation of those that come nearest to a thing which is touched there, or none.
func (x *explorer) nearestTo(t *thing) int32 {
	best, least, seen := int32(none), fix.Max, map[*area]bool{nil: true}
	for at := range x.situations {
		a := x.situations[at].area
		if seen[a] || a.graph.name != t.room.Name || !a.graph.touched[t.index] || !a.safe {
			continue
		}
		seen[a] = true
		for _, p := range a.places {
			if distance := a.graph.places[p].feet.Sub(t.box.Feet()).Len(); distance < least {
				best, least = int32(at), distance
			}
		}
	}
	return best
}

// retryLanding returns where a retry first rests, at a checkpoint that is touched in a situation. It reports whether that
// is known to be no worse, and so needs no search of its own.
func (x *explorer) retryLanding(t *thing, at int32, h hopes) (feet Spot, explored bool) {
	s := &x.situations[at]
	from := s.story.progress(t.room)
	from.Room, from.Checkpoint = t.room.Name, t.Object.ID
	w := x.stage.NewWorld(x.Seed, from)
	for tick := 0; tick < longestRoll && w.Outcome() == sim.Playing; tick++ {
		if resting, _ := x.study.footing(w); resting && tick > 0 {
			feet = Spot{w.Room, w.Player().Feet()}
			break
		}
		w.Step(sim.Input{})
		x.simulated++
	}
	for i, other := range x.situations {
		if a := other.area; other.story == s.story && feet.Room != nil && a.graph.name == feet.Room.Name && (h.wins[i] || !h.wins[at]) &&
			slices.ContainsFunc(a.places, func(p int32) bool { return a.resting && feetCell(a.graph.places[p].feet) == feetCell(feet.At) }) {
			return feet, true
		}
	}
	return feet, false
}

// tryRetry plays to a checkpoint from a situation, and searches for a win from the retry that it gives.
func (x *explorer) tryRetry(t *thing, at int32) (trap Trap, found bool) {
	route, legs := x.playTo(at, anyhow, map[ban]bool{})
	if legs == nil || route.failed != nil {
		return trap, false
	}
	w := x.world
	w.Restore(route.end)
	guide, err := x.newGuide(Finish, &Target{Room: w.Room, Box: t.box})
	if err != nil {
		return trap, false
	}
	isSaved := func() bool { return w.Get(t.ref) != nil && w.IsCheckpoint(w.Get(t.ref)) }
	last, _ := x.seek(guide, 4*probePatience, func(passed passage) judgement {
		if isSaved() || passed != noPassage {
			return judgeBy(isSaved())
		}
		return onTheWay
	})
	w.Restore(route.end)
	for input := range last.Inputs() {
		if !isSaved() {
			w.Step(input)
			route.script = route.script.Append(input, 1)
		}
	}
	if !isSaved() || w.Outcome() != sim.Playing {
		return trap, false
	}
	trap = Trap{Spot: Spot{w.Room, w.Player().Centre()}, Variables: maps.Collect(w.Variables()), Checkpoint: true, CausedAt: Spot{w.Room, t.box.Centre()}}
	trap.Cause = fmt.Sprintf("a retry at the %s at %s cannot be won", t.Kind.Name, x.placeName(t.room, feetCell(t.box.Feet())))
	hash, retry := w.Hash(), x.stage.NewWorld(x.Seed, w.Progress()).Save(nil)
	return trap, x.searchOut(retry, &trap) == confirmed && x.complete(&trap, route.script, hash)
}
