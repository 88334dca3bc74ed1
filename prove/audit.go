package prove

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// auditMemory is what an audit may need.
const auditMemory = allMemory / 2

// audit is the state of one call to Audit.
type audit struct {
	*expedition
	Findings
}

// Audit explores a level for softlocks, measures the jumps of its easiest route, and tries it without each item. It
// uses every core.
//
// If ctx ends first, the findings are what is known so far.
// The error says that the level has no goal.
func Audit(ctx context.Context, stage *sim.Stage, options AuditOptions) (Findings, error) {
	if options.Timeout == 0 && options.Nodes == 0 {
		options.Timeout = DefaultAuditTimeout
	}
	if lacking := stage.Game.LackingCode(); lacking != "" {
		return Findings{Verdict: Unknown, Reason: lacking}, nil
	}
	kept := cmp.Or(options.Memory, &Memory{})
	kept.turn.Lock()
	defer kept.turn.Unlock()
	defer kept.release()
	need := max(memoryFor(stage), auditMemory)
	if memory.Acquire(ctx, need) != nil {
		return Findings{Verdict: Unknown, Reason: interrupted}, nil //nolint:nilerr // that is what is known so far
	}
	defer memory.Release(need)
	started := time.Now()
	s := newSearch(ctx, stage, Goals(stage.Game)[0], Options{Goal: Finish, Seed: options.Seed, Timeout: options.Timeout, Nodes: options.Nodes})
	if err := s.checkGoal(); err != nil {
		return Findings{}, err
	}
	a := &audit{Findings: Findings{Verdict: Unknown, Hardest: MostSlack}}
	refutation := s.refute()
	switch {
	case refutation.Reason != "":
		a.Verdict, a.Reason = Unbeatable, refutation.Reason
	case s.hasPlaces():
		a.expedition = newExpedition(s, kept, logic.Condition{})
		a.ahead, a.report, a.study.blunders = 16, options.Progress, true
		if len(stage.Rooms) == 1 || a.study.pusher != nil {
			a.least = usual
		}
		if a.run(); a.err != nil {
			return Findings{}, a.err
		}
	default:
		if err := a.runWithoutPlaces(s); err != nil {
			return Findings{}, err
		}
	}
	if a.Verdict == Unknown {
		a.Reason = s.whyUnknown(refutation)
	}
	a.Nodes, a.Simulated, a.Elapsed = s.reached, s.simulated, time.Since(started)
	return a.Findings, s.world.Fault()
}

func newExpedition(s *search, memory *Memory, demand logic.Condition) *expedition {
	s.world.Restore(s.origin)
	e := &expedition{search: s, memory: memory, demand: demand, efforts: map[uint64]effort{}, talks: map[uint64][]*effect{}}
	e.heeded = heeded{map[sim.Ref]bool{}, map[*sim.Room][]foothold{}}
	e.study = newStudy(s.world, s.goal, demand, true, e.heeded)
	memory.keepOnly(e.study, s.Seed)
	return e
}

func (e *expedition) studyAgain(lean bool) {
	e.world.Restore(e.origin)
	blunders := e.study.blunders
	e.study, e.talks = newStudy(e.world, e.goal, e.demand, lean, e.heeded), map[uint64][]*effect{}
	e.study.blunders = blunders
}

// runWithoutPlaces audits a level that is won by lasting or by shooting. Nothing there can hold the player for ever.
func (a *audit) runWithoutPlaces(s *search) (err error) {
	if s.guide, err = s.newGuide(Finish, nil); err != nil {
		return err
	}
	if s.findWin(lastDryRound); s.best.Steps == nil {
		a.Route = s.trace(s.closest)
		return nil
	}
	a.Verdict, a.Route = Clear, s.trace(s.best)
	a.Replay, err = s.record(s.best, nil, s.won)
	return err
}

// limit gives the search some quarters of the whole budget in all, so that what it finds can still be followed up.
func (a *audit) limit(whole Options, started time.Time, quarters int) {
	a.search.Nodes, a.deadline = (whole.Nodes*quarters+3)/4, started.Add(whole.Timeout/4*time.Duration(quarters))
	a.stopped = ""
	a.checkBudget()
}

func (a *audit) run() {
	whole, started := a.Options, time.Now()
	if isPlain(a.stage) {
		a.limit(whole, started, 1)
		a.searchPlainly()
		a.plainWin = a.best
		a.limit(whole, started, 4)
	}
	x, win, won := a.searchFromStart()
	if !won && a.err == nil && (a.plainWin.Steps != nil || a.searchPlainly()) {
		win, won = played{script: a.best}, true
	}
	if a.noteGround(x); !won {
		a.Route = a.trace(x.furthest(win))
		return
	}
	a.limit(whole, started, 3)
	ended := x.explore(nil)
	if ended && a.lookCloser(x, true) {
		x, ended = a.exploreAgain(x)
	}
	var doubts []string
	var cutShort string
	findTraps := func() (misled []*graph) {
		cutShort, a.study = a.stopped, x.study
		a.limit(whole, started, 4)
		if a.noteGround(x); x.wins > 0 {
			a.Traps, doubts, misled = x.findTraps()
		}
		return misled
	}
	// A way out that only the search from a trap has found shows that the graphs there are too coarse.
	if misled := findTraps(); ended && a.tryHarder(misled, thorough) {
		a.limit(whole, started, 3)
		x, ended = a.exploreAgain(x)
		findTraps()
	}
	win = a.easiest(x, win)
	if a.Replay, a.err = a.recordWin(win); ended {
		a.findUnreached(x)
	}
	a.findOptional(win)
	a.judge(x, cmp.Or(cutShort, a.stopped), doubts)
}

// exploreAgain sets out afresh until there is nothing to look closer at. It returns the last explorer that has a win, and
// whether exploring came to an end.
func (a *audit) exploreAgain(x *explorer) (last *explorer, ended bool) {
	for {
		a.world.Restore(a.origin)
		again := a.newExplorer(a.world, nil, nil)
		if ended = again.explore(nil); again.wins > 0 {
			x = again
		}
		if !ended || !a.lookCloser(x, false) {
			return x, ended
		}
	}
}

// closerTicks is how many ticks the quick graphs that are explored again for no particular reason may have taken.
const closerTicks = 1_800_000

// lookCloser picks graphs to explore again with more effort, and reports whether there are any. At first those are as
// many as there is time for, starting with the settings in which the player can do most. Then they are where the player
// seems to get stuck, and last all that they are stuck in.
func (a *audit) lookCloser(x *explorer, first bool) (some bool) {
	if first {
		var graphs []*graph
		for _, s := range x.richest() {
			if s != nil {
				graphs = append(graphs, s.area.graph)
			}
		}
		left := int64(closerTicks)
		for _, g := range slices.Concat(graphs, x.used) {
			if g.ticks < left && a.tryHarder([]*graph{g}, usual) {
				left, some = left-g.ticks, true
			}
		}
	}
	// Nothing is said to be out of reach on a quick look, which has no enemies to bounce on.
	for _, s := range x.richest() {
		if s != nil && slices.ContainsFunc(x.roomOf(s.area).things, x.hasMissed) {
			some = a.tryHarder([]*graph{s.area.graph}, usual) || some
		}
	}
	h := x.weigh(nil)
	var brinks []*graph
	for _, m := range x.missteps(h) {
		brinks = append(brinks, x.situations[m.to].area.graph)
	}
	if some = a.tryHarder(brinks, usual) || some; some || x.heedTalkers() || x.heedFootholds() {
		return true
	}
	return a.tryHarder(x.stuckGraphs(h), usual) || x.sortIntoLots(h)
}

func (a *audit) judge(x *explorer, stopped string, doubts []string) {
	switch a.Verdict = Incomplete; {
	case stopped != "":
		rooms := map[string]bool{}
		for _, g := range x.used {
			rooms[g.name] = true
		}
		a.Reason = fmt.Sprintf("%s after %d places in %d of %d rooms", stopped, a.Places, len(rooms), len(a.stage.Rooms))
	case x.wins == 0:
		a.Reason = "a win was found, but by a way that exploring missed"
	case doubts != nil:
		a.Reason = "there may be a softlock where " + doubts[0] + ", but play could neither show that nor rule it out"
	default:
		a.Verdict = Clear
	}
	if a.Traps != nil {
		a.Verdict = Trapped
	}
}

func (a *audit) noteGround(x *explorer) {
	areas := x.areas()
	a.Ground, a.Falls, a.Places = x.groundOf(areas), a.study.falls, 0
	for _, at := range areas {
		a.Places += len(at.places) * oneIf(at.resting)
	}
}

// easiest plays the win again with its jumps measured, and then tries the ways round the hardest: without the leg that
// has it, and then without the leg before, which may have come into the room at the wrong place.
func (a *audit) easiest(x *explorer, known played) played {
	best, bestLegs, ok := x.playWin(easily, maps.Clone(a.unplayable))
	if !ok {
		return known
	}
	x.setbacks = fewSetbacks
	for back := range 2 {
		banned, legs := maps.Clone(a.unplayable), bestLegs
		for range 2 * mostPlans >> back {
			count := len(banned)
			for i := back; i < len(legs); i++ {
				if l := &legs[i]; l.slack > 0 && l.slack <= best.hardest() && l.slack < MostSlack {
					x.banLeg(banned, &legs[i-back])
				}
			}
			if len(banned) == count {
				break
			}
			var next played
			if next, legs, ok = x.playWin(easily, banned); !ok {
				break
			}
			if next.hardest() > best.hardest() {
				best, bestLegs = next, legs
			}
		}
	}
	return best
}

func (a *audit) findOptional(win played) {
	var names []string
	for _, r := range a.study.rooms {
		for _, t := range r.things {
			for _, use := range t.uses {
				if t.item && use.Sets {
					names = append(names, use.Variable)
				}
			}
		}
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if a.winsWithout(name, win) {
			a.Optional = append(a.Optional, name)
		}
	}
}

// largeAudit is the nodes after which there is no time to look harder for a way round each item.
const largeAudit = 1_000_000

// winsWithout reports whether a known win, or any other that is found, can be played with a variable kept at 0.
func (a *audit) winsWithout(name string, known played) bool {
	from := &sim.Progress{Without: []string{name}}
	if a.winsAgain(known, from) {
		return true
	}
	if a.stopped != "" || a.err != nil {
		return false
	}
	w := a.stage.NewWorld(a.Seed, from)
	start := w.Save(nil)
	harder := usual
	if a.reached > largeAudit {
		harder = a.least
	}
	_, other, won := a.searchFrom(start, from, harder, a.least)
	if !won && len(a.stage.Rooms) == 1 && !a.isRefuted(w) {
		other.script = a.winPlainlyFrom(start)
	}
	return a.winsAgain(other, from)
}

// winsAgain plays a route in a fresh world.
func (a *audit) winsAgain(route played, from *sim.Progress) bool {
	w := a.stage.NewWorld(a.Seed, from)
	for input := range route.script.Inputs() {
		if w.Step(input); w.Outcome() != sim.Playing {
			break
		}
	}
	a.simulated += int64(w.Tick())
	a.pause()
	return a.won(w)
}

// hasMissed reports whether a thing is an item or an exit that has never been touched.
func (x *explorer) hasMissed(t *thing) bool {
	return (t.item || t.declares(sim.Travels)) && !slices.ContainsFunc(x.used, func(g *graph) bool { return g.name == t.room.Name && g.touched[t.index] })
}

func (a *audit) findUnreached(x *explorer) {
	for _, r := range a.study.rooms {
		if !slices.ContainsFunc(x.used, func(g *graph) bool { return g.name == r.Name }) {
			a.Unreached = append(a.Unreached, Unreached{"room", r.Room, r.Bounds})
		}
		for _, t := range r.things {
			if x.hasMissed(t) {
				a.Unreached = append(a.Unreached, Unreached{[...]string{"exit", "item"}[oneIf(t.item)], r.Room, t.box})
			}
		}
	}
}

func (a *audit) recordWin(win played) (*replay.Replay, error) {
	a.Route, a.Hardest = a.trace(win.script), win.hardest()
	for _, j := range win.jumps {
		a.Jumps = append(a.Jumps, Jump{a.Route[max(j.from-1, 0)], j.slack, max(j.from-1, 0), min(j.to, len(a.Route))})
	}
	record, err := a.record(win.script, nil, a.won)
	return record, cmp.Or(a.err, err)
}
