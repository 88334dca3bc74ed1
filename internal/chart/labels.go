package chart

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/gfx"
)

// Labels gathers the words that go over a picture, so that none is written on another.
type Labels struct {
	waiting []label
	taken   []image.Rectangle
}

type label struct {
	text  string
	box   image.Rectangle
	style gfx.TextStyle
}

// Add asks for a line of text, at the place that [gfx.Pen.Text] would give it. Earlier ones have first choice.
func (l *Labels) Add(text string, at image.Point, style gfx.TextStyle) {
	size := image.Pt(gfx.Measure(text).X, gfx.LineHeight).Mul(max(style.Scale, 1))
	at.X, style.Align = at.X-size.X*int(style.Align)/2, gfx.Left
	l.waiting = append(l.waiting, label{text, image.Rectangle{Min: at, Max: at.Add(size)}, style})
}

// avoid keeps the labels off a mark that cannot move.
func (l *Labels) avoid(mark image.Rectangle) { l.taken = append(l.taken, mark) }

// Draw writes the labels that are in view, whole, and forgets them all. One whose place is taken moves to the nearest free
// line, or in a crowd is left out.
func (l *Labels) Draw(pen gfx.Pen, view image.Rectangle) {
	const gap = 2 // between two on one line
	for _, next := range l.waiting {
		box := next.box
		if !box.Overlaps(view) {
			continue
		}
		box = box.Add(image.Pt(min(view.Max.X-1-box.Max.X, 0), min(view.Max.Y-box.Max.Y, 0)))
		box = box.Add(image.Pt(max(view.Min.X+1-box.Min.X, 0), max(view.Min.Y+1-box.Min.Y, 0)))
		for _, lines := range [...]int{0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5} {
			place := box.Add(image.Pt(0, lines*gfx.LineHeight))
			if place.Min.Y >= view.Min.Y && place.Max.Y <= view.Max.Y && !slices.ContainsFunc(l.taken, place.Overlaps) {
				pen.Text(next.text, place.Min, next.style)
				l.avoid(image.Rect(place.Min.X-gap, place.Min.Y, place.Max.X+gap, place.Max.Y))
				break
			}
		}
	}
	l.waiting, l.taken = l.waiting[:0], l.taken[:0]
}
