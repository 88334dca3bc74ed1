package arena

import (
	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// fight settles what hit what in a tick. It is working memory, not state.
type fight struct {
	targets      physics.Overlaps
	shots, beams []*sim.Actor
}

func (f *fight) prepare(w *sim.World) {
	f.targets.Reset(w)
	f.shots, f.beams = make([]*sim.Actor, 0, w.Stage.Capacity()), make([]*sim.Actor, 0, w.Stage.Capacity())
}

func (f *fight) settle(w *sim.World) {
	ship := ShipOf(w)
	if ship == nil {
		return
	}
	struck := f.gather(w, ship)
	f.landShots(w, ship)
	for _, a := range f.beams {
		burn(w, a, ship)
	}
	if struck {
		ship.Hurt(w)
	}
	ship.touchTiles(w)
}

// gather sorts out the actors, and reports whether any hurts the ship.
func (f *fight) gather(w *sim.World, ship *Ship) (struck bool) {
	f.targets.Reset(w)
	f.shots, f.beams = f.shots[:0], f.beams[:0]
	body := ship.Box()
	for a := range w.Actors() {
		if a.Box().Overlaps(body) {
			struck = struck || a.Harmful
			parts.Touch(w, a, &ship.Actor)
		}
		switch w.Behaviour(a).(type) {
		case *behaviour.Bullet:
			continue
		case *shot:
			f.shots = append(f.shots, a)
			continue
		}
		if _, ok := targetOf(w, a); ok {
			f.targets.Add(a)
		}
		if len(w.Hitboxes(a)) > 0 {
			if f.beams = append(f.beams, a); w.Strikes(a, body) {
				struck = true
			}
		}
	}
	return struck
}

func (f *fight) landShots(w *sim.World, ship *Ship) {
	for _, s := range f.shots {
		for a := range f.targets.Touching(s.Box()) {
			if !w.Alive(a) {
				continue
			}
			w.Remove(s)
			w.Effect("spark", s.Centre())
			target, _ := sim.Is[Target](w, a)
			if points, died := target.Hurt(w, 1); died {
				ship.reward(w, points, a.Centre())
			} else {
				w.Sound("hit")
			}
			break
		}
	}
}

// burn destroys all that is in an actor's beams. It does so even if the actor has died on this tick, so that two
// which fire at each other both go.
func burn(w *sim.World, source *sim.Actor, ship *Ship) {
	if beam, ok := behaviour.BeamOf(w, source); ok && beam.Starts == 0 {
		w.Sound("beam")
		w.Shake(6)
	}
	for _, hitbox := range w.Hitboxes(source) {
		if hitbox.Name != behaviour.BeamHitbox {
			continue
		}
		beam := w.Place(source, hitbox)
		for a := range w.InPhase(sim.PhaseCast) {
			// What a death has just spawned is spared for now, or one beam could go on for the whole world's room.
			if a == source || a.Age == 0 || !a.Box().Overlaps(beam) {
				continue
			}
			if sim.As[behaviour.Bullet](w, a) != nil || sim.As[shot](w, a) != nil {
				w.Remove(a)
			} else if target, ok := targetOf(w, a); ok && !lasts(w, a) {
				ship.reward(w, target.Die(w), a.Centre())
			}
		}
	}
}
