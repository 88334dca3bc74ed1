package gallery

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

// spore sits still in the foreground, at the very top or bottom of the field, where it is easily overlooked.
type spore struct{ Creature }

var sporeKind = sim.Define("spore", spore{}, sim.Traits{})

const sporeGrowth = 12 // ticks

func (s *spore) Start(w *sim.World) {
	field, half := Field(w), s.table(w).sizes[0].X/2
	s.Fly(w, fix.Vec{X: w.Between(half, field.Max.X-half), Y: field.Max.Y * fix.Num(w.Random(2))}, 0)
	s.Play("grow")
}

func (s *spore) Update(w *sim.World) {
	if stay := s.table(w).stay; stay > 0 && int(s.Age) > stay {
		w.Remove(&s.Actor)
	} else if s.Age >= sporeGrowth {
		s.Fly(w, s.Centre(), 0)
	}
}

// Draw hangs a spore at the top upside down.
func (s *spore) Draw(p gfx.Painter) {
	style := s.style(p)
	style.Flip = s.Pos.Y == 0
	p.Actor(&s.Actor, style)
}
