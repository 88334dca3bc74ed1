package sim

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

// Genre is a family of games. It declares its own terms, so that no general package need know them: its roles for
// tiles, its cast, its actions and its goals. In each list, a later one replaces an earlier one of the same name.
type Genre struct {
	content.Defaults
	Cast    []*Kind
	Actions []Action
	Goals   []Goal
	// Open reads what a game says about the genre's rules, from game.Settings and from its files. It leaves faults in
	// the settings to game.Settings. It may return a usable Rulebook along with other faults.
	Open func(game *content.Game, cast []*Kind) (Rulebook, error)

	touches []roleTouch
	wraps   []func(*Stage, Rules) Rules
}

// With returns the genre with more kinds in its cast.
func (g Genre) With(kinds ...*Kind) Genre {
	g.Cast = slices.Concat(g.Cast, kinds)
	return g
}

// WithRole returns the genre with another role for tiles. If touch is not nil, it is called at the end of every tick
// for each tile of that role that the player's body overlaps or rests against.
func (g Genre) WithRole(role content.Role, touch func(w *World, tile Contact)) Genre {
	g.Roles = replacing(g.Roles, role, func(r content.Role) string { return r.Name })
	if touch != nil {
		g.touches = replacing(g.touches, roleTouch{role.Name, touch}, func(t roleTouch) string { return t.role })
	}
	return g
}

// WithAction returns the genre with another action.
func (g Genre) WithAction(action Action) Genre {
	g.Actions = replacing(g.Actions, action, func(a Action) string { return a.Name })
	return g
}

func replacing[T any](list []T, added T, nameOf func(T) string) []T {
	return append(slices.DeleteFunc(slices.Clone(list), func(old T) bool { return nameOf(old) == nameOf(added) }), added)
}

// Goal is something more than a win that the prover can be asked for.
type Goal struct {
	Name string
	Help string // completes "Win ...", as in "with every gem"
	// Lacks returns the cause and the cure if a level has nothing of the sort, and otherwise "". It may be nil.
	Lacks func(stage *Stage) string
	// Met reports whether a world that has been won also meets the goal.
	Met func(w *World) bool
	// Wanted returns the places in a room that are still to be touched, to steer the search. It may be nil.
	Wanted func(w *World, room *Room) []fix.Box
}

// Rulebook is a genre's reading of one game.
type Rulebook struct {
	// Cast is the kinds that the game's own files define. They replace those of the genre that have the same name.
	Cast []*Kind
	// Rules makes the rules of a level. It reports what the level lacks, such as a start.
	Rules func(stage *Stage) (Rules, error)
	// Player and Goal name the kinds that the flags --start and --finish place; "" if a flag does not apply.
	Player, Goal string
	// FromAbove says that nothing falls, so a room needs no floor.
	FromAbove bool
	Style     Style
	// Spare is how many actors can be alive at once besides those that the map places.
	Spare int
	// MapProperties lists the custom properties that the genre adds, which it reads from a level's first map.
	MapProperties []Property
	// Sounds and Sprites list what the rules use, so that a check can tell what is missing.
	Sounds, Sprites []string
	// Animations lists, by sprite, the animations that the rules draw. Those of an actor's sprite are in its Traits.
	Animations map[string][]string
	// Variables lists those that the rules read or set.
	Variables []Use
	// Unused is the buttons of the genre's actions that this game does without.
	Unused Buttons
	// Digest is any further data that affects play, in a form that changes only when the data does.
	Digest string

	// Levels and Level are set by a genre whose levels are not maps. Defined is how many of the levels are distinct
	// designs, if not all: those are the ones proved by default.
	Levels  []string
	Level   func(name string) (*content.Room, error)
	Defined int
}

// Rules runs the worlds of one level. It is shared by them all, so it must keep what changes in their actors.
type Rules interface {
	// Start sets up a new world, whose placed actors exist but have not started.
	Start(w *World, carry Carry)
	// Step runs one tick. It goes on being called after the level is won or lost, so that the end can play out.
	Step(w *World)
	// Status returns the genre's own figures, for traces and replays.
	Status(w *World) []Figure
	// Carry returns what the player takes into the next level after a win. Before a win, it is what a checkpoint keeps.
	Carry(w *World) Carry
}

// Carry is the genre's own figures that a player brings into a try, by name. It is empty at the start of a game.
// The entry "score" is the world's score to begin with.
type Carry map[string]int

// Arriver is Rules that have something to do when the player has been moved to another room or through an exit.
type Arriver interface {
	// Arrive is called once the player and the view are in place. A new room's actors exist but have not started.
	Arrive(w *World, passage Passage)
}

// EdgeRules is Rules in which the player can stand on one room's actor while their middle is in another room.
type EdgeRules interface {
	// ChooseRoom is called at the end of each tick of play in a room that has Neighbours. It may take the player into
	// one by TryRoom. It reports whether they are to stay in the room that is then in play, wherever their middle is.
	ChooseRoom(w *World) (stay bool)
	// LookOverEdges is called once a room that has Neighbours has been entered, and after the variables have changed.
	LookOverEdges(w *World)
}

// Adviser is Rules that have warnings for a check to give, which are not worth giving each time that the level is played.
type Adviser interface {
	Advice() content.Problems
}

// Retrier is Rules that keep something of a lost try for the next one.
type Retrier interface {
	// Retry may change next, which is how things stood at the last checkpoint.
	Retry(lost *World, next *Progress)
}
