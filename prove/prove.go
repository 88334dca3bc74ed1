// Package prove searches for inputs that win a level. It plays the game's real rules, custom actors included, and
// knows no genre: a [Guide] supplies the moves, an estimate and a key for merging states.
package prove

import (
	"context"
	"runtime"
	"time"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// Verdict is the answer for one level.
type Verdict string

// The verdicts.
const (
	// Beatable means that a replay was found, was played again from a fresh world, and won.
	Beatable Verdict = "beatable"
	// Unbeatable means that no inputs can win, by an argument that cannot be wrong.
	Unbeatable Verdict = "unbeatable"
	// Unknown means neither, within the budget.
	Unknown Verdict = "unknown"
)

// DefaultTimeout is the budget of a search that is given none.
const DefaultTimeout = 10 * time.Second

// Options says what to search for, and for how long. The zero Options is a search for any win with seed 0.
type Options struct {
	Goal  Goal
	Seed  uint64
	Carry sim.Carry
	// Timeout and Nodes are the budget. With Nodes alone, the result is the same on every machine.
	Timeout time.Duration
	Nodes   int
	// Fastest goes on improving the time until the budget is spent.
	Fastest bool
	// Human allows a change of input at most every HumanTicks.
	Human bool
	// Survey adds a second, wandering search that fills in the Result's Ground and Targets.
	Survey bool
	// Progress, if set, is called now and then with the nodes so far.
	Progress func(nodes int)
}

// Result is what a search found.
type Result struct {
	Verdict Verdict
	// Reason says why the level is Unbeatable, or why the search stopped at Unknown.
	Reason string
	// Replay is the win; Ticks is its length: the best found, not the best possible.
	Replay *replay.Replay
	Ticks  int
	// Route is the middle of the player on each tick of the win, or else of the closest approach.
	Route []fix.Vec
	// Nodes counts the states reached, and Simulated the ticks played to reach them.
	Nodes     int
	Simulated int64
	Elapsed   time.Duration

	// Ground is places where the player's feet stood, about one for each half tile.
	Ground []fix.Vec
	// Targets is the level's goal and things to collect.
	Targets []Surveyed
	// SurveyCutShort is whether the budget ended the survey, which then says less about what it did not reach.
	SurveyCutShort bool
}

// Surveyed is a Target, and whether a search touched it.
type Surveyed struct {
	Target
	Touched bool
}

// cores admits one search for each core, and no more than fit in 1 GiB together.
var cores = make(chan struct{}, min(runtime.GOMAXPROCS(0), 8))

// Level searches one level, on one core. Calls from several goroutines take turns at the cores, and a search's clock
// starts when it gets one.
//
// If ctx ends first, the result is what is known so far.
// The error says that the level lacks what the goal needs, or that its genre cannot be searched.
func Level(ctx context.Context, stage *sim.Stage, options Options) (Result, error) {
	if options.Goal == "" {
		options.Goal = Finish
	}
	if options.Timeout == 0 && options.Nodes == 0 {
		options.Timeout = DefaultTimeout
	}
	guided, ok := stage.Rules.(Guided)
	if !ok {
		return Result{}, stage.Level.Problem("", "the %s genre cannot be searched; make its rules a prove.Guided", stage.Game.Genre)
	}
	select {
	case cores <- struct{}{}:
		defer func() { <-cores }()
	case <-ctx.Done():
		return Result{Verdict: Unknown, Reason: interrupted}, nil
	}
	started := time.Now()
	s := newSearch(ctx, stage, options)
	var err error
	if s.guide, err = guided.Guide(Brief{Goal: options.Goal, Human: options.Human, Start: s.world}); err != nil {
		return Result{}, err
	}
	result := s.decide()
	if err := s.confirm(&result); err != nil {
		return Result{}, err
	}
	result.Nodes, result.Simulated = s.reached, s.simulated
	if options.Survey {
		s.survey(guided, &result)
	}
	result.Elapsed = time.Since(started)
	return result, nil
}

// decide looks for a refutation, then for a win, then for a better one.
func (s *search) decide() Result {
	if refuter, ok := s.guide.(Refuter); ok {
		if reason := refuter.Refute(); reason != "" {
			return Result{Verdict: Unbeatable, Reason: reason}
		}
	}
	if s.findWin(); s.best == nil {
		return Result{Verdict: Unknown, Reason: s.stopped}
	}
	for round := 0; s.Fastest && s.stopped == ""; round++ {
		s.explore(fasterWinPlan(round))
		s.checkBudget()
	}
	return Result{Verdict: Beatable}
}

// confirm plays the best script in a fresh world, so that a "yes" owes nothing to the search's own bookkeeping.
func (s *search) confirm(result *Result) (err error) {
	if result.Verdict != Beatable {
		result.Route = s.trace(s.closest)
		return nil
	}
	run := replay.NewRun(s.stage, s.Seed, s.Carry, false)
	for input := range s.best.Inputs() {
		if err := run.Step(input); err != nil {
			return err
		}
	}
	if !s.won(run.World) {
		return s.stage.Level.Problem("", "a win did not win when played again, so an actor keeps state outside its struct; find it with simtest.Deterministic")
	}
	result.Ticks, result.Route = run.Ticks(), s.trace(s.best)
	result.Replay, err = run.Replay()
	return err
}
