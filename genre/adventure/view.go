package adventure

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/sim"
)

// screenSlide is the speed of a view that moves screen by screen.
const screenSlide = 14 * fix.One

// viewOn returns the corner of a view at rest: the screen that holds the hero, or one that is centred on them.
func (r *rules) viewOn(w *sim.World, hero *Hero) fix.Vec {
	size, room := w.View().Size(), w.Room.Bounds
	if !r.byScreens {
		return hero.Centre().Sub(size.Half())
	}
	within := hero.Centre().Sub(room.Min)
	return room.Min.Add(fix.Vec{X: within.X / size.X * size.X, Y: within.Y / size.Y * size.Y})
}

func (r *rules) moveView(w *sim.World, hero *Hero) {
	from, to := w.View().Min, r.viewOn(w, hero)
	if r.byScreens {
		to = fix.Vec{X: from.X.Toward(to.X, screenSlide), Y: from.Y.Toward(to.Y, screenSlide)}
	} else {
		slack := min(r.deadZone, w.View().Size().X/4, w.View().Size().Y/4)
		to = fix.Vec{X: from.X.Clamp(to.X-slack, to.X+slack), Y: from.Y.Clamp(to.Y-slack, to.Y+slack)}
	}
	parts.PlaceView(w, to, w.Room.Bounds)
}
