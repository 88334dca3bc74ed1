package parts

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// shape stands in for ground or scenery that has an "if".
type shape struct{ physics.Body }

func shapeKind() *sim.Kind {
	return sim.Define(content.ConditionalClass, shape{physics.Body{Ghost: true}}, sim.Traits{
		Zone: true, SpawnOnly: true, Phase: sim.PhasePlatform, Powers: sim.Supports, Sprite: sim.NoSprite,
	})
}

// Start implements sim.Starter.
func (s *shape) Start(w *sim.World) { s.Update(w) }

// Update implements sim.Behaviour. As a gate does, it waits to be solid until nobody is in it.
func (s *shape) Update(w *sim.World) {
	if surface := s.surface(w); surface != s.Surface && (surface != content.BlocksAll || !physics.Occupied(w, s.Box(), &s.Actor)) {
		s.Surface = surface
	}
}

func (s *shape) surface(w *sim.World) content.Collision {
	if placed := w.Room.Find(s.Ref()); placed != nil && placed.Object.Role != nil {
		return placed.Object.Role.Collision
	}
	return content.Passable
}

// Greet implements sim.Greeter.
func (s *shape) Greet(w *sim.World, player *sim.Actor) {
	if s.surface(w) == content.BlocksAll && s.Box().Overlaps(player.Box()) && physics.Eject(w, player, s.Box()) {
		s.Surface = content.BlocksAll
		physics.Moved(w, &s.Actor)
	}
}
