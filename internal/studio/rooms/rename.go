package rooms

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/tomledit"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// WorldFiles lists a game's worlds, in the order that the game reads them.
func WorldFiles(w *tab.Workspace) (worlds []string) {
	all := w.Files.List()
	for _, folder := range []string{content.Worlds.Folder, "."} {
		for _, file := range all {
			if path.Dir(file) == folder && content.Worlds.Matches(file) {
				worlds = append(worlds, file)
			}
		}
	}
	return worlds
}

func editWorlds(w *tab.Workspace, edit func(*mapedit.World)) (err error) {
	for _, file := range WorldFiles(w) {
		err = errors.Join(err, mapedit.EditWorld(w.Files.Project, file, edit))
	}
	return err
}

// everyRoom fails unless a map can be changed, and every other can be searched for references to it.
func everyRoom(w *tab.Workspace, name string) (game *sim.Game, file string, all []*content.Room, err error) {
	game, _ = w.Game()
	if game.Bare {
		return nil, "", nil, checkName(game, name)
	}
	doc, err := Open(w, name)
	if err != nil {
		return nil, "", nil, err
	}
	all, problems := All(game)
	if problems != nil {
		return nil, "", nil, fmt.Errorf("a map that cannot be read may lead to this one, so mend that first: %w", problems)
	}
	return game, doc.Path(), all, nil
}

func refersTo(game *sim.Game, written, name string) bool {
	meant, _ := game.MapNamed(written)
	return written != "" && meant == name
}

// Rename renames a map's file, and follows it in exits, tables, worlds, replays and game.toml. It returns the new file.
func Rename(w *tab.Workspace, name, to string) (renamed string, err error) {
	to = norm.NFC.String(strings.TrimSpace(to))
	game, file, all, err := everyRoom(w, name)
	if err == nil {
		err = checkName(game, to)
	}
	if err != nil {
		return "", err
	}
	renamed = path.Join(path.Dir(file), to+path.Ext(file))
	return renamed, w.Files.History.Try(func() error {
		var errs []error
		for _, exit := range Exits(game, all...) {
			p := propertyOf(game.Kind(exit.Object.Class), sim.NamesRoom)
			if given, ok := exit.Object.Properties.Get(p.Name); ok && refersTo(game, given.Value, name) {
				errs = append(errs, edit(w, exit.From, exit.Object, setText(p.Name, to)))
			}
		}
		tables, err := tablesNaming(w, game, name)
		for _, table := range tables {
			p := propertyOf(table.kind, sim.NamesRoom)
			errs = append(errs, editTOML(w.Files.Project, table.path, func(f *tomledit.File) {
				for _, at := range findTexts(f.Get(), func(key, text string) bool { return (key == "to" || key == p.Name) && refersTo(game, text, name) }) {
					f.Set(tomledit.String(to), at...)
				}
			}))
		}
		return errors.Join(append(errs, err,
			editWorlds(w, func(world *mapedit.World) { world.Rename(file, renamed) }),
			replaceLevel(w.Files.Project, name, to),
			renameInReplays(w, name, to),
			w.Files.Rename(file, renamed),
		)...)
	})
}

// table is a kind, and its file.
type table struct {
	kind *sim.Kind
	path string
}

// tablesNaming returns the game's tables that lead to a room. It fails if Go code does.
func tablesNaming(w *tab.Workspace, game *sim.Game, name string) (tables []table, err error) {
	files := w.Files.List()
	for _, kind := range game.Classes() {
		if !slices.ContainsFunc(kind.Destinations, func(d sim.Destination) bool { return refersTo(game, d.Room, name) }) {
			continue
		}
		at := slices.IndexFunc(files, func(file string) bool {
			return slices.ContainsFunc(game.AssetKinds()[len(content.CommonAssetKinds()):], func(k content.AssetKind) bool {
				stem, ok := k.Cut(path.Base(file))
				return ok && k.Folder == path.Dir(file) && content.SameName(stem, kind.Name)
			})
		})
		if at < 0 {
			return nil, fmt.Errorf("the Go code of %q leads to this room; change that first", kind.Name)
		}
		tables = append(tables, table{kind, files[at]})
	}
	return tables, nil
}

func renameInReplays(w *tab.Workspace, name, to string) error {
	line := func(level string) []byte { return []byte("\nlevel " + strconv.Quote(level)) }
	for _, file := range w.Files.List() {
		stem, ok := content.Replays.Cut(path.Base(file))
		if !ok || path.Dir(file) != content.Replays.Folder {
			continue
		}
		read, err := w.Files.Read(file)
		if err == nil {
			err = w.Files.Write(file, bytes.Replace(read.Data, line(name), line(to), 1))
		}
		if err == nil && stem == name {
			err = w.Files.Rename(file, path.Join(path.Dir(file), to+path.Ext(file)))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// FollowObject is called before an object of a room gets a new name. It changes what names the object, in any map, and
// returns how many it changed.
func FollowObject(w *tab.Workspace, room, name, to string) (changed int, err error) {
	game, _ := w.Game()
	all, _ := All(game)
	if at := slices.IndexFunc(all, func(r *content.Room) bool { return r.Name == room }); at < 0 || strings.TrimSpace(name) == "" || strings.TrimSpace(to) == "" {
		return 0, nil
	} else if only, _ := all[at].ObjectNamed(name); only == nil { // of two with one name, the other keeps it
		return 0, nil
	}
	for _, from := range all {
		for i := range from.Objects {
			object, kind := &from.Objects[i], game.Kind(from.Objects[i].Class)
			p := propertyOf(kind, sim.NamesObject)
			given, ok := object.Properties.Get(p.Name)
			if !ok || given.Type == tiled.TypeObject || !content.SameName(given.Value, name) {
				continue
			}
			where := propertyOf(kind, sim.NamesRoom)
			if written := object.Properties.Text(where.Name, where.Default); written == "" && from.Name == room || refersTo(game, written, room) {
				changed, err = changed+1, errors.Join(err, edit(w, from, object, setText(p.Name, to)))
			}
		}
	}
	return changed, err
}
