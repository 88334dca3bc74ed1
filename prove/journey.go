package prove

import (
	"slices"

	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// journey looks for a win that takes more than getting to the goal of one room. It explores as an audit does, but stops
// at the first win.
type journey struct {
	*expedition
	explorer *explorer // the last that was used
}

// newJourney returns nil for a level that one search will do for.
func newJourney(s *search, demand logic.Condition) *journey {
	_, guided := sim.RulesAs[Guided](s.stage)
	if !s.hasPlaces() || guided && demand.Always() && isPlain(s.stage) {
		return nil
	}
	j := &journey{expedition: newExpedition(s, &Memory{}, demand)}
	if j.ahead = 4; !j.study.hasStory() && (guided || s.goal.Wanted == nil) {
		return nil
	}
	return j
}

func (j *journey) travel() {
	x, route, won := j.searchFromStart()
	if j.explorer = x; won {
		j.best, j.bestTicks = route.script, route.script.Ticks()
	} else if j.err == nil && !j.searchPlainly() {
		j.closest = x.furthest(route)
	}
}

// searchPlainly is the last resort in a level of one room: a search that tells apart far more than exploring does.
func (e *expedition) searchPlainly() (won bool) {
	if e.world.Restore(e.origin); len(e.stage.Rooms) > 1 || e.stopped != "" {
		return false
	}
	if guide, err := e.newGuide(e.Goal, nil); err == nil {
		e.guide = guide
		e.findWin(lastDryRound)
	}
	return e.best.Steps != nil
}

// hurry plays the shortest route at speed, and then its other ways, one leg at a time.
func (j *journey) hurry() {
	x := j.explorer
	x.explore(nil)
	var first []leg
	for i := -1; i < len(first) && j.stopped == "" && j.err == nil; i++ {
		banned := map[ban]bool{}
		if i >= 0 {
			x.banLeg(banned, &first[i])
		}
		route, legs, won := x.playWin(quickly, banned)
		if won && route.script.Ticks() < j.bestTicks {
			j.best, j.bestTicks = route.script, route.script.Ticks()
		}
		if i < 0 {
			first = legs
		}
	}
	if j.world.Restore(j.origin); len(j.stage.Rooms) == 1 {
		j.guide, _ = j.newGuide(j.Goal, nil) // with none, the time stands
	}
}

// furthest returns inputs that go to where the most has been done, given those of a win that failed.
func (x *explorer) furthest(failed played) replay.Script {
	if failed.script.Steps != nil || x.stopped == interrupted {
		return failed.script
	}
	p, best := x.findPaths(nil), int32(none)
	rank := func(at int32) []int {
		s := &x.situations[at]
		hasGoal := slices.ContainsFunc(x.roomOf(s.area).things, func(t *thing) bool { return t.declares(sim.Wins) })
		return []int{s.story.done, oneIf(hasGoal), int(p.cost[at])}
	}
	for at := int32(beginning + 1); int(at) < len(x.situations); at++ {
		if x.situations[at].area.safe && (best == none || slices.Compare(rank(at), rank(best)) > 0) {
			best = at
		}
	}
	if best == none {
		return replay.Script{}
	}
	// This is only for show, so it has a small budget of its own.
	const budget = 20_000
	whole, reached, stopped := x.Options, x.reached, x.stopped
	x.Nodes, x.Timeout, x.stopped = reached+budget, 0, ""
	route, _ := x.playTo(best, anyhow, map[ban]bool{})
	if route.failed == nil && route.end != nil {
		route.script = joined(route.script, x.approachGoal(route.end))
	}
	x.Options, x.reached, x.stopped = whole, reached, stopped
	return route.script
}

// approachGoal returns the inputs that come nearest to the goal from a state, if its room has one.
func (x *explorer) approachGoal(state sim.Snapshot) replay.Script {
	x.world.Restore(state)
	for _, t := range x.study.rooms[x.world.Room.Index].things {
		if t.declares(sim.Wins) {
			if guide, err := x.newGuide(Finish, &Target{Room: x.world.Room, Box: t.box}); err == nil {
				closest, _ := x.seek(guide, probePatience, func(passed passage) judgement { return judgement(oneIf(passed != noPassage)) * astray })
				return closest
			}
		}
	}
	return replay.Script{}
}

// survey explores the whole level, with every target as a place that is wanted.
func (j *journey) survey(v *surveyor, route replay.Script) {
	result, goal := v.result, j.goal
	j.goal.Wanted = v.boxesIn
	defer func() { j.goal = goal }()
	e := newExpedition(j.search, &Memory{}, logic.Condition{})
	e.ahead, e.least = j.ahead, usual
	j.world.Restore(j.origin)
	x := e.newExplorer(j.world, j.From, nil)
	x.explore(nil)
	result.Ground = x.groundOf(x.areas())
	for _, g := range x.used {
		for _, t := range e.study.named[g.name].things {
			if t.part == wanted && g.touched[t.index] {
				v.touch(t.room.Room, t.box)
			}
		}
	}
	if route.Steps == nil {
		result.Route = j.trace(x.furthest(played{}))
	}
}
