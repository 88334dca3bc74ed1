package prove

import (
	"slices"
	"sort"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// timing measures the slack of one jump.
type timing struct {
	*follower
	flight
	inputs        []sim.Input    // of the stretch
	floors        map[int32]bool // that count as arriving
	ahead         sim.Buttons
	ways          []replay.Script // of steering, the last that worked first
	works, landed bool
	bounces       bool // it needs an enemy
}

const (
	// longestRunUp is in ticks.
	longestRunUp = 100
	// mostSteering is how many flights are tried before a jump counts as failed.
	mostSteering = 400
	keptWays     = 3
)

func scriptOf(inputs []sim.Input) (script replay.Script) {
	for _, input := range inputs {
		script = script.Append(input, 1)
	}
	return script
}

// measure follows a jump over the edges of rooms. If it finds no way to land there, it is timed as far as the edge.
func (t *timing) measure(start sim.Snapshot) int {
	defer func(sharpness int) { t.sharpness, t.crossed = sharpness, nil }(t.sharpness)
	t.sharpness, t.arrive = 1, t.judge
	t.crossed = func() {
		if !t.bounces {
			dismissEnemies(t.world)
		}
	}
	slack := t.slack(start)
	if slack == 0 && t.endsAtEdge() {
		t.crossed = nil
		slack = t.slack(start)
	}
	return max(slack, 1)
}

func (t *timing) endsAtEdge() bool { return t.graph.places[t.finish].outlet != nil && t.leg.crosses() }

// findWays begins with the route's own way. Past an edge, that goes on as the next room's graph says that it can.
func (t *timing) findWays() {
	own := scriptOf(t.inputs[t.from:t.to])
	if t.ways = nil; t.endsAtEdge() && t.crossed != nil {
		next := t.leg.goodOf
		shift, _ := shiftOf(t.room.Room, t.study.named[next.name].Room)
		if entry, known := next.index[t.graph.places[t.finish].outlet.entry]; known && !next.places[entry].resting {
			for _, h := range next.places[entry].hops {
				if to := &next.places[h.to]; t.leg.good[to.area] && h.hurts == 0 && len(t.ways) < keptWays {
					t.ways, t.landing = append(t.ways, joined(scriptOf(t.inputs[t.from:t.to]), replay.Script{Steps: h.steps})), to.feet.Add(shift)
				}
			}
		}
	}
	if t.ahead = sim.Right; t.landing.X < t.takeOff.X {
		t.ahead = sim.Left
	}
	t.ways = append(t.ways, own, replay.Script{}.Append(sim.Input{Buttons: t.ahead | t.study.running | sim.Jump}, 1))
}

func (t *timing) slack(start sim.Snapshot) int {
	w := t.world
	t.findWays()
	first := max(t.rested, t.from-MostSlack)
	first = min(first, t.leaves)
	w.Restore(start)
	for _, input := range t.inputs[:first] {
		w.Step(input)
	}
	t.simulated += int64(first)
	// The route's own approach may bring speed from the floor before.
	approach := func(tick int) sim.Input {
		input := t.inputs[min(first+tick, max(t.from-1, 0))]
		input.Buttons &^= sim.Jump
		return input
	}
	before := w.Save(nil)
	dismissEnemies(w)
	own := t.timeline(t.from-first+MostSlack, approach)
	if t.bounces = t.from-first >= len(own) || !t.arrives(own[t.from-first], false); t.bounces {
		w.Restore(before)
		own = t.timeline(t.from-first+MostSlack, approach)
	}
	ground := own[min(t.leaves-first, len(own)-1)]
	best := t.standing(ground, false)
	if best == MostSlack {
		return best
	}
	t.standOnFreshFloor(ground, start)
	from := t.feet().X
	w.Player().Vel = fix.Vec{}
	back := t.timeline(longestRunUp, func(int) sim.Input { return sim.Input{Buttons: (t.ahead ^ (sim.Left | sim.Right)) | t.study.running} })
	far := back[t.lastRest(back)]
	for _, buttons := range [...]sim.Buttons{t.ahead | t.study.running, t.ahead} {
		t.standOnFreshFloor(far, start)
		w.Player().Vel = fix.Vec{}
		line := t.timeline(4*longestRunUp, func(int) sim.Input { return sim.Input{Buttons: buttons} })
		near := sort.Search(len(line)-1, func(i int) bool {
			w.Restore(line[i])
			return (t.feet().X >= from) == (t.ahead == sim.Right)
		})
		edge := t.lastRest(line)
		if best = max(best, t.window(line, near, edge)); best == MostSlack {
			return best
		}
		for at := edge; buttons == t.ahead && at >= 0 && at > near-2*MostSlack && best < MostSlack; at -= 4 {
			if at == edge || at < near+2*MostSlack {
				best = max(best, t.standing(line[at], at == edge))
			}
		}
	}
	if best < MostSlack {
		best = max(best, t.standing(ground, true))
	}
	if best == 0 || best < MostSlack && t.leaves-t.rested < MostSlack {
		best = max(best, t.window(own, min(t.from-first, len(own)-1)))
	}
	return best
}

// standOnFreshFloor restores a state. If a floor may have begun to crumble, it is only the player's place that is taken
// from that, and the rest is as at the start of the stretch.
func (t *timing) standOnFreshFloor(state, start sim.Snapshot) {
	w := t.world
	if w.Restore(state); !t.room.fragile || w.Room != t.room.Room {
		return
	}
	feet := w.Player().Feet()
	w.Restore(start)
	dismissEnemies(w)
	if w.Teleport(w.Room, feet); !w.Player().Grounded || !physics.Clear(w, w.Player().Box()) {
		w.Restore(state)
	}
}

// timeline returns the states before each tick of an approach, until it ends in some way or has long left the ground.
func (t *timing) timeline(ticks int, input func(tick int) sim.Input) (line []sim.Snapshot) {
	w, trip, flown := t.world, t.setOut(none), 0
	for tick := 0; tick <= ticks && flown < MostSlack && trip.hurts == 0; tick++ {
		line = append(line, w.Save(nil))
		// To come back into the room would put its blocks back.
		if !t.step(&trip, input(tick), 1) || trip.crossed && t.room.layered != nil && w.Room != t.room.Room {
			break
		}
		if resting, _ := t.study.footing(w); !resting {
			flown++
		} else if flown > 0 {
			break
		}
	}
	return line
}

func (t *timing) lastRest(line []sim.Snapshot) int {
	for at := len(line) - 1; at > 0; at-- {
		t.world.Restore(line[at])
		if resting, _ := t.study.footing(t.world); resting {
			return at
		}
	}
	return 0
}

// standing returns the slack of a jump from standing still. Unless something moves, any tick is as good as the next.
func (t *timing) standing(state sim.Snapshot, steering bool) int {
	w := t.world
	w.Restore(state)
	w.Player().Vel = fix.Vec{}
	moving, near := w.NextReset() > 0, w.Player().Box().Grow(12*content.TileSide)
	for a := range w.Actors() {
		moving = moving || a != w.Player() && a.Box().Overlaps(near) && (a.Vel != fix.Vec{} && (a.Harmful || w.Kind(a).Phase == sim.PhasePlatform))
	}
	ticks := MostSlack
	if moving {
		ticks = longestRoll
	}
	line := t.timeline(ticks, func(int) sim.Input { return sim.Input{} })
	if !moving {
		if at := min(1, len(line)-1); t.arrives(line[at], steering) {
			return min(len(line), MostSlack)
		}
		return 0
	}
	best := 0
	for at := 1; at < len(line) && best < MostSlack; at += 8 {
		if t.arrives(line[at], false) {
			count := t.window(line, at)
			best, at = max(best, count), at+count
		}
	}
	return best
}

// window returns on how many ticks in a row of a timeline the jump arrives. It looks for one of them near some guesses.
func (t *timing) window(line []sim.Snapshot, guesses ...int) int {
	good := none
	for _, steering := range [2]bool{false, true} {
		for _, guess := range guesses {
			for i := 0; i <= 16*oneIf(!steering) && good == none; i++ {
				// 0, 1, -1, 2, -2 and so on, in longer steps further out.
				offset := (i + 1) / 2 * (i%2*2 - 1) * (1 + i/11)
				if at := guess + offset; at >= 0 && at < len(line) && t.arrives(line[at], steering) {
					good = at
				}
			}
		}
	}
	if good == none {
		return 0
	}
	// reach counts the ticks that work beyond that one, as far as the known ways go and then with any steering.
	reach := func(step, most int) (count int) {
		for _, steering := range [2]bool{false, true} {
			if count < most && t.arrives(line[good+step*(count+1)], steering) {
				count++
				count += sort.Search(most-count, func(i int) bool { return !t.arrives(line[good+step*(count+i+1)], steering) })
			}
		}
		return count
	}
	early := reach(-1, min(good, MostSlack-1))
	return 1 + early + reach(1, min(len(line)-1-good, MostSlack-1-early))
}

// arrives reports whether a jump that is pressed in a state can arrive, in one of the known ways or with any steering.
func (t *timing) arrives(state sim.Snapshot, steering bool) bool {
	w := t.world
	t.forget()
	t.works = false
	for _, way := range slices.Clone(t.ways) {
		if w.Restore(state); !t.works {
			trip := t.setOut(none)
			t.repeat(&trip, way, func() {
				if trip.flew { // a later press would be another jump
					t.judge(&trip, nil)
					t.landed = true
				}
			})
			t.landed = false
		}
	}
	for _, buttons := range [...]sim.Buttons{0, t.ahead ^ (sim.Left | sim.Right), t.ahead} {
		if w.Restore(state); steering && !t.works {
			t.roll(new(t.setOut(none)), Move{Input: sim.Input{Buttons: buttons | sim.Jump}})
		}
	}
	for until := t.reached + mostSteering; steering && len(t.branches) > 0 && t.reached < until && !t.over(); {
		// Every other try is from the point that is nearest the end, which finds a second jump or a dash sooner.
		if nearest := 0; t.reached%2 == 0 {
			distance := func(at int) fix.Num { return t.branches[at].feet.Sub(t.landing).Len() }
			for at := range t.branches {
				if distance(at) < distance(nearest) {
					nearest = at
				}
			}
			t.branches[0], t.branches[nearest] = t.branches[nearest], t.branches[0]
		}
		t.branchOut()
	}
	return t.works
}

func (t *timing) judge(trip *trip, e *effect) bool {
	g := t.graph
	switch o := g.places[t.finish].outlet; {
	case t.landed || trip.hurts > 0 || !trip.jumped || t.takes && !t.hasThing(trip):
		return false
	case e != nil:
		t.works = o != nil && o.key == e.key || e.won && t.leg.to == nil || trip.crossed && t.endsAtEdge()
	case t.endsAtEdge() && trip.crossed:
		t.works = t.landsWell()
	case t.world.Room == t.room.Room:
		at := t.placeNear(g)
		t.works = at != none && t.floors[g.routes.floors[at]] && (t.takes || g.routes.floors[at] != g.routes.floors[t.start])
	}
	if t.done = t.works; t.works && !slices.Equal(t.ways[0].Steps, trip.script.Steps) {
		t.ways = slices.Insert(t.ways, 0, trip.fork().script)
		if len(t.ways) > keptWays+2 {
			t.ways = slices.Delete(t.ways, keptWays, keptWays+1)
		}
	}
	return false
}

// landsWell reports whether the route can go on from where the player has come down, past one edge or several.
func (t *timing) landsWell() bool {
	for l := t.leg; l.crosses(); l = l.next {
		if g := l.goodOf; g.name == t.world.Room.Name {
			if at := t.placeNear(g); at != none && l.good[g.places[at].area] {
				return true
			}
		}
	}
	return false
}
