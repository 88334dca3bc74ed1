package main

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/gallery"
	"github.com/tickcade/tickcade/sim"
)

// Diver swoops straight at the middle of the screen. Its table in creatures.toml gives its looks, life and bite.
//
// An actor is a struct of bools and small integers, with no pointers, so that it can be saved, rewound and searched.
type Diver struct{ gallery.Creature }

// diverEase is the part of the way to the middle that it goes in a tick.
const diverEase = fix.One / 96

func diverKind() *sim.Kind { return sim.Define("diver", Diver{}, sim.Traits{}) }

// Update is called on every tick.
func (d *Diver) Update(w *sim.World) {
	gap := gallery.Field(w).Centre().Sub(d.Centre())
	d.Fly(w, d.Centre().Add(gap.Mul(diverEase)), d.Depth()-d.Speed(w))
}
