package sim

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/tiled"
)

// Other engines have exits, doors and triggers too, which mean something else there. A bare map with classes that we
// lack is taken for one of theirs. In it, a ready-made thing that could do nothing but be in the way is left as scenery.

// findForeign returns such objects.
func (r *Room) findForeign() map[*tiled.Object]bool {
	g := r.Stage.Game
	if !g.Bare || !slices.ContainsFunc(r.Objects, func(o content.Object) bool { return g.kindNamed[content.Normal(o.Class)] == nil }) {
		return nil
	}
	var bare []*content.Object
	set, anyGiven := map[string]bool{}, false
	for i := range r.Objects {
		object := &r.Objects[i]
		kind := g.kindNamed[content.Normal(object.Class)]
		if kind == nil {
			continue
		}
		given := slices.DeleteFunc(kind.Properties(), func(p Property) bool { _, has := object.Properties.Get(p.Name); return !has })
		anyGiven = anyGiven || slices.ContainsFunc(given, func(p Property) bool { return kind.Dressable || p.Meaning != Plain })
		if kind.Dressable && len(given) == 0 {
			bare = append(bare, object)
		}
		for _, use := range kind.Variables {
			set[use.Variable] = set[use.Variable] || use.Sets && !use.Incidental
		}
	}
	foreign := map[*tiled.Object]bool{}
	for _, object := range bare {
		kind := g.kindNamed[content.Normal(object.Class)]
		locked := !anyGiven && slices.ContainsFunc(kind.Variables, func(use Use) bool { return !use.Sets && !set[use.Variable] })
		foreign[object.Source] = kind.IdleWithoutProperties || locked || len(object.Properties) > 0
	}
	return foreign
}

// IsScenery reports whether one of the map's objects is no actor, so that it is drawn as the map has it.
func (r *Room) IsScenery(o *tiled.Object) bool { return r.Room.IsScenery(o) || r.foreign[o] }
