package sim

import (
	"math/bits"

	"github.com/tickcade/tickcade/content"
)

// A change is a cell's index, shifted, with the number of the role's bit. The log of changes is all that a snapshot
// holds of the map.
const changeRoleBits = 4

// RemoveTile takes a gem, a brick or a prize from a cell, and reports whether there was one. A prize leaves a solid.
// A tile that is larger than the grid goes from all its cells.
func (w *World) RemoveTile(col, row int, role content.Role) bool {
	index := w.Grid.Index(col, row)
	if index < 0 || w.Grid.Without(w.Grid.Cells[index], role) == w.Grid.Cells[index] {
		return false
	}
	span := w.Grid.Span(index, role)
	if span == nil {
		w.removeRole(index, role)
	}
	for _, index := range span {
		w.removeRole(index, role)
	}
	return true
}

func (w *World) removeRole(index int, role content.Role) {
	change := uint32(index)<<changeRoleBits | uint32(bits.TrailingZeros16(uint16(role)))
	w.apply(change)
	w.changes = append(w.changes, change)
	w.head.changes++
	mixed := scramble(uint64(change) + 1)
	w.head.tileSum[0] += uint32(mixed)
	w.head.tileSum[1] += uint32(mixed >> 32)
}

// TileHash returns a hash of which tiles have been removed, in whatever order.
func (w *World) TileHash() uint64 { return uint64(w.head.tileSum[1])<<32 | uint64(w.head.tileSum[0]) }

func (w *World) apply(change uint32) {
	cell := &w.Grid.Cells[change>>changeRoleBits]
	*cell = w.Grid.Without(*cell, 1<<(change&(1<<changeRoleBits-1)))
}

// restoreTiles makes the grid match a log of changes.
func (w *World) restoreTiles(log []uint32) {
	shared := 0
	for shared < len(log) && shared < len(w.changes) && log[shared] == w.changes[shared] {
		shared++
	}
	if undone := w.changes[shared:]; len(undone) > 0 {
		for _, change := range undone {
			index := change >> changeRoleBits
			w.Grid.Cells[index] = w.Stage.Level.Grid.Cells[index]
		}
		shared = 0 // an undone cell may have an earlier change too
	}
	for _, change := range log[shared:] {
		w.apply(change)
	}
	w.changes = append(w.changes[:shared], log[shared:]...)
}
