package rooms

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/tiled"
)

// Delete removes a map, its place in worlds and among the levels, and the exits that lead to it. One of those at which
// another exit arrives becomes an entrance.
func Delete(w *tab.Workspace, name string) error {
	game, file, all, err := everyRoom(w, name)
	if err != nil {
		return err
	}
	if levels := game.Levels(); len(levels) == 1 && levels[0] == name {
		return errors.New("the game's only level starts here; add another level first")
	}
	if tables, err := tablesNaming(w, game, name); err != nil {
		return err
	} else if tables != nil {
		return fmt.Errorf("%s leads to this room; change that first, in the Text tab", tables[0].path)
	}
	exits := slices.DeleteFunc(Exits(game, all...), func(e Exit) bool { return e.From.Name == name })
	return w.Files.History.Try(func() error {
		var errs []error
		for _, exit := range exits {
			if exit.To != name {
				continue
			}
			needed := slices.ContainsFunc(exits, func(e Exit) bool {
				return e.To == exit.From.Name && e.At != "" && content.SameName(e.At, exit.Object.Name)
			})
			errs = append(errs, edit(w, exit.From, exit.Object, func(doc *mapedit.Document, object *tiled.Object) error {
				if !needed {
					doc.Delete(object)
					return nil
				}
				doc.Rename(object, object.Name, EntranceClass)
				for _, p := range game.Kind(exit.Object.Class).Properties() {
					doc.ResetProperty(object, p.Name)
				}
				return nil
			}))
		}
		return errors.Join(append(errs,
			editWorlds(w, func(world *mapedit.World) { world.Remove(file) }), replaceLevel(w.Files.Project, name, ""), w.Files.Remove(file),
		)...)
	})
}
