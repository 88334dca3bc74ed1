// Package editor is the level editor: a [device.App] that edits one map at a time, and proves it after each edit.
package editor

import (
	"image"
	"io"
	"path/filepath"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/editor/ui"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/shell"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
	"github.com/tickcade/tickcade/tiled"
)

// Options says what to edit.
type Options struct {
	// Dir is the folder on disk of the game that Open opens.
	Dir string
	// Open reads the game afresh. Like sim.Open, it may return a game along with its faults.
	Open  func() (*sim.Game, error)
	Level string // "" is the first
	Seed  uint64 // for proving and for playing
	// Stop, when it is closed, is a request to close the window.
	Stop <-chan struct{}
}

// Editor is the level editor. Close it when its window has closed.
type Editor struct {
	options Options
	game    *sim.Game
	faults  content.Problems // of the game, as against the level
	level   string
	doc     *mapedit.Document
	classes *content.Classes

	ui     ui.UI
	canvas *gfx.Canvas
	frame  *image.RGBA // nil when the canvas has changed
	window device.Window
	ticks  int
	active int // the last tick on which the user did something

	camera camera
	look   look
	shown  struct{ grid, shapes, route, warnings bool }
	hidden map[*tiled.Layer]bool // in the editor only
	tab    tab
	listed *tiled.Layer // the one that the layer list last scrolled to
	wanted *tiled.Tile  // one for the palette to scroll to
	tunes  []string     // the game's, once they have been listed

	tool        tool
	drag        func(in *device.State) (done bool) // carries on what a mouse button began
	cursor      image.Point                        // where the mouse was last over the level
	tileLayer   *tiled.Layer                       // nil if the map has none
	objectLayer *tiled.Layer                       // likewise
	tileset     *tiled.Tileset                     // in the palette; likewise
	stamp       stamp
	class       *sim.Kind // to be placed
	selection   []*tiled.Object
	linking     string // the property of the selection that the next click on an object sets

	popup  func() // a dialog or a menu, which draws and runs itself until it clears this
	notice notice
	disk   diskWatch
	prover prover
	trial  *shell.Shell // the level being played, or nil
	mixer  *sound.Mixer
}

// The sizes of things, in pixels of the frame.
var (
	openingSize = image.Pt(640, 400)
	leastSize   = image.Pt(600, 340)
)

const (
	toolbarHeight = 24
	statusHeight  = 15
	idleRedraw    = 6 // ticks between frames while the user does nothing
)

// New opens a level for editing. It fails only if the game or the map cannot be read at all.
func New(options Options) (*Editor, error) {
	e := &Editor{options: options, tool: brushTool, canvas: gfx.NewCanvas(openingSize)}
	e.shown.grid, e.shown.route = true, true
	e.window = device.Window{Size: openingSize, Fill: 2}
	e.camera.view, _ = e.panes()
	if err := e.openLevel(options.Level); err != nil {
		return nil, err
	}
	e.window.Title = e.title()
	return e, nil
}

// Close stops the prover.
func (e *Editor) Close() { e.prover.stop() }

// Tick implements device.App.
func (e *Editor) Tick(in *device.State) error {
	select {
	case <-e.options.Stop:
		closing := *in
		closing.CloseRequested, in, e.options.Stop = true, &closing, nil
	default:
	}
	if e.trial != nil && !in.CloseRequested {
		e.continueTrial(in)
		return nil
	}
	e.endTrial()
	e.ticks++
	resized := e.fitWindow(in.WindowSize)
	if e.prover.poll() || resized || stirred(in) {
		e.active = e.ticks
	}
	// An idle editor leaves the processor to the prover.
	if e.ticks-e.active < 3 || e.ticks%idleRedraw == 0 {
		e.run(in)
	}
	return nil
}

func stirred(in *device.State) bool {
	m := &in.Mouse
	return in.Keys != [device.KeyCount]device.Button{} || m.Buttons != [device.MouseButtonCount]device.Button{} ||
		m.Moved || m.WheelX != 0 || m.WheelY != 0 || len(in.Text) > 0 || in.CloseRequested
}

// fitWindow enlarges the interface by whole steps, and gives the rest of a larger window to the level.
func (e *Editor) fitWindow(window image.Point) (resized bool) {
	if window == (image.Point{}) {
		return false
	}
	fill := min(window.X/leastSize.X, window.Y/leastSize.Y, max(min(window.X/800, window.Y/450), 2))
	e.window.Fill = max(fill, 1)
	size := window.Add(image.Pt(e.window.Fill-1, e.window.Fill-1)).Div(e.window.Fill)
	if size = image.Pt(max(size.X, leastSize.X), max(size.Y, leastSize.Y)); size == e.canvas.Size() {
		return false
	}
	e.canvas = gfx.NewCanvas(size)
	return true
}

// panes divides what lies between the toolbar and the status line.
func (e *Editor) panes() (level, side image.Rectangle) {
	level = e.canvas.Bounds()
	level.Min.Y, level.Max.Y = toolbarHeight, level.Max.Y-statusHeight
	tile := 12 // so that a tileset of 16 columns fits the palette
	if level.Dx() >= 800 {
		tile = 16
	}
	side = ui.Right(&level, 16*tile+ui.ScrollBar+2*padding)
	return level, side
}

// run handles a tick's input and draws the next frame.
func (e *Editor) run(in *device.State) {
	u := &e.ui
	typing := u.Begin(e.canvas, in)
	e.report(u.Fault)
	u.Fault = nil
	view, side := e.panes()
	e.camera.resize(view, e.doc.Map.Bounds)
	popup := e.popup
	switch {
	case in.CloseRequested:
		e.quit()
		popup = nil
	case popup != nil:
	case e.drag != nil:
		if in.Pressed(device.KeyEscape) {
			e.doc.Revert()
			e.drag = nil
		}
	case typing && in.Control() && in.Shortcut(device.KeyS).Pressed():
		e.endTyping()
		e.save()
	case !typing:
		e.watchDisk()
		e.shortcuts(in)
	}
	e.forgetWhatIsGone()

	u.Blocked = e.popup != nil || e.drag != nil
	u.Clipped(view, func() { e.levelPane(in) })
	e.sidePanel(side)
	e.toolbar(image.Rect(0, 0, side.Max.X, toolbarHeight))
	if u.Blocked = false; popup != nil && e.popup != nil {
		e.popup()
	}
	e.statusLine(image.Rect(0, side.Max.Y, side.Max.X, side.Max.Y+statusHeight))

	if e.drag == nil {
		e.doc.Commit()
	}
	e.followEdits()
	e.window.Title, e.window.Cursor, e.frame = e.title(), u.Cursor, nil
}

func (e *Editor) endTyping() {
	e.ui.Blur()
	e.report(e.ui.Fault)
}

func (e *Editor) title() string {
	name := filepath.Base(e.doc.Path())
	if e.doc.Modified() {
		name += "*"
	}
	return name + " - " + e.verdict().word + " - Tickcade editor"
}

// Frame implements device.App.
func (e *Editor) Frame(refresh int) *image.RGBA {
	if e.trial != nil {
		return e.trial.Frame(refresh)
	}
	if e.frame == nil {
		e.frame = e.canvas.Frame(gfx.Stereo{})
	}
	return e.frame
}

// Window implements device.App.
func (e *Editor) Window() device.Window {
	if e.trial != nil {
		return device.Window{Title: e.level + " - Esc goes back - Tickcade editor", Cursor: e.trial.Window().Cursor}
	}
	return e.window
}

// Audio implements device.App.
func (e *Editor) Audio() io.Reader { return e.mixer }

// Find returns where a control is in the frame: a button by its label, or such as "tile 3", "class hero" and
// "layer Ground". It lets a test point at things.
func (e *Editor) Find(name string) image.Rectangle { return e.ui.Find(name) }

// FindCell is Find for a cell of the map.
func (e *Editor) FindCell(col, row int) image.Rectangle {
	return e.camera.cells(image.Rect(col, row, col+1, row+1))
}
