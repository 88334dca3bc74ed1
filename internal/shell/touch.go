package shell

import (
	"image"
	"math"
	"slices"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/sim"
)

// stickGain makes a stick on the screen answer to a small movement.
const stickGain = 1.6

// touchControls follows the fingers during play.
type touchControls struct {
	grips   []grip
	latched sim.Buttons
	last    touchInput
}

// grip is what a finger has taken hold of. It keeps that until it lifts, wherever it strays.
type grip struct {
	finger  int
	control int // in the handheld's, or onPicture
}

const onPicture = -1

type touchInput struct {
	held, pressed sim.Buttons
	move, aim     device.Stick
	pointer       image.Point // in the picture
	pointing      bool
}

func (t *touchControls) read(s *Shell) (got touchInput) {
	h, touches := &s.handheld, s.in.Touches
	t.grips = slices.DeleteFunc(t.grips, func(g grip) bool {
		return !slices.ContainsFunc(touches, func(touch device.Touch) bool { return touch.ID == g.finger && !touch.Began })
	})
	for _, touch := range touches {
		g, ok := t.gripOf(s, touch)
		if !ok {
			continue
		}
		var buttons sim.Buttons
		if g.control == onPicture {
			buttons, got.pointer, got.pointing = s.controls.scheme.aimButtons(), s.onPicture(touch.At), true
		} else {
			switch c := h.controls[g.control]; c.kind {
			case moveControl:
				got.move = c.lean(touch.At)
				buttons = tilted(got.move)
			case aimControl:
				got.aim, buttons = c.lean(touch.At), c.buttons
			case buttonControl:
				buttons = t.press(h, touch)
			}
		}
		if got.held |= buttons; touch.Began {
			got.pressed |= buttons
		}
	}
	got.held |= t.latched
	t.last = got
	return got
}

func (t *touchControls) gripOf(s *Shell, touch device.Touch) (grip, bool) {
	if i := slices.IndexFunc(t.grips, func(g grip) bool { return g.finger == touch.ID }); i >= 0 {
		return t.grips[i], true
	}
	g := grip{touch.ID, onPicture}
	aims := s.controls.scheme.aim != sim.NoAim && (s.overlay == nil || touch.At.In(s.handheld.picture))
	if !aims {
		if g.control = s.handheld.nearest(touch.At, false); g.control < 0 {
			return g, false
		}
	}
	t.grips = append(t.grips, g)
	return g, true
}

// press returns the button under a finger, which may slide from one to another.
func (t *touchControls) press(h *handheld, touch device.Touch) sim.Buttons {
	i := h.nearest(touch.At, true)
	if i < 0 {
		return 0
	}
	c := h.controls[i]
	if !c.latches {
		return c.buttons
	}
	if touch.Began {
		t.latched ^= c.buttons
	}
	return 0
}

// lean returns how far a finger pushes a stick.
func (c control) lean(finger image.Point) device.Stick {
	x, y := float64(finger.X-c.centre.X), float64(finger.Y-c.centre.Y)
	reach := max(float64(c.radius)/stickGain, math.Hypot(x, y))
	return device.Stick{X: x / reach, Y: y / reach}
}

// draw draws the controls on the whole overlay.
func (t *touchControls) draw(u ui, h *handheld) {
	u.button(h.pause, "", false)
	middle := h.pause.Min.Add(h.pause.Size().Div(2))
	u.fill(rect(middle.X-4, middle.Y-5, 3, 10), colourText)
	u.fill(rect(middle.X+2, middle.Y-5, 3, 10), colourText)
	for _, c := range h.controls {
		switch c.kind {
		case moveControl:
			drawStick(u, c, t.last.move)
		case aimControl:
			drawStick(u, c, t.last.aim)
		case buttonControl:
			drawKnob(u, c.centre, c.radius, c.label, t.last.held&c.buttons != 0)
		}
	}
}

func drawStick(u ui, c control, lean device.Stick) {
	pen := u.pen()
	pen.Disc(c.centre, c.radius, colourBar)
	pen.Disc(c.centre, c.radius-2, colourWell)
	for i, arrow := range [...]string{"◀", "▶", "▲", "▼"} {
		at, colour := c.centre.Add([...]image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}[i].Mul(c.radius*3/4)), colourEdge
		if tilted(lean)&(sim.Left<<i) != 0 {
			colour = colourGold
		}
		u.text(arrow, at.X, at.Y-3, colour, gfx.Centre)
	}
	knob := c.radius * 2 / 5
	travel := float64(c.radius - knob - 2)
	drawKnob(u, c.centre.Add(image.Pt(int(lean.X*travel), int(lean.Y*travel))), knob, "", lean != device.Stick{})
	u.text(c.label, c.centre.X, c.centre.Y+c.radius+5, colourDim, gfx.Centre)
}

// drawKnob draws a round button, which lights up and sinks while it is held.
func drawKnob(u ui, centre image.Point, radius int, label string, held bool) {
	pen, face, rim, letters := u.pen(), colourBar, colourEdge, colourText
	pen.Disc(centre.Add(image.Pt(0, 2)), radius, colourWell)
	if held {
		centre.Y, face, rim, letters = centre.Y+1, colourRust, colourGold, colourGold
	}
	pen.Disc(centre, radius, rim)
	pen.Disc(centre, radius-2, face)
	u.text(label, centre.X+1, centre.Y-u.language.Font.Measure(label).Y/2, letters, gfx.Centre)
}
