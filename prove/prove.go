// Package prove searches for inputs that win a level. It plays the game's real rules, custom actors included, and
// knows no genre: a [Guide] supplies the moves, an estimate and a key for merging states.
package prove

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/logic"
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

// The budget of a search that is given none. A level of several rooms may be a whole game.
const defaultTimeout, defaultRoomsTimeout = 10 * time.Second, 30 * time.Second

// Options says what to search for, and for how long. The zero Options is a search for any win with seed 0.
type Options struct {
	// Goal is Finish, NoDamage, the name of one of the genre's own, or a condition that must hold as the level is won.
	Goal string
	Seed uint64
	From *sim.Progress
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
	Route []Spot
	// Nodes counts the states reached, and Simulated the ticks played to reach them.
	Nodes     int
	Simulated int64
	Elapsed   time.Duration

	// Ground is places where the player's feet stood, about one for each half tile.
	Ground []Spot
	// Targets is the level's goal and things to collect.
	Targets []Surveyed
	// SurveyCutShort is whether the budget ended the survey, which then says less about what it did not reach.
	SurveyCutShort bool
}

// Spot is a place in a room.
type Spot struct {
	Room *sim.Room
	At   fix.Vec
}

// Surveyed is a Target, and whether a search touched it.
type Surveyed struct {
	Target
	Touched bool
}

// Searches take turns, so that there is at most one for each core, and together they stay within 1 GiB.
const (
	allMemory    = 800 << 20
	searchMemory = 100 << 20
	// cellMemory is what a guide may need for each cell of a room, up to mostMemory.
	cellMemory = 340
	mostMemory = 600 << 20
)

var memory = semaphore.NewWeighted(allMemory)

func memoryFor(stage *sim.Stage) int64 {
	cells := 0
	for _, room := range stage.Rooms {
		cells = max(cells, len(room.Grid.Cells))
	}
	need := searchMemory + cellMemory*int64(cells)
	if len(stage.Rooms) > 1 || len(stage.Uses()) > len(stage.Game.Book.Variables) {
		need += searchMemory // for an explorer
	}
	return min(max(need, allMemory/int64(runtime.GOMAXPROCS(0))), max(mostMemory, allMemory/int64(runtime.GOMAXPROCS(0))))
}

// Goals lists those that a game can be searched for.
func Goals(game *sim.Game) []sim.Goal {
	always := func(*sim.World) bool { return true }
	unhurt := func(w *sim.World) bool { return !w.Harmed() }
	return slices.Concat([]sim.Goal{{Name: Finish, Help: "in any way", Met: always}}, game.Goals, []sim.Goal{{Name: NoDamage, Help: "unhurt", Met: unhurt}})
}

// GoalNamed returns one of a game's Goals, or else the goal of winning while a condition holds. The name "" is Finish.
func GoalNamed(game *sim.Game, name string) (sim.Goal, error) {
	goal, _, err := parseGoal(game, name)
	return goal, err
}

func parseGoal(game *sim.Game, name string) (sim.Goal, logic.Condition, error) {
	var names []string
	for _, goal := range Goals(game) {
		if names = append(names, goal.Name); content.SameName(goal.Name, cmp.Or(name, Finish)) {
			return goal, logic.Condition{}, nil
		}
	}
	noSuchGoal := fmt.Errorf("the %s genre has no goal %q; %s", game.Genre, name, content.Suggest(name, names))
	demand, err := logic.ParseCondition(name)
	if err != nil {
		return sim.Goal{}, demand, fmt.Errorf("%w; and as a condition: %w", noSuchGoal, err)
	}
	lacks := func(stage *sim.Stage) string {
		if at := slices.IndexFunc(demand.Reads(), func(name string) bool { return !stage.MaySet(name) }); at >= 0 {
			return fmt.Sprintf("the goal reads %q, which nothing in the level sets; mend the name", demand.Reads()[at])
		}
		return ""
	}
	// A bare word is more likely a slip than a variable, unless some level has that variable.
	hasIt := func(level string) bool {
		stage, err := game.Stage(level)
		return err == nil && lacks(stage) == ""
	}
	if !strings.ContainsAny(name, " <>=()") && !slices.ContainsFunc(game.Levels(), hasIt) {
		return sim.Goal{}, demand, noSuchGoal
	}
	return sim.Goal{Name: name, Met: func(w *sim.World) bool { return demand.Holds(w) }, Lacks: lacks}, demand, nil
}

// Level searches one level. Calls from several goroutines take turns at the cores, and a search's clock
// starts when it gets one.
//
// If ctx ends first, the result is what is known so far.
// The error says that the level lacks what the goal needs.
func Level(ctx context.Context, stage *sim.Stage, options Options) (Result, error) {
	goal, demand, err := parseGoal(stage.Game, options.Goal)
	if err != nil {
		return Result{}, stage.Rooms[0].Problem("", "%v", err)
	}
	if goal.Lacks != nil && goal.Lacks(stage) != "" {
		return Result{}, stage.Rooms[0].Problem("", "%s, or choose another --goal", goal.Lacks(stage))
	}
	if options.Goal = goal.Name; options.Timeout == 0 && options.Nodes == 0 {
		if options.Timeout = defaultTimeout; len(stage.Rooms) > 1 {
			options.Timeout = defaultRoomsTimeout
		}
	}
	if lacking := stage.Game.LackingCode(); lacking != "" {
		return Result{Verdict: Unknown, Reason: lacking}, nil
	}
	need := memoryFor(stage)
	if memory.Acquire(ctx, need) != nil {
		return Result{Verdict: Unknown, Reason: interrupted}, nil //nolint:nilerr // that is what is known so far
	}
	defer memory.Release(need)
	started := time.Now()
	s := newSearch(ctx, stage, goal, options)
	if err := s.checkGoal(); err != nil {
		return Result{}, err
	}
	j := newJourney(s, demand)
	if s.world.Restore(s.origin); j == nil {
		if s.guide, err = s.newGuide(options.Goal, nil); err != nil {
			return Result{}, err
		}
	}
	result := s.decide(j)
	if j != nil && j.err != nil {
		return Result{}, j.err
	}
	if err := cmp.Or(s.world.Fault(), s.confirm(&result)); err != nil {
		return Result{}, err
	}
	result.Nodes, result.Simulated = s.reached, s.simulated
	if options.Survey {
		s.survey(j, &result)
	}
	result.Elapsed = time.Since(started)
	return result, nil
}

// hasPlaces reports whether the level is won by getting somewhere.
func (s *search) hasPlaces() bool {
	s.world.Restore(s.origin)
	return s.world.Player() != nil && (s.stage.Game.Book.Goal != "" || slices.ContainsFunc(s.stage.Kinds(), saysItWins))
}

func saysItWins(kind *sim.Kind) bool { return kind.Powers != sim.Anything && kind.Powers&sim.Wins != 0 }

// checkGoal reports a level that is to be won at a goal, and has nothing of the sort.
func (s *search) checkGoal() error {
	class := s.stage.Game.Book.Goal
	mayWin := func(kind *sim.Kind) bool {
		return kind.Name == class || kind.Phase != sim.PhasePlayer && kind.Powers.May(sim.Wins)
	}
	if class == "" || len(s.stage.Rooms) == 1 || s.stage.Wrapped() || slices.ContainsFunc(s.stage.Kinds(), mayWin) {
		return nil
	}
	return s.stage.Rooms[0].Problem("", "the level has no goal in any of its %d rooms, so it cannot be won; add an object of class %q", len(s.stage.Rooms), class)
}

func (s *search) refute() Refutation {
	s.world.Restore(s.origin)
	if refuter, ok := s.stage.Rules.(Refuter); ok {
		_, demand, _ := parseGoal(s.stage.Game, s.Goal) // it has been parsed before
		return refuter.Refute(Request{Goal: s.Goal, Demand: demand, Human: s.Human, Start: s.world})
	}
	if _, ok := sim.RulesAs[Refuter](s.stage); ok {
		return Refutation{Obstacle: "nothing bounds what the game's own rules or player can do"}
	}
	return Refutation{}
}

func (s *search) whyUnknown(refutation Refutation) string {
	reason := cmp.Or(s.stopped, "the search ran out of states to try, but it merges similar ones and may have missed a route")
	switch {
	case s.stopped == interrupted:
	case refutation.Obstacle != "":
		return "no win was found, and none can be ruled out: " + refutation.Obstacle
	case refutation.Doubt != "":
		reason += "; " + refutation.Doubt
	}
	return reason
}

// decide looks for a refutation, then for a win, then for a better one.
func (s *search) decide(j *journey) Result {
	refutation := s.refute()
	if refutation.Reason != "" {
		return Result{Verdict: Unbeatable, Reason: refutation.Reason}
	}
	if j != nil {
		j.travel()
	} else {
		s.findWin(lastDryRound)
	}
	if s.best.Steps == nil {
		return Result{Verdict: Unknown, Reason: s.whyUnknown(refutation)}
	}
	if s.Fastest && j != nil {
		j.hurry()
	}
	for round := 0; s.Fastest && s.guide != nil && s.stopped == ""; round++ {
		s.explore(fasterWinPlan(round))
		s.checkBudget()
	}
	return Result{Verdict: Beatable}
}

func (s *search) confirm(result *Result) (err error) {
	if result.Verdict != Beatable {
		result.Route = s.trace(s.closest)
		return nil
	}
	result.Ticks, result.Route = s.best.Ticks(), s.trace(s.best)
	result.Replay, err = s.record(s.best, s.From, s.won)
	return err
}

// record plays a script in a fresh world, so that what it is said to do owes nothing to the search's own bookkeeping.
func (s *search) record(script replay.Script, from *sim.Progress, endsRight func(*sim.World) bool) (*replay.Replay, error) {
	run := replay.NewRun(s.stage, s.Seed, from, false)
	for input := range script.Inputs() {
		if err := run.Step(input); err != nil {
			return nil, err
		}
	}
	if !endsRight(run.World) {
		return nil, s.stage.Rooms[0].Problem("", "a win did not win when played again, so an actor keeps state outside its struct; find it with simtest.Deterministic")
	}
	return run.Replay()
}
