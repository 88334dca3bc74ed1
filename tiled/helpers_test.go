package tiled_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/tickcade/tickcade/tiled"
)

// sheet is a PNG in which the pixel at (x,y) has red x and green y.
func sheet(width, height int) string {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetNRGBA(x, y, color.NRGBA{uint8(x), uint8(y), 0, 255})
		}
	}
	var buf bytes.Buffer
	if err := png.Encode(&buf, img); err != nil {
		panic(err)
	}
	return buf.String()
}

// folder holds pairs of names and contents, and tiles.png, which has four tiles of 8 pixels.
func folder(pairs ...string) fstest.MapFS {
	fsys := fstest.MapFS{"tiles.png": {Data: []byte(sheet(32, 8))}}
	for i := 0; i < len(pairs); i += 2 {
		fsys[pairs[i]] = &fstest.MapFile{Data: []byte(pairs[i+1])}
	}
	return fsys
}

const (
	finite   = `width="2" height="2"`
	infinite = `width="2" height="2" infinite="1"`
	fourSet  = `<tileset firstgid="1" name="four" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>`
)

// tmx is a map whose body starts on line 2.
func tmx(attributes, body string) string {
	return `<map orientation="orthogonal" tilewidth="8" tileheight="8" ` + attributes + ">\n" + body + "</map>"
}

func tmj(members string) string {
	return `{"type":"map","version":"1.10","orientation":"orthogonal","tilewidth":8,"tileheight":8,"width":2,"height":2,
"tilesets":[{"firstgid":1,"name":"four","tilewidth":8,"tileheight":8,"image":"tiles.png"}],` + members + "}"
}

func objects(body string) string { return `<objectgroup name="Things">` + body + `</objectgroup>` }

func load(t testing.TB, fsys fs.FS, name string) *tiled.Map {
	t.Helper()
	m, err := tiled.Load(fsys, name)
	if err != nil {
		t.Fatal(err)
	}
	checkPromises(t, m)
	return m
}

func loadText(t testing.TB, text string, others ...string) *tiled.Map {
	t.Helper()
	return load(t, folder(append(others, "map", text)...), "map")
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// same compares maps in all but where they were written.
func same(t *testing.T, a, b *tiled.Map) {
	t.Helper()
	if diff := cmp.Diff(a, b,
		cmpopts.IgnoreFields(tiled.Map{}, "Files"), cmpopts.IgnoreFields(tiled.Layer{}, "Line"),
		cmpopts.IgnoreFields(tiled.Object{}, "Line", "Template"), cmpopts.IgnoreFields(tiled.Tileset{}, "File"),
		cmpopts.IgnoreFields(tiled.Tile{}, "Tileset"),
	); diff != "" {
		t.Errorf("the maps differ:\n%s", diff)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if _, ok := errors.AsType[*tiled.Error](err); !ok {
		t.Fatalf("got %v, want a *tiled.Error", err)
	}
	for _, part := range append(parts, "; ") { // the cure follows a semicolon
		if !strings.Contains(err.Error(), part) {
			t.Errorf("%q lacks %q", err, part)
		}
	}
}

// checkPromises checks what the package's documentation lets callers rely on.
func checkPromises(t testing.TB, m *tiled.Map) {
	t.Helper()
	for _, set := range m.Tilesets {
		for _, tile := range set.Tiles {
			if set.Tile(tile.ID) != tile || tile.Image != nil && !tile.Rect.In(tile.Image.Pixels.Rect) {
				t.Fatalf("tile %d of %q is misplaced", tile.ID, set.Name)
			}
		}
	}
	for _, leaf := range m.Leaves() {
		if len(leaf.Cells) != leaf.Bounds.Dx()*leaf.Bounds.Dy() || m.Infinite && !leaf.Bounds.In(m.Bounds) {
			t.Fatalf("layer %q has %d cells for %v in %v", leaf.Name, len(leaf.Cells), leaf.Bounds, m.Bounds)
		}
		for _, gid := range leaf.Cells {
			if gid != 0 && m.Tile(gid) == nil {
				t.Fatalf("layer %q holds the unknown tile %d", leaf.Name, gid)
			}
		}
		for _, o := range leaf.Objects {
			if m.Tile(o.GID) != o.Tile || (o.Shape == tiled.ShapeTile) != (o.Tile != nil) || (o.Shape == tiled.ShapeText) != (o.Text != nil) {
				t.Fatalf("object %d disagrees with itself: %+v", o.ID, o)
			}
		}
	}
}
