package prove

import (
	"cmp"
	"slices"
)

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
	if all != nil {
		x.findCaves(h)
	}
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
	// A gate that waits for the player to leave it shuts behind them too, but it is the timer that explains that.
	untimed := func(m misstep) int { return oneIf(x.situations[m.from].story.timers == nil) }
	for _, c := range causes {
		slices.SortStableFunc(c, func(a, b misstep) int { return untimed(a) - untimed(b) })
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
		return append(x.groundMarks(m.to), mixText(3, timer))
	}
	to := x.situations[m.to].area
	if m.way != nil && m.way.gate != nil && m.way.gate.passage == noPassage {
		return []uint64{mixText(1, to.graph.name)}
	}
	return x.groundMarks(m.to)
}

// roams reports whether a link only moves the player: by a drop, or over an edge in a game in which they can fall over one.
func (x *explorer) roams(from int32, l link) bool {
	if l.way == nil {
		return true
	}
	return x.study.falls && l.way.gate != nil && l.way.gate.passage == byEdge && x.situations[l.to].story == x.situations[from].story
}

// findCaves joins the lost situations that would be one area if their rooms were one map.
func (x *explorer) findCaves(h hopes) {
	x.caves = map[int32][]int32{}
	for _, cave := range components(len(x.situations), func(at, n int32) (int32, bool) {
		links := x.situations[at].links
		if !h.stuck[at] || int(n) >= len(links) {
			return none, false
		} else if !x.roams(at, links[n]) {
			return none, true
		}
		return links[n].to, true
	}) {
		for _, at := range cave {
			if len(cave) > 1 {
				x.caves[at] = cave
			}
		}
	}
}

// groundMarks tells apart the cells that the player is left on in a situation, and those that they drop into from there.
func (x *explorer) groundMarks(first int32) (marks []uint64) {
	const mostMarks, ledgePlaces = 1 << 12, 64
	seen := map[int32]bool{}
	for waiting := []int32{first}; len(waiting) > 0 && len(marks) < mostMarks; waiting = waiting[1:] {
		if seen[waiting[0]] {
			continue
		}
		cave, places, safe := x.caves[waiting[0]], 0, false
		if cave == nil {
			cave = waiting[:1]
		}
		var beyond []int32
		for _, at := range cave {
			a := x.situations[at].area
			seen[at], places, safe = true, places+len(a.places), safe || a.safe
			for _, i := range a.places {
				if p := &a.graph.places[i]; p.resting || at == first {
					cell := feetCell(p.feet)
					marks = append(marks, Mix(Mix(mixText(2, a.graph.name), cell.X), cell.Y))
				}
			}
			for _, l := range x.situations[at].links {
				if l.to != winning && x.roams(at, l) {
					beyond = append(beyond, l.to)
				}
			}
		}
		if !safe || places < ledgePlaces {
			waiting = append(waiting, beyond...)
		}
	}
	return marks
}

// addPit notes the ground that a cause leaves the player on, if no object is to blame for it.
func (x *explorer) addPit(pits map[uint64]bool, cause []misstep) {
	for _, m := range cause {
		if x.roams(m.from, m.link) && x.blame(m) == nil {
			for _, mark := range x.groundMarks(m.to) {
				pits[Mix(mark, m.last)] = true
			}
		}
	}
}

// isOnTheWayInto reports whether a misstep is only the fall into a known pit, with something touched on the way down.
func (x *explorer) isOnTheWayInto(pits map[uint64]bool, m misstep) bool {
	return len(pits) > 0 && slices.ContainsFunc(x.groundMarks(m.to), func(mark uint64) bool { return pits[Mix(mark, m.last)] })
}
