package sim

import (
	"github.com/tickcade/tickcade/fix"
)

// maxEvents is how many events a tick keeps. Later ones are dropped, which changes nothing but the show.
const maxEvents = 256

// EventKind says what an Event is.
type EventKind uint8

// The kinds of event.
const (
	EventSound  EventKind = iota // play the sound Name
	EventEffect                  // burst the sprite Name at At and Z
	EventPoints                  // float the number Amount up from At and Z, if the game shows its score
	EventShake                   // shake the view for Amount ticks
	EventFlash                   // flash the view for Amount ticks
	EventBump                    // make the tile at At hop
	EventExit                    // the player took an exit from the room whose Index is Amount
	EventEdge                    // the player crossed the edge of that room; At is where the view was, in the new one
)

// Event is something to be heard or seen. Events leave a tick and never feed back into one, so they are free to
// change without breaking a replay.
type Event struct {
	Kind   EventKind
	Z      uint8
	Name   string
	At     fix.Vec // in the world
	Amount int
}

// Events returns what happened on the last tick. The next Step or Restore writes over them.
func (w *World) Events() []Event { return w.events }

// Emit adds an event to this tick's.
func (w *World) Emit(event Event) {
	if len(w.events) < maxEvents {
		w.events = append(w.events, event)
	}
}

// Sound plays a sound, at most once in a tick.
func (w *World) Sound(name string) {
	for i := range w.events {
		if w.events[i].Kind == EventSound && w.events[i].Name == name {
			return
		}
	}
	w.Emit(Event{Kind: EventSound, Name: name})
}

// Effect bursts a sprite at a place.
func (w *World) Effect(sprite string, at fix.Vec) {
	w.Emit(Event{Kind: EventEffect, Name: sprite, At: at})
}

// Award adds points to the score and shows them at a place.
func (w *World) Award(points int, at fix.Vec) {
	w.AddScore(points)
	w.Emit(Event{Kind: EventPoints, At: at, Amount: points})
}

// Shake shakes the picture for some ticks.
func (w *World) Shake(ticks int) { w.Emit(Event{Kind: EventShake, Amount: ticks}) }
