package main

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// Spring throws a hero who lands on it high into the air.
//
// An actor is a struct of bools and small integers, with no pointers, so that it can be saved, rewound and searched.
// A field with a "tiled" tag is a property of its objects in a map.
type Spring struct {
	physics.Body
	Power fix.Num `tiled:"power,1,16"` // the hero's speed, in units a tick
}

func springKind() *sim.Kind {
	return sim.Define("spring", Spring{Power: 10 * fix.One}, sim.Traits{
		Size: fix.V(14, 12), Animations: []string{"idle", "bounce"}, Sounds: []string{"spring"},
	})
}

// Update is called on every tick.
func (s *Spring) Update(w *sim.World) { s.Fall(w) }

// Touch is called while the hero overlaps the spring.
func (s *Spring) Touch(w *sim.World, hero *platformer.Hero) {
	if hero.Falling() {
		hero.Launch(s.Power)
		s.Restart("bounce")
		w.Sound("spring")
	}
}
