package prove

import (
	"context"
	"slices"
	"time"

	"github.com/tickcade/tickcade/internal/pace"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

const interrupted = "interrupted"

// search is the state of one call to Level.
type search struct {
	Options
	ctx      context.Context
	deadline time.Time
	stage    *sim.Stage
	goal     sim.Goal
	guide    Guide
	world    *sim.World
	origin   sim.Snapshot // of the level
	start    sim.Snapshot // of this search
	quest    *quest       // nil if it is for a win
	// watch, if set, sees every tick that is played, and ends the round by returning true.
	watch func(*sim.World) bool

	plan      plan
	tree      tree
	seen      keyTable // the time at which each key was first reached
	waited    keyTable // the keys that waits have gone on through, and when
	frontier  frontier
	snapshots snapshotRing
	current   sim.Snapshot
	moves     []Move
	path      []int32
	roundOver bool

	best, closest replay.Script
	bestTicks     int
	leastEstimate int
	reached       int
	simulated     int64
	stopped       string // why the budget is spent
}

func newSearch(ctx context.Context, stage *sim.Stage, goal sim.Goal, options Options) *search {
	return searchIn(ctx, stage.NewWorld(options.Seed, options.From), goal, options)
}

func searchIn(ctx context.Context, w *sim.World, goal sim.Goal, options Options) *search {
	s := &search{Options: options, ctx: ctx, stage: w.Stage, goal: goal, world: w, leastEstimate: Hopeless}
	s.origin = s.world.Save(nil)
	s.start = s.origin
	s.frontier.tree = &s.tree
	s.startClock()
	return s
}

// newGuide makes a guide from where the world stands.
func (s *search) newGuide(goal string, target *Target) (Guide, error) {
	return guideFor(Request{Goal: goal, Human: s.Human, Start: s.world, Target: target})
}

func (s *search) key() uint64 { return s.guide.Key(s.world, s.plan.fineness) + storyKey(s.world, true) }

func (s *search) region() uint64 { return s.guide.Region(s.world) + storyKey(s.world, false) }

func (s *search) startClock() {
	if s.stopped = ""; s.Timeout > 0 {
		s.deadline = time.Now().Add(s.Timeout)
	}
}

func (s *search) checkBudget() {
	switch {
	case s.Nodes > 0 && s.reached >= s.Nodes:
		s.stopped = "the budget of nodes was spent"
	case s.ctx.Err() != nil:
		s.stopped = interrupted
	case s.Timeout > 0 && time.Now().After(s.deadline):
		s.stopped = "the time ran out"
	}
	if s.Progress != nil {
		s.Progress(s.reached)
	}
}

func (s *search) won(w *sim.World) bool {
	return w.Outcome() == sim.Won && s.goal.Met(w)
}

func (s *search) spoilt(w *sim.World) bool { return s.Goal == NoDamage && w.Harmed() }

// explore runs one round from the start, until it wins, fills its memory, spends the budget or runs dry.
func (s *search) explore(p plan) (ranDry bool) {
	s.plan, s.roundOver = p, false
	s.tree.reset()
	s.seen.reset()
	s.waited.reset()
	s.frontier.reset(p.crowding)
	s.snapshots.reset()
	s.world.Restore(s.start)
	root := s.tree.add(node{parent: none, ticks: int32(s.world.Tick()), priority: int64(p.greed) * int64(s.guide.Estimate(s.world))})
	s.frontier.push(s.region(), root)
	s.follow(root, p.along)
	closest := int32(none)
	checked, nearerAt := s.simulated, s.tree.size
	for !s.roundOver && s.stopped == "" && s.tree.size < p.most && (p.patience == 0 || s.tree.size-nearerAt < p.patience) {
		at := s.frontier.pop()
		if ranDry = at == none; ranDry {
			break
		}
		if nearer := s.expand(at); nearer != none {
			if closest, nearerAt = nearer, s.tree.size; s.quest != nil {
				s.quest.giveUpAt = s.reached + s.quest.patience
			}
		}
		if s.quest != nil && s.roundsOver() {
			break
		}
		if s.simulated-checked > 2048 || s.Nodes > 0 && s.reached >= s.Nodes {
			checked = s.simulated
			s.checkBudget()
		}
	}
	if closest != none {
		s.closest = s.tree.script(closest)
	}
	return ranDry
}

// follow adds a chain of nodes along a script.
func (s *search) follow(at int32, script replay.Script) {
	const longestLink = 12
	for _, step := range script.Steps {
		for left := step.Ticks; left > 0; left -= longestLink {
			length := min(left, longestLink)
			for range length {
				s.world.Step(step.Input)
			}
			if s.world.Outcome() != sim.Playing {
				return
			}
			at = s.tree.add(node{
				parent: at, input: s.tree.intern(step.Input), length: uint16(length), ticks: int32(s.world.Tick()),
				priority: int64(s.plan.greed) * int64(s.guide.Estimate(s.world)),
			})
			s.frontier.push(s.region(), at)
		}
	}
}

// expand tries every move from a node. It returns the child that is nearer the goal than any state before, if any.
func (s *search) expand(at int32) (nearest int32) {
	nearest = none
	from := *s.tree.node(at)
	if s.quest == nil && s.best.Steps != nil && int(from.ticks) >= s.bestTicks {
		return none
	}
	s.revisit(at)
	if s.moves = s.moves[:0]; s.world.Holding() != nil {
		s.moves = movesInHold(s.world, s.moves)
	} else {
		s.moves = s.guide.Moves(s.world, s.plan.fineness, s.moves)
	}
	for i := range s.moves {
		if s.roundOver || s.Nodes > 0 && s.reached >= s.Nodes {
			break
		}
		if i > 0 {
			s.world.Restore(s.current)
		}
		move := &s.moves[i]
		length, passed := s.play(move)
		s.reached++
		child := node{parent: at, length: uint16(length), ticks: from.ticks + int32(length), cost: from.cost + int32(length)}
		if move.Waits && !s.plan.exactTime {
			child.cost = from.cost + int32(min(length, waitCost))
		}
		if added, estimate := s.consider(child, replay.Canonical(move.Input), passed); estimate < s.leastEstimate {
			s.leastEstimate, nearest = estimate, added
		}
	}
	return nearest
}

// play makes a move, and returns how many ticks it took.
func (s *search) play(move *Move) (length int, passed passage) {
	w, least, most := s.world, 1, min(max(move.Ticks, 1), 1<<16-1)
	if s.Human {
		least, most = HumanTicks, max(most, HumanTicks)
	}
	var key uint64
	if move.Waits {
		key = s.key()
	}
	pace.Yield()
	input, held := replay.Canonical(move.Input), w.Holding()
	for length < most && w.Outcome() == sim.Playing {
		w.Step(input)
		if length++; s.quest != nil {
			passed = max(passed, passageIn(w))
		}
		if s.watch != nil && s.watch(w) {
			s.roundOver = true
		}
		if length < least {
			continue
		}
		if passed != noPassage || w.Holding() != held {
			break
		}
		// A key costs as much as a tick, so a long wait looks only now and then.
		if move.Waits && length%4 == 0 {
			before := key
			if key = s.key(); key != before && s.endsWait(key) {
				break
			}
		}
		if move.UntilLanding {
			if player := w.Player(); player != nil && player.Grounded {
				break
			}
		}
	}
	s.simulated += int64(length)
	return length, passed
}

// endsWait reports whether a wait should stop at a key that it has come to. It goes on through states that were seen,
// since two platforms may take many laps to meet, unless another wait has gone that way at about this time.
func (s *search) endsWait(key uint64) bool {
	if s.plan.exactTime || !s.seen.has(key) {
		return true
	}
	_, passed := s.waited.find(Mix(key, s.world.Tick()/sameTime))
	return passed
}

// consider keeps the state that the world is now in, unless it is lost, hopeless or like one seen before.
func (s *search) consider(child node, input sim.Input, passed passage) (added int32, estimate int) {
	w := s.world
	script := func() replay.Script { return s.tree.script(child.parent).Append(input, int(child.length)) }
	if s.spoilt(w) {
		return none, Hopeless
	}
	if s.quest != nil && s.quest.ends(w, passed, script) {
		s.roundOver = s.roundOver || s.quest.found
		return none, Hopeless
	}
	if w.Outcome() != sim.Playing {
		if s.watch == nil && s.won(w) && (s.best.Steps == nil || w.Tick() < s.bestTicks) {
			s.best, s.bestTicks, s.roundOver = script(), w.Tick(), true
		}
		return none, Hopeless
	}
	earliest, known := s.seen.find(s.key())
	if known && (!s.plan.exactTime || *earliest <= child.ticks) {
		return none, Hopeless
	}
	*earliest = child.ticks
	if estimate = s.guide.Estimate(w); estimate >= Hopeless {
		return none, Hopeless
	}
	child.input = s.tree.intern(input)
	child.priority = 16*int64(child.cost) + int64(s.plan.greed)*int64(estimate)
	added = s.tree.add(child)
	s.frontier.push(s.region(), added)
	return added, estimate
}

// revisit puts the world in a node's state, by playing on from its nearest ancestor whose snapshot is still kept.
func (s *search) revisit(at int32) {
	s.path = s.path[:0]
	from := s.start
	for n := at; s.tree.node(n).parent != none; n = s.tree.node(n).parent {
		if kept := s.snapshots.get(s.tree.node(n).snapshot); kept != nil {
			from = kept
			break
		}
		s.path = append(s.path, n)
	}
	s.world.Restore(from)
	s.current = s.current[:0]
	for left, n := range slices.Backward(s.path) {
		step := s.tree.node(n)
		for range step.length {
			s.world.Step(s.tree.input(step.input))
		}
		s.simulated += int64(step.length)
		// Keeping the parent serves the node's siblings, and one in sixteen of the rest serves its cousins.
		if left <= 1 || left%16 == 0 {
			s.current = s.world.Save(s.current)
			step.snapshot = s.snapshots.put(s.current)
		}
	}
	if len(s.current) == 0 {
		s.current = append(s.current, from...)
	}
}
