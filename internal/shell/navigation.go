package shell

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/sim"
)

// deviceInUse is what the player last pressed. The hints and the layout follow it.
type deviceInUse uint8

const (
	usingKeys deviceInUse = iota // or the mouse
	usingPad
	usingTouch
)

// tapSlack is how far a finger may stray and still tap.
const tapSlack = 10

// navigation is what any of the devices asks of a menu on this tick.
type navigation struct {
	across, down int // -1, 0 or 1
	confirm      bool
	enter        bool // confirm came from a key that play does not use, so it was meant
	back         bool
	pointer      image.Point
	pointed      bool // the pointer has moved, or was pressed
	clicked      bool
	dragged      int // how far a finger has pulled down
	using        deviceInUse

	finger     finger
	leaning    bool // either stick of the pad
	directions [4]device.Button
	wheel      device.WheelSteps
}

// finger is the one that works the menu. It taps when it lifts, unless it has been dragged.
type finger struct {
	down, dragging bool
	id             int
	from, at       image.Point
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
	acted := c.confirm >= 0 && slices.ContainsFunc(c.keys[c.confirm], in.Pressed)
	n.back = in.Pressed(device.KeyEscape) || in.Pad.Buttons[device.PadB].Pressed()
	enter, start := in.Pressed(device.KeyEnter) && !in.Alt(), in.Pad.Buttons[device.PadStart].Pressed()
	n.enter = enter && !c.keys.plays(device.KeyEnter) || start && !c.pad.plays(device.PadStart)
	n.confirm = enter || start || in.Pad.Buttons[device.PadA].Pressed() || !fixed && acted
	n.readDevice(in)
	n.readPointer(in, logical)
}

func (n *navigation) readDevice(in *device.State) {
	leant := n.leaning
	n.leaning = tilted(in.Pad.Left)|tilted(in.Pad.Right) != 0
	switch {
	case slices.ContainsFunc(in.Touches, func(touch device.Touch) bool { return touch.Began }):
		n.using = usingTouch
	case n.leaning && !leant, firstPressed[device.PadButton](in.Pad.Buttons[:]) != 0:
		n.using = usingPad
	case firstPressed[device.Key](in.Keys[:]) != 0, slices.ContainsFunc(in.Mouse.Buttons[:], device.Button.Pressed):
		n.using = usingKeys
	}
}

func (n *navigation) readPointer(in *device.State, logical func(image.Point) image.Point) {
	n.dragged = 0
	if n.using != usingTouch {
		n.pointer, n.clicked = logical(in.Mouse.At), in.Mouse.Buttons[device.MouseLeft].Pressed()
		n.pointed = n.clicked || in.Mouse.Moved
		n.dropFinger()
		return
	}
	f, lifted := &n.finger, n.finger.down
	n.pointed = false
	for _, touch := range in.Touches {
		switch at := logical(touch.At); {
		case touch.Began:
			*f, lifted, n.pointed = finger{down: true, id: touch.ID, from: at, at: at}, false, true
		case f.down && touch.ID == f.id:
			lifted, f.dragging = false, f.dragging || !at.In(image.Rectangle{Min: f.from, Max: f.from}.Inset(-tapSlack))
			if f.dragging {
				n.dragged, f.at = at.Y-f.at.Y, at
			}
		}
	}
	n.pointer, n.clicked, f.down = f.from, lifted && !f.dragging && !in.TouchCancelled, f.down && !lifted
	n.pointed = n.pointed || n.clicked
}

// dropFinger keeps a finger that is down from tapping what comes to lie under it.
func (n *navigation) dropFinger() { n.finger = finger{} }

// askedInMenu is asked for a screen that has a menu, where the keys and buttons that work menus do only that.
func (c *controls) askedInMenu(a action, in *device.State) bool {
	return slices.ContainsFunc(c.keys[a], func(key device.Key) bool {
		return in.Pressed(key) && key != device.KeyEnter && key != device.KeyEscape && !slices.Contains(menuKeys[:], key)
	}) || slices.ContainsFunc(c.pad[a], func(b device.PadButton) bool {
		return in.Pad.Buttons[b].Pressed() && b != device.PadA && b != device.PadB && !slices.Contains(menuPad[:], b)
	})
}

// onward reports whether the player has asked to go on, in any way.
func (n *navigation) onward() bool { return n.confirm || n.clicked }

func (n *navigation) any() bool {
	return n.confirm || n.back || n.pointed || n.across != 0 || n.down != 0
}

// label returns whichever name suits the device in use.
func (n *navigation) label(keys, pad, touch string) string {
	return [...]string{usingKeys: keys, usingPad: pad, usingTouch: touch}[n.using]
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
