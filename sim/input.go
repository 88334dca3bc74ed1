package sim

import "github.com/tickcade/tickcade/fix"

// Buttons is a set of buttons.
type Buttons uint8

// The buttons.
const (
	Left Buttons = 1 << iota
	Right
	Up
	Down
	Jump
	Run
	Fire
	Reload
)

// Input is all that the player does on one tick. The zero Input is nothing at all.
type Input struct {
	Pointer  fix.Vec   // in units from the top left of the view; zero unless Pointing
	Stick    fix.Angle // of the aiming stick; zero unless Aiming
	Buttons  Buttons
	Pointing bool
	Aiming   bool
}

// Input returns this tick's input.
func (w *World) Input() Input { return w.head.input }

// Held reports whether any of the buttons is down.
func (w *World) Held(b Buttons) bool { return w.head.input.Buttons&b != 0 }

// Presses returns the buttons that are down on this tick and were up on the one before.
func (w *World) Presses() Buttons { return w.head.input.Buttons &^ w.head.before }

// Pressed reports whether any of the buttons is among the Presses.
func (w *World) Pressed(b Buttons) bool { return w.Presses()&b != 0 }

// Axis returns the plain count -1, 0 or 1 for a pair of opposite buttons, such as Left and Right.
func (w *World) Axis(negative, positive Buttons) (direction fix.Num) {
	if w.Held(negative) {
		direction--
	}
	if w.Held(positive) {
		direction++
	}
	return direction
}
