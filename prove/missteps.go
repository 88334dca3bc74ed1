package prove

import (
	"slices"

	"github.com/tickcade/tickcade/sim"
)

// leadingTo returns the situations from which one of some others can be reached, by all links or by those allowed.
func (x *explorer) leadingTo(wanted func(at int32) bool, allowed func(from int32, l link) bool) []bool {
	starts := make([]int32, len(x.situations)+2)
	for i := range x.situations {
		for _, l := range x.situations[i].links {
			starts[l.to+2]++
		}
	}
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	sources, leads := make([]int32, starts[len(starts)-1]), make([]bool, len(x.situations))
	var waiting []int32
	for at := range int32(len(x.situations)) {
		for _, l := range x.situations[at].links {
			if sources[starts[l.to+1]] = at; allowed != nil && !allowed(at, l) {
				sources[starts[l.to+1]] = l.to // which leads nowhere new
			}
			starts[l.to+1]++
		}
		if leads[at] = wanted(at); leads[at] {
			waiting = append(waiting, at)
		}
	}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		for _, from := range sources[starts[waiting[0]]:starts[waiting[0]+1]] {
			if !leads[from] {
				leads[from], waiting = true, append(waiting, from)
			}
		}
	}
	return leads
}

// hopes is what is known of each situation's chances.
type hopes struct {
	// wins is set if there is a way to win from it, or to somewhere that has not been explored.
	wins []bool
	// stuck is set if there is not, and it leads to somewhere that the player could stay, or to a checkpoint.
	stuck []bool
}

func (x *explorer) weigh(escaped map[int32]bool) (h hopes) {
	h.wins = x.leadingTo(func(at int32) bool {
		s := &x.situations[at]
		return at == winning || escaped[at] || s.open > 0 || s.story != nil && (s.story.pending > 0 || s.area.graph.cut)
	}, nil)
	h.stuck = x.leadingTo(func(at int32) bool {
		a := x.situations[at].area
		return !h.wins[at] && a != nil && (a.safe || x.checkpointIn(a) != nil)
	}, nil)
	for at, wins := range h.wins {
		h.stuck[at] = h.stuck[at] && !wins
	}
	return h
}

func (x *explorer) checkpointIn(a *area) *find {
	for _, f := range a.finds {
		if x.roomOf(a).things[f.thing].declares(sim.Saves) && f.area != nil {
			return f
		}
	}
	return nil
}

// stuckGraphs returns those in which the player seems to be stuck.
func (x *explorer) stuckGraphs(h hopes) []*graph {
	stuck := map[*graph]bool{}
	for at, is := range h.stuck {
		if a := x.situations[at].area; is && a != nil {
			stuck[a.graph] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(x.used), func(g *graph) bool { return !stuck[g] })
}

// misstep is a link from where a win is possible to where it is not.
type misstep struct {
	from int32
	link
	// last is the last situation with a way to win. It is from, unless the player was carried on.
	last int32
}

// missteps lists them all. A run that can no longer be stopped short of a door is not one; the door is.
func (x *explorer) missteps(h hopes) (all []misstep) {
	passed := map[int32]bool{}
	var add func(from, last int32)
	add = func(from, last int32) {
		for _, l := range x.situations[from].links {
			switch to := &x.situations[l.to]; {
			case !h.stuck[l.to]:
			case l.way != nil && !x.crossesIntoEffect(l) || to.area.safe || x.checkpointIn(to.area) != nil || !x.endsInGates(l.to):
				all = append(all, misstep{from, l, last})
			case !passed[l.to]:
				passed[l.to] = true
				add(l.to, last)
			}
		}
	}
	for from := int32(beginning + 1); int(from) < len(x.situations); from++ {
		if h.wins[from] {
			add(from, from)
		}
	}
	return all
}

// crossesIntoEffect reports whether a link only goes over an edge, to where something acts before the player can leave.
func (x *explorer) crossesIntoEffect(l link) bool {
	g := l.way.gate
	return g != nil && g.passage == byEdge && g.changes == nil && g.altered == nil && !slices.ContainsFunc(x.situations[l.to].links, func(next link) bool {
		return next.way == nil || next.way.gate == nil || next.way.gate.passage != noPassage
	})
}

// endsInGates reports whether a situation leads to nowhere in its own graph that the player could stay.
func (x *explorer) endsInGates(at int32) bool {
	return !slices.ContainsFunc(x.situations[at].links, func(l link) bool {
		return l.way == nil && (x.situations[l.to].area.safe || !x.endsInGates(l.to))
	})
}
