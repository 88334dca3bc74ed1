// Package world is the editor of a game's rooms taken together. It lays them out, joins them, and says what is wrong with each.
package world

import (
	"errors"
	"fmt"
	"image"
	"path"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/studio/rooms"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/studio/viewport"
	"github.com/tickcade/tickcade/internal/ui"
)

// Editor joins the parts of the world editor.
type Editor struct {
	tab.Defaults
	w        *tab.Workspace
	plan     plan
	examiner examiner
	view     view
	panel    panel
	revision int // of the files that the plan was made from, plus 1
	pictured int // likewise for the rooms' pictures, which a world's file does not change

	painted     func() string
	lastPainted string
}

// New returns an editor. painted returns the file in the level editor, and goTo shows a room there, with the object of an
// ID selected unless that is 0.
func New(w *tab.Workspace, painted func() string, goTo func(room string, object int)) *Editor {
	e := &Editor{w: w, painted: painted, plan: plan{offsets: map[string]image.Point{}}}
	e.view = view{w: w, plan: &e.plan, examiner: &e.examiner, goTo: goTo, camera: viewport.Viewport{Zooms: []int{1, 2, 3, 4, 6, 8, 12, 16}, Zoom: 1}}
	e.panel = panel{ui: w.UI, plan: &e.plan, examiner: &e.examiner, view: &e.view, goTo: goTo, rename: e.askRename, remove: e.askDelete}
	return e
}

// Refresh implements tab.Tab.
func (e *Editor) Refresh() error {
	game, _ := e.w.Game()
	if game.Book.Level != nil {
		return errors.New("the levels of the " + game.Genre + " genre are not maps, so it has no rooms")
	}
	if file := e.painted(); file != e.lastPainted && e.w.Files.Exists(file) {
		e.Show(file)
		e.lastPainted, e.view.wanted, e.revision = file, e.plan.selected, 0 // its level is audited first
	}
	if now := e.w.Files.Revision() + 1; now != e.revision {
		e.plan.read(game)
		e.examiner.restart()
		e.revision, e.view.drag = now, nil
	}
	if now := e.w.Files.Revision(rooms.WorldFiles(e.w)...) + 1; now != e.pictured {
		e.pictured, e.view.pictures = now, pictures{}
	}
	if len(e.plan.rooms) == 0 {
		return errors.Join(e.plan.unread.Err(), errors.New("the game has no map that can be read"))
	}
	return nil
}

// File implements tab.Tab. It is the selected room's.
func (e *Editor) File() string {
	if e.plan.game == nil {
		return ""
	}
	file, _ := e.plan.game.MapPath(e.plan.selected) // "" if there is none
	return file
}

// Show implements tab.Tab.
func (e *Editor) Show(file string) bool {
	name, isMap := content.Maps.Cut(path.Base(file))
	if isMap = isMap && path.Dir(file) == content.Maps.Folder; isMap {
		e.plan.selected = name
	}
	return isMap || content.Worlds.Matches(file)
}

// Poll implements tab.Tab.
func (e *Editor) Poll() bool { return e.examiner.poll(&e.plan, e.w.Seed) || e.view.pictures.behind }

// Hide implements tab.Tab.
func (e *Editor) Hide() { e.examiner.stop() }

// Dragging implements tab.Tab.
func (e *Editor) Dragging() bool { return e.view.drag != nil }

// CancelDrag implements tab.Tab. A drag changes nothing until it ends.
func (e *Editor) CancelDrag() { e.view.drag = nil }

// HandleKeys implements tab.Tab.
func (e *Editor) HandleKeys() {
	r := e.plan.named[e.plan.selected]
	if way := viewport.Arrows(e.w.UI.In.Repeated); way != (image.Point{}) {
		e.w.UI.Report(e.plan.move(e.w, r, r.cells.Add(way)))
	}
}

// Help implements tab.Tab.
func (*Editor) Help() (string, [][2]string) {
	return "Rooms that touch are joined along that edge, where it is green. Arrows are exits. A number in a room's corner counts what is wrong there.",
		[][2]string{{"Double click", "Paint the room"}, {"Arrows", "Nudge the room"}, {"Middle button", "Pan; so does dragging the void"}, {"Wheel", "Scroll; with Ctrl, zoom"}}
}

// Commands implements tab.Tab.
func (e *Editor) Commands() [][]ui.Command {
	v := &e.view
	return [][]ui.Command{{
		{Name: "Move rooms, and join them by their edges", Icon: "select", Label: "Move", Key: ui.Letter('V'), On: !v.joining, Run: func() { v.joining = false }},
		{Name: "Join rooms by exits", Icon: "door", Label: "Exits", Key: ui.Letter('L'), On: v.joining, Run: func() { v.joining = true }},
	}, {
		{Name: "Add a room", Icon: "plus", Label: "Room", Key: ui.Letter('N'), Run: e.askNew},
		{Name: "Paint the room", Key: ui.Key(device.KeyEnter), Run: func() { v.goTo(e.plan.selected, 0) }},
		{Name: "Rename the room", Key: ui.Key(device.KeyF2), Run: e.askRename},
		{Name: "Delete the room", Key: ui.Key(device.KeyDelete), Run: e.askDelete},
		{Name: "Delete the room", Key: ui.Key(device.KeyBackspace), Run: e.askDelete},
	}, v.camera.Commands(v.seeAll)}
}

// Bar implements tab.Tab. It lists the rooms.
func (e *Editor) Bar(r image.Rectangle) {
	var choices []ui.Choice
	r.Max.X = min(r.Max.X, r.Min.X+180)
	if !e.w.UI.Button(r, ui.Button{Name: "Rooms", Label: e.plan.selected, Menu: true, Hint: "Find a room"}) {
		return
	}
	for _, name := range e.plan.game.Maps() {
		if room := e.plan.named[name]; room != nil {
			choices = append(choices, ui.Choice{Label: name, Run: func() { e.plan.selected, e.view.wanted = name, name }})
		}
	}
	e.w.UI.Menu(r, e.plan.selected, choices)
}

// Run implements tab.Tab.
func (e *Editor) Run() {
	const sideWidth = 204
	pane := e.w.Page
	side := ui.Right(&pane, sideWidth)
	e.w.UI.Clipped(pane, func() { e.view.run(pane) })
	e.panel.draw(side)
}

// beside makes a map that is about to be read the selected room, with its corner at a cell if that is free.
func (e *Editor) beside(file string, corner image.Point) {
	e.Show(file)
	e.plan.offsets[blockOf(&content.Room{Name: e.plan.selected})], e.view.wanted = corner, e.plan.selected
}

func (e *Editor) askNew() {
	like := e.plan.named[e.plan.selected]
	e.w.UI.AskName("New room", "What is it called? It starts with the tilesets, layers and backdrops of "+like.Name+".", "", func(name string) error {
		file, err := rooms.AddRoom(e.w, like.Name, name)
		if err == nil {
			e.beside(file, image.Pt(like.cells.Max.X+gap, like.cells.Min.Y))
			e.w.UI.Say("Drag it against another room to join their edges, or join them with Exits.")
		}
		return err
	})
}

func (e *Editor) askRename() {
	r := e.plan.named[e.plan.selected]
	e.w.UI.AskText("Rename the room", "Exits, tables, worlds and the list of levels will follow it.", "Rename", r.Name, func(name string) error {
		if strings.TrimSpace(name) == r.Name {
			return nil
		}
		file, err := rooms.Rename(e.w, r.Name, name)
		if err == nil {
			e.beside(file, r.offset())
		}
		return err
	})
}

func (e *Editor) askDelete() {
	name, text := e.plan.selected, "Ctrl+Z brings it back."
	if n := len(slices.DeleteFunc(slices.Clone(e.plan.exits), func(exit rooms.Exit) bool { return exit.To != name || exit.From.Name == name })); n > 0 {
		text = fmt.Sprintf("The exits that lead to it go too: %d in all. %s", n, text)
	}
	e.w.UI.Ask(ui.Dialog{Title: "Delete " + name + "?", Text: text, Choices: []ui.Choice{
		{Label: "Delete", Run: func() { e.w.UI.Complain("The room was not deleted", rooms.Delete(e.w, name)) }}, {Label: "Cancel"},
	}})
}
