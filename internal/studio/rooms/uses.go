package rooms

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/pace"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/sim"
)

// Use is an object that sets a variable, or reads it.
type Use struct {
	Variable string
	Sets     bool
	Room     *content.Room
	Object   *content.Object
}

// Uses lists those in some rooms, which need not make a level that can be played. What only follows from another use is
// left out: a door reads its key, though it also spends it.
func Uses(game *sim.Game, rooms ...*content.Room) (uses []Use) {
	for _, room := range rooms {
		for i := range room.Objects {
			start := len(uses)
			for _, found := range usesOf(game, room, &room.Objects[i]) {
				if use := (Use{found.Variable, found.Sets, room, &room.Objects[i]}); !found.Incidental && !slices.Contains(uses[start:], use) {
					uses = append(uses, use)
				}
			}
			pace.Yield()
		}
	}
	return uses
}

// usesOf passes over faults, which are told when the level is made.
func usesOf(game *sim.Game, room *content.Room, object *content.Object) []sim.Use {
	kind := game.Kind(object.Class)
	if kind == nil {
		return nil
	}
	if kind.Vary != nil {
		kind, _ = kind.Vary(room, object)
	}
	uses := slices.Clone(kind.Variables)
	for _, p := range kind.Properties() {
		switch text := object.Properties.Text(p.Name, p.Default); {
		case text == "" || slices.ContainsFunc(kind.Parameters, func(own sim.Property) bool { return own.Name == p.Name }):
		case p.Meaning == sim.IsCondition:
			condition, _ := logic.ParseCondition(text)
			uses = append(uses, sim.Reads(condition.Reads()...)...)
		case p.Meaning == sim.IsChanges:
			changes, _ := logic.ParseChanges(text)
			uses = append(uses, sim.UsesInChanges(content.Problem{}, p.Name, changes)...)
		}
	}
	return uses
}

// Variables lists, sorted, the names in some uses, in game.toml and in the genre's rules.
func Variables(game *sim.Game, uses []Use) (names []string) {
	for _, use := range uses {
		names = append(names, use.Variable)
	}
	for _, use := range game.Book.Variables {
		names = append(names, use.Variable)
	}
	for _, v := range game.Variables {
		names = append(names, v.Name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
