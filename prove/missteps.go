package prove

import (
	"cmp"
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
}

// missteps lists them all. A run that can no longer be stopped short of a door is not one; the door is.
func (x *explorer) missteps(h hopes) (all []misstep) {
	passed := map[int32]bool{}
	var add func(from int32)
	add = func(from int32) {
		for _, l := range x.situations[from].links {
			switch to := &x.situations[l.to]; {
			case !h.stuck[l.to]:
			case l.way != nil && !x.crossesIntoEffect(l) || to.area.safe || x.checkpointIn(to.area) != nil || !x.endsInGates(l.to):
				all = append(all, misstep{from, l})
			case !passed[l.to]:
				passed[l.to] = true
				add(l.to)
			}
		}
	}
	for from := int32(beginning + 1); int(from) < len(x.situations); from++ {
		if h.wins[from] {
			add(from)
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

// causes groups the missteps that share a mark, the earliest first.
func (x *explorer) causes(h hopes, p paths) (causes [][]misstep) {
	type step struct {
		from, to *area
		by       ban
	}
	var groups []int // each is joined to an earlier one, or to itself
	root := func(at int) int {
		for groups[at] != at {
			at = groups[at]
		}
		return at
	}
	all, byStep, byMark := x.missteps(h), map[step]int{}, map[uint64]int{}
	slices.SortStableFunc(all, func(a, b misstep) int { return cmp.Compare(p.cost[a.from], p.cost[b.from]) })
	for i, m := range all {
		from := x.situations[m.from].area
		s := step{from, x.situations[m.to].area, banOf(from, m.way)}
		if same, known := byStep[s]; known {
			groups = append(groups, root(same))
			continue
		}
		byStep[s], groups = i, append(groups, i)
		for _, mark := range x.marksOf(m) {
			if other, known := byMark[mark]; known {
				groups[max(root(other), root(i))] = min(root(other), root(i))
			}
			byMark[mark] = i
		}
	}
	causes = make([][]misstep, len(all))
	for i, m := range all {
		causes[root(i)] = append(causes[root(i)], m)
	}
	return slices.DeleteFunc(causes, func(c []misstep) bool { return c == nil })
}

// marksOf tells causes apart: by the object that was used, or else by the ground that the player is left on. So the two
// sides of a pit, and a ledge halfway down it, are one cause.
func (x *explorer) marksOf(m misstep) (marks []uint64) {
	if t := x.blame(m); t != nil {
		return []uint64{Mix(0, t.ref.ID())}
	}
	if timer := x.timerOf(m); timer != "" {
		return []uint64{mixText(3, timer)}
	}
	to := x.situations[m.to].area
	if m.way != nil && m.way.gate != nil && m.way.gate.passage == noPassage {
		return []uint64{mixText(1, to.graph.name)}
	}
	return x.groundMarks(to)
}

// groundMarks tells apart the cells of an area, and of those that it drops into.
func (x *explorer) groundMarks(to *area) (marks []uint64) {
	for areas := []*area{to}; len(areas) > 0 && len(marks) < 1<<12; areas = areas[1:] {
		for _, at := range areas[0].places {
			if p := &to.graph.places[at]; p.resting || areas[0] == to {
				cell := feetCell(p.feet)
				marks = append(marks, Mix(Mix(mixText(2, to.graph.name), cell.X), cell.Y))
			}
		}
		if !areas[0].safe || len(areas[0].places) < 64 {
			areas = append(areas, areas[0].drops...)
		}
	}
	return marks
}
