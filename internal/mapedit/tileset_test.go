package mapedit_test

import (
	"fmt"
	"image"
	"image/color"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/tiled"
)

var tilesetFiles = map[string]string{
	"XML": "\ufeff" + strings.ReplaceAll(`<?xml version="1.0" encoding="UTF-8"?>
<!-- by hand -->
<tileset name="set" tilewidth="8" tileheight="8" mood="calm">
 <image source="set.png"/>
 <tile id="1" type="spike"/>
</tileset>
`, "\n", "\r\n"),
	"JSON":             "{ \"image\":\"set.png\",\n \"mood\":\"calm\",\n \"tileheight\":8,\n \"tiles\":[\n        {\n         \"id\":1,\n         \"type\":\"spike\"\n        }],\n \"tilewidth\":8\n}",
	"JSON on one line": `{"image":"set.png","mood":"calm","tileheight":8,"tiles":[{"id":1,"type":"spike"}],"tilewidth":8}`,
}

// workOn returns a working copy of a folder that has a file with some text.
func workOn(t testing.TB, name, text string) (*project.WorkingCopy, string) {
	dir := filepath.Dir(write(t, sampleXML))
	must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	p, err := project.OnDisk(dir)
	must(t, err)
	return p.Edit(), filepath.Join(dir, name)
}

// wantUndone checks that a file is saved as it was once every edit is undone.
func wantUndone(t *testing.T, w *project.WorkingCopy, path, text string) {
	t.Helper()
	for must(t, w.Save()); w.History.CanUndo(); {
		w.History.Undo()
	}
	must(t, w.Save())
	if saved, err := os.ReadFile(path); err != nil || string(saved) != text {
		t.Errorf("once undone, the file is %q (%v)", saved, err)
	}
}

// tileFacts is what the edits can say of a tile.
type tileFacts struct {
	Class, Value string
	Probability  float64
	Shape        []tiled.Point
	Frames       int
	Marks        tiled.Marks
}

func factsOf(set *tiled.Tileset) (facts [4]tileFacts) {
	for id, tile := range set.Tiles {
		value, _ := tile.Properties.Get("value")
		facts[id] = tileFacts{Class: tile.Class, Value: value.Value, Probability: tile.Probability, Frames: len(tile.Animation)}
		for _, shape := range tile.Shapes {
			facts[id].Shape = append(facts[id].Shape, shape.Points...)
		}
		for _, terrains := range set.TerrainSets {
			facts[id].Marks = terrains.Marks[id]
		}
	}
	return facts
}

func editTilesetAtRandom(r *rand.Rand, f *mapedit.Tileset, set *tiled.Tileset, facts *[4]tileFacts) {
	id := r.IntN(4)
	switch n, fact := r.IntN(10), &facts[id]; {
	case n == 0:
		fact.Class = pick(r, "", "solid", `<é "&>`)
		f.SetClass(id, fact.Class)
	case n == 1:
		fact.Value = pick(r, "", "5", "7")
		f.SetProperty(id, tiled.Property{Name: "value", Type: tiled.TypeInt, Value: fact.Value})
	case n == 2:
		fact.Probability = pick(r, 0, 0.25, 1)
		f.SetProbability(id, fact.Probability)
	case n == 3:
		fact.Shape = pick(r, nil, []tiled.Point{{}, {X: 8, Y: r.Float64()}, {Y: 8}})
		f.SetShape(id, fact.Shape)
	case n == 4:
		fact.Frames = r.IntN(3)
		f.SetAnimation(id, slices.Repeat([]tiled.Frame{{Tile: set.Tiles[2], Duration: time.Second}}, fact.Frames))
	case set.TerrainSets == nil:
		f.AddTerrainSet("set", tiled.MixedTerrain)
		f.AddTerrain(0, tiled.Terrain{Name: "first", Colour: color.NRGBA{R: 255}})
	case n == 5:
		f.AddTerrain(0, tiled.Terrain{Name: "more"})
	case n == 6:
		f.RemoveTerrain(0, 1, set.TerrainSets[0].Marks)
		for id := range facts {
			for side, mark := range facts[id].Marks {
				facts[id].Marks[side] = max(mark, 1) - 1
			}
		}
	default:
		fact.Marks[r.IntN(8)] = uint8(r.IntN(len(set.TerrainSets[0].Terrains) + 1))
		f.Mark(0, id, fact.Marks, 0)
	}
}

func TestRandomEditsOfATileset(t *testing.T) {
	for name, text := range tilesetFiles {
		for seed := range uint64(4) {
			t.Run(fmt.Sprint(name, seed), func(t *testing.T) {
				w, path := workOn(t, "set.tsx", text)
				load := func() *tiled.Tileset {
					set, err := tiled.LoadTileset(w.FS, w.Path("set.tsx"))
					must(t, err)
					return set
				}
				r, facts := rand.New(rand.NewPCG(seed, 0)), factsOf(load())
				for range 80 {
					must(t, mapedit.EditTileset(w.Project, "set.tsx", func(f *mapedit.Tileset) { editTilesetAtRandom(r, f, load(), &facts) }))
					if w.History.Commit(); !cmp.Equal(facts, factsOf(load())) {
						t.Fatal(cmp.Diff(facts, factsOf(load())))
					}
				}
				wantUndone(t, w, path, text)
			})
		}
	}
}

func TestWhatIsTakenBackByHandLeavesNoTrace(t *testing.T) {
	for name, text := range tilesetFiles {
		w, _ := workOn(t, "set.tsx", text)
		edit := func(edit func(*mapedit.Tileset)) { must(t, mapedit.EditTileset(w.Project, "set.tsx", edit)) }
		edit(func(f *mapedit.Tileset) {
			f.SetClass(0, "solid")
			f.SetShape(1, []tiled.Point{{}, {X: 8}, {Y: 8}})
			f.SetAnimation(3, []tiled.Frame{{Tile: &tiled.Tile{}}})
			f.AddTerrainSet("set", tiled.EdgeTerrain)
			f.AddTerrain(0, tiled.Terrain{})
		})
		edit(func(f *mapedit.Tileset) {
			f.SetClass(0, "")
			f.SetShape(1, nil)
			f.SetAnimation(3, nil)
			f.RemoveTerrain(0, 1, nil)
		})
		if file, _ := w.Read("set.tsx"); string(file.Data) != text {
			t.Errorf("%s: the file is %q", name, file.Data)
		}
	}
}

func TestATilesetOfAnOldTiledIsRefused(t *testing.T) {
	for _, text := range []string{
		`{"image":"set.png","tileheight":8,"tilewidth":8,"tiles":{"1":{"type":"spike"}}}`,
		`<tileset tilewidth="8" tileheight="8"><image source="set.png"/><terraintypes><terrain name="a"/></terraintypes></tileset>`,
	} {
		w, _ := workOn(t, "set.tsx", text)
		err := mapedit.EditTileset(w.Project, "set.tsx", func(f *mapedit.Tileset) {
			f.SetClass(0, "solid")
			f.Mark(0, 0, tiled.Marks{1: 1}, 0)
		})
		if err == nil || !strings.Contains(err.Error(), "old Tiled") || w.Unsaved() != nil {
			t.Errorf("%s: the error is %v, and %v have changed", text, err, w.Unsaved())
		}
	}
}

func TestRandomEditsOfAWorld(t *testing.T) {
	const text = "\ufeff{\r\n  \"maps\": [\r\n    {\"fileName\": \"./a.tmx\", \"x\": 0, \"y\": 0, \"note\": 1e3}\r\n  ],\r\n  \"patterns\": [{\"regexp\": \"p(\\\\d)-(\\\\d)\"}]\r\n}"
	w, path := workOn(t, "all.world", text)
	r, want := rand.New(rand.NewPCG(1, 0)), map[string]image.Point{"a.tmx": {}}
	for range 100 {
		name, other := pick(r, "a.tmx", "b.tmx", "é.tmx"), pick(r, "a.tmx", "b.tmx", "é.tmx")
		must(t, mapedit.EditWorld(w.Project, "all.world", func(world *mapedit.World) {
			at, placed := want[name]
			switch _, taken := want[other]; {
			case !placed || r.IntN(2) == 0:
				want[name] = image.Pt(r.IntN(99)-50, r.IntN(99))
				world.Place(name, image.Rect(0, 0, 8, 8).Add(want[name]))
			case taken:
				delete(want, name)
				world.Remove(name)
			default:
				delete(want, name)
				want[other] = at
				world.Rename(name, other)
			}
		}))
		w.History.Commit()
		placed, err := tiled.LoadWorld(w.FS, w.Path("all.world"))
		must(t, err)
		got := map[string]image.Point{}
		for _, m := range placed {
			got[w.Relative(m.File)] = image.Pt(int(m.X), int(m.Y))
		}
		if !maps.Equal(got, want) {
			t.Fatalf("the world has %v, and not %v", got, want)
		}
	}
	must(t, w.Write("p1-2.tmx", nil))
	if err := mapedit.EditWorld(w.Project, "all.world", func(world *mapedit.World) { world.Remove("p1-2.tmx") }); err == nil {
		t.Error("a map that a pattern places was said to be removed")
	}
	wantUndone(t, w, path, text)
}
