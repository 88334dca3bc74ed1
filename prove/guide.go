package prove

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/sim"
)

// The goals that every genre has. Its own are its sim.Goals. Each of them includes winning.
const (
	Finish   = "finish"
	NoDamage = "no-damage" // unhurt, by sim.World.Harmed
)

// HumanTicks is the least time between two changes of input that a person can manage.
const HumanTicks = 6

// Guided is the sim.Rules of a genre that has a guide of its own. Any other gets a plain one.
type Guided interface {
	// Guide returns a guide for one search in one room, which only that search will use.
	// The error, a content.Problem, says that the level cannot be won.
	Guide(request Request) (Guide, error)
}

// Request tells a guide what is being searched for.
type Request struct {
	Goal string
	// Demand, for a Refuter, is the condition that must hold at the win.
	Demand logic.Condition
	// Human is whether the search will hold every move for at least HumanTicks.
	Human bool
	// Start is the world that the search sets out from. The guide may look at it only until Guide returns.
	// It need not be the level's start: an audit asks a Refuter about the state in which it thinks the player is stuck.
	Start *sim.World
	// Target, if set, is a place in that world's room: steer toward it instead of the goal.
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
	// The search itself adds the variables to it, and to the Region.
	Key(w *sim.World, fineness int) uint64
	// Region is a much coarser Key. The more the search has tried in a region, the more it prefers the others; that
	// is how it gets out of a dead end that Estimate cannot see.
	Region(w *sim.World) uint64
}

// Far is the least Estimate of a state from which the guide knows of no way.
const Far = 1 << 15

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

// Refuter is Rules that can sometimes show that a goal cannot be met. Only a stage's outermost rules are asked, since
// what is true of those inside a wrapper may not be true of the game.
type Refuter interface {
	Refute(request Request) Refutation
}

// Refutation is the result of an argument that must never be wrong.
type Refutation struct {
	// Reason is why no inputs can meet the goal, or "" if that is not shown.
	Reason string
	// Obstacle, if it is known, is what the level has that the argument does not cover.
	Obstacle string
	// Doubt is what the argument does cover, but only loosely.
	Doubt string
}

// Targeter is Rules whose levels have places to get to.
type Targeter interface {
	// Targets lists a room's goals and things to collect, given the world at the level's start.
	Targets(start *sim.World, room *sim.Room) []Target
}

// Footed is Rules that know more of how their player moves than its place, its speed and its Grounded show.
type Footed interface {
	// Footing reports whether the player is somewhere that they could stay, as on a ladder or afloat. The mode is the
	// same for two states in one place from which the player can do much the same.
	Footing(w *sim.World) (resting bool, mode int)
}

// Pusher is Rules that can plan the pushing of blocks. Package sokoban does the searching for one.
type Pusher interface {
	// Pushable reports whether a kind's actors are such blocks.
	Pushable(kind *sim.Kind) bool
	// Pushes lists what is worth doing with the blocks of a world's room. With blunders, that includes what may leave the
	// player stuck.
	Pushes(start *sim.World, blunders bool) []Plan
}

// Plan is a way to rearrange a room's blocks.
type Plan struct {
	Guide Guide
	// Key is not 0, and is the same for plans that end alike.
	Key uint64
	// Done reports whether a world is at its end.
	Done func(w *sim.World) bool
}

// Ignorer is Rules that read some variables only in some rooms. A room is explored again for each value that it reads.
type Ignorer interface {
	// Ignores reports whether one of the Rulebook's variables has no bearing on where the player can get to in a room.
	Ignores(room *sim.Room, variable string) bool
}

// Target is a place that the player may need to touch.
type Target struct {
	Name string // for people
	Room *sim.Room
	Box  fix.Box
	// Actor is what is there, if that is an actor. It may move.
	Actor sim.Ref
	// OutOfReach is set if an argument like a Refuter's shows that it cannot be touched.
	OutOfReach bool
}

// Mix folds a number into a Key or a Region.
func Mix[N ~int | ~int32 | ~uint32 | ~uint64](key uint64, n N) uint64 {
	key = (key*0xd6e8feb86659fd93 + uint64(n) + 1) * 0x9e3779b97f4a7c15
	return key ^ key>>29 + 1
}
