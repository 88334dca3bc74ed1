package shell

import (
	"image"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

// mark is a sim.Mark, ready to draw.
type mark struct {
	sim.Mark
	empty string // the icon until it is earned
	fresh bool   // first earned just now
}

func (s *Shell) marksToDraw(marks []sim.Mark) (drawn []mark) {
	if !s.style.Shows("marks") {
		return nil
	}
	for _, m := range marks {
		m.Label = s.language.Phrase(m.Label)
		drawn = append(drawn, mark{Mark: m, empty: m.Name + "-empty"})
	}
	return drawn
}

// mark draws a mark's icon, or a star if the game has drawn none.
func (u ui) mark(m mark, ticks, x, y int) {
	switch {
	case m.Earned && !u.icon(m.Name, ticks, x, y):
		u.caption("★", x, y-3, colourGold)
	case !m.Earned && !u.icon(m.empty, ticks, x, y):
		u.caption("☆", x, y-3, colourDim)
	}
}

// drawMarkList draws the first four marks with their labels, in two columns.
func drawMarkList(u ui, marks []mark, box image.Rectangle, ticks int) {
	for i, m := range marks[:min(len(marks), 4)] {
		x, y, colour := box.Min.X+i%2*box.Dx()/2, box.Min.Y+i/2*max(12, u.lineHeight(marks[0].Label)), colourDim
		if m.Earned {
			colour = colourText
		}
		u.mark(m, ticks, x+5, y+3)
		u.text(m.Label, x+14, y, colour, gfx.Left)
	}
}
