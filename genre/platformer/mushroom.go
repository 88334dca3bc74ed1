package platformer

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// Mushroom slides along and makes the hero big. One that a map places sets off toward the hero.
type Mushroom struct {
	physics.Body
	Speed fix.Num `tiled:"speed,0,16"`
}

const (
	mushroomHop    = -2 * fix.One
	mushroomPoints = 500
)

func mushroomKind() *sim.Kind {
	return sim.Define("mushroom", Mushroom{Speed: fix.One * 3 / 4}, sim.Traits{
		Help: "Makes the hero big",
		Size: fix.V(12, 12), Sleeps: true, Powers: sim.Passive,
	})
}

// Start implements sim.Starter.
func (m *Mushroom) Start(w *sim.World) {
	if hero := w.Player(); hero != nil {
		m.FacingLeft = hero.FacingLeft
		m.Face((hero.Centre().X - m.Centre().X).Sign())
	}
}

// sprout makes it hop out of a prize block, the way that the hero is going.
func (m *Mushroom) sprout(hero *Hero) { m.FacingLeft, m.Vel.Y = hero.FacingLeft, mushroomHop }

// Update implements sim.Behaviour.
func (m *Mushroom) Update(w *sim.World) { patrol(w, &m.Body, m.Speed) }

// Touch implements Toucher.
func (m *Mushroom) Touch(w *sim.World, hero *Hero) {
	hero.Grow(w)
	w.Award(mushroomPoints, m.Centre())
	w.RemoveForGood(&m.Actor)
}
