package prove

import (
	"cmp"
	"slices"

	"github.com/tickcade/tickcade/content"
)

func (f *follower) risk(from int32, h *hop) int64 {
	cost := int64(h.hurts) * hurtCost
	if h.jumped && f.how == easily && from != none && h.to != none {
		cost += f.graph.hardshipOf(from, h.to)
	}
	return cost
}

func (f *follower) isHurried() bool { return f.how == quickly || f.timed }

func (f *follower) cost(from int32, h *hop) int64 {
	cost := int64(h.ticks) + f.risk(from, h)
	if h.jumped && !f.isHurried() {
		// A short jump is likelier to be easy, and to work from a state that is not quite the same.
		across := int64(content.CellOf((f.graph.places[h.to].feet.X - f.graph.places[from].feet.X).Abs()))
		cost += 30 + 2*across*across
	}
	return cost
}

// chart works out the cost from each place to the end of the leg, and the time too if a timer must still be running there.
func (f *follower) chart() {
	if e := f.leg.effect; f.timed && e != nil && len(e.timers) >= len(f.study.timersIn(f.world)) && (!e.won || f.effort > 0) {
		f.ticksLeft = f.costsToEnd(func(_ int32, h *hop) int64 { return int64(h.ticks) })
	}
	f.left = f.costsToEnd(f.cost)
}

// isTooLate reports whether the timer is sure to run out on the way from a place. A graph's hops are not the quickest.
func (f *follower) isTooLate(at int32) bool {
	return f.ticksLeft != nil && f.ticksLeft[at] < unknownCost && f.ticksLeft[at] > int64(f.world.NextReset())*3/2+20
}

func (f *follower) costsToEnd(costOf func(from int32, h *hop) int64) (left []int64) {
	g, l := f.graph, f.leg
	left, f.finds = slices.Repeat([]int64{unknownCost}, len(g.places)), map[int32][]hop{}
	var waiting queue[int32]
	offer := func(at int32, cost int64) {
		if cost < left[at] {
			left[at] = cost
			waiting.push(cost, at)
		}
	}
	switch {
	case l.thing != nil && !f.hasThing(nil):
		for _, found := range g.finds {
			if to := &g.places[found.to]; found.thing == l.thing.index && f.endsWell(to) {
				f.finds[found.from] = append(f.finds[found.from], found.hop)
				offer(found.from, costOf(found.from, &found.hop))
			}
		}
	default:
		for at := range g.places {
			if f.endsWell(&g.places[at]) {
				offer(int32(at), 0)
			}
		}
	}
	for !waiting.empty() {
		if cost, at := waiting.pop(); cost == left[at] {
			for _, a := range g.routes.into[at] {
				offer(a.from, cost+costOf(a.from, &g.places[a.from].hops[a.hop]))
			}
		}
	}
	return left
}

// isNoEasier reports whether a trip is a jump that is known to be as hard as the hardest so far, although the graph has
// a way with none such.
func (f *follower) isNoEasier(t *trip, e *effect) bool {
	g, start, from := f.graph, f.stops[0].near, f.stops[t.from].near
	if !t.jumped || !t.flew || start == none || from == none || f.left[start] >= hardship(f.hardest) {
		return false
	}
	to := int32(none)
	if e == nil {
		to = f.placeNear(g)
	} else if f.leg.gate != nil && e.key == f.leg.gate.key {
		to = f.outletLike(f.entryKey(e))
	}
	return to != none && g.hardshipOf(from, to) >= hardship(f.hardest)
}

// outletLike returns the place of the leg's outlet that has an entry, or else of its first.
func (f *follower) outletLike(entry uint64) int32 {
	return cmp.Or(f.graph.index[Mix(f.leg.gate.key, entry)], f.leg.gate.outlets[0].place)
}
