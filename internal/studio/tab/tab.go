// Package tab is what the studio's editors are built on: the [Tab] that each one is, and the [Workspace] that all share.
// A tab is a package beside this one, with a line in the studio's tabs.go.
//
// A tab never saves, asks about unsaved work or watches files. It reads and changes Workspace.Files, where every change
// can be undone and nothing reaches the disk before Save. Paths are relative to the game's folder. There are two ways:
//
//   - Small files: Files.Read, then Files.Write, Create, Rename or Remove. Keep nothing that Refresh cannot make again
//     from the files, and undo needs no code. Write only what the user changed, so that the rest stays byte for byte.
//   - Files that are slow to write out, such as maps: project.Open(w.Files, path, mapedit.Open) returns the one
//     document that all tabs share. Edit it through its own methods, and ask for it again in Refresh.
//
// All that changes in one tick, or while a mouse button is down, is one step of the history, however many files it
// spans. Files.History.Try takes back an edit that fails half way, and Files.History.Join adds to the step before.
// Undo goes to the tab and the file where the step was made.
//
// Give every control a hint. The window may be as small as 1280 x 720, where Workspace.Page is 640 x 303.
package tab

import (
	"image"
	"io"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// Tab is one editor. Embed Defaults, and write the first four methods and whichever others it needs.
type Tab interface {
	// Refresh brings the tab into line with the files. It is called before any method but File, Show, Drop and Hide,
	// whenever the tab comes into view, Show has been called or any file has changed, also by the tab's own edit. The
	// file that it showed may have gone. While it fails, the studio shows the error in the tab's place.
	Refresh() error
	// Run draws the tab in Workspace.Page, and works its controls.
	Run()
	// File returns the file that is shown, or "".
	File() string
	// Show chooses the file that the next Refresh will show. It reports false if the file is not of this tab's kind.
	Show(file string) bool

	// Commands returns the tab's part of the toolbar, the shortcuts and the help, in groups.
	Commands() [][]ui.Command
	// Bar draws in what the commands leave of the toolbar, on the left: usually a list of the tab's files.
	Bar(r image.Rectangle)
	// Readout cuts what it needs from the right of the status line.
	Readout(r *image.Rectangle)
	// Help returns two lines about the tab, and the inputs that are not commands, each with what it does.
	Help() (about string, inputs [][2]string)
	// Title returns a word or two for the window's title.
	Title() string
	// HandleKeys is called before Run, unless a field, a dialog or a drag has the keyboard.
	HandleKeys()
	// Dragging reports whether a mouse button is in the middle of an edit. Widgets and shortcuts then rest.
	Dragging() bool
	// CancelDrag is called for Esc during a drag. Files.History.Revert takes back what the drag has done.
	CancelDrag()
	// Drop offers a file that was dropped on the window, by its bare name, first to the tab in view and then to the
	// others. One that takes it comes into view. What none takes is copied to the folder for its kind.
	Drop(name string, data []byte) (taken bool)
	// Poll is called on every tick in view, also when nothing is drawn. It reports whether there is news to draw.
	Poll() bool
	// Hide stops the work that goes on in the background, when the tab goes out of view or the studio closes.
	Hide()
}

// Workspace is what the studio lends to its tabs.
type Workspace struct {
	Files *project.WorkingCopy
	UI    *ui.UI
	Page  image.Rectangle // the tab's part of the window
	Seed  uint64          // for proving
	// Open reads a game afresh, such as that of a Files.Snapshot. Like sim.Open, it may return one along with its faults.
	Open func(content.Folder) (*sim.Game, error)
	// Play gives the window over to a level.
	Play func(*sim.Stage) error
	// Watch is Play for a replay, which it shows from one of its ticks on.
	Watch func(stage *sim.Stage, r *replay.Replay, from int) error
	// Listen plays PCM in the sound package's format, such as a sound.Mixer's, in place of whatever was playing. It is
	// read from another goroutine until it ends or the tab goes out of view. nil is silence.
	Listen func(pcm io.Reader)
	// Show brings a file into view, in the first tab that takes it.
	Show func(file string)

	game     *sim.Game
	faults   content.Problems
	revision int // of the files that the game was read from, plus 1
}

// Game returns the game as it stands, saved or not, and its faults and warnings. Goroutines may share it. It is read
// again after any change, so ask in Refresh and keep it. While game.toml cannot be read it is the last game that could be.
// Only the Text tab is shown when there has been none, so for the others it is never nil.
func (w *Workspace) Game() (*sim.Game, content.Problems) {
	if now := w.Files.Revision() + 1; now != w.revision {
		game, err := w.Open(w.Files.Snapshot())
		if w.revision, w.faults = now, nil; game != nil {
			w.game, w.faults = game, slices.Clone(game.Warnings)
		}
		w.faults.Add(err)
	}
	return w.game, slices.Clip(w.faults)
}

// Defaults is the methods that a Tab may do without.
type Defaults struct{}

// Commands implements Tab.
func (Defaults) Commands() [][]ui.Command { return nil }

// Bar implements Tab.
func (Defaults) Bar(image.Rectangle) {}

// Readout implements Tab.
func (Defaults) Readout(*image.Rectangle) {}

// Help implements Tab.
func (Defaults) Help() (about string, inputs [][2]string) { return "", nil }

// Title implements Tab.
func (Defaults) Title() string { return "" }

// HandleKeys implements Tab.
func (Defaults) HandleKeys() {}

// Dragging implements Tab.
func (Defaults) Dragging() bool { return false }

// CancelDrag implements Tab.
func (Defaults) CancelDrag() {}

// Drop implements Tab.
func (Defaults) Drop(string, []byte) bool { return false }

// Poll implements Tab.
func (Defaults) Poll() bool { return false }

// Hide implements Tab.
func (Defaults) Hide() {}
