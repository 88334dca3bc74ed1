package physics

import (
	"iter"
	"math/bits"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Overlaps finds which of many actors overlap a box, or each other, without trying every pair.
// It is working memory, not state: keep one in sim.Scratch, and Reset and fill it on each tick that needs it.
type Overlaps struct {
	grid   boxGrid
	actors []*sim.Actor
}

const overlapGridShift = 5 // cells of 32 units

// Reset empties the set, and makes room for about as many actors as the world has awake.
// Only the first call for a world allocates.
func (o *Overlaps) Reset(w *sim.World) {
	if most := w.Stage.Capacity(); cap(o.actors) < most {
		o.grid, o.actors = newBoxGrid(most, overlapGridShift), make([]*sim.Actor, 0, most)
	}
	o.actors = o.actors[:0]
	o.grid.reset(w.Count(sim.PhaseCast))
}

// Add puts an actor's body in the set, where it is now.
func (o *Overlaps) Add(a *sim.Actor) {
	o.actors = append(o.actors, a)
	o.grid.add(a.Box())
}

// Touching returns the actors in the set that overlap a box. Their order is the same on every run.
func (o *Overlaps) Touching(box fix.Box) iter.Seq[*sim.Actor] {
	return func(yield func(*sim.Actor) bool) {
		o.grid.visit(box, 0, func(i int) bool { return yield(o.actors[i]) })
	}
}

// Pairs returns each pair of actors in the set that overlap, once.
func (o *Overlaps) Pairs() iter.Seq2[*sim.Actor, *sim.Actor] {
	return func(yield func(a, b *sim.Actor) bool) {
		for i, a := range o.actors {
			if !o.grid.visit(o.grid.entries[i].box, i+1, func(j int) bool { return yield(a, o.actors[j]) }) {
				return
			}
		}
	}
}

// boxGrid is a spatial hash, so its size follows the number of boxes and not the level's area.
// Each box is in the one cell that holds its top left corner; those larger than a cell are in a list of their own.
type boxGrid struct {
	shift   int
	heads   []int32 // for each bucket, one more than the index of its last entry
	large   int32
	reach   fix.Vec // the greatest size of a box in a cell
	entries []gridEntry
}

type gridEntry struct {
	box      fix.Box
	cell     uint32
	previous int32
}

func bucketsFor(boxes int) int { return 1 << bits.Len(uint(2*boxes+1)) }

func newBoxGrid(most, cellShift int) boxGrid {
	return boxGrid{shift: cellShift + fix.Shift, heads: make([]int32, bucketsFor(most)), entries: make([]gridEntry, 0, most)}
}

func (g *boxGrid) reset(expected int) {
	g.heads = g.heads[:min(bucketsFor(expected), cap(g.heads))]
	clear(g.heads)
	g.entries, g.large, g.reach = g.entries[:0], 0, fix.Vec{}
}

func cellKey(col, row fix.Num) uint32 { return uint32(col)&0xffff | uint32(row)<<16 }

func (g *boxGrid) bucket(cell uint32) *int32 {
	return &g.heads[(cell+cell>>16*2654435761>>7)&uint32(len(g.heads)-1)]
}

func (g *boxGrid) add(box fix.Box) {
	cell, head := cellKey(box.Min.X>>g.shift, box.Min.Y>>g.shift), &g.large
	if size := box.Size(); max(size.X, size.Y) <= 1<<g.shift {
		head, g.reach = g.bucket(cell), fix.Vec{X: max(g.reach.X, size.X), Y: max(g.reach.Y, size.Y)}
	}
	g.entries = append(g.entries, gridEntry{box, cell, *head})
	*head = int32(len(g.entries))
}

func (g *boxGrid) touching(box fix.Box) iter.Seq[int] {
	return func(yield func(int) bool) { g.visit(box, 0, yield) }
}

// visit yields the entries from index first on that overlap a box, and reports whether it got through them all.
func (g *boxGrid) visit(box fix.Box, first int, yield func(int) bool) bool {
	for i := int(g.large) - 1; i >= first; i = int(g.entries[i].previous) - 1 {
		if g.entries[i].box.Overlaps(box) && !yield(i) {
			return false
		}
	}
	for row := (box.Min.Y - g.reach.Y) >> g.shift; row <= box.Max.Y>>g.shift; row++ {
		for col := (box.Min.X - g.reach.X) >> g.shift; col <= box.Max.X>>g.shift; col++ {
			cell := cellKey(col, row)
			for i := int(*g.bucket(cell)) - 1; i >= first; i = int(g.entries[i].previous) - 1 {
				if entry := &g.entries[i]; entry.cell == cell && entry.box.Overlaps(box) && !yield(i) {
					return false
				}
			}
		}
	}
	return true
}
