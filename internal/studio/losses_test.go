package studio_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/export"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/scaffold"
	"github.com/tickcade/tickcade/internal/studio"
	"github.com/tickcade/tickcade/sim"
)

// shoot keeps a screenshot in the folder that TICKCADE_SHOTS names, if it is set.
func (u *user) shoot(name string) {
	if dir := os.Getenv("TICKCADE_SHOTS"); dir != "" {
		file, err := os.Create(filepath.Join(dir, name+".png"))
		must(u.t, err)
		must(u.t, errors.Join(png.Encode(file, u.Frame(0)), file.Close()))
	}
}

// machine is a studio's host, with its files in memory.
type machine struct {
	project.Memory
	full      bool
	delivered map[string][]byte
}

func (m *machine) WriteFile(name string, data []byte) error {
	if m.full {
		return errors.New("the disk is full")
	}
	return m.Memory.WriteFile(name, data)
}

type library struct{ *machine }

func (l library) Games() (names []string) {
	entries, _ := fs.ReadDir(l.machine, "games")
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func (l library) Open(name string) (*project.Project, error) {
	return project.New(l.machine, "games/"+name, name), nil
}

func (l library) New(name string) (*project.Project, error) { return l.Open(name) }

// window opens the studio's first screen.
func (m *machine) window(t *testing.T) *user {
	open := func(folder content.Folder) (*sim.Game, error) {
		return sim.Open(folder, content.MapFlags{}, games.Genres()...)
	}
	s, err := studio.New(studio.Options{Host: studio.Host{
		Library: library{m}, Genres: games.Genres(), BuiltIn: games.Folders(), Drafts: project.New(m, "drafts", "drafts"),
		Export: func(_ context.Context, folder content.Folder) ([]byte, error) {
			return export.Source{Folder: folder, Open: open, Genres: games.Genres()}.WebZip(func() (p export.WebPlayer, err error) { return p, nil })
		},
		Deliver: func(_ *project.Project, name string, data []byte) (string, error) {
			m.delivered = map[string][]byte{name: data}
			return "", nil
		},
	}})
	must(t, err)
	t.Cleanup(s.Close)
	u := &user{Studio: s, t: t, in: device.State{WindowSize: image.Pt(1280, 720)}}
	u.tick()
	return u
}

func (m *machine) newGame(t *testing.T, genre string) *user {
	u := m.window(t)
	u.click("new " + genre)
	u.write("mine")
	u.press(device.KeyEnter)
	return u
}

func (m *machine) settings(t *testing.T) string {
	data, err := fs.ReadFile(m, "games/mine/game.toml")
	must(t, err)
	return string(data)
}

// note adds a comment to the top of game.toml, and waits for a draft.
func (u *user) note(text string) {
	u.click("tab Text")
	u.paste("# " + text + "\n")
	u.wait()
}

func (u *user) wait() {
	for range 3 * sim.TicksPerSecond {
		u.tick()
	}
}

func (u *user) drop(name string, data []byte) {
	u.in.Dropped = fstest.MapFS{name: {Data: data}}
	u.tick()
	u.tick()
}

func TestEveryStarterIsMadeCheckedPlayedAndExported(t *testing.T) {
	for _, genre := range games.Genres() {
		if _, exists := scaffold.About(genre.Genre); !exists {
			continue
		}
		m := &machine{}
		u := m.newGame(t, genre.Genre)
		if u.shoot("new " + genre.Genre); u.Unsaved() || u.CanUndo() {
			t.Errorf("%s: the new game is not saved, or can be undone", genre.Genre)
		}
		u.click("Check the whole game")
		u.until("no problems", func() bool { return !u.Find("choice OK").Empty() })
		if u.click("choice OK", "Play from the start"); !u.titled("Esc goes back") {
			t.Errorf("%s: it is not playing", genre.Genre)
		}
		u.settle()
		u.click("Export for the web")
		u.until("the export", func() bool { return m.delivered["mine-web.zip"] != nil && !u.Find("choice OK").Empty() })
		u.click("choice OK", "Game", "choice Other games…")
		u.shoot("home")
		u.control("game mine")
	}
}

func TestUnsavedWorkSurvivesACrash(t *testing.T) {
	m := &machine{}
	u := m.newGame(t, "platformer")
	u.note("first")
	u.click("file README.md", "Delete")
	u.wait()

	for _, answer := range []string{"Not now", "Recover", "Recover"} { // no window is ever closed
		u = m.window(t)
		u.click("game mine")
		u.shoot("recovery")
		u.click("choice " + answer)
	}
	u.close()
	u.click("choice Save")
	if _, err := fs.Stat(m, "games/mine/README.md"); err == nil || !strings.HasPrefix(m.settings(t), "# first\n") {
		t.Errorf("the work was not recovered:\n%s", m.settings(t))
	}
	if left, _ := fs.Glob(m, "drafts/*/*"); left != nil {
		t.Errorf("%q would be offered again", left)
	}
}

func TestTwoWindowsLoseNothing(t *testing.T) {
	m := &machine{}
	first := m.newGame(t, "platformer")
	first.note("first")
	second := m.window(t)
	second.click("game mine", "choice Discard")
	second.note("second")
	first.wait()
	if kept, _ := fs.Glob(m, "drafts/*/*"); len(kept) != 2 {
		t.Errorf("the drafts are %q", kept)
	}

	first.click("Save")
	second.wait()
	second.click("choice Keep mine", "Save", "choice Cancel")
	if !strings.HasPrefix(m.settings(t), "# first\n") {
		t.Fatal("the second window has overwritten the first's work")
	}
	second.click("Save", "choice Replace")
	first.wait()
	if first.click("Undo", "Save"); !strings.HasPrefix(m.settings(t), "# first\n") {
		t.Error("the first window cannot get its work back")
	}
}

func TestWithFullStorageTheWorkLeavesAsAZip(t *testing.T) {
	m := &machine{full: true}
	u := m.newGame(t, "platformer")
	u.shoot("full")
	u.click("choice OK")
	u.note("kept")
	u.close()
	if u.click("choice Save", "choice Save as a zip", "choice OK"); u.Window().Quit || !u.Unsaved() {
		t.Fatal("it has closed, or claims to have saved")
	}

	other := &machine{}
	u = other.window(t)
	u.drop("mine.zip", m.delivered["mine.zip"])
	u.click("choice Open")
	if u.wantVerdict("beatable"); !strings.HasPrefix(other.settings(t), "# kept\n") {
		t.Errorf("the game came back as\n%s", other.settings(t))
	}
}

func TestAReadOnlyFileIsRefusedAndTheRestIsSaved(t *testing.T) {
	u := edit(t, flat, start+goal)
	before := filesIn(t, u.dir)
	must(t, os.Chmod(u.path("one"), 0o444))
	u.drag(u.cell(5, 0))
	u.note("more")
	u.close()
	u.click("choice Save", "choice OK")
	if after := filesIn(t, u.dir); after["levels/one.tmx"] != before["levels/one.tmx"] || after["game.toml"] != "# more\n" || u.Window().Quit {
		t.Fatalf("the files are %q", after)
	}
	if must(t, os.Chmod(u.path("one"), 0o644)); u.saved().Layers[0].At(5, 0) != 1 {
		t.Error("the edit was lost")
	}
}

func TestATilesetChangesUnderUnsavedEdits(t *testing.T) {
	u := edit(t, "#...", "")
	u.drag(u.cell(1, 0))
	set := filepath.Join(u.dir, "tiles", "set.tsx")
	must(t, os.WriteFile(set, fmt.Appendln(nil, filesIn(t, u.dir)["tiles/set.tsx"]), 0o666))
	u.wait()
	u.drag(u.cell(2, 0))
	for _, step := range [][2]string{{"Save", "###."}, {"Undo", "##.."}, {"Undo", "#..."}, {"Redo", "##.."}, {"Redo", "###."}} {
		u.click(step[0])
		u.wantTiles(step[1])
	}
}

func TestADroppedFileGoesWhereItsKindBelongs(t *testing.T) {
	u := edit(t, flat, start+goal)
	u.wantUndoable(func() {
		u.drop("two.tmx", []byte(mapText("#a", "")))
		if u.click("choice Add"); !u.titled("two.tmx*") {
			t.Errorf("the map is not shown: %q", u.Window().Title)
		}
		u.drop("one.tmx", []byte(mapText("#b", "")))
		u.write("../one.tmx")
		u.press(device.KeyEnter)
		u.write("levels/one.tmx")
		u.click("choice Add", "choice Replace")
	})
	u.wantTiles("#b")
	if u.drop("art/sky.png", nil); u.Find("choice OK").Empty() || u.Unsaved() {
		t.Error("a folder was not refused")
	}
}
