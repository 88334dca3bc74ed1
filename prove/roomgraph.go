package prove

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// effort is how hard a room is explored.
type effort int

const (
	// quick stops as soon as every thing and opening has been reached, which will usually do for a win.
	quick effort = iota
	// usual steers in flight everywhere, and searches for each ledge that is left.
	usual
	// thorough tells more apart, searches for longer, and does so from each part of the room.
	thorough
	// utmost is that of the search from a trap, and of the last try at a win.
	utmost
)

// graph is how the player can get about one room in one setting. It grows by one job at a time, each of which explores
// from some more entries. What an earlier job found never leads to what a later one adds, so its areas stand.
//
// It refers to things by their index in the room, and so serves any Stage in which the room has the same hash.
type graph struct {
	setting uint64
	room    uint64 // its hash
	name    string
	effort  effort

	// These belong to the job that is running, if there is one.
	places       []place
	index        map[uint64]int32
	finds        []find
	touched      map[int]bool         // things
	broken       map[image.Point]bool // the floors that have been seen gone for good
	bounces      bool                 // some hop does
	flown        keyTable
	layers       map[uint64]bool    // and the shares of them that have been seen
	count        int                // of layers
	probed       map[uint64]fix.Num // targets, and from how far
	arrangements map[uint64]bool    // of its blocks
	unplanned    int                // how many of those no plan has made
	moves        Guide              // kept from one job to the next, since it takes a while to make
	// doubtful is set if more effort might find more, and cut if the budget ended a job.
	doubtful, cut bool
	ticks         int64 // that its jobs have played
	// unsettled is set if a fight was lost that a better player might win, since the enemy could be hurt.
	unsettled bool
	missed    []fix.Box // the things and openings that the first job did not get to

	// These belong to the explorer.
	entries map[uint64]*entry
	last    *job
	areas   []*area
	routes  routes
}

// place is the states that are taken to be one: a rest, a point of a flight, or an outlet.
type place struct {
	feet       fix.Vec
	resting    bool
	shutsAbove bool // a tile above it has yet to come back
	endless    bool // it is the peak of a flight that never lands
	mode       int  // of the player's Footing
	hurts      int
	layer      uint64
	// While a timer runs, timeLeft is the most that there has been here, and origin is the entry that it was had from.
	timeLeft int
	origin   uint64
	hops     []hop
	area     *area   // nil for an outlet
	outlet   *outlet // nil for any other
	state    sim.Snapshot
}

// hop is a trip from one place to another.
type hop struct {
	to           int32
	ticks        int32
	hurts        int32
	enemy        int32 // the thing that is beaten on it, or none
	flew, jumped bool
	bounced      foothold
	steps        []replay.Step
	plan         uint64 // the Key of the Plan that it is, if any
}

// outlet is a state from which play goes on in another graph.
type outlet struct {
	*effect
	entry uint64 // the same for outlets that are taken to be one entry there
	place int32
	pose  sim.Pose
	feet  fix.Vec // in the room that it leads to
	// state, which has the room's blocks and lifts, serves instead of the pose in the same room of the same stage.
	state sim.Snapshot
	stage *sim.Stage
	along replay.Script // that are known to lead somewhere from that state
}

// entry is where an outlet comes out in a graph. It has no area until its job is done.
type entry struct {
	job  *job
	area *area
}

// find is a hop on which a thing is touched.
type find struct {
	thing int
	from  int32
	hop
	// It ends in an area, or else by a gate.
	area *area
	gate *gate
	// stand is where a talker is spoken to.
	stand *outlet
}

// area is places from each of which the player can get to all the others.
type area struct {
	graph  *graph
	number int32 // among all that a Memory holds
	places []int32
	drops  []*area // those of the same graph that it leads to
	gates  []*gate
	finds  []*find
	// home is one of its states.
	home *outlet
	// resting is false for a flight, and safe is whether the player could stay for ever.
	resting, safe bool
}

// gate is the outlets of an area that have one effect.
type gate struct {
	*effect
	outlets []*outlet
	way     way
}

// condense sorts the places from first on into areas.
func (f *flood) condense() {
	g := f.graph
	for _, set := range f.components() {
		if g.places[set[0]].outlet != nil {
			continue
		}
		slices.Sort(set)
		a := &area{graph: g, places: set, resting: g.places[set[0]].resting}
		for _, at := range set {
			g.places[at].area = a
		}
		for _, at := range set {
			for _, h := range g.places[at].hops {
				a.leadTo(&g.places[h.to])
			}
		}
		f.areas = append(f.areas, a)
	}
	for i := f.firstFind; i < len(g.finds); i++ {
		found := g.finds[i]
		a, to := g.places[found.from].area, &g.places[found.to]
		if found.area = to.area; to.outlet != nil {
			found.gate = a.leadTo(to)
		}
		if !slices.ContainsFunc(a.finds, func(o *find) bool { return o.thing == found.thing && o.area == found.area && o.gate == found.gate }) {
			a.finds = append(a.finds, &found)
		}
	}
	for _, a := range f.areas {
		f.world.Restore(g.places[a.places[0]].state)
		a.home = f.newOutlet(nil, f.placeKey(), a.places[0])
		a.safe = (a.resting || g.places[a.places[0]].endless) && f.isSafe(a)
	}
	for i := f.first; i < len(g.places); i++ {
		g.places[i].state = nil
	}
}

// components returns those of the job's own places.
func (f *flood) components() [][]int32 {
	places, first := f.graph.places[f.first:], int32(f.first)
	sets := components(len(places), func(at, n int32) (int32, bool) {
		if hops := places[at].hops; int(n) < len(hops) {
			return max(hops[n].to-first, none), true
		}
		return none, false
	})
	for _, set := range sets {
		for i := range set {
			set[i] += first
		}
	}
	return sets
}

// leadTo notes that a hop goes from the area to a place. It returns the gate if that is an outlet.
func (a *area) leadTo(p *place) *gate {
	if p.outlet == nil {
		if p.area != a && !slices.Contains(a.drops, p.area) {
			a.drops = append(a.drops, p.area)
		}
		return nil
	}
	at := slices.IndexFunc(a.gates, func(g *gate) bool { return g.key == p.outlet.key })
	if at < 0 {
		at, a.gates = len(a.gates), append(a.gates, &gate{effect: p.outlet.effect})
		a.gates[at].way.gate = a.gates[at]
	}
	if g := a.gates[at]; !slices.Contains(g.outlets, p.outlet) {
		g.outlets = append(g.outlets, p.outlet)
	}
	return a.gates[at]
}

// isSafe tries standing still at some of an area's places. Enemies do not count, since they might be beaten.
func (f *flood) isSafe(a *area) bool {
	const tries, ticks = 6, 150
	w, g := f.world, f.graph
	for i := range min(tries, len(a.places)) {
		w.Restore(g.places[a.places[i*len(a.places)/min(tries, len(a.places))]].state)
		dismissEnemies(w)
		before := f.setOut(none).before
		if w.NextReset() > 0 || !f.idles(ticks) {
			continue
		}
		if e, _ := f.study.effectOf(w, f.room, before, f.study.factsOf(w, f.room), noPassage); e != nil {
			continue
		}
		if at, known := g.index[f.placeKey()]; known && g.places[at].area == a || len(a.places) > tries || !a.resting {
			return true
		}
	}
	return false
}

// idles plays some ticks with no input, and reports whether the player is then unhurt and in the same room.
func (s *search) idles(ticks int) bool {
	w := s.world
	hurts, room := w.Hurts(), w.Room
	for range ticks {
		w.Step(sim.Input{})
		if s.simulated++; w.Hurts() != hurts || w.Outcome() != sim.Playing || w.Room != room || w.Player() == nil {
			return false
		}
	}
	return true
}
