package prove

import (
	"maps"
	"math"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// mostLookedAt is how many situations after a misstep are looked through for its end, and for the picture.
const mostLookedAt = 4096

// aftermath returns the situations that follow a misstep, nearest first, and makes the paths to them go through it.
func (x *explorer) aftermath(m misstep, p *paths) []int32 {
	*p = paths{p.cost, slices.Clone(p.from), slices.Clone(p.by)}
	p.from[m.to], p.by[m.to] = m.from, m.way
	after, seen := []int32{m.to}, map[int32]bool{m.to: true}
	for i := 0; i < len(after) && len(after) < mostLookedAt; i++ {
		for _, l := range x.situations[after[i]].links {
			if !seen[l.to] {
				seen[l.to], p.from[l.to], p.by[l.to], after = true, after[i], l.way, append(after, l.to)
			}
		}
	}
	return after
}

// outcome is what came of trying a misstep.
type outcome uint8

const (
	unplayed outcome = iota // it could be neither confirmed nor dismissed
	harmless
	confirmed
)

// try plays into the trap that a misstep seems to lead to, and searches for a win from there.
func (x *explorer) try(m misstep, p paths, escaped map[int32]bool) (trap Trap, result outcome) {
	after := x.aftermath(m, &p)
	saves := slices.IndexFunc(after, func(at int32) bool { return x.checkpointIn(x.situations[at].area) != nil })
	ends := slices.DeleteFunc(slices.Clone(after), func(at int32) bool { return !x.situations[at].area.safe })
	if trap.Checkpoint = saves >= 0; trap.Checkpoint {
		ends = after[saves : saves+1]
	} else if len(ends) > 2 { // where enemies leave no peace in the first, they may have been beaten by the last
		ends = []int32{ends[0], ends[len(ends)-1]}
	}
	var route played
	end := slices.IndexFunc(ends, func(end int32) bool {
		route = x.play(x.legsInto(p, end, trap.Checkpoint), sparingly)
		return route.failed != nil || x.comeToStay(&route) || trap.Checkpoint
	})
	if end < 0 {
		return trap, harmless
	}
	if route.failed != nil {
		return trap, unplayed
	}
	w := x.world
	if result = x.searchOut(route.end, &trap); result != confirmed {
		if result == harmless {
			escaped[ends[end]] = true
		}
		return trap, result
	}
	w.Restore(route.end)
	trap.Spot, trap.Variables = Spot{w.Room, w.Player().Centre()}, maps.Collect(w.Variables())
	if !x.complete(&trap, route.script, w.Hash()) {
		return trap, unplayed
	}
	trap.Cause, trap.CausedAt = x.describe(m, trap.Route)
	trap.From = leadInTo(trap.Route, trap.CausedAt)
	var areas []*area
	for _, at := range after {
		if a := x.situations[at].area; !slices.Contains(areas, a) && x.situations[at].story == x.situations[ends[end]].story {
			areas = append(areas, a)
		}
	}
	trap.Ground = x.groundOf(areas)
	return trap, confirmed
}

// legsInto returns those to a situation, and perhaps on to its checkpoint.
func (x *explorer) legsInto(p paths, end int32, saving bool) []leg {
	legs, _ := x.legsTo(p, end)
	a := x.situations[end].area
	if f := x.checkpointIn(a); saving {
		return append(legs, leg{from: a, to: f.area, thing: x.roomOf(a).things[f.thing]})
	}
	return append(legs, leg{from: a, to: a})
}

func (x *explorer) isUnsettled() bool {
	return slices.ContainsFunc(x.used, func(g *graph) bool { return g.unsettled })
}

// winPlainlyFrom gives a state of a level of one room the search that tells apart far more than exploring does.
func (s *search) winPlainlyFrom(state sim.Snapshot) replay.Script {
	s.world.Restore(state)
	if guide, err := s.newGuide(Finish, nil); err == nil {
		if script, won := s.seek(guide, 16*probePatience, func(passage) judgement { return judgement(oneIf(s.won(s.world))) * arrived }); won {
			return script
		}
	}
	return replay.Script{}
}

// complete gives a trap its replay, which must end with a hash.
func (x *explorer) complete(trap *Trap, script replay.Script, hash uint64) (ok bool) {
	trap.Replay, x.err = x.record(script, x.from, func(w *sim.World) bool { return w.Hash() == hash })
	trap.Route = x.trace(script)
	return x.err == nil
}

// leadInTo returns the tick of a route that is a second before it is last nearest to a spot.
func leadInTo(route []Spot, to Spot) int {
	best, least := 0, fix.Num(math.MaxInt32)
	for tick, spot := range route {
		if distance := max(spot.At.Sub(to.At).Len(), 2*content.TileSide); spot.Room == to.Room && distance <= least {
			best, least = tick, distance
		}
	}
	return max(best-sim.TicksPerSecond, 0)
}

// lingerTicks is how long the player must be able to stand unhurt, to count as alive for ever.
const lingerTicks = 20 * sim.TicksPerSecond

// comeToStay takes a route on to where the player stands still and safe, if it can.
func (x *explorer) comeToStay(route *played) (stays bool) {
	const mostTried = 300
	w := x.world
	w.Restore(route.end)
	k := newWalker(x.search, x.study, 0)
	if k.moves, x.err = x.newMoves(); x.err != nil {
		return false
	}
	stops, seen := []stop{{state: route.end}}, map[uint64]bool{}
	for i := 0; i < min(len(stops), mostTried) && !k.over(); i++ {
		if w.Restore(stops[i].state); x.idles(lingerTicks) {
			w.Restore(stops[i].state)
			ticks := 0
			for ; ticks < sim.TicksPerSecond/4 || ticks < 2*sim.TicksPerSecond && w.Player().Vel != (fix.Vec{}); ticks++ {
				w.Step(sim.Input{})
			}
			route.script, route.end = joined(route.script, stops[i].script).Append(sim.Input{}, ticks), w.Save(nil)
			return true
		}
		k.arrive = func(t *trip, e *effect) bool {
			if key := Mix(k.placeKey(), w.Hurts()); e == nil && !seen[key] && len(stops) < mostTried {
				seen[key] = true
				stops = append(stops, stop{script: joined(joined(replay.Script{}, stops[i].script), t.script), state: w.Save(nil)})
			}
			return false
		}
		w.Restore(stops[i].state)
		k.spread(none)
	}
	return false
}

// searchOut looks for a win from the very state of a trap, and notes whether it is certain that there is none. Unless it
// is, the state's room gets the most effort. A win need not be played, since any doubt is enough not to accuse a level.
func (x *explorer) searchOut(state sim.Snapshot, trap *Trap) outcome {
	x.world.Restore(state)
	effort := utmost
	if trap.Certain = x.isRefuted(x.world); trap.Certain {
		effort = usual
	}
	for {
		x.world.Restore(state)
		own := x.newExplorer(x.world, x.from, &effort)
		own.explore(func() bool { return own.wins > 0 })
		switch {
		case own.wins == 0 && x.stopped == "" && x.err == nil && !trap.Certain && x.tryHarder(own.used, thorough):
		case own.wins > 0 || !trap.Certain && x.plainWin.Steps != nil && x.winPlainlyFrom(state).Steps != nil:
			return harmless
		case !trap.Certain && (x.stopped != "" || own.isUnsettled()):
			return unplayed
		default:
			return confirmed
		}
	}
}

// isRefuted reports whether the genre can show that a world cannot be won.
func (s *search) isRefuted(w *sim.World) bool {
	refuter, ok := s.stage.Rules.(Refuter)
	return ok && refuter.Refute(Request{Goal: Finish, Start: w}).Reason != ""
}

func (x *explorer) groundOf(areas []*area) (ground []Spot) {
	var seen keyTable
	seen.reset()
	for _, a := range areas {
		r := x.roomOf(a)
		for _, at := range a.places {
			const halfTile = fix.Shift + 3
			p := &a.graph.places[at]
			spot := p.feet
			if !x.study.falls {
				spot.Y -= x.study.height/2 - 1 // as feet are, just below what is marked
			}
			if _, known := seen.find(Mix(Mix(Mix(uint64(r.Index), spot.X>>halfTile), (spot.Y-1)>>halfTile), oneIf(p.resting))); !known && p.resting {
				ground = append(ground, Spot{r.Room, spot})
			}
		}
	}
	return ground
}

// mostTries is how many of a cause's missteps are tried.
const mostTries = 3

// findTraps returns one for each cause, and the causes that could be neither confirmed nor dismissed. If any was not
// confirmed, misled is the graphs in which the player seemed to be stuck.
func (x *explorer) findTraps() (traps []Trap, doubts []string, misled []*graph) {
	escaped, pits := map[int32]bool{}, map[uint64]bool{}
	h, p := x.weigh(escaped), x.findPaths(nil)
	stuck := x.stuckGraphs(h)
	for _, c := range x.causes(h, p) {
		result, tries := harmless, 0
		for _, m := range c {
			if !h.stuck[m.to] || x.isOnTheWayInto(pits, m) || result == confirmed || tries == mostTries || x.stopped != "" {
				continue
			}
			var trap Trap
			known := len(escaped)
			if trap, result = x.try(m, p, escaped); result == confirmed {
				if !slices.ContainsFunc(traps, func(other Trap) bool { return other.Cause == trap.Cause || slices.Equal(other.Route, trap.Route) }) {
					traps = append(traps, trap)
				}
				x.addPit(pits, c)
			}
			if result != confirmed {
				misled = stuck
			}
			if tries++; len(escaped) > known {
				h = x.weigh(escaped)
			}
		}
		if result == unplayed || result != confirmed && x.stopped != "" {
			text, _ := x.describe(c[0], nil)
			doubts = append(doubts, text)
		}
	}
	return x.addBadRetries(traps, h), doubts, misled
}
