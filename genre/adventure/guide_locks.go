package adventure

import (
	"image"
	"math/bits"
	"slices"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/sim"
)

// plate is an object that adds to a variable while a block is on it.
type plate struct {
	actor    sim.Ref
	cell     image.Point
	variable string
}

// lock is an object that waits on plates: a gate, or something that appears or acts once they are held down.
type lock struct {
	actor    sim.Ref
	box      fix.Box
	test     logic.Condition
	solid    bool
	presence bool // the test is the object's "if"
}

// opens reports whether the lock is as the player wants it. Something solid is then gone.
func (l *lock) opens(values logic.Values) bool {
	return l.test.Holds(values) != (l.solid && l.presence)
}

func findLocks(room *sim.Room) (plates []plate, locks []lock) {
	for _, placed := range room.Placed() {
		if a, variable := placed.Actor.Base(), behaviour.Weighs(placed.Kind); variable != "" {
			plates = append(plates, plate{a.Ref(), image.Pt(content.CellOf(a.Feet().X), content.CellOf(a.Feet().Y-1)), variable})
		}
	}
	if plates == nil {
		return nil, nil
	}
	waitsOnPlates := func(use sim.Use) bool {
		return !use.Test.Always() && slices.ContainsFunc(plates, func(p plate) bool { return p.variable == use.Variable })
	}
	for _, placed := range room.Placed() {
		uses, a := slices.Concat(room.UsesOf(placed), placed.Kind.Variables), placed.Actor.Base()
		if at := slices.IndexFunc(uses, waitsOnPlates); at >= 0 {
			presence := slices.ContainsFunc(uses[at].Test.Reads(), func(name string) bool {
				written, _ := logic.ParseCondition(placed.Object.Properties.Text("if", "")) // its faults have been told
				return slices.Contains(written.Reads(), name)
			})
			locks = append(locks, lock{a.Ref(), a.Box(), uses[at].Test, placed.Kind.Phase == sim.PhasePlatform, presence})
		}
	}
	return plates, locks
}

// pressed is a world's variables as they would be with just some of the plates held down.
type pressed struct {
	world  *sim.World
	plates []plate
	down   uint
}

// Variable implements logic.Values.
func (p *pressed) Variable(name string) int {
	value := p.world.Variable(name)
	for i, plate := range p.plates {
		if plate.variable != name {
			continue
		}
		if a := p.world.Get(plate.actor); a != nil {
			if adder, ok := sim.Is[sim.Adder](p.world, a); ok && adder.Adds(p.world) == name {
				value--
			}
			value += int(p.down >> i & 1)
		}
	}
	return value
}

const (
	// mostPlates is how many plates are tried in every combination. Of more, only all together are.
	mostPlates = 12
	mostCovers = 32
)

// covers returns the least sets of plates that open some locks, given so many blocks.
func (c *chart) covers(w *sim.World, blocks int, locks ...lock) (covers [][]int) {
	values := &pressed{world: w, plates: c.plates}
	all, found := uint(1)<<len(c.plates)-1, []uint(nil)
	for down := uint(0); len(found) < mostCovers; down++ {
		if down > 0 && len(c.plates) > mostPlates {
			down = all
		}
		values.down = down
		if bits.OnesCount(down) <= blocks && !slices.ContainsFunc(found, func(less uint) bool { return less&down == less }) &&
			!slices.ContainsFunc(locks, func(l lock) bool { return !l.opens(values) }) {
			cells := []int{}
			for i, plate := range c.plates {
				if cell := c.index(plate.cell); down>>i&1 != 0 && !slices.Contains(cells, cell) {
					cells = append(cells, cell)
				}
			}
			found, covers = append(found, down), append(covers, cells)
		}
		if down == all {
			break
		}
	}
	return covers
}
