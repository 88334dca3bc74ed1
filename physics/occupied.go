package physics

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Occupied reports whether the player or a body, other than one, is in a box, and would be crushed if that were solid.
func Occupied(w *sim.World, box fix.Box, except *sim.Actor) bool {
	for a := range w.Actors() {
		if a == except || !a.Box().Overlaps(box) {
			continue
		}
		if body := sim.As[Body](w, a); a == w.Player() || body != nil && !body.Ghost {
			return true
		}
	}
	return false
}

// BelowMap reports whether a box reaches below the room, and into no neighbour. Clear leaves that open, for those who fall.
func BelowMap(w *sim.World, box fix.Box) bool {
	if box.Max.Y <= w.Room.Bounds.Max.Y {
		return false
	}
	room, _ := w.Locate(content.CellOf(box.Centre().X), content.CellOf(box.Max.Y-1))
	return room == nil
}

// Eject puts an actor that has arrived inside a box out of it, and reports whether there was room. One that has just
// crossed the room's edge goes back over that, or it would pass a thin door there. Any other takes the shortest way.
func Eject(w *sim.World, a *sim.Actor, box fix.Box) bool {
	const longestStep = 8 * fix.One
	FindPlatforms(w) // the room or its actors' surfaces have just changed
	body, best, goesBack := a.Box(), fix.Vec{}, false
	for _, way := range [...]fix.Vec{{X: box.Min.X - body.Max.X}, {X: box.Max.X - body.Min.X}, {Y: box.Min.Y - body.Max.Y}, {Y: box.Max.Y - body.Min.Y}} {
		if there := body.Add(way); !Clear(w, there) || BelowMap(w, there) {
			continue
		}
		behind := a.Centre().Add(fix.Vec{X: way.X.Sign().Times(longestStep), Y: way.Y.Sign().Times(longestStep)})
		room, _ := w.Locate(content.CellOf(behind.X), content.CellOf(behind.Y))
		back := room != nil && room != w.Room && (way.Y <= 0 || !a.Grounded) // not through the lift that they are on
		if best == (fix.Vec{}) || back && !goesBack || back == goesBack && way.Len() < best.Len() {
			best, goesBack = way, back
		}
	}
	if best == (fix.Vec{}) {
		return false
	}
	a.Pos, a.Vel = a.Pos.Add(best), fix.Vec{}
	return true
}
