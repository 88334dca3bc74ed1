package prove

import (
	"context"
	"maps"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

// Memory keeps what audits have learnt of rooms. The zero Memory is ready to use. Audits that share one take turns.
type Memory struct {
	turn   sync.Mutex
	seed   uint64
	graphs map[uint64]*graph
	areas  int32
}

// release lets go of the guides, which serve only one stage.
func (m *Memory) release() {
	for _, g := range m.graphs {
		g.moves = nil
	}
}

// keepOnly forgets the graphs that are unfinished, or whose rooms have changed.
func (m *Memory) keepOnly(s *study, seed uint64) {
	rooms := map[uint64]bool{}
	for _, r := range s.rooms {
		rooms[r.hash] = true
	}
	if m.graphs == nil || m.seed != seed {
		m.graphs, m.seed = map[uint64]*graph{}, seed
	}
	maps.DeleteFunc(m.graphs, func(_ uint64, g *graph) bool { return g.cut || !rooms[g.room] })
}

// job explores a graph from some more entries. What it finds depends only on the graph's earlier jobs, and the explorer
// takes the results in the order in which it asked for them, so the number of cores changes nothing.
type job struct {
	graph   *graph
	room    *roomStudy
	story   *story
	outlets []*outlet
	waiting []pendingLink

	// passages gets the first outlet that is found to each other room, while the job is still at work.
	passages chan *outlet

	done      chan struct{} // closed once what follows is set
	entries   []*area       // for each outlet
	areas     []*area
	places    int
	nodes     int
	simulated int64
	stopped   string
	err       error
}

// cores is taken by each job of every search.
var cores = semaphore.NewWeighted(int64(runtime.NumCPU()))

// start runs a job in the background, on what is left of an explorer's budget.
func (j *job) start(x *explorer) {
	s, study, running := x.search, x.study, &x.running
	options, goal, deadline, before := s.Options, s.goal, s.deadline, j.graph.last
	if options.From = x.from; options.Nodes > 0 {
		options.Nodes = max(options.Nodes-s.reached, 1)
	}
	counted := 0
	options.Progress = func(nodes int) {
		running.Add(int64(nodes - counted))
		counted = nodes
	}
	j.done, j.passages, j.graph.last = make(chan struct{}), make(chan *outlet, len(study.rooms)), j
	go func() {
		defer close(j.done)
		defer close(j.passages)
		if before != nil {
			<-before.done
		}
		_ = cores.Acquire(context.Background(), 1) // which never ends
		defer cores.Release(1)
		var w *sim.World
		select {
		case w = <-x.spareWorlds:
		default:
			w = study.stage.NewWorld(options.Seed, options.From)
		}
		own := searchIn(s.ctx, w, goal, options)
		own.deadline = deadline
		j.run(own, study)
		w.Restore(own.origin)
		x.spareWorlds <- w
		running.Add(int64(-counted))
	}()
}

func (j *job) run(s *search, study *study) {
	j.enter(s.world, j.outlets[0])
	k := newWalker(s, study, oneIf(j.graph.effort > usual))
	if j.graph.moves == nil {
		if j.graph.moves, j.err = s.newMoves(); j.err != nil {
			j.graph.cut = true
			return
		}
	}
	k.moves = j.graph.moves
	if j.graph.cut {
		s.stopped = "the budget was spent"
	}
	f := &flood{walker: k, graph: j.graph, passages: j.passages}
	for _, at := range f.run(j) {
		j.entries = append(j.entries, j.graph.places[at].area)
	}
	for _, a := range f.areas {
		j.places += len(a.places) * oneIf(a.resting)
	}
	j.areas, j.nodes, j.simulated, j.stopped, j.err = f.areas, s.reached, s.simulated, s.stopped, s.world.Fault()
}

// enter puts a world in the job's room and story, as the player comes from an outlet.
func (j *job) enter(w *sim.World, o *outlet) {
	enter(w, j.room, j.story, o, nil)
	heal(w)
}

// enter leaves out the things that exploring does, but for one.
func enter(w *sim.World, r *roomStudy, st *story, o *outlet, but *thing) {
	if o.stage == w.Stage && but == nil {
		w.Restore(o.state)
		for i, v := range st.study.variables {
			w.SetVariable(v.name, int(st.values[i])+r.weighed(w, v.name))
		}
	} else {
		w.Enter(r.Room, st.progress(r), o.pose)
		breakWhereStanding(w)
	}
	for _, t := range r.things {
		if t.isLeftOut() && t != but {
			w.Dismiss(t.ref)
		}
	}
}

// breakWhereStanding removes the walls that the player is inside. A story does not say which have been broken, but a
// player who has come through a doorway has broken those.
func breakWhereStanding(w *sim.World) {
	cells := content.CellsOf(w.Player().Box())
	for i := range cells.Dx() * cells.Dy() {
		room, at := w.Locate(cells.Min.X+i%cells.Dx(), cells.Min.Y+i/cells.Dx())
		if room == nil || room.Grid.At(at.X, at.Y)&content.CellFull == 0 {
			continue
		}
		for role := range breakableRoles(room, at) {
			w.RemoveTileIn(room, at.X, at.Y, role)
		}
	}
}

// wait hands over each of the job's passages, and calls report now and then, until it is done.
func (j *job) wait(passed func(*outlet), report func()) {
	const every = 100 * time.Millisecond
	for {
		select {
		case o, more := <-j.passages:
			if !more {
				<-j.done
				return
			}
			passed(o)
		case <-time.After(every):
			report()
		}
	}
}
