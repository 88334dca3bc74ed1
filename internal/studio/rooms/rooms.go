// Package rooms is what the studio knows of a game's maps taken together: where their exits lead, how they use
// variables, and how to add, rename and delete one so that all that refers to it stays right.
package rooms

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/pace"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// All reads every map of a game that makes a room, faulty or not. The problems are those of the maps that make none.
func All(game *sim.Game) (all []*content.Room, problems content.Problems) {
	read := game.RoomLoader()
	for _, name := range game.Maps() {
		if room, err := read(name); room != nil {
			all = append(all, room)
		} else {
			problems.Add(err)
		}
		pace.Yield()
	}
	return all, problems
}

// Open returns the document of a map, to be edited.
func Open(w *tab.Workspace, name string) (*mapedit.Document, error) {
	game, _ := w.Game()
	file, err := game.MapPath(name)
	if err != nil {
		return nil, err
	}
	if game.LDtkLevel(name) != nil {
		return nil, fmt.Errorf("%s: %w", name, mapedit.ErrLDtk)
	}
	return project.Open(w.Files, file, mapedit.Open)
}

// Exit is an object that leads somewhere.
type Exit struct {
	From   *content.Room
	Object *content.Object
	To     string // a map's name; "" if there is no such map
	At     string
}

// Exits lists those of some rooms.
func Exits(game *sim.Game, rooms ...*content.Room) (exits []Exit) {
	for _, room := range rooms {
		for i := range room.Objects {
			for _, destination := range game.DestinationsOf(room, &room.Objects[i]) {
				to, _ := game.MapNamed(destination.Room)
				if destination.Room == "" {
					to = room.Name
				}
				exits = append(exits, Exit{room, &room.Objects[i], to, destination.Object})
			}
		}
	}
	return exits
}

// propertyOf returns the first of a kind's properties that has a meaning. If there is none, it has no name.
func propertyOf(kind *sim.Kind, meaning sim.Meaning) sim.Property {
	if kind != nil {
		for _, p := range kind.Properties() {
			if p.Meaning == meaning {
				return p
			}
		}
	}
	return sim.Property{}
}

// edit changes the object of a document that a room's object was made from.
func edit(w *tab.Workspace, room *content.Room, object *content.Object, change func(*mapedit.Document, *tiled.Object) error) error {
	doc, err := Open(w, room.Name)
	if err != nil {
		return err
	}
	for live := range doc.Objects() {
		if was := object.Source; was != nil && live.ID == was.ID && live.X == was.X && live.Y == was.Y {
			return change(doc, live)
		}
	}
	return content.Problem{File: room.File, Place: object.Place(), Message: "it has changed meanwhile; try again"}
}

func setText(name, value string) func(*mapedit.Document, *tiled.Object) error {
	return func(doc *mapedit.Document, object *tiled.Object) error {
		return doc.SetProperty(object, tiled.Property{Name: name, Type: tiled.TypeString, Value: value})
	}
}

var plainName = regexp.MustCompile(`^[\pL\pN][\pL\pN _-]{0,63}$`)

// checkName says why a new map cannot have a name.
func checkName(game *sim.Game, name string) error {
	switch {
	case game.Bare:
		return errors.New(`this map is in no game; put it in a game's folder "levels" to give it other rooms`)
	case !plainName.MatchString(name):
		return errors.New("the name is also the file's, so make it of letters, digits, spaces and hyphens")
	case slices.ContainsFunc(game.Maps(), func(other string) bool { return content.SameName(other, name) || strings.EqualFold(other, name) }):
		return fmt.Errorf("there is a map %q already; choose another name", name)
	}
	return nil
}
