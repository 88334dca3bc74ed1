package studio_test

import (
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/chart"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/sketch"
	"github.com/tickcade/tickcade/internal/studio"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// count returns how many pixels of a cell have a colour.
func (u *user) count(col, row int, colour color.RGBA) (n int) {
	u.moveTo(image.Point{})
	frame, cell := u.Frame(0), u.FindCell(col, row)
	for i := range cell.Dx() * cell.Dy() {
		if frame.RGBAAt(cell.Min.X+i%cell.Dx(), cell.Min.Y+i/cell.Dx()) == colour {
			n++
		}
	}
	return n
}

func TestTheVerdictFollowsEdits(t *testing.T) {
	route := func(u *user) (pixels int) {
		for row := range 4 {
			pixels += u.count(6, row, color.RGBA{255, 255, 255, 255})
		}
		return pixels
	}
	u := edit(t, flat, "")
	u.wantVerdict("not playable")
	u.click("Objects", "class hero")
	u.drag(u.cell(1, 3))
	u.wantVerdict("not proved")
	u.click("class goal")
	u.drag(u.cell(10, 3))
	if u.wantVerdict("beatable"); route(u) == 0 {
		t.Error("the route is not drawn")
	}
	u.write("b")
	if u.drag(u.cell(9, 3), u.cell(9, 2), u.cell(11, 2), u.cell(11, 3)); u.titled(" - beatable") {
		t.Error("the old verdict stands after an edit")
	}
	u.wantVerdict("unbeatable")
	u.until("the ground that can be reached", func() bool { return u.count(4, 4, color.RGBA(chart.Colour(prove.Beatable))) > 0 })
	u.click("Undo")
	u.wantVerdict("beatable")
	if u.write("t"); route(u) > 0 {
		t.Error("the route cannot be hidden")
	}
}

func TestCollisionShapes(t *testing.T) {
	u, edge := edit(t, flat, ""), color.RGBA{0x40, 0xe0, 0xff, 255}
	u.wantVerdict("not playable")
	before := u.count(3, 4, edge)
	if u.write("c"); before > 0 || u.count(3, 4, edge) == 0 || u.count(3, 3, edge) > 0 {
		t.Error("the floor's shape is not drawn when asked for, and only then")
	}
}

func TestPlayFromTheCursor(t *testing.T) {
	u := edit(t, flat, goal)
	u.press(device.KeyF5)
	u.click("choice OK") // there is no start
	u.moveTo(u.cell(2, 3))
	if u.write("p"); !u.titled("Esc goes back") || u.Frame(0).Rect.Dx() != 384 {
		t.Fatalf("it is not playing: %q", u.Window().Title)
	}
	u.press(device.KeyEscape)
	u.tick()
	u.wantVerdict("not playable")

	u.moveTo(u.cell(10, 4)) // in the floor under the goal, so it is won without a move
	if u.write("p"); !u.titled("Esc goes back") {
		t.Fatal("it is not playing")
	}
	u.until("the win", func() bool { return !u.titled("Esc goes back") })
	u.wantObjects("2 goal 160,48 16x16")
}

type bomb struct{ sim.Actor }

func (*bomb) Update(*sim.World) { panic("bang") }

func TestAFailingActorLosesNoWork(t *testing.T) {
	dir := newGame(t, "", mapText(flat, start+goal+`<object id="3" type="bomb"/>`))
	u := editGame(t, dir, sim.Define("bomb", bomb{}, sim.Traits{}))
	u.drag(u.cell(0, 0))
	u.wantVerdict("not playable")
	u.press(device.KeyF5)
	u.until("the message", func() bool { return !u.Find("choice OK").Empty() })
	if u.click("choice OK"); u.saved().Layers[0].At(0, 0) != 1 {
		t.Error("the edit was lost")
	}
}

func TestClosingAsksFirst(t *testing.T) {
	for _, c := range []struct {
		answer string
		quits  bool
		onDisk string
	}{{"Save", true, "\n##"}, {"Discard", true, "\n#."}, {"Cancel", false, "\n#."}} {
		u := edit(t, "#.", "")
		u.drag(u.cell(1, 0))
		if u.close(); u.Window().Quit {
			t.Fatal("it closed without asking")
		}
		u.click("choice " + c.answer)
		if got := pictureOf(u.onDisk("one").Layers[0]); got != c.onDisk || u.Window().Quit != c.quits {
			t.Errorf("%s left %q, and Quit is %v", c.answer, got, u.Window().Quit)
		}
	}
	u := edit(t, "#.", "")
	if u.close(); !u.Window().Quit {
		t.Error("it stays open with nothing to lose")
	}
}

func TestChangesOnDisk(t *testing.T) {
	u := edit(t, "#..", "")
	replace := func(text string) {
		must(t, os.WriteFile(u.path("one"), []byte(text), 0o666))
		for range sim.TicksPerSecond {
			u.tick()
		}
	}
	replace(mapText("#..a", "")) // with nothing to lose, it is read at once
	u.drag(u.cell(1, 0))
	u.wantTiles("##.a")

	u.drag(u.cell(2, 0))
	replace(mapText("#...b", ""))
	u.click("choice Load theirs")
	u.wantTiles("#...b")

	u.drag(u.cell(3, 0))
	replace(mapText("aaaaaa", ""))
	u.click("choice Keep mine", "Save", "choice Cancel")
	if got := pictureOf(u.onDisk("one").Layers[0]); got != "\naaaaaa" {
		t.Errorf("the other program's work became %q", got)
	}
	u.click("Save", "choice Replace")
	u.wantTiles("#..#b")

	if replace("<map"); !u.Find("Level").Empty() {
		t.Error("a map that cannot be read is shown")
	}
	u.click("Undo")
	u.wantTiles("#..#b")

	must(t, os.Remove(u.path("one")))
	u.until("word that the file has gone", func() bool { return !u.Find("choice OK").Empty() })
	u.click("choice OK")
	u.wantTiles("#..#b")
}

func TestNewLevelAndSwitching(t *testing.T) {
	const settings = "levels = [ # in order\r\n  'one', # the first\r\n]\r\n[screens]\r\n"
	u := editGame(t, newGame(t, settings, mapText(flat, start+goal+`<object id="3" type="walker" x="99" y="64"/>`)))
	u.drag(u.cell(0, 0))
	u.click("Level", "choice New level…")
	for _, name := range []string{"../out", "ONE", "Côte 2"} {
		u.write(name)
		u.press(device.KeyEnter)
	}
	u.click("Save")
	if u.wantVerdict("beatable"); !u.titled("Côte 2.tmx -") || len(u.onDisk("Côte 2").Layers[1].Objects) != 2 {
		t.Errorf("the new level is not open, with only a start and a goal: %q", u.Window().Title)
	}
	text, err := os.ReadFile(filepath.Join(u.dir, "game.toml"))
	if must(t, err); string(text) != strings.Replace(settings, "]\r\n", "  \"Côte 2\",\r\n]\r\n", 1) {
		t.Errorf("game.toml is %q", text)
	}
	if u.click("Level", "choice one"); !u.titled("one.tmx -") || u.onDisk("one").Layers[0].At(0, 0) != 1 {
		t.Errorf("the first level is not open and saved: %q", u.Window().Title)
	}
}

func TestABareMapWithFlags(t *testing.T) {
	dir := newGame(t, "", mapText("...... ...... aa..aa", ""))
	p, err := project.OnDisk(filepath.Join(dir, "levels"))
	must(t, err)
	flags := content.MapFlags{
		Layers: []content.LayerRole{{Layer: "ground", Role: parts.Solid}},
		Start:  &content.ColRow{Row: 1}, Finish: &content.ColRow{Col: 5, Row: 1},
	}
	u := begin(t, studio.Options{Project: p, Open: func(folder content.Folder) (*sim.Game, error) {
		return sim.OpenMap(folder, "one.tmx", flags, platformer.Genre())
	}})
	u.dir = dir
	u.wantVerdict("beatable")
	u.drag(u.cell(2, 2)) // the brush starts as the ground, which only the flag makes solid
	u.click("Map", "Resize")
	u.write("4")
	u.press(device.KeyEnter)
	u.wantVerdict("not playable") // --finish is off the map
	u.write("p")
	u.click("choice OK")
	u.wantTiles(".... .... aaa.")
}

func TestArena(t *testing.T) {
	u := editGame(t, newGame(t, `genre = "arena"`, mapText(flat, "")))
	u.wantVerdict("not playable")
	u.click("Objects", "class ship")
	u.drag(u.cell(5, 2))
	u.fillIn("property lives", "2")
	u.wantVerdict("beatable")
	u.wantObjects("1 ship 88,48 0x0 lives=2")
}

// TestAnyInputIsSafe works the editor at random. Undoing it all must give back the file.
func TestAnyInputIsSafe(t *testing.T) {
	keys := []device.Key{device.KeyControl, device.KeyShift, device.KeyAlt, device.KeyZ, device.KeyY, device.KeyD, device.KeyDelete,
		device.KeyEscape, device.KeyTab, device.KeyEnter, device.KeyLeft, device.KeyUp, device.KeySpace}
	original := mapText(flat, start+goal)
	for seed := range uint64(4) {
		r, u := rand.New(rand.NewPCG(seed, 0)), editGame(t, newGame(t, "", original))
		for range 2500 {
			switch button, key := &u.in.Mouse.Buttons[max(r.IntN(8)-5, 0)], &u.in.Keys[keys[r.IntN(len(keys))]]; r.IntN(6) {
			case 0:
				u.in.Text = []rune{rune("befrivolxyzgct+-01"[r.IntN(18)])}
			case 1:
				key.Set(!key.Held() && r.IntN(3) == 0)
			case 2, 3:
				button.Set(!button.Held())
			default: // below the toolbar, so that the level stays the same one
				u.in.Mouse.At, u.in.Mouse.WheelY = image.Pt(r.IntN(660)-10, 42+r.IntN(360)), float64(r.IntN(9)/8)
			}
			u.moveTo(u.in.Mouse.At)
		}
		u.in = device.State{}
		for range 3 {
			u.press(device.KeyEscape)
		}
		for i := 0; u.titled("*") && i < 1000; i++ {
			u.press(device.KeyControl, device.KeyZ)
		}
		u.saved()
		if text, _ := os.ReadFile(u.path("one")); !slices.Equal(text, []byte(original)) {
			t.Errorf("seed %d left\n%s", seed, text)
		}
	}
}

func TestAnObjectWhoseSpriteIsBlankCanBeSeen(t *testing.T) {
	dir := newGame(t, "", mapText(flat, start+`<object id="3" type="walker" x="104" y="64"><point/></object>`))
	sketch.Files{"sprites/walker.sprite.toml": "[palette]\n[frames]\nwalk = '..'"}.Write(t, dir)
	if editGame(t, dir).count(6, 3, color.RGBA(ui.Accent)) == 0 {
		t.Error("nothing marks the walker")
	}
}
