package sim

import "github.com/tickcade/tickcade/content"

// PlayMusic changes to one of the game's tunes, or to silence for "", until the player leaves the room. A checkpoint
// there keeps it. The name is in content.Normal form; one that the game lacks brings back the room's own.
func (w *World) PlayMusic(name string) { w.head.tune = content.KeyOf(name) }

// Tune returns the name of the tune that should be playing, or "" for silence.
func (w *World) Tune() string {
	if name, chosen := w.chosenTune(); chosen {
		return name
	}
	return w.Room.Tune
}

func (w *World) chosenTune() (name string, chosen bool) {
	for _, name := range w.Stage.Game.tunes {
		if content.KeyOf(name) == w.head.tune {
			return name, true
		}
	}
	return "", w.head.tune == content.KeyOf("")
}
