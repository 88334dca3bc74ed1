package prove

import (
	"slices"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// findWin explores until a win has been played, or there is nothing left.
func (x *explorer) findWin() (p played, won bool) {
	const mostPostponed = 3
	banned, postponed := map[ban]bool{}, 0
	defer func() { x.unplayable = banned }()
	for wins, size := 0, 0; ; wins, size = x.wins, 2*len(x.situations) {
		ended := x.explore(func() bool { return x.wins > wins && len(x.situations) >= size || x.wins == 0 && x.turnsBack() })
		// The first wins may race a timer that a later one can wait out.
		if x.wins > 0 && !ended && postponed < mostPostponed && x.racesTimer() {
			postponed++
		} else if x.wins > 0 && x.err == nil {
			if p, _, won = x.playWin(anyhow, banned); won {
				return p, true
			}
		}
		if ended || x.restarts || x.stopped != "" || x.err != nil {
			return p, false
		}
	}
}

// racesTimer reports whether the cheapest win counts on a timer for more than one step.
func (x *explorer) racesTimer() bool {
	legs, _ := x.legsTo(x.findPaths(nil), winning)
	return slices.ContainsFunc(legs, func(l leg) bool { return l.lateness > 0 && !l.wins() })
}

// turnsBack reports whether the story in which most has been done has run dry, and a room of it is worth more effort.
// That is likelier to help than going through all the stories in which less has.
func (x *explorer) turnsBack() bool {
	if x.least == quick && len(x.jobs) == 0 && x.isRetreating() && x.mostDone > x.retreated {
		x.retreated, x.restarts = x.mostDone, x.tryHarder(x.promising(), usual)
	}
	return x.restarts
}

func (x *explorer) isRetreating() bool {
	return !x.waiting.empty() && x.waiting.items[0].rank > int64(-x.mostDone)
}

// tryHarder raises the effort for the settings of some graphs in which more might be found, and reports whether there
// were any.
func (e *expedition) tryHarder(graphs []*graph, most effort) (some bool) {
	for _, g := range graphs {
		if g.doubtful && g.effort < most && e.effortFor(g.setting) == g.effort {
			e.efforts[g.setting], some = g.effort+1, true
		}
	}
	return some
}

// richest returns, for each room, a situation of the story in which most has been done there, or nil.
func (x *explorer) richest() []*situation {
	best := make([]*situation, len(x.study.rooms))
	for i := range x.situations {
		if s := &x.situations[i]; s.area != nil {
			if at := x.roomOf(s.area).Index; best[at] == nil || s.story.done > best[at].story.done {
				best[at] = s
			}
		}
	}
	return best
}

// promising returns the richest graphs that missed a thing in play, or the way into a room that has not been seen.
func (x *explorer) promising() (graphs []*graph) {
	best := x.richest()
	for _, s := range best {
		if s == nil {
			continue
		}
		r := x.roomOf(s.area)
		if slices.ContainsFunc(s.area.graph.missed, func(box fix.Box) bool {
			isIt := func(t *thing) bool {
				return t.box == box && t.part != trinket && (t.part != pickup || x.order[t.number] == 0 && x.study.variables[x.study.numbers[t.gains[0].variable]].isKey())
			}
			isNew := func(n sim.Neighbour) bool { return best[n.Index] == nil && n.Bounds.Add(n.Shift()).Overlaps(box) }
			return slices.ContainsFunc(r.things, isIt) || slices.ContainsFunc(r.Neighbours, isNew)
		}) {
			graphs = append(graphs, s.area.graph)
		}
	}
	return graphs
}

// searchFromStart looks for a win. A charm that only eases a fight would bring in the shop that sells it and all the coins
// for that, so such variables count only if there is no win without them.
func (e *expedition) searchFromStart() (x *explorer, p played, won bool) {
	if e.study.leftOut {
		if x, p, won = e.searchFrom(e.origin, e.From, usual, usual); won || e.stopped != "" || e.err != nil {
			return x, p, won
		}
		e.studyAgain(false)
	}
	return e.searchFrom(e.origin, e.From, thorough, utmost)
}

// searchFrom looks for a win from a state with ever more effort: up to some in the rooms that are promising, and then up
// to some in all. It returns the last explorer that it used.
func (e *expedition) searchFrom(state sim.Snapshot, from *sim.Progress, promising, most effort) (x *explorer, p played, won bool) {
	w := e.stage.NewWorld(e.Seed, from)
	for {
		w.Restore(state)
		x = e.newExplorer(w, from, nil)
		if p, won = x.findWin(); won || e.stopped != "" || e.err != nil {
			return x, p, won
		}
		if !x.restarts && !x.heedTalkers() && !e.tryHarder(x.promising(), promising) && !e.tryHarder(x.used, min(most, usual)) && !e.tryHarder(x.used, most) {
			return x, p, false
		}
	}
}
