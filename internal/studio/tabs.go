package studio

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/studio/level"
	"github.com/tickcade/tickcade/internal/studio/sound"
	"github.com/tickcade/tickcade/internal/studio/sprite"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/studio/text"
	"github.com/tickcade/tickcade/internal/studio/tiles"
	"github.com/tickcade/tickcade/internal/studio/world"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/internal/undo"
)

// editor is a tab, and what the studio knows of it.
type editor struct {
	tab.Tab
	name, hint string

	refreshed int   // the revision of the files at the last Refresh, plus 1; 0 asks for another
	fault     error // why it cannot be shown
}

// textTab is the one that can mend a game that cannot be read.
const textTab = "Text"

// addTabs makes the tabs, in the order of the bar.
func (s *Studio) addTabs() {
	w := s.workspace
	add := func(name, hint string, t tab.Tab) { s.tabs = append(s.tabs, &editor{Tab: t, name: name, hint: hint}) }
	s.level = level.New(w)
	add("Level", "Paint a room, and place things in it", s.level)
	add("World", "See all the rooms: add, move and join them", world.New(w, s.level.File, s.level.GoTo))
	add("Tiles", "Make a tileset of a picture, and give its tiles roles, shapes and terrains", tiles.New(w, s.level.PaintWith))
	add("Sprite", "Draw and animate the hero and the rest of the cast", sprite.New(w))
	add("Sound", "Make sound effects and tunes", sound.New(w))
	s.text = text.New(w)
	add(textTab, "Settings, enemies, things, conversations and languages", s.text)
	s.shown = s.tabs[0]
}

// showFirstTab shows the Level tab, or the Text tab for a game that has no maps or cannot be read.
func (s *Studio) showFirstTab() {
	if game, _ := s.workspace.Game(); game == nil || game.Book.Level != nil {
		s.switchTo(s.tabs[len(s.tabs)-1])
	}
	s.tab()
}

// usable reports whether a tab has what it needs.
func (s *Studio) usable(e *editor) bool {
	if e.name == textTab || e.refreshed != 0 && e.fault == nil {
		return true
	}
	game, _ := s.workspace.Game()
	return game != nil
}

// refresh brings a tab into line with the files, and returns it, or a stand-in that says why it cannot be shown.
func (s *Studio) refresh(e *editor) tab.Tab {
	if now := s.workspace.Files.Revision() + 1; e.refreshed != now {
		if s.usable(e) {
			e.fault = e.Refresh()
		} else {
			_, faults := s.workspace.Game()
			e.fault = errors.Join(faults.Err(), errors.New("the Text tab can mend that"))
		}
		e.refreshed = now
	}
	if e.fault != nil {
		return faultTab{studio: s, editor: e}
	}
	return e.Tab
}

// tab returns the tab in view, ready for use.
func (s *Studio) tab() tab.Tab { return s.refresh(s.shown) }

func (s *Studio) switchTo(e *editor) {
	if e.refreshed = 0; e != s.shown {
		s.ui.Blur()
		s.shown.Hide()
		s.speaker.play(nil)
		s.shown = e
	}
}

// show brings a file into view, in the first tab that takes it.
func (s *Studio) show(file string) {
	if !s.tryToShow(file) {
		s.ui.Report(fmt.Errorf("no tab shows %s; open it in another program", file))
	}
}

func (s *Studio) tryToShow(file string) bool {
	for _, e := range s.tabs {
		if s.usable(e) && e.Show(file) {
			s.switchTo(e)
			return true
		}
	}
	return false
}

func (s *Studio) place() undo.Place { return undo.Place{Tab: s.shown.name, File: s.tab().File()} }

// travel undoes or redoes, and shows what that changed.
func (s *Studio) travel(move func()) {
	move()
	to := s.workspace.Files.History.Place
	if at := slices.IndexFunc(s.tabs, func(e *editor) bool { return e.name == to.Tab }); at >= 0 {
		if e := s.tabs[at]; e != s.shown || e.File() != to.File {
			if s.switchTo(e); s.usable(e) {
				e.Show(to.File)
			}
		}
	}
}

// faultTab stands in for a tab that cannot be shown.
type faultTab struct {
	tab.Defaults
	studio *Studio
	editor *editor
}

func (faultTab) Refresh() error   { return nil }
func (faultTab) Show(string) bool { return false }
func (f faultTab) File() string   { return f.editor.File() }

func (f faultTab) Run() {
	s, u := f.studio, &f.studio.ui
	r := s.workspace.Page.Inset(40)
	u.Paragraph(&r, ui.Brief(f.editor.fault), ui.Caution)
	ui.Top(&r, 8)
	r = ui.Top(&r, 18)
	var problems content.Problems
	problems.Add(f.editor.fault)
	if len(problems) > 0 && problems[0].File != "" {
		if u.Button(ui.Left(&r, 110), ui.Button{Label: "Show the file as text", Hint: "Mend it in the Text tab"}) {
			s.showText(problems[0])
		}
		ui.Left(&r, ui.Padding)
	}
	if game, _ := s.workspace.Game(); game != nil && f.editor.Tab == s.level && len(game.Maps()) > 1 {
		var choices []ui.Choice
		for _, name := range game.Maps() {
			choices = append(choices, ui.Choice{Label: name, Run: func() { s.level.ShowRoom(name); s.switchTo(f.editor) }})
		}
		u.DropDown(ui.Left(&r, 110), "Another map", "Another map", "Leave this one as it is", choices)
	}
}
