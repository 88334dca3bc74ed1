package sim

import (
	"maps"
	"slices"
)

// Progress is how a try at a level begins: what the player brings, and what they had done when they last touched a
// checkpoint. It knows variables and rooms by name and objects by ID, so it outlives edits to the maps. The zero
// Progress, like a nil one, is the start of a game.
type Progress struct {
	Carry Carry `json:"carry,omitempty"`
	// Room and Checkpoint are the checkpoint's map and the ID of its object. Without them, play begins at the start.
	Room       string `json:"room,omitempty"`
	Checkpoint int    `json:"checkpoint,omitempty"`
	// Tune, if it is set, plays there in place of the room's own tune; see World.PlayMusic.
	Tune *string `json:"tune,omitempty"`
	// Clock is the ticks that earlier tries have spent.
	Clock int `json:"clock,omitempty"`
	// Variables holds those that are not as the game starts them.
	Variables map[string]int `json:"variables,omitempty"`
	// Rooms holds those that have been visited.
	Rooms map[string]RoomProgress `json:"rooms,omitempty"`
	// Without lists variables that are kept at 0, whatever would set them, to see whether the level needs them.
	Without []string `json:"without,omitempty"`
}

// RoomProgress is what has changed for good in a room.
type RoomProgress struct {
	Gone   []int             `json:"gone,omitempty"` // the IDs of objects
	Tiles  []TileChange      `json:"tiles,omitempty"`
	States map[int]KeptState `json:"states,omitempty"` // by the ID of an object
}

// TileChange is a role that has been removed from a cell, or that the cell has been set to.
type TileChange struct {
	Col  int    `json:"col"`
	Row  int    `json:"row"`
	Role string `json:"role"`
	Set  bool   `json:"set,omitempty"`
}

// Clone returns a copy of p that shares nothing with it. It is never nil, and neither are its maps.
func (p *Progress) Clone() *Progress {
	clone := &Progress{Carry: Carry{}, Variables: map[string]int{}, Rooms: map[string]RoomProgress{}}
	if p == nil {
		return clone
	}
	clone.Room, clone.Checkpoint, clone.Clock, clone.Without = p.Room, p.Checkpoint, p.Clock, slices.Clone(p.Without)
	if p.Tune != nil {
		clone.Tune = new(*p.Tune)
	}
	maps.Copy(clone.Carry, p.Carry)
	maps.Copy(clone.Variables, p.Variables)
	for name, room := range p.Rooms {
		clone.Rooms[name] = RoomProgress{slices.Clone(room.Gone), slices.Clone(room.Tiles), maps.Clone(room.States)}
	}
	return clone
}

// SaveAt makes a placed actor, whose kind has the power Saves, the checkpoint. It reports whether that keeps anything
// new: the place, or what has lastingly changed.
func (w *World) SaveAt(a *Actor) bool {
	if w.Room.Find(a.ref) == nil || w.IsCheckpoint(a) && w.head.savedSum == w.head.lastingSum {
		return false
	}
	w.head.checkpoint, w.head.savedRoom, w.head.savedSum, w.head.saved = a.ref, w.head.room, w.head.lastingSum, w.head.tick
	return true
}

// IsCheckpoint reports whether an actor is the checkpoint that was last touched.
func (w *World) IsCheckpoint(a *Actor) bool { return w.head.checkpoint == a.ref }

// JustSaved reports whether SaveAt kept anything on the last tick. That is the time to take the world's Progress.
func (w *World) JustSaved() bool { return w.head.saved == w.head.tick && w.head.tick > 0 }

// Progress returns how things stand, for a try that begins at the last checkpoint. It allocates.
//
// Whatever the world's own beginning had that the level no longer has is kept, in case it comes back.
func (w *World) Progress() *Progress {
	p := w.from.Clone()
	p.Carry, p.Clock, p.Tune = w.Stage.Rules.Carry(w), w.Clock(), nil
	if room := w.Stage.Rooms[w.head.savedRoom]; w.head.checkpoint != (Ref{}) {
		p.Room, p.Checkpoint = room.Name, room.Find(w.head.checkpoint).Object.ID
	}
	if name, chosen := w.chosenTune(); chosen && p.Room == w.Room.Name {
		p.Tune = &name
	}
	for number, value := range w.settledVariables() {
		name := w.Stage.variables.names[number]
		if delete(p.Variables, name); value != int(w.Stage.variables.start[number]) {
			p.Variables[name] = value
		}
	}
	for _, room := range w.Stage.Rooms {
		if w.Visited(room) {
			p.Rooms[room.Name] = w.roomProgress(room, p.Rooms[room.Name])
		}
	}
	return p
}

func (w *World) roomProgress(room *Room, earlier RoomProgress) (p RoomProgress) {
	gone := earlier.Gone
	p.States = w.keptStates(room, earlier.States)
	for _, placed := range room.Placed() {
		if w.Gone(placed.Actor.Base().ref) {
			gone = append(gone, placed.Object.ID)
		}
	}
	slices.Sort(gone)
	p.Gone = slices.Compact(gone)
	for flag, tile := range room.removable {
		if cell := room.Grid.CellAt(tile.cell); w.lasting.flag(room.firstTile, flag) && !room.returns(tile.role) {
			p.Tiles = append(p.Tiles, TileChange{Col: cell.X, Row: cell.Y, Role: tile.role})
		}
	}
	for cell, role := range w.SetTiles(room) {
		p.Tiles = append(p.Tiles, TileChange{cell.X, cell.Y, role, true})
	}
	return p
}

// CanResume reports whether a try would begin where a Progress says. If not, its checkpoint has gone from the maps or
// is now inside a wall, and the try begins at the start with everything else kept.
func (s *Stage) CanResume(p *Progress) bool {
	return p == nil || p.Room == "" || s.checkpointOf(p) != nil
}

func (s *Stage) checkpointOf(p *Progress) *Arrival {
	room := s.Room(p.Room)
	if room == nil {
		return nil
	}
	slot, placed := room.slotOf[p.Checkpoint]
	if arrival := room.arrivals[p.Checkpoint]; placed && room.placed[slot].Kind.Powers&Saves != 0 && !arrival.Blocked {
		return arrival
	}
	return nil
}

// resume makes the lasting changes of a Progress, and returns its checkpoint, if the level still has that.
func (w *World) resume(p *Progress) *Arrival {
	w.head.clock = int32(min(max(p.Clock, 0), 1<<30))
	for _, name := range w.Stage.variables.names {
		if value, changed := p.Variables[name]; w.Lacks(name) {
			w.SetVariable(name, 0)
		} else if changed {
			w.SetVariable(name, value)
		}
	}
	for _, room := range w.Stage.Rooms {
		changes, visited := p.Rooms[room.Name]
		if visited && len(w.Stage.Rooms) > 1 {
			w.markVisited(room)
		}
		for _, id := range changes.Gone {
			if slot, placed := room.slotOf[id]; placed {
				w.markGone(room.ref(slot))
			}
		}
		w.resumeStates(room, changes.States)
		for _, tile := range changes.Tiles {
			if tile.Set {
				w.setTile(room, tile.Col, tile.Row, tile.Role)
			} else {
				w.RemoveTileIn(room, tile.Col, tile.Row, tile.Role)
			}
		}
	}
	arrival := w.Stage.checkpointOf(p)
	if arrival != nil {
		room := arrival.Room
		w.head.checkpoint, w.head.savedRoom, w.head.savedSum = room.ref(room.slotOf[p.Checkpoint]), uint16(room.Index), w.head.lastingSum
	}
	return arrival
}
