package gfx

import (
	"image"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// scroll keeps the player from shaking while the view follows. The two are rounded to pixels apart, so unless the gap
// between them is a whole number of pixels, it comes out now one way and now the other.
type scroll struct {
	corner, gap fix.Vec     // of the view, and from there to the player, on the last tick
	nudge       image.Point // to add to the rounded corner
}

func (r *Renderer) followScroll(w *sim.World) {
	s, corner, player := &r.effects.scroll, w.View().Min, w.Player()
	if player == nil {
		*s = scroll{}
		return
	}
	at := w.Anchor(player)
	gap := at.Sub(corner)
	// Rounded as the corner is, a half pixel needs no nudge while the player is on a whole one.
	steady := r.pixels(at).Add(r.pixels(corner.Sub(at))).Sub(r.pixels(corner))
	along := func(nudge, steady int, moved, keptPace bool) int {
		switch {
		case !moved:
			return nudge // or the scenery would shake instead
		case keptPace:
			return steady
		}
		return 0
	}
	s.nudge.X = along(s.nudge.X, steady.X, corner.X != s.corner.X, gap.X == s.gap.X)
	s.nudge.Y = along(s.nudge.Y, steady.Y, corner.Y != s.corner.Y, gap.Y == s.gap.Y)
	s.corner, s.gap = corner, gap
}

// nudgeFor returns the nudge for a view, which may not be the one that was last observed.
func (s *scroll) nudgeFor(corner fix.Vec) image.Point {
	if corner != s.corner {
		return image.Point{}
	}
	return s.nudge
}
