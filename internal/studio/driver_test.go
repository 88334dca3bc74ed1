package studio_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/adventure"
	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/studio"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// marks stands for the tiles of the test's tileset, by GID: two rows of two.
const marks = ".#^ab"

const (
	start = `<object id="1" type="hero" x="24" y="64"><point/></object>`
	goal  = `<object id="2" type="goal" x="160" y="48" width="16" height="16"/>`
	flat  = `
		............
		............
		............
		............
		############`
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mapText(picture, objects string) string {
	rows := strings.Fields(picture)
	var cells []string
	for _, mark := range strings.Join(rows, "") {
		cells = append(cells, fmt.Sprint(strings.IndexRune(marks, mark)))
	}
	return fmt.Sprintf(`<map orientation="orthogonal" width="%d" height="%d" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="../tiles/set.tsx"/>
 <layer id="1" name="ground"><data encoding="csv">%s</data></layer>
 <objectgroup id="2" name="cast">%s</objectgroup>
</map>`, len(rows[0]), len(rows), strings.Join(cells, ","), objects)
}

// newGame writes a game whose level "one" is a map, and returns its folder.
func newGame(t testing.TB, settings, level string) string {
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 32, 32))))
	const set = `<tileset name="set" tilewidth="16" tileheight="16"><image source="set.png"/><tile id="0" type="solid"/><tile id="1" type="spike"/></tileset>`
	dir := t.TempDir()
	for name, data := range map[string]string{
		"game.toml": settings, "levels/one.tmx": level, "tiles/set.png": picture.String(), "tiles/set.tsx": set, "tiles/more.tsx": set,
	} {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(data), 0o666))
	}
	return dir
}

// user works an editor through its devices alone.
type user struct {
	*studio.Studio
	t   testing.TB
	in  device.State
	dir string
}

func edit(t testing.TB, picture, objects string) *user {
	return editGame(t, newGame(t, "", mapText(picture, objects)))
}

func editGame(t testing.TB, dir string, extra ...*sim.Kind) *user {
	p, err := project.OnDisk(dir)
	must(t, err)
	return begin(t, studio.Options{Project: p, Seed: 1, Open: func(folder content.Folder) (*sim.Game, error) {
		return sim.Open(folder, content.MapFlags{}, platformer.Genre().With(extra...), arena.Genre(), adventure.Genre())
	}})
}

func begin(t testing.TB, options studio.Options) *user {
	e, err := studio.New(options)
	must(t, err)
	t.Cleanup(e.Close)
	u := &user{Studio: e, t: t, dir: options.Project.Label}
	u.in.WindowSize = image.Pt(1280, 800)
	u.tick()
	return u
}

func (u *user) tick() {
	must(u.t, u.Tick(&u.in))
	u.in.Advance()
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

func (u *user) cell(col, row int) image.Point { return middle(u.FindCell(col, row)) }

func (u *user) control(name string) image.Point {
	u.t.Helper()
	if u.Find(name).Empty() {
		u.t.Fatalf("there is no %q to be seen", name)
	}
	return middle(u.Find(name))
}

func (u *user) moveTo(at image.Point) {
	u.in.Mouse.At, u.in.Mouse.Moved = at, true
	u.tick()
}

func (u *user) dragWith(button device.MouseButton, way ...image.Point) {
	u.moveTo(way[0])
	u.in.Mouse.Buttons[button].Press()
	for _, at := range way {
		u.moveTo(at)
	}
	u.in.Mouse.Buttons[button].Release()
	u.tick()
	u.tick()
}

func (u *user) drag(way ...image.Point) { u.dragWith(device.MouseLeft, way...) }

func (u *user) click(names ...string) {
	u.t.Helper()
	for _, name := range names {
		u.drag(u.control(name))
	}
}

// holding does something with keys down.
func (u *user) holding(do func(), keys ...device.Key) {
	for _, key := range keys {
		u.in.Keys[key].Press()
	}
	do()
	for _, key := range keys {
		u.in.Keys[key].Release()
	}
	u.tick()
}

func (u *user) press(keys ...device.Key) { u.holding(u.tick, keys...) }

func (u *user) write(text string) {
	for _, letter := range text {
		u.in.Text = []rune{letter}
		u.tick()
	}
	u.tick()
}

func (u *user) fillIn(field, text string) {
	u.t.Helper()
	u.click(field)
	u.write(text)
	u.press(device.KeyEnter)
}

func (u *user) close() {
	u.in.CloseRequested = true
	u.tick()
	u.tick()
}

func (u *user) until(what string, done func() bool) {
	u.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); u.tick() {
		if time.Sleep(time.Millisecond); time.Now().After(deadline) {
			u.t.Fatalf("waited in vain for %s; the title is %q", what, u.Window().Title)
		}
	}
}

func (u *user) titled(words string) bool { return strings.Contains(u.Window().Title, words) }

func (u *user) wantVerdict(word string) {
	u.t.Helper()
	if u.until("a verdict", func() bool { return !u.titled("proving") }); !u.titled(" - " + word + " - ") {
		u.t.Fatalf("the title is %q, not %s", u.Window().Title, word)
	}
}

func (u *user) path(level string) string { return filepath.Join(u.dir, "levels", level+".tmx") }

// saved saves the level "one", and returns what its file loads as.
func (u *user) saved() *tiled.Map {
	u.t.Helper()
	u.press(device.KeyControl, device.KeyS)
	return u.onDisk("one")
}

func (u *user) onDisk(level string) *tiled.Map {
	u.t.Helper()
	m, err := tiled.Load(os.DirFS(u.dir), "levels/"+level+".tmx")
	must(u.t, err)
	return m
}

func pictureOf(layer *tiled.Layer) string {
	var picture strings.Builder
	for i, gid := range layer.Cells {
		if i%layer.Bounds.Dx() == 0 {
			picture.WriteByte('\n')
		}
		picture.WriteByte(marks[gid.Unflipped()])
	}
	return picture.String()
}

func (u *user) wantTiles(picture string) {
	u.t.Helper()
	if got, want := pictureOf(u.saved().Layers[0]), "\n"+strings.Join(strings.Fields(picture), "\n"); got != want {
		u.t.Fatalf("the tiles are%s\nand not%s", got, want)
	}
}

// wantObjects compares lines such as "2 goal 160,48 16x16 speed=1".
func (u *user) wantObjects(want ...string) {
	u.t.Helper()
	var got []string
	for _, leaf := range u.saved().Leaves() {
		for _, o := range leaf.Objects {
			line := fmt.Sprintf("%d %s %v,%v %vx%v", o.ID, o.Class, o.X, o.Y, o.Width, o.Height)
			for _, p := range o.Properties {
				line += " " + p.Name + "=" + p.Value
			}
			got = append(got, line)
		}
	}
	if strings.Join(got, "\n") != strings.Join(want, "\n") {
		u.t.Fatalf("the objects are\n%s\nand not\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

// reveal turns the wheel until a control can be seen, over the list that has another.
func (u *user) reveal(name, other string) {
	u.t.Helper()
	u.moveTo(u.control(other))
	for i := 0; i < 50 && u.Find(name).Dy() < 10; i++ {
		u.in.Mouse.WheelY = -1
		u.tick()
	}
}
