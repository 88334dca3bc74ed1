package shell

import (
	"image"
	"math"
	"slices"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/saves"
	"github.com/tickcade/tickcade/sim"
)

const (
	deadZone = 0.2
	tiltZone = 0.4 // how far a stick must lean to count as a button
	// staleMouse is how long the mouse must lie still before firing by key stops aiming at it.
	staleMouse = 5 * sim.TicksPerSecond
)

// cursorSpeeds are in units a tick.
var cursorSpeeds = [saves.CursorSpeeds]float64{1.5, 2.5, 4, 6}

// controls turns the devices into a game's input.
type controls struct {
	bindables []bindable
	scheme    scheme // of the level in play
	confirm   action // the one whose keys also work menus, or -1
	keys      bindings[device.Key]
	pad       bindings[device.PadButton]
	touch     touchControls
	cursor    device.Cursor

	pointer   fix.Vec
	pointing  bool
	mouseIdle int
	last      sim.Buttons // as given to the game
	owed      sim.Buttons // presses that must wait a tick
	ignored   sim.Buttons // still down from a menu
}

// bind gives the actions the player's keys and buttons.
func (c *controls) bind(game *sim.Game, o *saves.Options) {
	c.keys = bind(c.bindables, func(b bindable) []device.Key { return b.keys }, o.Keys, spareKeys)
	c.pad = bind(c.bindables, func(b bindable) []device.PadButton { return b.pad }, o.Pad, sparePad)
	c.confirm = -1
	if first := slices.IndexFunc(game.Actions, func(a sim.Action) bool { return !a.Held }); first >= 0 {
		c.confirm = actionOf(game.Actions[first])
	}
}

// resume readies the controls for play, after a menu.
func (c *controls) resume() { c.ignored, c.last, c.owed = c.scheme.tapped, 0, 0 }

// asked reports whether an action's key or button went down on this tick.
func (c *controls) asked(a action, in *device.State) bool {
	_, key := c.keys.state(a, in.Keys[:])
	_, pad := c.pad.state(a, in.Pad.Buttons[:])
	return key && !togglesFullScreen(in) || pad
}

func (s *Shell) pauseAsked() bool {
	in := s.in
	return s.controls.asked(actionPause, in) || in.Pressed(device.KeyEscape) || in.Mouse.Buttons[device.MouseMiddle].Pressed() ||
		slices.ContainsFunc(in.Touches, func(touch device.Touch) bool {
			return touch.Began && touch.At.In(s.handheld.pause.Inset(-s.handheld.margin()))
		})
}

// readInput returns this tick's input for a scene.
func (s *Shell) readInput(sc *scene) sim.Input {
	c, in := &s.controls, s.in
	var held, pressed sim.Buttons
	note := func(button sim.Buttons, isHeld, isPressed bool) {
		if isHeld {
			held |= button
		}
		if isPressed {
			pressed |= button
		}
	}
	for a := range actionPause {
		isHeld, _ := c.keys.state(a, in.Keys[:])
		padHeld, _ := c.pad.state(a, in.Pad.Buttons[:])
		note(a.button(), isHeld || padHeld, c.asked(a, in))
	}
	if s.style.Aim == sim.AimStick && pressed&c.scheme.aimButtons() != 0 && c.mouseIdle > staleMouse {
		c.pointing = false
	}
	left, right := in.Mouse.Buttons[device.MouseLeft], in.Mouse.Buttons[device.MouseRight]
	note(c.scheme.pointer[sim.PrimaryPointer], left.Held(), left.Pressed())
	note(c.scheme.pointer[sim.SecondaryPointer], right.Held(), right.Pressed())
	if c.mouseIdle++; in.Mouse.Moved && s.nav.using != usingTouch || left.Held() {
		c.pointer, c.pointing, c.mouseIdle = sc.units(s.onPicture(in.Mouse.At)), true, 0
	}
	touched := c.touch.read(s)
	held, pressed = held|touched.held, pressed|touched.pressed
	if touched.pointing {
		c.pointer, c.pointing = sc.units(touched.pointer), true
	}

	var input sim.Input
	switch c.cursor = device.CursorHidden; s.style.Aim {
	case sim.AimCursor:
		c.steer(held, in.Pad, s.game.View, cursorSpeeds[s.store.Options.CursorSpeed-1])
		if !s.onPicture(in.Mouse.At).In(s.picture.canvas.Bounds()) {
			c.cursor = device.CursorCrosshair // the game's own cannot be seen there
		}
	case sim.AimStick:
		stick := in.Pad.Right
		if touched.aim != (device.Stick{}) {
			stick, c.pointing = touched.aim, false
		}
		if math.Hypot(stick.X, stick.Y) > tiltZone {
			input.Stick, input.Aiming = fix.Angle(math.Round(math.Atan2(stick.Y, stick.X)*180/math.Pi))*fix.Degree, true
			held, c.pointing = held|c.scheme.aimButtons(), false
		}
		c.cursor = device.CursorCrosshair
	default:
		c.pointing = false
	}
	if s.style.Aim != sim.AimCursor {
		held |= tilted(in.Pad.Left)
	}
	input.Pointer, input.Pointing, input.Buttons = c.pointer, c.pointing, c.separate(held, pressed)&c.scheme.buttons
	return input
}

// separate lets a tapped button come up for a tick between two presses, however close they were.
func (c *controls) separate(held, pressed sim.Buttons) sim.Buttons {
	c.ignored &= held &^ pressed
	buttons := held&^c.ignored | c.owed
	c.owed = pressed & c.last & c.scheme.tapped
	c.last = buttons &^ c.owed
	return c.last
}

// steer moves the pointer by the direction keys and the sticks.
func (c *controls) steer(held sim.Buttons, pad device.Pad, view image.Point, speed float64) {
	if !c.pointing {
		c.pointer, c.pointing = fix.V(view.X/2, view.Y/2), true
	}
	var x, y float64
	for i, step := range [...]device.Stick{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		if held&(sim.Left<<i) != 0 {
			x, y = x+step.X, y+step.Y
		}
	}
	for _, stick := range [...]device.Stick{pad.Left, pad.Right} {
		if lean := math.Hypot(stick.X, stick.Y); lean > deadZone {
			gain := (lean - deadZone) / (1 - deadZone) / lean
			x, y = x+stick.X*gain, y+stick.Y*gain
		}
	}
	if x == 0 && y == 0 {
		return
	}
	// Quarters of a unit are fine enough, and keep replays short.
	move := func(at fix.Num, by float64, size int) fix.Num {
		return (at + fix.Num(math.Round(max(min(by, 1), -1)*speed*4))*(fix.One/4)).Clamp(0, fix.Int(size-1))
	}
	c.pointer = fix.Vec{X: move(c.pointer.X, x, view.X), Y: move(c.pointer.Y, y, view.Y)}
}

// tilted returns the directions in which a stick leans: one or two, in eight equal sectors.
func tilted(stick device.Stick) (held sim.Buttons) {
	lean := math.Hypot(stick.X, stick.Y)
	for i, along := range [...]float64{-stick.X, stick.X, -stick.Y, stick.Y} {
		if lean > tiltZone && along > lean*math.Sin(math.Pi/8) {
			held |= sim.Left << i
		}
	}
	return held
}
