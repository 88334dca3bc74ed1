package platformer

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// Hydrant passes for scenery until the hero comes close, then hops after them. It cannot be stomped.
type Hydrant struct {
	physics.Body
	Sight fix.Num `tiled:"sight,0,64"` // how close the hero must come, in tiles

	rest int16 // ticks left before it stirs again
	seen bool
}

const (
	hydrantHop        = -3 * fix.One
	hydrantSpeed      = fix.One * 3 / 4
	hydrantWakeTicks  = 18
	hydrantCrouchTime = 10
)

func hydrantKind() *sim.Kind {
	return sim.Define("hydrant", Hydrant{Sight: 4 * fix.One}, sim.Traits{
		Help: "Passes for scenery, then hops after the hero",
		Size: fix.V(12, 14), Sleeps: true, Mortal: true, Powers: sim.Passive, Animations: []string{"idle", "wake", "hop"}, Sounds: []string{"hydrant", "hop"},
	})
}

// Update implements sim.Behaviour.
func (h *Hydrant) Update(w *sim.World) {
	if hero := w.Player(); hero != nil {
		h.chase(w, hero.Centre().Sub(h.Centre()))
	}
	if h.Fall(w).Landed {
		h.Vel.X, h.rest = 0, max(h.rest, hydrantCrouchTime)
	}
}

func (h *Hydrant) chase(w *sim.World, gap fix.Vec) {
	h.rest = max(h.rest-1, 0)
	switch {
	case !h.seen && max(gap.X.Abs(), gap.Y.Abs()) <= h.Sight*content.TileUnits:
		h.seen, h.rest = true, hydrantWakeTicks
		h.Face(gap.X.Sign())
		h.Play("wake")
		w.Sound("hydrant")
	case h.seen && h.Grounded && h.rest == 0:
		h.Harmful, h.Vel = true, fix.Vec{X: gap.X.Sign().Times(hydrantSpeed), Y: hydrantHop}
		h.Face(gap.X.Sign())
		h.Restart("hop")
		if h.Box().Overlaps(w.View()) {
			w.Sound("hop")
		}
	case h.Vel.Y < 0 && h.Vel.X == 0 && gap.X != 0:
		h.Vel.X = h.Facing().Times(hydrantSpeed) // it keeps pushing, to clear a step that it has hopped against
	}
}

// Strike implements Strikable.
func (h *Hydrant) Strike(w *sim.World, _ int) bool {
	Defeat(w, &h.Actor, stompPoints)
	return true
}
