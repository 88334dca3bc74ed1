package mapedit_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/autotile"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/tiled"
)

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func editAtRandom(t *testing.T, r *rand.Rand, d *mapedit.Document) {
	m, objects := d.Map, objectsOf(d)
	tileLayers, objectLayers := layersOf(d, tiled.TileLayer), layersOf(d, tiled.ObjectLayer)
	cell := m.Bounds.Min.Add(image.Pt(r.IntN(m.Bounds.Dx()+6)-3, r.IntN(m.Bounds.Dy()+6)-3))
	box := tiled.Rect{X: float64(r.IntN(99)) / 4, Y: float64(r.IntN(99)), Width: float64(1 + r.IntN(40)), Height: 8}
	words := pick(r, "plain", "é <&> \"q\" \\", "two\nlines")
	var gid tiled.GID
	if len(m.Tilesets) > 0 && r.IntN(3) > 0 {
		if set := pick(r, m.Tilesets...); len(set.Tiles) > 0 {
			gid = set.FirstGID + tiled.GID(pick(r, set.Tiles...).ID) | tiled.GID(r.Uint32N(8)<<29)
		}
	}
	property := pick(r,
		tiled.Property{Name: "weight", Type: tiled.TypeInt, Value: pick(r, "5", " 7")},
		tiled.Property{Name: "Weight", Type: tiled.TypeFloat, Value: "1.50"},
		tiled.Property{Name: "on", Type: tiled.TypeBool, Value: "true"},
		tiled.Property{Name: "say", Type: tiled.TypeString, Value: words})
	var err error
	switch n := r.IntN(19); {
	case n < 3 && tileLayers != nil:
		err = d.Draw(pick(r, tileLayers...), autotile.Solid(image.Rectangle{cell, cell.Add(image.Pt(r.IntN(20), r.IntN(4)))}, gid))
	case n == 3 && tileLayers != nil:
		err = d.Fill(pick(r, tileLayers...), cell, autotile.Solid(image.Rectangle{}, gid))
	case n == 4 && !m.Infinite:
		err = d.Resize(image.Rect(-r.IntN(3), -r.IntN(3), 1+r.IntN(9), 1+r.IntN(9)), nil)
	case n == 5:
		_, err = d.AddLayer(pick(r, tiled.TileLayer, tiled.ObjectLayer), words, pick(r, append(tileLayers, nil)...))
	case n == 6 && len(tileLayers) > 1:
		d.DeleteLayer(pick(r, append(tileLayers, objectLayers...)...))
	case n == 7 && tileLayers != nil:
		d.SetLayer(pick(r, tileLayers...), words, pick(r, "", "solid"), r.IntN(2) == 0)
	case n == 8 && objectLayers != nil:
		_, err = d.AddObject(pick(r, objectLayers...), "lift", pick(r, box, tiled.Rect{X: 3}))
	case n == 15:
		clip := d.Copy(image.Rectangle{cell, cell.Add(image.Pt(3, 2))}, tileLayers, objects[:min(len(objects), r.IntN(4))])
		_, err = d.Paste(clip, cell.Add(image.Pt(r.IntN(3), 1)))
	case n == 16 && objectLayers != nil:
		var shape *tiled.Object
		shape, err = d.AddShape(pick(r, objectLayers...), "solid", pick(r, tiled.ShapePolygon, tiled.ShapePolyline), []tiled.Point{{X: box.X}, {Y: box.Y}, {X: 1, Y: 2}})
		d.SetPoints(shape, append(shape.Points[1:], tiled.Point{X: box.Width}))
	case objects == nil:
		err = d.SetProperty(nil, property)
	case n == 9:
		d.Reshape(pick(r, objects...), box)
	case n == 10:
		d.Delete(pick(r, objects...))
	case n == 11:
		_, err = d.Duplicate(pick(r, objects...), pick(r, objects...))
	case n == 12:
		d.Link(pick(r, objects...), "partner", pick(r, objects...))
	case n == 13:
		d.Rename(pick(r, objects...), pick(r, "", words), pick(r, "", "walker"))
	case n == 14:
		if object := pick(r, objects...); len(object.Properties) > 0 {
			d.ResetProperty(object, pick(r, object.Properties...).Name)
		}
	default:
		err = d.SetProperty(pick(r, append(objects, nil)...), property)
	}
	must(t, err)
	d.Commit()
}

// checkRandomEdits checks that the file loads as what the editor shows, and that undoing gives back every byte.
func checkRandomEdits(t *testing.T, d *mapedit.Document, seed uint64, edits int) {
	original, err := os.ReadFile(pathOf(d))
	must(t, err)
	r, first := rand.New(rand.NewPCG(seed, 0)), d.Snapshot()
	for range edits {
		if editAtRandom(t, r, d); r.IntN(8) == 0 {
			d.Snapshot()
			d.Undo()
		}
	}
	for d.CanRedo() {
		d.Redo()
	}
	last := d.Snapshot()
	save(t, d)
	sameMap(t, open(t, pathOf(d)).Map, last)

	for d.CanUndo() {
		d.Undo()
	}
	save(t, d)
	wantEdited(t, d, string(original))
	sameMap(t, open(t, pathOf(d)).Map, first)
	for d.CanRedo() {
		d.Redo()
	}
	sameMap(t, d.Snapshot(), last)
}

func TestRandomEdits(t *testing.T) {
	const csv = `<data encoding="csv">
0,0,0,0,
1,2,2147483651,4
</data>`
	withData := func(data string) string { return strings.Replace(sampleXML, csv, data, 1) }
	infinite := strings.NewReplacer(`mood=`, `infinite="1" mood=`, `"zebra"`, `"infinite":true, "zebra"`).Replace
	for name, file := range map[string]string{
		"XML": sampleXML, "JSON": sampleJSON,
		"JSON on one line": strings.Join(strings.Fields(sampleJSON), ""),
		"XML on one line":  strings.NewReplacer("\n   ", "", "\n  ", "", "\n ", "", "\n", "").Replace(sampleXML),
		"elements":         withData("<data>" + strings.Repeat(`<tile/><tile gid="2"/>`, 4) + "</data>"),
		"no data":          withData(""),
		"base64":           withData(`<data encoding="base64"/>`),
		"gzip":             withData(`<data encoding="base64" compression="gzip"/>`),
		"zlib":             withData(`<data encoding="base64" compression="zlib"/>`),
		"zstd":             withData(`<data encoding="base64" compression="zstd"/>`),
		"small layer":      strings.Replace(sampleXML, `name="Ground" width="4" height="2"`, `x="1" width="2" height="4"`, 1),
		"odd chunks":       infinite(withData(`<data encoding="csv"><chunk x="-1" y="-1" width="2" height="2">1,2,3,4</chunk></data>`)),
		"infinite XML":     infinite(sampleXML),
		"infinite JSON":    infinite(sampleJSON),
		"unnumbered":       strings.NewReplacer(`object id="1"`, "object", `object id="2"`, "object").Replace(sampleXML),
	} {
		for seed := range uint64(8) {
			t.Run(fmt.Sprint(name, seed), func(t *testing.T) {
				d := open(t, write(t, file))
				if seed%2 == 0 {
					_, err := d.AddTileset(path.Join(path.Dir(d.Map.Files[0]), "more.tsx"))
					must(t, err)
					save(t, d)
					d = open(t, pathOf(d))
				}
				checkRandomEdits(t, d, seed, 40)
			})
		}
	}
}

func TestRandomEditsOfTheCorpus(t *testing.T) {
	corpus, dir := os.Getenv("TICKCADE_CORPUS"), t.TempDir()
	if corpus == "" {
		t.Skip("TICKCADE_CORPUS is not set")
	}
	must(t, os.CopyFS(dir, os.DirFS(filepath.Join(corpus, "tiled"))))
	manifest, err := os.ReadFile(filepath.Join(dir, "MANIFEST.tsv"))
	must(t, err)
	for seed, row := range strings.Split(strings.TrimSpace(string(manifest)), "\n") {
		if fields := strings.Split(row, "\t"); fields[3] == "orthogonal" {
			t.Run(fields[0], func(t *testing.T) { checkRandomEdits(t, open(t, filepath.Join(dir, fields[0])), uint64(seed), 30) })
		}
	}
}
