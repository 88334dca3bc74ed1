package prove

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// flood is a job at work: it adds to a graph all that can be reached from some entries.
type flood struct {
	*walker
	graph            *graph
	first, firstFind int // of those that it adds
	waiting          queue[setOff]
	tried            keyTable // cells, with each feature of their surroundings
	found            keyTable
	areas            []*area
	passages         chan<- *outlet
	beyond           []string // the rooms that those lead to
	plan             uint64   // the Key of the Plan that is being played, if any
	fighting         *thing   // in the trip that is being played
}

// setOff is a state of a place from which the moves are still to be tried.
type setOff struct {
	place int32
	state sim.Snapshot
	hurts int
}

const (
	// freeLayers is how many layers a graph takes before it wants each to have a block or a boss as none had before.
	freeLayers = 8
	// fewestPlaces is those of an area that is more than a stumble on the way to somewhere else.
	fewestPlaces = 3
	// mostPlaces keeps a graph to about 300 MiB while it is being explored.
	mostPlaces = 100_000
)

// run returns the place of each of a job's entries.
func (f *flood) run(j *job) (entries []int32) {
	g := f.graph
	f.first, f.firstFind, f.arrive = len(g.places), len(g.finds), f.note
	f.touch = func(t *thing) { g.touched[t.index] = true }
	f.tried.reset()
	f.found.reset()
	if g.flown.entries != nil {
		f.flown = g.flown
	}
	for _, o := range j.outlets {
		j.enter(f.world, o)
		key := f.placeKey()
		g.arrangements[f.room.arrangement(f.world)] = true
		if _, known := g.index[key]; !known {
			g.layers[f.room.layer(f.world, nil)] = true
			f.noteTouches(new(f.setOut(f.addPlace(key, 0))))
			f.setOffAgain(g.index[key], 0, o.entry)
		}
		entries = append(entries, g.index[key])
	}
	f.brisk, f.hasty = true, g.effort == quick
	if f.spreadAll(0); j.outlets[0].along.Steps != nil {
		f.followFromEntry(j, entries[0])
	}
	if f.playPlans(); g.effort > quick {
		// In a level of one room there is time to look for the easier ways too.
		const between = 1000
		for len(f.branches) > 0 && !f.over() && (!f.isWhole() || len(f.stage.Rooms) == 1) {
			f.spreadAll(between)
		}
	}
	f.branches = nil
	for f.probeAll(); f.fightAll(); {
		f.probeAll()
	}
	f.steerOutOfBounces()
	g.ticks += f.simulated
	g.doubtful = g.doubtful || f.jumpsOut() || g.effort == quick && !f.isWhole()
	if g.doubtful && f.first == 0 {
		g.missed = append(g.missed, f.unreached(f.ownPlaces(), true)...)
	}
	g.flown, g.cut = f.flown, f.stopped != ""
	f.condense()
	return entries
}

// spreadAll sets out from every place that is waiting, and from so many points of flights.
func (f *flood) spreadAll(branches int) {
	for !f.over() {
		switch {
		case len(f.graph.places) > mostPlaces:
			f.stopped = "a room has too many places to keep"
		case !f.waiting.empty():
			_, next := f.waiting.pop()
			f.world.Restore(next.state)
			f.graph.places[next.place].hurts = next.hurts
			f.spread(next.place)
		case branches > 0 && len(f.branches) > 0:
			branches--
			f.branchOut()
		default:
			return
		}
	}
}

// steerOutOfBounces gives each endless flight that seems to lead nowhere flights of its own. It may only have been given
// up because others had been that way.
func (f *flood) steerOutOfBounces() {
	g, shared := f.graph, f.flown
	for at := int32(f.first); int(at) < len(g.places) && !f.over(); at++ {
		leadsOn := func() bool {
			for to, reached := range g.reachedFrom([]int32{at}, nil) {
				if reached && !g.places[to].endless {
					return true
				}
			}
			return false
		}
		if !g.places[at].endless || leadsOn() {
			continue
		}
		g.doubtful, f.flown = true, keyTable{}
		f.flown.reset()
		f.world.Restore(g.places[at].state)
		for f.spread(at); len(f.branches) > 0 && !f.over() && !leadsOn(); {
			f.spreadAll(20)
		}
		f.spreadAll(0)
		f.branches = nil
	}
	f.flown = shared
}

// isWhole reports whether the player can get to all of the room from all of it, so that there is no more to find.
func (f *flood) isWhole() bool {
	parts := f.parts()
	return len(f.room.layered) == 0 && !f.jumpsOut() && len(parts) <= 1 && len(f.unreached(f.ownPlaces(), false)) == 0 &&
		(len(parts) == 0 || len(f.unreached(parts[0], false)) == 0)
}

// jumpsOut reports whether the room is left by its top, or by a side where the player cannot walk out. How far that gets
// them depends on just how the jump is made.
func (f *flood) jumpsOut() bool {
	if !f.study.falls || len(f.room.Neighbours) == 0 {
		return false
	}
	places, walked := f.graph.places, map[uint64]bool{}
	for _, p := range places {
		for _, h := range p.hops {
			if o := places[h.to].outlet; o != nil && !h.flew {
				walked[o.key] = true
			}
		}
	}
	return slices.ContainsFunc(places, func(p place) bool {
		return p.outlet != nil && p.outlet.passage == byEdge &&
			(p.feet.Y-f.study.height < f.room.Bounds.Min.Y || p.feet.Y < f.room.Bounds.Max.Y && !walked[p.outlet.key])
	})
}

// parts returns the job's components that are more than a stumble.
func (f *flood) parts() [][]int32 {
	return slices.DeleteFunc(f.components(), func(set []int32) bool {
		return len(set) < fewestPlaces || f.graph.places[set[0]].layer != f.graph.places[f.first].layer
	})
}

func (f *flood) ownPlaces() (all []int32) {
	for at := f.first; at < len(f.graph.places); at++ {
		all = append(all, int32(at))
	}
	return all
}

func (f *flood) addPlace(key uint64, hurts int) int32 {
	g, w := f.graph, f.world
	resting, mode := f.study.footing(w)
	g.index[key] = int32(len(g.places))
	g.places = append(g.places, place{feet: w.Player().Feet(), resting: resting, mode: mode, hurts: hurts, shutsAbove: f.study.shutsAbove(w), layer: f.room.layer(w, nil)})
	return g.index[key]
}

// setOffAgain queues the world as a state of a place. The unhurt and the early go first, so that each place is first
// reached in good health and with time in hand.
func (f *flood) setOffAgain(at int32, hurts int, origin uint64) {
	f.thinOut()
	p, state := &f.graph.places[at], f.world.Save(nil)
	left, when := f.world.NextReset(), f.world.Tick()
	if p.state == nil || hurts < p.hurts || left > p.timeLeft {
		p.state, p.hurts, p.timeLeft, p.origin = state, hurts, left, origin
	}
	if left > 0 {
		when = -left
	}
	f.waiting.push(int64(hurts)<<32+int64(when), setOff{at, state, hurts})
}

// thinOut takes out the common enemies that have been left behind, since they are most of what a tick costs. A quick
// look does without them all. They are only a bounce at best, and a route is played with them in the end.
func (f *flood) thinOut() {
	w := f.world
	near := w.Player().Box().Grow(w.View().Size().X * 3 / 4)
	for _, placed := range f.room.Placed() {
		if kind := placed.Kind; !kind.Sleeps || !kind.Mortal || kind.Phase != sim.PhaseCast || f.study.pusher != nil {
			continue
		}
		ref := placed.Actor.Base().Ref()
		if a := w.Get(ref); f.graph.effort == quick && (a != nil || w.Asleep(ref)) || a != nil && !a.Box().Overlaps(near) && f.graph.effort == usual {
			if !slices.ContainsFunc(f.room.things, func(t *thing) bool {
				return t.ref == ref && (t.tracked || t.heeded || slices.Contains(f.room.enemies, t))
			}) {
				w.Dismiss(ref)
			}
		}
	}
}

func (f *flood) newOutlet(e *effect, entry uint64, at int32) *outlet {
	o := &outlet{effect: e, entry: entry, place: at, pose: f.world.Pose(), feet: f.world.Player().Feet()}
	if f.world.Room == f.room.Room {
		o.state, o.stage = f.world.Save(nil), f.stage
	}
	return o
}

// note adds a trip to the graph, and reports whether it ended at a place that was known.
func (f *flood) note(t *trip, e *effect) bool {
	g := f.graph
	to, known := f.placeOf(t, e)
	if to == none {
		return false
	}
	h := hop{to: to, ticks: int32(t.script.Ticks()), hurts: int32(t.hurts), flew: t.flew, jumped: t.flew && t.jumped, bounced: t.bounced, enemy: none, plan: f.plan}
	if g.bounces = g.bounces || h.bounced != (foothold{}); f.fighting != nil {
		h.enemy, h.jumped = int32(f.fighting.index), false
	} else if e != nil || g.places[to].layer != g.places[t.from].layer {
		h.enemy = f.beatenSince(t.from)
	}
	if hops := g.places[t.from].hops; to != t.from {
		at := slices.IndexFunc(hops, func(o hop) bool { return o.to == to })
		if at < 0 || h.hurts < hops[at].hurts || h.hurts == hops[at].hurts && h.isSimplerThan(&hops[at]) {
			if h.steps = slices.Clone(t.script.Steps); at < 0 {
				g.places[t.from].hops = append(g.places[t.from].hops, h)
			} else {
				hops[at] = h
			}
		}
	}
	for _, thing := range t.touched {
		if h.enemy == none && slices.Contains(f.room.enemies, thing) && thing.part == bounty {
			h.enemy = int32(thing.index)
		}
		if thing.part != talker {
			f.addFind(thing, t, h)
		} else if player := f.world.Player(); e == nil && (player.Vel.X == 0 || !f.study.falls) && int(to) >= f.first && thing.box.Overlaps(player.Box()) {
			f.addStand(thing, to)
		}
	}
	return known
}

func (h *hop) isSimplerThan(other *hop) bool {
	return other.flew && !h.flew || other.bounced != foothold{} && h.bounced == foothold{}
}

// beatenSince returns an enemy that has been beaten on a trip, or none. That is luck that another trip may not have.
func (f *flood) beatenSince(from int32) int32 {
	w, now := f.world, sim.Snapshot(nil)
	for _, enemy := range f.room.enemies {
		if w.Room != f.room.Room || !enemy.isBeaten(w) {
			continue
		}
		now = w.Save(now)
		w.Restore(f.graph.places[from].state)
		before := enemy.isBeaten(w)
		if w.Restore(now); !before {
			return int32(enemy.index)
		}
	}
	return none
}

func (f *flood) addFind(thing *thing, t *trip, h hop) {
	// One for each row that it is taken from and lands on is enough to tell whether there is a way back.
	from, to := &f.graph.places[t.from], &f.graph.places[h.to]
	key := Mix(Mix(Mix(Mix(from.layer, thing.index), t.from), to.feet.Y>>16), min(t.hurts, 1)<<1|oneIf(to.outlet != nil))
	if _, known := f.found.find(key); !known {
		h.steps = slices.Clone(t.script.Steps)
		f.graph.finds = append(f.graph.finds, find{thing: thing.index, from: t.from, hop: h})
	}
}

func (f *flood) addStand(thing *thing, at int32) {
	if _, known := f.found.find(Mix(Mix(0, thing.index), at)); !known {
		stand := f.newOutlet(nil, f.placeKey(), at)
		f.graph.finds = append(f.graph.finds, find{thing: thing.index, from: at, hop: hop{to: at, enemy: none}, stand: stand})
	}
}

// placeOf returns where a trip has ended, which it adds if need be, or none if that is not worth keeping.
func (f *flood) placeOf(t *trip, e *effect) (at int32, known bool) {
	g, w := f.graph, f.world
	hurts := g.places[t.from].hurts + t.hurts
	// To leave a room on the very tick that a timer runs out is luck, and the same as leaving just before or after.
	if e != nil && e.passage != noPassage && len(e.timers) < t.timers || !f.admitsChange(e) {
		return none, false
	}
	if e != nil {
		entry := f.entryKey(e)
		key := Mix(e.key, entry)
		if at, known = g.index[key]; !known {
			at, g.index[key] = int32(len(g.places)), int32(len(g.places))
			g.places = append(g.places, place{feet: t.feet, origin: g.places[t.from].origin, outlet: f.newOutlet(e, entry, at)})
			if e.to != g.name && !e.won && !slices.Contains(f.beyond, e.to) {
				f.beyond = append(f.beyond, e.to)
				f.passages <- g.places[at].outlet
			}
		}
		return at, known
	}
	layer := f.room.layer(w, nil)
	if !g.layers[layer] {
		if !f.admits(layer) {
			return none, false
		}
		heal(w)
		hurts = 0
	}
	key := f.study.poseKey(w) + layer
	if at, known = g.index[key]; !known {
		at = f.addPlace(key, hurts)
		g.places[at].endless = !g.places[at].resting
	} else if int(at) < f.first {
		return at, true
	}
	_, mode := f.study.footing(w)
	again := !known || hurts == 0 && g.places[at].hurts > 0 || w.NextReset() > g.places[at].timeLeft+sameTime
	cell := Mix(f.study.cellKey(w.Player(), mode)+layer, oneIf(f.study.falls && w.Player().Vel.X == 0))
	try := func(feature uint64) {
		_, tried := f.tried.find(cell + feature)
		again = again || !tried
	}
	// From above, where speeds are not told apart, this is what gets the player close enough to break or use something.
	if way := w.Input().Buttons & sim.Directions; !f.study.falls && way != 0 && t.feet == w.Player().Feet() && f.isBesideSomething() {
		try(uint64(way))
	}
	if !f.study.falls && t.hurts > 0 && at == t.from { // knocked back to where it began, but now safe for a while
		try(1 << 32)
	}
	f.surroundings(try)
	if again {
		f.noteBroken()
		f.forgiveFoes()
		f.setOffAgain(at, hurts, g.places[t.from].origin)
	}
	return at, !again
}

func (f *flood) isBesideSomething() bool {
	w := f.world
	near := w.Player().Box().Grow(fix.One)
	cells := content.CellsOf(near)
	isFragile := func(n sim.Neighbour) bool { return hasFragileCell(w.GridOf(n.Room), cells.Sub(n.Offset)) }
	if f.room.fragile && (hasFragileCell(&w.Grid, cells) || slices.ContainsFunc(w.Room.Neighbours, isFragile)) {
		return true
	}
	return slices.ContainsFunc(f.room.shifting, func(t *thing) bool { return t.box.Overlaps(near) })
}

// admits decides whether a new layer is explored. Every arrangement of a few blocks would be too many.
func (f *flood) admits(layer uint64) bool {
	g := f.graph
	novel := f.plan != 0 || g.count < freeLayers<<(3*max(g.effort-usual, 0))
	f.room.layer(f.world, func(share uint64) {
		novel, g.layers[^share] = novel || !g.layers[^share], true
	})
	if g.doubtful = g.doubtful || !novel; novel {
		g.layers[layer], g.count = true, g.count+1
	}
	return novel
}

func (f *flood) followFromEntry(j *job, at int32) {
	j.enter(f.world, j.outlets[0])
	f.follow(at, j.outlets[0].along)
	f.spreadAll(0)
}

// follow adds the hops of a script that starts where the world stands, which is at a place.
func (f *flood) follow(from int32, script replay.Script) {
	t := f.setOut(from)
	f.scripted = true
	f.repeat(&t, script, func() {
		at, known := f.graph.index[f.placeKey()]
		if t.flew && !f.Human && (!known || int(at) >= f.first) {
			f.note(&t, nil)
			if at, known = f.graph.index[f.placeKey()]; known {
				t = f.setOut(at)
			}
		}
	})
	f.scripted = false
}
