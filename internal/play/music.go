package play

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

// Music follows which tune a world should have: its room's, until an event asks for another.
type Music struct {
	ofRoom  []string
	changes []tuneChange // since the start, for rewinding
}

type tuneChange struct {
	tick int
	tune string
}

// NewMusic starts with the tune of the room that a new world is in, or the one that its actors ask for. A room that
// names none has the first room's.
func NewMusic(w *sim.World) Music {
	var m Music
	ofLevel := w.Stage.Rooms[0].Properties.Text("music", "theme")
	for _, room := range w.Stage.Rooms {
		m.ofRoom = append(m.ofRoom, content.Normal(room.Properties.Text("music", ofLevel)))
	}
	// Room for a long game's changes, so that a tick seldom allocates.
	m.changes = append(make([]tuneChange, 0, 256), tuneChange{w.Tick(), m.ofRoom[w.Room.Index]})
	m.Observe(w)
	return m
}

// Tune returns the name of the tune, or "" for silence.
func (m *Music) Tune() string { return m.changes[len(m.changes)-1].tune }

// RoomTunes returns the tune of each of the level's rooms.
func (m *Music) RoomTunes() []string { return m.ofRoom }

// Observe takes in the tick that the world has just played.
func (m *Music) Observe(w *sim.World) {
	tune := m.Tune()
	for _, event := range w.Events() {
		switch {
		case event.Kind == sim.EventMusic:
			tune = content.Normal(event.Name)
		case (event.Kind == sim.EventExit || event.Kind == sim.EventEdge) && event.Amount != w.Room.Index:
			tune = m.ofRoom[w.Room.Index]
		}
	}
	if tune != m.Tune() {
		m.changes = append(m.changes, tuneChange{w.Tick(), tune})
	}
}

func (m *Music) rewindTo(tick int) {
	m.changes = slices.DeleteFunc(m.changes, func(c tuneChange) bool { return c.tick > tick })
}
