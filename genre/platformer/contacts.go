package platformer

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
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

// stompPoints is the score for stomping a built-in enemy.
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
	anyPlatforms, box, bottom := w.Count(sim.PhasePlatform) > 0, h.Box(), w.Stage.Level.Bounds.Max.Y
	for a := range w.InPhase(sim.PhaseCast) {
		if (anyPlatforms || a.Pos.Y >= bottom) && perish(w, a) {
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
		if a.Harmful {
			h.Hurt(w)
		}
		if toucher, ok := sim.Is[Toucher](w, a); ok {
			toucher.Touch(w, h)
		}
	}
	if w.Strikes(a, h.Box()) {
		h.Hurt(w)
	}
}

// meetPlatform counts standing on a platform or pushing against it as a touch, since a solid one is never overlapped.
func (h *Hero) meetPlatform(w *sim.World, a *sim.Actor) {
	if !a.Box().Overlaps(h.Box().Grow(1)) || !h.inPlay(w) {
		return
	}
	if a.Harmful {
		h.Hurt(w)
	}
	if toucher, ok := sim.Is[Toucher](w, a); ok {
		toucher.Touch(w, h)
	}
}

// touchTiles settles the gems and hazards that the hero overlaps.
func (h *Hero) touchTiles(w *sim.World) {
	if !h.inPlay(w) {
		return
	}
	var touched content.Role
	box := h.Box()
	for row := content.CellOf(box.Min.Y); row <= content.CellOf(box.Max.Y-1); row++ {
		for col := content.CellOf(box.Min.X); col <= content.CellOf(box.Max.X-1); col++ {
			if cell := w.Grid.At(col, row); cell&content.CellTouch != 0 {
				roles := rolesTouching(w.Grid.Stack(cell), box, col, row)
				if touched |= roles; roles&content.Gem != 0 {
					h.takeGemTile(w, col, row)
				}
			}
		}
	}
	if touched&content.Lava != 0 {
		w.Effect("splash", h.Feet())
		h.Lose(w)
	} else if touched&content.Spike != 0 {
		h.Hurt(w)
	}
}

// rolesTouching returns the roles of the tiles in a cell whose shapes a box overlaps.
func rolesTouching(stack *content.Stack, box fix.Box, col, row int) (roles content.Role) {
	box = box.Add(fix.Vec{}.Sub(content.CellBox(col, row).Min))
	for i := range stack.Tiles {
		if tile := &stack.Tiles[i]; tile.Shape.Overlaps(box) {
			roles |= tile.Role
		}
	}
	return roles
}

func (h *Hero) takeGemTile(w *sim.World, col, row int) {
	value := valueOf(w.Grid.Stack(w.Grid.At(col, row)), content.Gem)
	if w.RemoveTile(col, row, content.Gem) {
		h.takeGem(w, value, content.CellBox(col, row).Centre())
	}
}

func (h *Hero) takeGem(w *sim.World, value int, at fix.Vec) {
	const modestValue = 100 // a number over every common gem would be clutter
	h.Gems++
	if value > modestValue {
		w.Award(value, at)
	} else {
		w.AddScore(value)
	}
	w.Sound("gem")
	w.Effect("sparkle", at)
}

func valueOf(stack *content.Stack, role content.Role) (value int) {
	for i := range stack.Tiles {
		if stack.Tiles[i].Role == role {
			value += stack.Tiles[i].Value
		}
	}
	return value
}
