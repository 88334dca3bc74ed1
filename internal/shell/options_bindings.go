package shell

import (
	"slices"

	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/sim"
)

func pressedKey(in *device.State) device.Key {
	if key := firstPressed[device.Key](in.Keys[:]); key != device.KeyF11 {
		return key
	}
	return device.KeyNone
}

func pressedPadButton(in *device.State) device.PadButton {
	return firstPressed[device.PadButton](in.Pad.Buttons[:])
}

// rebinder is the list of a device's bindings.
type rebinder[T binding] struct {
	*dialogue
	bound   *bindings[T]
	own     *map[string][]T
	pressed func(*device.State) T
	shown   [actionCount]string
	waiting int // ticks left in which to press something for action
	action  action
}

func showBindings[T binding](s *Shell, name string, bound *bindings[T], own *map[string][]T, pressed func(*device.State) T, behind, back func()) {
	const patience = 5 * sim.TicksPerSecond // a pad has no Escape
	r := &rebinder[T]{bound: bound, own: own, pressed: pressed}
	var items []item
	var offered []bindable
	for _, a := range s.offered() {
		offered = append(offered, bindable{action: actionOf(a), label: labelOf(a)})
	}
	for _, a := range slices.Concat(directionActions, offered, shellActions) {
		items = append(items, item{
			label: a.label, hint: "Choose this, then press what you want",
			value:  func() string { return r.shown[a.action] },
			choose: func() { r.action, r.waiting = a.action, patience; r.describe() },
		})
	}
	items = append(items, item{label: "Restore defaults", choose: func() { *own = nil; s.commit(); r.stopWaiting() }}, item{label: "Back", choose: back})
	r.dialogue = s.newDialogue(name, "", behind, back, items...)
	s.show(r, name)
}

func (r *rebinder[T]) layOut() {
	r.dialogue.layOut()
	r.describe()
}

func (r *rebinder[T]) stopWaiting() {
	r.waiting = 0
	r.describe()
}

func (r *rebinder[T]) describe() {
	for a := range actionCount {
		r.shown[a] = r.shell.ui.shortened(r.bound.describe(a, r.shell.language), 100)
	}
	if r.waiting > 0 {
		r.shown[r.action] = "Press now…"
	}
}

func (r *rebinder[T]) tick() {
	s := r.shell
	switch key := r.pressed(s.in); {
	case r.waiting == 0:
		r.dialogue.tick()
	case r.waiting == 1 || s.in.Pressed(device.KeyEscape) || s.nav.clicked || s.nav.back && key == 0:
		r.stopWaiting()
	case key != 0:
		r.bound.rebind(r.own, s.controls.bindables, r.action, key)
		s.commit()
		r.stopWaiting()
		s.mixer.Play("menu-select")
	default:
		r.waiting--
	}
}
