package studio_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/autotile"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/tiled"
)

func TestTileTools(t *testing.T) {
	const before = `
		..#...
		..#.ab
		######`
	for _, c := range []struct {
		name string
		do   func(u *user)
		want string
	}{
		{"a fast stroke leaves no gaps", func(u *user) { u.click("tile 1"); u.drag(u.cell(0, 0), u.cell(5, 0)) }, "^^^^^^ ..#.ab ######"},
		{"a stroke stops at the edge", func(u *user) { u.drag(u.cell(1, 1), u.cell(-3, 1)) }, "..#... ###.ab ######"},
		{"erase", func(u *user) { u.click("Erase"); u.drag(u.cell(2, 0), u.cell(2, 2)) }, "...... ....ab ##.###"},
		{"erase a rectangle", func(u *user) {
			u.write("e")
			u.holding(func() { u.drag(u.cell(2, 1), u.cell(4, 2)) }, device.KeyShift)
		}, "..#... .....b ##...#"},
		{"fill", func(u *user) { u.click("tile 2", "Fill"); u.drag(u.cell(0, 0)) }, "aa#... aa#.ab ######"},
		{"rectangle", func(u *user) { u.write("r"); u.drag(u.cell(5, 1), u.cell(0, 0), u.cell(4, 0)) }, "..#.## ..#.## ######"},
		{"pick", func(u *user) { u.write("i"); u.drag(u.cell(5, 1)); u.drag(u.cell(0, 0)) }, "b.#... ..#.ab ######"},
		{"pick a block and repeat it", func(u *user) {
			u.dragWith(device.MouseRight, u.cell(4, 1), u.cell(5, 1))
			u.write("r")
			u.drag(u.cell(0, 0), u.cell(4, 0))
		}, "ababa. ..#.ab ######"},
		{"a block from the palette", func(u *user) { u.drag(u.control("tile 0"), u.control("tile 3")); u.drag(u.cell(1, 1)) }, "#^#... ab#.ab ######"},
		{"a turned block", func(u *user) { u.drag(u.control("tile 0"), u.control("tile 3")); u.write("z"); u.drag(u.cell(1, 1)) }, "a##... b^#.ab ######"},
		{"one undo takes back a stroke", func(u *user) {
			u.drag(u.cell(0, 1))
			u.drag(u.cell(3, 0), u.cell(4, 0), u.cell(5, 0))
			u.press(device.KeyControl, device.KeyZ)
		}, "..#... #.#.ab ######"},
		{"redo", func(u *user) { u.drag(u.cell(0, 0)); u.click("Undo", "Redo") }, "#.#... ..#.ab ######"},
		{"Esc cancels a stroke", func(u *user) {
			u.moveTo(u.cell(0, 0))
			u.in.Mouse.Buttons[device.MouseLeft].Press()
			u.tick()
			u.press(device.KeyEscape)
			u.moveTo(u.cell(1, 0))
		}, before},
		{"painting follows pan and zoom", func(u *user) {
			was := u.FindCell(0, 0)
			u.holding(func() { u.drag(u.cell(0, 0), u.cell(1, 1)) }, device.KeySpace)
			u.holding(func() { u.in.Mouse.WheelY = -1; u.tick() }, device.KeyControl)
			if now := u.FindCell(0, 0); now.Dx() >= was.Dx() || !u.in.Mouse.At.In(now) {
				u.t.Errorf("the cell went from %v to %v, with the mouse at %v", was, now, u.in.Mouse.At)
			}
			u.drag(u.cell(3, 0))
		}, "..##.. ..#.ab ######"},
		{"a dialog shields the level", func(u *user) { u.press(device.KeyF1); u.drag(u.cell(0, 0), u.cell(1, 0)) }, before},
		{"resize", func(u *user) {
			u.click("Map", "Resize", "anchor 2 2", "Columns")
			u.write("7")
			u.press(device.KeyTab)
			u.write("2")
			u.press(device.KeyEnter)
		}, "...#.ab .######"},
		{"a size past the limit", func(u *user) { u.click("Map", "Resize"); u.write("5000"); u.click("choice Resize", "choice OK") }, before},
	} {
		t.Run(c.name, func(t *testing.T) {
			u := edit(t, before, "")
			c.do(u)
			u.wantTiles(c.want)
		})
	}
}

func TestFlips(t *testing.T) {
	const h, v, d = tiled.FlipHorizontal, tiled.FlipVertical, tiled.FlipDiagonal
	u := edit(t, "........", "")
	for col, keys := range []string{"x", "y", "xy", "z", "zz", "zzz", "zzzz", "xz"} {
		u.click("tile 0")
		u.write(keys)
		u.drag(u.cell(col, 0))
	}
	if got, want := u.saved().Layers[0].Cells, []tiled.GID{1 | h, 1 | v, 1 | h | v, 1 | d | h, 1 | h | v, 1 | d | v, 1, 1 | d | h | v}; !slices.Equal(got, want) {
		t.Errorf("the cells are %x, not %x", got, want)
	}
}

func TestLayers(t *testing.T) {
	u := edit(t, "#..", "")
	u.click("Add layer", "choice Tile layer", "Tileset", "choice Add more.tsx", "tile 1")
	u.drag(u.cell(1, 0))
	u.click("Map", "Layer role", "choice lava", "Layer visible")
	u.fillIn("Layer name", "pool")
	u.dragWith(device.MouseRight, u.cell(0, 0)) // goes to the layer that has the tile
	u.drag(u.cell(2, 0))
	u.click("eye ground", "layer cast", "Delete layer")
	var got []string
	for _, layer := range u.saved().Layers {
		got = append(got, fmt.Sprint(layer.Name, " ", layer.Class, " ", layer.Visible, layer.Cells))
	}
	if want := []string{"ground  true [1 0 1]", "pool lava false [0 6 0]"}; !slices.Equal(got, want) {
		t.Errorf("the layers are %q, not %q", got, want)
	}
	for range 12 { // back past the layer and the tileset that are in use
		u.press(device.KeyControl, device.KeyZ)
	}
	u.write("b")
	u.drag(u.cell(1, 0))
	u.wantTiles("##.")
}

func TestAnInfiniteMapGrows(t *testing.T) {
	u := editGame(t, newGame(t, "", strings.Replace(mapText("#", ""), "<map ", `<map infinite="1" `, 1)))
	u.drag(u.cell(-2, 3))
	if m := u.saved(); m.Layers[0].At(-2, 3) != 1 || m.Bounds != image.Rect(-16, 0, 16, 16) {
		t.Errorf("the map covers %v, and the cell holds %d", m.Bounds, m.Layers[0].At(-2, 3))
	}
}

// BenchmarkStroke times a tick and a frame in the middle of a stroke, which should not depend on the map's size.
func BenchmarkStroke(b *testing.B) {
	for _, side := range []int{64, 2048} {
		b.Run(fmt.Sprint(side, "x", side), func(b *testing.B) {
			u := edit(b, strings.Repeat(strings.Repeat("ab", side/2)+"\n", side), "")
			u.paintFromAPicture(autotile.Layouts[0], 0)
			u.wantVerdict("not playable")
			for i := 0; b.Loop(); i++ {
				switch i % 400 {
				case 0:
					u.write([]string{"b", "e"}[i/400%2]) // so that every cell changes again
					u.in.Mouse.Buttons[device.MouseLeft].Press()
				case 399:
					u.in.Mouse.Buttons[device.MouseLeft].Release()
				}
				u.moveTo(u.cell(i%20, side-4-i/20%16))
				u.Frame(i)
			}
		})
	}
}
