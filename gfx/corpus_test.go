package gfx_test

import (
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/tiled"
)

func TestCorpusMapsMatchTheirReferences(t *testing.T) {
	dir := os.Getenv("TICKCADE_CORPUS")
	if dir == "" {
		t.Skip("set TICKCADE_CORPUS to compare maps with their reference pictures")
	}
	corpus, compared := os.DirFS(dir), 0
	err := fs.WalkDir(corpus, ".", func(reference string, _ fs.DirEntry, err error) error {
		if reference == "faults" { // its pictures are not named after their maps
			return fs.SkipDir
		}
		name, ok := strings.CutSuffix(reference, ".ref.png")
		if err != nil || !ok {
			return err
		}
		name, objects := strings.CutSuffix(name, ".objects")
		for _, ending := range []string{".tmx", ".json"} { // some references leave out their map's ending
			if _, err := fs.Stat(corpus, name+ending); err == nil {
				name += ending
			}
		}
		m, err := tiled.Load(corpus, name)
		if err != nil && strings.Contains(err.Error(), "orthogonal") {
			return nil
		}
		compared++
		t.Run(reference, func(t *testing.T) {
			if err != nil {
				t.Fatal(err)
			}
			got, err := gfx.RenderMap(m, gfx.MapOptions{NoObjects: !objects})
			if err != nil {
				t.Fatal(err)
			}
			wantNear(t, got, readPNG(t, corpus, reference))
		})
		return nil
	})
	if err != nil || compared == 0 {
		t.Fatalf("compared %d maps: %v", compared, err)
	}
}

func readPNG(t *testing.T, fsys fs.FS, name string) *image.RGBA {
	t.Helper()
	file, err := fsys.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	img, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	rgba := image.NewRGBA(img.Bounds())
	draw.Draw(rgba, rgba.Rect, img, image.Point{}, draw.Src)
	return rgba
}

// wantNear allows 3 in each premultiplied channel.
func wantNear(t *testing.T, got, want *image.RGBA) {
	t.Helper()
	if got.Rect != want.Rect {
		t.Fatalf("the picture is %v, want %v", got.Rect, want.Rect)
	}
	for i, c := range got.Pix {
		if gap := int(c) - int(want.Pix[i]); gap < -3 || gap > 3 {
			x, y := i%got.Stride/4, i/got.Stride
			t.Fatalf("pixel (%d,%d) is %v, want %v", x, y, got.RGBAAt(x, y), want.RGBAAt(x, y))
		}
	}
}
