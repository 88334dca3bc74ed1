package arena

import (
	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

const (
	shotName  = "shot"
	shotSide  = 6 // generous: a near miss is a hit
	shotSpeed = 6 * fix.One
	shotLife  = 90
)

// shot is what the ship fires.
type shot struct{ sim.Actor }

func shotKind() *sim.Kind {
	return sim.Define(shotName, shot{}, sim.Traits{Size: fix.V(shotSide, shotSide), SpawnOnly: true, SafeHitboxes: true, Animations: []string{"turn"}})
}

func (s *shot) Update(w *sim.World) {
	s.Pos = s.Pos.Add(s.Vel)
	at := s.Centre()
	switch {
	case s.Age > shotLife || !w.View().Overlaps(s.Box()):
		w.Remove(&s.Actor)
	case !physics.Clear(w, fix.BoxAt(at, fix.Vec{X: 1, Y: 1})):
		w.Remove(&s.Actor)
		w.Effect("spark", at.Sub(s.Vel.Half()))
		if col, row := content.CellOf(at.X), content.CellOf(at.Y); w.RemoveTile(col, row, parts.Brick) {
			w.Effect("explosion", content.CellBox(col, row).Centre())
			w.Sound("hit")
		}
	}
}

func (s *shot) State(*sim.World) string { return "fly" }

func (s *shot) Draw(p gfx.Painter) {
	if sprite := p.World.Sprite(&s.Actor); sprite != nil {
		p.Step(behaviour.StepToward(sprite.Animation(content.KeyOf("turn")), s.Vel.Angle()), s.Centre(), gfx.Style{})
	}
}
