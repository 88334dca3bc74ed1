package prove

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Goal is what a run must achieve.
type Goal string

// The goals. Each of them includes winning.
const (
	Finish   Goal = "finish"
	Gems     Goal = "gems"      // with every gem
	Diamond  Goal = "diamond"   // with the diamond
	NoDamage Goal = "no-damage" // unhurt; the search sees to this itself, through sim.World.Harmed
)

// HumanTicks is the least time between two changes of input that a person can manage.
const HumanTicks = 6

// Guided is the sim.Rules of a genre that can be searched.
type Guided interface {
	// Guide returns a guide for one search, which only that search will use.
	// The error, a content.Problem, says that the level lacks what the goal needs.
	Guide(brief Brief) (Guide, error)
}

// Brief tells a guide what is being searched for.
type Brief struct {
	Goal Goal
	// Human is whether the search will hold every move for at least HumanTicks.
	Human bool
	// Start is the world before its first tick. The guide may look at it only until Guide returns.
	Start *sim.World
	// Target, if set, is one of a Targeter's targets: steer toward it instead of the goal.
	Target *Target
}

// Guide is all that the search knows of a genre. It only steers: a poor guide makes a search slow or makes it miss a
// route, but never makes a verdict wrong. It must leave the world as it finds it, and must not allocate.
//
// The search starts at fineness 0, and tries finer ones whenever it runs dry or stops getting nearer.
type Guide interface {
	// Moves appends the moves to try from a state, best first.
	Moves(w *sim.World, fineness int, moves []Move) []Move
	// Estimate guesses how many ticks are left to the goal, plus penalties for a poor position. It may be Hopeless.
	Estimate(w *sim.World) int
	// Key is the same for states that are alike enough to be merged. Of those, the search goes on from the first.
	Key(w *sim.World, fineness int) uint64
	// Region is a much coarser Key. The more the search has tried in a region, the more it prefers the others; that
	// is how it gets out of a dead end that Estimate cannot see.
	Region(w *sim.World) uint64
	// Met reports whether a world that has been won also meets the goal.
	Met(w *sim.World) bool
}

// Hopeless is the Estimate of a state that is not worth going on from.
const Hopeless = 1 << 30

// Move is an input held for a while.
type Move struct {
	Input sim.Input
	Ticks int // from 1 to 65,535
	// Waits ends the move as soon as the Key is a new one, and makes its time count for little, so that a long wait is
	// one move.
	Waits bool
	// UntilLanding ends the move when the player lands.
	UntilLanding bool
}

// Refuter is a Guide that can sometimes show that the goal cannot be met.
type Refuter interface {
	// Refute returns why no inputs can meet the goal, or "" if it cannot tell. Its argument must never be wrong.
	Refute() (reason string)
}

// Targeter is a Guide whose levels have places to get to.
type Targeter interface {
	// Targets lists the goal and the things to collect.
	Targets() []Target
}

// Target is a place that the player may need to touch.
type Target struct {
	Name string // such as "goal" or "gem"
	Box  fix.Box
	// OutOfReach is set if an argument like a Refuter's shows that it cannot be touched.
	OutOfReach bool
}

// Mix folds a number into a Key or a Region.
func Mix[N ~int | ~int32 | ~uint32 | ~uint64](key uint64, n N) uint64 {
	key = (key ^ uint64(n)) * 0x9e3779b97f4a7c15
	return key ^ key>>29 + 1
}
