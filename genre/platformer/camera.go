package platformer

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/sim"
)

// Where the hero's feet may be on the screen, in sixteenths of its height from the top.
const (
	cameraHighest = 5
	cameraRest    = 10
	cameraLowest  = 11

	cameraSettling = 2 * fix.One // a tick, toward rest, while the hero is on the ground
)

func sixteenths(length fix.Num, n int) fix.Num { return fix.Int(length.Floor() * n / 16) }

func centreCamera(w *sim.World, hero *Hero) {
	size := w.View().Size()
	parts.SnapView(w, hero.Feet().Sub(fix.Vec{X: size.X / 2, Y: sixteenths(size.Y, cameraRest)}), w.Room.Bounds)
}

// following returns the corner of a view that keeps the hero in a dead zone, which slides ahead of them as they move.
// A jump does not move the view until the hero nears its top.
func (r *rules) following(w *sim.World, hero *Hero) fix.Vec {
	view, feet := w.View(), hero.Feet()
	size := view.Size()
	if hero.Vel.X.Abs() >= r.walkSpeed/2 {
		hero.look = hero.look.Toward(hero.Vel.X.Sign().Times(min(r.lookAhead, sixteenths(size.X, 4))), fix.One)
	}
	focus, slack := feet.X+hero.look-size.X/2, min(r.deadZone, sixteenths(size.X, 3))
	corner := fix.Vec{X: view.Min.X.Clamp(focus-slack, focus+slack), Y: view.Min.Y}
	if hero.Grounded || hero.state == climbing || hero.state == swimming {
		corner.Y = corner.Y.Toward(feet.Y-sixteenths(size.Y, cameraRest), cameraSettling)
	}
	corner.Y = corner.Y.Clamp(feet.Y-sixteenths(size.Y, cameraLowest), feet.Y-sixteenths(size.Y, cameraHighest))
	return corner
}

// viewBounds returns the room's. While a platform has the hero over its edge they give way by degrees, and faster than
// the hero goes, as far as the other side of the room that is there.
func viewBounds(w *sim.World, hero *Hero) fix.Box {
	const lead = 5
	bounds, at, n := w.Room.Bounds, hero.Centre(), w.Overhung()
	if n == nil || hero.riding(w) == nil && !hero.fallsBack(w) {
		return bounds
	}
	there := n.Bounds.Add(n.Shift())
	over := at.Sub(fix.Vec{X: at.X.Clamp(bounds.Min.X, bounds.Max.X), Y: at.Y.Clamp(bounds.Min.Y, bounds.Max.Y)})
	seen := fix.Vec{X: (at.X + lead*over.X).Clamp(there.Min.X, there.Max.X), Y: (at.Y + lead*over.Y).Clamp(there.Min.Y, there.Max.Y)}
	return bounds.Union(fix.Box{Min: seen, Max: seen})
}
