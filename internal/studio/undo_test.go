package studio_test

import (
	"image"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/kit"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/scaffold"
	"github.com/tickcade/tickcade/internal/studio"
	"github.com/tickcade/tickcade/sim"
)

// starter writes the first genre's starter, with its text files as Windows Notepad once saved them, and returns its folder.
func starter(t testing.TB) string {
	files, err := scaffold.Plan{Folder: "mine", Genre: games.Genres()[0], BuiltIn: games.Folders()}.Files()
	must(t, err)
	for name, data := range files {
		if strings.HasSuffix(name, ".toml") {
			files[name] = []byte("\ufeff" + strings.ReplaceAll(string(data), "\n", "\r\n"))
		}
	}
	dir := t.TempDir()
	must(t, kit.WriteNew(dir, files))
	return dir
}

func editFolder(t testing.TB, dir string) *user {
	p, err := project.OnDisk(dir)
	must(t, err)
	return begin(t, studio.Options{Project: p, Seed: 1, Open: func(folder content.Folder) (*sim.Game, error) {
		return sim.Open(folder, content.MapFlags{}, games.Genres()...)
	}})
}

func filesIn(t testing.TB, dir string) map[string]string {
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = fs.ReadFile(os.DirFS(dir), name)
			files[name] = string(data)
		}
		return err
	}))
	return files
}

// wantSaved saves, and compares every file in the game's folder.
func (u *user) wantSaved(want map[string]string) {
	u.t.Helper()
	u.press(device.KeyControl, device.KeyS)
	got := filesIn(u.t, u.dir)
	for _, name := range slices.Concat(slices.Collect(maps.Keys(got)), slices.Collect(maps.Keys(want))) {
		if _, wanted := want[name]; got[name] != want[name] || len(got) != len(want) && !wanted {
			u.t.Fatalf("%s is\n%.2000q\nand not\n%.2000q", name, got[name], want[name])
		}
	}
}

// settle leaves play, dialogs, fields and drags.
func (u *user) settle() {
	u.in = device.State{WindowSize: u.in.WindowSize}
	for range 3 {
		u.press(device.KeyEscape)
	}
}

// fumble does one thing at random, on the page or in the toolbar of the tab in view.
func (u *user) fumble(r *rand.Rand) {
	keys := []device.Key{device.KeyDelete, device.KeyBackspace, device.KeyEnter, device.KeyEnter, device.KeyTab, device.KeyEscape,
		device.KeyLeft, device.KeyRight, device.KeyUp, device.KeyDown, device.KeyEnd}
	chords := []device.Key{device.KeyZ, device.KeyY, device.KeyS, device.KeyD, device.KeyC, device.KeyX, device.KeyV}
	anywhere := func() image.Point { return image.Pt(r.IntN(640), 42+r.IntN(340)) }
	controls := slices.DeleteFunc(u.Controls(), func(name string) bool { return u.Find(name).Min.Y < 20 && name != "Close" })
	switch n := r.IntN(10); {
	case u.titled("Esc goes back"):
		u.settle()
	case n < 3 && len(controls) > 0:
		u.click(controls[r.IntN(len(controls))])
	case n < 6:
		u.dragWith(device.MouseButton(r.IntN(8)/7), anywhere(), anywhere())
	case n == 6:
		u.write(string([]rune(`befrivolxyzs 12="é界`)[r.IntN(19)]))
	case n == 7:
		u.press(keys[r.IntN(len(keys))])
	case n == 8:
		key := chords[r.IntN(len(chords))]
		if key == device.KeyV {
			u.in.Pasted = u.Window().Copied
		}
		u.press(device.KeyControl, key)
	default:
		u.in.Mouse.WheelY = float64(r.IntN(5) - 2)
		u.tick()
	}
}

// wantUndoable makes some edits, and then checks that undoing them all saves every file byte for byte, and that redoing
// them all does too. It reports whether they changed anything.
func (u *user) wantUndoable(edit func()) (changed bool) {
	u.t.Helper()
	before := filesIn(u.t, u.dir)
	all := func(key device.Key, possible func() bool) {
		for possible() {
			u.press(device.KeyControl, key)
		}
	}
	edit()
	u.settle()
	all(device.KeyY, u.CanRedo)
	u.press(device.KeyControl, device.KeyS)
	after := filesIn(u.t, u.dir)
	all(device.KeyZ, u.CanUndo)
	u.wantSaved(before)
	all(device.KeyY, u.CanRedo)
	u.wantSaved(after)
	return !maps.Equal(before, after)
}

// Each tab in the bar is worked at random by itself, and then all of them by turns.
func TestAnyEditsOnceUndoneSaveEveryFileAsItWas(t *testing.T) {
	tabs := slices.DeleteFunc(editFolder(t, starter(t)).Controls(), func(name string) bool { return !strings.HasPrefix(name, "tab ") })
	for seed, turns := range append(slices.Collect(slices.Chunk(tabs, 1)), slices.Repeat(tabs, 2)) {
		t.Run(turns[0]+strings.Repeat(" and all", min(len(turns)-1, 1)), func(t *testing.T) {
			r, u := rand.New(rand.NewPCG(uint64(seed), 0)), editFolder(t, starter(t))
			if !u.wantUndoable(func() {
				for _, tab := range turns {
					u.settle()
					u.click(tab)
					for range max(200/len(turns), 25) {
						u.fumble(r)
					}
				}
				for tries := 0; !u.CanUndo() && tries < 2000; tries++ {
					u.fumble(r)
				}
			}) {
				t.Error("nothing was edited, so nothing was tested")
			}
		})
	}
}
