package studio

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/internal/studio/level"
	"github.com/tickcade/tickcade/internal/studio/tab"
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

// addTabs makes the tabs, in the order of the bar: Level, World, Tiles, Sprite, Sound, Text.
func (s *Studio) addTabs() {
	w := &s.workspace
	add := func(name, hint string, t tab.Tab) { s.tabs = append(s.tabs, &editor{Tab: t, name: name, hint: hint}) }
	s.level = level.New(w)
	add("Level", "Paint a room, and place things in it", s.level)

	// World and Tiles

	// Sprite and Sound

	s.shown = s.tabs[0]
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
		return faultTab{workspace: &s.workspace, editor: e}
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
	for _, e := range s.tabs {
		if s.usable(e) && e.Show(file) {
			s.switchTo(e)
			return
		}
	}
	s.ui.Report(fmt.Errorf("no tab shows %s; open it in another program", file))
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
	workspace *tab.Workspace
	editor    *editor
}

func (faultTab) Refresh() error   { return nil }
func (faultTab) Show(string) bool { return false }
func (f faultTab) File() string   { return f.editor.File() }

func (f faultTab) Run() {
	r := f.workspace.Page.Inset(40)
	f.workspace.UI.Paragraph(&r, ui.Brief(f.editor.fault), ui.Caution)
}
