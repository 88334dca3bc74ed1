// Package text is the Text tab: an editor of the game's settings, tables, conversations and languages, which shows the
// check's problems in place and completes words from their declarations.
package text

import (
	"errors"
	"fmt"
	"image"
	"path"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/ui"
)

const settingsFile = "game.toml"

// Editor is the tab.
type Editor struct {
	tab.Defaults
	workspace *tab.Workspace
	ui        *ui.UI
	checker   checker

	listed       []string // the files in the list
	file, wanted string
	wantedLine   int
	left         map[string]int // where the caret was left in other files

	buffer    buffer
	outline   outline
	layout    layout
	laidOut   int // the width of the layout; 0 if it is stale
	completer completer
	sought    string

	view    image.Rectangle // of the text
	column  int             // the x that Up and Down keep to, or -1
	reveal  bool            // the caret must be brought into view
	typedAt int             // the revision of the files after the last letter of a word that is being typed
	written int             // and after the last edit of any kind that was made here
	clicks  clicks
}

// New returns an editor that will open game.toml.
func New(w *tab.Workspace) *Editor {
	return &Editor{workspace: w, ui: w.UI, checker: checker{workspace: w}, left: map[string]int{}, typedAt: -1, written: -1}
}

// File implements tab.Tab.
func (e *Editor) File() string { return e.file }

// Show implements tab.Tab. It takes any file that is text.
func (e *Editor) Show(file string) bool { return e.ShowLine(file, 0) }

// ShowLine is Show with the caret on a line, unless that is 0.
func (e *Editor) ShowLine(file string, line int) bool {
	_, err := e.read(file)
	if err == nil {
		e.wanted, e.wantedLine = file, line
	}
	return err == nil
}

func (e *Editor) read(file string) (buffer, error) {
	read, err := e.workspace.Files.Read(file)
	if err != nil {
		return buffer{}, err
	}
	b, err := decode(read.Data)
	if err != nil {
		return b, read.Problem(0, "%v", err)
	}
	return b, nil
}

// Refresh implements tab.Tab.
func (e *Editor) Refresh() error {
	e.checker.changedAt = e.ui.Ticks
	if e.wanted == e.file && e.wantedLine == 0 && e.workspace.Files.Revision() == e.written {
		return nil // the change was typed here
	}
	if e.listed = nil; e.workspace.Files.Exists(settingsFile) { // a bare map may lie in any folder, however large
		e.listed = textFiles(e.workspace.Files.List())
	}
	b, err := e.read(e.wanted)
	for _, file := range e.listed {
		if err != nil {
			e.wanted = file
			b, err = e.read(file)
		}
	}
	if err != nil {
		return errors.New("a map on its own has no settings or tables; put it in a game, with a game.toml")
	}
	if !slices.Contains(e.listed, e.wanted) {
		e.listed = append(e.listed, e.wanted)
	}
	if e.wanted == e.file {
		b.follow(e.buffer)
	} else if at := e.left[e.wanted]; at <= len(b.text) {
		b.caret, _ = b.lineAt(at)
	}
	if e.wantedLine > 0 {
		b.caret = b.startOfLine(e.wantedLine)
	}
	e.left[e.file] = e.buffer.caret
	if b.text != e.buffer.text || e.wanted != e.file || e.wantedLine > 0 {
		b.anchor, e.buffer = b.caret, b
		e.moveTo(b.caret, false)
	}
	e.buffer.mark, e.file, e.wantedLine, e.laidOut = b.mark, e.wanted, 0, 0
	return nil
}

// textFiles picks and orders the files of the list. Those that have tabs of their own come last.
func textFiles(all []string) []string {
	rank := func(file string) int {
		switch folder := path.Dir(file); {
		case file == settingsFile:
			return 0
		case folder == ".":
			return 1
		case folder == content.Sprites.Folder || folder == content.Sounds.Folder || folder == content.Tunes.Folder:
			return 3
		}
		return 2
	}
	all = slices.DeleteFunc(all, func(file string) bool {
		return !slices.Contains([]string{".toml", ".md", ".txt"}, strings.ToLower(path.Ext(file)))
	})
	slices.SortStableFunc(all, func(a, b string) int { return rank(a) - rank(b) })
	return all
}

// Poll implements tab.Tab.
func (e *Editor) Poll() bool {
	news := e.checker.poll()
	if news {
		e.laidOut = 0
	}
	return news
}

func (e *Editor) problemsIn(file string) (problems content.Problems) {
	name := e.workspace.Files.Name(e.workspace.Files.Path(file))
	for _, p := range e.checker.problems {
		if p.File == name {
			problems = append(problems, p)
		}
	}
	return problems
}

// Title implements tab.Tab.
func (e *Editor) Title() string {
	switch {
	case !e.checker.settled():
		return "checking"
	case e.problemsIn(e.file).Err() != nil:
		return "has errors"
	}
	return "no errors"
}

// Help implements tab.Tab.
func (*Editor) Help() (string, [][2]string) {
	return "The game is checked whenever you pause, and each problem is shown under its line. The strip at the bottom explains " +
			"the key or the word at the caret.", [][2]string{
			{"Tab, Enter", "Take a suggestion"}, {"Ctrl+A", "Select all"}, {"Ctrl+X, C, V", "Cut, copy and paste"},
			{"Shift", "Select, with arrows or a click"}, {"Ctrl+arrows", "Go by words"}, {"Ctrl+Home", "Go to the start; End, to the end"},
		}
}

// Commands implements tab.Tab.
func (e *Editor) Commands() [][]ui.Command {
	return [][]ui.Command{{
		{Name: "Suggest a word", Key: ui.Control(device.KeySpace), Run: e.suggest},
		{Name: "Find", Key: ui.Control(device.KeyF), Run: e.startFinding},
		{Name: "Find the next", Key: ui.Key(device.KeyF3), Run: func() { e.find(1) }},
		{Name: "Find the one before", Key: ui.Shortcut{Key: device.KeyF3, Shift: true}, Run: func() { e.find(-1) }},
		{Name: "Rename the file", Key: ui.Key(device.KeyF2), Run: e.rename, Idle: e.file == settingsFile},
	}}
}

// Bar implements tab.Tab.
func (e *Editor) Bar(r image.Rectangle) {
	u := e.ui
	button := func(b ui.Button) (image.Rectangle, bool) {
		place := ui.Left(&r, ui.Width(b.Label)+5*ui.Padding)
		ui.Left(&r, 2)
		return place, u.Button(place, b)
	}
	if place, clicked := button(ui.Button{Label: "New file", Menu: true, Hint: "Start a file from a template"}); clicked {
		u.Menu(place, "", e.templates())
	}
	if place, clicked := button(ui.Button{Label: "Copy a built-in", Menu: true, Hint: "Copy one of the kit's own tables into the game, to change it"}); clicked {
		u.Menu(place, "", e.builtIns())
	}
	fixed := e.file == settingsFile
	if _, clicked := button(ui.Button{Label: "Rename…", Disabled: fixed, Hint: "Rename this file. The check shows what still uses the old name (F2)"}); clicked {
		e.rename()
	}
	if _, clicked := button(ui.Button{Label: "Delete", Disabled: fixed, Hint: "Delete this file. Undo brings it back"}); clicked {
		if !u.Report(e.workspace.Files.Remove(e.file)) {
			u.Say("Deleted %s. Undo brings it back.", e.file)
		}
	}
	if u.Button(ui.Right(&r, 34), ui.Button{Label: "Next", Hint: "Find the next, in this file and then in the others (F3)"}) {
		e.find(1)
	}
	ui.Right(&r, 2)
	u.Field(ui.Right(&r, 120).Inset(1), e.findField())
	u.Label(ui.Right(&r, 26), "Find", ui.Dim, gfx.Left)
}

// Readout implements tab.Tab.
func (e *Editor) Readout(r *image.Rectangle) {
	line := strings.Count(e.buffer.text[:e.buffer.caret], "\n") + 1
	e.ui.Label(ui.Right(r, 50), fmt.Sprintf("line %d", line), ui.Dim, gfx.Right)
}

func (e *Editor) vocabulary() vocabulary {
	return vocabulary{&e.checker.glossary, e.workspace.Files.Folder, e.file, e.checker.variables, e.checker.maps}
}
