package platformer

import (
	"github.com/tickcade/tickcade/fix"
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
	placeCamera(w, hero.Feet().Sub(fix.Vec{X: size.X / 2, Y: sixteenths(size.Y, cameraRest)}))
}

// followHero keeps the hero in a dead zone that slides ahead of them as they move. A jump does not move the view
// until the hero nears its top.
func (r *rules) followHero(w *sim.World, hero *Hero) {
	if w.Outcome() == sim.Lost {
		return
	}
	view, feet := w.View(), hero.Feet()
	size := view.Size()
	if hero.Vel.X.Abs() >= r.walkSpeed/2 {
		hero.look = hero.look.Toward(hero.Vel.X.Sign()*min(r.lookAhead, sixteenths(size.X, 4)), fix.One)
	}
	focus, slack := feet.X+hero.look-size.X/2, min(r.deadZone, sixteenths(size.X, 3))
	corner := fix.Vec{X: view.Min.X.Clamp(focus-slack, focus+slack), Y: view.Min.Y}
	if hero.Grounded || hero.climbing {
		corner.Y = corner.Y.Toward(feet.Y-sixteenths(size.Y, cameraRest), cameraSettling)
	}
	corner.Y = corner.Y.Clamp(feet.Y-sixteenths(size.Y, cameraLowest), feet.Y-sixteenths(size.Y, cameraHighest))
	placeCamera(w, corner)
}

// placeCamera keeps the view within the map, or centres a map that is smaller than it.
func placeCamera(w *sim.World, corner fix.Vec) {
	bounds := w.Stage.Level.Bounds
	room := bounds.Size().Sub(w.View().Size())
	within := func(at, start, room fix.Num) fix.Num {
		if room < 0 {
			return start + room/2
		}
		return at.Clamp(start, start+room)
	}
	w.MoveView(fix.Vec{X: within(corner.X, bounds.Min.X, room.X), Y: within(corner.Y, bounds.Min.Y, room.Y)})
}
