package sim

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

// Beyond returns the cell of a Neighbour that lies at a place outside the room's own grid, with the grid that holds it.
// The grid is nil if no room is there.
func (w *World) Beyond(col, row int) (content.Cell, *content.Grid) {
	for _, n := range w.Room.Neighbours {
		grid := w.GridOf(n.Room)
		if index := grid.Index(col-n.Offset.X, row-n.Offset.Y); index >= 0 {
			return grid.Cells[index], grid
		}
	}
	return 0, nil
}

// Locate returns the room that has a cell, which is the one in play or a Neighbour, and the cell's place in that room.
// The room is nil if none is there.
func (w *World) Locate(col, row int) (*Room, image.Point) {
	cell := image.Pt(col, row)
	if w.Grid.Index(col, row) >= 0 {
		return w.Room, cell
	}
	for _, n := range w.Room.Neighbours {
		if there := cell.Sub(n.Offset); n.Grid.Index(there.X, there.Y) >= 0 {
			return n.Room, there
		}
	}
	return nil, cell
}

// StackAt returns the tiles in a cell of the room, or of the Neighbour that is there.
func (w *World) StackAt(col, row int) *content.Stack {
	if len(w.Room.Neighbours) > 0 && w.Grid.Index(col, row) < 0 {
		if cell, grid := w.Beyond(col, row); grid != nil {
			return grid.Stack(cell)
		}
	}
	return w.Grid.Stack(w.Grid.At(col, row))
}

// cross takes the player into a Neighbour. Its actors are not in the world until then, so a shut door there can only
// put the player back over the edge. If nothing else comes of that, the crossing is undone and only heard.
func (w *World) cross(player *Actor, into Neighbour) {
	from, fromY, eventsBefore := w.Room, player.Pos.Y, len(w.events)
	w.uncrossed = w.Save(w.uncrossed)
	w.arrive(player, into.Room, Passage{From: from, Moved: fix.Vec{}.Sub(into.Shift()), Edge: true})
	ungreeted, firstAnswer := w.head, len(w.events)
	w.greet()
	if player = w.Player(); player == nil || w.head != ungreeted || !from.Bounds.Contains(player.Centre().Add(into.Shift())) {
		return
	}
	pos, vel, events := player.Pos.Add(into.Shift()), player.Vel, w.events
	w.Restore(w.uncrossed)
	player = w.Player()
	player.Pos, player.Vel = pos, vel
	player.Grounded = player.Grounded || pos.Y < fromY && !w.Stage.Game.Book.FromAbove // on a trapdoor
	heard := slices.DeleteFunc(events[firstAnswer:], func(event Event) bool { return event.Kind != EventSound })
	w.events = append(events[:eventsBefore], heard...) //nolint:gocritic // it is the same list
	w.greet()                                          // they may have been put back into something solid here
}
