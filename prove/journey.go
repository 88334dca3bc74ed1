package prove

import (
	"container/heap"
	"slices"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// journey searches a level that has rooms or variables, as a chain of legs. Each leg is a search of its own, in one room,
// from a situation to an aim; it ends in a new situation. The journey goes on from the situations in which the most has
// been done, and comes back to failed legs with more patience.
type journey struct {
	*search
	rooms    []roomAims
	passing  map[passingKey]*aim
	aimCount int
	furthest replay.Script // the closest approach
	grounded bool          // the player is one that stands on things

	seen     map[uint64]bool // the keys of situations
	stored   int             // words of their snapshots
	attempts attemptQueue
	failures map[uint64]int             // by a leg's circumstances, how many rounds it has failed
	known    map[uint64][]replay.Script // by its aim and its start, the inputs that have made it
	guides   map[uint64]Guide
	charted  int // cells, in the rooms of those
}

// situation is a state that some leg ended in.
type situation struct {
	parent *situation
	leg    replay.Script
	state  sim.Snapshot
	ticks  int
	feet   fix.Vec
	done   int // how much has been done
	idle   int // legs since that last grew
}

func (s *situation) script() (script replay.Script) {
	var legs []replay.Script
	for ; s != nil; s = s.parent {
		legs = append(legs, s.leg)
	}
	for _, leg := range slices.Backward(legs) {
		script = joined(script, leg)
	}
	return script
}

func joined(script, more replay.Script) replay.Script {
	for _, step := range more.Steps {
		script = script.Append(step.Input, step.Ticks)
	}
	return script
}

// attempt is a leg that is waiting to be tried.
type attempt struct {
	from     *situation
	aim      *aim
	round    int
	priority [3]int // the least goes first
}

type attemptQueue []attempt

func (q attemptQueue) Len() int { return len(q) }
func (q attemptQueue) Less(a, b int) bool {
	return slices.Compare(q[a].priority[:], q[b].priority[:]) < 0
}
func (q attemptQueue) Swap(a, b int) { q[a], q[b] = q[b], q[a] }
func (q *attemptQueue) Push(a any)   { *q = append(*q, a.(attempt)) }

func (q *attemptQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

const (
	// roundCost is how many steps of progress the journey will undo before it gives a leg another round.
	roundCost = 4
	// idleLegs is how many legs that achieve nothing cost as much as one such step.
	idleLegs = 16
	// mostStored and mostAttempts keep a journey to about 100 MiB.
	mostStored   = 16 << 20
	mostAttempts = 1 << 19
	// mostCharted is how many cells the rooms of the guides that are kept may have in all.
	mostCharted = 1 << 18
)

// newJourney returns nil for a level that one search will do for.
func newJourney(s *search) *journey {
	j := &journey{search: s, passing: map[passingKey]*aim{}, known: map[uint64][]replay.Script{}, guides: map[uint64]Guide{}}
	_, guided := s.stage.Rules.(Guided)
	needed, winnable := !guided && s.goal.Wanted != nil, false
	for _, room := range s.stage.Rooms {
		j.rooms = append(j.rooms, j.studyRoom(room))
		for _, a := range j.rooms[room.Index].aims {
			needed, winnable = needed || a.purpose == toPass || a.purpose == toUse, winnable || a.purpose == toFinish
		}
	}
	winnable = winnable || slices.ContainsFunc(s.stage.Kinds(), func(k *sim.Kind) bool { return k.Powers.May(sim.Wins) })
	if !needed || !winnable || s.world.Player() == nil {
		return nil
	}
	for range 3 * sim.TicksPerSecond {
		s.world.Step(sim.Input{})
		j.grounded = j.grounded || s.world.Player() != nil && s.world.Player().Grounded
	}
	return j
}

// travel tries legs up to a round, until one wins or the budget is spent. With Fastest it tries the earliest first, and
// goes on for ever better wins.
func (j *journey) travel(lastRound int) {
	j.seen, j.failures, j.stored, j.attempts = map[uint64]bool{}, map[uint64]int{}, 0, nil
	improving := j.best.Steps != nil
	j.world.Restore(j.origin)
	j.arrive(nil, replay.Script{}, 0)
	mostDone := -1
	for len(j.attempts) > 0 && j.stopped == "" && (improving || j.best.Steps == nil) {
		next := heap.Pop(&j.attempts).(attempt)
		if next.round > lastRound || next.aim.seen || improving && next.from.ticks >= j.bestTicks {
			continue
		}
		closest := j.try(next)
		if next.from.done > mostDone || next.from.done == mostDone && next.aim.purpose == toFinish {
			mostDone, j.furthest = next.from.done, joined(next.from.script(), closest)
		}
		j.checkBudget()
	}
	j.leg, j.start, j.closest = nil, j.origin, j.furthest
}

// try makes a leg if it can, and queues it for another round. It returns the nearest that a failure came.
func (j *journey) try(a attempt) (closest replay.Script) {
	j.world.Restore(a.from.state)
	circumstances := j.circumstances(a.aim)
	if failed := j.failures[circumstances]; failed > a.round {
		j.queue(a.from, a.aim, failed)
		return closest
	}
	l := j.newLeg(a)
	if a.round > 0 || !l.repeatKnown() {
		l.search()
	}
	if !l.made {
		j.failures[circumstances] = a.round + 1
		j.queue(a.from, a.aim, a.round+1)
		return j.closest
	}
	// Another way of making it may end somewhere better.
	j.queue(a.from, a.aim, a.round+2)
	return closest
}

func (j *journey) queue(from *situation, a *aim, round int) {
	if len(j.attempts) >= mostAttempts {
		return
	}
	priority := [3]int{roundCost*round - from.done + from.idle/idleLegs, from.idle}
	if j.best.Steps != nil {
		priority = [3]int{round, from.ticks}
	}
	if a.purpose != toFinish {
		way := a.Box.Centre().Sub(from.feet)
		priority[2] = 1 + way.X.Abs().Floor() + way.Y.Abs().Floor()
	}
	heap.Push(&j.attempts, attempt{from, a, round, priority})
}

// arrive adds the world as a situation, and reports whether it is a new one. After the first round of a leg, less of a
// difference will do.
func (j *journey) arrive(parent *situation, leg replay.Script, round int) bool {
	w := j.world
	story, done, wanted := j.story(w)
	player := w.Player()
	place := func(grain int, speed fix.Num) uint64 {
		feet, key := player.Feet(), Mix(Mix(story, w.Room.Index), grain)
		if key = Mix(Mix(key, feet.X.Floor()>>grain), (feet.Y.Floor()-1)>>grain); j.grounded && !player.Grounded {
			key = Mix(Mix(key, int(player.Vel.X/speed)), int(player.Vel.Y/speed)<<1|1)
		}
		return key
	}
	coarse, fine := place(5, 3*fix.One), place(3, fix.One)
	if j.seen[fine] || round == 0 && j.seen[coarse] || j.stored > mostStored {
		return false
	}
	s := &situation{parent: parent, leg: leg, state: w.Save(nil), ticks: w.Tick(), feet: player.Feet(), done: done}
	if parent != nil && done <= parent.done {
		s.idle = parent.idle + 1
	}
	j.seen[coarse], j.seen[fine], j.stored = true, true, j.stored+len(s.state)
	for _, a := range j.aimsNow(w, wanted) {
		j.queue(s, a, 0)
	}
	return true
}

// story sums up what has been done that may open or close a way: as a key, and as a count. It also counts what the goal
// still wants.
func (j *journey) story(w *sim.World) (key uint64, done, wanted int) {
	key = Mix(w.VariableHash(), j.standing(w))
	done = j.standing(w)
	for range w.Variables() {
		done++
	}
	for _, room := range j.stage.Rooms {
		if key = Mix(key, j.changesIn(w, room)); w.Visited(room) {
			done++
		}
		for _, a := range j.rooms[room.Index].aims {
			if a.purpose == toUse && w.Gone(a.Actor) {
				done += 2 // more than the variable that it may have used up
			}
		}
		if j.goal.Wanted != nil {
			for _, box := range j.goal.Wanted(w, room) {
				key, wanted = Mix(Mix(key, box.Min.X), box.Min.Y), wanted+1
			}
		}
	}
	for a := range j.spawnedThatMatter(w) {
		key = Mix(key, len(w.Kind(a).Name))
	}
	return key, done - wanted, wanted
}

// changesIn hashes what has changed for good in a room that bears on the way through it. It is 0 if nothing has.
func (j *journey) changesIn(w *sim.World, room *sim.Room) (key uint64) {
	for _, a := range j.rooms[room.Index].aims {
		if a.purpose != toUse {
			continue
		}
		if state, _ := w.Kept(a.Actor); state >= 0 || w.Gone(a.Actor) {
			key = Mix(Mix(key, a.id), state)
		}
	}
	for cell, role := range w.SetTiles(room) {
		key = Mix(Mix(Mix(key, cell.X), cell.Y), len(role))
	}
	return key
}

func (j *journey) standing(w *sim.World) int {
	if planner, ok := j.stage.Rules.(Planner); ok {
		return planner.Standing(w)
	}
	return 0
}

// circumstances is the same for legs that will fare alike: with one aim, from about one place, in a room that is in one
// state. What has happened elsewhere does not count, which spares most of a dungeon's failures.
func (j *journey) circumstances(a *aim) uint64 {
	w := j.world
	feet := w.Player().Feet()
	key := Mix(Mix(Mix(j.roomState(), a.id), feet.X.Floor()>>4), feet.Y.Floor()>>4)
	if !w.Player().Grounded {
		key = Mix(Mix(key, w.Player().Vel.X.Floor()), w.Player().Vel.Y.Floor())
	}
	return key
}

func (j *journey) roomState() uint64 {
	w := j.world
	key := Mix(j.changesIn(w, w.Room), j.standing(w))
	for _, name := range j.rooms[w.Room.Index].reads {
		key = Mix(key, w.Variable(name))
	}
	return key
}

// guideTo returns a guide from where the world stands to an aim. Making one charts the room, so they are kept.
func (j *journey) guideTo(a *aim) Guide {
	key := Mix(j.roomState(), a.id)
	if guide := j.guides[key]; guide != nil {
		return guide
	}
	if j.charted += len(a.Room.Grid.Cells); j.charted > mostCharted {
		j.guides, j.charted = map[uint64]Guide{}, len(a.Room.Grid.Cells)
	}
	target := &a.Target
	if a.purpose == toFinish {
		target = nil
	}
	j.guides[key], _ = j.newGuide(Finish, target) // one that the genre cannot make fails its leg
	return j.guides[key]
}
