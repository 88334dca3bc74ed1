// Package studio is the window of "tickcade edit": a [device.App] that holds what its editors share, which is one
// project, one history, one set of widgets, the toolbar, the status line and play. Each editor is a package inside it.
package studio

import (
	"image"
	"io"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/shell"
	"github.com/tickcade/tickcade/internal/studio/level"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/internal/undo"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
)

// Options says what to edit.
type Options struct {
	Project *project.Project
	// Open reads the game in a folder afresh. Like sim.Open, it may return a game along with its faults.
	Open func(content.Folder) (*sim.Game, error)
	Room string // "" is the first of the first level
	Seed uint64 // for proving and for playing
	// Stop, when it is closed, is a request to close the window.
	Stop <-chan struct{}
}

// Studio is the editor's window. Close it when that has closed.
type Studio struct {
	options Options
	ui      ui.UI
	history undo.History
	level   *level.Editor

	canvas *gfx.Canvas
	frame  *image.RGBA // nil when the canvas has changed
	window device.Window
	active int // the last tick on which the user did something

	trial *shell.Shell // the level being played, or nil
	mixer *sound.Mixer
}

// The sizes of things, in pixels of the frame.
var (
	openingSize = image.Pt(640, 400)
	leastSize   = image.Pt(600, 340)
)

const (
	toolbarHeight = 24
	idleRedraw    = 6 // ticks between frames while the user does nothing
)

// New opens a room for editing. It fails only if the game or the map cannot be read at all.
func New(options Options) (*Studio, error) {
	s := &Studio{options: options, canvas: gfx.NewCanvas(openingSize), window: device.Window{Size: openingSize, Fill: 2}}
	var err error
	s.level, err = level.New(level.Workspace{
		Project: options.Project, History: &s.history, UI: &s.ui, Open: options.Open, Seed: options.Seed, Play: s.startTrial,
	}, options.Room, s.page())
	if err != nil {
		return nil, err
	}
	s.mixer, s.window.Title = sound.NewMixer(s.level.Game().Game), s.title()
	return s, nil
}

// Close stops the work that goes on in the background.
func (s *Studio) Close() { s.level.Close() }

// Tick implements device.App.
func (s *Studio) Tick(in *device.State) error {
	select {
	case <-s.options.Stop:
		closing := *in
		closing.CloseRequested, in, s.options.Stop = true, &closing, nil
	default:
	}
	if s.trial != nil && !in.CloseRequested {
		s.continueTrial(in)
		return nil
	}
	s.endTrial()
	s.ui.Ticks++
	resized := s.fitWindow(in.WindowSize)
	if s.level.Poll() || resized || hasInput(in) {
		s.active = s.ui.Ticks
	}
	// An idle editor leaves the processor to the prover.
	if s.ui.Ticks-s.active < 3 || s.ui.Ticks%idleRedraw == 0 {
		s.run(in)
	}
	return nil
}

func hasInput(in *device.State) bool {
	m := &in.Mouse
	return in.Keys != [device.KeyCount]device.Button{} || m.Buttons != [device.MouseButtonCount]device.Button{} ||
		m.Moved || m.WheelX != 0 || m.WheelY != 0 || len(in.Text) > 0 || in.CloseRequested
}

// fitWindow enlarges the interface by whole steps, and gives the rest of a larger window to the level.
func (s *Studio) fitWindow(window image.Point) (resized bool) {
	if window == (image.Point{}) {
		return false
	}
	fill := min(window.X/leastSize.X, window.Y/leastSize.Y, max(min(window.X/800, window.Y/450), 2))
	s.window.Fill = max(fill, 1)
	size := window.Add(image.Pt(s.window.Fill-1, s.window.Fill-1)).Div(s.window.Fill)
	if size = image.Pt(max(size.X, leastSize.X), max(size.Y, leastSize.Y)); size == s.canvas.Size() {
		return false
	}
	s.canvas = gfx.NewCanvas(size)
	return true
}

// page returns what lies between the toolbar and the status line.
func (s *Studio) page() image.Rectangle {
	r := s.canvas.Bounds()
	r.Min.Y, r.Max.Y = toolbarHeight, r.Max.Y-ui.StatusHeight
	return r
}

// run handles a tick's input and draws the next frame.
func (s *Studio) run(in *device.State) {
	u, page := &s.ui, s.page()
	typing := u.Begin(s.canvas, in)
	u.Report(u.Fault)
	u.Fault = nil
	s.level.Resize(page)
	popup := u.HasPopup() // one that opens on this tick must not take this tick's input
	switch {
	case in.CloseRequested:
		s.level.Leave(func() { s.window.Quit = true })
		popup = false
	case popup:
	case s.level.Dragging():
		if in.Pressed(device.KeyEscape) {
			s.level.CancelDrag()
		}
	case typing && in.Control() && in.Shortcut(device.KeyS).Pressed():
		u.Blur()
		u.Report(u.Fault)
		s.level.Save()
	case !typing:
		s.level.WatchFiles()
		u.RunShortcuts(s.commands())
		s.level.HandleKeys()
	}

	u.Blocked = u.HasPopup() || s.level.Dragging()
	s.level.Run()
	s.toolbar(image.Rect(0, 0, page.Max.X, page.Min.Y))
	if u.Blocked = false; popup {
		u.RunPopup()
	}
	s.statusLine(image.Rect(0, page.Max.Y, page.Max.X, page.Max.Y+ui.StatusHeight))

	if !s.level.Dragging() {
		s.history.Commit()
	}
	if s.trial == nil { // the player needs the processor more
		s.level.FollowEdits()
	}
	s.window.Title, s.window.Cursor, s.frame = s.title(), u.Cursor, nil
}

func (s *Studio) title() string { return s.level.Title() + " - Tickcade editor" }

// Frame implements device.App.
func (s *Studio) Frame(refresh int) *image.RGBA {
	if s.trial != nil {
		return s.trial.Frame(refresh)
	}
	if s.frame == nil {
		s.frame = s.canvas.Frame(gfx.Stereo{})
	}
	return s.frame
}

// Window implements device.App.
func (s *Studio) Window() device.Window {
	if s.trial != nil {
		return device.Window{Title: s.level.Room() + " - Esc goes back - Tickcade editor", Cursor: s.trial.Window().Cursor}
	}
	return s.window
}

// Audio implements device.App.
func (s *Studio) Audio() io.Reader { return s.mixer }

// Find returns where a control is in the frame: a button by its label, or such as "tile 3", "class exit" and
// "layer Ground". It lets a test point at things.
func (s *Studio) Find(name string) image.Rectangle { return s.ui.Find(name) }

// FindCell is Find for a cell of the map.
func (s *Studio) FindCell(col, row int) image.Rectangle { return s.level.FindCell(col, row) }
