package prove

import (
	"maps"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// A few blocks have too many arrangements to explore, and a fight seen from above has too many states. So in a genre
// that is a Pusher, a flood leaves blocks and foes as they are, and changes them only by plans. Each is one hop.

const (
	// mostPlanSources is from how many places one job plays them.
	mostPlanSources = 32
	// pushPatience is how many nodes a plan may take without getting nearer its end.
	pushPatience = 2 * probePatience
)

// unplannedLayers is how many layers a graph may have by changes that are no plan's, at each effort.
var unplannedLayers = [...]int{thorough: 12, utmost: 24}

// findPlanned notes the room's blocks and foes, if the genre has plans.
func (s *study) findPlanned(r *roomStudy) {
	if s.pusher == nil {
		return
	}
	for _, t := range r.layered {
		if s.pusher.Pushable(t.Kind) {
			r.blocks = append(r.blocks, t)
		}
	}
	r.foes, r.enemies = r.enemies, nil
}

// plans returns those that there are from where the world stands, which it leaves as it is.
func (k *walker) plans(blunders bool) (plans []Plan) {
	w := k.world
	if k.room.blocks != nil {
		plans = k.study.pusher.Pushes(w, blunders)
	}
	for _, t := range k.room.foes {
		beaten := func(w *sim.World) bool { return w.Get(t.ref) == nil && !w.Asleep(t.ref) }
		if beaten(w) {
			continue
		}
		if guide, err := k.newGuide(Finish, &Target{Room: w.Room, Box: t.box, Actor: t.ref}); err == nil {
			// If the genre's own way fails, one that follows the foe's round may not.
			plans = append(plans, Plan{guide, Mix(0, t.index) | 1, beaten}, Plan{newFightGuide(w, guide, t), Mix(0, t.index) | 1, beaten})
		}
	}
	return plans
}

// arrangement sums up the cells of the room's blocks.
func (r *roomStudy) arrangement(w *sim.World) (sum uint64) {
	for _, t := range r.blocks {
		if a := w.Get(t.ref); a != nil {
			cell := cellAt(a.Centre())
			sum += Mix(Mix(Mix(1, t.index), cell.X), cell.Y)
		}
	}
	return sum
}

// weighed returns what the plates of a room with blocks are adding to a variable. That follows from where the blocks
// and the player are, so it is no part of a story.
func (r *roomStudy) weighed(w *sim.World, name string) (sum int) {
	if r.blocks == nil || w.Room != r.Room {
		return 0
	}
	for a := range w.Actors() {
		if adder, ok := sim.Is[sim.Adder](w, a); ok && adder.Adds(w) == name {
			sum++
		}
	}
	return sum
}

// admitsChange decides whether a trip may have changed the room's blocks and foes as it did.
func (f *flood) admitsChange(e *effect) bool {
	g, w := f.graph, f.world
	if f.room.blocks == nil && f.room.foes == nil || w.Room != f.room.Room || w.Outcome() == sim.Won {
		return true
	}
	key := f.room.arrangement(w)
	if f.plan != 0 {
		g.arrangements[key] = true
		return true
	}
	if e == nil && g.layers[f.room.layer(w, nil)] || e != nil && g.arrangements[key] {
		return true
	}
	if g.doubtful = true; g.unplanned >= unplannedLayers[g.effort] {
		return false
	}
	g.unplanned, g.arrangements[key] = g.unplanned+1, true
	return true
}

// playPlans plays the plans that there are from each part of the room, those that they lead to included.
func (f *flood) playPlans() {
	g, w := f.graph, f.world
	entered := maps.Clone(g.layers)
	var sources []int32
	for left := mostPlanSources; left > 0 && (f.room.blocks != nil || f.room.foes != nil) && !f.over(); {
		from := f.nextSource(sources)
		if from == none {
			return
		}
		sources, left = append(sources, from), left-1
		place := g.places[from]
		w.Restore(place.state)
		made := uint64(0)
		for _, plan := range f.plans(f.study.blunders && entered[place.layer]) {
			if w.Restore(place.state); plan.Key == made {
				continue
			}
			if script, found := f.push(plan); found {
				w.Restore(place.state)
				f.plan, f.scripted, made = plan.Key, true, plan.Key
				f.repeat(new(f.setOut(from)), script, nil)
				f.plan, f.scripted = 0, false
				f.spreadAll(0)
			} else if fight, is := plan.Guide.(*fightGuide); is && fight.wounded {
				g.doubtful, g.unsettled = true, true
			}
		}
	}
}

// nextSource returns a place of rest in a part of the room that has none of some others, or none.
func (f *flood) nextSource(sources []int32) int32 {
	places := f.graph.places
	for _, set := range slices.Backward(f.components()) {
		at := slices.Min(set)
		if !places[at].resting || places[at].state == nil {
			continue
		}
		// A stumble that only leads on to somewhere else is served by the plans from there.
		stumble := len(set) == 1 && slices.ContainsFunc(places[at].hops, func(h hop) bool { return places[h.to].outlet == nil })
		if !stumble && !slices.ContainsFunc(sources, func(source int32) bool { return slices.Contains(set, source) }) {
			return at
		}
	}
	return none
}

// push searches along a plan from where the world stands, to its end or to the first effect on the way.
func (k *walker) push(plan Plan) (script replay.Script, found bool) {
	w, before := k.world, k.setOut(none).before
	patience := pushPatience
	if _, fights := plan.Guide.(*fightGuide); fights {
		patience = fightPatience
	}
	return k.seek(plan.Guide, patience<<(2*k.sharpness), func(passed passage) judgement {
		if passed != noPassage {
			return astray
		}
		if w.LastingHash() != before.lasting || w.Outcome() == sim.Won {
			if e, _ := k.study.effectOf(w, k.room, before, k.study.factsOf(w, k.room), passed); e != nil {
				return arrived
			}
		}
		if resting, _ := k.study.footing(w); resting && plan.Done(w) {
			return arrived
		}
		return onTheWay
	})
}

// repeatPlan makes a hop that is a plan again. Its inputs would not do from a state that is only much the same.
func (f *follower) repeatPlan(at int32, key uint64) {
	for _, plan := range f.plans(f.study.blunders) {
		if f.world.Restore(f.stops[at].state); plan.Key != key {
			continue
		}
		if script, found := f.push(plan); found {
			f.world.Restore(f.stops[at].state)
			f.scripted = true
			f.repeat(new(f.setOut(at)), script, nil)
			f.scripted = false
			return
		}
	}
}

// forgiveFoes heals a player who is clear of harmful tiles. In a genre with plans, enemies can be fought or dodged, so a
// place that happens to be reached on the last heart is no dead end.
func (f *flood) forgiveFoes() {
	w := f.world
	if f.study.pusher == nil || !w.Harmed() {
		return
	}
	for tile := range w.TilesTouching(w.Player().Box().Grow(content.TileSide), content.CellPassable) {
		if f.room.Roles.Named(tile.Role).Harmful {
			return
		}
	}
	heal(w)
}
