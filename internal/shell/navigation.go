package shell

import (
	"image"

	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/sim"
)

// navigation is what any of the devices asks of a menu on this tick.
type navigation struct {
	across, down int // -1, 0 or 1
	confirm      bool
	enter        bool // confirm came from a key that play does not use, so it was meant
	back         bool
	pointer      image.Point
	pointed      bool // the pointer has moved, or was pressed
	clicked      bool
	tapped       bool // the click was a finger's, which could not hover first
	usingPad     bool // the pad was used more lately than the keys

	directions [4]device.Button
	wheel      device.WheelSteps
}

var (
	menuKeys = [...]device.Key{device.KeyLeft, device.KeyRight, device.KeyUp, device.KeyDown}
	menuPad  = [...]device.PadButton{device.PadLeft, device.PadRight, device.PadUp, device.PadDown}
)

// read takes the arrows, Enter and Escape whatever is bound, so that no binding can lock the player out of the menus.
func (n *navigation) read(in *device.State, c *controls, logical func(image.Point) image.Point) {
	var steps [4]int
	fixed := in.Held(device.KeyEnter) || in.Held(device.KeyEscape) || in.Pad.Buttons[device.PadA].Held() || in.Pad.Buttons[device.PadB].Held()
	for _, key := range menuKeys {
		fixed = fixed || in.Held(key)
	}
	for i := range steps {
		held, pressed := c.keys.state(action(i), in.Keys[:])
		held, pressed = held && !fixed, pressed && !fixed
		pad := in.Pad.Buttons[menuPad[i]]
		n.directions[i].Set(held || in.Held(menuKeys[i]) || pad.Held() || tilted(in.Pad.Left)&(sim.Left<<i) != 0)
		if pressed || in.Pressed(menuKeys[i]) {
			n.directions[i].Press()
		}
		if d := n.directions[i]; d.Pressed() || d.Repeated() && d%8 == 0 {
			steps[i] = 1
		}
	}
	n.across, n.down = steps[1]-steps[0], steps[3]-steps[2]
	if step := n.wheel.Step(in.Mouse.WheelY); step != 0 {
		n.down = -step
	}
	_, jump := c.keys.state(actionJump, in.Keys[:])
	_, fire := c.keys.state(actionFire, in.Keys[:])
	n.back = in.Pressed(device.KeyEscape) || in.Pad.Buttons[device.PadB].Pressed()
	n.enter = in.Pressed(device.KeyEnter) && !in.Alt() || in.Pad.Buttons[device.PadStart].Pressed()
	n.confirm = n.enter || in.Pad.Buttons[device.PadA].Pressed() || !fixed && (jump || fire)
	n.readPointer(in, logical)
	n.usingPad = firstPressed[device.PadButton](in.Pad.Buttons[:]) != 0 || n.usingPad && firstPressed[device.Key](in.Keys[:]) == 0
}

func (n *navigation) readPointer(in *device.State, logical func(image.Point) image.Point) {
	n.pointer, n.clicked, n.tapped = logical(in.Mouse.At), in.Mouse.Buttons[device.MouseLeft].Pressed(), false
	for _, touch := range in.Touches {
		if touch.Began {
			n.pointer, n.clicked, n.tapped = logical(touch.At), true, true
		}
	}
	n.pointed = n.clicked || in.Mouse.Moved
}

// onward reports whether the player has asked to go on, in any way.
func (n *navigation) onward() bool { return n.confirm || n.clicked }

func (n *navigation) any() bool {
	return n.confirm || n.back || n.pointed || n.across != 0 || n.down != 0
}

// label returns whichever name suits the device in use.
func (n *navigation) label(key, pad string) string {
	if n.usingPad {
		return pad
	}
	return key
}

// firstPressed returns a key or button that went down on this tick, or 0.
func firstPressed[T binding](buttons []device.Button) T {
	for i, b := range buttons {
		if b.Pressed() {
			return T(i)
		}
	}
	return 0
}
