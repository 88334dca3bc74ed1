package prove

import (
	"cmp"
	"math"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// follower plays one leg. A graph's hops were made from states that are only like the real one, so it tries them, best
// first, and looks for its own where they do not work.
type follower struct {
	*walker
	explorer *explorer
	leg      *leg
	how      manner
	avoided  []uint64 // endings
	effort   int

	fights, since int // that have been lost in a row; the nodes when it last got nearer
	cornered      bool
	hardest       int  // the slack of the easiest way so far, if there is one
	timed         bool // a timer is running
	graph         *graph
	left          []int64 // by place: the cost from there to the end
	ticksLeft     []int64 // the same in ticks, while a timer must not run out
	finds         map[int32][]hop
	stops         []stop
	waiting       queue[int32]
	seen          keyTable
	visits        map[uint64]int64
	best          int32 // the stop that is nearest the end
	result        *stretch
	end           sim.Snapshot
	spared        []*thing // pickups that are not to be taken
}

// stop is a real state on the way.
type stop struct {
	parent int32
	script replay.Script
	state  sim.Snapshot
	place  int32 // none if the graph has none like it
	near   int32 // one on its floor, while an easier way is sought; or none
	left   int64
	spent  int64 // in hurts and hard jumps
	tried  int   // hops
}

// stretch is a leg as it was played.
type stretch struct {
	script          replay.Script
	jumps           []jump
	ending, endedAt uint64 // its entry or place, and the tick
	hurts           int
}

func (s *stretch) hardest() int { return (&played{jumps: s.jumps}).hardest() }

const (
	unknownCost = math.MaxInt64 / 4
	hurtCost    = 400
	crowdCost   = 12
	// followPatience is how many nodes a follower may spend without getting nearer, before it asks the guide.
	followPatience = 2500
	hopsTried      = 4
)

// endsWell reports whether the leg may end at a place.
func (f *follower) endsWell(p *place) bool {
	if f.leg.gate != nil {
		return p.outlet != nil && f.leg.endsBy(p.outlet) && !f.avoids(p.outlet.entry)
	}
	return f.leg.good[p.area]
}

// avoids reports whether an ending has proved no good, or may leave too little time. If the leg has no other kind of
// ending, only the very states that have been tried are avoided.
func (f *follower) avoids(entry uint64) bool {
	return !f.cornered && (slices.Contains(f.avoided, entry) || f.effort < 2 && !f.leg.isTimely(entry))
}

// leadsOn reports whether the rest of the route can be made after a trip's effect. If the graphs have nothing just like
// it, they are taken at their word for what is near.
func (f *follower) leadsOn(t *trip, e *effect) bool {
	l, entry := f.leg, f.entryKey(e)
	if f.avoids(entry) {
		return false
	}
	if a := l.goodOf.areaAt(entry); a != nil || l.gate == nil {
		return l.good[a] || l.gate == nil
	}
	// A fight may end anywhere.
	hasFought := e.passage == noPassage && slices.ContainsFunc(f.room.enemies, func(t *thing) bool { return t.isBeaten(f.world) })
	return hasFought || !f.timed && (f.effort > 1 || f.effort > 0 && l.good[l.goodOf.areaNearest(f.world.Player().Feet())]) || slices.ContainsFunc(f.graph.places, func(p place) bool {
		return p.outlet != nil && p.feet.Sub(t.feet).Len() < 2*content.TileSide && l.endsBy(p.outlet)
	})
}

// hasThing reports whether the leg's thing has been taken or touched, by the end of a trip if there is one.
func (f *follower) hasThing(t *trip) bool {
	switch thing := f.leg.thing; {
	case thing == nil:
		return true
	case thing.part == talker:
		return t != nil
	case thing.part == bounty && thing.returns || !thing.isCounted():
		return t != nil && slices.Contains(t.touched, thing)
	default:
		return isTaken(f.world, thing, f.goal)
	}
}

// follow plays the leg from where the search's world stands, and leaves that at its end. It returns nil if it fails.
func (f *follower) follow(s *search) *stretch {
	w, g := s.world, f.leg.from.graph
	if w.Room.Name != g.name {
		return nil
	}
	f.graph, f.walker = g, newWalker(s, f.explorer.study, min(f.effort, 1))
	start, key := w.Save(nil), f.key()
	f.timed = w.NextReset() > 0
	g.routes.update(g)
	if known := g.routes.made[key]; known != nil && f.stillWorks(known) {
		return known
	}
	w.Restore(start)
	var err error
	if f.moves, err = s.newMoves(); err != nil {
		return nil
	}
	var best *stretch
	var end sim.Snapshot
	const mostRounds = 10
	for range mostRounds {
		w.Restore(start)
		if f.findWay(); f.result == nil && (best != nil || !f.takePlainWin(start)) {
			break
		}
		learnt := f.how == easily && f.measure(start, f.result)
		if best == nil || f.result.hardship() < best.hardship() {
			best, end, f.hardest = f.result, f.end, f.result.hardest()
		}
		if !learnt {
			break
		}
	}
	if best != nil && s.stopped == "" {
		g.routes.made[key] = best
	}
	if best != nil {
		w.Restore(end)
	}
	return best
}

// takePlainWin makes that the result, if it plays the leg from a state.
func (f *follower) takePlainWin(start sim.Snapshot) bool {
	known := &stretch{script: f.explorer.plainWin, hurts: math.MaxInt32}
	if f.world.Restore(start); known.script.Steps == nil || !f.stillWorks(known) {
		return false
	}
	f.result, f.end = &stretch{script: known.script}, f.world.Save(nil)
	return true
}

func (s *stretch) hardship() int64 {
	sum := int64(s.hurts) * hurtCost
	for _, j := range s.jumps {
		sum += hardship(j.slack)
	}
	return sum
}

// key is the same for a leg that is played in one manner from one state of the player.
func (f *follower) key() uint64 {
	l, player := f.leg, f.world.Player()
	key := Mix(Mix(Mix(Mix(f.placeKey(), player.Pos.X), player.Pos.Y), player.Vel.X), player.Vel.Y)
	key = Mix(Mix(Mix(key, int(f.world.Input().Buttons)), int(f.how)), len(f.avoided))
	if l.effect != nil {
		key = Mix(key, l.effect.key)
	} else {
		key = Mix(key, l.to.number)
	}
	if l.thing != nil {
		key = Mix(key, l.thing.index)
	}
	return key
}

// stillWorks plays a stretch that has made the leg before, and reports whether it does again.
func (f *follower) stillWorks(known *stretch) bool {
	f.forget()
	t, works := f.setOut(none), f.isOver(nil, nil) && known.script.Steps == nil
	f.arrive = func(t *trip, e *effect) bool {
		works = t.script.Ticks() == known.script.Ticks() && t.hurts <= known.hurts && f.isOver(t, e)
		return false
	}
	if f.scripted = true; !works {
		f.repeat(&t, known.script, nil)
	}
	f.scripted = false
	return works
}

// isOver reports whether a trip, or else the state that the leg begins in, is its end.
func (f *follower) isOver(t *trip, e *effect) bool {
	l := f.leg
	if l.wins() {
		return e != nil && f.won(f.world)
	}
	if l.effect != nil {
		return e != nil && e.key == l.effect.key && f.hasThing(t) && f.leadsOn(t, e)
	}
	key := f.placeKey()
	resting, _ := f.study.footing(f.world)
	at, known := f.graph.index[key]
	resting = resting || known && f.graph.places[at].endless
	// Any rest will do after a pickup, as long as the way on is still open.
	return e == nil && resting && f.hasThing(t) && !slices.Contains(f.avoided, key) && (known && f.endsWell(&f.graph.places[at]) || !known && l.thing != nil)
}

// findWay sets the result and the end, or leaves the result nil.
func (f *follower) findWay() {
	w := f.world
	f.forget()
	f.seen.reset()
	f.stops, f.waiting, f.visits, f.result, f.best, f.arrive = nil, queue[int32]{}, map[uint64]int64{}, nil, 0, f.note
	if f.isOver(nil, nil) {
		f.result, f.end = &stretch{ending: f.placeKey()}, w.Save(nil)
		return
	}
	f.spared = nil
	for _, t := range f.room.things {
		if f.how == sparingly && f.effort == 0 && t.part == pickup && t != f.leg.thing && !w.Gone(t.ref) {
			f.spared = append(f.spared, t)
		}
	}
	if f.chart(); slices.Min(f.left) == unknownCost {
		f.cornered = true
		f.chart()
	}
	f.addStop(stop{parent: none, left: unknownCost - 1})
	if at := f.stops[0].place; at != none && f.isTooLate(at) {
		return
	}
	nearest, asked := f.best, 0
	f.since = f.reached
	for !f.over() {
		if f.best != nearest {
			nearest, f.since = f.best, f.reached
		}
		if f.waiting.empty() || f.reached-f.since > followPatience<<f.effort {
			if asked++; asked > 2+f.effort || !f.askGuide(asked) && f.waiting.empty() {
				return
			}
			f.since = f.reached
			continue
		}
		f.goOn(f.waiting.pop())
	}
}

func (f *follower) addStop(s stop) {
	key := f.placeKey()
	at, known := f.graph.index[key]
	if s.place = none; known {
		s.place = at
	}
	if known && s.parent != none && f.isTooLate(at) {
		return
	}
	if known && f.left[at] < unknownCost {
		s.left = f.left[at]
	} else if known && s.parent != none && f.graph.places[at].resting {
		return // there is no way on from there
	}
	if s.near, s.state = none, f.world.Save(nil); f.hardest > 0 {
		s.near = f.placeNear(f.graph)
	}
	f.stops = append(f.stops, s)
	if best := &f.stops[f.best]; s.left < best.left {
		f.best = int32(len(f.stops) - 1)
	}
	f.visits[key] += crowdCost
	f.waiting.push(s.left+s.spent+f.visits[key]-crowdCost, int32(len(f.stops)-1))
}

// goOn tries a stop's next best hop, or else all the moves from it.
func (f *follower) goOn(rank int64, at int32) {
	s := &f.stops[at]
	f.world.Restore(s.state)
	hops := f.hopsFrom(s.place)
	if s.tried < min(len(hops), hopsTried) {
		s.tried++
		f.waiting.push(rank+crowdCost, at)
		f.tryHop(at, hops[s.tried-1])
		return
	}
	if s.place != none && s.left > 0 || s.parent == none {
		f.flown.reset() // or it would not steer where an earlier flight has been
	}
	f.walked.reset()
	const mostBranches = 60
	f.spread(at)
	for count, best := 0, f.best; len(f.branches) > 0 && count < mostBranches<<f.effort && f.best == best && !f.over(); count++ {
		f.branchOut()
	}
	f.branches = nil
}

// tryHop repeats a hop's inputs. A fight is never the same twice, so that is fought afresh.
func (f *follower) tryHop(at int32, h hop) {
	if h.plan != 0 {
		f.repeatPlan(at, h.plan)
		f.branches = nil
		return
	}
	script := replay.Script{Steps: h.steps}
	if h.enemy != none && !f.room.things[h.enemy].isBeaten(f.world) && f.fights < 2 {
		var won bool
		f.fights++
		if script, won = f.fight(newFightGuide(f.world, f.moves, f.room.things[h.enemy]), fightPatience<<(1+f.effort)); !won {
			return
		}
		f.world.Restore(f.stops[at].state)
		f.scripted, f.fights, f.since = true, 0, f.reached
	}
	f.repeat(new(f.setOut(at)), script, nil)
	f.scripted, f.branches = false, nil
}

// hopsFrom returns those that lead nearer the end, best first.
func (f *follower) hopsFrom(at int32) (hops []hop) {
	if at == none {
		return nil
	}
	for _, h := range f.graph.places[at].hops {
		if f.left[h.to] < f.left[at] {
			hops = append(hops, h)
		}
	}
	slices.SortStableFunc(hops, func(a, b hop) int { return cmp.Compare(f.cost(at, &a)+f.left[a.to], f.cost(at, &b)+f.left[b.to]) })
	return slices.DeleteFunc(slices.Concat(f.finds[at], hops), func(h hop) bool { return h.steps == nil })
}

// note takes the end of a trip as the end of the leg, or as a stop.
func (f *follower) note(t *trip, e *effect) bool {
	w := f.world
	if slices.ContainsFunc(f.spared, func(t *thing) bool { return w.Gone(t.ref) }) {
		return false
	}
	from := f.stops[t.from]
	if f.isNoEasier(t, e) {
		return false
	}
	if f.isOver(t, e) && !slices.Contains(f.avoided, uint64(w.Tick())) {
		f.result, f.end, f.done = &stretch{script: joined(f.scriptTo(t.from), t.script), ending: f.placeKey(), endedAt: uint64(w.Tick())}, w.Save(nil), true
		if e != nil {
			f.result.ending = f.entryKey(e)
		}
		w.Restore(f.stops[0].state)
		before := w.Hurts()
		w.Restore(f.end)
		f.result.hurts = (w.Hurts() - before + 255) % 255
		return false
	}
	// Nothing follows a win, so it does not matter whether a timer runs out on the way.
	if e != nil && (!f.leg.wins() || e.passage != noPassage || len(e.timers) >= t.timers) {
		return false
	}
	key := Mix(f.moves.Key(w, 1)+f.placeKey()+f.surroundingsKey(), w.Hurts())
	if _, known := f.seen.find(Mix(key, w.NextReset()/8)); known {
		return true
	}
	h := hop{to: none, hurts: int32(t.hurts), jumped: t.flew && t.jumped}
	if at, known := f.graph.index[f.placeKey()]; known {
		h.to = at
	}
	f.addStop(stop{parent: t.from, script: t.fork().script, left: from.left + 30, spent: from.spent + f.risk(from.place, &h) + int64(t.script.Ticks()*oneIf(f.isHurried()))})
	return true
}

func (f *follower) scriptTo(at int32) (script replay.Script) {
	var path []int32
	for ; at != none; at = f.stops[at].parent {
		path = append(path, at)
	}
	for _, at := range slices.Backward(path) {
		script = joined(script, f.stops[at].script)
	}
	return script
}

// askGuide searches from the nearest stop for any state that is nearer still. It looks further ahead each time.
func (f *follower) askGuide(times int) bool {
	w, g, at := f.world, f.graph, f.best
	from := f.stops[at]
	target := f.ahead(from.place, times)
	w.Restore(from.state)
	guide, err := f.newGuide(Finish, &Target{Room: w.Room, Box: target})
	if err != nil {
		return false
	}
	t := f.setOut(at)
	script, found := f.seek(guide, probePatience<<(2+f.effort), func(passed passage) judgement {
		if passed != noPassage || w.LastingHash() != t.before.lasting || w.Outcome() == sim.Won {
			if e, _ := f.study.effectOf(w, f.room, t.before, f.study.factsOf(w, f.room), passed); e != nil {
				return judgeBy(f.isOver(&t, e))
			}
		}
		if resting, _ := f.study.footing(w); resting {
			if to, known := g.index[f.placeKey()]; known && f.left[to] < from.left || f.isOver(&t, nil) {
				return arrived
			}
		}
		return onTheWay
	})
	if found {
		w.Restore(from.state)
		f.scripted = true
		f.repeat(&t, script, nil)
		f.scripted, f.branches = false, nil
	}
	return found
}

// ahead returns where the way from a place is after some flights.
func (f *follower) ahead(at int32, flights int) fix.Box {
	if at == none || f.left[at] == unknownCost {
		at, flights = int32(slices.Index(f.left, slices.Min(f.left))), 0
	}
	for flights > 0 && len(f.finds[at]) == 0 && len(f.hopsFrom(at)) > 0 {
		h := f.hopsFrom(at)[0]
		at, flights = h.to, flights-oneIf(h.flew)
	}
	if len(f.finds[at]) > 0 && flights > 0 {
		return f.leg.thing.box
	}
	feet := f.graph.places[at].feet
	return fix.Box{Min: feet.Sub(fix.V(4, 4)), Max: feet.Add(fix.V(4, 0))}
}
