//go:build e2e

package studio_test

import (
	"image/color"
	"image/png"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/tickcade/tickcade/internal/autotile"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/tiled"
)

func (u *user) runTiled(program string, args ...string) {
	u.t.Helper()
	command := exec.Command(program, args...)
	command.Dir, command.Env = u.dir, append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "HOME="+u.t.TempDir(), "XDG_CONFIG_HOME=")
	if output, err := command.CombinedOutput(); err != nil {
		u.t.Fatalf("%s: %v\n%s", program, err, output)
	}
}

func TestTiledOpensWhatTheStudioWrites(t *testing.T) {
	u := editFolder(t, starter(t))
	u.paintFromAPicture(autotile.Layouts[0], 1)
	u.drag(u.cell(3, 2), u.cell(6, 2))
	u.click("Edit tileset", "page Shapes", "shape A slope up", "tile 3", "page Animate", "Add frames", "tile 4")
	u.click("tab World", "room meadow")
	u.press(device.KeyUp)
	u.press(device.KeyControl, device.KeyS)

	ours := u.tileset("my rock")
	for format, file := range map[string]string{"tsx": "again.tsx", "json": "again.json"} {
		u.runTiled("tiled", "--export-tileset", format, "tiles/my rock.tsx", "tiles/"+file)
		theirs, err := tiled.LoadTileset(os.DirFS(u.dir), "tiles/"+file)
		must(t, err)
		set := theirs.TerrainSets[0]
		if len(set.Marks) != 46 || !maps.Equal(set.Marks, ours.TerrainSets[0].Marks) || autotile.Lone(set, theirs.Tiles[36]) != 1 {
			t.Errorf("%s: Tiled has the terrains as %+v", format, set)
		}
		if tile := theirs.Tiles[3]; tile.Class != "solid" || len(tile.Shapes) != 1 || len(tile.Animation) != 2 {
			t.Errorf("%s: Tiled has a tile as %+v", format, tile)
		}
	}
	for _, file := range []string{"levels/meadow.tmx", "levels/world.world"} {
		u.runTiled("tmxrasterizer", "--no-smoothing", file, "out.png")
		out, err := os.Open(filepath.Join(u.dir, "out.png"))
		must(t, err)
		picture, err := png.Decode(out)
		must(t, err)
		must(t, out.Close())
		brown, size := 0, picture.Bounds().Size()
		for i := range size.X * size.Y {
			if color.NRGBAModel.Convert(picture.At(i%size.X, i/size.X)) == (color.NRGBA{150, 90, 50, 255}) {
				brown++
			}
		}
		if want := (4*16 - 4) * (16 - 4); brown != want { // four tiles inside one border
			t.Errorf("%s: Tiled draws %d pixels of the painted ground, and not %d", file, brown, want)
		}
	}
}
