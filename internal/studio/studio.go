// Package studio is the window of "tickcade edit": a [device.App] that holds what its editors share, which is one
// project, one history, one set of widgets, the bars, saving and play. Each editor is a package inside it: see tab.
package studio

import (
	"cmp"
	"image"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/shell"
	"github.com/tickcade/tickcade/internal/studio/level"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/studio/text"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sim"
)

// Options says what to edit.
type Options struct {
	Host
	Project *project.Project // nil starts on the screen that offers the games of the Library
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
	games   []string // on the first screen
	dropped []droppedFile

	// The rest is of the game that is open. On the first screen, shown is nil.
	project   *project.Project
	workspace *tab.Workspace
	drafts    drafts
	text      *text.Editor
	tabs      []*editor
	shown     *editor
	level     *level.Editor
	afterTick func() // leaves the game, once its tabs have finished with the tick
	nextLook  int    // the tick on which to look for other programs' changes

	canvas *gfx.Canvas
	frame  *image.RGBA // nil when the canvas has changed
	window device.Window
	active int // the last tick on which the user did something

	trial     *shell.Shell // the level being played, or nil
	trialName string
	speaker   speaker
}

// The sizes of things, in pixels of the frame.
var (
	openingSize = image.Pt(640, 400)
	leastSize   = image.Pt(600, 340)
)

const (
	programName   = "Tickcade studio"
	tabBarHeight  = 20
	toolbarHeight = 22
	idleRedraw    = 6 // ticks between frames while the user does nothing
)

// New opens the studio. If it is given a project, it fails when there is no game in it, or no such room.
func New(options Options) (*Studio, error) {
	s := &Studio{options: options, canvas: gfx.NewCanvas(openingSize)}
	s.window = device.Window{Title: programName, Size: openingSize, Fill: 2, Edits: true}
	if options.Project == nil {
		s.goHome()
		return s, nil
	}
	s.openGame(options.Project, options.Open)
	game, faults := s.workspace.Game()
	if game == nil {
		return nil, faults.Err()
	}
	if options.Room != "" {
		if _, err := game.MapPath(options.Room); err != nil {
			return nil, err
		}
		s.level.ShowRoom(options.Room)
	}
	if s.showFirstTab(); game.Bare && s.tabs[0].fault != nil {
		return nil, s.tabs[0].fault
	}
	s.window.Title = s.title()
	return s, nil
}

func (s *Studio) openGame(p *project.Project, open func(content.Folder) (*sim.Game, error)) {
	s.closeGame()
	s.project, s.drafts = p, newDrafts(s.options.Drafts, p)
	s.workspace = &tab.Workspace{
		Files: p.Edit(), UI: &s.ui, Page: s.page(), Seed: s.options.Seed,
		Open: open, Play: s.startTrial, Watch: s.startReplay, Listen: s.speaker.play, Show: s.show,
	}
	s.addTabs()
}

func (s *Studio) closeGame() {
	s.Close()
	s.speaker.play(nil)
	s.shown, s.tabs = nil, nil
}

// Close stops the work that goes on in the background.
func (s *Studio) Close() {
	if s.shown != nil {
		s.shown.Hide()
	}
}

// Unsaved reports whether closing would lose work.
func (s *Studio) Unsaved() bool { return s.shown != nil && len(s.workspace.Files.Unsaved()) > 0 }

// Idle reports whether the user has done nothing for half a second.
func (s *Studio) Idle() bool { return s.trial == nil && s.ui.Ticks-s.active > sim.TicksPerSecond/2 }

// LibraryChanged has the first screen list the games again.
func (s *Studio) LibraryChanged() {
	if s.shown == nil {
		s.goHome()
	}
}

// Tick implements device.App.
func (s *Studio) Tick(in *device.State) error {
	defer func() {
		if fault := recover(); fault != nil {
			if s.shown != nil {
				_ = s.drafts.keep(s.workspace.Files) // the panic is the news
			}
			panic(fault)
		}
	}()
	if in.Dropped != nil {
		s.queueDropped(in.Dropped)
	}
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
	if s.shown != nil && s.tab().Poll() || resized || hasInput(in) {
		s.active = s.ui.Ticks
	}
	// An idle editor leaves the processor to the prover.
	if s.ui.Ticks-s.active < 3 || s.ui.Ticks%idleRedraw == 0 {
		s.run(in)
	}
	if s.shown != nil && !s.window.Quit {
		s.keepDraft()
	}
	return nil
}

func hasInput(in *device.State) bool {
	m := &in.Mouse
	return in.Keys != [device.KeyCount]device.Button{} || m.Buttons != [device.MouseButtonCount]device.Button{} ||
		m.Moved || m.WheelX != 0 || m.WheelY != 0 || len(in.Text) > 0 || in.CloseRequested ||
		in.Dropped != nil || in.Pasted != "" || in.Composing != ""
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
	r.Min.Y, r.Max.Y = tabBarHeight+toolbarHeight, r.Max.Y-ui.StatusHeight
	return r
}

// run handles a tick's input and draws the next frame.
func (s *Studio) run(in *device.State) {
	u := &s.ui
	typing := u.Begin(s.canvas, in)
	if s.shown == nil {
		s.runHome(in)
	} else {
		s.runGame(in, typing)
	}
	if next := s.afterTick; next != nil {
		s.afterTick = nil
		next()
	}
	s.window.Title, s.window.Cursor, s.frame = s.title(), u.Cursor, nil
	s.window.Caret, s.window.Copied, s.window.Copies = u.Caret, u.Copied, u.Copies
}

func (s *Studio) runGame(in *device.State, typing bool) {
	u, page := &s.ui, s.page()
	history := s.workspace.Files.History
	s.workspace.Page, history.Place = page, s.place()
	popup := u.HasPopup() // one that opens on this tick must not take this tick's input
	switch {
	case in.CloseRequested:
		if s.tab().Dragging() {
			s.tab().CancelDrag()
		}
		s.leave(func() { s.window.Quit = true })
		popup = false
	case popup:
	case s.tab().Dragging():
		if in.Pressed(device.KeyEscape) {
			s.tab().CancelDrag()
		}
	case s.offerDraft(), s.takeDropped():
	case typing && in.Control() && in.Shortcut(device.KeyS).Pressed():
		u.Blur()
		s.save(func() {})
	case !typing:
		s.watch()
		u.RunShortcuts(append(s.commands(), s.tabCommands()))
		u.RunShortcuts(s.tab().Commands())
		if !u.HasPopup() {
			s.tab().HandleKeys()
		}
	}

	u.Blocked = u.HasPopup() || s.tab().Dragging()
	s.tab().Run()
	s.toolbar(image.Rect(0, tabBarHeight, page.Max.X, page.Min.Y))
	s.tabBar(image.Rect(0, 0, page.Max.X, tabBarHeight))
	if u.Blocked = false; popup {
		u.RunPopup()
	}
	s.statusLine(image.Rect(0, page.Max.Y, page.Max.X, page.Max.Y+ui.StatusHeight))

	if history.Place = s.place(); !s.tab().Dragging() && !slices.ContainsFunc(in.Mouse.Buttons[:], device.Button.Held) {
		history.Commit()
	}
}

// title has the file in view, a star if any work is unsaved, and what the tab has to say.
func (s *Studio) title() string {
	if s.shown == nil {
		return programName
	}
	name := path.Base(cmp.Or(s.tab().File(), s.shown.name))
	if s.Unsaved() {
		name += "*"
	}
	return strings.Join(slices.DeleteFunc([]string{name, s.tab().Title(), programName}, func(part string) bool { return part == "" }), " - ")
}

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
		return device.Window{Title: s.trialName + " - Esc goes back - " + programName, Cursor: s.trial.Window().Cursor}
	}
	return s.window
}

// Audio implements device.App.
func (s *Studio) Audio() io.Reader { return &s.speaker }

// Find returns where a control is in the frame: a button by its label, or such as "tile 3", "class exit" and
// "layer Ground". It lets a test point at things.
func (s *Studio) Find(name string) image.Rectangle { return s.ui.Find(name) }

// Controls lists the names that Find knows.
func (s *Studio) Controls() []string { return s.ui.Names() }

// FindCell is Find for a cell of the map.
func (s *Studio) FindCell(col, row int) image.Rectangle {
	if s.shown == nil {
		return image.Rectangle{}
	}
	return s.level.FindCell(col, row)
}
