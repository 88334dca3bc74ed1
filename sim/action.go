package sim

import (
	"fmt"
	"math/bits"
	"regexp"
	"slices"
)

// Action is something that a player does with a button. A genre declares its own, and the window, the touch screen,
// scripts and the prover all offer just those and the four directions.
type Action struct {
	Name   string // in scripts and in saves
	Label  string // in menus and on the touch screen
	Button Buttons
	// Keys and Pad are the default bindings, by the names that a save uses, such as "Space" and "A".
	Keys, Pad []string
	// Pointer is the button of the mouse that does it too, in a game that is aimed.
	Pointer PointerButton
	// Held is for an action that is kept down rather than tapped. On a touch screen it is a switch.
	Held bool
	// Needs names a variable. If it is given, only a level that can set that variable has the action.
	Needs string
}

// PointerButton is a button of the mouse.
type PointerButton uint8

// The buttons of the mouse. A finger that aims, and the aiming stick, hold the primary one.
const (
	NoPointer PointerButton = iota
	PrimaryPointer
	SecondaryPointer
)

// DirectionNames returns the names of Left, Right, Up and Down in scripts and in saves.
func DirectionNames() [4]string { return [4]string{"left", "right", "up", "down"} }

var actionName = regexp.MustCompile(`^[a-z][a-z0-9-]*$`)

func checkActions(actions []Action) error {
	directions := DirectionNames()
	taken := append(directions[:], "wait", "aim", "stick", "pause", "restart")
	for i, action := range actions {
		sharing := slices.IndexFunc(actions[:i], func(other Action) bool { return other.Button == action.Button })
		switch {
		case !actionName.MatchString(action.Name) || slices.Contains(taken, action.Name):
			return fmt.Errorf("action %q: give it a name of its own, in lower-case letters, digits and dashes", action.Name)
		case bits.OnesCount16(uint16(action.Button)) != 1 || action.Button&Directions != 0:
			return fmt.Errorf("action %q: give it one Button that is no direction, such as sim.Button<<5", action.Name)
		case sharing >= 0:
			return fmt.Errorf("action %q has the same Button as %q; give it another, from sim.Button<<5 to sim.Button<<9", action.Name, actions[sharing].Name)
		}
		taken = append(taken, action.Name)
	}
	return nil
}

// chooseActions leaves out the actions that the game does without, or that need a variable which nothing in the level sets.
func (s *Stage) chooseActions() {
	s.buttons = Directions
	for _, action := range s.Game.Actions {
		if action.Button&s.Game.Book.Unused == 0 && (action.Needs == "" || s.MaySet(action.Needs)) {
			s.Actions, s.buttons = append(s.Actions, action), s.buttons|action.Button
		}
	}
}
