package prove

import (
	"slices"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// jump is one of a route: the ticks before it is pressed and when it has ended, and its slack.
type jump struct{ from, to, slack int }

// flight is a jump as a script makes it.
type flight struct {
	jump
	rested, leaves   int     // the ticks on which the rest before it began and ended
	start, finish    int32   // places
	takeOff, landing fix.Vec // as it leaves the ground, and when it has ended
	takes            bool    // it is the one that takes the leg's thing
}

// measure fills in the jumps of a stretch. It reports whether any that is not easy was new to the graph.
func (f *follower) measure(start sim.Snapshot, s *stretch) (learnt bool) {
	g, inputs := f.graph, slices.Collect(s.script.Inputs())
	flights := f.flightsOf(start, inputs, s.ending)
	if f.hasFought(start) {
		return false // dodging is not the level's geometry
	}
	for i, fl := range flights {
		key, like := g.jumpKey(g.routes.floors, fl.start, fl.finish), g.jumpKey(g.routes.ledges, fl.start, fl.finish)
		if fl.takes {
			key, like = Mix(key, f.leg.thing.index), Mix(like, f.leg.thing.index)
		}
		slack, known := g.routes.slack[key]
		if !known {
			t := timing{follower: f, flight: fl, inputs: inputs, floors: f.floorsAsGoodAs(flights[i:])}
			if slack = t.measure(start); f.stopped != "" {
				break
			}
			g.routes.slack[key], g.routes.likely[like] = slack, max(g.routes.likely[like], slack)
			learnt = learnt || slack < MostSlack
		}
		s.jumps = append(s.jumps, jump{fl.from, fl.to, slack})
	}
	return learnt
}

// floorsAsGoodAs returns those on which some flights end, and those that lead to where they end with no jump.
func (f *follower) floorsAsGoodAs(flights []flight) map[int32]bool {
	g, floors := f.graph, map[int32]bool{}
	var waiting []int32
	for _, fl := range flights {
		floors[g.routes.floors[fl.finish]] = true
	}
	seen := make([]bool, len(g.places))
	for at := range g.places {
		if p := &g.places[at]; floors[g.routes.floors[at]] || p.outlet != nil && f.endsWell(p) && f.leg.thing == nil {
			seen[at], waiting = true, append(waiting, int32(at))
		}
	}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		for _, a := range g.routes.into[waiting[0]] {
			if h := &g.places[a.from].hops[a.hop]; !seen[a.from] && !h.jumped && h.hurts == 0 && h.enemy == none {
				seen[a.from], floors[g.routes.floors[a.from]], waiting = true, true, append(waiting, a.from)
			}
		}
	}
	return floors
}

// hasFought reports whether an enemy that matters has been beaten between a state and the world's.
func (f *follower) hasFought(start sim.Snapshot) bool {
	w := f.world
	if w.Room != f.room.Room {
		return false
	}
	beaten := slices.DeleteFunc(slices.Clone(f.room.enemies), func(t *thing) bool { return !t.isBeaten(w) || t.part == bounty })
	w.Restore(start)
	return slices.ContainsFunc(beaten, func(t *thing) bool { return !t.isBeaten(w) }) && f.leg.effect != nil && !f.leg.effect.won
}

// flightsOf plays some inputs, and returns the jumps that lead anywhere that walking would not.
func (f *follower) flightsOf(start sim.Snapshot, inputs []sim.Input, ending uint64) (flights []flight) {
	w, g := f.world, f.graph
	w.Restore(start)
	fl, wasResting, had := flight{jump: jump{from: none}, start: none}, false, f.hasThing(nil)
	for tick := 0; tick <= len(inputs); tick++ {
		resting, at := false, int32(none)
		if w.Room == f.room.Room && w.Outcome() == sim.Playing {
			if resting, _ = f.study.footing(w); resting {
				at = f.placeNear(g)
			}
		}
		if last := tick == len(inputs); last && f.leg.gate != nil {
			resting, at = true, f.outletLike(ending)
		}
		if resting && !wasResting && fl.from != none && fl.start != none && at != none {
			fl.to, fl.finish, fl.takes = tick, at, !had && f.hasThing(nil)
			if fl.landing = g.places[at].feet; g.places[at].outlet == nil || f.leg.crosses() {
				fl.landing = f.feet()
			}
			if fl.takes || g.routes.floors[fl.start] != g.routes.floors[at] {
				flights = append(flights, fl)
			}
		}
		if resting && !wasResting {
			fl.rested = tick
		}
		if wasResting = resting; tick == len(inputs) {
			break
		}
		if resting {
			fl.from, fl.leaves, fl.start, fl.takeOff, had = none, tick, at, w.Player().Feet(), f.hasThing(nil)
		}
		if pressed := inputs[tick].Buttons &^ w.Input().Buttons; pressed&sim.Jump != 0 && inputs[tick].Buttons&sim.Down == 0 && fl.from == none && w.Holding() == nil {
			fl.from = tick
		}
		w.Step(inputs[tick])
		f.simulated++
	}
	return flights
}

// placeNear returns the place that the world is at, or else one at another speed that is under the player, or none.
func (f *follower) placeNear(g *graph) int32 {
	layer := f.study.named[g.name].layer(f.world, nil)
	if at, known := g.index[f.study.poseKey(f.world)+layer]; known {
		return at
	}
	player := f.world.Player()
	defer func(pos, speed fix.Vec) { player.Pos, player.Vel = pos, speed }(player.Pos, player.Vel)
	for _, x := range [...]fix.Num{player.Pos.X, player.Pos.X - player.Size.X, player.Pos.X + player.Size.X} {
		for _, speed := range [...]fix.Num{0, 1, -1, speedGrain, -speedGrain, 2 * speedGrain, -2 * speedGrain} {
			player.Pos.X, player.Vel.X = x, speed
			if at, known := g.index[f.study.poseKey(f.world)+layer]; known {
				return at
			}
		}
	}
	return none
}
