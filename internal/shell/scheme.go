package shell

import "github.com/tickcade/tickcade/sim"

// scheme is how a game is controlled. It is all that the touch controls and the hints know of the game.
type scheme struct {
	moves   bool // the directions move the player
	aim     sim.Aim
	actions []gameAction // besides the directions, the most used first
}

// gameAction is something that a player does with a button.
type gameAction struct {
	action action
	label  string
	mouse  string // what does it with the mouse, if anything
	// withAim says that an aiming finger or stick does it, so that it needs no button on the screen.
	withAim bool
	// latches makes its button on the screen a switch, since a thumb cannot hold it and press another as well.
	latches bool
}

func schemeOf(style sim.Style) scheme {
	sc := scheme{moves: style.Aim != sim.AimCursor && style.Buttons&directions != 0, aim: style.Aim}
	for _, a := range []gameAction{
		{action: actionJump, label: "Jump"},
		{action: actionFire, label: "Fire", mouse: "Click", withAim: style.Aim != sim.NoAim},
		{action: actionRun, label: "Run", latches: true},
		{action: actionReload, label: "Reload", mouse: "Right click"},
	} {
		if a.action.usedBy(style) {
			sc.actions = append(sc.actions, a)
		}
	}
	return sc
}

// aimButtons returns what an aiming finger or stick presses.
func (sc scheme) aimButtons() (buttons sim.Buttons) {
	for _, a := range sc.actions {
		if a.withAim {
			buttons |= a.action.button()
		}
	}
	return buttons
}
