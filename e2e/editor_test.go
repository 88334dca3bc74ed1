//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/studio"
	"github.com/tickcade/tickcade/internal/undo"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

func mustEdit(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// designer works the real editor, and waits for each action to show before the next.
type designer struct {
	*program
	twin *studio.Studio // has the same level and window but no display, and tells where things are
	in   device.State
}

func newDesigner(t *testing.T, dir string) *designer {
	p, err := project.OnDisk(dir)
	mustEdit(t, err)
	d := &designer{program: newDesktop(t).start("edit", dir)}
	d.twin, err = studio.New(studio.Options{Project: p, Open: func(folder content.Folder) (*sim.Game, error) {
		return sim.Open(folder, content.MapFlags{}, platformer.Genre())
	}})
	mustEdit(t, err)
	t.Cleanup(d.twin.Close)
	d.in.WindowSize = d.bounds().Size()
	d.tickTwin()
	return d
}

func (d *designer) tickTwin() {
	mustEdit(d.t, d.twin.Tick(&d.in))
	d.in.Advance()
}

// part returns the pixels of a part of the editor's frame, as the display shows them.
func (d *designer) part(r image.Rectangle) (pixels []byte) {
	shot, fill := d.screenshot(), d.twin.Window().Fill
	for y := r.Min.Y * fill; y < r.Max.Y*fill; y++ {
		pixels = append(pixels, shot.Pix[shot.PixOffset(r.Min.X*fill, y):][:4*r.Dx()*fill]...)
	}
	return pixels
}

// changing does something, and waits for it to change a part of the frame.
func (d *designer) changing(r image.Rectangle, do func()) {
	d.t.Helper()
	before := d.part(r)
	do()
	d.waitFor(fmt.Sprint("a change in ", r), func() bool { return !bytes.Equal(d.part(r), before) })
}

// point waits for the status line, which names the cell or the control that the mouse is over.
func (d *designer) point(r image.Rectangle) {
	d.t.Helper()
	status := d.twin.Frame(0).Rect
	status.Min.Y = status.Max.Y - 12
	d.in.Mouse.At = r.Min.Add(r.Size().Div(2))
	at := d.in.Mouse.At.Mul(d.twin.Window().Fill)
	d.changing(status, func() { d.pointAt(at.X, at.Y) })
}

func (d *designer) click(control string) {
	d.t.Helper()
	place := d.twin.Find(control)
	d.point(place)
	d.changing(place, func() { d.xdotool("click", 1) })
	for _, down := range []bool{true, false} {
		d.in.Mouse.Buttons[device.MouseLeft].Set(down)
		d.tickTwin()
	}
}

// stroke drags along a row.
func (d *designer) stroke(from, to, row int) {
	d.t.Helper()
	d.point(d.twin.FindCell(from, row))
	d.xdotool("mousedown", 1)
	d.waitForVerdict("proving") // which lasts until the button is let go
	d.point(d.twin.FindCell(to, row))
	d.xdotool("mouseup", 1)
	d.waitForVerdict("not playable")
}

func (d *designer) waitForVerdict(word string) {
	d.t.Helper()
	d.waitForTitle(" - " + word + " - Tickcade studio")
}

func TestDrawALevelInTheEditor(t *testing.T) {
	var tile bytes.Buffer
	mustEdit(t, png.Encode(&tile, image.NewGray(image.Rect(0, 0, 16, 16))))
	dir := t.TempDir()
	mustEdit(t, os.Mkdir(filepath.Join(dir, "levels"), 0o777))
	for name, text := range map[string]string{
		"game.toml": "", "tile.png": tile.String(),
		"levels/one.tmx": `<map orientation="orthogonal" width="16" height="8" tilewidth="16" tileheight="16">
			<tileset firstgid="1" name="set" tilewidth="16" tileheight="16"><image source="../tile.png"/><tile id="0" type="solid"/></tileset>
			<layer name="ground"/></map>`,
	} {
		mustEdit(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	d := newDesigner(t, dir)
	d.waitForVerdict("not playable")
	d.waitFor("the first frame", func() bool { return d.screenshot().RGBAAt(0, 0) == d.twin.Frame(0).RGBAAt(0, 0) })
	d.stroke(0, 5, 6)
	d.stroke(9, 15, 5)
	d.stroke(2, 12, 2)
	d.changing(d.twin.FindCell(4, 2), func() { d.press("ctrl+z") })
	d.changing(d.twin.FindCell(10, 5), func() { d.press("ctrl+z") })
	d.changing(d.twin.FindCell(10, 5), func() { d.press("ctrl+y") })

	d.click("Objects")
	for _, object := range []struct {
		class, verdict string
		col, row       int
	}{{"hero", "not proved", 1, 5}, {"goal", "beatable", 14, 4}} {
		d.click("class " + object.class)
		d.point(d.twin.FindCell(object.col, object.row))
		d.xdotool("click", 1)
		d.waitForVerdict(object.verdict)
	}
	d.press("p")
	d.waitFor("play to start", func() bool { return strings.Contains(d.title(), "Esc goes back") })
	d.waitForVerdict("beatable") // the cursor was on the goal
	d.press("ctrl+s")
	d.waitForTitle("one.tmx - beatable - Tickcade studio")
	d.stop(os.Interrupt)

	m, err := tiled.Load(os.DirFS(dir), "levels/one.tmx")
	mustEdit(t, err)
	drawn := strings.NewReplacer(" ", "", "[", "", "]", "").Replace(fmt.Sprint(m.Layers[0].Cells))
	if want := strings.Repeat("0", 5*16) + "0000000001111111" + "1111110000000000" + strings.Repeat("0", 16); drawn != want {
		t.Errorf("the cells are\n%s, not\n%s", drawn, want)
	}
	if said := tickcade(t, "prove", dir); !strings.Contains(said, "beatable") {
		t.Errorf("prove says %q", said)
	}
}

func rasterise(t *testing.T, mapPath string) []byte {
	t.Helper()
	picture := filepath.Join(t.TempDir(), "map.png")
	command := exec.Command("tmxrasterizer", "--no-smoothing", mapPath, picture)
	command.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
	if said, err := command.CombinedOutput(); err != nil {
		return said // a map that is too new for this Tiled must still be refused in the same words
	}
	data, err := os.ReadFile(picture)
	mustEdit(t, err)
	return data
}

// withoutLines returns a map as it loads, less the lines that things are on.
func withoutLines(t *testing.T, mapPath string) *tiled.Map {
	folder, err := content.DiskFolder(filepath.Dir(mapPath))
	mustEdit(t, err)
	m, err := folder.LoadMap(filepath.Base(mapPath))
	mustEdit(t, err)
	for _, warning := range m.Warnings {
		warning.Line = 0
	}
	for _, set := range m.Tilesets {
		for _, tile := range set.Tiles {
			for _, shape := range tile.Shapes {
				shape.Line = 0
			}
		}
	}
	for _, leaf := range m.Leaves() {
		for _, layer := range append(leaf.Groups, leaf.Layer) {
			layer.Line = 0
		}
		for _, object := range leaf.Objects {
			object.Line = 0
		}
	}
	return m
}

func openMap(t *testing.T, path string) *mapedit.Document {
	p, err := project.OnDisk(filepath.Dir(path))
	mustEdit(t, err)
	doc, err := mapedit.Open(p, filepath.Base(path), undo.New())
	mustEdit(t, err)
	return doc
}

func saveMap(t *testing.T, doc *mapedit.Document, path string) {
	text, err := doc.Bytes()
	mustEdit(t, err)
	mustEdit(t, os.WriteFile(path, text, 0o666))
}

// mirrorAndSave is its own reverse. It changes every tile and every object, so that all are written anew.
func mirrorAndSave(t *testing.T, mapPath string) (changed bool) {
	doc := openMap(t, mapPath)
	for _, leaf := range doc.Map.Leaves() {
		mustEdit(t, doc.Paint(leaf.Layer, leaf.Bounds, func(cell image.Point) tiled.GID {
			if gid := leaf.At(cell.X, cell.Y); gid != 0 {
				return gid ^ tiled.FlipHorizontal
			}
			return 0
		}))
		for _, object := range leaf.Objects {
			doc.Move(object, tiled.Point{X: object.Y, Y: object.X})
		}
	}
	changed = doc.CanUndo()
	saveMap(t, doc, mapPath)
	return changed
}

func TestTheEditorKeepsEveryCorpusMap(t *testing.T) {
	t.Parallel()
	corpus, dir := os.Getenv("TICKCADE_CORPUS"), t.TempDir()
	if corpus == "" {
		t.Skip("TICKCADE_CORPUS is not set")
	}
	mustEdit(t, os.CopyFS(dir, os.DirFS(filepath.Join(corpus, "tiled"))))
	read := func(t *testing.T, path string) string {
		data, err := os.ReadFile(path)
		mustEdit(t, err)
		return string(data)
	}
	for row := range strings.Lines(read(t, filepath.Join(dir, "MANIFEST.tsv"))) {
		fields := strings.Split(row, "\t")
		if fields[3] != "orthogonal" {
			continue
		}
		t.Run(fields[0], func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(dir, fields[0])
			text, loaded := read(t, path), withoutLines(t, path)
			doc := openMap(t, path)
			if saveMap(t, doc, path); read(t, path) != text {
				t.Fatal("opening and saving changed the file")
			}
			if mirrorAndSave(t, path) && read(t, path) == text {
				t.Fatal("the edit was not saved")
			}
			if mirrorAndSave(t, path); read(t, path) == text {
				return
			}
			if !reflect.DeepEqual(withoutLines(t, path), loaded) {
				t.Error("after an edit and its reverse, it loads differently")
			}
			edited := rasterise(t, path)
			if !bytes.HasPrefix(edited, []byte("\x89PNG")) && fields[5] == "yes" {
				t.Fatalf("tmxrasterizer: %s", edited)
			}
			if writeFile(t, path, text); !bytes.Equal(rasterise(t, path), edited) {
				t.Error("after an edit and its reverse, tmxrasterizer draws it differently")
			}
		})
	}
}
