package behaviour

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// useReach is how far from a thing the player can use it.
const useReach = 6 * fix.One

// playerWithin reports whether the level is being played, and the player is closer to the enemy's body than a reach.
func (e *Enemy) playerWithin(w *sim.World, reach fix.Num) bool {
	player := w.Player()
	return player != nil && w.Outcome() == sim.Playing && e.Box().Grow(reach).Overlaps(player.Box()) &&
		(e.Surface != content.Passable || w.Kind(&e.Actor).Zone || !e.table(w).setting.FromAbove || onFloor(w, player))
}

// onFloor reports whether an actor that is seen from above is neither in the air nor down a pit, where only rectangles
// and solid things can touch it.
func onFloor(w *sim.World, a *sim.Actor) bool {
	body := sim.As[physics.Body](w, a)
	return body == nil || !body.Ghost
}

// isTouched counts resting against the enemy, if it cannot be overlapped.
func (e *Enemy) isTouched(w *sim.World) bool {
	if e.Surface == content.Passable {
		return e.playerWithin(w, 0)
	}
	return e.playerWithin(w, 1)
}

func touched(a Args) Test {
	a.verb.needs = Contact
	return func(w *sim.World, e *Enemy) bool { return e.isTouched(w) }
}

func entered(a Args) Test {
	a.reader.table.feelsEntry, a.verb.needs = true, Contact
	return func(w *sim.World, e *Enemy) bool { return !e.wasTouched && e.isTouched(w) }
}

func used(a Args) Test {
	button := a.reader.setting.Use
	a.verb.needs = Contact
	a.state.prompts = append(a.state.prompts, a.verb.only)
	a.reader.traits.Effects = append(a.reader.traits.Effects, PromptSprite)
	return func(w *sim.World, e *Enemy) bool { return w.Pressed(button) && e.playerWithin(w, useReach) }
}

func stoodOn(a Args) Test {
	heavy, fromAbove := a.Get("heavy").Bool(false), a.reader.setting.FromAbove
	a.reader.table.feelsWeight, a.verb.needs = true, Weight
	bears := func(w *sim.World, e *Enemy, load *sim.Actor) bool {
		if fromAbove {
			return e.Box().Contains(load.Centre()) && onFloor(w, load)
		}
		onTop := e.Surface == content.Passable || load.Feet().Y == e.Pos.Y
		return load.Grounded && onTop && load.Box().Add(fix.Vec{Y: 1}).Overlaps(e.Box())
	}
	return func(w *sim.World, e *Enemy) bool {
		if player := w.Player(); !heavy && player != nil && bears(w, e, player) {
			return true
		}
		for other := range w.InPhase(sim.PhasePlatform) {
			if other != &e.Actor && bears(w, e, other) && isBlock(w, other) {
				return true
			}
		}
		return false
	}
}

func (e *Enemy) bearsPlayer(w *sim.World) bool {
	return w.Player() != nil && e.Surface != content.Passable && physics.StandsOn(w.Player(), &e.Actor)
}

// isBlock reports whether an actor is solid and loose.
func isBlock(w *sim.World, a *sim.Actor) bool {
	body := sim.As[physics.Body](w, a)
	return body != nil && !body.Ghost && body.Surface == content.BlocksAll
}

func empty(Args) Test {
	return func(w *sim.World, e *Enemy) bool { return !physics.Occupied(w, e.Box(), &e.Actor) }
}

// takeSurface gives the enemy its state's surface. It waits to be solid until nobody is inside it.
func (e *Enemy) takeSurface(w *sim.World, s *state) {
	if s.surface == content.BlocksAll && physics.Occupied(w, e.Box(), &e.Actor) {
		e.Surface = content.Passable
	} else {
		e.Surface = s.surface
	}
}

// Greet deals with a player who has arrived inside something solid, such as a door at the edge of its room. That counts
// as a touch; and if it is still solid then, they are put out of it.
func (e *Enemy) Greet(w *sim.World, player *sim.Actor) {
	t := e.table(w)
	if e.current(w).surface != content.BlocksAll || !e.Box().Overlaps(player.Box()) {
		return
	}
	if next, found := firstThatHolds(e.current(w).exits, w, e); found {
		e.enter(w, t, next)
		e.act(w, t, 0)
		e.entered = e.Age // its first tick has been played
	}
	if physics.Moved(w, &e.Actor); !w.Alive(&e.Actor) || e.current(w).surface != content.BlocksAll {
		return
	}
	if physics.Eject(w, player, e.Box()) {
		e.Surface = content.BlocksAll
		physics.Moved(w, &e.Actor)
	}
}
