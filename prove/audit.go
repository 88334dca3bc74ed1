package prove

import (
	"cmp"
	"context"
	"fmt"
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
		a.ahead, a.least, a.report, a.study.blunders = 16, usual, options.Progress, true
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
	a.Findings.Nodes, a.Simulated, a.Elapsed = s.reached, s.simulated, time.Since(started)
	return a.Findings, s.world.Fault()
}

func newExpedition(s *search, memory *Memory, demand logic.Condition) *expedition {
	s.world.Restore(s.origin)
	e := &expedition{search: s, study: newStudy(s.world, s.goal, demand), memory: memory, demand: demand, efforts: map[uint64]effort{}, talks: map[uint64][]*effect{}}
	memory.keepOnly(e.study, s.Seed)
	return e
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
	x, win, won := a.searchFrom(a.origin, nil, utmost)
	if !won && a.stopped == "" && a.err == nil {
		won = a.searchPlainly()
		win = played{script: a.best}
	}
	if a.noteGround(x); !won {
		a.Route = a.trace(x.furthest(win))
		return
	}
	a.limit(whole, started, 3)
	ended := x.explore(nil)
	for ended && a.tryHarder(x.stuckGraphs(x.weigh(nil)), thorough) {
		a.world.Restore(a.origin)
		again := a.newExplorer(a.world, nil, false)
		if ended = again.explore(nil); again.wins > 0 {
			x = again
		}
	}
	cutShort := a.stopped
	a.limit(whole, started, 4)
	var doubts []string
	if a.noteGround(x); x.wins > 0 {
		a.Traps, doubts = x.findTraps()
	}
	win = a.easiest(x, win)
	if a.Replay, a.err = a.recordWin(win); ended {
		a.findUnreached(x)
	}
	a.findOptional(win)
	a.judge(x, cmp.Or(cutShort, a.stopped), doubts)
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
		a.Reason = "there may be a softlock where " + doubts[0] + ", but no play was found that gets there"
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

// easiest plays the win again with its jumps measured, and then tries the ways round the hardest.
func (a *audit) easiest(x *explorer, known played) (best played) {
	banned := map[ban]bool{}
	best, legs, ok := x.playWin(easily, banned)
	if !ok {
		return known
	}
	for range 2 * mostPlans {
		count := len(banned)
		for i := range legs {
			if l := &legs[i]; l.slack > 0 && l.slack <= best.hardest() && l.slack < MostSlack {
				x.banLeg(banned, l)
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
			best = next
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
		from := &sim.Progress{Without: []string{name}}
		won := a.winsAgain(win, from)
		if !won && a.stopped == "" && a.err == nil {
			var other played
			if _, other, won = a.searchFrom(a.stage.NewWorld(a.Seed, from).Save(nil), from, usual); won {
				won = a.winsAgain(other, from)
			}
		}
		if won {
			a.Optional = append(a.Optional, name)
		}
	}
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

func (a *audit) findUnreached(x *explorer) {
	for _, r := range a.study.rooms {
		graphs := slices.DeleteFunc(slices.Clone(x.used), func(g *graph) bool { return g.name != r.Name })
		if len(graphs) == 0 {
			a.Unreached = append(a.Unreached, Unreached{"room", r.Room, r.Bounds})
		}
		for _, t := range r.things {
			switch {
			case slices.ContainsFunc(graphs, func(g *graph) bool { return g.touched[t.index] }):
			case t.item:
				a.Unreached = append(a.Unreached, Unreached{"item", r.Room, t.box})
			case t.declares(sim.Travels):
				a.Unreached = append(a.Unreached, Unreached{"exit", r.Room, t.box})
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
