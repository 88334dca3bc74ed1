package ui

import (
	"image"

	"github.com/tickcade/tickcade/gfx"
)

// Slider describes a whole number that is set by dragging along a bar.
type Slider struct {
	Name, Hint       string
	Text             string // the value, as the user reads it
	Value, Low, High int
	Default          bool // the value is not set, and shows dimly
}

// Slider returns the value, and reports whether a drag or the wheel has changed it.
func (u *UI) Slider(r image.Rectangle, s Slider) (value int, changed bool) {
	clicked, width, steps := u.Spot(s.Name, r, s.Hint), max(r.Dx()-3, 1), s.High-s.Low
	if value = s.Value; clicked {
		u.dragging = s.Name
	}
	switch wheel := u.In.Mouse.WheelY; {
	case u.dragging == s.Name && (clicked || u.In.Mouse.Moved):
		value = s.Low + (min(max(u.In.Mouse.At.X-r.Min.X-1, 0), width)*steps+width/2)/width
	case u.Over(r) && wheel > 0:
		value = min(value+1, s.High)
	case u.Over(r) && wheel < 0:
		value = max(value-1, s.Low)
	}
	bar, fill, ink := r.Inset(1), Chosen, Ink
	if s.Default {
		fill, ink = Raised, Dim
	}
	u.Plate(r, Well)
	u.Pen.Fill(Left(&bar, min(max(value-s.Low, 0), steps)*width/steps), fill)
	knob := Left(&bar, 1) // with a gap for the text
	u.Pen.Fill(Top(&knob, 2), Accent)
	u.Pen.Fill(Bottom(&knob, 2), Accent)
	u.Label(r, s.Text, ink, gfx.Centre)
	return value, value != s.Value
}
