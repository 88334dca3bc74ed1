package shell

import (
	"encoding"
	"fmt"
	"math/bits"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/sim"
)

// action is something that can be bound: the number of a bit of sim.Buttons, or one of the shell's own.
type action int

const (
	actionLeft action = iota
	actionRight
	actionUp
	actionDown
)

const (
	actionPause action = 16 + iota
	actionRestart
	actionCount
)

func actionOf(a sim.Action) action { return action(bits.TrailingZeros16(uint16(a.Button))) }

func (a action) button() sim.Buttons { return sim.Buttons(1 << a) }

// bindable is an action with its names and its defaults.
type bindable struct {
	action      action
	name, label string // the name is its key in a save
	keys        []device.Key
	pad         []device.PadButton
}

var (
	directionActions = []bindable{
		{actionLeft, "left", "Left", []device.Key{device.KeyLeft, device.KeyA}, []device.PadButton{device.PadLeft}},
		{actionRight, "right", "Right", []device.Key{device.KeyRight, device.KeyD}, []device.PadButton{device.PadRight}},
		{actionUp, "up", "Up", []device.Key{device.KeyUp, device.KeyW}, []device.PadButton{device.PadUp}},
		{actionDown, "down", "Down", []device.Key{device.KeyDown, device.KeyS}, []device.PadButton{device.PadDown}},
	}
	shellActions = []bindable{
		{actionPause, "pause", "Pause", []device.Key{device.KeyP}, []device.PadButton{device.PadStart}},
		{actionRestart, "restart", "Restart", []device.Key{device.KeyR}, []device.PadButton{device.PadBack}},
	}
	// The spares go to an action whose defaults have all been taken.
	spareKeys = []device.Key{
		device.KeyC, device.KeyV, device.KeyB, device.KeyF, device.KeyG, device.KeyE, device.KeyQ, device.KeyN, device.KeyM, device.KeyH,
		device.KeyL, device.KeyT,
	}
	sparePad = []device.PadButton{device.PadY, device.PadX, device.PadB, device.PadRB, device.PadLB, device.PadRT, device.PadLT}
)

// bindablesOf lists all that a game can bind. Where two want the same default, the earlier has it: so the genre's
// choices come before the shell's, and an action that a game may well lack takes nothing from the rest.
func bindablesOf(game *sim.Game) ([]bindable, error) {
	var always, sometimes []bindable
	var problems content.Problems
	for _, a := range game.Actions {
		b := bindable{action: actionOf(a), name: a.Name, label: labelOf(a)}
		var keyFault, padFault error
		b.keys, keyFault = parseBindings(a.Keys, device.KeyCount, device.KeyEscape, device.KeyF11)
		b.pad, padFault = parseBindings(a.Pad, device.PadButtonCount)
		for _, fault := range []error{keyFault, padFault} {
			if fault != nil {
				problems.Add(fmt.Errorf("genre %q: action %q: %w", game.Genre, a.Name, fault))
			}
		}
		if a.Needs == "" {
			always = append(always, b)
		} else {
			sometimes = append(sometimes, b)
		}
	}
	return slices.Concat(always, directionActions, shellActions, sometimes), problems.Err()
}

func parseBindings[T binding, P interface {
	*T
	encoding.TextUnmarshaler
}](names []string, count T, reserved ...T) ([]T, error) {
	parsed := make([]T, len(names))
	for i, name := range names {
		err := P(&parsed[i]).UnmarshalText([]byte(name))
		switch {
		case err != nil:
			var known []string
			for b := T(1); b < count; b++ {
				known = append(known, b.String())
			}
			return nil, fmt.Errorf("%w; %s", err, content.Suggest(name, known))
		case parsed[i] == 0:
			return nil, fmt.Errorf("one of its keys or pad buttons is %q; leave that out", name)
		case slices.Contains(reserved, parsed[i]):
			return nil, fmt.Errorf("the menus keep %s for themselves; choose another key", parsed[i])
		}
	}
	return parsed, nil
}

// offeredActions returns the game's actions but for those that it does without, or that need a variable which no level
// can set.
func offeredActions(game *sim.Game) []sim.Action {
	unmet := slices.DeleteFunc(slices.Clone(game.Actions), func(a sim.Action) bool { return a.Needs == "" })
	for _, level := range game.Levels() {
		if len(unmet) == 0 {
			break
		}
		if stage, err := game.Stage(level); err == nil {
			unmet = slices.DeleteFunc(unmet, func(a sim.Action) bool { return hasAction(stage.Actions, actionOf(a)) })
		}
	}
	return slices.DeleteFunc(slices.Clone(game.Actions), func(a sim.Action) bool {
		return a.Button&game.Book.Unused != 0 || hasAction(unmet, actionOf(a))
	})
}

func hasAction(actions []sim.Action, wanted action) bool {
	return slices.ContainsFunc(actions, func(a sim.Action) bool { return actionOf(a) == wanted })
}

// scheme is how a game or a level is controlled. It is all that the touch controls and the hints know of it.
type scheme struct {
	moves   bool // the directions move the player
	aim     sim.Aim
	actions []gameAction // besides the directions, those that are tapped first

	language gfx.Language // of the hints and the touch controls

	buttons sim.Buttons // all that the game is given
	tapped  sim.Buttons // those whose every press counts
	pointer [sim.SecondaryPointer + 1]sim.Buttons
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

func schemeOf(aim sim.Aim, actions []sim.Action) scheme {
	sc := scheme{moves: aim != sim.AimCursor, aim: aim}
	if sc.moves {
		sc.buttons = sim.Directions
	}
	var held []gameAction
	for _, a := range actions {
		pointer := min(a.Pointer, sim.SecondaryPointer)
		shown := gameAction{
			action: actionOf(a), label: labelOf(a), mouse: [...]string{"", "Click", "Right click"}[pointer],
			withAim: aim != sim.NoAim && pointer == sim.PrimaryPointer,
		}
		sc.buttons, sc.pointer[pointer] = sc.buttons|a.Button, sc.pointer[pointer]|a.Button
		if shown.latches = a.Held && !shown.withAim; a.Held {
			held = append(held, shown)
		} else {
			sc.actions, sc.tapped = append(sc.actions, shown), sc.tapped|a.Button
		}
	}
	sc.actions = append(sc.actions, held...)
	return sc
}

// aimButtons returns what an aiming finger or stick presses.
func (sc scheme) aimButtons() sim.Buttons {
	if sc.aim == sim.NoAim {
		return 0
	}
	return sc.pointer[sim.PrimaryPointer]
}
