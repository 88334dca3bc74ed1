package ldtk_test

import (
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/tickcade/tickcade/ldtk"
)

func corpus(t *testing.T) fs.FS {
	if os.Getenv("TICKCADE_CORPUS") == "" {
		t.Skip("TICKCADE_CORPUS is not set")
	}
	return os.DirFS(filepath.Join(os.Getenv("TICKCADE_CORPUS"), "ldtk"))
}

func TestCorpusLoads(t *testing.T) {
	fsys := corpus(t)
	names, _ := fs.Glob(fsys, "*/*.ldtk")
	if len(names) == 0 {
		t.Fatal("the corpus has no projects")
	}
	for _, name := range names {
		if p := load(t, fsys, name); p.Warnings != nil {
			t.Errorf("%s: %v", name, p.Warnings)
		}
	}
}

func TestDrawsAsLDtkExports(t *testing.T) {
	fsys := corpus(t)
	for _, level := range load(t, fsys, "tests/levelBgs.ldtk").Worlds[0].Levels {
		for ending, draw := range map[string]func(*image.RGBA){"_bg.png": level.DrawBackground, "__Collisions.png": level.Layers[0].Draw} {
			file, err := fsys.Open("tests/levelBgs/png/" + level.Name + ending)
			if err != nil {
				t.Fatal(err)
			}
			want, err := png.Decode(file)
			if _ = file.Close(); err != nil {
				t.Fatal(err)
			}
			got, differing := image.NewRGBA(image.Rectangle{Max: level.Size}), 0
			draw(got)
			for y := range level.Size.Y {
				for x := range level.Size.X {
					if got.At(x, y) != color.RGBAModel.Convert(want.At(x, y)) {
						differing++
					}
				}
			}
			if differing > 0 || got.Rect != want.Bounds() {
				t.Errorf("%s%s: %d pixels of %v differ from those of %v", level.Name, ending, differing, got.Rect, want.Bounds())
			}
		}
	}
}

func load(t testing.TB, fsys fs.FS, name string) *ldtk.Project {
	t.Helper()
	p, err := ldtk.Load(fsys, name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}
