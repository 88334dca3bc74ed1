package level

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sim"
)

// storage opens and saves the room, and takes in what other programs do to the project.
type storage struct {
	Workspace
	room *room
	// opened is called when the room, or only its game, has been read afresh.
	opened func(was room)

	mapFiles  *project.Tracker // the map, its tilesets, templates and images, and its Tiled project
	gameFiles *project.Tracker // all that the game has read, the level's other rooms included
	nextLook  int              // the tick
	stale     bool             // a part of the map has changed, and has not been read again
}

// readGame reads the game afresh, and returns a room of it that has no map yet.
func (s *storage) readGame() (room, *project.Tracker, error) {
	tracker := s.Project.Track()
	game, faults := s.Open(tracker.Folder())
	switch {
	case game == nil || game.Book.Level == nil && len(game.Maps()) == 0:
		return room{}, nil, faults
	case game.Book.Level != nil:
		return room{}, nil, fmt.Errorf("%s: the levels of the %s genre are not maps, so there is nothing to draw; change them in game.toml", game.Folder.Label, game.Genre)
	}
	rm := room{game: game, faults: game.Warnings}
	rm.faults.Add(faults)
	return rm, tracker, nil
}

// open reads the game and one of its maps afresh. If it fails, the editor is as it was.
func (s *storage) open(name string) error {
	rm, gameFiles, err := s.readGame()
	if err != nil {
		return err
	}
	if name == "" {
		name = slices.Concat(rm.game.Levels(), rm.game.Maps())[0]
	}
	rm.name = norm.NFC.String(name)
	file, err := rm.game.MapPath(name)
	if err != nil {
		return err
	}
	mapFiles := s.Project.Track()
	mapFiles.Add(s.Project.Path(file)) // before it is read, so that no change falls between
	if rm.game.LDtkLevel(name) == nil {
		rm.doc, err = mapedit.Open(s.Project, file, s.History)
	} else if made, faults := rm.game.Room(name); made == nil {
		err = faults
	} else {
		rm.doc = mapedit.View(s.Project, file, made.Map) // the prover's report has the faults
	}
	if err != nil {
		return err
	}
	rm.classes, _ = rm.game.ReadClasses(rm.doc.Map) // the prover's report has the problems
	mapFiles.Add(slices.Concat(rm.doc.Map.Files, rm.classes.Files)...)
	if rm.doc.ViewOnly {
		s.UI.Say("This level is only shown here. It is read again whenever LDtk saves it.")
	} else if s.Project.ReadOnly(file) {
		s.UI.Report(fmt.Errorf("%s is read-only; make it writable before you save, or save a copy", rm.fileName()))
	}
	s.History.Clear()
	s.mapFiles, s.stale = mapFiles, false
	s.use(rm, gameFiles)
	return nil
}

// reopenGame reads all but the map afresh, and so loses no edit.
func (s *storage) reopenGame() {
	if rm, gameFiles, err := s.readGame(); !s.UI.Report(err) {
		rm.name, rm.doc = s.room.name, s.room.doc
		rm.classes, _ = rm.game.ReadClasses(rm.doc.Map)
		s.use(rm, gameFiles)
	}
}

func (s *storage) use(rm room, gameFiles *project.Tracker) {
	was := *s.room
	*s.room, s.gameFiles = rm, gameFiles
	s.opened(was)
}

// save calls next if the map gets saved.
func (s *storage) save(next func()) {
	u, doc := s.UI, s.room.doc
	if doc.ViewOnly {
		u.Report(mapedit.ErrLDtk)
		return
	}
	write := func() {
		if err := doc.Save(); err != nil {
			u.Ask(ui.Dialog{Title: "The level was not saved", Text: ui.Brief(err) + "\nYour changes are still here.", Choices: []ui.Choice{
				{Label: "OK"}, {Label: "Save a copy…", Run: func() { u.AskName("Save a copy", "It goes in the same folder.", "", s.saveCopy) }},
			}})
			return
		}
		u.Say("Saved %s", s.Project.Name(s.Project.Path(doc.Path())))
		next()
	}
	if !doc.ChangedElsewhere() {
		write()
		return
	}
	u.Ask(ui.Dialog{
		Title: "Replace the file?", Text: s.room.fileName() + " has been changed by another program. Saving will lose those changes.",
		Choices: []ui.Choice{{Label: "Replace", Run: write}, {Label: "Cancel"}},
	})
}

func (s *storage) saveCopy(name string) error {
	if name = strings.TrimSpace(name); !levelName.MatchString(name) {
		return errLevelName
	}
	name += path.Ext(s.room.doc.Path())
	err := s.room.doc.SaveCopy(name)
	if err == nil {
		s.UI.Say("Saved a copy as %s", name)
	}
	return err
}

// leave calls next once nothing would be lost by it that the user has not agreed to lose.
func (s *storage) leave(next func()) {
	s.UI.Blur()
	if s.UI.Report(s.UI.Fault); !s.room.doc.Modified() {
		next()
		return
	}
	s.UI.Ask(ui.Dialog{
		Title: "Save your changes?", Text: s.room.fileName() + " has changes that have not been saved.",
		Choices: []ui.Choice{{Label: "Save", Run: func() { s.save(next) }}, {Label: "Discard", Run: next}, {Label: "Cancel"}},
	})
}

// watch takes in other programs' changes at once if that loses nothing, and otherwise asks.
func (s *storage) watch() {
	u, doc, name := s.UI, s.room.doc, s.room.fileName()
	if u.Ticks < s.nextLook {
		return
	}
	s.nextLook = u.Ticks + sim.TicksPerSecond/2
	own := s.Project.Path(doc.Path())
	isOther := func(file string) bool { return file != own }
	touched := s.mapFiles.Changed()
	changed := slices.Contains(touched, own) && doc.ChangedElsewhere()
	if slices.Contains(touched, own) && !s.Project.Exists(doc.Path()) {
		u.Report(fmt.Errorf("%s is no longer on disk; saving will put it back", name))
	}
	if slices.ContainsFunc(touched, isOther) {
		s.stale = true
		u.Say("A tileset, a picture or the Tiled project has changed on disk. It will be read once the level is saved.")
	}
	reload := func() {
		if s.stale = false; !u.Complain("The changed files cannot be read, so this is the level as it was", s.open(s.room.name)) {
			u.Say("Read %s again, as its files have changed on disk.", name)
		}
	}
	switch {
	case doc.ViewOnly:
		if len(s.gameFiles.Changed()) > 0 { // the game holds the whole project
			reload()
		}
	case !doc.Modified() && (changed || s.stale):
		reload()
	case changed:
		u.Ask(ui.Dialog{
			Title: "The file has changed", Text: name + " has been changed by another program, and you have changes here that are not saved.",
			Choices: []ui.Choice{{Label: "Keep mine"}, {Label: "Load theirs", Run: reload}},
		})
	case slices.ContainsFunc(s.gameFiles.Changed(), isOther):
		s.reopenGame()
	}
}
