package cli

import (
	"image"
	"image/color"
	"testing"

	"github.com/tickcade/tickcade/internal/sketch"
)

func TestRender(t *testing.T) {
	knight := textOf(t, "../../aseprite/testdata/knight.aseprite")
	inSketch(t, sketch.Files{
		"dot.sprite.toml": dotSprite,
		"knight.ase":      knight,
		"tiles/sheet.json": `{"frames": [{"frame": {"x": 0, "y": 0, "w": 5, "h": 4}, "sourceSize": {"w": 5, "h": 4},
			"spriteSourceSize": {"x": 0, "y": 0, "w": 5, "h": 4}, "duration": 100}], "meta": {"image": "tiles.png"}}`,
		"tiles/map.json": `{"height": 1, "width": 2, "tilewidth": 16, "tileheight": 16, "orientation": "orthogonal", "version": "1.10",
			"layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 0]}], "tilesets": [{"firstgid": 1, "source": "tiles.tsx"}]}`,
	})
	tile := color.NRGBA{120, 80, 40, 255}
	for _, c := range []struct {
		args     string
		size, at image.Point
		want     color.NRGBA
	}{
		{"dot.sprite.toml", image.Pt(2, 1), image.Pt(0, 0), color.NRGBA{0x10, 0x20, 0x30, 255}},
		{"dot.sprite.toml --frame 1", image.Pt(3, 2), image.Pt(1, 1), color.NRGBA{}},
		{"tiles/sheet.json", image.Pt(5, 4), image.Pt(0, 0), tile},
		{"tiles/map.json", image.Pt(32, 16), image.Pt(0, 0), tile},
		{"levels/cellar.tmx --no-objects", image.Pt(112, 48), image.Pt(16, 16), color.NRGBA{}},
	} {
		invoke(t, "render -o a.png game/"+c.args).exits(0)
		picture := pictureAt(t, "a.png")
		if size, got := picture.Bounds().Size(), color.NRGBAModel.Convert(picture.At(c.at.X, c.at.Y)); size != c.size || got != c.want {
			t.Errorf("%s: %v with %v, want %v with %v", c.args, size, got, c.size, c.want)
		}
	}
	invoke(t, "render -o b.png --json game/levels/cellar.tmx").exits(0, `{"file":"b.png","width":112,"height":48}`)
	if textOf(t, "a.png") == textOf(t, "b.png") {
		t.Error("objects are not drawn")
	}
	invoke(t, "render -o a.png game/knight.ase --frame 1").exits(0)
	invoke(t, "render -o a.png game/dot.sprite.toml --frame 2").refuses("from 0 to 1")
	invoke(t, "render -o a.png game/dot.sprite.toml --frame -1").refuses("from 0 to 1")
	invoke(t, "render -o a.png game/tiles/map.json --frame 1").refuses("for sprites")
}

func TestRenderBlamesAnUnknownFileAndNotItsOutput(t *testing.T) {
	inSketch(t, sketch.Files{"song.xyz": "?"})
	invoke(t, "render game/song.xyz -o song.wav").refuses("song.xyz: this is")
}
