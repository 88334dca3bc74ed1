package main

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Star is points for a ship that comes to fetch it before it fades.
//
// An actor is a struct of bools and small integers, with no pointers, so that it can be saved, rewound and searched.
// A field with a "tiled" tag is a property of its objects in a map.
type Star struct {
	sim.Actor
	Value int32 `tiled:"value,0,100000"`
	At    int32 `tiled:"at,0,216000"` // the tick on which it enters
	shone int32 // ticks
}

const (
	starTicks = 6 * sim.TicksPerSecond
	starReach = 6 * fix.One
)

func starKind() *sim.Kind {
	return sim.Define("star", Star{Value: 500}, sim.Traits{Size: fix.V(10, 10), Sounds: []string{"multiplier"}})
}

// Update is called on every tick.
func (s *Star) Update(w *sim.World) {
	if ship := w.Player(); ship != nil && ship.Box().Overlaps(s.Box().Grow(starReach)) {
		w.Award(int(s.Value), s.Centre())
		w.Sound("multiplier")
		w.Remove(&s.Actor)
	} else if s.shone++; s.shone >= starTicks {
		w.Remove(&s.Actor)
	}
}
