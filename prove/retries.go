package prove

import (
	"fmt"
	"maps"
	"slices"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Exploring has no losses. But a retry puts the player at the checkpoint itself, standing still, which may be over a pit.

// findBadRetries returns a trap for each checkpoint that can be touched, and at which a retry cannot be won.
func (x *explorer) findBadRetries() (traps []Trap) {
	for _, r := range x.study.rooms {
		for _, t := range r.things {
			if !t.declares(sim.Saves) || x.stopped != "" || x.err != nil {
				continue
			}
			if at := x.nearestTo(t); at != none && !x.retriesOnKnownGround(t, &x.situations[at]) {
				if trap, found := x.tryRetry(t, at); found {
					traps = append(traps, trap)
				}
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

// retriesOnKnownGround reports whether a retry soon rests where exploring has been, and so needs no search of its own.
func (x *explorer) retriesOnKnownGround(t *thing, s *situation) bool {
	from := s.story.progress(t.room)
	from.Room, from.Checkpoint = t.room.Name, t.Object.ID
	w := x.stage.NewWorld(x.Seed, from)
	for tick := 0; tick < longestRoll && w.Outcome() == sim.Playing && w.Room == t.room.Room; tick++ {
		if resting, _ := x.study.footing(w); resting && tick > 0 {
			cell := feetCell(w.Player().Feet())
			return slices.ContainsFunc(s.area.graph.places, func(p place) bool { return p.resting && feetCell(p.feet) == cell })
		}
		w.Step(sim.Input{})
		x.simulated++
	}
	return false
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
