package refute

import (
	"slices"

	"github.com/tickcade/tickcade/fix"
)

// Scene is an Area with all that might ever be in it at once. Its boxes are among the area's cells.
type Scene struct {
	*Area
	// Things is those that might be there, and Shut those of them that are walls for ever.
	Things, Shut []*Thing
	// Changed is where a table might set any tile.
	Changed []fix.Box
	Throws  []Throw
	// Shove is the fastest that any table in the level can send the player sideways.
	Shove   fix.Num
	Entries []Entry
	Spots   []Spot

	has []string
}

// Has reports whether the player might have one of the Abilities.
func (s *Scene) Has(ability string) bool {
	return slices.Contains(s.has, ability)
}

// Throw is a table's "launch".
type Throw struct {
	By     *Thing
	Height fix.Num
	// From is what the player is touching when it happens, unless it can happen Anywhere.
	From     fix.Box
	Anywhere bool
}

// Entry is where the player can set out from.
type Entry struct {
	Way Way
	// Box has no size, and is the player's feet, unless the Way is Touching.
	Box      fix.Box
	Momentum Momentum
}

// Way is how the player has come to an Entry.
type Way uint8

// The ways.
const (
	Now      Way = iota // they are there in the argument's World
	Arriving            // by an exit, or at a checkpoint
	Touching            // they are touching its Box
)

// Momentum bounds how the player is moving as they touch something, so that an exit can carry that on. Above Moving,
// its meaning is the genre's; more must allow for all that less does.
type Momentum int32

// The least momentums.
const (
	Untouched Momentum = iota
	Resting
	Moving
)

// Spot is a box that it matters whether the player touches.
type Spot struct {
	Box fix.Box
	// Ends is set if nothing else matters once it is touched, so that Reach may stop there.
	Ends bool
}

// Reached is what a player might do in a Scene.
type Reached struct {
	// Touched has an item for each of the Spots.
	Touched []Momentum
	// Most is the most momentum that they might have anywhere, and at least Moving.
	Most Momentum
	// Gains names the Abilities that are no variables, and that the player might come by.
	Gains []string
	// Doubt names what has made the answer a loose one, and Obstacle what has made any answer impossible.
	Doubt, Obstacle string
	// Work is about how many cells were visited.
	Work int
}
