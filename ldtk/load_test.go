package ldtk_test

import (
	"errors"
	"image"
	"image/color"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/tickcade/tickcade/ldtk"
)

const project, cellar = "caves.ldtk", "caves/Cellar.ldtkl"

// caves returns the sample project, with pairs of old and new text replaced once in its main file.
func caves(t testing.TB, pairs ...string) fstest.MapFS {
	t.Helper()
	fsys := fstest.MapFS{}
	for _, name := range []string{project, cellar, "tiles.png"} {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		fsys[name] = &fstest.MapFile{Data: data}
	}
	for i := 0; i < len(pairs); i += 2 {
		text := string(fsys[project].Data)
		if !strings.Contains(text, pairs[i]) {
			t.Fatalf("the sample has no %s", pairs[i])
		}
		fsys[project].Data = []byte(strings.Replace(text, pairs[i], pairs[i+1], 1))
	}
	return fsys
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func drawn(level *ldtk.Level) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: level.Size})
	level.Draw(picture)
	return picture
}

func mouthOf(t *testing.T, pairs ...string) *ldtk.Level {
	t.Helper()
	return load(t, caves(t, pairs...), project).Worlds[0].Levels[0]
}

func TestLoad(t *testing.T) {
	p := load(t, caves(t), project)
	equal(t, "files", p.Files, []string{project, "tiles.png", cellar})
	levels := p.Worlds[0].Levels
	mouth, hall, below := levels[0], levels[1], levels[2]
	equal(t, "place", [3]int{below.At.X, below.At.Y, below.Depth}, [3]int{48, 0, -1})
	if n := hall.Neighbours; len(n) != 2 || n[0] != (ldtk.Neighbour{Level: mouth, Side: "w"}) || n[1].Level != below {
		t.Errorf("the neighbours are %v", n)
	}
	walls, grass, things := mouth.Layers[0], mouth.Layers[1], mouth.Layers[2]
	equal(t, "value", walls.Values[1], ldtk.Value{Number: 1, Name: "rock", Group: "hard", Colour: color.NRGBA{0x80, 0x40, 0x20, 255}})
	equal(t, "cells", walls.Cells[15:19], []int32{2, 0, 0, 1})
	equal(t, "tile", grass.Tiles[1], ldtk.Tile{ID: 1, At: image.Pt(3, 24), From: image.Pt(8, 0), FlipX: true, Opacity: 0.5})
	equal(t, "tags and data", [2]string{grass.Tileset.Tags[1][0], grass.Tileset.Data[2]}, [2]string{"Soft", "shiny"})
	equal(t, "box", things.Entities[0].Rect, image.Rect(8, 16, 16, 24))
	equal(t, "fields", things.Entities[0].Fields, []ldtk.Field{
		{Name: "items", Type: "LocalEnum.Item", Array: true, Items: []ldtk.Item{{Text: "Rope"}}},
		{Name: "nothing", Type: "String", Items: []ldtk.Item{}},
	})
	if to := hall.Layers[2].Entities[0].Fields[0].Items[0].Entity; to != below.Layers[2].Entities[0] || to.Level != below {
		t.Errorf("the exit refers to %v", to)
	}
}

func TestSeveralWorlds(t *testing.T) {
	p := load(t, caves(t, `,"worlds":[]`, `}]`, `"levels":`, `"levels":[],"worlds":[{"identifier":"Empty"},{"identifier":"Deep","worldLayout":"LinearVertical","levels":`), project)
	deep := p.Worlds[1]
	if len(p.Worlds) != 2 || deep.Name != "Deep" || deep.Levels[1].World != deep || deep.Levels[1].At != (image.Point{}) {
		t.Errorf("the worlds are %v", p.Worlds)
	}
}

func TestDraw(t *testing.T) {
	picture := drawn(mouthOf(t))
	equal(t, "background", picture.RGBAAt(0, 0), color.RGBA{0x20, 0x30, 0x40, 255})
	equal(t, "flipped both ways", picture.RGBAAt(8, 31), color.RGBA{170, 60, 30, 255})
	equal(t, "offset", picture.RGBAAt(1, 23), color.RGBA{0, 200, 10, 255})
	equal(t, "stacked, mirrored and half clear", picture.RGBAAt(3, 23), color.RGBA{0, 200, 50, 255})

	hidden := drawn(mouthOf(t, `"__pxTotalOffsetY":-1,"layerDefUid":2,"visible":true`, `"layerDefUid":2,"visible":false`))
	equal(t, "a hidden layer", hidden.RGBAAt(1, 23), picture.RGBAAt(0, 0))
	bare := drawn(mouthOf(t, `"gridTiles"`, `"x"`, `"autoLayerTiles"`, `"x"`))
	equal(t, "an IntGrid in a level with no tiles", bare.RGBAAt(0, 31), color.RGBA{0x80, 0x40, 0x20, 255})
	beside := drawn(mouthOf(t, `"autoLayerTiles"`, `"x"`))
	equal(t, "an IntGrid beside tiles", beside.RGBAAt(0, 31), picture.RGBAAt(0, 0))
}

func TestBackgrounds(t *testing.T) {
	with := func(members string) *image.RGBA {
		return drawn(mouthOf(t, `"iid":"mouth"`, `"iid":"mouth","bgRelPath":"tiles.png",`+members))
	}
	scaled := with(`"__bgPos":{"topLeftPx":[4,0],"scale":[2,2],"cropRect":[1,1,4,4]}`)
	equal(t, "scaled", scaled.RGBAAt(6, 0), color.RGBA{120, 70, 30, 255})
	equal(t, "past the crop", scaled.RGBAAt(12, 0), color.RGBA{0x20, 0x30, 0x40, 255})
	repeated := with(`"bgPos":"Repeat","__bgPos":{"topLeftPx":[0,0],"scale":[1,1],"cropRect":[0,0,24,8]}`)
	equal(t, "repeated", repeated.RGBAAt(25, 9), color.RGBA{110, 70, 30, 255})
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	text, want := string(caves(t)[project].Data), drawn(mouthOf(t))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for name, variant := range map[string]string{
		"BOM": "\ufeff" + text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "UTF-16": wide,
		"backslashes": strings.ReplaceAll(text, "caves/", `caves\\`),
	} {
		equal(t, name, drawn(mouthOf(t, text, variant)), want)
	}
}

func TestErrors(t *testing.T) {
	many := func(item string, count int) string { return strings.Repeat(item+",", count) }
	for _, c := range [][3]string{
		{`"1.5.3"`, `"0.9.3"`, "caves.ldtk: it was saved by LDtk 0.9.3, from before 1.0"},
		{`"1.5.3"`, `"2.0.0"`, "only version 1"},
		{`"jsonVersion"`, `"version"`, "not an LDtk project"},
		{`"pxWid":48`, `"pxWid":"wide"`, "caves.ldtk:6: Levels.PxWid cannot be this string"},
		{`"pxWid":48`, `"pxWid":48 48`, "caves.ldtk:6: the JSON is damaged"},
		{`"pxWid":48`, `"pxWid":2000000`, `level "Mouth": its width is 2000000; make it from 1 to the limit of 1048576`},
		{`Mouth`, "M\xfcnd", "not UTF-8"},
		{`"intGridCsv":[0,`, `"intGridCsv":[`, `level "Mouth", layer "Walls": it has 23 values for 6 by 4 cells`},
		{`"layerDefUid":2`, `"layerDefUid":7`, `layer "Grass": the project has no definition`},
		{`"__tilesetDefUid":9`, `"__tilesetDefUid":7`, "its tileset, number 7, is not in the project"},
		{`tiles.png`, `Tiles.png`, `tileset "Tiles": image "Tiles.png": no such file, but "tiles.png" differs only in letter case`},
		{`tiles.png`, project, `image "caves.ldtk": not a PNG`},
		{`Cellar.ldtkl`, `Gone.ldtkl`, `level "Cellar": level file "caves/Gone.ldtkl": no such file`},
		{`["Rope",null]`, `[3]`, `entity "Player", field "items": its value is not of the type`},
		{`"levels":[`, `"levels":[` + many("{}", 4096), "limit of 4096 levels"},
		{`"layerInstances":[`, `"layerInstances":[` + many("{}", 64), "limit of 64 layers"},
		{`"entityInstances":[`, `"entityInstances":[` + many("0", 1<<16), "limit of 65536 entities"},
		{`"intGridCsv":[`, `"intGridCsv":[` + many("0", 1<<22), "limit of 4194304 cells"},
		{`"gridTiles":[`, `"gridTiles":[` + many("0", 1<<22), "limit of 4194304 items"},
		{`"tileGridSize":8`, `"tileGridSize":8192,"x":` + strings.Repeat("[", 70), "limit of 64 deep"},
	} {
		_, err := ldtk.Load(caves(t, c[0], c[1]), project)
		if _, ok := errors.AsType[*ldtk.Error](err); !ok || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("got %v, want %s", err, c[2])
		}
	}
	if _, err := ldtk.Load(caves(t), "gone.ldtk"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing project gives %v", err)
	}
}

func TestCutOffFiles(t *testing.T) {
	for _, name := range []string{project, cellar} {
		fsys := caves(t)
		whole := fsys[name].Data
		for size := 2; size < len(whole)-2; size += 7 {
			fsys[name].Data = whole[:size]
			if _, err := ldtk.Load(fsys, project); err == nil || !strings.HasPrefix(err.Error(), name) ||
				!strings.Contains(err.Error(), "cut off") {
				t.Fatalf("%d bytes of %s give %v", size, name, err)
			}
		}
	}
}

func TestImagesThatMayBeMissing(t *testing.T) {
	for _, c := range [][3]string{
		{`"relPath":"tiles.png"`, `"relPath":null`, "its tiles are not drawn"},
		{`"__tile":null`, `"__tile":{"tilesetUid":10,"w":8,"h":8}`, `image "gone.png": no such file`},
	} {
		if p := load(t, caves(t, c[0], c[1]), project); len(p.Warnings) != 1 || !strings.Contains(p.Warnings[0].Error(), c[2]) {
			t.Errorf("the warnings are %v, want %s", p.Warnings, c[2])
		}
	}
}

func fuzzFile(f *testing.F, name string) {
	fsys := caves(f)
	f.Add(fsys[name].Data)
	f.Fuzz(func(t *testing.T, data []byte) {
		fsys[name].Data = data
		p, err := ldtk.Load(fsys, project)
		if err != nil {
			if !strings.Contains(err.Error(), "; ") {
				t.Fatalf("%q has no cure", err)
			}
			return
		}
		for _, world := range p.Worlds {
			for _, level := range world.Levels {
				level.Draw(image.NewRGBA(image.Rect(0, 0, 48, 32)))
			}
		}
	})
}

func FuzzProject(f *testing.F) { fuzzFile(f, project) }

func FuzzLevel(f *testing.F) { fuzzFile(f, cellar) }
