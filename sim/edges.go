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

// Overhung returns the Neighbour that the player's middle is in, as when a lift has taken them over the edge, or nil.
func (w *World) Overhung() *Neighbour {
	if player := w.Player(); player != nil && !w.Room.Bounds.Contains(player.Centre()) {
		for i := range w.Room.Neighbours {
			if n := &w.Room.Neighbours[i]; n.Bounds.Add(n.Shift()).Contains(player.Centre()) {
				return n
			}
		}
	}
	return nil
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
// put the player back over the edge. If nothing else comes of that, the crossing is undone and only heard. So is that of
// a player who is to stay, whom such things stop all the same.
func (w *World) cross(player *Actor, into Neighbour, stay bool) {
	from, fromPos, eventsBefore := w.Room, player.Pos, len(w.events)
	w.enterOnTrial(into)
	ungreeted, firstAnswer := w.head, len(w.events)
	w.greet()
	if player = w.Player(); player == nil || w.head != ungreeted {
		return
	}
	pos, vel := player.Pos.Add(into.Shift()), player.Vel
	if !stay && !from.Bounds.Contains(player.Centre().Add(into.Shift())) {
		return
	}
	w.undoEntry(eventsBefore, firstAnswer)
	if player = w.Player(); pos != fromPos {
		player.Pos, player.Vel = pos, vel
		player.Grounded = player.Grounded || pos.Y < fromPos.Y && !w.Stage.Game.Book.FromAbove // on a trapdoor
		w.greet()                                                                              // they may have been put back into something solid here
	}
}

// Trial is what is to become of a TryRoom.
type Trial uint8

// The ends of a trial.
const (
	Undone    Trial = iota
	OnlyHeard       // it is undone, but for the sounds that it made
	Entered
)

// TryRoom takes the player, from where they are, into a Neighbour or afresh into the room in play, and lets try say what
// is to become of that. Only EdgeRules may call it.
func (w *World) TryRoom(into Neighbour, try func() Trial) Trial {
	eventsBefore, variablesChanged := len(w.events), w.variablesChanged
	w.enterOnTrial(into)
	w.tried = w.head
	firstAnswer := len(w.events)
	w.greet()
	end := Undone
	if w.Player() != nil {
		end = try()
	}
	if end == Undone {
		firstAnswer = len(w.events)
	}
	if end != Entered {
		w.undoEntry(eventsBefore, firstAnswer)
		w.variablesChanged = variablesChanged
	}
	return end
}

// TrialMatters reports whether anything has come of the TryRoom that is under way, such as a change to a variable, a
// conversation or a hurt.
func (w *World) TrialMatters() bool { return w.head != w.tried }

func (w *World) enterOnTrial(into Neighbour) {
	w.uncrossed = w.Save(w.uncrossed)
	w.arrive(w.Player(), into.Room, Passage{From: w.Room, Moved: fix.Vec{}.Sub(into.Shift()), Edge: true})
}

// undoEntry keeps the events from before enterOnTrial, and the sounds from one of them on.
func (w *World) undoEntry(eventsBefore, firstHeard int) {
	events := w.events
	w.Restore(w.uncrossed)
	heard := slices.DeleteFunc(events[firstHeard:], func(event Event) bool { return event.Kind != EventSound })
	w.events = append(events[:eventsBefore], heard...) //nolint:gocritic // it is the same list
}

func (w *World) lookOverEdges() {
	if w.edgeRules != nil && len(w.Room.Neighbours) > 0 && w.Player() != nil && w.head.outcome == Playing {
		w.edgeRules.LookOverEdges(w)
	}
}
