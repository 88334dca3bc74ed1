package gallery

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// spawner is where one creature waits while it is off the field.
type spawner struct {
	sim.Actor
	spawned sim.Ref
	wait    fix.Num // ticks at a game speed of 1
	breed   uint8
}

// It is updated last, so that what it must keep clear of has already moved.
var spawnerKind = sim.Define("lair", spawner{}, sim.Traits{Phase: sim.PhaseView, Unlisted: true, Sprite: sim.NoSprite})

const (
	stagger    = 50 // ticks between the first appearances of a breed
	arrivalGap = 4  // ticks between any two arrivals
	elbowRoom  = 2 * fix.One
	placeTries = 8
)

// settle makes this the spawner of the nth creature of a breed.
func (s *spawner) settle(w *sim.World, breed, nth int) {
	s.breed, s.wait = uint8(breed), fix.Int(rulesOf(w).breeds[breed].first+nth*stagger)
}

func (s *spawner) Update(w *sim.World) {
	if w.Get(s.spawned) != nil || w.Outcome() != sim.Playing {
		return
	}
	r, h := rulesOf(w), hunterOf(w)
	if s.wait = max(s.wait-r.night.pace, 0); s.wait > 0 || h.Age-h.arrival < arrivalGap {
		return
	}
	a := w.SpawnKind(r.kinds[s.breed], fix.Vec{})
	if a == nil {
		return
	}
	for try := 1; !hasRoom(w, a); try++ {
		if try == placeTries {
			w.Remove(a)
			return
		}
		whole, _ := sim.Is[creature](w, a)
		whole.Start(w)
	}
	s.spawned, s.wait, h.arrival = a.Ref(), fix.Int(r.breeds[s.breed].returns), h.Age
	w.Sound(r.breeds[s.breed].sound)
}

func hasRoom(w *sim.World, a *sim.Actor) bool {
	room := a.Box().Grow(elbowRoom)
	for other := range w.Actors() {
		if other != a && !w.Kind(other).Unlisted && other.Box().Overlaps(room) {
			return false
		}
	}
	return true
}
