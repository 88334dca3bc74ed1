package studio_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/internal/autotile"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/tiled"
)

// sheetOf draws a layout as an artist might, with tiles of some size and gaps between them.
func sheetOf(t testing.TB, layout autotile.Layout, side, gap int) []byte {
	sheet := image.NewNRGBA(image.Rectangle{Max: layout.Size().Mul(side + gap).Sub(image.Pt(gap, gap))})
	for cell, marks := range layout.Marks(1) {
		tile := image.Rect(0, 0, side, side).Add(cell.Mul(side + gap))
		draw.Draw(sheet, tile, image.NewUniform(color.NRGBA{150, 90, 50, 255}), image.Point{}, draw.Src)
		for s, way := range autotile.Sides {
			if marks[s] == 0 && autotile.Has(layout.Kind, s) {
				draw.Draw(sheet, tile.Add(way.Mul(side-2)).Intersect(tile), image.NewUniform(color.NRGBA{60, 200, 80, 255}), image.Point{}, draw.Src)
			}
		}
	}
	var data bytes.Buffer
	must(t, png.Encode(&data, sheet))
	return data.Bytes()
}

func (u *user) dropFile(name string, data []byte) {
	u.in.Dropped = fstest.MapFS{name: {Data: data}}
	for range 3 {
		u.tick()
	}
}

// paintFromAPicture gives a room the terrain of a picture, on the brush.
func (u *user) paintFromAPicture(layout autotile.Layout, gap int) {
	u.t.Helper()
	u.dropFile("my rock.png", sheetOf(u.t, layout, 16, gap))
	u.click("page Terrain", "layout "+layout.Name, "Paint a level with these tiles") // in place of the one that was recognised
}

func (u *user) tileset(name string) *tiled.Tileset {
	u.t.Helper()
	u.press(device.KeyControl, device.KeyS)
	set, err := tiled.LoadTileset(os.DirFS(u.dir), "tiles/"+name+".tsx")
	must(u.t, err)
	return set
}

// wantJoins compares the first layer with a picture in which a terrain's tile is a line to each neighbour that it joins.
func (u *user) wantJoins(level, picture string) {
	u.t.Helper()
	u.press(device.KeyControl, device.KeyS)
	m, got := u.onDisk(level), ""
	for i, gid := range m.Layers[0].Cells {
		if i%m.Width == 0 {
			got += "\n"
		}
		if tile := m.Tile(gid); tile == nil || tile.Tileset.TerrainSets == nil {
			got += string(marks[gid])
		} else {
			joins := tile.Tileset.TerrainSets[0].Marks[tile.ID]
			got += string([]rune("o╵╶└╷│┌├╴┘─┴┐┤┬┼")[joins[0]+joins[2]*2+joins[4]*4+joins[6]*8])
		}
	}
	if want := "\n" + strings.Join(strings.Fields(picture), "\n"); got != want {
		u.t.Fatalf("the tiles are%s\nand not%s", got, want)
	}
}

func TestEveryToolAutotilesWithAPictureThatWasDropped(t *testing.T) {
	u := edit(t, flat, start+goal)
	u.paintFromAPicture(autotile.Layouts[0], 0)
	u.drag(u.cell(1, 1), u.cell(3, 1), u.cell(3, 2))
	u.drag(u.cell(5, 1))
	u.write("r")
	u.drag(u.cell(7, 1), u.cell(11, 2))
	u.wantJoins("one", `
		............
		.╶─┐.o.┌┬┬┬┬
		...╵...└┴┴┴┴
		............
		############`)
	u.write("e")
	u.drag(u.cell(9, 1))
	u.write("m")
	u.drag(u.cell(1, 1), u.cell(2, 1))
	u.press(device.KeyControl, device.KeyX)
	u.press(device.KeyControl, device.KeyV)
	u.drag(u.cell(5, 2))
	u.wantJoins("one", `
		............
		...╷.╷.┌┐.┌┬
		...└─┘.└┴─┴┴
		............
		############`)
	u.write("f")
	u.drag(u.cell(0, 4))
	u.click("Map", "Resize")
	u.write("13")
	u.press(device.KeyEnter)
	u.wantJoins("one", `
		.............
		...╷.╷.┌┐.┌┐.
		...└─┘.└┴─┴┘.
		.............
		┬┬┬┬┬┬┬┬┬┬┬┐.`)
	u.write("ae")
	u.drag(u.cell(4, 2))
	u.write("ai")
	u.drag(u.cell(0, 0))
	u.write("f")
	u.drag(u.cell(7, 1)) // all of one terrain, whatever its tiles
	u.wantJoins("one", `
		.............
		...╷.╷.......
		...└.┘.......
		.............
		┬┬┬┬┬┬┬┬┬┬┬┐.`)
	u.wantVerdict("beatable") // the new ground is solid
}

func TestArtOfAnotherSizeIsCutAndFitted(t *testing.T) {
	u := edit(t, flat, start+goal)
	u.dropFile("big.png", sheetOf(t, autotile.Layouts[4], 32, 1))
	if set := u.tileset("big"); set.TileWidth != 32 || set.Spacing != 1 || len(set.Tiles) != 16 || !set.RenderAtGridSize {
		t.Fatalf("the tileset is %+v", set)
	}
	u.fillIn("width", "999")
	u.fillIn("width", "16")
	u.fillIn("spacing", "0")
	if set := u.tileset("big"); set.TileHeight != 16 || len(set.Tiles) != 64 || set.RenderAtGridSize {
		t.Fatalf("the tileset is %+v", set)
	}
	u.click("Paint a level with these tiles", "choice Make all solid")
	u.drag(u.cell(0, 0))
	u.click("Edit tileset", "page Grid")
	u.fillIn("width", "8")
	if set := u.tileset("big"); set.TileWidth != 16 || set.Tiles[0].Class != "solid" {
		t.Errorf("a tileset that is painted with was cut anew: %+v", set)
	}
	u.dropFile("broken.png", []byte("no picture"))
	u.click("choice OK")
	u.press(device.KeyControl, device.KeyS)
	if _, err := os.Stat(filepath.Join(u.dir, "tiles", "broken.png")); err == nil {
		t.Error("a file that is no picture was kept")
	}
}

func TestRolesShapesFramesAndMarksByHand(t *testing.T) {
	u := edit(t, flat, start+goal)
	u.click("tab Tiles", "Tileset", "choice tiles/set.tsx", "role prize")
	u.drag(u.control("tile 2"), u.control("tile 3"))
	u.click("property item", "choice heart")
	u.dragWith(device.MouseRight, u.control("tile 2"))
	u.click("page Shapes", "shape A slope up", "tile 2", "page Animate", "tile 1", "Add frames", "tile 0", "Done")
	u.fillIn("frame 2", "40")
	u.click("page Terrain", "edge")
	first, second := u.Find("tile 0"), u.Find("tile 1")
	u.drag(middle(first).Add(image.Pt(first.Dx()/2-2, 0)), middle(second))
	u.click("tile 2")
	u.fillIn("Probability", "0.5")

	set := u.tileset("set")
	item, _ := set.Tiles[3].Properties.Get("item")
	if set.Tiles[3].Class != "prize" || item.Value != "heart" || set.Tiles[2].Class != "solid" || len(set.Tiles[2].Shapes[0].Points) != 3 {
		t.Errorf("the tiles are %+v and %+v", set.Tiles[2], set.Tiles[3])
	}
	if frames := set.Tiles[1].Animation; len(frames) != 2 || frames[1].Tile.ID != 0 || frames[1].Duration.Milliseconds() != 40 {
		t.Errorf("the frames are %+v", frames)
	}
	terrains := set.TerrainSets[0]
	if terrains.Marks[0] != (tiled.Marks{2: 1}) || terrains.Marks[1] != (tiled.Marks{6: 1}) || autotile.Lone(terrains, set.Tiles[2]) != 1 || set.Tiles[2].Probability != 0.5 {
		t.Errorf("the terrains are %+v", terrains)
	}
}

func TestEveryLayoutIsRecognised(t *testing.T) {
	u := edit(t, flat, start+goal)
	for i, layout := range autotile.Layouts {
		for _, side := range []int{8, 16, 24, 32} {
			name, gap := fmt.Sprint("sheet-", i, "-", side), (i+side/8)%3/2
			u.dropFile(name+".png", sheetOf(t, layout, side, gap))
			if set := u.tileset(name); set.TileWidth != side || set.Spacing != gap || set.Margin != 0 {
				t.Errorf("%s, of %d with gaps of %d, is cut at %d with %d and %d", layout.Name, side, gap, set.TileWidth, set.Spacing, set.Margin)
			} else if len(set.TerrainSets) != 1 || set.TerrainSets[0].Kind != layout.Kind {
				t.Errorf("%s, of %d, was not recognised", layout.Name, side)
			}
		}
	}
}
