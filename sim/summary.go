package sim

import "github.com/tickcade/tickcade/content"

// Summary is as much of an actor's state as a search need tell apart.
type Summary struct {
	State, Life int
	// Phase is a state that comes and goes, such as a part of a boss's round, and Ticks is how long it has lasted.
	Phase, Ticks int
	// Loose is set if the player can move it about, so that where it is counts as progress.
	Loose bool
}

// Summarizer is a Behaviour that knows better than a look at its fields which of them count.
type Summarizer interface {
	Summary(w *World) Summary
}

// Mechanism is a Behaviour that can tell a search when it is worth waiting for, and when it has been used up.
type Mechanism interface {
	// Idle reports whether it will stay as it is until the player or a variable changes it.
	Idle(w *World) bool
	// Stage differs before and after a change that it may not undo by itself, such as the one ride of a hoist.
	Stage(w *World) int
	// HasStages reports whether one of a kind has any such change that could bear on the way through its room.
	HasStages(kind *Kind) bool
}

// Fingerprint lets a search tell apart the states of an actor that it knows nothing about. It hashes the Summary and
// the cell of a Summarizer, and of any other its own fields, those after its Actor. A rough one has only the bools
// among those, and only the cell of what is Loose.
func (w *World) Fingerprint(a *Actor, rough bool) (hash uint64) {
	if whole, ok := Is[Summarizer](w, a); ok {
		s := whole.Summary(w)
		if hash = mixEntry(uint32(s.State), uint32(s.Life)); s.Loose || !rough {
			hash += 3 * mixEntry(uint32(content.CellOf(a.Centre().X)), uint32(content.CellOf(a.Centre().Y)))
		}
		return hash
	}
	mask := w.kinds[a.kind].layout
	if rough {
		mask = w.kinds[a.kind].bools
	}
	words := wordsOf(a, len(mask))
	for i := actorWords; i < len(mask); i++ {
		hash = (hash + uint64(words[i]&mask[i])) * 0x9e3779b97f4a7c15
	}
	return hash
}
