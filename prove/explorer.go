package prove

import (
	"cmp"
	"image"
	"runtime"
	"slices"
	"sync/atomic"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/pace"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// expedition is what the explorers of one level share.
type expedition struct {
	*search
	study  *study
	memory *Memory
	demand logic.Condition // of a win
	// unplayable is the legs that the last search for a win gave up on.
	unplayable map[ban]bool
	// plainWin, if it is set, is what a plain search has found. Exploring goes along it, and may be too coarse to.
	plainWin replay.Script
	heeded   heeded
	// lots numbers the things that give one variable and are not alike, once that has been looked into.
	lots map[sim.Ref]int
	// efforts holds the settings of rooms that are worth more than the least.
	efforts map[uint64]effort
	least   effort
	talks   map[uint64][]*effect
	// ahead is how many jobs may be asked for before the first of them is waited for.
	ahead   int
	running atomic.Int64 // nodes of the jobs that have not been taken
	places  int
	report  func(nodes, places int)
	err     error
}

// explorer finds the situations that can be reached from one state. It plays each room once for each setting of it,
// and works out the rest from those graphs: so a dungeon's thousands of stories cost no play at all.
type explorer struct {
	*expedition
	study       *study        // the expedition's, when it set out
	from        *sim.Progress // how its worlds begin
	origin      sim.Snapshot
	spareWorlds chan *sim.World   // that jobs have done with
	private     map[uint64]*graph // used instead of the memory's

	stories    map[uint64]*story
	situations []situation
	index      keyTable
	waiting    queue[int32]
	jobs       []*job
	landings   map[landingKey][]*area
	used       []*graph
	isUsed     map[*graph]bool
	order      []int // by a thing's number, when it was first found; 0 if it has not been
	found      int
	wins       int
	setbacks   int // that a route may have
	// caves has, for a lost situation, all that the player can roam between from it, if that crosses an edge.
	caves map[int32][]int32
	// mostDone is that of any story, and retreated what it was when that story last ran dry.
	mostDone, retreated int
	restarts            bool // some rooms are to have more effort, so a new explorer must take over
}

// situation is an area in a story.
type situation struct {
	story *story
	area  *area
	links []link
	zone  int32 // a situation of the same story that it can go to and come back from; the same for all of those
	open  int32 // 1 until it is expanded, and 1 for each link that waits for a job
}

// The first two situations have no story.
const (
	winning   = 0
	beginning = 1
	// mostSituations keeps an explorer to about 300 MiB.
	mostSituations = 1 << 20
)

type link struct {
	to  int32
	way *way // nil for a drop
}

// way is how a link is made: by a gate, by talk, or by taking things.
type way struct {
	gate *gate
	talk *effect
	find *find // the talker, or a thing that is taken on the way out of a zone
	take []*thing
}

// pendingLink is one whose end is not known until its outlets have been explored.
type pendingLink struct {
	from    int32
	way     *way
	story   *story
	room    *roomStudy
	outlets []*outlet
}

type landingKey struct {
	first *outlet
	gate  *gate
	graph *graph
}

// newExplorer sets out from where a world stands. With afresh, that room gets a graph of its own, and that effort.
func (e *expedition) newExplorer(w *sim.World, from *sim.Progress, afresh *effort) *explorer {
	x := &explorer{
		expedition: e, study: e.study, from: from, origin: w.Save(nil), stories: map[uint64]*story{}, situations: make([]situation, 2),
		landings: map[landingKey][]*area{}, isUsed: map[*graph]bool{}, order: make([]int, e.study.counted),
		setbacks: mostSetbacks, spareWorlds: make(chan *sim.World, runtime.NumCPU()),
	}
	x.index.reset()
	st, r := x.intern(e.study.storyOf(w, e.goal)), e.study.rooms[w.Room.Index]
	if setting := x.setting(st, r); afresh != nil {
		x.private = map[uint64]*graph{setting: newGraph(setting, r, *afresh)}
	}
	start := &outlet{entry: e.study.poseKey(w) + r.layer(w, nil), state: x.origin, stage: w.Stage}
	if afresh == nil && from == e.From {
		start.along = e.plainWin
	}
	x.link(pendingLink{from: beginning, story: st, room: r, outlets: []*outlet{start}})
	return x
}

func (x *explorer) without() []string {
	if x.from == nil {
		return nil
	}
	return x.from.Without
}

func (x *explorer) intern(st *story) *story {
	hash, done := st.sum()
	if x.stories[hash] == nil {
		st.number, st.done, x.stories[hash] = int32(len(x.stories)), done, st
	}
	return x.stories[hash]
}

func (x *explorer) setting(st *story, r *roomStudy) uint64 {
	key := st.setting(r)
	for _, name := range x.without() {
		sets := func(use sim.Use) bool { return use.Sets && use.Variable == name }
		if slices.ContainsFunc(r.things, func(t *thing) bool { return !t.isLeftOut() && slices.ContainsFunc(t.uses, sets) }) {
			key = mixText(key, name)
		}
	}
	return key
}

func newGraph(setting uint64, r *roomStudy, effort effort) *graph {
	return &graph{
		setting: setting, room: r.hash, name: r.Name, effort: effort, index: map[uint64]int32{}, touched: map[int]bool{}, broken: map[image.Point]bool{},
		layers: map[uint64]bool{}, probed: map[uint64]fix.Num{}, arrangements: map[uint64]bool{}, entries: map[uint64]*entry{},
	}
}

func (x *explorer) graphOf(st *story, r *roomStudy) *graph {
	setting := x.setting(st, r)
	g, effort := x.private[setting], x.effortFor(setting)
	if key := Mix(setting, int(effort)); g == nil {
		if g = x.memory.graphs[key]; g == nil {
			g = newGraph(setting, r, effort)
			x.memory.graphs[key] = g
		}
	}
	return g
}

func (e *expedition) effortFor(setting uint64) effort { return max(e.efforts[setting], e.least) }

func (x *explorer) roomOf(a *area) *roomStudy { return x.study.named[a.graph.name] }

// areas lists those that are reached in any story.
func (x *explorer) areas() (all []*area) {
	seen := map[*area]bool{nil: true}
	for i := range x.situations {
		if a := x.situations[i].area; !seen[a] {
			seen[a], all = true, append(all, a)
		}
	}
	return all
}

// explore goes on until there is nothing left, the budget is spent, or enough says so. It reports the first.
func (x *explorer) explore(enough func() bool) (ended bool) {
	for count := 0; ; count++ {
		if count%256 == 0 || x.Nodes > 0 && x.reached >= x.Nodes {
			x.pause()
		}
		if len(x.situations) > mostSituations {
			x.stopped = "there are too many situations to keep"
		}
		stops := x.stopped != "" || x.err != nil || enough != nil && enough()
		switch {
		case len(x.jobs) > 0 && (stops || x.waiting.empty() || len(x.jobs) >= x.ahead || x.wins == 0 && x.least == quick && x.isRetreating()):
			x.takeJob(stops)
		case stops:
			return false
		case x.waiting.empty():
			return true
		default:
			_, at := x.waiting.pop()
			x.expand(at)
		}
	}
}

func (e *expedition) pause() {
	pace.Yield()
	if e.checkBudget(); e.report != nil {
		e.report(e.reached+int(e.running.Load()), e.places)
	}
}

// takeJob waits for the earliest job, and makes the links that were waiting for it.
func (x *explorer) takeJob(stopping bool) {
	j := x.jobs[0]
	j.wait(func(o *outlet) {
		if !stopping {
			x.lookAhead(j.story, o)
		}
	}, func() {
		if x.report != nil {
			x.report(x.reached+int(x.running.Load()), x.places)
		}
	})
	x.jobs, x.err = x.jobs[1:], cmp.Or(x.err, j.err)
	x.reached, x.simulated, x.places, x.stopped = x.reached+j.nodes, x.simulated+j.simulated, x.places+j.places, cmp.Or(x.stopped, j.stopped)
	if x.Nodes > 0 {
		x.reached = min(x.reached, x.Nodes)
	}
	for _, a := range j.areas {
		x.memory.areas++
		a.number = x.memory.areas
	}
	j.graph.areas = append(j.graph.areas, j.areas...)
	for i, a := range j.entries {
		*j.graph.entries[j.outlets[i].entry] = entry{area: a}
	}
	if j.graph.last == j {
		j.graph.last = nil
	}
	for _, l := range j.waiting {
		if j.err == nil {
			x.link(l)
			x.settle(l.from, l.story)
		}
	}
	if !stopping {
		x.pause()
	}
}

// lookAhead starts on a new room as soon as a way into it is known, so that a row of rooms keeps two cores at work.
func (x *explorer) lookAhead(st *story, o *outlet) {
	l := pendingLink{story: x.after(st, o.effect), room: x.study.named[o.to], outlets: []*outlet{o}}
	if g := x.graphOf(l.story, l.room); len(g.entries) == 0 {
		x.jobFor(g, l)
	}
}

// link makes a link now, or as soon as its outlets have been explored.
func (x *explorer) link(l pendingLink) {
	g := x.graphOf(l.story, l.room)
	key := landingKey{first: l.outlets[0], graph: g}
	if l.way != nil {
		key.gate = l.way.gate
	}
	areas, known := x.landings[key]
	if !known {
		if j := x.jobFor(g, l); j != nil {
			j.waiting = append(j.waiting, l)
			if x.situations[l.from].open++; x.situations[l.from].story == l.story {
				l.story.pending++
			}
			return
		}
		for _, o := range l.outlets {
			areas = g.entries[o.entry].area.appendLandings(areas, x.situations[l.from].area)
		}
		if x.landings[key] = areas; !x.isUsed[g] {
			x.isUsed[g], x.used = true, append(x.used, g)
		}
	}
	for _, a := range areas {
		x.join(l.from, l.way, l.story, a)
	}
}

// appendLandings adds an area that is entered from another. If it is only a flight, whose other choice is to fall back
// there, it adds those that it lands in instead: there are many such flights, in every story.
func (a *area) appendLandings(areas []*area, from *area) []*area {
	leadsOn := func(g *gate) bool {
		return from == nil || g.passage != byEdge || g.to != from.graph.name || g.changes != nil
	}
	if a.resting || a.drops == nil || a.finds != nil || slices.ContainsFunc(a.gates, leadsOn) {
		if !slices.Contains(areas, a) {
			areas = append(areas, a)
		}
		return areas
	}
	for _, drop := range a.drops {
		areas = drop.appendLandings(areas, from)
	}
	return areas
}

// jobFor returns the last job that a link must wait for, which it starts if need be, or nil.
func (x *explorer) jobFor(g *graph, l pendingLink) (last *job) {
	j := &job{graph: g, room: l.room, story: l.story}
	for _, o := range l.outlets {
		if e := g.entries[o.entry]; e == nil {
			j.outlets, g.entries[o.entry] = append(j.outlets, o), &entry{job: j}
		} else if e.area == nil {
			last = g.last
		}
	}
	if j.outlets == nil {
		return last
	}
	j.start(x)
	x.jobs = append(x.jobs, j)
	return j
}
