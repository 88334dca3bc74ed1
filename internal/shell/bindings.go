package shell

import (
	"slices"
	"strings"

	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/sim"
)

// action is something that can be bound. The first eight are the bits of sim.Buttons, in order.
type action int

const (
	actionLeft action = iota
	actionRight
	actionUp
	actionDown
	actionJump
	actionRun
	actionFire
	actionReload
	actionPause
	actionRestart
	actionCount
)

const directions = sim.Left | sim.Right | sim.Up | sim.Down

// actionNames are also the keys of bindings in a save.
var actionNames = [actionCount]string{"left", "right", "up", "down", "jump", "run", "fire", "reload", "pause", "restart"}

func (a action) button() sim.Buttons { return sim.Buttons(1 << a) }

func (a action) usedBy(style sim.Style) bool {
	return a >= actionPause || style.Buttons&a.button() != 0 || a <= actionDown && style.Aim == sim.AimCursor
}

type binding interface {
	device.Key | device.PadButton
	String() string
}

// bindings lists the keys, or the pad's buttons, of each action.
type bindings[T binding] [actionCount][]T

// Where two actions that a game uses want the same default, the earlier has it.
var (
	defaultKeys = bindings[device.Key]{
		actionLeft: {device.KeyLeft, device.KeyA}, actionRight: {device.KeyRight, device.KeyD},
		actionUp: {device.KeyUp, device.KeyW}, actionDown: {device.KeyDown, device.KeyS},
		actionJump: {device.KeySpace, device.KeyZ, device.KeyK}, actionRun: {device.KeyShift, device.KeyX, device.KeyJ},
		actionFire: {device.KeySpace, device.KeyZ, device.KeyC}, actionReload: {device.KeyX, device.KeyV},
		actionPause: {device.KeyP}, actionRestart: {device.KeyR},
	}
	defaultPad = bindings[device.PadButton]{
		actionLeft: {device.PadLeft}, actionRight: {device.PadRight}, actionUp: {device.PadUp}, actionDown: {device.PadDown},
		actionJump: {device.PadA, device.PadB}, actionRun: {device.PadX, device.PadLT},
		actionFire: {device.PadA, device.PadRT, device.PadRB}, actionReload: {device.PadB, device.PadX, device.PadLB},
		actionPause: {device.PadStart}, actionRestart: {device.PadBack},
	}
)

// bind returns the bindings of the actions that a style uses: the player's own, and else the defaults that are free.
func bind[T binding](style sim.Style, defaults *bindings[T], own map[string][]T) (bound bindings[T]) {
	for a := range actionCount {
		if a.usedBy(style) {
			bound[a] = slices.Clone(own[actionNames[a]])
		}
	}
	for a := range actionCount {
		if a.usedBy(style) && len(bound[a]) == 0 {
			bound[a] = slices.DeleteFunc(slices.Clone(defaults[a]), func(b T) bool { return bound.owner(b) >= 0 })
		}
	}
	return bound
}

// owner returns the action that has a key or button, or -1.
func (b *bindings[T]) owner(key T) action {
	return action(slices.IndexFunc(b[:], func(keys []T) bool { return slices.Contains(keys, key) }))
}

// rebind notes in own that an action has just one key. An action that thereby loses its only key takes the other's.
func (b *bindings[T]) rebind(own *map[string][]T, a action, key T) {
	if *own == nil {
		*own = map[string][]T{}
	}
	if loser := b.owner(key); loser >= 0 && loser != a {
		left := slices.DeleteFunc(slices.Clone(b[loser]), func(k T) bool { return k == key })
		if len(left) == 0 {
			left = b[a]
		}
		(*own)[actionNames[loser]] = left
	}
	(*own)[actionNames[a]] = []T{key}
}

func (b *bindings[T]) state(a action, buttons []device.Button) (held, pressed bool) {
	for _, key := range b[a] {
		held, pressed = held || buttons[key].Held(), pressed || buttons[key].Pressed()
	}
	return held, pressed
}

// describe lists an action's keys for the player.
func (b *bindings[T]) describe(a action) string {
	var names []string
	for _, key := range b[a] {
		names = append(names, key.String())
	}
	return strings.Join(names, ", ")
}

// name returns the name of an action's nth key, or "" if it has no more.
func (b *bindings[T]) name(a action, nth int) string {
	if nth >= len(b[a]) {
		return ""
	}
	return b[a][nth].String()
}

// plays reports whether a key does something in the game itself, where it may be pressed again and again.
func (b *bindings[T]) plays(key T) bool {
	owner := b.owner(key)
	return owner >= 0 && owner < actionPause
}

func capitalised(word string) string {
	for i := range word {
		if i > 0 {
			return strings.ToUpper(word[:i]) + word[i:]
		}
	}
	return strings.ToUpper(word)
}
