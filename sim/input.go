package sim

import "github.com/tickcade/tickcade/fix"

// Buttons is a set of buttons: the four directions, which every game has, and one for each of a genre's actions.
type Buttons uint16

// The directions, and the buttons that more than one genre has. A genre numbers its others with Button.
const (
	Left Buttons = 1 << iota
	Right
	Up
	Down
	Jump
	Fire

	Directions = Left | Right | Up | Down
)

// Button is the first button that is free for an action: Button<<0 to Button<<9 are. The kit's genres stop short of
// Button<<5, so that a game can add to them.
const Button = Fire << 1

// Input is all that the player does on one tick. The zero Input is nothing at all.
type Input struct {
	Pointer  fix.Vec   // in units from the top left of the view; zero unless Pointing
	Stick    fix.Angle // of the aiming stick; zero unless Aiming
	Buttons  Buttons
	Pointing bool
	Aiming   bool
}

// Axis returns the way that a pair of opposite buttons, such as Left and Right, points.
func (b Buttons) Axis(negative, positive Buttons) (direction fix.Sign) {
	if b&negative != 0 {
		direction--
	}
	if b&positive != 0 {
		direction++
	}
	return direction
}

// Input returns this tick's input, less any buttons that the level does not have.
func (w *World) Input() Input { return w.head.input }

// Held reports whether any of the buttons is down.
func (w *World) Held(b Buttons) bool { return w.head.input.Buttons&b != 0 }

// Presses returns the buttons that are down on this tick and were up on the one before.
func (w *World) Presses() Buttons { return w.head.input.Buttons &^ w.head.before }

// Pressed reports whether any of the buttons is among the Presses.
func (w *World) Pressed(b Buttons) bool { return w.Presses()&b != 0 }

// Axis returns the way that the player holds a pair of opposite buttons.
func (w *World) Axis(negative, positive Buttons) fix.Sign {
	return w.head.input.Buttons.Axis(negative, positive)
}
