package sim

import (
	"strings"

	"github.com/tickcade/tickcade/logic"
)

// These stand in an actor's state for what a map writes as text, since state can hold no strings. The zero value of
// each is the empty text.
type (
	// Text is any string; see World.Text.
	Text uint32
	// Condition is a test of variables; see World.Holds.
	Condition uint32
	// Changes is changes to variables; see World.Apply.
	Changes uint32
	// RoomName is the name of a map. With an ObjectName, it joins that map to the level; see World.Go.
	RoomName uint32
	// ObjectName is the name that an object has in Tiled.
	ObjectName uint32
)

// symbols holds what those stand for, by number.
type symbols []symbol

type symbol struct {
	text      string
	condition logic.Condition
	changes   logic.Changes
}

func (table *symbols) add(text string, meaning Meaning) (number int, err error) {
	added := symbol{text: strings.ReplaceAll(text, "\r\n", "\n")}
	switch {
	case text == "":
		return 0, nil
	case meaning == IsCondition:
		added.condition, err = logic.ParseCondition(text)
	case meaning == IsChanges:
		added.changes, err = logic.ParseChanges(text)
	}
	if err != nil {
		return 0, err
	}
	*table = append(*table, added)
	return len(*table) - 1, nil
}

// Text returns a string that a map gave to an actor.
func (s *Stage) Text(text Text) string { return s.symbols[text].text }

// Text returns a string that a map gave to an actor.
func (w *World) Text(text Text) string { return w.Stage.Text(text) }

// Condition returns one that a map gave to an actor.
func (s *Stage) Condition(condition Condition) logic.Condition { return s.symbols[condition].condition }

// Changes returns those that a map gave to an actor.
func (s *Stage) Changes(changes Changes) logic.Changes { return s.symbols[changes].changes }

// Holds reports whether a condition that a map gave to an actor is true now. The zero Condition always is.
func (w *World) Holds(condition Condition) bool { return w.Stage.symbols[condition].condition.Holds(w) }

// Apply makes the changes that a map gave to an actor.
func (w *World) Apply(changes Changes) { w.Change(w.Stage.symbols[changes].changes) }
