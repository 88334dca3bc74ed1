package platformer

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// Direction is the way that an actor sets off. In a map it is "left" or "right".
type Direction uint8

// The directions.
const (
	Left Direction = iota
	Right
)

// Choices implements sim.Choice.
func (Direction) Choices() []string { return []string{"left", "right"} }

// Walker is the basic enemy. It turns at walls, and at ledges too if it is careful.
type Walker struct {
	physics.Body
	Speed     fix.Num   `tiled:"speed,0,16"`
	Direction Direction `tiled:"direction"`
	Careful   bool      `tiled:"careful"`
}

func walkerKind() *sim.Kind {
	walker := Walker{Speed: fix.Half}
	walker.Harmful, walker.FacingLeft = true, true
	return sim.Define("walker", walker, sim.Traits{
		Help: "An enemy that turns at walls, and can be stomped",
		Size: fix.V(12, 14), Sleeps: true, Mortal: true, Powers: sim.Supports, Animations: []string{"walk"},
	})
}

func (k *Walker) prepare(*rules, *sim.Room, *content.Object, *content.Problems) {
	k.FacingLeft = k.Direction == Left
}

// Update implements sim.Behaviour.
func (k *Walker) Update(w *sim.World) {
	if k.Careful && k.AtLedge(w) {
		k.FacingLeft = !k.FacingLeft
	}
	// This is patrol, without the cost of a call for each of a crowd.
	k.Vel.X = k.Facing().Times(k.Speed)
	if k.Fall(w).Wall {
		turnBack(&k.Body, k.Speed)
	}
}

// Stomp implements Stompable.
func (k *Walker) Stomp(w *sim.World) bool {
	Defeat(w, &k.Actor, stompPoints)
	return true
}

// Strike implements Strikable.
func (k *Walker) Strike(w *sim.World, _ int) bool { return k.Stomp(w) }

// patrol walks a body the way that it faces, and turns it at a wall.
func patrol(w *sim.World, b *physics.Body, speed fix.Num) physics.Contacts {
	b.Vel.X = b.Facing().Times(speed)
	contacts := b.Fall(w)
	if contacts.Wall {
		turnBack(b, speed)
	}
	return contacts
}

func turnBack(b *physics.Body, speed fix.Num) {
	b.FacingLeft = !b.FacingLeft
	b.Vel.X = b.Facing().Times(speed)
}
