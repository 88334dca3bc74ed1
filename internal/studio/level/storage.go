package level

import (
	"errors"
	"fmt"
	"path"
	"slices"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/studio/rooms"
	"github.com/tickcade/tickcade/internal/studio/tab"
)

// storage opens the room, and keeps it in step with the project's files.
type storage struct {
	*tab.Workspace
	room *room
	// opened is called when the room, or only its game, has been read afresh.
	opened func(was room)

	wanted string // the room to show; "" is the first of the first level
	others int    // the revision of all files but the room's own, when the game was read
}

// refresh reads the game afresh unless only the room's own map has been edited, so a stroke costs nothing here.
func (s *storage) refresh() error {
	if doc := s.room.doc; doc != nil && !doc.ViewOnly && s.wanted == s.room.name && s.others == s.Files.Revision(doc.Path()) {
		if now, _ := project.Open(s.Files, doc.Path(), mapedit.Open); now == doc {
			return nil
		}
	}
	game, _ := s.Game()
	switch {
	case game.Book.Level != nil:
		return fmt.Errorf("the levels of the %s genre are not maps, so there is nothing to draw; change them in game.toml, in the Text tab", game.Genre)
	case len(game.Maps()) == 0:
		return errors.New("the game has no maps; drop a Tiled map on the window")
	case !slices.Contains(game.Maps(), s.wanted):
		s.wanted = slices.Concat(game.Levels(), game.Maps())[0]
	}
	return s.open(s.wanted)
}

func (s *storage) addLevel(name string) error {
	return s.openNew(rooms.AddLevel(s.Workspace, s.room.name, name))
}

func (s *storage) addRoom(name string) error {
	return s.openNew(rooms.AddRoom(s.Workspace, s.room.name, name))
}

func (s *storage) openNew(file string, err error) error {
	if err != nil {
		return err
	}
	name, _ := content.Maps.Cut(path.Base(file))
	return s.open(name)
}

// open shows one of the game's maps. If it fails, the editor is as it was.
func (s *storage) open(name string) error {
	game, faults := s.Game()
	file, err := game.MapPath(name)
	if err != nil {
		return err
	}
	rm := room{game: game, faults: faults, name: norm.NFC.String(name)}
	if game.LDtkLevel(name) == nil {
		rm.doc, err = project.Open(s.Files, file, mapedit.Open)
	} else if made, faults := game.Room(name); made == nil {
		err = faults
	} else {
		rm.doc = mapedit.View(s.Files.Project, file, made.Map) // the prover's report has the faults
		s.UI.Say("This level is only shown here. It is read again whenever LDtk saves it.")
	}
	if err != nil {
		return err
	}
	rm.classes, _ = game.ReadClasses(rm.doc.Map) // the prover's report has the problems
	was := *s.room
	*s.room, s.wanted, s.others = rm, rm.name, s.Files.Revision(file)
	s.opened(was)
	return nil
}
