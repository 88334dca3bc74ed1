package tiled_test

import (
	"encoding/base64"
	"image"
	"image/color"
	"os"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/tickcade/tickcade/tiled"
)

func everything(t *testing.T) *tiled.Map { return load(t, os.DirFS("testdata/everything"), "map.tmx") }

func TestJSONGivesTheSameAsXML(t *testing.T) {
	same(t, everything(t), load(t, os.DirFS("testdata/everything"), "map.tmj"))
}

func TestMap(t *testing.T) {
	m := everything(t)
	m.Properties, m.Tilesets, m.Layers = nil, nil, nil
	equal(t, "map", m, &tiled.Map{
		Class: "cave", Width: 3, Height: 2, TileWidth: 8, TileHeight: 8, Bounds: image.Rect(0, 0, 3, 2),
		RenderOrder: tiled.LeftUp, Background: color.NRGBA{0x10, 0x20, 0x30, 0x80}, ParallaxOrigin: tiled.Point{X: 4, Y: -2},
		Files: []string{"map.tmx", "sets/sheet.tsx", "sets/sheet.png", "templates/spike.tx"},
	})
}

func TestProperties(t *testing.T) {
	ps := everything(t).Properties
	equal(t, "properties", ps, tiled.Properties{
		{Name: "title", Type: tiled.TypeString, Value: "Café & cave"},
		{Name: "story", Type: tiled.TypeString, Value: "one\ntwo"},
		{Name: "lives", Type: tiled.TypeInt, Value: "3"},
		{Name: "gravity", Type: tiled.TypeFloat, Value: "0.5"},
		{Name: "dark", Type: tiled.TypeBool, Value: "true"},
		{Name: "fog", Type: tiled.TypeColour, Value: "#ff010203"},
		{Name: "music", Type: tiled.TypeFile, Value: "tune.toml"},
		{Name: "boss", Type: tiled.TypeObject, Value: "2"},
		{Name: "wind", Type: tiled.TypeClass, CustomType: "Wind", Members: tiled.Properties{
			{Name: "gust", Type: tiled.TypeClass, Members: tiled.Properties{{Name: "on", Type: tiled.TypeBool, Value: "false"}}},
			{Name: "speed", Type: tiled.TypeFloat, Value: "1.5"},
		}},
		{Name: "route", Type: tiled.TypeList, Members: tiled.Properties{
			{Type: tiled.TypeObject, Value: "1"},
			{Type: tiled.TypeList, Members: tiled.Properties{{Type: tiled.TypeString, Value: "deep"}}},
		}},
	})
	gravity, _ := ps.Get("gravity")
	asFloat, _ := gravity.Float()
	_, isInt := gravity.Int()
	lives, _ := ps[2].Int()
	dark, _ := ps[4].Bool()
	fog, _ := ps[5].Colour()
	_, found := ps.Get("absent")
	if asFloat != 0.5 || isInt || lives != 3 || !dark || fog != (color.NRGBA{1, 2, 3, 255}) || found {
		t.Error("wrong values:", asFloat, isInt, lives, dark, fog, found)
	}
}

func TestLeavesInheritFromGroups(t *testing.T) {
	leaves := everything(t).Leaves()
	ground, sky, empty := leaves[0], leaves[1], leaves[2]
	equal(t, "ground", ground.Appearance, tiled.Appearance{
		Opacity: 0.25, Tint: color.NRGBA{128, 64, 0, 128}, Offset: tiled.Point{X: 7, Y: 3}, Parallax: tiled.Point{X: 0.25, Y: 2},
	})
	equal(t, "groups", []string{ground.Groups[0].Class, ground.Groups[1].Name}, []string{"solid", "Inner"})
	equal(t, "cells", ground.Cells, []tiled.GID{1, 0, 2 | tiled.FlipHorizontal, 22, 27, 3 | tiled.FlipDiagonal})
	equal(t, "outside", ground.At(3, 0), 0)
	equal(t, "a tint without # is ignored", sky.Tint, color.NRGBA{255, 128, 0, 255})
	equal(t, "sky", []bool{sky.Visible, sky.RepeatX, sky.RepeatY}, []bool{true, true, false})
	equal(t, "empty image layer", empty.Image, nil)
	equal(t, "line", ground.Line, 32)
}

func TestTilesets(t *testing.T) {
	m := everything(t)
	cut, props := m.Tilesets[0], m.Tilesets[1]
	equal(t, "the image decides columns and count", []int{cut.Columns, len(cut.Tiles)}, []int{3, 6})
	equal(t, "margin and spacing", cut.Tile(5).Rect, image.Rect(21, 11, 29, 19))
	equal(t, "offset", cut.TileOffset, image.Pt(1, -2))
	equal(t, "colour key", cut.Image.Pixels.NRGBAAt(1, 1), color.NRGBA{})
	equal(t, "other colours", cut.Image.Pixels.NRGBAAt(2, 1), color.NRGBA{2, 1, 0, 255})
	equal(t, "the same file with no key", m.Tile(22).Image.Pixels.NRGBAAt(1, 1), color.NRGBA{1, 1, 0, 255})
	equal(t, "whole picture", m.Tile(22).Rect, image.Rect(0, 0, 30, 20))
	equal(t, "sub-rectangle", m.Tile(27).Rect, image.Rect(4, 2, 14, 8))
	equal(t, "gap", m.Tile(23), nil)
	equal(t, "shared image, render size and fill mode",
		[]bool{m.Tile(22).Image == m.Tile(27).Image, props.RenderAtGridSize, props.PreserveAspect}, []bool{true, true, true})
	spike := cut.Tile(1)
	equal(t, "shape", spike.Shapes[0].Rect(), tiled.Rect{Width: 8, Height: 8})
	if frames := spike.Animation; len(frames) != 2 || frames[1] != (tiled.Frame{Tile: cut.Tile(5), Duration: 250 * time.Millisecond}) {
		t.Errorf("animation: %v", frames)
	}
	alone, err := tiled.LoadTileset(os.DirFS("testdata/everything"), "sets/sheet.tsj")
	if err != nil || alone.Tile(1).Class != "spike" || alone.Image.Pixels == nil {
		t.Errorf("LoadTileset gave %+v, %v", alone, err)
	}
}

func TestObjects(t *testing.T) {
	all := everything(t).Leaves()[3].Objects
	for i, want := range []struct {
		shape tiled.Shape
		rect  [4]float64
	}{
		{tiled.ShapeRectangle, [4]float64{1, 2, 3, 4}},
		{tiled.ShapeEllipse, [4]float64{1, 2, 3, 4}},
		{tiled.ShapeCapsule, [4]float64{1, 2, 3, 4}},
		{tiled.ShapePoint, [4]float64{1, 2, 0, 0}},
		{tiled.ShapePolygon, [4]float64{-1, 0.5, 6, 4.5}},
		{tiled.ShapePolyline, [4]float64{1, 2, 5, 5}},
		{tiled.ShapeText, [4]float64{1, 2, 30, 9}},
		{tiled.ShapeTile, [4]float64{8, 8, 8, 8}},
		{tiled.ShapeTile, [4]float64{-2, 10, 20, 12}},
		{tiled.ShapeTile, [4]float64{0, 4, 16, 4}},
	} {
		r := all[i].Rect()
		equal(t, "shape", all[i].Shape, want.shape)
		equal(t, string(want.shape), [4]float64{r.X, r.Y, r.Width, r.Height}, want.rect)
	}
	equal(t, "door", all[0], &tiled.Object{
		ID: 1, Name: "door", Class: "goal", Line: 43, Shape: tiled.ShapeRectangle, X: 1, Y: 2, Width: 3, Height: 4, Rotation: 45, Opacity: 0.25,
	})
	equal(t, "text", all[6].Text, &tiled.Text{
		Text: `Mind the "gap"`, FontFamily: "Serif", PixelSize: 9, Colour: color.NRGBA{B: 255, A: 255},
		Bold: true, Wrap: true, HAlign: "right", VAlign: "bottom",
	})
	trap := all[9]
	equal(t, "renumbered tile", trap.GID, 2|tiled.FlipHorizontal)
	equal(t, "inherited", []string{trap.Name, trap.Class, trap.Template}, []string{"trap", "spike", "templates/spike.tx"})
	equal(t, "rotation", trap.Rotation, 90)
	equal(t, "the object wins, then the template, then the tile", trap.Properties, tiled.Properties{
		{Name: "damage", Type: tiled.TypeInt, Value: "3"},
		{Name: "sharp", Type: tiled.TypeBool, Value: "true"},
		{Name: "sound", Type: tiled.TypeFile, Value: "sets/ouch.wav"},
	})
	equal(t, "the tile keeps its own", all[7].Properties[0].Value, "1")
}

func TestTemplateBringsItsTileset(t *testing.T) {
	m := loadText(t, tmx(finite, fourSet+objects(`<object id="1" template="a.tj"/><object id="2" template="a.tj" gid="3"/>`)),
		"a.tj", `{"object":{"gid":2},"tileset":{"firstgid":1,"source":"other.tsx"}}`,
		"other.tsx", `<tileset name="other" tilewidth="16" tileheight="8"><image source="tiles.png"/></tileset>`)
	all := m.Layers[0].Objects
	equal(t, "gids", []tiled.GID{all[0].GID, all[1].GID}, []tiled.GID{6, 3})
	equal(t, "tileset", m.Tilesets[1].Name, "other")
}

func TestPathsAreRelativeToTheirFile(t *testing.T) {
	for _, ref := range []string{"../Été 1/a.tsx", `..\Été 1\a.tsx`, "/Été 1/a.tsx", `C:\Été 1\a.tsx`} {
		m := load(t, folder(
			"maps/a.tmx", tmx(finite, `<tileset firstgid="1" source="`+ref+`"/>`),
			"maps/tiles.png", sheet(8, 8), "Été 1/tiles.png", sheet(16, 8),
			"Été 1/a.tsx", `<tileset tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>`), "maps/a.tmx")
		equal(t, ref, m.Files, []string{"maps/a.tmx", "Été 1/a.tsx", "Été 1/tiles.png"})
	}
}

func TestEmbeddedImage(t *testing.T) {
	m := loadText(t, tmx(finite, `<imagelayer><image format="png"><data encoding="base64">`+
		base64.StdEncoding.EncodeToString([]byte(sheet(3, 2)))+`</data></image></imagelayer>`))
	equal(t, "pixel", m.Layers[0].Image.Pixels.NRGBAAt(2, 1), color.NRGBA{2, 1, 0, 255})
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	body := tmx(finite, fourSet+"\n<layer name=\"Café\"><data encoding=\"csv\">\n1,2,\n3,4\n</data></layer>")
	declare := func(encoding string) string { return `<?xml version="1.0" encoding="` + encoding + "\"?>\n" + body }
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(declare("UTF-16"))
	for name, text := range map[string]string{
		"mark":                  "\ufeff" + declare("UTF-8"),
		"mark over declaration": "\ufeff" + declare("ISO-8859-1"),
		"CRLF":                  strings.ReplaceAll(body, "\n", "\r\n"),
		"escaped CR":            strings.ReplaceAll(body, ",\n", ",&#13;\n"),
		"comment in data":       strings.ReplaceAll(body, ",\n", ",<!-- row 2 -->"),
		"Latin-1":               strings.ReplaceAll(declare("ISO-8859-1"), "é", "\xe9"),
		"UTF-16":                utf16,
		"JSON with a mark":      "\ufeff" + tmj(`"layers":[{"type":"tilelayer","name":"Café","data":[1,2,`+"\r\n"+`3,4]}]`),
	} {
		t.Run(name, func(t *testing.T) { same(t, loadText(t, text), loadText(t, body)) })
	}
}

func TestWarnings(t *testing.T) {
	m := loadText(t, tmx(finite, `<tileset firstgid="1" name="bare"><tile id="0"><animation><frame tileid="9"/></animation></tile></tileset>
<layer name="Glow" mode="add"><data encoding="csv">1,0,1,1</data></layer>`))
	want := []string{
		`map:2: tileset "bare", tile 0: its animation shows tile 9`,
		`map:3: layer "Glow": the blend mode "add" is drawn as normal`,
		`map:3: layer "Glow": tile 0 of tileset "bare" has no picture`,
	}
	if len(m.Warnings) != len(want) {
		t.Fatalf("warnings: %v", m.Warnings)
	}
	for i, warning := range m.Warnings {
		wantError(t, warning, want[i])
	}
}
