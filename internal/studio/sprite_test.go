package studio_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/device"
)

// editIn opens a tab of a small game that has some more files, in the least window that the studio promises to fit.
func editIn(t *testing.T, tab string, more map[string]string) *user {
	dir := newGame(t, "", mapText(flat, start+goal))
	for name, data := range more {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(data), 0o666))
	}
	u := editGame(t, dir)
	u.in.WindowSize = image.Pt(1280, 720)
	u.tick()
	u.click("tab " + tab)
	return u
}

func (u *user) wantText(file, want string) {
	u.t.Helper()
	if got := u.savedText(file); got != want {
		u.t.Fatalf("%s is\n%s\nand not\n%s", file, got, want)
	}
}

func (u *user) savedFile(name string) *content.File {
	u.t.Helper()
	u.press(device.KeyControl, device.KeyS)
	folder, err := content.DiskFolder(u.dir)
	must(u.t, err)
	file, err := folder.Read(name)
	must(u.t, err)
	return file
}

func (u *user) savedSprite(name string) *content.Sprite {
	u.t.Helper()
	sprite, err := content.LoadSprite(u.savedFile("sprites/" + name + ".sprite.toml"))
	must(u.t, err)
	return sprite
}

// stroke drags through pixels, as x and y by turns, of a frame of some width.
func (u *user) stroke(width int, xy ...int) {
	frame := u.Find("Frame")
	var way []image.Point
	for p := range slices.Chunk(xy, 2) {
		way = append(way, image.Pt(2*p[0]+1, 2*p[1]+1).Mul(frame.Dx()).Div(2*width).Add(frame.Min))
	}
	u.drag(way...)
}

// wantHints points at every control.
func (u *user) wantHints() {
	u.t.Helper()
	for _, name := range u.Controls() {
		if u.moveTo(u.control(name)); u.Hint() == "" || !u.Find(name).In(image.Rect(0, 0, 640, 360)) {
			u.t.Errorf("%q, at %v, has no hint or is out of the window", name, u.Find(name))
		}
	}
}

func sixBySix(rows string) string {
	return "# Mine.\n[palette]\nk = '#102030' # ink\n\n[frames]\na = '''\n  " + strings.Join(strings.Fields(rows), "\n  ") + "\n'''\n"
}

func TestEachSpriteToolDraws(t *testing.T) {
	const file, corner = "sprites/hero.sprite.toml", "kk.... k..... ...... ...... ...... ......"
	u := editIn(t, "Sprite", map[string]string{file: sixBySix(corner)})
	u.click("colour #102030")
	control := func(key device.Key) { u.press(device.KeyControl, key) }
	for _, c := range []struct {
		keys string
		do   func()
		want string
	}{
		{"b", func() { u.stroke(6, 0, 5, 3, 5, 3, 3) }, "kk.... k..... ...... ...k.. ...k.. kkkk.."},
		{"e", func() { u.stroke(6, 0, 0, 5, 0) }, "...... k..... ...... ...... ...... ......"},
		{"f", func() { u.stroke(6, 3, 3) }, strings.Repeat("kkkkkk ", 6)},
		{"l", func() { u.stroke(6, 5, 0, 0, 3, 0, 5) }, "kk...k k...k. ...k.. ..k... .k.... k....."},
		{"r", func() { u.stroke(6, 2, 2, 5, 4) }, "kk.... k..... ..kkkk ..k..k ..kkkk ......"},
		{"r", func() { u.holding(func() { u.stroke(6, 2, 2, 5, 4) }, device.KeyShift) }, "kk.... k..... ..kkkk ..kkkk ..kkkk ......"},
		{"o", func() { u.stroke(6, 1, 1, 5, 5) }, "kk.... k.kkk. .k...k .k...k .k...k ..kkk."},
		{"bm", func() { u.stroke(6, 1, 3); u.write("m") }, "kk.... k..... ...... .k..k. ...... ......"},
		{"x", func() {}, "....kk .....k ...... ...... ...... ......"},
		{"v", func() { u.stroke(6, 0, 0, 1, 1); u.stroke(6, 0, 0, 3, 3); u.write("y") }, "...... ...... ...... ...k.. ...kk. ......"},
		{"v", func() {
			u.stroke(6, 0, 0, 1, 1)
			control(device.KeyC)
			control(device.KeyV)
			for range 3 {
				u.press(device.KeyRight)
			}
		}, "kk.kk. k..k.. ...... ...... ...... ......"},
		{"v", func() { u.stroke(6, 0, 1, 2, 2); u.write("f"); u.stroke(6, 2, 2) }, "kk.... kkk... kkk... ...... ...... ......"},
		{"v", func() { u.stroke(6, 1, 0, 2, 2); control(device.KeyX) }, "k..... k..... ...... ...... ...... ......"},
	} {
		u.write(c.keys)
		c.do()
		u.wantText(file, sixBySix(c.want))
		for u.settle(); u.CanUndo(); {
			control(device.KeyZ)
		}
		u.wantText(file, sixBySix(corner))
	}
}

func TestAnimatingASprite(t *testing.T) {
	const file = "sprites/bat.sprite.toml"
	u := editIn(t, "Sprite", nil)
	u.click("Sprites", "choice New sprite…")
	u.write("Bat")
	u.press(device.KeyEnter)
	u.fillIn("Size", "2x2")
	u.fillIn("Colour", "#ff000080")
	u.stroke(2, 0, 0)
	u.click("Duplicate")
	u.stroke(2, 1, 1)
	u.fillIn("Ticks", "9")
	u.fillIn("Ticks", "nine")
	u.click("Earlier", "Loop", "Hitbox")
	u.stroke(2, 0, 0, 2, 0)
	u.fillIn("hitbox 0 name", "bite")
	u.fillIn("Animation name", "fly")
	u.fillIn("Origin point", "1, -3")
	u.fillIn("Scale", "0.5")
	u.wantText(file, `anchor = "feet"
origin = [1, -3]
scale = 0.5

[palette]
a = "#ff000080"

[frames]
idle = """
a.
..
"""

idle-2 = """
a.
.a
"""

[animations.fly]
steps = [
  { frame = "idle-2", hitboxes = { bite = [0, 0, 3, 1] } },
  { frame = "idle" },
]
ticks = [9, 6]
loop = false
`)
	u.wantHints()
	u.shoot("sprite hitbox")
}

func TestTheBuiltInHeroBecomesTheGamesOwn(t *testing.T) {
	u := editIn(t, "Sprite", nil)
	u.click("animation run", "step 1", "Onion skin")
	u.shoot("sprite")
	u.wantHints()
	original, err := os.ReadFile("../../genre/platformer/assets/sprites/hero.sprite.toml")
	must(t, err)
	u.wantUndoable(func() { u.click("Make it mine") })
	u.wantText("sprites/hero.sprite.toml", string(original))
	u.click("This sprite", "choice Delete")
	u.stroke(22, 0, 0)
	if hero := u.savedSprite("hero"); hero.Find(content.KeyOf("run")).Steps[1].Picture.Image().RGBAAt(0, 0).A == 0 {
		t.Error("a stroke on the built-in hero did not make a copy with that stroke")
	}
}

func sheetPNG(t *testing.T, size image.Point, dots ...image.Point) []byte {
	pixels, encoded := image.NewNRGBA(image.Rectangle{Max: size}), bytes.Buffer{}
	for _, dot := range dots {
		for i := range 36 {
			pixels.SetNRGBA(dot.X+i%6, dot.Y+i/6, color.NRGBA{R: 200, G: uint8(4 * dot.X), A: 255})
		}
	}
	must(t, png.Encode(&encoded, pixels))
	return encoded.Bytes()
}

func TestASheetIsImportedAndPaintedAsAPNG(t *testing.T) {
	u, sheet := editIn(t, "Sprite", nil), sheetPNG(t, image.Pt(48, 32), image.Pt(5, 5), image.Pt(21, 5), image.Pt(37, 5), image.Pt(5, 21))
	u.drop("broken.png", sheet[:40])
	u.click("choice OK")
	u.drop("My knight.PNG", sheet)
	u.shoot("sprite import")
	u.fillIn("Frame size", "7 x 7")
	u.click("choice Import")
	u.fillIn("Frame size", "16 x 16")
	u.fillIn("Name", "hero")
	u.click("choice Import")
	const text = "image = \"hero.png\"\nsize = [16, 16]\nanchor = \"feet\"\n\n[animations.idle]\nframes = [0, 1, 2]\n\n[animations.row-2]\nframes = [3]\n"
	u.wantText("sprites/hero.sprite.toml", text)
	u.wantText("sprites/hero.png", string(sheet))
	u.click("animation walk")
	u.stroke(16, 0, 0)
	u.shoot("sprite sheet")
	u.wantText("sprites/hero.sprite.toml", text+"\n[animations.walk]\nframes = [4]\n")
	if walk := u.savedSprite("hero").Frames[4].Image(); walk.RGBAAt(0, 0).A == 0 || walk.RGBAAt(5, 5).R != 200 || len(filesIn(t, u.dir)) != 7 {
		t.Errorf("the new frame is not a copy with a stroke, or there are stray files among %d", len(filesIn(t, u.dir)))
	}
}

func TestRecuttingASharedSheetLeavesItToTheOthers(t *testing.T) {
	sheet, text := string(sheetPNG(t, image.Pt(16, 8), image.Pt(1, 1))), "image = 'cast.png'\nsize = [8, 8]\n"
	u := editIn(t, "Sprite", map[string]string{"sprites/cast.png": sheet, "sprites/hero.sprite.toml": text, "sprites/bat.sprite.toml": text})
	u.fillIn("Size", "10 x 9")
	u.wantText("sprites/hero.sprite.toml", "image = 'hero.png'\nsize = [10, 9]\n")
	u.wantText("sprites/cast.png", sheet)
	if first := u.savedSprite("hero").Frames[0].Image(); first.RGBAAt(2, 2).A == 0 || first.RGBAAt(1, 1).A != 0 {
		t.Error("the art did not keep its place above the feet")
	}
}

func TestAnAsepriteSheetIsOnlyShown(t *testing.T) {
	u := editIn(t, "Sprite", map[string]string{
		"sprites/hero.png":  string(sheetPNG(t, image.Pt(8, 8), image.Pt(1, 1))),
		"sprites/hero.json": `{"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 100}], "meta": {"image": "hero.png"}}`,
	})
	u.stroke(8, 0, 0)
	u.write("x")
	u.press(device.KeyControl, device.KeyD)
	u.fillIn("Size", "4 4")
	if u.click("Loop", "Add hitbox", "animation walk"); u.CanUndo() || !u.titled("hero.json") {
		t.Errorf("it was edited, or is not shown: %q", u.Window().Title)
	}
}

func TestAFaultySpriteOrSoundLeadsToItsText(t *testing.T) {
	for tab, file := range map[string]string{"Sprite": "sprites/hero.sprite.toml", "Sound": "sounds/jump.sound.toml"} {
		u := editIn(t, tab, map[string]string{file: "oops = 1\n"})
		if u.click("Mend it as text"); !u.Find(fmt.Sprint(tab, "s")).Empty() || !u.titled(filepath.Base(file)) {
			t.Errorf("%s is not in the Text tab: %q", file, u.Window().Title)
		}
	}
}
