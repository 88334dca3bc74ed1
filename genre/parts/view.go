package parts

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// camera is a rectangle that keeps the view inside it while the player is in it.
type camera struct{ still }

// cameraSlide is how much faster than the player the view may move, in a room that has cameras.
const cameraSlide = 8 * fix.One

func cameraKind() *sim.Kind {
	return sim.Define("camera", camera{}, sim.Traits{
		Help: "A rectangle that keeps the view inside it",
		Size: fix.V(384, 216), Zone: true, Permanent: true, Phase: sim.PhaseView, Powers: sim.Passive, Sprite: sim.NoSprite,
	})
}

// SnapView puts the view's top left corner as near a place as some bounds, and a camera that holds the player, allow.
// It reports whether the room has any camera.
func SnapView(w *sim.World, corner fix.Vec, bounds fix.Box) (cameras bool) {
	if player := w.Player(); player != nil && w.Count(sim.PhaseView) > 0 {
		for a := range w.InPhase(sim.PhaseView) {
			if sim.As[camera](w, a) == nil {
				continue
			}
			if cameras = true; a.Box().Contains(player.Centre()) {
				w.MoveViewWithin(corner, a.Box())
				corner = w.View().Min
			}
		}
	}
	w.MoveViewWithin(corner, bounds)
	return cameras
}

// PlaceView is SnapView for each tick of play: the view slides into a camera's rectangle and out of it.
func PlaceView(w *sim.World, corner fix.Vec, bounds fix.Box) {
	if w.Count(sim.PhaseView) == 0 {
		w.MoveViewWithin(corner, bounds)
		return
	}
	from := w.View().Min
	if SnapView(w, corner, bounds) {
		to, vel := w.View().Min, w.Player().Vel
		w.MoveView(fix.Vec{X: from.X.Toward(to.X, cameraSlide+vel.X.Abs()), Y: from.Y.Toward(to.Y, cameraSlide+vel.Y.Abs())})
	}
}
