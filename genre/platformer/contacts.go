package platformer

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// Toucher is an actor that does something when the hero touches it.
type Toucher interface {
	// Touch is called on every tick that their bodies overlap, unless the hero stomps it.
	Touch(w *sim.World, hero *Hero)
}

// Stompable is an actor that the hero can land on.
type Stompable interface {
	// Stomp is called when the hero comes down on it. If it returns true the hero bounces; if not, it is a touch.
	Stomp(w *sim.World) bool
}

// Bumper is a solid physics.Platform that does something when the hero's head hits it.
type Bumper interface {
	Bump(w *sim.World, hero *Hero)
}

// stompPoints is the score for stomping or striking a built-in enemy.
const stompPoints = 100

// Defeat removes an enemy in a puff, and awards points for it unless they are zero.
func Defeat(w *sim.World, a *sim.Actor, points int) {
	w.Effect("poof", a.Centre())
	if points != 0 {
		w.Award(points, a.Centre())
	}
	w.Remove(a)
}

// meet settles what the hero touches, and clears away the bodies that are crushed or have fallen out of the map.
func (h *Hero) meet(w *sim.World) {
	anyPlatforms, box, bottom := w.Count(sim.PhasePlatform) > 0, h.Box(), w.Room.Bounds.Max.Y
	if anyPlatforms {
		bottom = -fix.Max // since any of them may have been crushed
	}
	for a := range w.Around(sim.PhaseCast, &h.Actor, bottom) {
		if a.Pos.Y >= bottom && perish(w, a) {
			continue
		}
		if a.Pos.X < box.Max.X && box.Min.X < a.Pos.X+a.Size.X || w.Strikes(a, box) {
			h.meetOne(w, a)
			box = h.Box()
		}
	}
	if anyPlatforms {
		for a := range w.InPhase(sim.PhasePlatform) {
			h.meetPlatform(w, a)
		}
	}
}

// perish removes a body that is crushed or has fallen out of the map, and reports whether it did.
func perish(w *sim.World, a *sim.Actor) bool {
	switch body := sim.As[physics.Body](w, a); {
	case body == nil:
	case body.Crushed:
		Defeat(w, a, 0)
	case physics.FellOut(w, a):
		w.Remove(a)
	}
	return !w.Alive(a)
}

func (h *Hero) meetOne(w *sim.World, a *sim.Actor) {
	if a.Box().Overlaps(h.Box()) && h.inPlay(w) {
		if target, ok := sim.Is[Stompable](w, a); ok && h.descending && h.feetBefore <= a.Centre().Y && target.Stomp(w) {
			h.Launch(rulesOf(w).bounce)
			w.Sound("stomp")
			return
		}
		h.touch(w, a)
	}
	if w.Strikes(a, h.Box()) {
		h.Hurt(w)
	}
}

// meetPlatform counts standing on a platform or pushing against it as a touch, since a solid one is never overlapped.
func (h *Hero) meetPlatform(w *sim.World, a *sim.Actor) {
	if a.Box().Overlaps(h.Box().Grow(1)) && h.inPlay(w) {
		h.touch(w, a)
	}
}

func (h *Hero) touch(w *sim.World, a *sim.Actor) {
	if a.Harmful {
		h.Hurt(w)
	}
	if toucher, ok := sim.Is[Toucher](w, a); ok {
		toucher.Touch(w, h)
	}
	parts.Touch(w, a, &h.Actor)
}

// touchTiles settles the gems and hazards that the hero overlaps.
func (h *Hero) touchTiles(w *sim.World) {
	if !h.inPlay(w) {
		return
	}
	lava, spike := false, false
	for tile := range w.TilesTouching(h.Box(), content.CellPassable) {
		switch tile.Role {
		case parts.Gem:
			h.TakeTile(w, tile)
		case parts.Lava:
			lava = true
		case parts.Spike:
			spike = true
		}
	}
	if lava {
		w.Effect("splash", h.Feet())
		h.Lose(w)
	} else if spike {
		h.Hurt(w)
	}
}
