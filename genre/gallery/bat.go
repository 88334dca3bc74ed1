package gallery

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// bat flutters in from the distance, feeds for a while, and flies off again. Its speed is depth a tick.
type bat struct {
	Creature
	from, perch fix.Vec   // where it is in the distance, and at the screen
	flutter     fix.Angle // how far round its figure of eight it is
	fed         int32     // ticks spent at the screen
}

var batKind = sim.Define("bat", bat{}, sim.Traits{})

const (
	batTurn             = 2 * fix.Degree
	batSwayFar, batSway = 5 * fix.One, 14 * fix.One
	perchMargin         = 28 * fix.One
	perchTries          = 12
)

func (b *bat) Start(w *sim.World) {
	b.Creature.Start(w)
	b.from, b.flutter = b.Centre(), fix.Angle(w.Random(2)*180)*fix.Degree
	room := Field(w).Grow(-perchMargin)
	for range perchTries {
		b.perch = fix.Vec{X: w.Between(room.Min.X, room.Max.X), Y: w.Between(room.Min.Y, room.Max.Y)}
		if !b.perchTaken(w) {
			return
		}
	}
}

// perchTaken reports whether another bat is making for much the same place.
func (b *bat) perchTaken(w *sim.World) bool {
	size := b.table(w).sizes[0]
	for a := range w.InPhase(sim.PhaseCast) {
		if other := sim.As[bat](w, a); other != nil && other != b && fix.BoxAt(other.perch, size).Overlaps(fix.BoxAt(b.perch, size)) {
			return true
		}
	}
	return false
}

func (b *bat) Update(w *sim.World) {
	depth := b.depth - b.Speed(w)
	if stay := int32(b.table(w).stay); stay > 0 && b.fed >= stay {
		if depth = b.depth + 2*b.Speed(w); depth >= Distance {
			w.Remove(&b.Actor)
			return
		}
	} else if depth <= 0 {
		b.fed++
	}
	b.flutter = (b.flutter + fix.Angle(fix.Num(batTurn).Mul(rulesOf(w).night.pace))).Wrap()
	// Perspective: the nearer it is, the faster it seems to move.
	near := fix.One - max(depth, 0).Div(Distance)
	near = (near + near.Mul(near)) / 2
	sway := batSwayFar + (batSway - batSwayFar).Mul(near)
	eight := fix.Vec{X: b.flutter.Sin().Mul(sway), Y: (2 * b.flutter).Sin().Mul(sway / 2)}
	b.Fly(w, b.from.Add(b.perch.Sub(b.from).Mul(near)).Add(eight), depth)
}
