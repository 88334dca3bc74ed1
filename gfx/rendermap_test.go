package gfx_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/tiled"
)

// mapFiles returns a map of 2 × 2 pixel cells, with some pictures that it may use.
func mapFiles(t *testing.T, attributes, body string) fstest.MapFS {
	t.Helper()
	files := fstest.MapFS{"map.tmx": {Data: fmt.Appendf(nil, `<map orientation="orthogonal" tilewidth="2" tileheight="2" %s>%s</map>`, attributes, body)}}
	for name, text := range map[string]string{"tiles.png": "rgwwgg b.wwgg", "wide.png": "rrrg bbbw", "tall.png": "rg rg rg rg"} {
		var data bytes.Buffer
		if err := png.Encode(&data, drawing(text)); err != nil {
			t.Fatal(err)
		}
		files[name] = &fstest.MapFile{Data: data.Bytes()}
	}
	return files
}

func loadMap(t *testing.T, attributes, body string) *tiled.Map {
	t.Helper()
	m, err := tiled.Load(mapFiles(t, attributes, body), "map.tmx")
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func tileset(picture, attributes, body string) string {
	size := map[string]string{"tiles": `tilewidth="2" tileheight="2"`, "wide": `tilewidth="4" tileheight="2"`, "tall": `tilewidth="2" tileheight="4"`}
	return fmt.Sprintf(`<tileset firstgid="1" name="t" %s %s><image source="%s.png"/>%s</tileset>`, size[picture], attributes, picture, body)
}

// layer is two cells each way.
func layer(attributes string, a, b, c, d tiled.GID) string {
	return fmt.Sprintf(`<layer width="2" height="2" %s><data encoding="csv">%d,%d,%d,%d</data></layer>`, attributes, a, b, c, d)
}

const (
	twoByTwo          = `width="2" height="2" `
	across, down, tip = tiled.FlipHorizontal, tiled.FlipVertical, tiled.FlipDiagonal
	blinking          = `<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation></tile>`
)

func TestRenderMap(t *testing.T) {
	tiles, wide := tileset("tiles", "", ""), tileset("wide", "", "")
	object := func(attributes string) string { return `<objectgroup><object ` + attributes + `/></objectgroup>` }
	for _, test := range []struct{ name, attributes, body, want string }{
		{"mirrors", "", tiles + layer("", 1, 1|across, 1|down, 1|across|down), "rggr b..b b..b rggr"},
		{"swaps axes first", "", tiles + layer("", 1|tip, 1|tip|across, 1|tip|down, 1|tip|across|down), "rbbr g..g g..g rbbr"},
		{"stands a turned tile on its cell", "", wide + layer("", 0, 0, 1|tip, 0), "rb.. rb.. rb.. gw.."},
		{"draws rightward", "", wide + layer("", 1, 1, 0, 0), "rrrr bbbb .... ...."},
		{"draws leftward", `renderorder="left-down"`, wide + layer("", 1, 1, 0, 0), "rrrg bbbw .... ...."},
		{"draws upward", `renderorder="right-up"`, tileset("tall", "", "") + layer("", 1|across, 0, 1, 0), "gr.. gr.. rg.. rg.."},
		{"cuts off a tile's offset", "", tileset("tiles", "", `<tileoffset x="-1" y="1"/>`) + layer("", 1, 0, 0, 0), ".... g... .... ...."},
		{"fits a tile to its cell", "", tileset("tall", `tilerendersize="grid"`, "") + layer("", 0, 1, 0, 0), "..rg ..rg .... ...."},
		{"grows for offsets", "", tiles + layer(`offsetx="0.5"`, 1, 0, 0, 0) + layer(`offsety="-1" visible="0"`, 2, 2, 2, 2), "..... .rg.. .b... ..... ....."},
		{"tints", "", tiles + layer(`tintcolor="#00ff00"`, 1, 2, 0, 0), "kggg k.gg .... ...."},
		{"shows an animation's first frame", "", tileset("tiles", "", blinking) + layer("", 1, 0, 0, 0), "ww.. ww.. .... ...."},
		{"repeats an image", "", `<imagelayer repeatx="1" offsetx="1" parallaxx="0.5"><image source="tall.png"/></imagelayer><imagelayer/>`, "grgrg grgrg grgrg grgrg"},
		{"scales an object", "", tiles + object(`gid="2147483649" x="0" y="4" width="4" height="4"`), "ggrr ggrr ..bb ..bb"},
		{"turns an object about its foot", "", wide + object(`gid="1" x="1" y="0" rotation="90"`), ".br. .br. .br. .wg."},
		{"sorts objects from the top", "", tiles + `<objectgroup><object gid="2" y="3"/><object gid="3" y="2"/><object gid="1" y="4" visible="0"/></objectgroup>`, "gg.. ww.. ww.. ...."},
		{"sketches a rectangle", "", `<objectgroup color="#ff0000"><object width="2" height="2"/></objectgroup>`, "rrr. rkrk rrrk .kkk"},
	} {
		t.Run(test.name, func(t *testing.T) {
			got, err := gfx.RenderMap(loadMap(t, twoByTwo+test.attributes, test.body), gfx.MapOptions{})
			if err != nil {
				t.Fatal(err)
			}
			wantDrawing(t, got, test.want)
		})
	}
}

func TestRenderMapTranslucency(t *testing.T) {
	tiles := tileset("tiles", "", "")
	for body, want := range map[string]color.RGBA{
		tiles + `<group opacity="0.5">` + layer(`opacity="0.5"`, 1, 0, 0, 0) + `</group>`: {63, 0, 0, 63},
		tiles + layer(`tintcolor="#80ffffff"`, 1, 0, 0, 0):                                {128, 0, 0, 128},
		tileset("wide", "", "") + layer(`tintcolor="#80ffffff"`, 1, 0, 0, 0):              {64, 0, 0, 128},
		tiles + `<objectgroup><object gid="1" y="2"/></objectgroup>`:                      {},
	} {
		got, err := gfx.RenderMap(loadMap(t, twoByTwo, body), gfx.MapOptions{NoObjects: true})
		if err != nil || got.RGBAAt(0, 0) != want {
			t.Errorf("%s: got %v, %v; want %v", body, got.RGBAAt(0, 0), err, want)
		}
	}
}

func TestRenderMapDrawsMoreTilesThanTheListHolds(t *testing.T) {
	cells := strings.Repeat("2,", 128*128-1) + "2"
	got, err := gfx.RenderMap(loadMap(t, `width="128" height="128"`,
		tileset("tiles", "", "")+`<layer width="128" height="128"><data encoding="csv">`+cells+`</data></layer>`), gfx.MapOptions{})
	if err != nil || bytes.Count(got.Pix, []byte{255}) != 256*256*4 {
		t.Errorf("the picture is not all white: %v", err)
	}
}

func TestRenderMapRefusesWhatIsTooLarge(t *testing.T) {
	for _, body := range []string{
		layer(`offsetx="1e9"`, 1, 0, 0, 0),
		`<objectgroup><object gid="1" width="20000" height="20000"/></objectgroup>`,
		`<objectgroup><object gid="1" width="1e9" height="1e9" rotation="45"/></objectgroup>`,
	} {
		if _, err := gfx.RenderMap(loadMap(t, twoByTwo, tileset("tiles", "", "")+body), gfx.MapOptions{}); err == nil || !strings.Contains(err.Error(), "512 MiB") {
			t.Errorf("%s: got %v, want the limit named", body, err)
		}
	}
}

func TestSceneIsResampledWithoutSeamsAndAnimates(t *testing.T) {
	m := loadMap(t, twoByTwo, tileset("tiles", "", blinking)+layer("", 1, 3, 3, 2))
	scene, err := gfx.NewScene(m, gfx.SceneOptions{TileSize: image.Pt(3, 1)})
	if err != nil {
		t.Fatal(err)
	}
	for tick, want := range map[int]string{0: "wwwggg gggwww", 5: "wwwggg gggwww", 6: "gggggg gggwww", 9: "wwwggg gggwww"} {
		c := gfx.NewCanvas(scene.Bounds.Max)
		c.Pen(0, 0).Layer(scene, scene.Layers[0], image.Point{}, tick)
		wantDrawing(t, c.Frame(gfx.Stereo{}), want)
	}
}

func TestSceneNamesABadProperty(t *testing.T) {
	property := func(name string) string {
		return `<properties><property name="` + name + `" value="99x"/></properties>`
	}
	for name, body := range map[string]string{
		"Greyscale": property("Greyscale"),
		"drift_x":   `<imagelayer name="clouds">` + property("drift_x") + `</imagelayer>`,
		"spent":     tileset("tiles", "", `<tile id="0">`+property("spent")+`</tile>`) + layer("", 1, 0, 0, 0),
	} {
		if _, err := gfx.NewScene(loadMap(t, twoByTwo, body), gfx.SceneOptions{}); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("got %v, want an error about %s", err, name)
		}
	}
}
